"""Lines for time, the ground, sins and the checks that they bring."""

from gmscreen.commands import kinds
from gmscreen.commands.cards import MORE
from gmscreen.commands.fates_harvest import picks
from gmscreen.commands.hedge.picks import GOT, PC
from gmscreen.commands.kinds import Choice
from gmscreen.commands.registry import DICE, Topic, arg, option, optional
from gmscreen.rules.fates_harvest import clock, sins, traces
from gmscreen.rules.fates_harvest.state import Move
from gmscreen.rules.fates_harvest.tables import sin_dice

CLOCK = Topic("The clock and the ground")
SINS = Topic("Sins")
_MINUTES = arg("minutes", picks.TIME)

CLOCK.command("wait", "Let time pass: 10m, 3h, 2d", _MINUTES)(clock.pass_time)
CLOCK.command("inside", "Correct the time spent inside", _MINUTES, option("who", picks.INSIDER.several()))(
    clock.set_time
)


@CLOCK.command("nightfall", "The day is over, and earlier scenes' shapings fade")
def nightfall(move: Move) -> None:
    move.announce("The day is over.")
    traces.fade(move, day_over=True)


@CLOCK.command("depth", "The Near Hedge or the Deep", arg("depth", kinds.one_of("depth", ["near", "deep"])))
def depth(move: Move, depth: str) -> None:
    clock.set_depth(move, depth == "deep")


@CLOCK.command("path", "On a path, or off it", arg("on", kinds.SWITCH))
def path(move: Move, on: bool) -> None:
    clock.set_path(move, off=not on)


@CLOCK.command("anchor", "Sight of the mortal world", arg("sight", kinds.one_of("sight", ["lost", "kept"])))
def anchor(move: Move, sight: str) -> None:
    clock.set_anchor(move, sight == "lost")


CLOCK.command("chased", "Whether something is after them", arg("chased", kinds.SWITCH))(clock.set_chased)


def ground_rows(asking: picks.Asking) -> list[tuple[str, str, str]]:
    campaign = asking.campaign
    adrift = any(stay.adrift for stay in campaign.inside.values())
    return [
        ("Find a path", "", "path on") if campaign.off_path else ("Leave the path", "-3", "path off"),
        ("Shake off pursuit", "", "chased off") if campaign.chased else ("Be chased", "-3 to search", "chased on"),
        ("Near Hedge", "", "depth near") if campaign.deep else ("Deep Hedge", "no new gates", "depth deep"),
        ("Anchor kept", "a correction", "anchor kept") if adrift else ("Anchor lost", "Clarity -1", "anchor lost"),
        ("Time inside", "a correction", f"inside {MORE}"),
        ("Nightfall", "shapings fade", "nightfall"),
    ]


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
