"""Lines for rests, downtime and face-projects."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import DICE, Topic, arg, option, optional
from gmscreen.games.salt_and_thorn.commands import arguments
from gmscreen.games.salt_and_thorn.rules import pending, projects, rests
from gmscreen.games.salt_and_thorn.rules.state import Length, Move

RESTS = Topic("Rests")
_LENGTHS = [Choice("short", "Short rest", "an hour", key="1"), Choice("long", "Long rest", "a night", key="2")]


def _long_term(context: arguments.Context) -> Iterable[Choice]:
    countdowns = context.campaign.countdowns
    return [*(Choice(id_, countdowns[id_].name) for id_ in rests.long_term(context.campaign)), Choice("none", value="")]


@RESTS.command(
    "rest",
    "The party rests",
    arg("length", Pick("rest", kinds.fixed(_LENGTHS))),
    DICE._replace(help="your d4"),
    option("advance", Pick("countdown", _long_term), "which long-term countdown ticks"),
)
def rest(move: Move, length: Length, advance: str | None = None) -> None:
    rests.rest(move, length, advance)


RESTS.command("interlude", "Extended downtime: 1d6 Fear for each PC", DICE)(rests.extended_downtime)


def _face_projects(context: arguments.Context) -> Iterable[Choice]:
    pc = context.args["pc"]
    for id_, known in context.campaign.party[pc].charms.items():
        if known.project:
            yield arguments.charm_choice(id_, context.content.charms[id_], f"{known.project.left} to go")


def _projects(context: arguments.Context) -> Iterable[Choice]:
    if context.args["pastime"] != "project":
        return []
    others = {id_: c for id_, c in context.campaign.countdowns.items() if c.ticks in ("manual", "long-term")}
    return [*_face_projects(context), *(Choice(id_, c.name, f"{c.left} left", rank=1) for id_, c in others.items())]


def _unclear(context: arguments.Context) -> bool:
    return len(pending.projects(context.campaign, context.args["pc"])) != 1 and any(_projects(context))


@RESTS.command(
    "downtime",
    "A PC takes a downtime move",
    arg("pc", arguments.PC),
    arg("pastime", kinds.one_of("downtime move", rests.PASTIMES)),
    optional("project", Pick("project", _projects), ask=_unclear),
    option("on", arguments.PC, "the ally whose wounds or armor it is"),
    DICE,
)
def downtime(move: Move, pc: str, pastime: rests.Pastime, project: str = "", on: str = "") -> None:
    rests.spend_downtime(move, pc, pastime, on, project)


def _half_known(context: arguments.Context) -> Iterable[Choice]:
    for id_, known in context.campaign.party[context.args["pc"]].charms.items():
        if len(known.faces) == 1 and not known.project:
            yield arguments.charm_choice(id_, context.content.charms[id_], known.faces[0].title())


@RESTS.command(
    "project start",
    "Begin a face-project, from a source",
    arg("pc", arguments.PC),
    arg("charm", Pick("charm", _half_known, "It needs a charm of which they know one face, with no project yet.")),
    arg("source", kinds.text("source")),
)
def start(move: Move, pc: str, charm: str, source: str) -> None:
    projects.start(move, pc, charm, source)


@RESTS.command(
    "project complete",
    "Claim a Wish to finish a face-project",
    arg("pc", arguments.PC),
    arg("charm", Pick("face-project", _face_projects, "They have none.")),
)
def complete(move: Move, pc: str, charm: str) -> None:
    projects.complete(move, pc, charm)
