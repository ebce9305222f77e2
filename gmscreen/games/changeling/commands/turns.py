"""Lines for the turns of a chase, and for its end."""

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.text import StyledLine, heading
from gmscreen.games.changeling.commands import arguments
from gmscreen.games.changeling.rules import endings, numbers, runners, split, turns
from gmscreen.games.changeling.rules.state import HEDGE, Campaign, Move
from gmscreen.games.hedge.commands import arguments as shared

TURNS = Topic("Running a chase")
_ORDINARY_SKILL = 2


def _holders(context: arguments.Context) -> list[Choice]:
    roll = Choice("roll-for-it", "Roll for it", "contested", line=f"vie {MORE}")
    return [*arguments.ANY_RUNNER.choices(context), roll, Choice("nobody", "Nobody", value="")]


def _pool_unknown(context: arguments.Context) -> bool:
    who = context.args.get("who") or context.args.get("pc")
    if not (who and context.campaign.chase) or "got" in context.args:
        return False
    return "own" in context.args or numbers.pool(split.facing(context.campaign, who), who) is None


def _sizes(context: arguments.Context) -> list[Choice]:
    """An ordinary pool comes first, so that Enter alone does not roll a single die."""
    sizes, who = [*shared.SIZE.choices(context)], context.args.get("who") or context.args.get("pc", "")
    chase = split.facing(context.campaign, who).chase
    if context.query or not chase or who not in context.campaign.party:
        return sizes
    dots = context.campaign.party[who].dots(chase.attribute)
    usual = str(dots + _ORDINARY_SKILL)
    first = Choice(usual, usual, f"{chase.attribute.title()} {dots}, if the Skill is {_ORDINARY_SKILL}")
    return [first, *(size for size in sizes if size.id != usual)]


_SIZE = shared.SIZE.suggesting(_sizes)


def _winners(campaign: Campaign) -> list[str]:
    return runners.having(campaign, "won", runners.travellers(campaign))


TURNS.command("edge", "Give the Edge", arg("who", Pick("holder of the Edge", _holders)))(turns.give_edge)
TURNS.command(
    "vie",
    "Roll for the Edge",
    arg("pc", arguments.TRAVELLER),
    optional("n", _SIZE, ask=_pool_unknown),
    option("against", arguments.RIVAL, "the rival, if not the Hedge"),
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
    optional("who", arguments.ANY_RUNNER),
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
    arg("who", arguments.RUNNER),
    arg("successes", kinds.number("guess", 0, 20)),
)(turns.predict)
TURNS.command(
    "rescue",
    "Give up a win for a companion",
    arg("pc", arguments.among("winner", _winners, "Nobody has won yet.")),
    arg(
        "companion",
        arguments.among("companion", lambda c: [pc for pc in runners.travellers(c) if pc not in _winners(c)]),
    ),
    flag("stay", "share their lot instead"),
)(endings.go_back)
_PLACE = arguments.suggested("place", "the deep Thorns", "a door that opens on Arcadia", "a hobgoblin's toll bridge")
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
