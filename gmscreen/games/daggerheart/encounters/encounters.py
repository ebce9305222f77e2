"""Fights that are prepared ahead, filled up to their Battle Points, and started as one move."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.move import Dice, Refused, put, without
from gmscreen.engine.words import listed, slug
from gmscreen.games.daggerheart.blocks.bestiary import Glance, glances
from gmscreen.games.daggerheart.blocks.blocks import party_tier
from gmscreen.games.daggerheart.blocks.foe_edits import alter
from gmscreen.games.daggerheart.creatures import block_of, sheet
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.encounters import battle_points
from gmscreen.games.daggerheart.encounters.battle_points import FIERCE_DAMAGE, Budget, Group, Pitch, priced_as
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.state import MOST_FOES, Campaign
from gmscreen.games.daggerheart.state.scene import Encounter


def groups(campaign: Campaign, content: Content, encounter: Encounter) -> dict[str, Group]:
    """What costs Battle Points, which an environment does not."""
    blocks = {kind: block_of(campaign, content, kind) for kind in encounter.foes}
    return {kind: Group(b.role, encounter.foes[kind], b.tier) for kind, b in blocks.items() if not b.environment}


def budget(campaign: Campaign, content: Content, encounter: Encounter) -> Budget:
    """Against the party as it is now, so it follows PCs who join, leave or gain a tier."""
    bought = list(groups(campaign, content, encounter).values())
    return battle_points.budget(bought, len(campaign.here), party_tier(campaign), encounter.pitch, encounter.fierce)


def total_words(points: Budget) -> str:
    left = points.total - points.spent
    verdict = f"{left} to spend" if left > 0 else f"{-left} over" if left else "all spent"
    return f"{points.spent} of {points.total} Battle Points, {verdict}"


def _revise(move: Move, id_: str, news: str, **changes: Any) -> None:
    encounter = replace(move.campaign.encounters[id_], **changes)
    move.update(encounters=put(move.campaign.encounters, id_, encounter))
    move.say(f"{encounter.name}: {news}. {total_words(budget(move.campaign, move.content, encounter))}.")


def prepare(move: Move, name: str) -> str:
    id_ = slug(name)
    if id_ in move.campaign.encounters:
        raise Refused(f"{name} is prepared already. Choose another name, or open it from the list of encounters.")
    move.update(encounters=put(move.campaign.encounters, id_, Encounter(name)))
    _revise(move, id_, "a new encounter")
    return id_


def add(move: Move, id_: str, kind: str, number: int) -> None:
    listing = move.campaign.encounters[id_].foes
    if sum(listing.values()) + number > MOST_FOES:
        raise Refused(f"An encounter holds at most {MOST_FOES} adversaries.")
    _recount(move, id_, kind, listing.get(kind, 0) + number)


def remove(move: Move, id_: str, kind: str, number: int) -> None:
    held = move.campaign.encounters[id_].foes[kind]
    if number > held:
        raise Refused(f"It holds only {held} of them.")
    _recount(move, id_, kind, held - number)


def _recount(move: Move, id_: str, kind: str, number: int) -> None:
    listing, name = move.campaign.encounters[id_].foes, block_of(move.campaign, move.content, kind).name
    if number:
        _revise(move, id_, f"{name} ×{number}", foes=put(listing, kind, number))
    else:
        _revise(move, id_, f"no {name}", foes=without(listing, kind))


def fill(move: Move, id_: str, tier: int, kept: Mapping[str, int]) -> None:
    """`kept` stays, and the rest of the points are spent anew."""

    campaign, encounter = move.campaign, move.campaign.encounters[id_]
    if not campaign.here:
        raise RefusedWith(
            Refused("Battle Points depend on the size of the party, and it has nobody yet."),
            Offer("enter", "add a PC", f"pc add {MORE}"),
        )
    blocks = glances(campaign, move.content)
    filler = Filler(blocks, encounter, len(campaign.here), party_tier(campaign))
    if filler.left(kept) <= 0:
        raise Refused(f"{encounter.name} has no Battle Points left to spend. Remove somebody, or make it harder.")
    again = "in place of the last fill" if kept != encounter.foes else "and keeps whoever is there" * bool(kept)
    move.foresee(f"Spends what is left on tier {tier} adversaries, picked by the dice{', ' * bool(again)}{again}.")
    listing = filler.filled(kept, tier, move.chance, encounter.foes)
    added = [f"{blocks[k].name} ×{n - kept.get(k, 0)}" for k, n in listing.items() if n != kept.get(k)]
    if not added:
        raise Refused(f"No tier {tier} adversary fits what is left of the Battle Points. Try another tier.")
    _revise(move, id_, f"filled with {listed(added, 'and', len(added))}", foes=listing)


def set_pitch(move: Move, id_: str, pitch: Pitch) -> None:
    _revise(move, id_, f"an {pitch} fight" if pitch != "harder" else "a harder fight", pitch=pitch)


def set_fierce(move: Move, id_: str, fierce: bool) -> None:
    _revise(move, id_, f"fierce, +{FIERCE_DAMAGE} damage" if fierce else "the usual damage", fierce=fierce)


def drop(move: Move, id_: str) -> None:
    move.say(f"{move.campaign.encounters[id_].name} is dropped.")
    move.update(encounters=without(move.campaign.encounters, id_))


def start(move: Move, id_: str) -> list[str]:
    """It stays prepared, since what is driven off tends to come back."""
    encounter = move.campaign.encounters[id_]
    if not encounter.foes:
        raise RefusedWith(
            Refused(f"{encounter.name} is empty."), Offer("enter", "add an adversary", f"encounter add {id_} {MORE}")
        )
    move.say(f"{encounter.name} begins.")
    added = [foe for kind, number in encounter.foes.items() for foe in effects.bring_in(move, kind, number)]
    if encounter.fierce:
        _make_fierce(move, added)
    return added


def _make_fierce(move: Move, added: list[str]) -> None:
    for foe in added:
        block = sheet(move.campaign, move.content, foe)
        standard = {"damage": block.damage, "horde_damage": block.horde_damage}
        raised = {key: _raised(damage) for key, damage in standard.items() if damage}
        alter(move, foe, feature_damage=FIERCE_DAMAGE, **raised)
    move.say(f"Fierce: every attack of theirs deals {FIERCE_DAMAGE} more damage.", "ill")


def _raised(damage: str) -> str:
    """`1d10+3` becomes `1d10+5`, and a flat `2` becomes `4`."""
    flat = re.search(r"(?:^|[+-])[0-9]+$", damage)
    dice, bonus = (damage[: flat.start()], int(flat[0])) if flat else (damage, 0)
    return f"{dice}{min(9999, bonus + FIERCE_DAMAGE):+}".removeprefix("+").removesuffix("+0")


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
