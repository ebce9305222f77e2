"""The cards that ask what the Thorns take, and offer a way back."""

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import StyledLine, dim
from gmscreen.engine.words import listed, titled
from gmscreen.games.changeling import fates, tilts
from gmscreen.games.changeling.chases import rescues
from gmscreen.games.changeling.hindrances import of_tilt
from gmscreen.games.changeling.state import Campaign

_FATES = {"l": "Lost", "m": "Madness", "i": "Insensate", "I": "Insane", "A": "Arcadia", "d": "den"}


def owed(campaign: Campaign) -> Card | None:
    """What has been called for, and not yet named."""
    for pc in campaign.fated:
        offers = [Offer(key, label, f"fate {pc} {label.lower()}") for key, label in _FATES.items()]
        body = [["Choose a Condition, a Tilt, a door to Arcadia or a hobgoblin's den."]]
        title = f"The Thorns take {campaign.party[pc].name}"
        return Card(title, body, [*offers, Offer("enter", "none", f"fate {pc} spared")], "ill")
    for pc, traveller in campaign.party.items():
        if campaign.carried(pc).tilts_due:
            offers = [
                Offer("enter", "choose the Tilt", f"tilt {pc} {MORE}"),
                Offer("X", "let them off", f"tilt {pc} none"),
            ]
            return Card(
                f"{traveller.name} pays with a Tilt", [["It lasts the scene, unless it ends sooner."]], offers, "ill"
            )
        if campaign.carried(pc).condition_due:
            offers = [Offer("enter", "choose the Condition", f"condition {pc} {MORE}")]
            offers.append(Offer("X", "let them off", f"condition {pc} none"))
            return Card(f"{traveller.name} takes a Condition", [["It is the price of pressing on."]], offers, "ill")
    return None


def lost_turn(campaign: Campaign, pc: str, title: str) -> Card | None:
    if not (tilt := tilts.idled_by(campaign, pc)):
        return None
    offers = [Offer("enter", "lose the turn", f"pass {pc}")]
    if of_tilt(tilt).rousable and campaign.party[pc].willpower and not tilts.maddened_by(campaign, pc):
        more = f"got={MORE}" if campaign.dice == "players" else MORE
        offers.append(Offer("w", "spend a Willpower to act", f"run {pc} willpower {more}"))
    offers.append(Offer("E", "end the Tilt", f"recover {pc} {tilt}"))
    return Card(title, [[f"{titled(tilt)}. ", dim(f"{of_tilt(tilt).effect}.")]], offers, "ill")


def way_back(campaign: Campaign) -> list[Offer]:
    waiting = rescues.awaiting(campaign)
    if not waiting:
        return []
    if not campaign.at_large:
        line = f"chase in=thorns who={waiting[0]} Escape from {fates.prison_of(campaign, waiting[0])}"
        return [Offer("F", f"{campaign.party[waiting[0]].name} tries to escape", line)]
    return [Offer("F", "go to the rescue", f"rescue {MORE}" if waiting[1:] else f"rescue {waiting[0]} {MORE}")]


def captives(campaign: Campaign) -> Card | None:
    """Between chases."""
    if not (waiting := rescues.awaiting(campaign)):
        return None
    where = listed(f"{campaign.party[pc].name} is in {fates.prison_of(campaign, pc)}" for pc in waiting)
    body: list[StyledLine] = [[f"{where}."]]
    return Card("Taken by the Thorns", body, [*way_back(campaign), Offer("X", "set free", f"free {MORE}")], "ill")
