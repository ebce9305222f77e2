"""The projection for one player: what they may know of their own PC, beyond what everyone may."""

from collections.abc import Mapping, Sequence
from typing import Any

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import listed, slug
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters.growing import boxes, building
from gmscreen.games.daggerheart.characters.numbers import differing, entered, is_built
from gmscreen.games.daggerheart.creatures import is_unconscious, seen_name
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.players import kit, public, turn
from gmscreen.games.daggerheart.players.asked import Waiting, waiting
from gmscreen.games.daggerheart.players.kit import Kit
from gmscreen.games.daggerheart.players.turn import Turn
from gmscreen.games.daggerheart.rolls import sent
from gmscreen.games.daggerheart.rolls.duality import Mood, Trait
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import SentRoll
from gmscreen.games.daggerheart.state.pc import PC, Due, Entered, Weapon


class Numbers(Frozen):
    """The sheet as it is filled in."""

    player: str
    calling: str
    level: int
    evasion: int | None
    thresholds: tuple[int, int] | None
    hp: int
    stress: int
    armor: int
    proficiency: int | None
    traits: Mapping[Trait, int]
    """As they are rolled."""
    own_traits: Mapping[Trait, int]
    experiences: Mapping[str, int]
    weapons: tuple[Weapon, ...]
    entered: tuple[str, ...]
    """The numbers that the book leaves alone."""
    worked_out: Mapping[Entered, Any]
    """What the book makes those, where it differs."""
    built: bool
    """Whether more than a class goes into the book's numbers."""
    blank: bool
    may_build: bool
    due: Sequence[Due]


class SeenSent(Frozen):
    what: str
    dice: tuple[int, int]
    added: public.Added
    total: int
    call: str
    mood: Mood
    ahead: int
    """How many rolls wait before it."""


class Own(Frozen):
    id: str
    hero: public.Hero
    numbers: Numbers
    ids: Mapping[str, str]
    """What a command calls each Experience and weapon, by its name."""
    awake: bool
    away: bool
    classes: Mapping[str, tuple[int, int]]
    """Each class's starting Evasion and HP."""
    own_dice: bool
    """Whether the table rolls real dice."""
    waiting: Waiting | None
    sent: SeenSent | None
    turn: Turn
    kit: Kit


def numbers_of(hero: PC, content: Content) -> Numbers:
    return Numbers(
        *(hero.player, hero.class_, hero.level, hero.evasion, hero.thresholds, hero.hp, hero.stress, hero.armor),
        proficiency=hero.proficiency,
        traits=hero.rolled_traits,
        own_traits=hero.traits,
        experiences=hero.experiences,
        weapons=tuple(hero.weapons.values()),
        entered=entered(hero, content),
        worked_out=differing(hero),
        built=is_built(hero),
        blank=building.is_blank(hero),
        may_build=not building.why_not_build(hero),
        due=boxes.still_due(hero),
    )


def project(campaign: Campaign, content: Content, pc: str) -> Own:
    hero = campaign.party[pc]
    sent_rolls = asks.waiting(campaign, SentRoll).values()
    queued = (_sent(campaign, content, each, ahead) for ahead, each in enumerate(sent_rolls) if each.pc == pc)
    return Own(
        id=pc,
        hero=public.hero(campaign, content, pc),
        numbers=numbers_of(hero, content),
        ids={name: slug(name) for name in hero.experiences} | {each.name: id_ for id_, each in hero.weapons.items()},
        awake=not is_unconscious(campaign, pc),
        away=hero.away,
        classes={id_: (each.evasion, each.hp) for id_, each in content.classes.items()},
        own_dice=campaign.settings.dice == "players",
        waiting=waiting(campaign, content, pc),
        sent=next(queued, None),
        kit=kit.project(campaign, content, pc),
        turn=turn.project(campaign, content, pc),
    )


def _sent(campaign: Campaign, content: Content, roll: SentRoll, ahead: int) -> SeenSent:
    dice, total = (roll.dice[0], roll.dice[1]), sent.total(campaign, roll)
    added = public.added(total, dice, roll.net_edge * sum(roll.dice[2:]))
    on = listed(filter(None, (seen_name(campaign, who) for who in roll.on)))
    what = sent.what(content, roll) + f" on {on}" * bool(on)
    return SeenSent(what, dice, added, total, sent.call(roll), sent.mood(roll), ahead)
