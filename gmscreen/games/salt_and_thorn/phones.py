"""What the frame adds to a phone: a roll may be a charm's."""

from typing import Any

from gmscreen.engine.phones import FLAG, TEXT, Args, Told, need
from gmscreen.games.daggerheart import phones as core
from gmscreen.games.daggerheart.phones.rolls import may_send
from gmscreen.games.salt_and_thorn.last_night.endings import BROKEN, CLOSED
from gmscreen.games.salt_and_thorn.players import own
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST

_CHARM = {"charm": TEXT, "face": "fair|foul", "forced": FLAG, "waive": FLAG}


def _may_send(me: own.Own, table: Any, args: Args) -> None:
    need(table.year.ending in (None, "break"), CLOSED)
    if args.keys() & _CHARM:
        need(not table.year.ending, BROKEN)
        charm = next((each for each in me.charms if each.id == args.get("charm")), None)
        if charm is None or all(each.face != args.get("face", "fair") for each in charm.faces):
            raise Told("You have not learned that.")
        need("reaction" not in args, "A charm is never a reaction.")
        need("waive" not in args or charm.type in table.wishes, f"No {charm.type.title()} Wish stands.")
    if "waive" in args:
        may_send(me, table, args, more_hope=WISH_COST, more_edge=1)
    else:
        may_send(me, table, args, more_edge=-1 if "forced" in args else 0)


_SEND = core.PERMITS["send"]._replace(gives={**core.PERMITS["send"].gives, **_CHARM}, guard=_may_send)
SIDE = core.SIDE._replace(own=own.project, permits={**core.PERMITS, "send": _SEND})
