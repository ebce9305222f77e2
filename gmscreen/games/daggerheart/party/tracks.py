"""Marking and clearing Hit Points and Stress, and gaining and spending Hope and Fear."""

from msgspec.structs import replace

from gmscreen.engine.move import Count, Refused, put
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart import asks, facts
from gmscreen.games.daggerheart.creatures import (
    UNCONSCIOUS,
    change,
    creature,
    in_sight,
    is_blazing,
    is_unconscious,
    locked_hp,
    need_a_creature,
    on_paper,
    ruled,
    seen_name,
    sheet,
    slots,
    standing_on,
    use_up,
)
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import MOST_FEAR
from gmscreen.games.daggerheart.state.asks import DeathMove
from gmscreen.games.daggerheart.state.scene import Origin, Standing

UNKNOWN_SLOTS = 999
_LOCKED = "a wound that rest will not clear"


def mark_hp(move: Move, who: str, amount: int, told: bool = False) -> int:
    """Marks up to `amount`, and returns how many there was room for. `told` is for a caller that has said so."""
    if on_paper(move.campaign, who):
        if not told:
            _tell(move, who, f"marks {amount} HP", 0, None)
        return amount
    before = creature(move.campaign, who)
    hp, _ = slots(move.campaign, move.content, who)
    marked = min(before.hp_marked + amount, hp or UNKNOWN_SLOTS)
    change(move, who, hp_marked=marked)
    if not told:
        _tell(move, who, f"marks {amount} HP", marked, hp)
    if marked == hp and (before.hp_marked < marked or (amount and _up_with_nothing_left(move, who))):
        fall(move, who)
    return marked - before.hp_marked


def _up_with_nothing_left(move: Move, who: str) -> bool:
    """A long rest wakes a PC without clearing any HP."""
    campaign = move.campaign
    return who in campaign.party and not is_unconscious(campaign, who) and DeathMove(who) not in campaign.asks.values()


def lock_hp(move: Move, who: str, amount: int, origin: Origin, until: str, fair: bool) -> None:
    if amount:
        standing.stand(move, Standing(_LOCKED, who, locked_hp=amount, until=until, fair=fair, origin=origin))
        move.say(f"No rest clears {amount} of them until {until}.", "ill")


def clear_hp(move: Move, who: str, amount: int) -> None:
    before = creature(move.campaign, who).hp_marked
    marked = max(0, before - amount)
    change(move, who, hp_marked=marked)
    cleared = amount if on_paper(move.campaign, who) else before - marked
    _tell(move, who, f"clears {cleared} HP", marked, slots(move.campaign, move.content, who)[0])
    if not on_paper(move.campaign, who):
        _shrink_locks(move, who, locked_hp(move.campaign, who) - marked)
    if cleared:
        wake(move, who)


def wake(move: Move, who: str) -> None:
    standing.end(
        move,
        *standing.where(move.campaign, lambda e: e.on == who and (e.condition == UNCONSCIOUS or e.ends == "healed")),
    )
    asks.drop(move, *asks.waiting(move.campaign, DeathMove, who))


def _shrink_locks(move: Move, who: str, excess: int) -> None:
    """Healing that is no rest may reach the locked HP, and a lock cannot hold more than is marked."""
    for id_, effect in standing_on(move.campaign, who).items():
        if excess > 0 and effect.locked_hp:
            if effect.locked_hp <= excess:
                standing.end(move, id_)
            else:
                smaller = replace(effect, locked_hp=effect.locked_hp - excess)
                move.update(standing=put(move.campaign.standing, id_, smaller))
            excess -= effect.locked_hp


def mark_stress(move: Move, who: str, amount: int) -> None:
    """Stress that does not fit becomes 1 HP in all."""
    if on_paper(move.campaign, who):
        _tell(move, who, f"marks {'all their' if amount >= UNKNOWN_SLOTS else amount} Stress", 0, None)
        return
    before = creature(move.campaign, who).stress_marked
    _, stress = slots(move.campaign, move.content, who)
    marked = min(before + amount, UNKNOWN_SLOTS if stress is None else stress)
    change(move, who, stress_marked=marked)
    if marked > before:
        _tell(move, who, f"marks {marked - before} Stress{' and is Vulnerable' * (marked == stress)}", marked, stress)
    if before + amount > marked:
        _tell(move, who, "has no room for more Stress", marked, None)
        mark_hp(move, who, 1)


def clear_stress(move: Move, who: str, amount: int) -> None:
    before = creature(move.campaign, who).stress_marked
    marked = max(0, before - amount)
    change(move, who, stress_marked=marked)
    if on_paper(move.campaign, who):
        _tell(move, who, f"clears {'all' if amount >= UNKNOWN_SLOTS else amount} Stress", marked, None)
    elif before:
        _tell(move, who, f"clears {before - marked} Stress", marked, slots(move.campaign, move.content, who)[1])


def pay_stress(move: Move, who: str, amount: int) -> None:
    payer = creature(move.campaign, who)
    _, stress = slots(move.campaign, move.content, who)
    if amount and stress is not None and not on_paper(move.campaign, who) and payer.stress_marked + amount > stress:
        raise Refused(f"That costs {amount} Stress, and {payer.name} has room for {stress - payer.stress_marked}.")
    if amount:
        mark_stress(move, who, amount)


def count_hp(move: Move, who: str, count: Count) -> None:
    need_a_creature(move, who, "has no HP")
    before = creature(move.campaign, who)
    hp, _ = slots(move.campaign, move.content, who)
    difference = count.applied(before.hp_marked, hp or UNKNOWN_SLOTS, f"{before.name}'s marked HP") - before.hp_marked
    if difference < 0:
        clear_hp(move, who, -difference)
    elif (fitted := mark_hp(move, who, difference)) < difference:
        move.say(f"{difference - fitted} is lost past the last slot.", "aside")
    _write_down(move, who, hp_marked=min(before.hp_marked + difference, hp or UNKNOWN_SLOTS))


def count_stress(move: Move, who: str, count: Count) -> None:
    need_a_creature(move, who, "has no Stress")
    before = creature(move.campaign, who)
    _, stress = slots(move.campaign, move.content, who)
    top = UNKNOWN_SLOTS if stress is None else stress
    difference = count.applied(before.stress_marked, top, f"{before.name}'s marked Stress") - before.stress_marked
    if difference < 0:
        clear_stress(move, who, -difference)
    elif difference:
        mark_stress(move, who, difference)
    else:
        _tell(move, who, "keeps the same Stress", before.stress_marked, stress)
    _write_down(move, who, stress_marked=min(before.stress_marked + difference, top))


def _write_down(move: Move, who: str, **count: int) -> None:
    """Where the players keep the sheets, only the GM's own hand changes a count."""
    if on_paper(move.campaign, who):
        change(move, who, **count)


def count_armor(move: Move, pc: str, count: Count) -> None:
    hero = move.campaign.party[pc]
    wanted = count.applied(hero.armor_marked, hero.armor, f"{hero.name}'s marked armor")
    change(move, pc, armor_marked=min(wanted, hero.armor), armor_set_aside=hero.armor_set_aside * count.relative)
    lost = f"; {wanted - hero.armor} is lost past the last" if wanted > hero.armor else ""
    move.announce(f"{hero.name} has {min(wanted, hero.armor)} of {counted(hero.armor, 'Armor Slot')} marked{lost}.")


def fall(move: Move, who: str) -> None:
    campaign = move.campaign
    name = creature(campaign, who).name
    if who in campaign.foes:
        if leaves := sheet(campaign, move.content, who).leaves:
            move.say(f"{name} {leaves}.", "good")
        else:
            move.record(
                facts.Defeated(who, name, seen=seen_name(campaign, who), public=in_sight(campaign, who)), "good"
            )
        standing.drop(move, *ruled(campaign, who, "bridled"))
        release(move, who)
    elif not (on_paper(campaign, who) or is_blazing(campaign, who)):
        move.record(facts.Fell(who, name), "banner")
        asks.add(move, DeathMove(who))


def release(move: Move, foe: str) -> None:
    """An adversary that has fallen or gone holds nobody, and its countdowns stop. All else that it laid stays."""
    let_go(move, foe)
    drive_off(move, foe)


def drive_off(move: Move, foe: str) -> None:
    standing.end(move, *standing.where(move.campaign, lambda laid: laid.origin.by == foe and laid.ends == "gone"))


def let_go(move: Move, foe: str) -> None:
    standing.end(move, *held_by(move, foe))
    move.update(countdowns={id_: c for id_, c in move.campaign.countdowns.items() if c.origin.by != foe})


def held_by(move: Move, foe: str) -> list[str]:
    return standing.where(move.campaign, lambda effect: effect.origin.by == foe and effect.condition == "restrained")


def _tell(move: Move, who: str, what: str, marked: int, of: int | None) -> None:
    tally = "" if of is None or on_paper(move.campaign, who) else f" ({marked} of {of} marked)"
    move.say(f"{creature(move.campaign, who).name} {what}{tally}.", public=who in move.campaign.party)


def gain_fear(move: Move, amount: int = 1) -> None:
    wanted = move.campaign.fear + amount
    fear = min(wanted, MOST_FEAR)
    move.update(fear=fear)
    move.announce(f"The GM gains {amount} Fear ({fear}){_lost(wanted, MOST_FEAR)}.", "ill")


def spend_fear(move: Move, amount: int = 1) -> None:
    if not amount:
        return
    if move.campaign.fear < amount:
        move.want(f"That costs {amount} Fear, and you have {move.campaign.fear}.")
    use_up(move, fear_spent=move.campaign.used.fear_spent + min(amount, move.campaign.fear))
    move.update(fear=max(0, move.campaign.fear - amount))
    move.announce(f"The GM spends {amount} Fear ({move.campaign.fear}).")


def count_fear(move: Move, count: Count) -> None:
    if not count.relative:
        move.update(fear=count.applied(move.campaign.fear, MOST_FEAR, "Fear"))
        move.announce(f"Fear is {move.campaign.fear}.")
    elif count.number < 0:
        spend_fear(move, -count.number)
    else:
        gain_fear(move, count.number)


def gain_hope(move: Move, pc: str, amount: int = 1) -> None:
    hero = move.campaign.party[pc]
    wanted = hero.hope + amount
    hope = min(wanted, hero.most_hope)
    change(move, pc, hope=hope)
    tally = "" if _players_count(move) else f" ({hope}){_lost(wanted, hero.most_hope)}"
    move.announce(f"{hero.name} gains {amount} Hope{tally}.", "good")


def afford_hope(move: Move, pc: str, amount: int) -> None:
    hero = move.campaign.party[pc]
    if hero.hope < amount and not _players_count(move):
        move.want(f"That costs {amount} Hope, and {hero.name} has {hero.hope}.")


def spend_hope(move: Move, pc: str, amount: int) -> None:
    afford_hope(move, pc, amount)
    lose_hope(move, pc, amount, "spend")


def lose_hope(move: Move, pc: str, amount: int, verb: str = "lose") -> None:
    hero = move.campaign.party[pc]
    hope = max(0, hero.hope - amount)
    change(move, pc, hope=hope)
    if _players_count(move):
        move.announce(f"Tell {hero.name}: {verb} {amount} Hope.")
    else:
        move.announce(f"{hero.name} {verb}s {amount} Hope ({hope}).")


def count_hope(move: Move, pc: str, count: Count) -> None:
    hero = move.campaign.party[pc]
    if not count.relative:
        change(move, pc, hope=count.applied(hero.hope, hero.most_hope, f"{hero.name}'s Hope"))
        move.announce(f"{hero.name} has {count.number} Hope.")
    elif count.number < 0:
        spend_hope(move, pc, -count.number)
    else:
        gain_hope(move, pc, count.number)


def _players_count(move: Move) -> bool:
    return move.campaign.settings.sheets == "players"


def _lost(wanted: int, cap: int) -> str:
    return f"; {wanted - cap} is lost past the cap" if wanted > cap else ""
