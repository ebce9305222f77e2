"""Lines for tracking, shaping and marks, for duels, and for NPCs."""

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.games.fates_harvest import picks
from gmscreen.games.fates_harvest.deeds import duels, others, traces
from gmscreen.games.fates_harvest.state import Move
from gmscreen.games.fates_harvest.tables import LOOPTROD
from gmscreen.games.hedge import wounds
from gmscreen.games.hedge.picks import CALLED_EACH, GOT, PC, SIZE, WILLPOWER
from gmscreen.games.hedge.table_lines import SHEET
from gmscreen.games.hedge.wound_lines import BODY

TRACES = Topic("Traces, shaping and marks")
STAY_CHOICES = [
    Choice("best", "The best bonus", "a week inside is +2"),
    Choice("sum", "All bonuses", "a week inside is +4"),
]
_MARK = arg("mark", picks.MARK)
_ORDINARY = Choice("4", "4", "an ordinary tracker")


def _tracker_sizes(context: picks.Context) -> list[Choice]:
    """An ordinary pool comes first, so that Enter alone does not roll a single die."""
    sizes = [*SIZE.choices(context)]
    return sizes if context.query else [_ORDINARY, *(size for size in sizes if size.id != _ORDINARY.id)]


TRACES.command(
    "track",
    "Follow someone's trace",
    arg("quarry", picks.QUARRY),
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
    arg("pc", picks.FAE),
    arg("change", picks.CHANGE),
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
    option("under", picks.MARK, "a vassal's liege"),
)(traces.add_mark)
TRACES.command(
    "mark here",
    "They come onto a ruler's ground, or leave it",
    _MARK,
    option("who", picks.INSIDER.several(), "who, if not everyone"),
)(traces.walk_into)
TRACES.command("mark read", "Read a vassal's loyalty", arg("pc", PC), _MARK, BONUS, DICE, GOT, WILLPOWER)(
    traces.read_loyalty
)
TRACES.command("mark end", "A reign ends, and its mark with it", _MARK)(traces.end_reign)
picks.menu(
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


DUELS = Topic("Duels")
_BY = option("by", picks.DUELLIST, "who, if out of turn")

DUELS.command(
    "duel start",
    "Begin a duel, to a stated end",
    arg("first", picks.DUELLIST),
    arg("second", picks.DUELLIST),
    arg("ending", picks.ENDING),
)(duels.start)
DUELS.command(
    "duel body",
    "Attack the body: Strength + Brawl, unless you give the dice",
    option("weapon", kinds.number("weapon's dice", 0, 10), "a weapon's dice"),
    DICE,
    GOT,
    BONUS,
    WILLPOWER,
    option("n", SIZE, "the attack pool, before Defense and wounds"),
    flag("lethal", "the damage is lethal"),
    _BY,
)(duels.by_body)
DUELS.command(
    "duel mind", "Attack the mind", DICE, option("got", CALLED_EACH, "each side's successes"), BONUS, WILLPOWER, _BY
)(duels.by_mind)
DUELS.command("duel hedge", "Attack with the Hedge, for 1 Glamour", DICE, GOT, BONUS, WILLPOWER, _BY)(duels.by_hedge)
DUELS.command("duel pass", "The turn goes to the other", _BY)(duels.pass_turn)
DUELS.command("duel yield", "One of them gives in", optional("pc", picks.INSIDER))(duels.give_in)
DUELS.command("duel end", "Call the duel off, or clear it away")(duels.end)
DUELS.command(
    "body",
    "Read or set Health, Defense, armour and wounds",
    *BODY,
    option("derangements", kinds.number("derangements", 0, 10), "how many derangements"),
)(wounds.set_body)


OTHERS = Topic("NPCs and the ensorcelled")


def _patrons(context: picks.Context) -> list[Choice]:
    campaign = context.campaign
    return [*(Choice(pc, campaign.called(pc)) for pc in campaign.party if campaign.is_fae(pc)), Choice("none")]


OTHERS.command(
    "opponent add", "Add someone who is not of the party, such as a rival", arg("name", kinds.name()), *SHEET
)(others.add_npc)
OTHERS.command("opponent switch", "Make a traveller an NPC, or an NPC a traveller", arg("pc", PC))(others.change_sides)
OTHERS.command("opponent remove", "Take an NPC off the screen", arg("pc", picks.NPC))(others.remove_npc)
OTHERS.command(
    "ensorcel",
    "Bind a mortal to a changeling, or to none",
    arg("pc", picks.MORTAL),
    arg("patron", kinds.name("patron").suggesting(_patrons)),
)(others.ensorcel)
picks.menu(
    OTHERS,
    "others",
    "What can be done with NPCs and the ensorcelled",
    lambda _: [
        ("Add an NPC", "such as a rival", f"opponent add {MORE}"),
        ("Switch sides", "traveller or NPC", f"opponent switch {MORE}"),
        ("Remove an NPC", "", f"opponent remove {MORE}"),
        ("Ensorcel a mortal", "or release", f"ensorcel {MORE}"),
    ],
)
