"""The line that renames a campaign, for any game to list among its own."""

from gmscreen.engine import kinds
from gmscreen.engine.move import Move
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.schema import Frozen


def offer_renaming(topic: Topic) -> None:
    @topic.command("set name", "The campaign's name on the screen", arg("name", kinds.name()))
    def rename(move: Move[Frozen, object], name: str) -> None:
        move.update(name=name)
        move.announce(f"The campaign is now {name}.")
