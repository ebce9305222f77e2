"""What the table waits on one player for, as they may see it."""

from typing import Literal

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import fresh_id, listed, slug
from gmscreen.games.daggerheart.creatures import is_unconscious, seen_name
from gmscreen.games.daggerheart.fights import harm, hits, pending
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.fights.damage_rolls import DamageRoll
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.rests.rests import long_moves
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import OPEN_ROLL, Blow, DeathMove, Downtime, Hit, Length, Reaction, Split


class SeenBlow(Frozen, tag_field="kind", tag="blow"):
    id: str
    by: str
    """Empty unless the players know of the attacker."""
    damage: int | None
    type: str
    direct: bool
    to_hit: int | None
    """Set when only the player knows whether it hit."""
    hp: int | None
    """What it marks before armor, unless only the player can say."""
    armor: bool
    """Whether an Armor Slot can lessen it."""


class SeenReaction(Frozen, tag_field="kind", tag="reaction"):
    """No Difficulty, and nothing of what follows."""

    id: str
    by: str
    traits: tuple[Trait, ...]


class AskedRoll(Frozen, tag_field="kind", tag="roll"):
    """A roll that the GM has opened, and that waits for its dice."""

    id: str
    what: str
    modifier: int
    edge: Literal[-1, 0, 1]


class SeenDeath(Frozen, tag_field="kind", tag="death"):
    id: str


class SeenSplit(Frozen, tag_field="kind", tag="split"):
    id: str
    points: int


class SeenHit(Frozen, tag_field="kind", tag="hit"):
    """Their attack has hit, and its damage is theirs to roll."""

    id: str
    on: str
    weapon: str
    damage: str
    notes: tuple[str, ...]
    dice: tuple[int, ...]
    """The sides of each."""
    added: int | None
    """None if the dice are not simply summed."""
    critical: bool
    either_type: bool


class SeenProject(Frozen):
    id: str
    name: str
    left: int


class SeenDowntime(Frozen, tag_field="kind", tag="downtime"):
    id: str
    rest: Length
    moves: int
    begun: bool
    """Whether their last result is a move of this rest."""
    tier: int
    may_borrow: bool
    """Whether a feature lets them take a long rest's move in this short one."""
    projects: tuple[SeenProject, ...]


Waiting = SeenBlow | SeenReaction | AskedRoll | SeenDeath | SeenSplit | SeenHit | SeenDowntime


def waiting(campaign: Campaign, content: Content, pc: str) -> Waiting | None:
    """The one thing that this player is asked for."""
    roll, hero = campaign.roll, campaign.party[pc]
    if roll and roll.pc == pc and roll.throw.waiting and not roll.partner:
        what = rolls.name_roll(campaign, content, roll) or (roll.trait or "").title()
        return AskedRoll(OPEN_ROLL, what, roll.throw.modifier, roll.throw.edge)
    for id_, ask in pending.questions(campaign).items():
        match ask:
            case Blow() if ask.pc == pc:
                by, damage = seen_name(campaign, ask.origin.by), None if ask.harmless else ask.damage
                hp, slots = harm.hp_from(campaign, ask), hero.armor_marked < hero.armor
                armor = bool(hp) and slots and not ask.direct
                return SeenBlow(id_, by, damage, type_names(ask.types), ask.direct, ask.to_hit, hp, armor)
            case Reaction() if ask.pc == pc:
                return SeenReaction(id_, seen_name(campaign, ask.origin.by), ask.traits)
            case DeathMove() if ask.pc == pc:
                return SeenDeath(id_)
            case Split() if ask.pc == pc:
                return SeenSplit(id_, ask.points)
            case Hit() if ask.pc == pc and ask.damage is None and (dice := hits.dice_of(campaign, content, ask)):
                return _hit(campaign, id_, ask, dice)
            case Downtime() if ask.pc == pc and not is_unconscious(campaign, pc):
                in_hand = tuple(projects(campaign, content, ask).values())
                return SeenDowntime(
                    id_,
                    ask.rest,
                    ask.moves,
                    ask.begun,
                    tier_of(hero.level),
                    bool(long_moves(campaign, content, ask)),
                    in_hand,
                )
    return None


def _hit(campaign: Campaign, id_: str, hit: Hit, dice: DamageRoll) -> SeenHit:
    on = listed(filter(None, (seen_name(campaign, foe) for foe in hit.on)))
    summed = not (dice.drops_lowest or dice.explodes or dice.ones_count_as > 1)
    added = dice.dice.flat if summed else None
    return SeenHit(id_, on, dice.name, str(dice), tuple(dice.notes), dice.thrown, added, hit.critical, dice.either_type)


def projects(campaign: Campaign, content: Content, ask: Downtime) -> dict[str, SeenProject]:
    """By the id that the GM's lines use, which for a countdown may count a hidden namesake."""
    if ask.rest == "short" and not long_moves(campaign, content, ask):
        return {}
    begun = dict(content.frame.projects_in_hand(campaign, content, ask))
    begun |= {
        id_: (each.name, each.left)
        for id_, each in campaign.countdowns.items()
        if each.public and each.ticks == "manual" and not each.origin.by and each.left
    }
    found: dict[str, SeenProject] = {}
    for id_, (name, left) in begun.items():
        found[id_] = SeenProject(fresh_id(slug(name) or "project", {each.id for each in found.values()}), name, left)
    return found
