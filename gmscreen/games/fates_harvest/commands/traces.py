"""Lines for tracking, shaping and rulers' marks."""

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.games.fates_harvest.commands import arguments
from gmscreen.games.fates_harvest.rules import traces
from gmscreen.games.fates_harvest.rules.state import Move
from gmscreen.games.fates_harvest.rules.tables import LOOPTROD
from gmscreen.games.hedge.commands.arguments import GOT, PC, SIZE, WILLPOWER

TRACES = Topic("Traces, shaping and marks")
STAY_CHOICES = [
    Choice("best", "The best bonus", "a week inside is +2"),
    Choice("sum", "All bonuses", "a week inside is +4"),
]
_MARK = arg("mark", arguments.MARK)
_ORDINARY = Choice("4", "4", "an ordinary tracker")


def _tracker_sizes(context: arguments.Context) -> list[Choice]:
    """An ordinary pool comes first, so that Enter alone does not roll a single die."""
    sizes = [*SIZE.choices(context)]
    return sizes if context.query else [_ORDINARY, *(size for size in sizes if size.id != _ORDINARY.id)]


TRACES.command(
    "track",
    "Follow someone's trace",
    arg("quarry", arguments.QUARRY),
    optional("n", SIZE.suggesting(_tracker_sizes, "tracker's dice"), ask=lambda context: "by" not in context.args),
    option("by", PC, "the traveller who tracks"),
    BONUS,
    DICE,
    GOT,
    WILLPOWER,
)(traces.track)
TRACES.command(
    "shape",
    "Change the Hedge, at Wyrd 7 or more",
    arg("pc", arguments.FAE),
    arg("change", arguments.CHANGE),
    flag("receptive", "the place suits it: +1"),
    flag("fresh", "not a retry, so no Glamour"),
    option("what", kinds.name("change"), "what changes"),
    BONUS,
    DICE,
    GOT,
    WILLPOWER,
)(traces.shape)


@TRACES.command("set shaping", "How time inside helps shaping", arg("rows", Pick("rows", kinds.fixed(STAY_CHOICES))))
def set_shaping(move: Move, rows: str) -> None:
    move.update(stays_add_up=rows == "sum")
    move.say(f"Of shaping's bonuses for time inside, {'all add up' if rows == 'sum' else 'the best one counts'}.")


TRACES.command(
    "mark add",
    "A ruler's mark on the Hedge",
    arg("ruler", kinds.name("ruler")),
    option("domain", kinds.name("domain").suggesting(kinds.plain_choices([LOOPTROD])), "where it lies"),
    option(
        "court",
        kinds.name("Court").suggesting(kinds.plain_choices(["Spring", "Summer", "Autumn", "Winter"])),
        "the ruler's Court",
    ),
    option("look", kinds.text("look"), "how it shows"),
    option("under", arguments.MARK, "a vassal's liege"),
)(traces.add_mark)
TRACES.command("mark here", "They come onto a ruler's ground, or leave it", _MARK)(traces.walk_into)
TRACES.command("mark read", "Read a vassal's loyalty", arg("pc", PC), _MARK, BONUS, DICE, GOT, WILLPOWER)(
    traces.read_loyalty
)
TRACES.command("mark end", "A reign ends, and its mark with it", _MARK)(traces.end_reign)
arguments.menu(
    TRACES,
    "marks",
    "What can be done with rulers' marks",
    lambda _: [
        ("Add a mark", "", f"mark add {MORE}"),
        ("Cross a border", "in or out", f"mark here {MORE}"),
        ("Read loyalty", "Wits + Politics", f"mark read {MORE}"),
        ("End a reign", "", f"mark end {MORE}"),
    ],
)
