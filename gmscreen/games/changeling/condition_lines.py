"""Lines for Conditions, the fates of the Thorns, and all else that a traveller carries between chases."""

import re
from typing import get_args

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, flag, option
from gmscreen.engine.words import titled
from gmscreen.games.changeling import conditions, fates, hindrances, tilts
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import Fate
from gmscreen.games.hedge import wounds
from gmscreen.games.hedge.picks import PC
from gmscreen.games.hedge.wound_lines import BODY

CONDITIONS = Topic("Conditions, Tilts and fates")
_KNOWN = kinds.fixed(Choice(id_, titled(id_), bearing) for id_, bearing in conditions.KNOWN.items())


def _held(context: Context) -> list[Choice]:
    held = context.campaign.conditions.get(context.args.get("pc", ""), {})
    return [Choice(id_, titled(id_), bearing) for id_, bearing in held.items()]


CONDITIONS.command(
    "condition",
    "Lay a mental or emotional Condition",
    arg("pc", PC),
    arg("condition", Kind("Condition", kinds.known_or_own(conditions.KNOWN), _KNOWN, "words")),
    flag("good", "a helpful Condition"),
    flag("bad", "a harmful Condition"),
)(conditions.lay)
CONDITIONS.command(
    "lift",
    "Resolve a Condition",
    arg("pc", PC),
    arg("condition", Pick("Condition", _held, "They have none.")),
    flag("faded", "it ends unresolved, with no Beat"),
)(conditions.lift)


def _stumblers(context: Context) -> list[Choice]:
    """Whoever made the last roll comes first."""
    last = context.campaign.last_roll
    return [choice._replace(rank=not (last and last.by == choice.id)) for choice in PC.choices(context)]


CONDITIONS.command(
    "worsen", "Make the last failure dramatic, for a Beat", arg("pc", Pick("traveller", _stumblers, PC.none))
)(conditions.worsen)
CONDITIONS.command(
    "fate",
    "What the Thorns do after a dramatic failure",
    arg("pc", PC),
    arg("fate", kinds.one_of("fate", get_args(Fate))),
)(fates.befall)


def _captives(context: Context) -> list[Choice]:
    campaign = context.campaign
    return [Choice(pc, campaign.party[pc].name, campaign.carried(pc).place, home="party") for pc in campaign.captives]


def _tilted(context: Context) -> list[Choice]:
    held = context.campaign.carried(context.args.get("pc", "")).tilts
    return [Choice(id_, titled(id_), hindrances.of_tilt(id_).effect) for id_ in held]


CONDITIONS.command(
    "free", "A captive gets out, with no rescue", arg("pc", Pick("captive", _captives, "Nobody is a captive."))
)(fates.free)
_TILTS = kinds.fixed(Choice(id_, titled(id_), each.effect) for id_, each in hindrances.TILTS.items())
CONDITIONS.command(
    "tilt",
    "Lay a Tilt",
    arg("pc", PC),
    arg("tilt", Kind("Tilt", kinds.known_or_own(hindrances.TILTS), _TILTS, "words")),
)(tilts.lay)
CONDITIONS.command("recover", "End a Tilt", arg("pc", PC), arg("tilt", Pick("Tilt", _tilted, "They have no Tilt.")))(
    tilts.recover
)


CARRIED = Topic("Health, Beats and breaking points")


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
    if context.campaign.carried(pc).breaking_point_due:
        return [*faced, Choice("waived", "waived", "it is not called for")]
    return [Choice("due", "due", "to be rolled later"), *faced]


CARRIED.command("body", "Read or set Health, Defense, armour and wounds", *BODY)(wounds.set_body)
CARRIED.command("bleed", "A minute passes for the travellers who are bleeding out")(wounds.bleed)
CARRIED.command("beats", "Set or change Beats", arg("pc", PC), arg("count", kinds.COUNT))(conditions.count_beats)
CARRIED.command(
    "breaking",
    "Call for a breaking point, or say what it cost",
    arg("pc", PC),
    arg("outcome", Kind("outcome", _read_outcome, _outcomes)),
)(conditions.face)
CARRIED.command(
    "whereabouts",
    "Say where the travellers are",
    option("who", PC.several(), "who is there, if not everyone"),
    arg("place", kinds.text("place")),
)(conditions.put_at)
