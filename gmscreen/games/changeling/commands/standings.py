"""Lines for what a traveller keeps between chases."""

import re

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.games.changeling.commands.arguments import Context
from gmscreen.games.changeling.rules import standings
from gmscreen.games.hedge.commands.arguments import PC
from gmscreen.games.hedge.commands.party import BODY
from gmscreen.games.hedge.rules import health

STANDINGS = Topic("Health, Beats and breaking points")


def _read_outcome(text: str) -> str | int:
    if re.fullmatch("[0-9]{1,2}", text):
        return int(text)
    if text.lower() not in ("held", "due", "waived"):
        raise Refused(f"A breaking point is due, held or waived, or costs a number of points, not “{text}”.")
    return 0 if text.lower() == "held" else text.lower()


def _outcomes(context: Context) -> list[Choice]:
    pc = context.args.get("pc", "")
    traveller = context.campaign.party.get(pc)
    trait = "Integrity" if traveller and not traveller.max_clarity else "Clarity"
    faced = [Choice("held", "held", "nothing is lost"), *(Choice(n, n, f"{trait} lost") for n in "12345")]
    if context.campaign.standing(pc).breaking_point_due:
        return [*faced, Choice("waived", "waived", "it is not called for")]
    return [Choice("due", "due", "to be rolled later"), *faced]


STANDINGS.command("body", "Read or set Health, Defense, armour and wounds", *BODY)(health.set_body)
STANDINGS.command("beats", "Set or change Beats", arg("pc", PC), arg("count", kinds.COUNT))(standings.count_beats)
STANDINGS.command(
    "breaking",
    "Call for a breaking point, or say what it cost",
    arg("pc", PC),
    arg("outcome", Kind("outcome", _read_outcome, _outcomes)),
)(standings.face)
STANDINGS.command(
    "whereabouts",
    "Say where the travellers are",
    option("who", PC.several(), "who is there, if not everyone"),
    arg("place", kinds.text("place")),
)(standings.put_at)
