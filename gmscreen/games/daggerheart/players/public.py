"""The projection: all that the players may know of a campaign. What is not copied here cannot reach them."""

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.creatures import conditions, is_down, seen_names
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.duality import Mood
from gmscreen.games.daggerheart.state import MOST_FEAR, Campaign
from gmscreen.games.daggerheart.state.asks import Roll, Settled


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


class Added(Frozen):
    """All that lies between the duality dice and the total."""

    d6: int = 0
    """Below zero for disadvantage."""
    help: int = 0
    modifier: int = 0


def added(total: int | None, dice: tuple[int, int] | None, d6: int = 0, help: int = 0) -> Added:
    return Added(d6, help, total - sum(dice) - d6 - help) if dice and total is not None else Added()


class SeenRoll(Frozen):
    """No target and no Difficulty: either could give an adversary away."""

    who: str
    outcome: str
    total: int | None = None
    dice: tuple[int, int] | None = None
    added: Added = Added()
    open: bool = False
    mood: Mood = "text"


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
        party=tuple(hero(campaign, content, pc) for pc in campaign.party),
        foes=tuple(
            SeenFoe(
                name, campaign.foes[id_].hp_marked, is_down(campaign, content, id_), _conditions(campaign, content, id_)
            )
            for id_, name in seen_names(campaign).items()
        ),
        clocks=tuple(Clock(each.name, each.left) for each in campaign.countdowns.values() if each.public),
        roll=open_roll(campaign, content, campaign.roll) if campaign.roll else settled(campaign.settled_roll),
        secrets=campaign.story.revealed[::-1],
    )


def _conditions(campaign: Campaign, content: Content, who: str) -> tuple[str, ...]:
    away = who in campaign.party and campaign.party[who].away
    return (*["Away"] * away, *map(titled, conditions(campaign, content, who)))


def hero(campaign: Campaign, content: Content, pc: str) -> Hero:
    kept = campaign.party[pc]
    sheet = Sheet(
        Track(kept.hope, kept.most_hope),
        Track(kept.hp_marked, kept.hp),
        Track(kept.stress_marked, kept.stress),
        Track(kept.armor_marked, kept.armor),
    )
    calling = f"level {kept.level} {titled(kept.class_)}".strip()
    return Hero(
        kept.name, calling, _conditions(campaign, content, pc), sheet if campaign.settings.sheets == "screen" else None
    )


def open_roll(campaign: Campaign, content: Content, roll: Roll) -> SeenRoll:
    throw, who = roll.throw, rolls.who_and_what(campaign, content, roll, with_trait=True)
    if throw.waiting:
        return SeenRoll(who, "roll the dice", open=True)
    outcome, terms = rolls.outcome_words(campaign, content, roll), added(throw.total, throw.duality, *throw.d6s)
    return SeenRoll(
        who, outcome, throw.total, throw.duality, terms, open=True, mood=rolls.mood(campaign, content, roll)
    )


def settled(last: Settled | None) -> SeenRoll | None:
    if last is None:
        return None
    terms = added(last.total, last.dice, *last.d6s)
    return SeenRoll(last.who, last.outcome, last.total, last.dice, terms, mood=last.mood)
