"""Effects that hold until they end."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import fresh_id, listed, slug, titled
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart.content import Ends, Escape, Rule
from gmscreen.games.daggerheart.creatures import is_creature, name_of, standing_on
from gmscreen.games.daggerheart.facts import ConditionLaid
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import BY_HAND, Countdown, Origin, Scene, Standing

HUNTER = "their hunter"
"""Stands for a pursuer whom nobody has named."""
_ENDS_WORDS: dict[str, str] = {
    "gm": "the GM ends it",
    "scene": "the scene ends",
    "night": "the night ends",
    "rest": "the next rest",
    "session": "the session ends",
    "healed": "an HP is cleared",
    "gone": "whoever laid it is gone or driven off",
    "acts": "they next act",
    "hope": "they next roll with Hope",
    "fear": "the next roll with Fear",
    "major": "whoever laid it takes Major damage",
    "severe": "whoever laid it takes Severe damage",
    **frame_terms.ENDS_WORDS,
}
# Each of these is a single use, so a second one is worth keeping.
_STACKING: tuple[Rule, ...] = ("curdle", "sure")


def scene_for(campaign: Campaign, who: str) -> Scene | None:
    """A PC or adversary carries what is on it from scene to scene. All else stays in the one where it was laid."""
    return None if is_creature(campaign, who) else (campaign.session, campaign.scene)


def stand(move: Move, effect: Standing) -> None:
    held = move.campaign.standing
    effect = replace(effect, since=scene_for(move.campaign, effect.on))
    # Naming the hunter afterwards completes the effect that is there.
    same = (effect, replace(effect, against=(HUNTER,)))
    twins = (id_ for id_, e in held.items() if e.on == effect.on and replace(e, since=effect.since) in same)
    if not (effect.rule in _STACKING or effect.claimed_as or effect.locked_hp) and (twin := next(twins, None)):
        move.update(standing=put(held, twin, effect))
        return
    wanted = slug(f"{effect.on} {effect.condition or effect.origin.source}") or "effect"
    move.update(standing=put(held, fresh_id(wanted, held), effect))


def lay(
    move: Move,
    who: str,
    condition: str,
    origin: Origin,
    until: str = "",
    ends: Ends = "gm",
    fair: bool = False,
    rule: Rule | None = None,
    against: tuple[str, ...] = (),
    escape: Escape | None = None,
) -> None:
    """A condition does not stack, but each source of it keeps its own terms."""
    if not until and (usual := move.content.frame.terms(condition)):
        until, fair = usual, True
    effect = Standing(titled(condition), who, condition, rule=rule, until=until, ends=ends, fair=fair, origin=origin)
    stand(move, replace(effect, against=against, escape=escape))
    laid = move.content.frame.condition_facts.get(condition, ConditionLaid)
    move.record(laid(who, name_of(move.campaign, who), effect.text, public=who in move.campaign.party), "ill")
    if against:
        move.say(f"That holds only against {_names(move.campaign, against)}.", "aside")


def _names(campaign: Campaign, ids: Sequence[str]) -> str:
    return listed(name_of(campaign, who) for who in ids)


def break_cover(move: Move, who: str, targets: Sequence[str], attack: bool = True) -> None:
    """An attack ends Hidden. Hiding from one hunter ends only on moving against it, in any way."""
    hiding = {id_: laid for id_, laid in standing_on(move.campaign, who).items() if laid.condition == "hidden"}
    end(move, *(id_ for id_, laid in hiding.items() if (set(laid.against) & set(targets) if laid.against else attack)))


def lift(move: Move, who: str, name: str) -> None:
    """Lift a condition, whatever laid it, or one effect by its id."""
    found = [id_ for id_, effect in standing_on(move.campaign, who).items() if name in (id_, effect.condition)]
    if not found:
        raise Refused(f"{name_of(move.campaign, who)} is {titled(name)} from full Stress. Clear a Stress to end it.")
    end(move, *found)


def _goes_with(hold: Standing, other: Standing) -> bool:
    """Whether one grip laid both, so that getting out of it ends both."""
    if hold.condition != "restrained" or (other.on, other.origin, other.ends) != (hold.on, hold.origin, hold.ends):
        return False
    return bool(hold.until == other.until != "" or (hold.origin.by and other.condition == "vulnerable"))


def end(move: Move, *ids: str) -> None:
    held = move.campaign.standing
    ids = tuple(id_ for id_ in ids if id_ in held)
    ids += tuple(other for id_ in ids for other in held if _goes_with(held[id_], held[other]))
    ended = [describe(move.campaign, held[id_]) for id_ in ids]
    drop(move, *ids)
    for text in dict.fromkeys(ended):
        move.say(f"Ended: {text}.", "good")


def end_all(move: Move, test: Callable[[Standing | Countdown], object]) -> bool:
    """End the standing effects and stop the countdowns that pass the test, and say whether there were any."""
    ended = where(move.campaign, test)
    stopped = {id_: countdown for id_, countdown in move.campaign.countdowns.items() if test(countdown)}
    end(move, *ended)
    if stopped:
        move.update(countdowns=without(move.campaign.countdowns, *stopped))
    for countdown in stopped.values():
        move.say(f"Ended: {countdown.name}.", "good")
    return bool(ended or stopped)


def drop(move: Move, *ids: str) -> None:
    if ids:
        move.update(standing=without(move.campaign.standing, *ids))


def where(campaign: Campaign, test: Callable[[Standing], object]) -> list[str]:
    return [id_ for id_, effect in campaign.standing.items() if test(effect)]


def expire(move: Move, *moments: Ends) -> None:
    end(move, *where(move.campaign, lambda effect: effect.ends in moments))


def expire_on(move: Move, who: str, moment: Ends, before: Campaign) -> None:
    """What was laid since `before` waits for the next time."""
    due = where(before, lambda effect: effect.on == who and effect.ends == moment)
    end(move, *(id_ for id_ in due if id_ in move.campaign.standing))


def describe(campaign: Campaign, effect: Standing) -> str:
    against = f" from {_names(campaign, effect.against)}" if effect.against else ""
    return f"{name_of(campaign, effect.on)}, {effect.text}{against}" if effect.on else effect.text


def ending(effect: Standing) -> str:
    return effect.until or _ENDS_WORDS[effect.ends]


def terms(effect: Standing) -> str:
    """As it is told to the GM."""
    return "until you end it" if effect.ends == "gm" and not effect.until else f"until {ending(effect)}"


def source_and_terms(effect: Standing) -> str:
    """What the GM laid by hand has no source worth naming."""
    return terms(effect) if effect.origin == BY_HAND else f"from {effect.origin.source}, {terms(effect)}"
