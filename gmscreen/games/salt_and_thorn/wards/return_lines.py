"""Lines for what was not truly laid."""

from collections.abc import Iterable
from typing import Any

from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg, flag
from gmscreen.games.daggerheart.fights import foe_lines
from gmscreen.games.daggerheart.rests import rest_lines as core
from gmscreen.games.daggerheart.rests import scenes
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Move
from gmscreen.games.salt_and_thorn.wards import returns

FOES, RESTS, TIME = Topic(foe_lines.FOES.name), Topic(core.RESTS.name), Topic(core.TIME.name)


def _unlaid(context: Context) -> Iterable[Choice]:
    for id_, each in context.campaign.unlaid.items():
        yield Choice(id_, each.name, returns.WHEN[each.returns], home="unlaid")


@FOES.command(
    "comeback",
    "Something that was never laid comes back in a new shape",
    arg("unlaid", Pick("adversary", _unlaid, "Nothing is waiting to come back.")),
    flag("never", "it stays away for good"),
)
def comeback(move: Move, unlaid: str, never: bool = False) -> None:
    if never:
        returns.let_lie(move, unlaid)
    else:
        foe_lines.point_at(move, returns.bring_back(move, unlaid))


def _tonight(move: Move) -> Card | None:
    offers = returns.offers(move.campaign, "night")
    return Card("", offers=offers) if offers else None


@TIME.override(core.TIME["night"])
def night(move: Move) -> Card | None:
    scenes.night(move)
    return _tonight(move)


@RESTS.override(core.RESTS["rest"])
def rest(move: Move, length: str, **others: Any) -> Card | None:
    core.RESTS["rest"].run(move, length=length, **others)
    return _tonight(move) if length == "long" else None
