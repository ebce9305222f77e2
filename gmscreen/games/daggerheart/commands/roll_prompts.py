"""What a roll leaves for the GM to decide. The keys shadow none of the usual ones."""

from gmscreen.engine.cards import Card, Offer
from gmscreen.games.daggerheart.rules.creatures import sheet
from gmscreen.games.daggerheart.rules.state import Move, Roll


def after_targeting(move: Move, roll: Roll) -> Card | None:
    """Only the GM knows whether the roll was an attack."""
    for foe in (who for who in roll.on if who in move.campaign.foes and not roll.reaction):
        for id_, feature in sheet(move.campaign, move.content, foe).features.items():
            if feature.when == "targeted" and feature.effects:
                return Card("", offers=[Offer("N", f"it was an attack: {feature.name}", f"use {foe} {id_} {roll.pc}")])
    return None
