"""Pick lists of the book's classes and heritages."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Context, Kind, Pick, Unread
from gmscreen.engine.text import Reading
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.characters.entries.option_words import table_row
from gmscreen.games.daggerheart.characters.entries.options import Option


def row(id_: str, entry: Option | None, detail: str = "", why_not: str = "", rank: int = 0) -> Choice:
    """An entry of the book in a list, with its numbers and its text beside it."""
    if entry is None:
        return Choice(id_, detail=detail, rank=rank)

    def about() -> list[str]:
        texts = (table_row(entry), entry.text, *(f"{each.name}: {each.text}" for each in entry.features))
        return [*filter(None, [why_not]), *(Reading(line) for text in texts for line in text.splitlines())]

    return Choice(id_, entry.name, detail, "dim" * bool(why_not), Unread(about), rank)


def entries(kind: str, fits: Callable[[Any], bool] = lambda entry: True) -> kinds.Choices:
    return lambda context: [row(id_, each) for id_, each in getattr(context.content, kind).items() if fits(each)]


def _class_of(context: Context[Any, Any]) -> str:
    hero = context.campaign.party.get(context.args.get("pc", ""))
    return str(context.args.get("class") or context.args.get("class_") or (hero.class_ if hero else ""))


def _subclasses(context: Context[Any, Any]) -> Iterable[Choice]:
    own = _class_of(context)
    for id_, each in context.content.subclasses.items():
        yield row(id_, each, titled(each.class_), rank=int(each.class_ != own))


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
ANCESTRY = _Ancestries("ancestry", entries("ancestries"), many=True)
COMMUNITY = Pick("community", entries("communities"))
