"""Lines for time, the ground, sins and the checks that they bring."""

from collections.abc import Sequence

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice
from gmscreen.engine.registry import DICE, Topic, arg, option, optional
from gmscreen.games.fates_harvest.commands import arguments
from gmscreen.games.fates_harvest.rules import clock, sins, traces
from gmscreen.games.fates_harvest.rules.state import Campaign, Move
from gmscreen.games.fates_harvest.rules.tables import sin_dice
from gmscreen.games.hedge.commands.arguments import GOT, PC

CLOCK = Topic("The clock and the ground")
SINS = Topic("Sins")
_MINUTES = arg("minutes", arguments.TIME)
_WHO = option("who", arguments.INSIDER.several(), "who, if not everyone")

CLOCK.command("wait", "Let time pass: 10m, 3h, 2d", _MINUTES, _WHO)(clock.pass_time)
CLOCK.command("split", "Some go their own way, on their own clock", arg("who", arguments.INSIDER.several()))(
    clock.split
)
CLOCK.command("rejoin", "One group comes to another", arg("pc", arguments.INSIDER), arg("other", arguments.INSIDER))(
    clock.rejoin
)
CLOCK.command("inside", "Correct the time spent inside", _MINUTES, _WHO)(clock.set_time)


@CLOCK.command("nightfall", "The day is over, and earlier scenes' shapings fade")
def nightfall(move: Move) -> None:
    move.announce("The day is over.")
    traces.fade(move, day_over=True)


@CLOCK.command("depth", "The Near Hedge or the Deep", arg("depth", kinds.one_of("depth", ["near", "deep"])), _WHO)
def depth(move: Move, depth: str, who: Sequence[str] = ()) -> None:
    clock.set_depth(move, depth == "deep", who)


@CLOCK.command("path", "On a path, or off it", arg("on", kinds.SWITCH), _WHO)
def path(move: Move, on: bool, who: Sequence[str] = ()) -> None:
    clock.set_path(move, not on, who)


@CLOCK.command("anchor", "Sight of the mortal world", arg("sight", kinds.one_of("sight", ["lost", "kept"])), _WHO)
def anchor(move: Move, sight: str, who: Sequence[str] = ()) -> None:
    clock.set_anchor(move, sight == "lost", who)


CLOCK.command("chased", "Whether something is after them", arg("chased", kinds.SWITCH), _WHO)(clock.set_chased)


def ground_rows(context: arguments.Context) -> list[tuple[str, str, str]]:
    campaign = context.campaign
    adrift = any(stay.adrift for stay in campaign.inside.values())
    return [
        ("Find a path", "", "path on") if campaign.off_path else ("Leave the path", "-3 dice", "path off"),
        ("Shake off pursuit", "", "chased off") if campaign.chased else ("Be chased", "-3 dice to search", "chased on"),
        ("Near Hedge", "", "depth near") if campaign.deep else ("Deep Hedge", "no new gates", "depth deep"),
        ("Anchor kept", "a correction", "anchor kept")
        if adrift
        else ("Anchor lost", "-1 die to keep Clarity", "anchor lost"),
        *[("Split the party", "two clocks", f"split {MORE}")] * (len(campaign.inside) > 1),
        *(row for group in campaign.groups if len(campaign.groups) > 1 for row in _rows_of_a_group(campaign, group)),
        ("Time inside", "a correction", f"inside {MORE}"),
        ("Nightfall", "shapings fade", "nightfall"),
        *(row for pc in campaign.inside if len(campaign.inside) > 1 for row in _rows_apart(campaign, pc)),
    ]


def _rows_of_a_group(campaign: Campaign, group: Sequence[str]) -> list[tuple[str, str, str]]:
    name = campaign.called(group[0])
    return [
        (f"Time passes for {name}", "and company", f"wait who={','.join(group)} {MORE}"),
        (f"{name} rejoins", "with company", f"rejoin {group[0]} {MORE}"),
    ]


def _rows_apart(campaign: Campaign, pc: str) -> list[tuple[str, str, str]]:
    name, ground = campaign.called(pc), campaign.ground(pc)
    rows = [
        ("finds a path", "path on") if ground.off_path else ("strays", "path off"),
        ("gets clear", "chased off") if ground.chased else ("is hunted", "chased on"),
        ("comes nearer", "depth near") if ground.deep else ("goes deeper", "depth deep"),
    ]
    return [(f"{name} {does}", "alone", f"{line} who={pc}") for does, line in rows]


arguments.menu(CLOCK, "where", "Change the ground", ground_rows)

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
