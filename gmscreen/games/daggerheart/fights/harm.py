"""Damage arriving: resistance, thresholds, armor, and a Minion's overkill."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.engine.move import Refused, event_of, facts_in
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Moment
from gmscreen.games.daggerheart.creatures import change, fighting, is_down, name_of, need_a_creature, ruled, sheet
from gmscreen.games.daggerheart.effects import effects, features, standing
from gmscreen.games.daggerheart.effects.prerequisites import Cause
from gmscreen.games.daggerheart.facts import Defeated, DefeatedTogether
from gmscreen.games.daggerheart.fights.damage import SEVERITY_NAMES, DamageType, after_resistance, severity, type_names
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Blow
from gmscreen.games.daggerheart.state.scene import BY_HAND


class NoThresholds(Refused):
    def __init__(self, pc: str, name: str) -> None:
        super().__init__(f"{name}'s damage thresholds are not known. Give them, or mark the HP yourself.")
        self.pc = pc


def damage_foes(
    move: Move,
    foes: Sequence[str],
    damage: int,
    types: Sequence[DamageType],
    spill: Sequence[str] | None = None,
    by: str = "",
) -> None:
    """Each takes it in full. `spill` names the Minions that overkill may reach; by default, any of the same block."""
    campaign, standing = move.campaign, fighting(move.campaign, move.content)
    others = [other for other in standing if other not in foes]
    if spill and not any(sheet(campaign, move.content, foe).minion for foe in foes):
        raise Refused("Only damage to a Minion spills over. To hit several, name them all, with commas between.")
    if any(other not in others or not sheet(campaign, move.content, other).minion for other in spill or ()):
        raise Refused("Overkill reaches only other Minions that are still fighting.")
    wounds = {foe: _weigh(move, foe, damage, types) for foe in foes if foe in standing}
    told = {wound: at for at, wound in enumerate(dict.fromkeys(wounds.values()), len(move.events))}
    for wound in told:
        named = [name_of(campaign, foe) for foe in wounds if wounds[foe] == wound]
        move.say(f"{_together(named)}: {wound.words}, {wound.hp} HP marked{' each' * (len(named) > 1)}.")
    said = len(move.events)
    for foe in foes:
        if foe in wounds:
            alike = [other for other in others if campaign.foes[other].block == campaign.foes[foe].block]
            _wound(move, foe, wounds[foe], alike if spill is None else spill)
            continue
        need_a_creature(move, foe, "takes no damage")
        if not set(foes) & set(standing):
            raise Refused(f"{campaign.foes[foe].name} is already defeated. To bring it back, clear one of its HP.")
        move.say(f"{campaign.foes[foe].name} is already defeated.", "aside")
    _tell_defeats_together(move, said)
    # How much it took to defeat them is only working.
    survived = {wound for foe, wound in wounds.items() if not is_down(move.campaign, move.content, foe)}
    move.fold(at for wound, at in told.items() if wound not in survived)
    attacker, *attacked = campaign.turn.attack or ("",)
    for foe, wound in wounds.items():
        dealer = by or (attacker if foe in attacked else "")
        _smart(move, foe, wound.hp, types, [dealer] if dealer in campaign.party else [])


def _together(names: Iterable[str]) -> str:
    """Three or more that differ only by their numbers are counted, and not named one by one."""
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(re.sub(r" \d+$", "", name), []).append(name)
    return listed(each for stem, same in alike.items() for each in ([f"{stem} ×{len(same)}"] if same[2:] else same))


class _Wound(NamedTuple):
    taken: int
    hp: int
    words: str


def _weigh(move: Move, foe: str, damage: int, types: Sequence[DamageType]) -> _Wound:
    campaign = move.campaign
    block = sheet(campaign, move.content, foe)
    resisted = taken = after_resistance(damage, types, _resists(campaign, foe, block.resists), block.immune)
    if taken and block.reduces and set(types) <= set(block.reduces_types):
        taken = max(0, taken - max(0, expression(block.reduces).roll(move.roll).total))
    hp = severity(taken, block.major, block.severe, campaign.settings.massive_damage)
    return _Wound(taken, hp, _wound_words(damage, resisted, hp, f", reduced to {taken}" * (taken < resisted)))


def _resists(campaign: Campaign, who: str, own: Sequence[DamageType]) -> Sequence[DamageType]:
    return ("phy", "mag") if ruled(campaign, who, "resistant") else own


def _wound(move: Move, foe: str, wound: _Wound, spill: Sequence[str]) -> None:
    minion = sheet(move.campaign, move.content, foe).minion
    if not (minion and wound.taken):
        tracks.mark_hp(move, foe, wound.hp, told=True)
        return
    left = [other for other in spill if not is_down(move.campaign, move.content, other)]
    for fallen in [foe, *left[: wound.taken // minion]]:
        tracks.mark_hp(move, fallen, tracks.UNKNOWN_SLOTS, told=True)


def _tell_defeats_together(move: Move, since: int) -> None:
    """Those that the players see stay apart, since any one of them may be hidden again."""
    unseen = [event for event in move.events[since:] if event.tells(Defeated) and not event.public]
    if len(unseen) > 1:
        together = DefeatedTogether(_together(fact.name for fact in facts_in(unseen, Defeated)))
        move.events[since:] = [event_of(together, "good"), *(e for e in move.events[since:] if e not in unseen)]


def _smart(move: Move, foe: str, hp: int, types: Sequence[DamageType], dealer: Sequence[str]) -> None:
    """What its damage ends and sets off."""
    reached: list[Moment] = ["struck", "damaged", "major", "severe"]
    for moment in reached[: hp + 1]:
        laid = move.campaign.standing.items()
        standing.end(move, *(id_ for id_, each in laid if each.origin.by == foe and each.ends == moment))
        effects.trigger(move, foe, moment, dealer, cause=Cause(types, hp))
    if hp:
        effects.trigger_others(move, foe, "ally-hurt", dealer)


def _wound_words(damage: int, taken: int, hp: int, reduced: str = "") -> str:
    resisted = "" if taken == damage else f", resisted to {taken}" if taken else ", immune"
    return f"{damage} damage{resisted}{reduced}, {SEVERITY_NAMES[hp]}"


def hp_from(campaign: Campaign, blow: Blow) -> int | None:
    """The HP that a blow marks before armor, or None when only the player can say."""
    hero = campaign.party[blow.pc]
    if blow.harmless:
        return 0
    if hero.thresholds is None or campaign.settings.sheets == "players":
        return None
    return severity(_taken(campaign, blow), *hero.thresholds, campaign.settings.massive_damage)


def _taken(campaign: Campaign, blow: Blow) -> int:
    hero = campaign.party[blow.pc]
    return after_resistance(blow.damage, blow.types, _resists(campaign, blow.pc, hero.resists), hero.immune)


def damage_pc(move: Move, pc: str, damage: int, types: Sequence[DamageType], direct: bool, armor: bool) -> None:
    """Damage that the GM types answers the same blow, if one is waiting."""
    if move.campaign.settings.sheets == "players":
        name = move.campaign.party[pc].name
        move.announce(f"Tell {name}: {damage} {'direct ' * direct}{type_names(types)}.", "ill")
        return
    alike = (each for each in asks.waiting(move.campaign, Blow, pc).items() if each[1].damage == damage)
    id_, blow = next(alike, ("", Blow(pc, damage, BY_HAND, tuple(types), direct)))
    if id_:
        asks.drop(move, id_)
    _land(move, blow, armor)


def take_blow(move: Move, armor: bool, hp: int | None) -> None:
    """`hp` is what the player says that they marked."""
    _land(move, asks.answer(move, Blow, "No blow is waiting. An adversary has to attack first."), armor, hp)


def _land(move: Move, blow: Blow, armor: bool, called: int | None = None) -> None:
    hero = move.campaign.party[blow.pc]
    hp = hp_from(move.campaign, blow) if called is None else called
    if hp is None:
        raise NoThresholds(blow.pc, hero.name)
    words = _wound_words(blow.damage, _taken(move.campaign, blow), hp) if called is None else f"{blow.damage} damage"
    if armor and hp:
        if blow.direct:
            raise Refused("Armor cannot reduce direct damage.")
        if hero.armor_marked >= hero.armor:
            move.want(f"{hero.name} has no Armor Slot left to mark.")
        change(move, blow.pc, armor_marked=min(hero.armor, hero.armor_marked + 1))
        hp, words = hp - 1, f"{words}, an Armor Slot"
    move.announce(
        f"{hero.name} is hit." if blow.harmless and not hp else f"{hero.name}: {words}, {hp} HP marked.", "ill"
    )
    marked = tracks.mark_hp(move, blow.pc, hp, told=True)
    foe = blow.origin.by
    if blow.owes and not blow.echo and foe in move.campaign.foes:
        features.pay(move, foe, blow.owes)
    if marked and blow.standard and (festering := ruled(move.campaign, foe, "festering")):
        origin = move.campaign.standing[festering[0]].origin
        standing.drop(move, festering[0])
        until = move.content.frame.terms("festering") or "its cause is undone"
        tracks.lock_hp(move, blow.pc, marked, origin, until, fair=True)
    effects.apply(move, blow.then, blow.origin, [blow.pc])
    effects.apply(move, blow.wounding if hp else (), blow.origin, [blow.pc])
    # A player who calls their HP may have marked armor on their own sheet.
    cause = Cause(blow.types, hp, armor or (False if called is None else None))
    if hp > 2:
        effects.trigger_others(move, "", "pc-severe", [blow.pc], cause=cause)
    if foe in move.campaign.foes and not blow.unrolled:
        hit = ([blow.pc], blow.echo, blow.origin.source, blow.standard)
        effects.trigger(move, foe, "hitting", *hit, "landed", cause)
        if hp:
            effects.trigger(move, foe, "wounding", *hit, cause=cause)
            effects.trigger_others(move, foe, "ally-wounds", [blow.pc], cause=cause)
        if not blow.harmless:
            effects.trigger_others(move, foe, "ally-hits", [blow.pc], "landed")
    for id_, other in asks.waiting(move.campaign, Blow).items():
        if other.sweep == blow.sweep > 0:
            asks.revise(move, id_, replace(other, echo=True))
