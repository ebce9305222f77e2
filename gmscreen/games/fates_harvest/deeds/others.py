"""Those who are not plain travellers: the Storyteller's characters, and the ensorcelled."""

from typing import Any

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import fresh_id, slug
from gmscreen.games.fates_harvest.state import MOST_NPCS, Move
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.facts import JoinedTravellers, LeftTravellers
from gmscreen.games.hedge.state import MOST_TRAVELLERS, Kind, Traveller, flipped


def _must_have_room(move: Move, for_npc: bool) -> None:
    campaign, (most, whom) = move.campaign, (MOST_NPCS, "NPCs") if for_npc else (MOST_TRAVELLERS, "travellers")
    if sum(campaign.travels(pc) != for_npc for pc in campaign.party) >= most:
        raise Refused(f"The screen keeps {most} {whom} at most. Remove one first.")


def add_npc(move: Move, name: str, kind: Kind = "changeling", **sheet: Any) -> None:
    party = move.campaign.party
    _must_have_room(move, for_npc=True)
    npc = fresh_id(slug(name), {*party, "hedge"})
    blank = Traveller(name, "mortal", wyrd=0, clarity=0, max_clarity=0)
    move.update(party=put(party, npc, blank), npcs=(*move.campaign.npcs, npc))
    move.say(f"{name} is an NPC, and does not travel with the party.")
    travellers.edit(move, npc, kind=kind, **sheet)


def remove_npc(move: Move, pc: str) -> None:
    if pc not in move.campaign.npcs:
        raise Refused(f"{move.campaign.called(pc)} is a traveller, not an NPC.")
    travellers.remove(move, pc)


def change_sides(move: Move, pc: str) -> None:
    npcs, name = move.campaign.npcs, move.campaign.called(pc)
    if flipped(move, pc in npcs) == (pc in npcs):
        raise Refused(f"{name} is on that side already.")
    _must_have_room(move, for_npc=pc not in npcs)
    move.update(npcs=tuple(each for each in npcs if each != pc) if pc in npcs else (*npcs, pc))
    move.record((JoinedTravellers if pc in npcs else LeftTravellers)(name))


def ensorcel(move: Move, pc: str, patron: str) -> None:
    campaign, name = move.campaign, move.campaign.called(pc)
    if campaign.is_fae(pc):
        raise Refused(f"Only a mortal can be ensorcelled, and {name} is not one.")
    if patron.lower() == "none":
        move.update(ensorcelled=without(campaign.ensorcelled, pc))
        move.say(f"{name} is not ensorcelled.")
        return
    patron = campaign.called(patron) if patron in campaign.party else patron
    move.update(ensorcelled=put(campaign.ensorcelled, pc, patron))
    move.say(f"{name} is ensorcelled by {patron}, whom the Hedge faintly echoes around them. They are still mortal.")
