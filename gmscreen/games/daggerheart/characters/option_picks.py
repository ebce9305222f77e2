"""Pick lists of the book's classes and heritages."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Context, Kind, Pick
from gmscreen.engine.text import Reading
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.characters.options import Option


def texts_of(entry: Option) -> list[str]:
    """What a list shows beside an entry of the book."""
    texts = (entry.text, *(f"{each.name}: {each.text}" for each in entry.features))
    return [Reading(line) for text in texts for line in text.splitlines()]


def _class_of(context: Context[Any, Any]) -> str:
    hero = context.campaign.party.get(context.args.get("pc", ""))
    return str(context.args.get("class") or context.args.get("class_") or (hero.class_ if hero else ""))


def _subclasses(context: Context[Any, Any]) -> Iterable[Choice]:
    own = _class_of(context)
    for id_, each in context.content.subclasses.items():
        yield Choice(id_, each.name, titled(each.class_), about=texts_of(each), rank=int(each.class_ != own))


def _entries(kind: str) -> kinds.Choices:
    return lambda context: [
        Choice(id_, each.name, about=texts_of(each)) for id_, each in getattr(context.content, kind).items()
    ]


class _Class(Kind):
    """A class of the GM's own is fine, and simply brings no numbers."""

    def read(self, text: str, context: Context[Any, Any]) -> object:
        return kinds.known_or_own(context.content.classes)(text)


class _Ancestries(Pick):
    """A mixed one may be written as it is said: elf/faun, elf-faun or "elf and faun"."""

    def match(self, text: str, choices: Sequence[Choice]) -> tuple[int, list[Choice]]:
        if "," not in text and not kinds.ranked(choices, text):
            text = ",".join(word for word in re.split(r"[\s/+&-]+", text) if word.lower() != "and")
        return super().match(text, choices)


CLASS = _Class("class", choices=lambda context: map(Choice, context.content.classes))
SUBCLASS = Pick("subclass", _subclasses)
ANCESTRY = _Ancestries("ancestry", _entries("ancestries"), many=True)
COMMUNITY = Pick("community", _entries("communities"))
