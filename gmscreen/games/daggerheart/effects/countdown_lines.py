"""Lines for countdowns."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import DICE, Topic, arg, flag, option, optional
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.content import Ticks
from gmscreen.games.daggerheart.effects import countdowns, effects
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state.scene import Countdown

COUNTDOWNS = Topic("Countdowns")
TICKS = {
    "standard": "1 for each action roll",
    "progress": "1 to 3 on a success",
    "consequence": "1 to 3 on Fear or failure",
    "long-term": "on a long rest",
    "nightly": "each night",
    "manual": "only when you tick it",
    **frame_terms.LOCAL_TICKS,
    "fear": "on each roll with Fear",
    "attack": "on each PC's attack",
    "attacked": "when its owner is attacked",
    "wounds": "for each HP its owner marks",
}


def _running(context: picks.Context) -> Iterable[Choice]:
    for id_, each in context.campaign.countdowns.items():
        elsewhere = context.content.frame.pages.is_elsewhere(context.campaign, each)
        about = f"You tick it: {each.cue.removesuffix('.')}." if each.cue else f"It ticks {TICKS[each.ticks]}."
        about += " The players cannot see it." * each.hidden
        yield Choice(id_, each.name, f"{each.left} left", about=[about], rank=elsewhere, home="countdowns")


def _menu(context: picks.Context) -> Iterable[Choice]:
    running = list(_running(context))
    yield from (c._replace(label=f"Tick {c.label}", line=f"countdown tick {c.id}") for c in running if not c.rank)
    yield Choice("start", "Start a countdown", style="accent", line=f"countdown add {MORE}")
    for verb, label in (("set", "Set one"), ("hide", "Hide or show one"), ("drop", "Drop one")) * bool(running):
        yield Choice(verb, label, line=f"countdown {verb} {MORE}")


COUNTDOWNS.menu("countdowns", "List what can be done with countdowns", arg("choice", kinds.menu("countdown", _menu)))


def _read_start(text: str) -> str:
    low, high = expression(text).span
    if low < 1 or high > 999:
        raise Refused("A countdown starts at 1 to 999.")
    return text.lower()


_KINDS = [
    Choice(id_, id_.capitalize(), text, key=str(n))
    for n, (id_, text) in enumerate(
        (each for each in TICKS.items() if each[0] not in (*frame_terms.LOCAL_TICKS, "attacked", "wounds")), 1
    )
]
_LOOPS = {"same": "from the same start", "up": "1 higher each time", "down": "1 lower each time"}
_COUNTDOWN = arg("countdown", Pick("countdown", _running, "None is running. Start one: countdown add."))


@COUNTDOWNS.command(
    "countdown add",
    "Start a countdown, from a number or dice",
    arg("kind", Pick("kind", kinds.fixed(_KINDS))),
    arg("start", Kind("start", _read_start, kinds.plain_choices([4, 3, 5, 6, 8, 10, 12, 2, "1d4", "1d6", "2d6"]))),
    arg("name", kinds.name()),
    option("loop", kinds.one_of("loop", _LOOPS), "it begins again when it runs out"),
    flag("hidden", "the players cannot see it"),
    DICE,
)
def add(
    move: Move, kind: Ticks, start: str, name: str, loop: countdowns.Loop | None = None, hidden: bool = False
) -> None:
    effects.start_countdown(move, Countdown(name, 1, 1, kind, loop, hidden=hidden), start)


@COUNTDOWNS.command(
    "countdown tick",
    "Tick a countdown",
    _COUNTDOWN,
    optional("ticks", kinds.number("number of ticks", 1, 999, [1, 2, 3])),
)
def tick(move: Move, countdown: str, ticks: int = 1) -> None:
    effects.tick(move, countdown, ticks)


COUNTDOWNS.command("countdown set", "Set or change what is left", _COUNTDOWN, arg("count", kinds.COUNT))(
    countdowns.count
)
COUNTDOWNS.command("countdown hide", "Hide a countdown from the players, or show it", _COUNTDOWN)(countdowns.hide)
COUNTDOWNS.command("countdown drop", "Drop a countdown without firing it", _COUNTDOWN)(countdowns.drop)
