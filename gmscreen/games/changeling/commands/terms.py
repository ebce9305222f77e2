"""Lines that start a chase and set its terms."""

from collections.abc import Iterator
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import ANYWAY, Topic, arg, option
from gmscreen.games.changeling.commands import arguments
from gmscreen.games.changeling.rules import kept, runners, terms
from gmscreen.games.changeling.rules.state import MOST_DOTS, Bedlam, Move
from gmscreen.games.hedge.commands.arguments import PC, SIZE

TERMS = Topic("The terms of a chase")
_GROUNDS = {"hedge": "off any trod", "thorns": "Speed 15, +3 dice", "outside": "an ordinary chase"}
_GOAL = arguments.suggested("goal", "Find the Goblin Market", "Get away", "Find a way home")
_TERMS = (
    option("in", kinds.one_of("ground", _GROUNDS), "the Thorns, or outside"),
    option("trod", arguments.TROD_OR_RATING, "the trod they follow"),
    option("deadline", kinds.number("urgency", 0, 3, [1, 2, 3, 0]), "how urgent, 1 to 3"),
    option("danger", kinds.number("danger", 0, 3, [1, 2, 3, 0]), "danger of the surroundings"),
    option("milestones", kinds.number("milestones", 0, MOST_DOTS), "stops wanted on a trod"),
)
_HEDGE = (
    option(
        "hedge-dice", kinds.number("dice", -20, 20, ["+1", "+2", "-1", "-2", 0]), "more or fewer dice for the Hedge"
    ),
    option("hedge-target", kinds.number("target", 1, 99, range(5, 16)), "successes the Hedge needs"),
    option("hedge-larger", kinds.SWITCH, "travellers are smaller"),
)
_STANDING = (
    option(
        "knows", kinds.one_of("knowledge", {"some": "-1", "intimate": "-3", "none": ""}), "how well they know the way"
    ),
    option("debt", kinds.number("Goblin Debt", 0, 99, range(4)), "Goblin Debt taken for a guide"),
    option("smaller", kinds.SWITCH, "smaller in Size"),
    option("tireless", kinds.SWITCH, "never tires"),
    option("lead", kinds.number("turns", 0, 99, [1, 2, 0]), "turns of head start"),
)
_OPPONENT = (
    option("speed", kinds.number("Speed", 0, 999, range(7, 21)), "its Speed"),
    option("initiative", kinds.number("Initiative modifier", 0, 99, range(2, 11)), "its Initiative modifier"),
    option("pool", SIZE, "its dice"),
    option("wyrd", kinds.number("Wyrd", 0, 10), "its Wyrd"),
    option("huntsman", kinds.SWITCH, "it is a Huntsman"),
    option("flees", kinds.SWITCH, "it is the quarry"),
)
_WOUNDS = (
    option("bashing", kinds.number("bashing wounds", 0, 30), "bashing damage taken"),
    option("lethal", kinds.number("lethal wounds", 0, 30), "lethal damage taken"),
)


def _returning(context: arguments.Context) -> list[Choice]:
    """The kept opponents, which give way as soon as a name is typed."""
    here = context.campaign.chase.opponents if context.campaign.chase else {}
    waiting = [each for each in arguments.KEPT.choices(context) if each.id not in here and not context.query]
    return [each._replace(line=f"opponent return {each.id}") for each in waiting]


TERMS.command(
    "chase", "Set out for a goal", *_TERMS, option("who", PC.several(), "who goes, if not everyone"), arg("goal", _GOAL)
)(terms.start)
TERMS.command("terms", "Change the ground, the deadline or the Hedge", *_TERMS, *_HEDGE)(terms.revise)
TERMS.command(
    "opponent add",
    "Add a pursuer or a quarry",
    arg("name", kinds.name().suggesting(_returning)),
    *_OPPONENT,
    *_STANDING,
    ANYWAY,
)(terms.add_opponent)
TERMS.command("opponent remove", "An opponent drops out", arg("who", arguments.OPPONENT))(terms.remove_opponent)
TERMS.command("opponent keep", "Keep an opponent for another chase", arg("who", arguments.OPPONENT))(kept.keep)
TERMS.command("opponent return", "A kept opponent joins the chase", arg("who", arguments.KEPT))(terms.bring_back)
TERMS.command("opponent forget", "Stop keeping an opponent", arg("who", arguments.KEPT))(kept.forget)


@TERMS.command("opponent edit", "Change an opponent", arg("who", arguments.OPPONENT), *_OPPONENT, *_STANDING, *_WOUNDS)
@TERMS.command(
    "runner",
    "Change what helps or hinders one runner",
    arg("who", arguments.RUNNER),
    *_STANDING,
    option("banked", kinds.number("successes", 0, 99), "successes so far"),
)
def edit(move: Move, who: str, **details: Any) -> None:
    if not details:
        raise Refused("Say what to change, as in knows=some.")
    terms.edit(move, who, **details)


_BEDLAM = kinds.one_of("Bedlam", {"incited": "+2 dice", "exceptional": "+3 dice", "none": ""})


@TERMS.command("bedlam", "Bedlam feeds the Hedge for the rest of the scene", arg("how", _BEDLAM))
def bedlam(move: Move, how: Bedlam) -> None:
    if how == "none" or move.campaign.bedlam != "exceptional":
        move.update(bedlam=how)
    dice = {"none": "no", "incited": "2", "exceptional": "3"}[move.campaign.bedlam]
    move.say(f"Bedlam gives the Hedge {dice} dice this scene.")


def _adjustments(context: arguments.Context) -> Iterator[Choice]:
    campaign = context.campaign
    if campaign.chase is None:
        return
    for param in (*_TERMS, *_HEDGE):
        label = "Ground" if param.name == "in" else param.name.replace("-", " ").capitalize()
        yield Choice(param.name, label, param.help, line=f"terms {param.name}={MORE}")
    for who in runners.everyone(campaign):
        line = f"{'opponent edit' if who in campaign.chase.opponents else 'runner'} {who} {MORE}"
        yield Choice(who, runners.name_of(campaign, who), "what helps or hinders", line=line)
    yield Choice("drop", "Drop an opponent", line=f"opponent remove {MORE}")
    yield Choice("keep", "Keep an opponent", "for another chase", line=f"opponent keep {MORE}")
    yield Choice("split", "Split the party", "a second chase", line=f"chase who={MORE}")
    yield Choice("predict", "Seizing the Edge", "predict a roll", line=f"predict {MORE}")
    yield Choice("herd", "Where losers land", line=f"herd {MORE}")
    yield Choice("finish", "End the chase", line="finish")


TERMS.menu("adjust", "All that can change in a chase", arg("what", kinds.menu("change", _adjustments)))
