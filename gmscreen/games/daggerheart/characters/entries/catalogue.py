"""A glance at every option in the book, for lists that must not parse six hundred entries."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.blocks.copies import Layers
from gmscreen.games.daggerheart.characters.entries.options import KINDS, Ability, Class, Option, Options, Subclass

NOUNS = {
    "classes": "class",
    "subclasses": "subclass",
    "ancestries": "ancestry",
    "communities": "community",
    "cards": "card",
    "weapons": "weapon",
    "armors": "armor",
    "items": "item",
    "consumables": "consumable",
    "beastforms": "beastform",
}
_NAME = re.compile(r'name = "([^"]*)"')
_FAMILY = re.compile(r'\n(?:class|domain) = "([^"]*)"')


class Unparsed:
    """Entries that are kept as the text of our own files."""

    def text_of(self, id_: str) -> str:
        raise NotImplementedError


class Glance(NamedTuple):
    kind: str
    id: str
    name: str
    family: str
    """A subclass's class, or a card's domain."""
    features: Sequence[str]


def address(kind: str, id_: str) -> str:
    """How a line names an entry, since two kinds may share an id."""
    return f"{NOUNS[kind]}-{id_}"


def parts_of(entry: Option) -> dict[str, Sequence[Ability]]:
    """All its features, under the headings that the book gives them."""
    parts: dict[str, Sequence[Ability]] = {"Features": entry.features}
    if isinstance(entry, Subclass):
        parts = {"Foundation": entry.features, "Specialization": entry.specialization, "Mastery": entry.mastery}
    elif isinstance(entry, Class) and entry.hope_feature:
        parts = {"Hope feature": [entry.hope_feature], **parts}
    return {heading: features for heading, features in parts.items() if features}


def features_of(entry: Option) -> list[Ability]:
    return [feature for features in parts_of(entry).values() for feature in features]


def glances(book: Options, *kinds: str) -> Iterator[Glance]:
    for kind in kinds or KINDS:
        entries: Mapping[str, Option] = getattr(book, kind)
        for id_ in entries:
            home = entries.home(id_) if isinstance(entries, Layers) else entries
            if isinstance(home, Unparsed):
                name, *features = _NAME.findall(text := home.text_of(id_))
                family = found[1] if (found := _FAMILY.search(text)) else ""
            else:
                entry = home[id_]
                name, features = entry.name, [feature.name for feature in features_of(entry)]
                family = getattr(entry, "class_", "") or getattr(entry, "domain", "")
            yield Glance(kind, id_, name, family, features)


def name_in(book: Options, kind: str, id_: str) -> str:
    """It may have left the book since it was taken."""
    entries = getattr(book, kind)
    return str(entries[id_].name) if id_ in entries else titled(id_)
