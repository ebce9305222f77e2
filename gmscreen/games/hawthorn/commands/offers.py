"""The keys that bots, meddling and a rematch add to the card at the foot."""

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.games.hawthorn.commands import sight
from gmscreen.games.hawthorn.commands.card import card as leading
from gmscreen.games.hawthorn.commands.sight import Context
from gmscreen.games.hawthorn.rules import meddling, sides
from gmscreen.games.hawthorn.rules.state import MOST_HEROES


def card(context: Context) -> Card | None:
    campaign, shown = context.campaign, leading(context)
    if shown is None:
        return None
    offers = list(shown.offers)
    if campaign.winner:
        offers.insert(0, Offer("R", "rematch", "rematch"))
    elif not campaign.round and len(campaign.heroes) < MOST_HEROES:
        offers.insert(1, Offer("B", "play against the computer", f"hero bot {MORE}"))
    elif campaign.fight and (who := campaign.fight.meddler):
        helping = campaign.fight.helping
        side, other = (sides.name(campaign, context.content, mover) for mover in (helping, not helping))
        offers.insert(0, Offer("enter", "stand back", "done"))
        offers[-1:-1] = [
            *[Offer("r", "draw", f"draw {MORE}")] * bool(sight.actions(context, "draw")),
            Offer("S", f"side with {other}", f"meddle {who} {'hinder' if helping else 'help'}"),
        ]
        shown = shown._replace(title=f"{campaign.heroes[who].name} meddles, on the side of {side}")
    elif campaign.fight:
        offers.insert(1, Offer("space", "fight on", "fight"))
        if onlookers := meddling.onlookers(campaign):
            name, line = (
                (campaign.heroes[onlookers[0]].name, onlookers[0]) if len(onlookers) == 1 else ("a rival", MORE)
            )
            offers.insert(-1, Offer("M", f"{name} meddles", f"meddle {line}"))
    return shown._replace(offers=offers)
