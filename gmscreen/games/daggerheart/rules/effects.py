"""Applying the typed effects of features and of a frame's content, and the countdowns that carry them."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import fresh_id, listed, sentence, slug, titled
from gmscreen.games.daggerheart.rules import attacks, standing, tracks
from gmscreen.games.daggerheart.rules import content as does
from gmscreen.games.daggerheart.rules.content import Effect, Ticks
from gmscreen.games.daggerheart.rules.creatures import (
    creature,
    fighting,
    is_creature,
    is_down,
    is_place,
    is_unconscious,
    name_of,
    ruled,
    sheet,
    slots,
    standing_on,
    use_up,
)
from gmscreen.games.daggerheart.rules.currencies import gain_fear, lose_hope
from gmscreen.games.daggerheart.rules.dice import expression
from gmscreen.games.daggerheart.rules.duality import Outcome
from gmscreen.games.daggerheart.rules.state import MOST_COUNTDOWNS, Countdown, Move, Origin, Reaction, Standing


def apply(move: Move, effects: Iterable[Effect], origin: Origin, targets: Sequence[str] = (), way: str = "") -> None:
    for effect in effects:
        if (effect.way and effect.way != way) or move.content.frame.own_effect(move, effect, origin, targets, way):
            continue
        if does.falls_on_nobody(effect):
            _on_the_world(move, effect, origin)
            continue
        reached = reached_by(move, effect, origin, targets)
        if isinstance(effect, does.Strike):
            attacks.strike(move, effect, origin, [who for who in reached if who in move.campaign.party])
            continue
        for who in reached:
            if not move.content.frame.intercept(move, effect, origin, who):
                _on_one(move, effect, origin, who, targets)


def reached_by(move: Move, effect: Effect, origin: Origin, targets: Sequence[str]) -> Sequence[str]:
    campaign = move.campaign
    match effect.who:
        case "target":
            return targets
        case "self":
            return [origin.by] if is_creature(campaign, origin.by) else []
        case "party":
            return list(campaign.party)
        case "foes":
            return targets or fighting(campaign, move.content)
        case "everyone":
            return [*campaign.party, *(foe for foe in campaign.foes if not is_place(campaign, move.content, foe))]
        case "place":
            return [""]
        case "held":
            return list(dict.fromkeys(campaign.standing[id_].on for id_ in tracks.held_by(move, origin.by)))
        case "mistress":
            return [_mistress(move, origin.by)]


def _mistress(move: Move, foe: str) -> str:
    campaign = move.campaign
    if foe not in campaign.foes:
        return "Its mistress"
    kind = sheet(campaign, move.content, foe).mistress
    present = (id_ for id_, other in campaign.foes.items() if other.block == kind)
    return campaign.foes[foe].mistress or next(present, "Its mistress")


def _on_the_world(move: Move, effect: Effect, origin: Origin) -> None:
    campaign = move.campaign
    match effect:
        case does.GainFear():
            gain_fear(move)
        case does.Tell():
            move.say(sentence(effect.text))
        case does.Rise() if origin.by in campaign.foes:
            _rise(move, origin.by, effect.on)
        case does.Rally() if origin.by in campaign.foes:
            use_up(move, rallies=(*campaign.used.rallies, *[origin.by] * effect.allies))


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
        case does.Lay():
            against = (tuple(targets) or (standing.HUNTER,)) if effect.from_target else ()
            terms = (effect.until, effect.ends, effect.fair, effect.rule)
            standing.lay(move, who, slug(effect.condition), origin, *terms, against)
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
            move.say(sentence(f"{standing.describe(campaign, laid)}, {standing.terms(laid)}"))
            if effect.rule == "bridled" and who in campaign.foes:
                tracks.let_go(move, who)
        case does.Lift(rule=rule) if rule:
            standing.end(move, *ruled(campaign, who, rule))
        case does.Lift():
            laid_on = standing_on(campaign, who).items()
            standing.end(
                move, *(id_ for id_, e in laid_on if e.condition and slug(effect.condition) in ("", e.condition))
            )
        case does.Start():
            _start(move, effect, origin, who)
        case _ if is_creature(campaign, who):
            _on_a_sheet(move, effect, origin, who)
        case _:
            _on_a_bystander(move, effect, origin, who)


def _on_a_sheet(move: Move, effect: Effect, origin: Origin, who: str) -> None:
    campaign = move.campaign
    hp, stress = slots(campaign, move.content, who)
    match effect:
        case does.Wound(spare=spare) if spare and hp is None:
            move.say(f"{name_of(campaign, who)} is left with {spare} HP.")
        case does.Wound():
            room = hp - creature(campaign, who).hp_marked - effect.spare if hp and effect.spare else effect.hp
            marked = tracks.mark_hp(move, who, max(0, min(effect.hp, room)))
            if effect.until:
                tracks.lock_hp(move, who, marked, origin, effect.until, effect.fair)
        case does.Heal():
            tracks.clear_hp(move, who, effect.hp)
        case does.Strain():
            tracks.mark_stress(move, who, effect.stress or (stress or 0) - creature(campaign, who).stress_marked)
        case does.Soothe():
            tracks.clear_stress(move, who, tracks.UNKNOWN_SLOTS)
        case does.Daunt() if who in campaign.party:
            lose_hope(move, who, max(0, expression(effect.hope).roll(move.chance).total))
        case does.Save() if is_unconscious(campaign, who):
            move.say(f"{name_of(campaign, who)} is unconscious, and cannot be targeted.", "aside")
        case does.Save() if who in campaign.party:
            own = sheet(campaign, move.content, origin.by).difficulty if origin.by in campaign.foes else None
            difficulty = effect.difficulty or own or campaign.settings.difficulty
            ask = Reaction(who, effect.traits, difficulty, origin, effect.failure, effect.success)
            move.update(asks=(*campaign.asks, ask))
            traits = listed(map(titled, effect.traits), "or")
            move.say(f"{name_of(campaign, who)} must make a reaction roll: {traits} against {difficulty}.")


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
            move.say(f"{name} marks {effect.stress or 'all'} Stress.")
        case does.Soothe():
            move.say(f"{name} clears all Stress.")


def trigger(move: Move, foe: str, when: str, targets: Sequence[str] = (), echo: bool = False) -> None:
    """Fire the features that need no choice and no payment. `echo` is for a later hit of the same attack."""
    for feature in sheet(move.campaign, move.content, foe).features.values():
        if feature.when == when:
            spent = echo and feature.once_an_attack
            left = [each for each in feature.effects if not spent or does.needs_target((each,))]
            apply(move, left, Origin(feature.name, foe), targets)


def _start(move: Move, effect: does.Start, origin: Origin, who: str) -> None:
    name = f"{effect.name}: {name_of(move.campaign, who)}" if who and who != origin.by else effect.name
    running = (c for c in move.campaign.countdowns.values() if (c.name, c.origin) == (name, origin))
    if (effect.loop or effect.drift) and any(running):
        move.say(f"{name} is already running.", "aside")
        return
    countdown = Countdown(name, 1, 1, effect.ticks, hidden=not origin.public, on=who, then=effect.then, origin=origin)
    since = standing.scene_for(move.campaign, who) if origin.charm else None
    countdown = replace(countdown, loop=effect.drift or ("same" if effect.loop else None), since=since)
    start_countdown(move, countdown, effect.start)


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
        move.say(f"{after.name} runs out.", "banner", public=after.public, about=about)
        _loop(move, running, id_)
        if after.then:
            move.update(countdowns=running)
            apply(move, after.then, after.origin, [after.on] if after.on else [])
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
    elif countdown.ticks != "village":
        del running[id_]


def tick_all(move: Move, by_kind: dict[Ticks, int], among: Iterable[str] | None = None) -> None:
    running = move.campaign.countdowns
    kinds = ((id_, running[id_].ticks) for id_ in (running if among is None else among) if id_ in running)
    _tick_each(move, {id_: by_kind[kind] for id_, kind in kinds if by_kind.get(kind)})


def tick_on_roll(move: Move, outcome: Outcome, among: Iterable[str] | None = None) -> None:
    tick_all(move, {"standard": 1, "progress": outcome.progress, "consequence": outcome.consequence}, among)
