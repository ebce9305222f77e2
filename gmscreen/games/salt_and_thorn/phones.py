"""What the frame adds to a phone: a roll may be a charm's."""

from typing import Any

from msgspec.structs import asdict, replace

from gmscreen.engine.move import Move
from gmscreen.engine.phones import Told
from gmscreen.games.daggerheart import phones as core
from gmscreen.games.daggerheart import state as plain
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn.players import own
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST
from gmscreen.games.salt_and_thorn.state import SentRoll


class SendRoll(core.SendRoll, tag="roll"):
    charm: str = ""
    face: Face = "fair"
    forced: bool = False
    waive: bool = False

    def framed(self, move: Move[Any, Any], roll: plain.SentRoll) -> SentRoll:
        if not self.charm:
            return SentRoll(**asdict(roll))
        known = move.campaign.party[roll.pc].charms.get(self.charm)
        if known is None or self.face not in known.faces:
            raise Told("You have not learned that.")
        if self.reaction:
            raise Told("A charm is never a reaction.")
        if self.waive:
            type_ = move.content.charms[self.charm].type
            if type_ not in move.campaign.wishes:
                raise Told(f"No {type_.title()} Wish stands.")
            self.need_hope(move.campaign, roll.pc, WISH_COST)
        terms = asdict(replace(roll, trait=roll.trait or known.trait))
        return SentRoll(**terms, charm=self.charm, face=self.face, forced=self.forced, waive=self.waive)


SIDE = core.SIDE._replace(
    own=own.project, actions=[SendRoll if each is core.SendRoll else each for each in core.SIDE.actions]
)
