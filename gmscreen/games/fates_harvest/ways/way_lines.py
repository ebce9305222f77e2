"""Lines for time and the ground, the checks that they bring, searches and travel."""

from collections.abc import Sequence

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import ANYWAY, BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.games.fates_harvest import picks
from gmscreen.games.fates_harvest.deeds import sins, traces
from gmscreen.games.fates_harvest.state import Campaign, Move
from gmscreen.games.fates_harvest.tables import sin_dice
from gmscreen.games.fates_harvest.ways import clock, ground, passages, search, travel
from gmscreen.games.hedge.picks import GOT, HELPED, PC, WILLPOWER

CLOCK = Topic("The clock and the ground")
SINS = Topic("Sins")
_MINUTES = arg("minutes", picks.TIME)
_WHO = option("who", picks.INSIDER.several(), "who, if not everyone")

_WHOSE = option("pc", picks.INSIDER, "whose group, in a split party")


def _has_a_path_to_find(context: picks.Context) -> bool:
    campaign, who = context.campaign, context.args.get("who")
    return bool(context.args.get("on")) and any(
        campaign.must_find_path(pc) for pc in campaign.inside if not who or pc in who
    )


def _comes_from_the_thorns(context: picks.Context) -> bool:
    pair = context.args.get("pc", ""), context.args.get("other", "")
    return set(pair) <= set(context.campaign.inside) and ground.rejoining_takes_time(context.campaign, *pair)


CLOCK.command(
    "wait",
    "Let time pass: 10m, 3h, 2d",
    _MINUTES,
    option("who", picks.INSIDER.several(), "who, if not those who are furthest behind"),
)(clock.wait)
CLOCK.command("time on", "Go on, after the clock has stopped for a mortal's drain", _WHOSE)(passages.go_on)
CLOCK.command("time stop", "Stop there, and let the rest of the time go", _WHOSE)(passages.stop)
CLOCK.command("split", "Some go their own way, on their own clock", arg("who", picks.INSIDER.several()))(ground.split)
CLOCK.command(
    "rejoin",
    "One group comes to another",
    arg("pc", picks.COMER),
    arg("other", picks.HOST),
    optional("minutes", picks.FINDING, ask=_comes_from_the_thorns),
)(ground.rejoin)
CLOCK.command("inside", "Correct the time spent inside", _MINUTES, _WHO)(clock.set_time)


@CLOCK.command("nightfall", "The day is over, and earlier scenes' shapings fade")
def nightfall(move: Move) -> None:
    move.announce("The day is over.")
    traces.fade(move, day_over=True)


@CLOCK.command("depth", "The Near Hedge or the Deep", arg("depth", kinds.one_of("depth", ["near", "deep"])), _WHO)
def depth(move: Move, depth: str, who: Sequence[str] = ()) -> None:
    ground.set_depth(move, depth == "deep", who)


@CLOCK.command(
    "path",
    "Leave the path, or find one in the time that you give",
    arg("on", kinds.SWITCH),
    optional("minutes", picks.FINDING, ask=_has_a_path_to_find),
    _WHO,
)
def path(move: Move, on: bool, minutes: int | None = None, who: Sequence[str] = ()) -> None:
    if on:
        ground.find_path(move, minutes, who)
    elif minutes is None:
        ground.leave_path(move, who)
    else:
        raise Refused("Leaving the path takes no time. Leave it first, and then let the time pass.")


def whose(campaign: Campaign, who: Sequence[str]) -> str:
    """The end of a line for these, which is nothing for everyone."""
    return f" who={','.join(who)}" * (0 < len(who) < len(campaign.inside))


def path_on(campaign: Campaign, who: Sequence[str] = ()) -> str:
    """The line, left open for the time if a path has to be found."""
    asks = any(map(campaign.must_find_path, who or campaign.inside))
    return f"path on{whose(campaign, who)}" + f" {MORE}" * asks


@CLOCK.command("anchor", "Sight of the mortal world", arg("sight", kinds.one_of("sight", ["lost", "kept"])), _WHO)
def anchor(move: Move, sight: str, who: Sequence[str] = ()) -> None:
    ground.set_anchor(move, sight == "lost", who)


CLOCK.command("chased", "Whether something is after them", arg("chased", kinds.SWITCH), _WHO)(ground.set_chased)


def ground_rows(context: picks.Context) -> list[tuple[str, str, str]]:
    campaign = context.campaign
    adrift = any(stay.adrift for stay in campaign.inside.values())
    return [
        ("Find a path", "", path_on(campaign)) if campaign.off_path else ("Leave the path", "-3 dice", "path off"),
        ("Shake off pursuit", "", "chased off") if campaign.chased else ("Be chased", "-3 dice to search", "chased on"),
        ("Near Hedge", "", "depth near") if campaign.deep else ("Deep Hedge", "no new gates", "depth deep"),
        ("Anchor kept", "a correction", "anchor kept")
        if adrift
        else ("Anchor lost", "-1 die to keep Clarity", "anchor lost"),
        *[("Walk on", "the gate is left behind", "gate behind")] * any(map(campaign.by_a_gate, campaign.inside)),
        *[("Split the party", "two clocks", f"split {MORE}")] * (len(campaign.inside) > 1),
        *(row for group in campaign.groups if len(campaign.groups) > 1 for row in _rows_of_a_group(campaign, group)),
        ("Time inside", "a correction", f"inside {MORE}"),
        ("Nightfall", "shapings fade", "nightfall"),
        *(row for pc in campaign.inside if len(campaign.inside) > 1 for row in _rows_apart(campaign, pc)),
    ]


def _rows_of_a_group(campaign: Campaign, group: Sequence[str]) -> list[tuple[str, str, str]]:
    name = campaign.called(group[0])
    return [
        (f"Time passes for {name}", "and company", f"wait who={','.join(campaign.company(group[0]))} {MORE}"),
        (f"{name} rejoins", "with company", f"rejoin {group[0]} {MORE}"),
    ]


def _rows_apart(campaign: Campaign, pc: str) -> list[tuple[str, str, str]]:
    name, here, who = campaign.called(pc), campaign.ground(pc), f"who={pc}"
    rows = [
        ("finds a path", path_on(campaign, [pc])) if here.off_path else ("strays", f"path off {who}"),
        ("gets clear", f"chased off {who}") if here.chased else ("is hunted", f"chased on {who}"),
        ("comes nearer", f"depth near {who}") if here.deep else ("goes deeper", f"depth deep {who}"),
    ]
    return [(f"{name} {does}", "alone", line) for does, line in rows]


picks.menu(CLOCK, "where", "Change the ground", ground_rows)

_LEVEL = kinds.number("sin's level", 1, 10).suggesting(
    kinds.fixed(Choice(str(level), detail=f"{sin_dice(level)} dice") for level in range(10, 0, -1))
)
SINS.command(
    "sin",
    "A sin against Clarity or Integrity. The ladder of sins is from fan wikis, and there are house rules that we lack",
    arg("pc", PC),
    arg("level", _LEVEL),
    optional("what", kinds.text("sin")),
)(sins.commit)
SINS.command("check roll", "Roll the next check that is owed", DICE, GOT)(sins.roll)
SINS.command("check skip", "Let it go unrolled")(sins.skip)


SEARCH = Topic("The search for a way out")
TRAVEL = Topic("Travel")
_GROUND = arg("familiarity", picks.FAMILIARITY)

SEARCH.command(
    "seek start",
    "Start to search for a gate",
    arg("pc", picks.INSIDER),
    _GROUND,
    option("helpers", picks.INSIDER.several(), "who helps"),
    flag("known", "a well-known gate is near: +2"),
    option("limit", kinds.number("roll limit", 0, 99), "most rolls; none unless you say"),
)(search.start)
SEARCH.command("seek roll", "Make the next roll, and move the clock", DICE, GOT, BONUS, WILLPOWER, HELPED)(search.roll)
SEARCH.command("seek ground", "Change how well they know the ground", _GROUND)(search.set_ground)
SEARCH.command("seek known", "A well-known gate is near, or no longer")(search.toggle_known)
SEARCH.command("seek helper", "Someone joins the search, or stops helping", arg("pc", picks.INSIDER))(
    search.toggle_helper
)
SEARCH.command("seek next", "Turn to another group's search")(search.take_turns)
SEARCH.command("seek end", "End the search")(search.end)

TRAVEL.command(
    "travel start", "Set out for somewhere", arg("pc", picks.FAE), arg("to", kinds.name("destination")), ANYWAY
)(travel.start)
TRAVEL.command("travel roll", "Make the journey's next roll", DICE, GOT, BONUS, WILLPOWER)(travel.roll)


def _on_foot(context: picks.Context) -> bool:
    journey = context.campaign.journey
    return journey is not None and travel.hours(context.campaign, journey) is None


TRAVEL.command("travel go", "Make the journey, and move the clock", optional("minutes", picks.WALK, ask=_on_foot))(
    travel.go
)
TRAVEL.command(
    "travel find",
    "They find a trod again, in the time that you give",
    arg("minutes", picks.FINDING),
    _WHOSE,
)(travel.find_trod)
TRAVEL.command("travel end", "Give the journey up")(travel.end)
