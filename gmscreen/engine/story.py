"""The little of the notebook that a campaign itself keeps. All other prose stays in the prep file."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import clean

_ASIDE = "|".join(
    (
        r"%%.*?(?:%%|$)|<!--.*?(?:-->|$)|\{>>.*?(?:<<\}|$)",  # comments
        r"~~.*?(?:~~|$)|\{--.*?--\}|\|\|\S.*?\|\|",  # struck words and spoilers
        r"\^\[(?:[^\[\]]|\[[^\[\]]*\])*(?:\]|.*)|\[\^[^\] ]+\](?::.*)?",  # footnotes
        r"(?:> *)?\[!\w+\].*|(?<=[.!?”\"]) > .*",  # callouts and quotes
        r"\[\[.*|[\[(][\w -]{1,30}::[^\])]*[\])]",  # a link that is never closed, and fields
        r"[\[(][GD]M\b[\w ']{0,10}:[^\])]*[\])]?|(?<=[.!?”\"—–-]) [GD]M\b[\w ']{0,10}:.*",  # what is labelled the GM's
        r"(?<![\w)])\^[A-Za-z0-9-]+(?= |\.?$)",  # block ids
    )
)
_TAGS = r"(?:(?<=[.!?])(?: #[^\W\d][\w/-]*)+|(?: #[^\W\d][\w/-]*){1,20}$)"


def less_asides(secret: str) -> str:
    """Less whatever is marked as the GM's own."""
    words = clean(secret)
    # One aside may stand between the end of a sentence and the next aside.
    for pattern in (_ASIDE, _ASIDE, _TAGS):
        words = " ".join(re.sub(pattern, "", words).split())
    return re.sub(r"(?<=\w) (?=[.,](?: |$))", "", words)


class Note(NamedTuple):
    """What the prep has under a name, for a move that goes there."""

    text: str = ""
    scene: str = ""
    """The title of the planned scene, if it is one."""
    source: str = ""


class Story(Frozen, omit_defaults=True):
    scene: str = ""
    """The name of the scene in play."""
    revealed: tuple[str, ...] = ()
    """Secrets as they were worded when revealed, so that the players' side never needs the prep file."""
    stopped: Mapping[str, str] = {}
    """Where each session stopped, by its number. It is the GM's alone."""
    prep: str = ""
    """The GM's own folder or file of notes, which is only ever read."""
    tonight: Mapping[str, str] = {}
    """The note that the GM has picked for a session, by its number."""
    read_as: Mapping[str, str] = {}
    """The section that the GM has said a heading or a folder is, by the slug of its name."""

    def unnamed(self) -> "Story":
        """As a new scene finds it."""
        return replace(self, scene="")
