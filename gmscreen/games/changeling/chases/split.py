"""A split party's chases: one is in hand, and the rest wait."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed, sentence
from gmscreen.games.changeling.chases.runners import company, in_hand
from gmscreen.games.changeling.state import Campaign, Chase, Move


def names(campaign: Campaign, chase: Chase) -> str:
    return listed(campaign.party[pc].name for pc in company(campaign, chase))


def swapped(campaign: Campaign, index: int) -> Campaign:
    """With one of the other chases in hand. Doing it twice changes nothing."""
    others = campaign.other_chases
    return replace(
        campaign, chase=others[index], other_chases=(*others[:index], in_hand(campaign), *others[index + 1 :])
    )


def facing(campaign: Campaign, pc: str) -> Campaign:
    """With this traveller's chase in hand, if it is one of the others."""
    for index, chase in enumerate(campaign.other_chases):
        if pc in company(campaign, chase):
            return swapped(campaign, index)
    return campaign


def keep(move: Move, chases: Sequence[Chase]) -> None:
    """These are all the chases, and the first is in hand."""
    move.update(chase=chases[0] if chases else None, other_chases=tuple(chases[1:]))


def take_up(move: Move, campaign: Campaign) -> None:
    keep(move, campaign.chases)


def tell_whose(move: Move) -> None:
    chase = in_hand(move.campaign)
    move.say(sentence(f"Over to {names(move.campaign, chase)}: {chase.goal}"))


def turn_to(move: Move, pc: str) -> None:
    if (turned := facing(move.campaign, pc)) is not move.campaign:
        take_up(move, turned)
        tell_whose(move)


def switch(move: Move, pc: str = "") -> None:
    """With nobody named, each chase comes round in turn."""
    campaign = move.campaign
    if not campaign.other_chases:
        raise Refused("There is only one chase. To split the party, start another and say who goes.")
    if not pc:
        keep(move, (*campaign.other_chases, in_hand(campaign)))
    elif any(pc in chase.runners for chase in campaign.chases):
        take_up(move, facing(campaign, pc))
    else:
        raise Refused(f"{campaign.party[pc].name} is in no chase.")
    tell_whose(move)
    move.selected["pc"] = pc or next(iter(company(campaign, in_hand(move.campaign))), "")
