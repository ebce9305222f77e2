"""Features that change an adversary's attack: before it is rolled, and while its blow waits."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Only, Strike, Worsen
from gmscreen.games.daggerheart.creatures import name_of, on_paper, sheet
from gmscreen.games.daggerheart.effects import features
from gmscreen.games.daggerheart.effects.prerequisites import Cause, judge
from gmscreen.games.daggerheart.fights import attacks
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls.advantage import Edges
from gmscreen.games.daggerheart.state import Blow, Origin


def aimed(move: Move, foe: str, targets: Sequence[str], aim: attacks.Aim, advantage: bool = False) -> Cause:
    """What is known of an attack before its roll."""
    edges = Edges(aim.advantage or advantage, aim.disadvantage).gather(move, foe, targets)
    return Cause(advantage=edges.net > 0)


def in_its_place(
    move: Move, attack: Strike, origin: Origin, targets: Sequence[str], cause: Cause
) -> tuple[Strike, Origin]:
    """A standard attack becomes that of a free feature, when the screen knows that all it needs is so."""
    foe = origin.by
    for id_, feature in sheet(move.campaign, move.content, foe).features.items():
        certain = feature.when == "attacking" and feature.only != Only() and features.is_free(feature)
        if not certain or feature.name == origin.source or features.is_spent(move.campaign, foe, id_, feature):
            continue
        match feature.effects:
            case (Strike() as other,) if judge(move.campaign, move.content, foe, feature, targets, cause).sure:
                move.say(f"{name_of(move.campaign, foe)}'s {feature.name} applies.", "aside")
                features.count_use(move, foe, id_, feature)
                return _merged(attack, other), Origin(feature.name, foe)
    return attack, origin


def _merged(attack: Strike, other: Strike) -> Strike:
    either = ("damage", "types", "direct", "advantage")
    riders = ("then", "wounding", "miss")
    return replace(
        attack,
        standard=True,
        **{key: getattr(other, key) or getattr(attack, key) for key in either},
        **{key: getattr(attack, key) + getattr(other, key) for key in riders},
    )


def worsen(move: Move, effect: Worsen, pc: str) -> None:
    campaign = move.campaign
    waiting = [(id_, blow) for id_, blow in asks.waiting(campaign, Blow, pc).items() if not blow.harmless]
    hero = campaign.party[pc]
    severe = hero.thresholds[1] if hero.thresholds and not on_paper(campaign, pc) else None
    if waiting and (effect.to == "double" or severe):
        id_, blow = waiting[-1]
        attacks.revise(move, id_, replace(blow, damage=2 * blow.damage if effect.to == "double" else severe))
    else:
        move.say(f"The damage to {hero.name} is {'doubled' if effect.to == 'double' else 'Severe'}.", "ill")
