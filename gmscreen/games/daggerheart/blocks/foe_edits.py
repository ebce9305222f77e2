"""Where one adversary in the scene differs from the rest of its kind."""

from typing import Any

from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart import creatures, facts
from gmscreen.games.daggerheart.creatures import change, is_down, sheet
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.state.scene import Changes

_LABELS = {
    "difficulty": "Difficulty",
    "major": "Major",
    "severe": "Severe",
    "hp": "HP",
    "stress": "Stress",
    "atk": "ATK",
    "damage_types": "deals",
    "horde_damage": "weakened damage",
    "minion": "Minion",
    "relentless": "Relentless",
    "immune": "immune to",
}


def alter(move: Move, foe: str, **numbers: Any) -> None:
    change(move, foe, changes=replace(move.campaign.foes[foe].changes or Changes(), **numbers))


def edit(move: Move, foe: str, **numbers: Any) -> None:
    if numbers.get("minion") and sheet(move.campaign, move.content, foe).hp is None:
        # Without a last HP to mark, a Minion could never fall.
        numbers = {"hp": 1, **numbers}
    name, was_down = move.campaign.foes[foe].name, is_down(move.campaign, move.content, foe)
    alter(move, foe, **numbers)
    move.say(f"{name}: {', '.join(f'{_LABELS.get(key, key)} {_shown(value)}' for key, value in numbers.items())}.")
    _fit_marks(move, foe)
    if is_down(move.campaign, move.content, foe) and not was_down:
        move.say(f"That leaves {name} no HP: it is defeated.", "good")
        tracks.release(move, foe)


def _shown(value: object) -> str:
    return ("/".join(value) if isinstance(value, tuple) else str(value)) or "none"


def _fit_marks(move: Move, foe: str) -> None:
    present, block = move.campaign.foes[foe], sheet(move.campaign, move.content, foe)
    if block.hp is not None and present.hp_marked > block.hp:
        tracks.clear_hp(move, foe, present.hp_marked - block.hp)
    if block.stress is not None and present.stress_marked > block.stress:
        tracks.clear_stress(move, foe, present.stress_marked - block.stress)


def rename(move: Move, foe: str, name: str) -> None:
    free = creatures.free_name(move.campaign, foe, name)
    why = f", since somebody else goes by {name}" * (free != name)
    move.say(f"{move.campaign.foes[foe].name} is now called {free}{why}.")
    change(move, foe, name=free)


def set_experience(move: Move, foe: str, name: str, bonus: int) -> None:
    known = sheet(move.campaign, move.content, foe).experiences
    name = next((other for other in known if slug(other) == slug(name)), name)
    alter(move, foe, experiences={other: value for other, value in put(known, name, bonus).items() if value})
    owner = move.campaign.foes[foe].name
    move.say(f"{owner}'s Experience: {name} {bonus:+}." if bonus else f"{owner} loses {name}.")


def reveal(move: Move, foe: str, revealed: bool) -> None:
    change(move, foe, revealed=revealed)
    name = move.campaign.foes[foe].name
    if not revealed:
        move.say(f"{name} is kept from the players.")
        return
    seen = creatures.seen_name(move.campaign, foe)
    move.record(facts.FoeRevealed(foe, name, seen=seen))
    if seen != name:
        move.say(f"Their screens call it {seen}, so that its number gives no other away.", "aside")
    # The blow that felled it may be what brought it to light.
    if is_down(move.campaign, move.content, foe) and not sheet(move.campaign, move.content, foe).leaves:
        move.record(facts.Defeated(foe, name, seen=seen), "good")
