"""Lines for Conditions, and for the fates of the Thorns."""

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.registry import Topic, arg, flag
from gmscreen.engine.words import titled
from gmscreen.games.changeling.commands.arguments import Context
from gmscreen.games.changeling.rules import conditions
from gmscreen.games.hedge.commands.arguments import PC

CONDITIONS = Topic("Conditions")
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
    rollers = conditions.rollers(context.campaign, last.label) if last else []
    return [choice._replace(rank=choice.id not in rollers) for choice in PC.choices(context)]


CONDITIONS.command(
    "worsen", "Make the last failure dramatic, for a Beat", arg("pc", Pick("traveller", _stumblers, PC.none))
)(conditions.worsen)
CONDITIONS.command(
    "fate",
    "What the Thorns do after a dramatic failure",
    arg("pc", PC),
    arg("fate", kinds.one_of("fate", [*conditions.FATES])),
)(conditions.befall)
