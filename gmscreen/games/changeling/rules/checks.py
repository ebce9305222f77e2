"""What a hand-edited campaign must agree on, beyond the type of each value."""

from gmscreen.engine.schema import WrongValue
from gmscreen.games.changeling.rules import runners, split
from gmscreen.games.changeling.rules.state import FARTHEST, HEDGE, Campaign, Chase
from gmscreen.games.hedge.rules import state as shared


def check(campaign: Campaign, content: None) -> None:
    shared.check(campaign)
    if HEDGE in campaign.party:
        raise WrongValue(f"party.{HEDGE}", "is the Hedge's own id")
    for name in ("conditions", "bodies", "standings"):
        for pc in getattr(campaign, name).keys() - campaign.party.keys():
            raise WrongValue(f"{name}.{pc}", "names nobody in the party")
    for id_, trod in campaign.trods.items():
        if not 0 <= trod.miles <= FARTHEST:
            raise WrongValue(f"trods.{id_}.miles", f"must be from 0 to {FARTHEST:,}")
    if campaign.chase:
        _check_chase(campaign, campaign.chase, "chase")
    elif campaign.other_chases:
        raise WrongValue("other_chases", "needs a chase in hand, under chase")
    for index, chase in enumerate(campaign.other_chases):
        _check_chase(split.swapped(campaign, index), chase, "other_chases")
    for pc in campaign.party:
        if sum(pc in chase.runners for chase in campaign.chases) > 1:
            raise WrongValue(f"other_chases.runners.{pc}", "is in two chases at once")


def _check_chase(campaign: Campaign, chase: Chase, key: str) -> None:
    if chase.trod and chase.trod not in campaign.trods:
        raise WrongValue(f"{key}.trod", "names no trod in the campaign")
    if (chase.trod or chase.rating) and chase.ground != "hedge":
        raise WrongValue(f"{key}.ground", "must be hedge on a trod")
    for who in chase.opponents.keys() & {*campaign.party, HEDGE}:
        raise WrongValue(f"{key}.opponents.{who}", "has the id of a traveller, or of the Hedge")
    for who in {*chase.opponents, HEDGE} - chase.runners.keys():
        raise WrongValue(f"{key}.runners.{who}", "is missing")
    for who in chase.runners.keys() - {*campaign.party, *chase.opponents, HEDGE}:
        raise WrongValue(f"{key}.runners.{who}", "names no traveller or opponent")
    if chase.edge and chase.edge not in runners.everyone(campaign):
        raise WrongValue(f"{key}.edge", "names nobody in the chase")
    for name in ("stumbled", "fated"):
        if getattr(chase, name) not in ("", *runners.travellers(campaign)):
            raise WrongValue(f"{key}.{name}", "names no traveller in the chase")
    if runners.has_two_sides(campaign) and not (chase.over or runners.next_up(campaign)):
        raise WrongValue(f"{key}.runners", "leaves nobody to roll, though the chase is not over")
