"""A player's downtime moves."""

from gmscreen.engine.phones import FLAG, TEXT, Args, Permit, Told, need
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.phones.rolls import need_able, need_no_roll
from gmscreen.games.daggerheart.players import asked
from gmscreen.games.daggerheart.players.own import Own
from gmscreen.games.daggerheart.players.public import Public
from gmscreen.games.daggerheart.rests.rests import PASTIMES
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Downtime


def _may_rest(me: Own, table: Public, args: Args) -> None:
    if not isinstance(me.waiting, asked.SeenDowntime):
        raise Told("You have no downtime move left.")
    need_able(me)
    need_no_roll(table)
    pastime = args.get("pastime")
    need(pastime and ("project" in args) == (pastime == "project"))
    need(args.get("project") in (None, *(each.id for each in me.waiting.projects)), "That project is not open to you.")
    if "on" in args:
        need(pastime in ("tend", "repair"))
        need(any(each.id == args["on"] and not each.foe for each in me.turn.targets), "They are not here.")
    need("long" not in args or me.waiting.may_borrow, "You cannot take a long rest's move now.")
    need(
        "dice" not in args
        or (me.waiting.rest == "short" and "long" not in args and pastime in ("tend", "unwind", "repair"))
    )


def _project(campaign: Campaign, content: Content, pc: str, args: Args) -> Args:
    if "project" not in args:
        return args
    ask = next(iter(asks.waiting(campaign, Downtime, pc).values()))
    ids = {each.id: id_ for id_, each in asked.projects(campaign, content, ask).items()}
    return {**args, "project": ids[args["project"]]}


_DOWNTIME = {"pastime": "|".join(PASTIMES), "project": TEXT, "on": TEXT, "long": FLAG, "dice": "[1-4]"}
PERMITS = {
    "downtime": Permit(lambda args: "Downtime move", _DOWNTIME, _may_rest, "pc", answers=True, reads=_project),
}
