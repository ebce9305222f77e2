"""Lines for gates and keys, and for crossing."""

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.registry import ANYWAY, BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.games.fates_harvest import picks
from gmscreen.games.fates_harvest.state import Move
from gmscreen.games.fates_harvest.ways import crossing, gates, ground
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.picks import GOT, PC, WILLPOWER

GATES = Topic("Gates")
MORTALS = Topic("Mortals")
_GATE = arg("gate", picks.GATE)
_BY = option("gate", picks.GATE, "the gate, if not the open one")


def _way_through(move: Move, pc: str, gate: str) -> Card | None:
    """From whichever side it was opened."""
    if not gate or not move.campaign.gates[gate].open_for:
        return None
    line, way = ("leave", "out") if pc in move.campaign.inside else ("enter", "in")
    everyone = Offer("enter", f"all go {way}", line)
    beside = [each for each in move.campaign.travelling if move.campaign.at_open_gate(each, gate)]
    if way == "out" and beside != move.campaign.travelling:
        everyone = Offer("enter", f"{move.campaign.called(pc)}'s group goes out", f"leave {','.join(beside)}")
    if pc in move.campaign.npcs:
        everyone = Offer("enter", f"{move.campaign.called(pc)} goes {way}", f"{line} {pc}")
    offers = [everyone, Offer("o", f"only some go {way}", f"{line} {MORE}")]
    return Card(f"{move.campaign.gates[gate].name} stands open", offers=offers, style="good", follows=True)


@GATES.command("gate make", "Make a new gate, for 1 Glamour", arg("pc", picks.FAE), arg("name", kinds.name()), ANYWAY)
def make(move: Move, pc: str, name: str) -> Card | None:
    gates.make(move, pc, name)
    return _way_through(move, pc, gates.standing_open(move.campaign))


@GATES.command(
    "gate open",
    "Open a gate, for 1 Glamour or a Wyrd roll",
    arg("pc", picks.FAE),
    _GATE,
    flag("roll", "roll Wyrd, and spend nothing"),
    DICE,
    GOT,
)
def open_(move: Move, pc: str, gate: str, roll: bool = False, got: Throw | None = None) -> Card | None:
    gates.open_(move, pc, gate, roll, got)
    return _way_through(move, pc, gate)


GATES.command(
    "gate add",
    "Note a gate that is there already",
    arg("name", kinds.name()),
    option("key", kinds.text("key"), "what lets anyone through"),
    flag("blocked", "locked or blocked"),
)(gates.add)
GATES.command("gate key", "Give a gate its key, or none", _GATE, arg("key", kinds.text("key")))(gates.set_key)
GATES.command("gate block", "Lock or block a gate, or clear it", _GATE)(gates.block)
GATES.command("gate turn", "A turn of 3 seconds passes at the open gate")(gates.turn)
GATES.command(
    "gate behind",
    "They walk on, and leave their gate behind: everyone, unless you say",
    optional("who", picks.INSIDER.several()),
)(ground.walk_on)
GATES.command("gate remove", "Take a gate off the screen", _GATE)(gates.remove)
GATES.command("enter", "Go into the Hedge: everyone, unless you say", optional("who", picks.OUTSIDER.several()), _BY)(
    crossing.enter
)
GATES.command("leave", "Come out: everyone, unless you say", optional("who", picks.INSIDER.several()), _BY)(
    crossing.leave
)


def _gate_rows(context: picks.Context) -> list[tuple[str, str, str]]:
    new = [("Make a gate", "1 Glamour", f"gate make {MORE}"), ("Note a gate", "there already", f"gate add {MORE}")]
    if not context.campaign.gates:
        return new
    return [
        *[("A turn passes", "3 seconds", "gate turn")] * bool(gates.standing_open(context.campaign)),
        ("Open a gate", "1 Glamour", f"gate open {MORE}"),
        ("Roll Wyrd to open", "no Glamour", f"gate open roll {MORE}"),
        *new,
        ("Use a key", "in or out", f"unlock {MORE}"),
        ("Give a key", "", f"gate key {MORE}"),
        ("Block or clear", "", f"gate block {MORE}"),
        ("Remove", "", f"gate remove {MORE}"),
    ]


picks.menu(GATES, "gates", "What can be done with gates", _gate_rows)


def _ways_in(context: picks.Context) -> list[tuple[str, str, str]]:
    campaign = context.campaign
    if not campaign.party:
        return [("Add a traveller", "", f"pc add {MORE}")]
    rows = []
    if gate := gates.standing_open(campaign):
        rows += [("All go in", f"by {campaign.gates[gate].name}", "enter"), ("Some go in", "", f"enter {MORE}")]
    elif any(map(campaign.is_fae, campaign.party)):
        rows.append(("Make a gate", "1 Glamour", f"gate make {MORE}"))
        if campaign.gates:
            rows.append(("Open a gate", "1 Glamour", f"gate open {MORE}"))
            rows.append(("Roll Wyrd to open", "no Glamour", f"gate open roll {MORE}"))
    if not all(map(campaign.is_fae, campaign.party)):
        rows.append(("A mortal's way in", "three ways", f"mortals {MORE}"))
    if any(known.key for known in campaign.gates.values()):
        rows.append(("Use a key", "", f"unlock {MORE}"))
    return rows + [("Begin inside", "no gate, no Glamour", "enter anyway")] * (not gate)


picks.menu(GATES, "threshold", "The ways into the Hedge, step by step", _ways_in)

_MORTAL = arg("pc", picks.MORTAL)
MORTALS.command("follow", "Follow a changeling who is still in sight", _MORTAL, arg("guide", picks.FAE))(
    crossing.follow
)
MORTALS.command("unlock", "Pass a gate by its key, either way", arg("pc", PC), _GATE)(crossing.unlock)


def _needs_goal(context: picks.Context) -> bool:
    gate = context.campaign.gates.get(context.args.get("gate", ""))
    return not (gate and gate.research and gate.research.pc == context.args.get("pc"))


MORTALS.command(
    "research",
    "A month's study of a gate's key",
    _MORTAL,
    _GATE,
    optional("goal", kinds.number("successes needed", 1, 99, [5, 10, 15, 20]), ask=_needs_goal),
    BONUS,
    DICE,
    GOT,
    WILLPOWER,
)(gates.research)


@MORTALS.command("vice", "A mortal feeds their Vice in sight of a gate", _MORTAL, BONUS, DICE, GOT)
def vice(move: Move, pc: str, bonus: int = 0, got: Throw | None = None) -> Card | None:
    if not crossing.vice(move, pc, bonus, got):
        return None
    body = [["Describe what their Vice wants most, just beyond the gate."]]
    return Card("The lure", body, [Offer("enter", "they step through", f"lured {pc}")], follows=True)


MORTALS.command("lured", "A mortal steps through after a lure", _MORTAL, option("gate", picks.GATE, "which gate"))(
    crossing.lured
)
picks.menu(
    MORTALS,
    "mortals",
    "The three ways in for a mortal",
    lambda _: [
        ("Follow someone", "still in sight", f"follow {MORE}"),
        ("Use a key", "", f"unlock {MORE}"),
        ("Research a key", "a month a roll", f"research {MORE}"),
        ("Vice", "Wits + Composure - 2", f"vice {MORE}"),
    ],
)
