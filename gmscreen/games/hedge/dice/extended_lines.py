"""Lines and the card for an extended action."""

from collections.abc import Sequence
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, option
from gmscreen.engine.text import StyledLine, pips
from gmscreen.games.hedge import picks, travellers
from gmscreen.games.hedge.dice import extended, rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import SKILLS, C, Campaign, Extended, Play, Trait

EXTENDED = Topic("Extended actions")
_GOAL = arg("goal", kinds.number("successes needed", 1, 99, [5, 8, 10, 15, 20]))
_TERMS = (
    BONUS,
    picks.SPECIALTY,
    picks.AGAIN,
    picks.ROTE,
    option("limit", kinds.number("roll limit", 0, 99), "most rolls; 0 for no limit"),
    option("minutes", kinds.number("minutes a roll", 1, 10**4, [1, 10, 30, 60]), "time for each roll"),
    option("name", kinds.name(), "what they are doing"),
)


def _start(
    move: Play[C],
    working: Working,
    dots: int,
    goal: int,
    skill: int = 0,
    by: str = "",
    *,
    bonus: int = 0,
    specialty: bool = False,
    limit: int | None = None,
    minutes: int = 0,
    name: str = "Extended action",
    **how: Any,
) -> None:
    working = rolls.modified(move, working.plus(specialty, "Specialty"), bonus)
    if limit is None:
        limit = max(1, min(99, dots + specialty)) if move.campaign.edition == 2 else 0
    pool = rolls.pool_of(move.campaign, working.value, **how)
    extended.start(move, Extended(name, pool, goal, limit, skill, minutes * 60, by), working)


@EXTENDED.command(
    "extended start",
    "Start an extended action, from the dice before modifiers",
    arg("n", picks.SIZE),
    _GOAL,
    *_TERMS,
    option("skill", kinds.number("Skill", 0, 10), "dots in the Skill"),
    option("by", picks.PC, "who rolls"),
)
def start(move: Play[C], n: int, **terms: Any) -> None:
    _start(move, Working("pool", n), n, **terms)


@EXTENDED.command(
    "extended try",
    "Start an extended action, from a traveller's sheet",
    arg("pc", picks.PC),
    arg("attribute", picks.ATTRIBUTE),
    arg("skill", picks.SKILL),
    _GOAL,
    *_TERMS,
)
def try_(move: Play[C], pc: str, attribute: Trait, skill: Trait, goal: int, **terms: Any) -> None:
    who = move.campaign.party[pc]
    dots = who.dots(attribute) + who.dots(skill)
    working = move.campaign.hampered(pc, travellers.trait_pool(who, attribute, skill), attribute)
    _start(move, working, dots, goal, who.dots(skill) * (skill in SKILLS), pc, **terms)


@EXTENDED.command(
    "extended roll",
    "Make the extended action's next roll",
    DICE,
    picks.GOT,
    BONUS,
    picks.WILLPOWER,
    picks.HELPERS,
    picks.HELPED,
)
def roll(
    move: Play[C],
    got: Throw | None = None,
    bonus: int = 0,
    willpower: bool = False,
    helpers: Sequence[int] = (),
    helped: Sequence[Throw] = (),
) -> None:
    working = rolls.modified(move, extended.next_pool(move.campaign), bonus)
    if willpower:
        working = travellers.spend_willpower(move, extended.in_hand(move.campaign).by, working)
    extended.roll(move, rolls.teamwork(move, working, helpers, helped), got)


_BOONS = {"cut": "cut the goal by the Skill", "hasten": "later rolls are quicker", "flourish": "end exceptionally"}
EXTENDED.command("extended press", "After a failure, take a Condition and go on")(extended.press_on)
EXTENDED.command("extended boon", "Choose what an exceptional roll brings", arg("boon", kinds.one_of("boon", _BOONS)))(
    extended.take_boon
)
EXTENDED.command("extended end", "Give up the extended action")(extended.give_up)


def card(campaign: Campaign) -> Card | None:
    action = campaign.extended
    if action is None:
        return None
    bar = pips(min(action.total, action.goal), action.goal, "good") if action.goal <= 30 else ()
    body: list[StyledLine] = [[*bar, f" {extended.progress(action)}."]]
    give_up = Offer("X", "give up", "extended end")
    if action.waiting == "failure":
        offers = [Offer("enter", "take a Condition and press on", "extended press"), give_up]
    elif action.waiting:
        offers = [Offer(boon[0], label, f"extended boon {boon}") for boon, label in _BOONS.items()]
    else:
        pool = rolls.pool_of(campaign, extended.next_pool(campaign).value, action.pool.again, action.pool.rote)
        body.append([f"Next, {pool}: {rolls.odds(pool, action.goal - action.total)}."])
        offers = [
            Offer("enter", "roll", "extended roll"),
            Offer("=", "type their successes", f"extended roll got={MORE}"),
            Offer("+", "modify the roll", f"extended roll {MORE}"),
            give_up,
        ]
    return Card(action.name, body, offers)
