"""What a roll leaves for the GM to decide. The keys shadow none of the usual ones."""

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.games.salt_and_thorn.rules import charms, standing
from gmscreen.games.salt_and_thorn.rules.content import Face
from gmscreen.games.salt_and_thorn.rules.creatures import sheet
from gmscreen.games.salt_and_thorn.rules.state import Move, Roll

_CURE_KEYS = "LKJ"


def ask_whom(move: Move, pc: str, id_: str, face: Face | None, way: str) -> Card | None:
    """For a working that is made with nobody named, and has no usual target. With no face, it is the great working."""
    charm = move.content.charms[id_]
    if not charms.lacks_a_target(move.campaign, move.content, pc, charm.face(face) if face else charm.great, way):
        return None
    line = f"effect {pc} {id_} {f'face={face}' if face else 'great'}{f' way={way}' if way else ''}"
    offers = [
        Offer("enter", "a PC or adversary", f"{line} on={MORE}"),
        Offer("N", "somebody with no sheet", f"{line} npc={MORE}"),
    ]
    return Card(f"Whom does {charm.name} fall on?", offers=offers, style=charm.type, follows=True)


def after_working(move: Move, roll: Roll, astray: bool = False) -> Card | None:
    campaign = move.campaign
    offers = []
    if astray and move.content.charms[roll.charm].face(roll.face).effects:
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
        for id_, feature in sheet(move.campaign, move.content, foe).features.items():
            if feature.when == "targeted" and feature.effects:
                return Card("", offers=[Offer("N", f"it was an attack: {feature.name}", f"use {foe} {id_} {roll.pc}")])
    return None
