"""The boxes of advancements on a character sheet, and which of them a PC may tick."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.numbers import LIMITS
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state.pc import PC, Advance, Due

EACH_LEVEL = 2
_SUBCLASS_CARDS = 3
_LAST_LEVEL = {2: 4, 3: 7, 4: 10}


class Box(NamedTuple):
    words: str
    in_a_tier: int = 1
    first_tier: int = 2
    takes: int = 1
    """Of the level's two advancements."""
    names: int = 0
    """How many things it is spent on."""


BOXES: Mapping[Advance, Box] = {
    "traits": Box("+1 to two traits", 3, names=2),
    "hp": Box("an HP slot", 2),
    "stress": Box("a Stress slot", 2),
    "experiences": Box("+1 to two Experiences", names=2),
    "card": Box("an extra domain card", names=1),
    "evasion": Box("+1 to Evasion"),
    "subclass": Box("the next subclass card", first_tier=3, names=1),
    "proficiency": Box("+1 to Proficiency", first_tier=3, takes=2),
    "multiclass": Box("a second class", first_tier=3, takes=2, names=2),
}
_CROSSED_OUT_BY = {"subclass": "multiclass", "multiclass": "subclass"}


def still_due(hero: PC) -> list[Due]:
    """The levels that they have reached and not finished choosing for, lowest first."""
    return [due for due in hero.due if due.level <= hero.level and due.anything]


def next_advancement(hero: PC) -> Due:
    """With none to choose, it has no advancements."""
    return next((due for due in still_due(hero) if due.advancements), Due(hero.level))


def taken_at(hero: PC, level: int) -> int:
    return sum(BOXES[each.what].takes for each in hero.advancements if each.level == level)


def empty_boxes(hero: PC, what: Advance, level: int) -> list[int]:
    """The tier of each that is in reach at that level, lowest first."""
    ticked = [each.tier for each in hero.advancements if each.what in (what, _CROSSED_OUT_BY.get(what))]
    tiers = range(BOXES[what].first_tier, tier_of(level) + 1)
    return [tier for tier in tiers for _ in range(BOXES[what].in_a_tier - ticked.count(tier))]


def unmarked_traits(hero: PC, level: int) -> list[Trait]:
    """Marks are cleared with each new tier."""
    raised = (each for each in hero.advancements if each.what == "traits" and tier_of(each.level) == tier_of(level))
    marked = {trait for each in raised for trait in each.on}
    return [trait for trait in get_args(Trait) if trait not in marked]


def unfinished_subclasses(hero: PC) -> list[str]:
    return [id_ for id_, cards in abilities.subclasses(hero).items() if cards < _SUBCLASS_CARDS]


def second_classes(hero: PC, book: Options) -> dict[str, list[str]]:
    """The subclasses of other classes, each with the domains that would be new."""
    own = abilities.domains(hero, book)
    return {
        id_: [domain for domain in book.classes[each.class_].domains if domain not in own]
        for id_, each in book.subclasses.items()
        if each.class_ != hero.class_ and each.class_ in book.classes
    }


def cards_in_reach(hero: PC, book: Options, level: int, highest: int = 10) -> list[str]:
    """Those that they could take at that level."""
    reach, held = abilities.reach(hero, book, level), hero.cards
    return [
        id_
        for id_, card in book.cards.items()
        if card.level <= min(highest, reach.get(card.domain, 0)) and id_ not in held
    ]


def extra_cards(hero: PC, book: Options, level: int) -> list[str]:
    """A lower tier's box reaches no further than that tier's last level."""
    return cards_in_reach(hero, book, level, _LAST_LEVEL[max(empty_boxes(hero, "card", level), default=4)])


def tier_for(hero: PC, book: Options, what: Advance, on: Sequence[str], level: int) -> int:
    """The lowest tier whose box will do, which leaves the most open for later."""
    needs = book.cards[on[0]].level if what == "card" and on else 0
    return next((tier for tier in empty_boxes(hero, what, level) if needs <= _LAST_LEVEL[tier]), tier_of(level))


def why_closed(hero: PC, what: Advance) -> str:
    """Why they cannot take that advancement next, whatever it is spent on."""
    box, due = BOXES[what], next_advancement(hero)
    if not due.advancements:
        return f"{hero.name} has no advancement to choose."
    if tier_of(due.level) < box.first_tier:
        return f"That opens at level 5, and {hero.name} is choosing for level {due.level}."
    if due.advancements < box.takes:
        return f"That takes both of a level's advancements, and {hero.name} has one left."
    if what == "multiclass" and abilities.second_class(hero):
        return f"{hero.name} has a second class already."
    if not empty_boxes(hero, what, due.level):
        return f"{hero.name} has no box left for {box.words} at level {due.level}."
    for number, (_, most) in LIMITS.items():
        if number == what and (getattr(hero, what) or 0) >= most:
            return f"{hero.name} has {most} already, which is the most."
    if what == "experiences" and len(hero.experiences) < 2:
        return f"{hero.name}'s sheet has fewer than two Experiences."
    if what == "traits" and len(unmarked_traits(hero, due.level)) < 2:
        return f"{hero.name} has fewer than two traits that have not risen in this tier."
    if what == "subclass" and hero.subclass and not unfinished_subclasses(hero):
        return f"{hero.name} has every card of their subclass."
    return ""


def why_not_on(hero: PC, book: Options, what: Advance, on: Sequence[str]) -> str:
    """Why the next advancement cannot be spent on these."""
    level = next_advancement(hero).level
    match what, on:
        case "traits", _ if marked := [trait for trait in on if trait not in unmarked_traits(hero, level)]:
            return f"{hero.name}'s {marked[0].title()} has risen in this tier already."
        case "card", [card] if card not in extra_cards(hero, book, level):
            entry = book.cards[card]
            return f"{entry.name}, a level {entry.level} {titled(entry.domain)} card, is out of that box's reach."
        case "subclass", [subclass] if subclass not in unfinished_subclasses(hero):
            return f"{hero.name} has every card of {titled(subclass)}."
        case "multiclass", [subclass, domain] if domain not in second_classes(hero, book).get(subclass, ()):
            return "A second class is another class, and one of its domains that the first does not have."
    return ""
