"""The three death moves."""

from typing import Literal

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks, facts
from gmscreen.games.daggerheart.creatures import UNCONSCIOUS, change, is_blazing, is_down, keep_result, on_paper
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import party, tracks
from gmscreen.games.daggerheart.rolls.duality import Mood
from gmscreen.games.daggerheart.state.asks import DeathMove, LastAction, Settled, Split
from gmscreen.games.daggerheart.state.scene import Origin

Fate = Literal["blaze", "avoid", "risk"]
DEATH_MOVES: dict[Fate, tuple[str, str]] = {
    "blaze": ("Blaze of Glory", "one last action, a critical; then death"),
    "avoid": ("Avoid Death", "unconscious; a scar if the Hope die is their level or less"),
    "risk": ("Risk It All", "Hope higher, they stay up; Fear higher, they die; a pair clears all"),
}


def face_death(move: Move, pc: str, choice: Fate, to_stress: int | None = 0) -> None:
    """With no `to_stress`, they share out Risk It All's Hope die once they have seen it."""
    hero = move.campaign.party[pc]
    if is_blazing(move.campaign, pc):
        raise Refused(f"{hero.name} has chosen a Blaze of Glory. To choose again, undo that.")
    if asks.waiting(move.campaign, Split, pc):
        raise Refused(f"{hero.name} has risked it all, and has only to share out the Hope die.")
    if not is_down(move.campaign, move.content, pc) and move.campaign.settings.sheets == "screen":
        move.want(f"{hero.name} still has {hero.hp - hero.hp_marked} HP unmarked.")
    for id_ in asks.waiting(move.campaign, DeathMove, pc):
        asks.mark_answered(move, id_)
        asks.drop(move, id_)
    move.record({"blaze": facts.Blazed, "avoid": facts.AvoidedDeath, "risk": facts.RiskedItAll}[choice](pc, hero.name))
    if choice == "blaze":
        move.announce("They have one last action, and it is a critical success.", "good")
        keep_result(move, pc, Settled("Blaze of Glory", "take one last action"))
        asks.add(move, LastAction(pc))
    elif choice == "avoid":
        _avoid(move, pc)
    else:
        _risk(move, pc, to_stress)


def last_action_made(move: Move, pc: str, damage_to_come: bool = False) -> None:
    for id_ in asks.waiting(move.campaign, LastAction, pc):
        if damage_to_come:
            asks.revise(move, id_, LastAction(pc, struck=True))
        else:
            party.depart(move, pc, dead=True)


def burn_out(move: Move, struck_only: bool = False) -> None:
    """Whoever is in a Blaze of Glory dies: when their blow has been dealt, or when the moment has gone by."""
    for ask in asks.waiting(move.campaign, LastAction).values():
        if ask.struck or not struck_only:
            party.depart(move, ask.pc, dead=True)


def _avoid(move: Move, pc: str) -> None:
    hero = move.campaign.party[pc]
    standing.lay(move, pc, UNCONSCIOUS, Origin("Avoid Death", public=True), "an HP is cleared, or a long rest")
    move.foresee(f"{hero.level} in 12 to take a scar.", "ill")
    if not move.given:
        move.foresee("Type their Hope die, or Enter rolls it.", "aside")
    face = move.roll(12)
    keep_result(move, pc, Settled("Avoid Death: the Hope die", "no scar" if face > hero.level else "a scar", face))
    if face > hero.level:
        move.announce(f"The Hope die shows {face}: no scar. The situation worsens.")
        return
    slots = max(0, hero.most_hope - 1)
    change(move, pc, scars=hero.scars + hero.most_hope - slots, hope=min(hero.hope, slots))
    move.record(facts.Scarred(pc, hero.name, face), "ill")
    if not slots:
        party.depart(move, pc)


def _risk(move: Move, pc: str, to_stress: int | None) -> None:
    move.foresee("66 in 144 to die, 66 to stay up, and 12 to clear everything.", "ill")
    if not move.given:
        move.foresee("Type their dice, Hope first, as in 9/4, or Enter rolls them.", "aside")
    hope_die, fear_die = move.roll(12), move.roll(12)
    move.announce(f"Hope {hope_die}, Fear {fear_die}.")
    hero = move.campaign.party[pc]
    fate = "dies" if fear_die > hope_die else "stays up" if fear_die < hope_die else "clears all HP and Stress"
    mood: Mood = "fear" if fear_die > hope_die else "hope"
    seen = Settled(f"{hero.name}, Risk It All", fate, dice=(hope_die, fear_die), mood=mood)
    move.update(settled_roll=seen)
    keep_result(move, pc, seen)
    if fear_die > hope_die:
        party.depart(move, pc, dead=True)
    elif hope_die == fear_die:
        tracks.clear_hp(move, pc, hero.hp)
        tracks.clear_stress(move, pc, tracks.UNKNOWN_SLOTS)
    elif to_stress is None and (hero.stress_marked or on_paper(move.campaign, pc)):
        asks.add(move, Split(pc, hope_die))
    else:
        share_out(move, Split(pc, hope_die), to_stress or 0)


def share_out(move: Move, split: Split, to_stress: int) -> None:
    """Staying up takes at least 1 HP of it, and what HP cannot use goes to Stress."""
    hero = move.campaign.party[split.pc]
    to_hp = min(hero.hp_marked or split.points, max(1, split.points - to_stress))
    tracks.clear_hp(move, split.pc, min(to_hp, hero.hp))
    if to_hp < split.points:
        tracks.clear_stress(move, split.pc, split.points - to_hp)
