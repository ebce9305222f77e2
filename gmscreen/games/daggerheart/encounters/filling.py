"""Spending what is left of an encounter's Battle Points on adversaries of one tier."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gmscreen.engine.move import Dice, put
from gmscreen.games.daggerheart.blocks.bestiary import Glance
from gmscreen.games.daggerheart.encounters import battle_points
from gmscreen.games.daggerheart.encounters.battle_points import Group, priced_as
from gmscreen.games.daggerheart.state import MOST_FOES, Encounter

Listing = Mapping[str, int]

_LEADING = ("Leader", "Solo", "Bruiser")
_MOST = {"Leader": 1, "Solo": 1, "Bruiser": 2, "Support": 2, "Horde": 2, "Minion": 2}
"""How many of a role a fight bears, counting Minions by the group."""
_MOST_KINDS = 4
"""More stat blocks than this are hard to run at once."""
_TRIES = 12
_PLAIN_WORDS = frozenset(("of", "the", "giant", "minor", "greater", "young", "adult", "master", "elite"))


def _family(block: Glance) -> set[str]:
    return set(block.name.lower().split()) - _PLAIN_WORDS


class Filler:
    def __init__(self, blocks: Mapping[str, Glance], encounter: Encounter, pcs: int, party_tier: int) -> None:
        self.blocks, self.encounter, self.pcs, self.party_tier = blocks, encounter, pcs, party_tier

    def left(self, listing: Listing) -> int:
        blocks = ((self.blocks[kind], number) for kind, number in listing.items())
        groups = [Group(block.role, number, block.tier) for block, number in blocks if not block.environment]
        points = battle_points.budget(groups, self.pcs, self.party_tier, self.encounter.pitch, self.encounter.fierce)
        return points.total - points.spent

    def filled(self, kept: Listing, tier: int, dice: Dice, unlike: Listing) -> Listing:
        """The mix that leaves the fewest points, out of a few."""
        pool = [
            kind
            for kind, block in self.blocks.items()
            if block.tier == tier and not block.environment and self._role(kind) != "Social"
        ]
        tried = []
        for _ in range(_TRIES):
            tried.append(mix := self._mix(kept, pool, dice))
            if mix != unlike and not self.left(mix):
                break
        return min(tried, key=lambda mix: (mix == unlike, self.left(mix)))

    def _role(self, kind: str) -> str:
        return priced_as(self.blocks[kind].role)

    def _size(self, kind: str) -> int:
        return self.pcs if self._role(kind) == "Minion" else 1

    def _mix(self, listing: Listing, pool: Sequence[str], dice: Dice) -> Listing:
        while fits := {kind: more for kind in pool if (more := self._with(listing, kind))}:
            lots = self._lots(listing, list(fits))
            listing = fits[lots[dice(len(lots)) - 1]]
        return listing

    def _with(self, listing: Listing, kind: str) -> Listing | None:
        size = self._size(kind)
        more = put(listing, kind, (listing.get(kind, 0) // size + 1) * size)
        return more if sum(more.values()) <= MOST_FOES and self.left(more) >= 0 else None

    def _lots(self, listing: Listing, fits: list[str]) -> list[str]:
        """Something to lead the fight first, and then its followers. Its own family is the likeliest."""
        present = [kind for kind in listing if not self.blocks[kind].environment]
        roles = Counter[str]()
        for kind in present:
            roles[self._role(kind)] += -(-listing[kind] // self._size(kind))
        fits = [kind for kind in fits if roles[self._role(kind)] < _MOST.get(self._role(kind), MOST_FOES)] or fits
        led = any(roles[role] for role in _LEADING)
        wanted = [k for k in fits if (self._role(k) not in ("Leader", "Solo") if led else self._role(k) in _LEADING)]
        fits = wanted or fits
        if len(present) >= _MOST_KINDS:
            fits = [kind for kind in fits if kind in listing] or fits
        family = {word for kind in present for word in _family(self.blocks[kind])}
        kin = [kind for kind in fits if kind not in listing and family & _family(self.blocks[kind])]
        same = [kind for kind in fits if kind in listing and self._role(kind) not in _LEADING]
        return fits + kin * (2 * len(fits)) + same * (len(fits) // 2)
