"""Lines for the turns of a chase, and for its end."""

from gmscreen.commands import kinds
from gmscreen.commands.cards import MORE, Card
from gmscreen.commands.changeling import picks
from gmscreen.commands.hedge import picks as shared
from gmscreen.commands.kinds import Choice, Pick
from gmscreen.commands.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.ink import Line, heading
from gmscreen.rules.changeling import endings, numbers, runners, turns
from gmscreen.rules.changeling.state import HEDGE, Campaign, Move

TURNS = Topic("Running a chase")


def _holders(asking: picks.Asking) -> list[Choice]:
    roll = Choice("roll-for-it", "Roll for it", "contested", line=f"vie {MORE}")
    return [*picks.RUNNER.choices(asking), roll, Choice("nobody", "Nobody", value="")]


def _pool_unknown(asking: picks.Asking) -> bool:
    who = asking.args.get("who") or asking.args.get("pc")
    if not (who and asking.campaign.chase) or "got" in asking.args:
        return False
    return "own" in asking.args or numbers.pool(asking.campaign, who) is None


def _winners(campaign: Campaign) -> list[str]:
    return runners.having(campaign, "won", runners.travellers(campaign))


TURNS.command("edge", "Give the Edge", arg("who", Pick("holder of the Edge", _holders)))(turns.give_edge)
TURNS.command(
    "vie",
    "Roll for the Edge",
    arg("pc", picks.TRAVELLER),
    optional("n", shared.SIZE, ask=_pool_unknown),
    option("against", picks.RIVAL, "the Hedge, unless you say"),
    DICE,
    option("got", shared.CALLED_EACH, "what each side called"),
)(turns.roll_for_edge)
_PRICE = Pick("price", kinds.fixed(Choice(id_, words) for id_, words in turns.PRICES.items()))
TURNS.command("price", "Name the price of failure", arg("price", _PRICE))(turns.name_price)
TURNS.command("approach", "Name the turn's pool", arg("attribute", shared.ATTRIBUTE), arg("skill", shared.SKILL))(
    turns.name_pool
)
TURNS.command(
    "run",
    "Roll for whoever is next",
    optional("who", picks.RUNNER),
    optional("n", shared.SIZE, ask=_pool_unknown),
    BONUS,
    shared.WILLPOWER,
    flag("own", "not the turn's pool"),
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
TURNS.command(
    "rescue",
    "Give up a win for a companion",
    arg("pc", picks.among("winner", _winners, "Nobody has won yet.")),
    arg("companion", picks.among("companion", lambda c: [pc for pc in runners.travellers(c) if pc not in _winners(c)])),
    flag("stay", "share their lot instead"),
)(endings.go_back)
_PLACE = picks.suggested("place", "the deep Thorns", "a door that opens on Arcadia", "a hobgoblin's toll bridge")
TURNS.command("herd", "Say where the Hedge takes the losers", arg("place", _PLACE))(endings.herd)
TURNS.command("finish", "Put the chase away")(endings.finish)


@TURNS.command("workings", "Read where every number comes from", looks=True)
def workings(move: Move) -> Card:
    campaign, body = move.campaign, list[Line]()
    for who in runners.everyone(campaign):
        found = [numbers.target(campaign, who), numbers.pool(campaign, who)]
        found += [numbers.hedge_speed(campaign), numbers.hedge_initiative(campaign)] * (who == HEDGE)
        body += [heading(runners.name_of(campaign, who)), *([f"  {each}"] for each in found if each)]
    return Card("Workings", body, page=True)
