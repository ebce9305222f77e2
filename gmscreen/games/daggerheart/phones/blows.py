"""A player's answer to a blow."""

from gmscreen.engine.phones import FLAG, Args, Permit, Told, need
from gmscreen.games.daggerheart.players import asked
from gmscreen.games.daggerheart.players.own import Own


def _blow(me: Own) -> asked.SeenBlow:
    if not isinstance(me.waiting, asked.SeenBlow):
        raise Told("No blow is waiting for you.")
    return me.waiting


def _may_take(me: Own, table: object, args: Args) -> None:
    need(_blow(me).armor or "armor" not in args, "No Armor Slot can lessen this one.")
    need(_blow(me).hp is not None or "hp" in args, "Say how many HP you mark.")


def _may_skip(me: Own, table: object, args: Args) -> None:
    need(_blow(me).to_hit is not None, "That blow has hit. If something turns it aside, tell the GM.")


PERMITS = {
    "take": Permit(lambda args: "Take the blow", {"hp": "[0-4]", "armor": FLAG}, _may_take, answers=True),
    "skip": Permit(lambda args: "It misses", {}, _may_skip, answers=True),
}
