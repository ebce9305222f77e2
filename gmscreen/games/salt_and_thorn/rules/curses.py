"""Cursed: what keeps it off, and what lifts it."""

from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.rules import content as does
from gmscreen.games.daggerheart.rules import standing
from gmscreen.games.daggerheart.rules.content import Effect
from gmscreen.games.daggerheart.rules.creatures import (
    name_of,
    ruled,
    standing_on,
)
from gmscreen.games.daggerheart.rules.state import Origin, Standing
from gmscreen.games.salt_and_thorn.rules import unworking
from gmscreen.games.salt_and_thorn.rules.state import Campaign, Move

CURSED = "cursed"
CURSE_TERMS = "a Fair face, an atonement, or the cause undone"


def curable(campaign: Campaign, who: str) -> list[str]:
    """What a Fair face may lift. A Blight Woe's sickness that fell on nobody by name may be anybody's."""
    return standing.where(campaign, lambda effect: effect.fair and (effect.on == who or (effect.woe and not effect.on)))


def intercept(move: Move, effect: Effect, origin: Origin, who: str) -> bool:
    if shield := _shield(move, effect, who):
        move.say(f"{shield.origin.source} keeps {origin.source} off {name_of(move.campaign, who)}.", "good")
    elif isinstance(effect, does.Lift) and not effect.rule:
        _lift(move, effect, who)
    else:
        return False
    return True


def lays_a_curse(effect: Effect) -> bool:
    return isinstance(effect, does.Lay) and slug(effect.condition) == CURSED


def _shield(move: Move, effect: Effect, who: str) -> Standing | None:
    """The protection that turns this effect aside."""
    campaign = move.campaign
    shields = ruled(campaign, who, "warded") if lays_a_curse(effect) else []
    if lays_a_curse(effect) or effect.by_name:
        shields += ruled(campaign, who, "nameless")
    return campaign.standing[shields[0]] if shields else None


def _lift(move: Move, effect: does.Lift, who: str) -> None:
    afflictions = {
        id_: laid
        for id_, laid in standing_on(move.campaign, who).items()
        if (laid.condition == slug(effect.condition) if effect.condition else _afflicts(laid, effect))
    }
    for id_, laid in afflictions.items():
        if laid.fair or effect.whatever_the_terms or laid.condition != CURSED:
            standing.end(move, id_)
        else:
            move.say(f"The curse of {laid.origin.source} holds {standing.terms(laid)}.", "ill")
    everything = effect.whatever_the_terms and not effect.condition
    undone = everything and unworking.end_all(move, lambda laid: laid.on == who and laid.origin.face == "foul")
    if not (afflictions or undone):
        move.say(f"{name_of(move.campaign, who)} has nothing of the kind to lift.", "aside")


def _afflicts(laid: Standing, effect: does.Lift) -> bool:
    if effect.whatever_the_terms:
        # Undoing a charm ends its curse on any terms, but not a curse that no charm laid.
        return laid.origin.face == "foul" or (laid.condition == CURSED and bool(laid.origin.charm or laid.fair))
    return laid.fair or laid.condition == CURSED
