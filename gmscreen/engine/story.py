"""The little of the notebook that a campaign itself keeps. All other prose stays in the prep file."""

from collections.abc import Mapping

from msgspec.structs import replace

from gmscreen.engine.schema import Frozen


class Story(Frozen, omit_defaults=True):
    scene: str = ""
    """The name of the scene in play."""
    revealed: tuple[str, ...] = ()
    """Secrets as they were worded when revealed, so that the players' side never needs the prep file."""
    stopped: Mapping[str, str] = {}
    """Where each session stopped, by its number. It is the GM's alone."""

    def unnamed(self) -> "Story":
        """As a new scene finds it."""
        return replace(self, scene="")
