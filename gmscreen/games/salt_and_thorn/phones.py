"""What the frame adds to a phone: a charm's roll, the Bargain, and the Wishes."""

from typing import Any

from gmscreen.engine.phones import FLAG, TEXT, Args, Permit, Told, need
from gmscreen.games.daggerheart import phones as core
from gmscreen.games.daggerheart.phones.rolls import TARGETS, aimed, may_send, need_able, need_hope, need_targets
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
        need(not args.keys() & {"weapon", "card"})
        need("reaction" not in args, "A charm is never a reaction.")
        need("waive" not in args or charm.type in table.wishes, f"No {charm.type.title()} Wish stands.")
    if "waive" in args:
        may_send(me, table, args, more_hope=WISH_COST, more_edge=1)
    else:
        may_send(me, table, args, more_edge=-1 if "forced" in args else 0)


def _may_bargain(me: own.Own, table: Any, args: Args) -> None:
    need(me.temptation and me.temptation.bargain is not None, "No roll of yours is open to a Bargain.")
    need("price" in args, "Name your price, in 200 letters or fewer.")


def _may_sweeten(me: own.Own, table: Any, args: Args) -> None:
    if not (me.temptation and me.temptation.sweeten):
        raise Told("No roll of yours can be sweetened.")
    need_hope(me, WISH_COST + me.temptation.hope)


def _may_let_stand(me: own.Own, table: Any, args: Args) -> None:
    need(me.temptation and me.temptation.may_stand, "That roll is the GM's to settle.")


def _may_unleash(me: own.Own, table: Any, args: Args) -> None:
    need_able(me)
    charm = next((each for each in me.charms if each.id == args.get("charm")), None)
    if charm is None:
        raise Told("You have not learned that.")
    need(charm.type in table.wishes, f"No {charm.type.title()} Wish stands.")
    need(not me.unleashing, "Your great working is still waiting for the GM.")
    need_targets(me, args)
    need_hope(me, WISH_COST)


_WISHES = {
    "send bargain": Permit(lambda args: "Bargain", {"price": TEXT}, _may_bargain, turns_a_roll=True),
    "sweeten": Permit(lambda args: "Sweeten", {}, _may_sweeten, turns_a_roll=True),
    "settle": Permit(lambda args: "Let it stand", {}, _may_let_stand, turns_a_roll=True),
    "send unleash": Permit(lambda args: "Unleash", {"charm": TEXT, "on": TARGETS}, _may_unleash, "pc", reads=aimed),
}
_SEND = core.PERMITS["send"]._replace(gives={**core.PERMITS["send"].gives, **_CHARM}, guard=_may_send)
SIDE = core.SIDE._replace(own=own.project, permits={**core.PERMITS, "send": _SEND, **_WISHES})
