"""The projection: all that the players may know of a campaign. What is not copied here cannot reach them."""

import re

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import clean, titled
from gmscreen.games.daggerheart.rules import rolls
from gmscreen.games.daggerheart.rules.content import Content
from gmscreen.games.daggerheart.rules.creatures import conditions, is_down
from gmscreen.games.daggerheart.rules.state import MOST_FEAR, Campaign, Roll

_TOTAL = re.compile(r"(-?\d+), (.*)")


class Track(Frozen):
    filled: int
    slots: int


class Sheet(Frozen):
    hope: Track
    hp: Track
    stress: Track
    armor: Track


class Hero(Frozen):
    name: str
    calling: str
    conditions: tuple[str, ...]
    """Never their sources or terms, which may name a secret."""
    sheet: Sheet | None
    """None when the players keep the sheets, since our counts are then a guess."""


class SeenFoe(Frozen):
    name: str
    hp_marked: int
    defeated: bool
    conditions: tuple[str, ...]


class Clock(Frozen):
    name: str
    left: int


class SeenRoll(Frozen):
    """No target and no Difficulty: either could give an adversary away."""

    who: str
    outcome: str
    total: int | None = None
    dice: tuple[int, int] | None = None
    open: bool = False


class Public(Frozen):
    name: str
    session: int
    fear: Track
    party: tuple[Hero, ...]
    foes: tuple[SeenFoe, ...]
    clocks: tuple[Clock, ...]
    roll: SeenRoll | None
    secrets: tuple[str, ...]
    """Those that have been revealed, the latest first."""


def project(campaign: Campaign, content: Content) -> Public:
    return Public(
        name=campaign.name,
        session=campaign.session,
        fear=Track(campaign.fear, MOST_FEAR),
        party=tuple(_hero(campaign, content, pc) for pc in campaign.party),
        foes=tuple(
            SeenFoe(foe.name, foe.hp_marked, is_down(campaign, content, id_), _conditions(campaign, content, id_))
            for id_, foe in campaign.foes.items()
            if foe.revealed
        ),
        clocks=tuple(Clock(each.name, each.left) for each in campaign.countdowns.values() if each.public),
        roll=_open_roll(campaign, content, campaign.roll) if campaign.roll else _last_roll(campaign.last_roll),
        secrets=tuple(map(clean, reversed(campaign.story.revealed))),
    )


def _conditions(campaign: Campaign, content: Content, who: str) -> tuple[str, ...]:
    return tuple(map(titled, conditions(campaign, content, who)))


def _hero(campaign: Campaign, content: Content, pc: str) -> Hero:
    hero = campaign.party[pc]
    sheet = Sheet(
        Track(hero.hope, hero.most_hope),
        Track(hero.hp_marked, hero.hp),
        Track(hero.stress_marked, hero.stress),
        Track(hero.armor_marked, hero.armor),
    )
    calling = f"level {hero.level} {titled(hero.class_)}".strip()
    return Hero(
        hero.name, calling, _conditions(campaign, content, pc), sheet if campaign.settings.sheets == "screen" else None
    )


def _open_roll(campaign: Campaign, content: Content, roll: Roll) -> SeenRoll:
    throw, who = roll.throw, rolls.who_and_what(campaign, content, roll)
    if throw.waiting:
        return SeenRoll(who, "roll the dice", open=True)
    dice = (throw.hope_die, throw.fear_die) if throw.hope_die and throw.fear_die else None
    return SeenRoll(who, rolls.outcome_words(campaign, content, roll), throw.total, dice, open=True)


def _last_roll(words: str) -> SeenRoll | None:
    """The campaign keeps only the sentence that was announced."""
    who, _, result = words.removesuffix(".").rpartition(": ")
    if found := _TOTAL.fullmatch(result):
        return SeenRoll(who, found[2], int(found[1][:6]))
    return SeenRoll(who, result) if words else None
