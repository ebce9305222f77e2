"""Applying the typed effects of features and of a frame's content, and the countdowns that carry them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from functools import cache
from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import counted, fresh_id, listed, sentence, slug, titled
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart import asks, facts
from gmscreen.games.daggerheart import content as does
from gmscreen.games.daggerheart.content import Effect, Feature, Moment, Ticks
from gmscreen.games.daggerheart.creatures import (
    change,
    creature,
    fighting,
    is_creature,
    is_down,
    is_place,
    is_unconscious,
    name_of,
    on_paper,
    ruled,
    sheet,
    slots,
    standing_on,
    why_never,
)
from gmscreen.games.daggerheart.effects import features, standing
from gmscreen.games.daggerheart.effects.prerequisites import UNKNOWN, Cause, judge
from gmscreen.games.daggerheart.fights import attacks, presence, spotlight
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.party.tracks import gain_fear, lose_hope
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.rolls.duality import Outcome
from gmscreen.games.daggerheart.state import MOST_COUNTDOWNS, MOST_FOES
from gmscreen.games.daggerheart.state.asks import Cost, Reaction, Unaimed, Unchosen
from gmscreen.games.daggerheart.state.scene import Countdown, FreeSpotlight, Origin, Standing

_FIRING: ContextVar[tuple[Feature, ...]] = ContextVar("firing", default=())
"""The features that are applying themselves. None may set itself off again, so every chain ends."""


def apply(
    move: Move,
    effects: Iterable[Effect],
    origin: Origin,
    targets: Sequence[str] = (),
    way: str = "",
    attack: Callable[[does.Attack], None] | None = None,
) -> None:
    """`attack` makes each attack among them, for a caller that has more to add."""
    chosen = [effect for effect in effects if effect.way in ("", way)]

    @cache
    def is_spared(who: str) -> bool:
        theirs = [effect for effect in chosen if who in reached_by(move, effect, origin, targets)]
        return move.content.frame.spares(move, theirs, origin, who)

    for effect in chosen:
        if move.content.frame.own_effect(move, effect, origin, targets, way):
            continue
        if does.falls_on_nobody(effect):
            _on_the_world(move, effect, origin, targets)
            continue
        reached = reached_by(move, effect, origin, targets)
        if isinstance(effect, does.Attack):
            attack(effect) if attack else strike(move, effect, origin, targets)
            continue
        if isinstance(effect, does.ReactionRoll) and (effect.half or len(reached) > 1):
            effect = _with_damage_rolled(move, effect, origin) if set(reached) & set(move.campaign.party) else effect
        for who in reached:
            if not (is_spared(who) or move.content.frame.intercept(move, effect, origin, who)):
                _on_one(move, effect, origin, who, targets)


def befall(move: Move, effects: Sequence[Effect], origin: Origin, targets: Sequence[str]) -> None:
    """As `apply`, for when nobody was asked for a target: what lacks one waits for the GM."""
    unaimed = [] if targets else [effect for effect in effects if does.needs_target((effect,))]
    apply(move, [effect for effect in effects if effect not in unaimed], origin, targets)
    if unaimed and move.campaign.here:
        asks.add(move, Unaimed(origin, tuple(unaimed)))
        move.say(f"Say whom {origin.source} falls on.", "ill")


def strike(
    move: Move,
    attack: does.Attack,
    origin: Origin,
    targets: Sequence[str],
    aim: attacks.Aim | None = None,
    cost: Cost | None = None,
) -> None:
    foe, standard = origin.by, attacks.is_standard(attack)
    if attack.roll and foe not in move.campaign.foes:
        move.say(f"Nobody is left to make the attack of {origin.source}.", "aside")
        return
    pcs = [who for who in reached_by(move, attack, origin, targets) if who in move.campaign.party]
    if attack.roll:
        cause = attacks.aimed(move, foe, pcs, aim or attacks.Aim(), attack.advantage)
        attack, origin = attacks.in_its_place(move, attack, origin, pcs, cause) if standard else (attack, origin)
        trigger(move, foe, "attacking", pcs, source=origin.source, standard=standard, cause=cause)
    struck = attacks.strike(move, attack, origin, pcs, aim or attacks.Aim(), cost)
    if missed := [pc for pc in pcs if pc not in struck]:
        apply(move, attack.miss, origin, missed)
    if pcs and not struck:
        features.forget_attacking(move, foe)
    if struck and attack.roll:
        trigger(move, foe, "hitting", struck, source=origin.source, standard=standard, stage="rolled")
        if not attack.harmless:
            trigger_others(move, foe, "ally-hits", struck, "rolled")


def _with_damage_rolled(move: Move, save: does.ReactionRoll, origin: Origin) -> does.ReactionRoll:
    failure: list[Effect] = []
    halves: list[Effect] = []
    for effect in save.failure:
        if isinstance(effect, does.Attack) and not (effect.roll or effect.harmless):
            effect, half = attacks.rolled_once(move, effect, origin.by)
            halves += [half] * save.half
        failure.append(effect)
    return replace(save, failure=tuple(failure), success=(*halves, *save.success), half=False)


def reached_by(move: Move, effect: Effect, origin: Origin, targets: Sequence[str]) -> Sequence[str]:
    campaign = move.campaign
    match effect.who:
        case "target":
            return targets
        case "self":
            return [origin.by] if is_creature(campaign, origin.by) else []
        case "party":
            return campaign.here
        case "foes":
            return targets or fighting(campaign, move.content)
        case "everyone":
            return [*campaign.here, *(foe for foe in campaign.foes if not is_place(campaign, move.content, foe))]
        case "place":
            return [""]
        case "held":
            return list(dict.fromkeys(campaign.standing[id_].on for id_ in tracks.held_by(move, origin.by)))
        case _:
            foe = campaign.foes.get(origin.by)
            block = sheet(campaign, move.content, origin.by) if foe else None
            return [frame_terms.sender(foe, block, {id_: each.block for id_, each in campaign.foes.items()})]


def _number(move: Move, dice: str) -> int:
    return expression(dice).roll(move.roll).total


def _on_the_world(move: Move, effect: Effect, origin: Origin, targets: Sequence[str]) -> None:
    foe = origin.by
    match effect:
        case does.GainFear():
            if (amount := _number(move, effect.amount)) > 0:
                gain_fear(move, amount)
            elif amount:
                move.update(fear=max(0, move.campaign.fear + amount))
                move.announce(f"The GM loses {-amount} Fear ({move.campaign.fear}).", "good")
        case does.Tell():
            move.say(sentence(effect.text))
        case does.Menu(roll=True):
            face = move.roll(len(effect.moves))
            move.say(f"The d{len(effect.moves)} shows {face}.", "aside")
            move.fold([-1])
            play_option(move, effect.moves[face - 1], origin, targets)
        case does.Menu():
            asks.add(move, Unchosen(origin, effect.moves, tuple(targets)))
            move.say(f"Choose {listed((option.name for option in effect.moves), 'or')}.")
        case does.Chance():
            came = (face := move.roll(effect.die)) >= effect.on
            move.say(f"The d{effect.die} shows {face}{'' if came else ', and nothing comes of it'}.")
            befall(move, effect.then if came else (), origin, targets)
        case does.Summon():
            _summon(move, effect, foe)
        case _ if foe not in move.campaign.foes:
            pass
        case does.Rise():
            _rise(move, foe, effect.on)
        case does.Rally():
            allies = max(0, min(MOST_FOES, _number(move, effect.dice) if effect.dice else effect.allies))
            anyone = effect.anyone or is_place(move.campaign, move.content, foe)
            spotlight.grant(move, FreeSpotlight(foe, anyone, effect.half), allies)
            if effect.dice:
                move.say(f"{counted(allies, 'ally', 'allies')} may take the spotlight for no Fear.")
        case does.Again():
            spotlight.grant(move, FreeSpotlight(foe, itself=True))
            move.say(f"{name_of(move.campaign, foe)} may take the spotlight again, for no Fear.")
        case does.Heads():
            features.grow_heads(move, effect, foe)
        case does.Boost():
            attacks.boost(move, foe, effect.damage)
        case does.Refresh(feature=wanted):
            features.refresh(move, lambda who, id_: (who, id_) == (foe, wanted))
            if feature := features.feature_of(move.campaign, move.content, foe, wanted):
                move.say(f"{feature.name} can be used again.")


def play_option(move: Move, option: does.Option, origin: Origin, targets: Sequence[str]) -> None:
    move.say(f"{option.name}: {option.text}")
    befall(move, option.effects, replace(origin, source=option.name), targets)


def bring_in(move: Move, kind: str, number: int = 1) -> list[str]:
    added = []
    for foe in presence.arrivals(move, kind, number):
        trigger(move, foe, "entering")
        added.append(foe)
    return added


def _summon(move: Move, effect: does.Summon, summoner: str) -> None:
    kind, campaign = effect.adversary, move.campaign
    if kind and kind not in campaign.blocks and kind not in move.content.adversaries:
        raise Refused(f"It summons “{kind}”, but no stat block has that id. Import or write that block first.")
    number = max(0, _number(move, effect.count)) * (len(campaign.here) if effect.each_pc else 1)
    if not kind:
        now = " They may take the spotlight at once." * effect.spotlight
        move.say(f"Add {number} of your choice: {effect.choice.removesuffix('.') or 'any adversary'}.{now}", "ill")
        spotlight.grant(move, FreeSpotlight(summoner, anyone=True), min(MOST_FOES, number) * effect.spotlight)
    elif not number:
        move.say("Nobody comes.")
    else:
        for foe in bring_in(move, kind, number):
            spotlight.grant(move, FreeSpotlight(foe, itself=True), effect.spotlight)
    if effect.replaces and summoner in move.campaign.foes:
        presence.dismiss(move, summoner)


def _rise(move: Move, foe: str, needed: int) -> None:
    if not is_down(move.campaign, move.content, foe) or not fighting(move.campaign, move.content):
        move.say("It rises only once defeated, and while another adversary still fights.")
    elif (face := move.roll(6)) >= needed:
        move.say(f"The d6 shows {face}: it rises.", "ill")
        tracks.clear_hp(move, foe, tracks.UNKNOWN_SLOTS)
    else:
        move.say(f"The d6 shows {face}: it stays down.")


def _on_one(move: Move, effect: Effect, origin: Origin, who: str, targets: Sequence[str]) -> None:
    campaign = move.campaign
    match effect:
        case does.Lay() if why := why_never(campaign, move.content, who, slug(effect.condition)):
            move.say(why, "aside")
        case does.Lay():
            against = (tuple(targets) or (standing.HUNTER,)) if effect.from_target else ()
            terms = (effect.until, effect.ends, effect.fair, effect.rule)
            standing.lay(move, who, slug(effect.condition), origin, *terms, against, effect.escape)
        case does.Stand():
            laid = Standing(
                effect.text,
                who,
                rule=effect.rule,
                until=effect.until,
                ends=effect.ends,
                fair=effect.fair,
                origin=origin,
            )
            standing.stand(move, laid)
            move.say(sentence(f"{standing.describe(campaign, laid).removesuffix('.')}, {standing.terms(laid)}"))
            if effect.rule == "bridled" and who in campaign.foes:
                tracks.let_go(move, who)
        case does.Lift(rule=rule) if rule:
            standing.end(move, *ruled(campaign, who, rule))
        case does.Lift():
            laid_on = standing_on(campaign, who).items()
            standing.end(
                move, *(id_ for id_, e in laid_on if e.condition and slug(effect.condition) in ("", e.condition))
            )
        case does.StartCountdown():
            _start(move, effect, origin, who)
        case _ if is_creature(campaign, who):
            _on_a_sheet(move, effect, origin, who)
        case _:
            _on_a_bystander(move, effect, origin, who)


def _on_a_sheet(move: Move, effect: Effect, origin: Origin, who: str) -> None:
    campaign = move.campaign
    hp, stress = slots(campaign, move.content, who)
    match effect:
        case does.Wound(spare=spare) if spare and (hp is None or on_paper(campaign, who)):
            move.say(f"{name_of(campaign, who)} is left with {spare} HP.")
        case does.Wound():
            room = hp - creature(campaign, who).hp_marked - effect.spare if hp and effect.spare else effect.hp
            marked = tracks.mark_hp(move, who, max(0, min(effect.hp, room)))
            if effect.until:
                tracks.lock_hp(move, who, marked, origin, effect.until, effect.fair)
        case does.Heal():
            tracks.clear_hp(move, who, effect.hp)
        case does.Strain(dice=dice) if dice:
            tracks.mark_stress(move, who, max(0, _number(move, dice)))
        case does.Strain():
            room = (
                tracks.UNKNOWN_SLOTS
                if on_paper(campaign, who)
                else (stress or 0) - creature(campaign, who).stress_marked
            )
            tracks.mark_stress(move, who, effect.stress or room)
        case does.Soothe():
            tracks.clear_stress(move, who, effect.stress or tracks.UNKNOWN_SLOTS)
        case does.Token():
            apply(move, effect.then * (features.give_token(move, effect, origin, who) == effect.at), origin, [who])
        case does.Worsen() if who in campaign.party:
            attacks.worsen(move, effect, who)
        case does.Shred() if who in campaign.party:
            _shred(move, effect, origin, who)
        case does.Daunt(otherwise=otherwise) if otherwise and who in campaign.party:
            if campaign.settings.sheets == "players":
                lose_hope(move, who, max(0, expression(effect.hope).roll(move.chance).total))
                _ask_whether(move, origin, who, "Hope", otherwise)
            elif campaign.party[who].hope:
                apply(move, [replace(effect, who="target", otherwise=())], origin, [who])
            else:
                move.say(f"{name_of(campaign, who)} has no Hope to lose.")
                apply(move, otherwise, origin, [who])
        case does.Daunt() if who in campaign.party:
            lose_hope(move, who, max(0, expression(effect.hope).roll(move.chance).total))
        case does.ReactionRoll() if is_unconscious(campaign, who):
            move.say(f"{name_of(campaign, who)} is unconscious, and cannot be targeted.", "aside")
        case does.ReactionRoll() if who in campaign.party:
            own = sheet(campaign, move.content, origin.by).difficulty if origin.by in campaign.foes else None
            difficulty = effect.difficulty or own or campaign.settings.difficulty
            asks.add(move, Reaction(who, effect.traits, difficulty, origin, effect.failure, effect.success))
            traits = listed(map(titled, effect.traits), "or")
            move.say(f"{name_of(campaign, who)} must make a reaction roll: {traits} against {difficulty}.")


def _shred(move: Move, effect: does.Shred, origin: Origin, pc: str) -> None:
    hero, otherwise = move.campaign.party[pc], (does.Wound(hp=1), *effect.otherwise)
    if move.campaign.settings.sheets == "players":
        move.announce(f"Tell {hero.name}: mark an Armor Slot, for no benefit.", "ill")
        _ask_whether(move, origin, pc, "Armor Slot", otherwise)
    elif hero.armor_marked < hero.armor:
        change(move, pc, armor_marked=hero.armor_marked + 1)
        tally = f"{hero.armor_marked + 1} of {hero.armor} marked"
        move.announce(f"{hero.name} marks an Armor Slot, for no benefit ({tally}).", "ill")
    else:
        move.announce(f"{hero.name} has no Armor Slot to mark.", "ill")
        apply(move, otherwise, origin, [pc])


def _ask_whether(move: Move, origin: Origin, pc: str, what: str, otherwise: tuple[Effect, ...]) -> None:
    """Only the player's own sheet says whether they had one."""
    name = name_of(move.campaign, pc)
    had = does.Option("Had one", f"{name} had the {what}, and nothing more follows.")
    lacked = does.Option("Had none", f"{name} had no {what} left.", otherwise)
    asks.add(move, Unchosen(origin, (had, lacked), (pc,)))


def _on_a_bystander(move: Move, effect: Effect, origin: Origin, name: str) -> None:
    """Somebody with no sheet: say what befalls them."""
    match effect:
        case does.Wound():
            move.say(f"{name} is left with {effect.spare} HP." if effect.spare else f"{name} marks {effect.hp} HP.")
            if effect.until:
                tracks.lock_hp(move, name, effect.hp, origin, effect.until, effect.fair)
        case does.Heal():
            move.say(f"{name} clears {effect.hp} HP.")
        case does.Strain():
            move.say(f"{name} marks {effect.dice or effect.stress or 'all'} Stress.")
        case does.Soothe():
            move.say(f"{name} clears {effect.stress or 'all'} Stress.")


Stage = Literal["rolled", "landed"]
"""A hit has two. What is recalled, or adds damage, comes while its blow still waits, and the rest once it lands."""


def trigger(
    move: Move,
    foe: str,
    when: Moment,
    targets: Sequence[str] = (),
    echo: bool = False,
    source: str = "",
    standard: bool = True,
    stage: Stage | None = None,
    cause: Cause = UNKNOWN,
) -> None:
    """Apply the features of this moment that need no choice and no payment, and recall the others.

    `echo` is for a later hit of the same attack, and `source` is the feature that made the attack.
    """
    own = sheet(move.campaign, move.content, foe).features if foe in move.campaign.foes else {}
    for id_, feature in own.items():
        if feature.when != when or foe not in move.campaign.foes or features.is_spent(move.campaign, foe, id_, feature):
            continue
        if feature.name == source or feature in _FIRING.get() or features.is_a_caution(feature):
            continue
        swaps = when == "attacking" and any(isinstance(effect, does.Attack) for effect in feature.effects)
        if (feature.standard_only or swaps) and not standard:
            continue
        free = features.applies_itself(feature)
        early = not free or any(isinstance(effect, does.Boost | does.Worsen) for effect in feature.effects)
        if stage and early != (stage == "rolled"):
            continue
        fit = [who for who in targets if not judge(move.campaign, move.content, foe, feature, [who], cause).lack]
        verdict = judge(move.campaign, move.content, foe, feature, fit or targets, cause)
        if not (verdict.lack or (free and verdict.sure and _fire(move, foe, id_, feature, fit, echo))):
            features.remind(move, foe, id_, feature, fit)


def _fire(move: Move, foe: str, id_: str, feature: Feature, targets: Sequence[str], echo: bool) -> bool:
    """One that cannot be played must not refuse the move that set it off."""
    before, said, given = move.campaign, len(move.events), list(move.given)
    firing = _FIRING.set((*_FIRING.get(), feature))
    try:
        spent = echo and feature.once_an_attack
        left = [each for each in feature.effects if not spent or does.needs_target((each,))]
        if (
            feature.remind
            or feature.when not in ("hitting", "entering", "defeated")
            or does.needs_target(tuple(left)) > bool(targets)
        ):
            move.say(
                f"{name_of(before, foe)}'s {feature.name}" + (f": {feature.text}" if feature.remind else " applies."),
                "aside",
            )
        features.count_use(move, foe, id_, feature)
        befall(move, left, Origin(feature.name, foe), targets)
    except Refused as refusal:
        move.campaign, move.events, move.given = before, move.events[:said], given
        move.say(f"{feature.name} was not played. {refusal}", "ill")
        return False
    finally:
        _FIRING.reset(firing)
    return True


def trigger_others(
    move: Move, but: str, when: Moment, targets: Sequence[str] = (), stage: Stage | None = None, cause: Cause = UNKNOWN
) -> None:
    """For all else that is in play, environments too."""
    for foe in list(move.campaign.foes):
        if foe != but and foe in move.campaign.foes and not is_down(move.campaign, move.content, foe):
            trigger(move, foe, when, targets, stage=stage, cause=cause._replace(ally=but))


def _start(move: Move, effect: does.StartCountdown, origin: Origin, who: str) -> None:
    name = f"{effect.name}: {name_of(move.campaign, who)}" if who and who != origin.by else effect.name
    others = move.campaign.countdowns.values()
    looping = (effect.loop or effect.drift) and any((c.name, c.origin) == (name, origin) for c in others)
    # A frame's working runs on somebody once at a time, whoever set it.
    alike = (c for c in others if (c.on, c.origin.working) == (who, origin.working))
    if looping or (who and origin.working and any(c.then == effect.then for c in alike)):
        move.say(f"{name} is already running.", "aside")
        return
    countdown = Countdown(name, 1, 1, effect.ticks, hidden=not origin.public, on=who, then=effect.then, origin=origin)
    since = standing.scene_for(move.campaign, who) if origin.working else None
    countdown = replace(countdown, loop=effect.drift or ("same" if effect.loop else None), since=since, cue=effect.cue)
    start_countdown(move, countdown, effect.start)
    if effect.cue:
        move.say(f"You tick it: {effect.cue.removesuffix('.')}.", "aside")


def start_countdown(move: Move, countdown: Countdown, start: str) -> None:
    if len(move.campaign.countdowns) >= MOST_COUNTDOWNS:
        raise Refused(f"A campaign runs at most {MOST_COUNTDOWNS} countdowns. Drop one before you start another.")
    number = starting_number(move, start)
    countdown = replace(countdown, left=number, start=number, dice=start if expression(start).dice else "")
    id_ = fresh_id(slug(countdown.name) or "countdown", move.campaign.countdowns)
    move.update(countdowns=put(move.campaign.countdowns, id_, countdown))
    move.say(f"{countdown.name} starts at {number}.", public=countdown.public, about=(f"countdown {id_}",))


def starting_number(move: Move, start: str) -> int:
    return max(1, min(999, expression(start).roll(move.roll).total))


def tick(move: Move, id_: str, ticks: int = 1) -> None:
    _tick_each(move, {id_: ticks})


def _tick_each(move: Move, ticks: Mapping[str, int]) -> None:
    """The table is copied only when one runs out, so that a roll takes no longer than its countdowns are many."""
    running = dict(move.campaign.countdowns)
    for id_, number in ticks.items():
        # An earlier one may have ended this one as it fired.
        if (countdown := running.get(id_)) is None:
            continue
        after = running[id_] = replace(countdown, left=max(0, countdown.left - number))
        about = (f"countdown {id_}",)
        if after.left or not countdown.left:
            move.say(f"{after.name}: {after.left} left.", public=after.public, about=about)
            continue
        move.record(facts.RanOut(id_, after.name, public=after.public), "banner")
        _loop(move, running, id_)
        if after.then:
            move.update(countdowns=running)
            # An adversary's own countdown is on it, but is not aimed at it.
            aimed = after.on and not (after.on == after.origin.by and after.on in move.campaign.foes)
            befall(move, after.then, after.origin, [after.on] if aimed else [])
            running = dict(move.campaign.countdowns)
    if ticks:
        move.update(countdowns=running)


def _loop(move: Move, running: dict[str, Countdown], id_: str) -> None:
    countdown = running[id_]
    start = min(999, countdown.start + {"up": 1, "down": -1}.get(countdown.loop or "", 0))
    if countdown.loop == "same" and countdown.dice:
        start = starting_number(move, countdown.dice)
    if countdown.loop and start:
        running[id_] = replace(countdown, left=start, start=start)
        move.say(f"It begins again at {start}.", "aside")
    elif countdown.ticks not in frame_terms.LOCAL_TICKS:
        del running[id_]


def tick_all(move: Move, by_kind: dict[Ticks, int], among: Iterable[str] | None = None) -> None:
    running = move.campaign.countdowns
    kinds = ((id_, running[id_].ticks) for id_ in (running if among is None else among) if id_ in running)
    _tick_each(move, {id_: by_kind[kind] for id_, kind in kinds if by_kind.get(kind)})


def tick_on_roll(move: Move, outcome: Outcome, among: Iterable[str] | None = None) -> None:
    by_kind: dict[Ticks, int] = {"standard": 1, "progress": outcome.progress, "consequence": outcome.consequence}
    tick_all(move, by_kind | {"fear": int(outcome.with_fear)}, among)


def tick_owned(move: Move, foe: str, kind: Ticks, number: int, among: Mapping[str, Countdown]) -> None:
    tick_all(move, {kind: number}, [id_ for id_, countdown in among.items() if countdown.origin.by == foe])
