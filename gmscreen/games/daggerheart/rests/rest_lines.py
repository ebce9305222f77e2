"""Lines for rests and downtime, and for Fear, scenes, game sessions and nights."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.evenings import Hanging, previously
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Count
from gmscreen.engine.registry import DICE, Topic, arg, flag, option, optional
from gmscreen.engine.schema import Frozen
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.creatures import fighting
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.rests import rests, scenes
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Length

RESTS = Topic("Rests")
_LENGTHS = [Choice("short", "Short rest", "an hour", key="1"), Choice("long", "Long rest", "a night", key="2")]


def _long_term(context: picks.Context) -> Iterable[Choice]:
    countdowns = context.campaign.countdowns
    return [
        *(Choice(id_, countdowns[id_].name, home="countdowns") for id_ in rests.long_term(context.campaign)),
        Choice("none", value=""),
    ]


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


def _projects(context: picks.Context) -> Iterable[Choice]:
    if context.args["pastime"] != "project":
        return []
    others = {id_: c for id_, c in context.campaign.countdowns.items() if c.ticks in ("manual", "long-term")}
    return [
        *context.content.frame.pages.project_choices(context.campaign, context.content, context.args["pc"]),
        *(Choice(id_, c.name, f"{c.left} left", rank=1, home="countdowns") for id_, c in others.items()),
    ]


def _unclear(context: picks.Context) -> bool:
    return len(context.content.frame.projects(context.campaign, context.args["pc"])) != 1 and any(_projects(context))


@RESTS.command(
    "downtime",
    "A PC takes a downtime move",
    arg("pc", picks.PC),
    arg("pastime", kinds.one_of("downtime move", rests.PASTIMES)),
    optional("project", Pick("project", _projects), ask=_unclear),
    option("on", picks.PC, "the ally whose wounds or armor it is"),
    flag("long", "the long rest's move, for a PC who may take one in a short rest"),
    DICE,
)
def downtime(move: Move, pc: str, pastime: rests.Pastime, project: str = "", on: str = "", long: bool = False) -> None:
    rests.spend_downtime(move, pc, pastime, on, project, long)


_FACE = kinds.number("d4", 1, 4)
_D4 = [Choice("roll", "Roll for them"), *(Choice(face, f"They rolled {face}", key=face) for face in "1234")]


class _TheirDie(Kind):
    def read(self, text: str, context: kinds.Context[Frozen, object]) -> object:
        return None if text.lower() == "roll" else _FACE.read(text, context)


@RESTS.command(
    "recover",
    "A downtime move that clears something, with the player's own d4",
    arg("pc", picks.PC),
    arg("pastime", kinds.one_of("downtime move", {id_: rests.PASTIMES[id_] for id_ in list(rests.PASTIMES)[:3]})),
    arg("patient", picks.PC),
    arg("die", _TheirDie("d4 that they rolled", choices=kinds.fixed(_D4))),
)
def recover(move: Move, pc: str, pastime: rests.Pastime, patient: str, die: int | None) -> None:
    move.given = [die] if die else []
    rests.spend_downtime(move, pc, pastime, "" if patient == pc else patient)


FEAR, TIME = Topic("Fear"), Topic("Time")


@FEAR.command("fear", "Set or change your Fear", arg("count", kinds.COUNT))
def fear(move: Move, count: Count) -> None:
    tracks.count_fear(move, count)


TIME.command("night", "A night passes")(scenes.night)
TIME.command("scene", "Begin the next scene")(scenes.next_scene)


@TIME.command("session", "Begin the next game session")
def session(move: Move) -> Card:
    scenes.next_session(move)
    return previously(hanging(move.campaign, move.content))


def hanging(campaign: Campaign, content: Content) -> Hanging:
    return {
        "Facing": [campaign.foes[foe].name for foe in fighting(campaign, content)],
        "Countdowns": [f"{each.name} ({each.left} left)" for each in campaign.countdowns.values()],
        "Standing": [standing.describe(campaign, effect) for effect in campaign.standing.values()],
    }
