"""What a working leaves for the GM to decide. The keys shadow none of the usual ones."""

from gmscreen.commands.cards import Card, Offer
from gmscreen.rules.salt_and_thorn import standing
from gmscreen.rules.salt_and_thorn.state import Move, Roll

_CURE_KEYS = "LKJ"


def after_working(move: Move, roll: Roll, astray: bool = False) -> Card | None:
    campaign = move.campaign
    offers = []
    if astray and move.lore.charms[roll.charm].face(roll.face).effects:
        offers.append(Offer("N", "let it fall on somebody", f"effect {roll.pc} {roll.charm} face={roll.face} on=…"))
    elif roll.face == "fair":
        cures = dict.fromkeys(id_ for who in roll.on for id_ in standing.curable(campaign, who))
        for key, id_ in zip(_CURE_KEYS, cures, strict=False):
            effect = campaign.standing[id_]
            offers.append(Offer(key, f"lift {effect.text} ({effect.origin.source})", f"end {id_}"))
            move.say(f"A Fair face may lift this: {standing.describe(campaign, effect)}.", "good")
    return Card("", offers=offers) if offers else None
