"""Lines for going out through the Hedge, and for coming back."""

from collections.abc import Sequence

from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import ANYWAY, Topic, arg
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.party import party_lines as core
from gmscreen.games.daggerheart.picks import Several
from gmscreen.games.salt_and_thorn.frame_picks import Context, swapped
from gmscreen.games.salt_and_thorn.state import Move
from gmscreen.games.salt_and_thorn.year import crossing

PARTY = Topic(core.PARTY.name)
_WHO = Several(picks.PC.noun, picks.PC_OR_ALL.choices, picks.NO_PC)


@PARTY.command("cross", "Go home through the Hedge, while its gate is open", arg("who", _WHO))
def cross(move: Move, who: Sequence[str]) -> None:
    crossing.cross(move, who)


def _gone(context: Context) -> list[Choice]:
    crossed = {pc for pc, hero in context.campaign.departed.items() if hero.crossed}
    return [
        row._replace(detail="through the Hedge") if row.id in crossed else row for row in core.GONE.choices(context)
    ]


_RETURN = core.PARTY["pc return"]


@PARTY.override(
    swapped(_RETURN, _RETURN.params[0]._replace(kind=Pick(core.GONE.noun, _gone, core.GONE.none))), {"pc": [ANYWAY]}
)
def come_back(move: Move, pc: str = "") -> None:
    if pc in move.campaign.departed:
        crossing.come_back(move, pc)
    else:
        core.come_back(move, pc)
