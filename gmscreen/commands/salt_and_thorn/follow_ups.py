"""What a roll leaves for the GM to decide. The keys shadow none of the usual ones."""

from gmscreen.commands.cards import Card, Offer
from gmscreen.rules.salt_and_thorn import standing
from gmscreen.rules.salt_and_thorn.creatures import sheet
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


def after_targeting(move: Move, roll: Roll) -> Card | None:
    """Only the GM knows whether the roll was an attack."""
    for foe in (who for who in roll.on if who in move.campaign.foes and not roll.reaction):
        for id_, feature in sheet(move.campaign, move.lore, foe).features.items():
            if feature.when == "targeted" and feature.effects:
                return Card("", offers=[Offer("N", f"it was an attack: {feature.name}", f"use {foe} {id_} {roll.pc}")])
    return None
