"""A campaign keeps a copy of whatever it uses from the GM's own files, so that it outlives them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from gmscreen.games.daggerheart.characters.abilities import subclasses
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import PC
from gmscreen.games.daggerheart.state.scene import Changes

T = TypeVar("T")


class Layers(Mapping[str, T]):
    """Our content under the GM's; the last layer wins. Looking up one id lists none, as a layer may be files."""

    def __init__(self, ours: Mapping[str, T], *over: Mapping[str, T]) -> None:
        self.ours = ours
        self._layers = (ours, *over)
        self._found: dict[str, T] = {}

    def __getitem__(self, id_: str) -> T:
        if id_ not in self._found:
            self._found[id_] = self.home(id_)[id_]
        return self._found[id_]

    def __contains__(self, id_: object) -> bool:
        return isinstance(id_, str) and id_ in self.home(id_)

    def home(self, id_: str) -> Mapping[str, T]:
        """The layer that an id comes from."""
        if "_all" in self.__dict__:
            return self._all.get(id_, self.ours)
        return next((layer for layer in reversed(self._layers) if id_ in layer), self.ours)

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    @cached_property
    def _all(self) -> dict[str, Mapping[str, T]]:
        return {id_: layer for layer in self._layers for id_ in layer}


def keep(move: Move) -> None:
    campaign, content = move.campaign, move.content
    kinds = [
        *(foe.block for foe in campaign.foes.values()),
        *(kind for encounter in campaign.encounters.values() for kind in encounter.foes),
    ]
    used = dict(content.frame.in_use(campaign))
    for hero in (*campaign.party.values(), *campaign.departed.values()):
        for kind, ids in _options_of(hero, content).items():
            used[kind] = [*used.get(kind, ()), *filter(None, ids)]
    used["adversaries"] = [kind for kind in (*kinds, *used.get("adversaries", ())) if kind not in campaign.blocks]
    copies = content.frame.copies(**{kind: _not_ours(getattr(content, kind), ids) for kind, ids in used.items()})
    if copies != (campaign.copies or content.frame.copies()):
        move.update(copies=None if copies == content.frame.copies() else copies)


def _options_of(hero: PC, content: Content) -> dict[str, Iterable[str]]:
    own = subclasses(hero)
    second = [content.subclasses[id_].class_ for id_ in own if id_ != hero.subclass and id_ in content.subclasses]
    return {
        "classes": [hero.class_, *second],
        "subclasses": own,
        "ancestries": hero.ancestry,
        "communities": [hero.community],
        "cards": hero.cards,
        # What is not in hand may be among their items.
        "weapons": [*(weapon.gear for weapon in hero.weapons.values()), *hero.items],
        "armors": [hero.wears, *hero.items],
        "items": hero.items,
        "consumables": hero.items,
        "beastforms": [hero.beastform],
    }


def _not_ours(content: Mapping[str, T], ids: Iterable[str]) -> dict[str, T]:
    if not isinstance(content, Layers):
        return {}
    layered = (id_ for id_ in sorted(set(ids)) if content.home(id_) is not content.ours)
    return {id_: content[id_] for id_ in layered if content[id_] is not content.ours.get(id_)}


def outgrown(campaign: Campaign, content: Content) -> list[str]:
    """The blocks from the GM's files that have fewer slots than somebody in the scene has marked."""
    kinds = set()
    for foe in campaign.foes.values():
        if (foe.hp_marked or foe.stress_marked) and foe.block not in campaign.blocks:
            own = foe.changes or Changes()
            for block in _not_ours(content.adversaries, [foe.block]).values():
                tracks = ((foe.hp_marked, own.hp, block.hp), (foe.stress_marked, own.stress, block.stress))
                if any(changed is None and slots is not None and marked > slots for marked, changed, slots in tracks):
                    kinds.add(foe.block)
    return sorted(kinds)
