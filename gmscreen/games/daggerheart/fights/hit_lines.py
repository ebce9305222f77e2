"""The lines for the damage of an attack from a phone."""

from gmscreen.engine import kinds
from gmscreen.engine.registry import DICE, Topic, arg, flag, option, optional
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.creatures import keep_result
from gmscreen.games.daggerheart.fights import hits
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.fights.fight_lines import PLUS
from gmscreen.games.daggerheart.fights.foe_lines import Amount, damage
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import death
from gmscreen.games.daggerheart.rolls.roll_lines import ROLLS
from gmscreen.games.daggerheart.state.asks import Settled

HITS = Topic(ROLLS.name)

HITS.command(
    "send damage",
    "Roll a waiting hit's damage as a phone does, to be dealt later",
    arg("pc", picks.PC),
    PLUS,
    flag("mag", "as magic damage"),
    DICE,
)(hits.send_damage)


@HITS.command(
    "judge damage",
    "Deal the damage of a hit from a phone: as rolled, unless you give another",
    optional("amount", kinds.number("damage", 0, 9999)),
    option("on", picks.FOE.several(), "other targets"),
    flag("alone", "overkill reaches no other Minion")._replace(ask=lambda context: False),
    picks.ASK,
)
def deal(move: Move, amount: int | None = None, on: tuple[str, ...] = (), alone: bool = False) -> None:
    hit = hits.answered(move)
    if hit.damage is None and amount is None:
        hit = hits.rolled(move, hit)
    points = hit.damage or 0 if amount is None else amount
    if points != hit.damage:
        keep_result(move, hit.pc, Settled("The GM's count", f"{type_names(hit.types)} damage", points))
    half = () if on else tuple(who for who in hit.half if who in hit.on)
    damage(
        move, on or hit.on, Amount(points, "phy" in hit.types, "mag" in hit.types), alone=alone, half=half, by=hit.pc
    )
    death.last_action_made(move, hit.pc)
