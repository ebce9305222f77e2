"""What each level leaves to be chosen, kept true however the sheet is changed."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.characters.growing import boxes
from gmscreen.games.daggerheart.creatures import change
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.state.pc import PC, Due

STARTING_CARDS = STARTING_EXPERIENCES = 2
Part = Literal["experiences", "advancements", "cards"]


def with_due(dues: Iterable[Due], new: Due) -> tuple[Due, ...]:
    return tuple(sorted((*(due for due in dues if due.level != new.level), new), key=lambda due: due.level))


def _of_level(hero: PC, level: int) -> Due:
    """Cards that are kept on paper are chosen there."""
    new_tier, has_cards = tier_of(level) > tier_of(level - 1), bool(hero.subclass or hero.cards)
    return Due(level, int(new_tier), max(0, boxes.EACH_LEVEL - boxes.taken_at(hero, level)), int(has_cards))


def on_reaching(hero: PC, level: int) -> tuple[Due, ...]:
    """A level that was lost does not give its card or its Experience a second time."""
    due = _of_level(hero, level)
    lost = next((each for each in hero.due if each.level == level), due)
    return with_due(hero.due, replace(lost, advancements=due.advancements))


def all_missed(hero: PC) -> tuple[Due, ...]:
    """Whatever their levels give that the sheet has no record of."""
    extra = hero.bonuses.get("cards", 0) + sum(each.what == "card" and bool(each.on) for each in hero.advancements)
    cards, experiences = STARTING_CARDS + extra - len(hero.cards), STARTING_EXPERIENCES - len(hero.experiences)
    dues = []
    for level in range(2, hero.level + 1):
        due = _of_level(hero, level)
        cards, experiences = cards + 1, experiences + due.experiences
        dues.append(replace(due, cards=due.cards * (cards > 0), experiences=due.experiences * (experiences > 0)))
    return tuple(due for due in dues if due.anything)


def ticked_off(hero: PC, part: Part, count: int) -> tuple[Due, ...]:
    """From the lowest level up."""
    dues = []
    for due in hero.due:
        taken = min(count, getattr(due, part)) if due.level <= hero.level else 0
        count, left = count - taken, replace(due, **{part: getattr(due, part) - taken})
        dues += [left] * (left.anything or left.level > hero.level)
    return tuple(dues)


def in_words(dues: Iterable[Due]) -> str:
    nouns = {"experiences": "new Experience", "advancements": "advancement", "cards": "domain card"}
    dues = list(dues)
    counts = {noun: sum(getattr(due, part) for due in dues) for part, noun in nouns.items()}
    return listed(counted(count, noun) for noun, count in counts.items() if count)


def next_line(pc: str, due: Due) -> str:
    """The start of the line for what is chosen first."""
    return f"{'experience' if due.experiences else 'pc advance' if due.advancements else 'pc card'} {pc}"


def say_what_is_left(move: Move, *pcs: str) -> None:
    """Those who have the same left are told together."""
    names: dict[str, list[str]] = {}
    for hero in (move.campaign.party[pc] for pc in pcs):
        names.setdefault(in_words(boxes.still_due(hero)), []).append(hero.name)
    for left, who in names.items():
        has = "has" if len(who) == 1 else "each have"
        move.say(f"{listed(who)} {has} {f'{left} still' if left else 'nothing more'} to choose.", "aside")


def follow(move: Move, pc: str, was: PC) -> None:
    """A card or an Experience counts by whichever line it came, and so do advancements that are typed in."""
    hero = move.campaign.party[pc]
    gained: dict[Part, int] = {
        "cards": len(hero.cards) - len(was.cards),
        "experiences": len(hero.experiences) - len(was.experiences),
    }
    if not (hero.subclass or hero.advancements) and hero.level == was.level and _typed_higher(hero, was):
        gained["advancements"] = sum(due.advancements for due in boxes.still_due(hero))
    for part, count in gained.items():
        if count > 0 and any(getattr(due, part) for due in boxes.still_due(hero)):
            change(move, pc, due=ticked_off(move.campaign.party[pc], part, count))
            if part == "advancements":
                move.say(f"That counts as {hero.name}'s advancements, since the sheet is typed in.", "aside")
    if move.campaign.party[pc].due != hero.due:
        say_what_is_left(move, pc)


def _typed_higher(hero: PC, was: PC) -> bool:
    numbers = [(getattr(hero, name) or 0, getattr(was, name) or 0) for name in hero.entered if name != "armor"]
    traits = [(number, was.traits.get(trait, 0)) for trait, number in hero.traits.items()]
    return any(now > before for now, before in (*numbers, *traits) if isinstance(now, int))
