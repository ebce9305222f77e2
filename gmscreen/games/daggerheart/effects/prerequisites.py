"""Whether what a feature needs is so. Range and position are the GM's to judge."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.engine.words import counted, titled
from gmscreen.games.daggerheart.content import Feature, Moment, Only
from gmscreen.games.daggerheart.creatures import (
    adversaries,
    conditions,
    is_creature,
    is_down,
    name_of,
    on_paper,
    sheet,
    standing_on,
)
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import Countdown, Origin, Standing


class Cause(NamedTuple):
    """What brought a moment about. What is left out is not known."""

    types: Sequence[DamageType] = ()
    hp: int | None = None
    armor: bool | None = None
    advantage: bool | None = None
    trait: Trait | None = None
    total: int | None = None
    critical: bool | None = None
    ally: str = ""
    before: Campaign | None = None
    """For a defeat, which has already ended the adversary's countdowns."""


UNKNOWN = Cause()


class Verdict(NamedTuple):
    lack: str = ""
    """Why the feature does not apply, if the screen knows that it does not."""
    sure: bool = True
    """Whether the screen knows all that the feature needs."""


_Test = tuple[bool | None, str]
"""Whether it is so, or None if that is not known; and what the feature needs, to follow its name."""
_LEAST_MARKED: dict[Moment, int] = {"damaged": 1, "hurt": 1, "major": 2, "severe": 3}


def judge(
    campaign: Campaign, content: Content, foe: str, feature: Feature, targets: Sequence[str], cause: Cause = UNKNOWN
) -> Verdict:
    if feature.only == Only():
        return Verdict()
    tests = [
        *_of_itself(campaign, content, foe, feature, cause.before or campaign),
        *_of_the_scene(campaign, content, foe, feature.only),
        *_of_the_targets(campaign, content, foe, feature.only, targets),
        *_of_the_cause(campaign, feature.only, cause),
    ]
    lack = next((f"{feature.name} {needs}." for so, needs in tests if so is False), "")
    return Verdict(lack, all(so for so, _ in tests))


def untimely(campaign: Campaign, content: Content, foe: str, feature: Feature) -> str:
    """Why its moment cannot have come, if the tracks show that. One that is only text may be read at any time."""
    if not feature.effects:
        return ""
    name, marked = name_of(campaign, foe), campaign.foes[foe].hp_marked
    others = _kin(campaign, content, foe, feature.only)
    if feature.when == "defeated" and not is_down(campaign, content, foe):
        return f"{feature.name} is for when {name} has been defeated."
    if marked < _LEAST_MARKED.get(feature.when, 0):
        harm = f"{feature.when.title()} damage" if feature.when in ("major", "severe") else "damage"
        return f"{feature.name} follows {harm} to {name}, which {_wounds(marked)}."
    if feature.when == "ally-hurt" and not others:
        return f"{feature.name} needs {_others(1, feature.only)} in the scene."
    if feature.when == "ally-falls" and not any(is_down(campaign, content, other) for other in others):
        return f"{feature.name} is for when another adversary has been defeated."
    return ""


def _wounds(marked: int) -> str:
    return f"has marked {marked} HP" if marked else "is unhurt"


def _of_itself(campaign: Campaign, content: Content, foe: str, feature: Feature, before: Campaign) -> Iterator[_Test]:
    only, name, marked = feature.only, name_of(campaign, foe), campaign.foes[foe].hp_marked
    own, has = sheet(campaign, content, foe).features, conditions(campaign, content, foe)

    def is_in_force(source: Feature) -> bool:
        lasting: list[Standing | Countdown] = [*before.standing.values(), *before.countdowns.values()]
        return any(each.origin == Origin(source.name, foe) for each in lasting)

    if only.alive:
        yield not is_down(campaign, content, foe), f"is too late: {name} is defeated"
    yield marked >= only.marked, f"needs at least {only.marked} HP marked, and {name} {_wounds(marked)}"
    if only.marked_at_most is not None:
        yield marked <= only.marked_at_most, f"ends past {only.marked_at_most} HP marked, and {name} {_wounds(marked)}"
    if only.being:
        yield only.being in has, f"needs {name} to be {titled(only.being)}"
    if only.unless:
        yield only.unless not in has, f"cannot be used while {name} is {titled(only.unless)}"
    if during := own.get(only.during):
        yield is_in_force(during), f"needs {during.name} to be in force"
    if only.idle:
        yield not is_in_force(feature), "is in force already"
    if spent := own.get(only.spent):
        yield campaign.used.features.get(foe, ()).count(only.spent) >= spent.uses, f"needs {spent.name} to be spent"


def _is_kin(campaign: Campaign, foe: str, only: Only) -> bool:
    return not only.kin or f"-{only.kin}-" in f"-{campaign.foes[foe].block}-"


def _kin(campaign: Campaign, content: Content, foe: str, only: Only) -> list[str]:
    return [other for other in adversaries(campaign, content) if other != foe and _is_kin(campaign, other, only)]


def _others(number: int, only: Only) -> str:
    kin = titled(only.kin)
    return f"another {kin or 'adversary'}" if number == 1 else f"{number} other {kin or 'adversarie'}s"


def _of_the_scene(campaign: Campaign, content: Content, foe: str, only: Only) -> Iterator[_Test]:
    if only.allies or only.fallen:
        down = [is_down(campaign, content, other) for other in _kin(campaign, content, foe, only)]
        yield down.count(False) >= only.allies, f"needs {_others(only.allies, only)} in the fight"
        yield down.count(True) >= only.fallen, f"needs {_others(only.fallen, only)} lying defeated"
    yield len(campaign.here) >= only.pcs, f"needs {counted(only.pcs, 'PC')}"


def _of_the_targets(
    campaign: Campaign, content: Content, foe: str, only: Only, targets: Sequence[str]
) -> Iterator[_Test]:
    if not (only.target or only.held or only.hopeless or only.tokens):
        return
    known = [who for who in targets if is_creature(campaign, who)]
    for who in known:
        yield from _of_one(campaign, content, foe, only, who)
    if not known:
        # Whoever is meant, it is somebody in the party or somebody with no sheet.
        tests = [[so for so, _ in _of_one(campaign, content, foe, only, pc)] for pc in campaign.here]
        nobody = tests and not targets and all(False in each for each in tests)
        yield False if nobody else None, f"needs a target {_wanted(campaign, foe, only)}, and no PC is such a one"


def _wanted(campaign: Campaign, foe: str, only: Only) -> str:
    wants = {
        f"who is {titled(only.target)}": only.target,
        f"whom {name_of(campaign, foe)} has Restrained": only.held,
        "with no Hope": only.hopeless,
        f"with at least {counted(only.tokens, 'token')}": only.tokens,
    }
    return " and ".join(words for words, wanted in wants.items() if wanted)


def _of_one(campaign: Campaign, content: Content, foe: str, only: Only, who: str) -> Iterator[_Test]:
    needs = f"needs a target {_wanted(campaign, foe, only)}, which rules out {name_of(campaign, who)}"
    laid = [each for each in standing_on(campaign, who).values() if each.origin.by == foe]
    if only.target:
        # Only the player's own sheet shows whether their Stress is full.
        unseen = on_paper(campaign, who) and only.target == "vulnerable"
        yield only.target in conditions(campaign, content, who) or (None if unseen else False), needs
    if only.held:
        yield any(each.condition == "restrained" for each in laid), needs
    if only.hopeless:
        yield None if on_paper(campaign, who) else who in campaign.party and not campaign.party[who].hope, needs
    yield sum(each.tokens for each in laid) >= only.tokens, needs


def _of_the_cause(campaign: Campaign, only: Only, cause: Cause) -> Iterator[_Test]:
    other = "does not follow from that"
    if only.advantage:
        yield cause.advantage, "needs an attack with advantage"
    if only.damage:
        yield only.damage in cause.types if cause.types else None, other
    if only.hp_at_most is not None:
        yield None if cause.hp is None else cause.hp <= only.hp_at_most, other
    if only.unarmored:
        yield None if cause.armor is None else not cause.armor, other
    if only.trait:
        yield cause.trait and cause.trait == only.trait, other
    if only.total_at_most is not None:
        yield None if cause.total is None else cause.total <= only.total_at_most, other
    if only.critical:
        yield cause.critical, other
    if cause.ally in campaign.foes:
        yield _is_kin(campaign, cause.ally, only), other
