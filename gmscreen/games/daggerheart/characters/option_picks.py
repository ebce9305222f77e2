"""Pick lists of the book's classes and heritages."""

from collections.abc import Iterable
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Context, Kind, Pick
from gmscreen.engine.words import titled


def _class_of(context: Context[Any, Any]) -> str:
    hero = context.campaign.party.get(context.args.get("pc", ""))
    return str(context.args.get("class") or context.args.get("class_") or (hero.class_ if hero else ""))


def _subclasses(context: Context[Any, Any]) -> Iterable[Choice]:
    own = _class_of(context)
    for id_, each in context.content.subclasses.items():
        yield Choice(id_, each.name, titled(each.class_), about=[each.text], rank=int(each.class_ != own))


def _entries(kind: str) -> kinds.Choices:
    return lambda context: [
        Choice(id_, each.name, about=[each.text, *(f"{one.name}: {one.text}" for one in each.features)])
        for id_, each in getattr(context.content, kind).items()
    ]


class _Class(Kind):
    """A class of the GM's own is fine, and simply brings no numbers."""

    def read(self, text: str, context: Context[Any, Any]) -> object:
        return kinds.known_or_own(context.content.classes)(text)


CLASS = _Class("class", choices=lambda context: map(Choice, context.content.classes))
SUBCLASS = Pick("subclass", _subclasses)
ANCESTRY = Pick("ancestry", _entries("ancestries")).several()
COMMUNITY = Pick("community", _entries("communities"))
