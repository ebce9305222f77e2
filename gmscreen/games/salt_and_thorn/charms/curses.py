"""Cursed: what keeps it off, and what lifts it."""

from collections.abc import Iterable, Sequence

from gmscreen.engine.words import slug
from gmscreen.games.daggerheart import content as does
from gmscreen.games.daggerheart.content import Effect
from gmscreen.games.daggerheart.creatures import name_of, ruled, standing_on
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.state.scene import Origin, Standing
from gmscreen.games.salt_and_thorn.state import Campaign, Move

CURSED = "cursed"
CURSE_TERMS = "a Fair face, an atonement, or the cause undone"


def curable(campaign: Campaign, who: str) -> list[str]:
    """What a Fair face may lift. A Blight Woe's sickness that fell on nobody by name may be anybody's."""
    return standing.where(campaign, lambda effect: effect.fair and (effect.on == who or (effect.woe and not effect.on)))


def intercept(move: Move, effect: Effect, origin: Origin, who: str) -> bool:
    if isinstance(effect, does.Lift) and not effect.rule:
        _lift(move, effect, who)
        return True
    if origin.charm and _makes_cursed(effect):
        # A curse that has landed has no days left to count.
        counting = [c for c in move.campaign.countdowns.values() if (c.on, c.origin.charm) == (who, origin.charm)]
        standing.end_all(move, [c for c in counting if is_a_curse(c.then)].__contains__)
    return False


def _makes_cursed(effect: Effect) -> bool:
    return isinstance(effect, does.Lay) and slug(effect.condition) == CURSED


def is_a_curse(effects: Iterable[Effect]) -> bool:
    """Whether they curse, now or when a countdown of theirs runs out."""
    return any(
        effect.curse or _makes_cursed(effect) or (isinstance(effect, does.StartCountdown) and is_a_curse(effect.then))
        for effect in effects
    )


def spares(move: Move, effects: Sequence[Effect], origin: Origin, who: str) -> bool:
    """A curse that is stopped is stopped whole, with its wounds and its countdown."""
    campaign, curse = move.campaign, is_a_curse(effects)
    hex_ = any(isinstance(effect, does.Lay | does.Stand) and effect.rule == "hexed" for effect in effects)
    shields = ruled(campaign, who, "warded") if curse or hex_ else []
    if curse or any(effect.by_name for effect in effects):
        shields += ruled(campaign, who, "nameless")
    if shields:
        shield = campaign.standing[shields[0]].origin.source
        move.say(f"{shield} keeps {origin.source} off {name_of(campaign, who)}.", "good")
    return bool(shields)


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
    undone = everything and standing.end_all(move, lambda laid: laid.on == who and laid.origin.face == "foul")
    if not (afflictions or undone):
        move.say(f"{name_of(move.campaign, who)} has nothing of the kind to lift.", "aside")


def _afflicts(laid: Standing, effect: does.Lift) -> bool:
    if effect.whatever_the_terms:
        # Undoing a charm ends its curse on any terms, but not a curse that no charm laid.
        return laid.origin.face == "foul" or (laid.condition == CURSED and bool(laid.origin.charm or laid.fair))
    return laid.fair or laid.condition == CURSED
