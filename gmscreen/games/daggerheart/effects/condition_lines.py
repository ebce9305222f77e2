"""Lines for conditions, and for whatever else stands until it ends."""

from collections.abc import Iterable, Mapping

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.registry import ANYWAY, Topic, arg, option
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.creatures import conditions, standing_on, why_never
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import party_lines
from gmscreen.games.daggerheart.state.scene import BY_HAND, Origin

PARTY = Topic(party_lines.PARTY.name)
CONDITIONS = {
    "vulnerable": "rolls against it have advantage",
    "hidden": "rolls against it have disadvantage",
    "restrained": "cannot move, but can act",
}


def condition_kind(known: Mapping[str, str]) -> Kind:
    choices = kinds.fixed(Choice(id_, titled(id_), about=[text]) for id_, text in known.items())
    return Kind("condition", kinds.known_or_own(known), choices, "words")


@PARTY.command(
    "condition",
    "Lay a condition, of any name, on one or several",
    arg("who", picks.ANY_OF_THEM),
    arg("name", condition_kind(CONDITIONS)),
    option("from", kinds.name("source"), "its source"),
    option("until", kinds.text("terms"), "how it lifts"),
    ANYWAY,
)
def condition(move: Move, who: tuple[str, ...], name: str, from_: str = "", until: str = "") -> None:
    for each in who:
        if why := why_never(move.campaign, move.content, each, name):
            move.want(why)
        standing.lay(move, each, name, Origin(from_) if from_ else BY_HAND, until)
    picks.untick(move, who)


def _liftable(context: picks.Context) -> Iterable[Choice]:
    campaign, who = context.campaign, context.args["who"]
    for name in conditions(campaign, context.content, who):
        yield Choice(name, titled(name))
    for id_, effect in standing_on(campaign, who).items():
        if not effect.condition:
            yield Choice(id_, effect.origin.source, effect.text, rank=1, home="standing")


PARTY.command(
    "lift",
    "Lift a condition or a lasting wound",
    arg("who", picks.WHO),
    arg("name", Pick("condition", _liftable, "They have none.")),
)(standing.lift)


def _standing(context: picks.Context) -> Iterable[Choice]:
    for id_, effect in context.campaign.standing.items():
        words = standing.describe(context.campaign, effect)
        about = [f"It holds {standing.terms(effect)}."]
        yield Choice(id_, effect.origin.source, words, effect.claimed_as, about, home="standing")


@PARTY.command("end", "End a standing effect", arg("effect", Pick("effect", _standing, "Nothing stands.")))
def end(move: Move, effect: str) -> None:
    standing.end(move, effect)
