"""Lines that roll a pool."""

from collections.abc import Sequence
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import Incomplete
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.words import listed
from gmscreen.games.hedge import picks, travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import C, Play, Trait

ROLLS = Topic("Dice")
_STEELED = 2
_HOW = (
    picks.AGAIN,
    picks.ROTE,
    DICE,
    picks.GOT,
    BONUS,
    picks.WILLPOWER,
    picks.SPECIALTY,
    option("resist", kinds.number("resistance", 0, 20), "the target's resisting trait"),
    flag("steeled", "the target spends Willpower"),
    option("retry", kinds.number("earlier tries", 1, 9), "earlier tries, at -1 die each"),
)


def _warn_of_wounds(move: Play[C], advice: str) -> None:
    tracks = {traveller.name: move.campaign.track(pc) for pc, traveller in move.campaign.party.items()}
    if hurt := [f"{name}'s {track.penalty}" for name, track in tracks.items() if track.penalty and not track.down]:
        move.say(f"These dice are nobody's, so wounds ({listed(hurt)}) do not come off. {advice}", "aside")


def _roll(
    move: Play[C],
    pc: str,
    working: Working,
    *,
    bonus: int = 0,
    willpower: bool = False,
    specialty: bool = False,
    resist: int = 0,
    steeled: bool = False,
    retry: int = 0,
    helpers: Sequence[int] = (),
    helped: Sequence[Throw] = (),
    **how: Any,
) -> None:
    working = rolls.modified(move, move.campaign.burdened(pc, working.plus(specialty, "Specialty")), bonus)
    if willpower:
        working = travellers.spend_willpower(move, pc, working)
    working = working.plus(-resist, "resisted").plus(-_STEELED * steeled, "their Willpower").plus(-retry, "retry")
    if not pc and "got" not in how:
        _warn_of_wounds(move, "Add by= to say who rolls.")
    working = rolls.teamwork(move, working, helpers, helped)
    rolls.roll(move, move.campaign.party[pc].name if pc else "The roll", working, by=pc, **how)


@ROLLS.command(
    "pool",
    "Roll a number of dice; 0 is a chance die",
    # Optional only because the -1 of `pool -1` is read as a modifier.
    optional("n", picks.SIZE, ask=lambda context: "bonus" not in context.args),
    *_HOW,
    option(
        "untrained",
        kinds.one_of("kind of Skill", {"mental": "-3", "physical": "-1", "social": "-1"}),
        "no dots in the Skill",
    ),
    option("by", picks.PC, "who rolls, and pays Willpower"),
    picks.HELPERS,
    picks.HELPED,
)
def pool(move: Play[C], n: int | None = None, untrained: str = "", by: str = "", **how: Any) -> None:
    if n is None and "bonus" not in how:
        raise Incomplete("It still needs the number of dice, such as 5.")
    penalty = travellers.untrained_penalty(untrained == "mental") if untrained else 0
    _roll(move, by, Working("pool", n or 0).plus(penalty, "untrained"), **how)


@ROLLS.command(
    "roll",
    "Roll a traveller's Attribute + Skill",
    arg("pc", picks.PC),
    arg("attribute", picks.ATTRIBUTE),
    arg("skill", picks.SKILL),
    *_HOW,
    picks.HELPERS,
    picks.HELPED,
)
def roll(move: Play[C], pc: str, attribute: Trait, skill: Trait, **how: Any) -> None:
    working = travellers.trait_pool(move.campaign.party[pc], attribute, skill)
    _roll(move, pc, move.campaign.hampered(pc, working, attribute), **how)


@ROLLS.command(
    "teamwork",
    "Helpers roll first, and add to the leader's dice",
    arg("n", picks.SIZE.suggesting(picks.SIZE.choices, "leader's dice")),
    optional("helpers", picks.SIZES, ask=lambda context: "helped" not in context.args),
    picks.HELPED,
    *_HOW,
    option("by", picks.PC, "who leads"),
)
def teamwork(move: Play[C], n: int, by: str = "", **how: Any) -> None:
    if not how.keys() & {"helpers", "helped"}:
        raise Incomplete("It still needs the helpers' pools, such as 4/3 for two helpers.")
    _roll(move, by, Working("pool", n), **how)


@ROLLS.command(
    "contest",
    "Two pools: more successes wins",
    arg("first", picks.SIZE.suggesting(picks.SIZE.choices, "first side's dice")),
    arg("second", picks.SIZE.suggesting(picks.SIZE.choices, "second side's dice")),
    DICE,
    option("got", picks.CALLED_EACH, "each side's successes"),
)
def contest(move: Play[C], first: int, second: int, got: Sequence[Throw] = ()) -> None:
    if len(got) > 2:
        raise Refused("A contest has two sides. Give the successes of each, such as 3/1.")
    if not got:
        _warn_of_wounds(move, "Take them off yourself.")
    rolls.contest(move, ("The first side", Working("pool", first)), ("The second side", Working("pool", second)), got)


_OTHERS = [
    Choice("teamwork", "Teamwork", line=f"teamwork {MORE}"),
    Choice("contest", "Contested action", line=f"contest {MORE}"),
    Choice("extended", "Extended action", "from a number of dice", line=f"extended start {MORE}"),
    Choice("traits", "Extended action", "from a sheet", line=f"extended try {MORE}"),
]


ROLLS.menu("rolls", "The other kinds of roll", arg("kind", kinds.menu("roll", kinds.fixed(_OTHERS))))
