"""A player's death move."""

from gmscreen.engine.phones import FLAG, Args, Permit, Told, need
from gmscreen.games.daggerheart.phones.rolls import need_no_roll
from gmscreen.games.daggerheart.players import asked
from gmscreen.games.daggerheart.players.own import Own
from gmscreen.games.daggerheart.players.public import Public

_D12 = "([1-9]|1[0-2])"


def _may_face_death(me: Own, table: Public, args: Args) -> None:
    need(isinstance(me.waiting, asked.SeenDeath), "No death move is waiting for you.")
    need_no_roll(table)
    need("choice" in args and ("split" not in args or args["choice"] == "risk"))
    wanted = {"blaze": 0, "avoid": 1, "risk": 2}[args["choice"]]
    need("dice" not in args or len(args["dice"].split("/")) == wanted, "Those are not the dice for that death move.")


def _may_split(me: Own, table: Public, args: Args) -> None:
    if not isinstance(me.waiting, asked.SeenSplit):
        raise Told("No Hope die is waiting to be shared out.")
    need("stress" in args and int(args["stress"]) < me.waiting.points, "At least 1 of it has to clear an HP.")


_DEATH = {"choice": "blaze|avoid|risk", "split": FLAG, "dice": f"{_D12}(/{_D12})?"}
PERMITS = {
    "death": Permit(lambda args: "Death move", _DEATH, _may_face_death, "pc", answers=True),
    "split": Permit(lambda args: "Share it out", {"stress": "[0-9]|1[01]"}, _may_split, answers=True),
}
