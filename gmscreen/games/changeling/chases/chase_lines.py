"""Lines that start a chase, set its terms, run its turns and end it."""

from collections.abc import Iterator
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import ANYWAY, BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.text import StyledLine, heading
from gmscreen.games.changeling import picks
from gmscreen.games.changeling.chases import endings, numbers, rescues, runners, split, terms, turns
from gmscreen.games.changeling.state import HEDGE, MOST_DOTS, Bedlam, Campaign, Move
from gmscreen.games.hedge import picks as shared
from gmscreen.games.hedge.picks import PC, SIZE
from gmscreen.games.hedge.wound_lines import HEALTH

TERMS = Topic("The terms of a chase")
_GROUNDS = {"hedge": "off any trod", "thorns": "Speed 15, +3 dice", "outside": "an ordinary chase"}
_GOAL = picks.suggested("goal", "Find the Goblin Market", "Get away", "Find a way home")
DEADLINE = option("deadline", kinds.number("urgency", 0, 3, [1, 2, 3, 0]), "how urgent, 1 to 3")
DANGER = option("danger", kinds.number("danger", 0, 3, [1, 2, 3, 0]), "danger of the surroundings")
_TERMS = (
    option("in", kinds.one_of("ground", _GROUNDS), "the Thorns, or outside"),
    option("trod", picks.TROD_OR_RATING, "the trod they follow"),
    DEADLINE,
    DANGER,
    option("milestones", kinds.number("milestones", 0, MOST_DOTS), "stops wanted on a trod"),
)
_HEDGE = (
    option(
        "hedge-dice", kinds.number("dice", -20, 20, ["+1", "+2", "-1", "-2", 0]), "more or fewer dice for the Hedge"
    ),
    option("hedge-target", kinds.number("target", 1, 99, range(5, 16)), "successes the Hedge needs"),
    option("hedge-larger", kinds.SWITCH, "travellers are smaller"),
)
_ODDS = (
    option(
        "knows", kinds.one_of("knowledge", {"some": "-1", "intimate": "-3", "none": ""}), "how well they know the way"
    ),
    option("debt", kinds.number("Goblin Debt", 0, 99, range(4)), "Goblin Debt taken for a guide"),
    option("smaller", kinds.SWITCH, "smaller in Size"),
    option("tireless", kinds.SWITCH, "never tires"),
    option("lead", kinds.number("turns", 0, 99, [1, 2, 0]), "turns of head start"),
)
_OPPONENT = (
    option("speed", kinds.number("Speed", 0, 999, range(7, 21)), "its Speed"),
    option("initiative", kinds.number("Initiative modifier", 0, 99, range(2, 11)), "its Initiative modifier"),
    option("pool", SIZE, "its dice"),
    option("wyrd", kinds.number("Wyrd", 0, 10), "its Wyrd"),
    option("huntsman", kinds.SWITCH, "it is a Huntsman"),
    option("flees", kinds.SWITCH, "it is the quarry"),
)
_TILTS = option("tilts", kinds.number("Tilts", 0, 99, range(4)), "its Tilts, at a die each")


def _returning(context: picks.Context) -> list[Choice]:
    """The kept opponents, which give way as soon as a name is typed."""
    here = context.campaign.chase.opponents if context.campaign.chase else {}
    waiting = [each for each in picks.KEPT.choices(context) if each.id not in here and not context.query]
    return [each._replace(line=f"opponent return {each.id}") for each in waiting]


TERMS.command(
    "chase", "Set out for a goal", *_TERMS, option("who", PC.several(), "who goes, if not everyone"), arg("goal", _GOAL)
)(terms.start)
TERMS.command("terms", "Change the ground, the deadline or the Hedge", *_TERMS, *_HEDGE)(terms.revise)
TERMS.command(
    "opponent add",
    "Add a pursuer or a quarry",
    arg("name", kinds.name().suggesting(_returning)),
    *_OPPONENT,
    *_ODDS,
    HEALTH[0],
    ANYWAY,
)(terms.add_opponent)
TERMS.command("opponent remove", "An opponent drops out", arg("who", picks.OPPONENT))(terms.remove_opponent)
TERMS.command("opponent keep", "Keep an opponent for another chase", arg("who", picks.OPPONENT))(terms.keep)
TERMS.command("opponent return", "A kept opponent joins the chase", arg("who", picks.KEPT))(terms.bring_back)
TERMS.command("opponent forget", "Stop keeping an opponent", arg("who", picks.KEPT))(terms.forget)


@TERMS.command("opponent edit", "Change an opponent", arg("who", picks.OPPONENT), *_OPPONENT, *_ODDS, *HEALTH, _TILTS)
@TERMS.command(
    "runner",
    "Change what helps or hinders one runner",
    arg("who", picks.RUNNER),
    *_ODDS,
    option("banked", kinds.number("successes", 0, 99), "successes so far"),
)
def edit(move: Move, who: str, **details: Any) -> None:
    if not details:
        raise Refused("Say what to change, as in knows=some.")
    terms.edit(move, who, **details)


_BEDLAM = kinds.one_of("Bedlam", {"incited": "+2 dice", "exceptional": "+3 dice", "none": ""})


@TERMS.command("bedlam", "Bedlam feeds the Hedge for the rest of the scene", arg("how", _BEDLAM))
def bedlam(move: Move, how: Bedlam) -> None:
    if how == "none" or move.campaign.bedlam != "exceptional":
        move.update(bedlam=how)
    dice = {"none": "no", "incited": "2", "exceptional": "3"}[move.campaign.bedlam]
    move.say(f"Bedlam gives the Hedge {dice} dice this scene.")


def _adjustments(context: picks.Context) -> Iterator[Choice]:
    campaign = context.campaign
    if campaign.chase is None:
        return
    for param in (*_TERMS, *_HEDGE):
        label = "Ground" if param.name == "in" else param.name.replace("-", " ").capitalize()
        yield Choice(param.name, label, param.help, line=f"terms {param.name}={MORE}")
    for who in runners.everyone(campaign):
        line = f"{'opponent edit' if who in campaign.chase.opponents else 'runner'} {who} {MORE}"
        yield Choice(who, runners.name_of(campaign, who), "what helps or hinders", line=line)
    yield Choice("drop", "Drop an opponent", line=f"opponent remove {MORE}")
    yield Choice("keep", "Keep an opponent", "for another chase", line=f"opponent keep {MORE}")
    yield Choice("split", "Split the party", "a second chase", line=f"chase who={MORE}")
    yield Choice("predict", "Seizing the Edge", "predict a roll", line=f"predict {MORE}")
    yield Choice("herd", "Where losers land", line=f"herd {MORE}")
    yield Choice("finish", "End the chase", line="finish")


TERMS.menu("adjust", "All that can change in a chase", arg("what", kinds.menu("change", _adjustments)))


TURNS = Topic("Running a chase")
_ORDINARY_SKILL = 2


def _holders(context: picks.Context) -> list[Choice]:
    roll = Choice("roll-for-it", "Roll for it", "contested", line=f"vie {MORE}")
    return [*picks.ANY_RUNNER.choices(context), roll, Choice("nobody", "Nobody", value="")]


def _pool_unknown(context: picks.Context) -> bool:
    who = context.args.get("who") or context.args.get("pc")
    if not (who and context.campaign.chase) or "got" in context.args:
        return False
    return "own" in context.args or numbers.pool(split.facing(context.campaign, who), who) is None


def _sizes(context: picks.Context) -> list[Choice]:
    """An ordinary pool comes first, so that Enter alone does not roll a single die."""
    sizes, who = [*shared.SIZE.choices(context)], context.args.get("who") or context.args.get("pc", "")
    chase = split.facing(context.campaign, who).chase
    if context.query or not chase or who not in context.campaign.party:
        return sizes
    dots = context.campaign.party[who].dots(chase.attribute)
    usual = str(dots + _ORDINARY_SKILL)
    hurt = ", before wounds" * bool(context.campaign.track(who).penalty)
    first = Choice(usual, usual, f"{chase.attribute.title()} {dots}, if the Skill is {_ORDINARY_SKILL}{hurt}")
    return [first, *(size for size in sizes if size.id != usual)]


_SIZE = shared.SIZE.suggesting(_sizes)


def _winners(campaign: Campaign) -> list[str]:
    return runners.having(campaign, "won", runners.travellers(campaign)) if campaign.chase else []


def _rescuable(context: picks.Context) -> list[Choice]:
    campaign = context.campaign
    notes = {pc: f"go after them: {campaign.carried(pc).place}" for pc in campaign.captives}
    notes |= dict.fromkeys(_winners(campaign), "gives up the win")
    return [Choice(pc, campaign.party[pc].name, note, home="party") for pc, note in notes.items()]


def _left_behind(campaign: Campaign) -> list[str]:
    """Nobody, until there is a win to give up."""
    won = _winners(campaign)
    return [pc for pc in runners.company(campaign, runners.in_hand(campaign)) if won and pc not in won]


TURNS.command("edge", "Give the Edge", arg("who", Pick("holder of the Edge", _holders)))(turns.give_edge)
TURNS.command(
    "vie",
    "Roll for the Edge",
    arg("pc", picks.TRAVELLER),
    optional("n", _SIZE, ask=_pool_unknown),
    option("against", picks.RIVAL, "the rival, if not the Hedge"),
    DICE,
    option("got", shared.CALLED_EACH, "each side's successes"),
)(turns.roll_for_edge)
_PRICE = Pick("price", kinds.fixed(Choice(id_, words) for id_, words in turns.PRICES.items()))
TURNS.command("price", "Name the price of failure", arg("price", _PRICE))(turns.name_price)
TURNS.command("approach", "Name the turn's pool", arg("attribute", shared.ATTRIBUTE), arg("skill", shared.SKILL))(
    turns.name_pool
)
TURNS.command(
    "run",
    "Roll for whoever is next",
    optional("who", picks.ANY_RUNNER),
    optional("n", _SIZE, ask=_pool_unknown),
    BONUS,
    shared.WILLPOWER,
    flag("own", "use a pool of their own"),
    DICE,
    shared.GOT,
    shared.AGAIN,
    shared.ROTE,
)(turns.run)
TURNS.command(
    "predict",
    "Seizing the Edge: guess a roll",
    arg("who", picks.RUNNER),
    arg("successes", kinds.number("guess", 0, 20)),
)(turns.predict)
TURNS.command("pass", "A runner loses the turn, and pays no price", optional("who", picks.ANY_RUNNER))(turns.lose_turn)
TURNS.command(
    "steady",
    "Give up a turn to master the Insane Tilt",
    arg("pc", PC),
    DICE,
    option("got", shared.CALLED_EACH, "each side's successes"),
)(turns.steady)
TURNS.command(
    "rescue",
    "Go after a captive, or give up a win for a companion",
    arg("pc", Pick("captive or winner", _rescuable, "Nobody is a captive, and nobody has won yet.")),
    optional(
        "companion",
        picks.among("companion", _left_behind),
        ask=lambda context: context.args.get("pc") in context.campaign.at_large,
    ),
    flag("stay", "share their lot instead"),
    option("who", PC.several(), "who goes, if not everyone"),
    *(term for term in _TERMS if term.name in ("in", "deadline", "danger")),
)(rescues.rescue)
_PLACE = picks.suggested("place", "the deep Thorns", "a door that opens on Arcadia", "a hobgoblin's toll bridge")
TURNS.command("herd", "Say where the Hedge takes the losers", arg("place", _PLACE))(endings.herd)
TURNS.command("finish", "End the chase, and clear it")(endings.finish)
TURNS.command("switch", "Turn to a split party's other chase", optional("pc", shared.PC))(split.switch)


@TURNS.command("workings", "Read where every number comes from", query=True)
def workings(move: Move) -> Card:
    campaign, body = move.campaign, list[StyledLine]()
    for who in runners.everyone(campaign):
        found = [numbers.target(campaign, who), numbers.pool(campaign, who)]
        found += [numbers.hedge_speed(campaign), numbers.hedge_initiative(campaign)] * (who == HEDGE)
        body += [heading(runners.name_of(campaign, who)), *([f"  {each}"] for each in found if each)]
    return Card("Workings", body, page=True)
