"""The kinds of thing that the Hedge games' lines hold."""

import re
from collections.abc import Callable
from typing import TypeVar

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Context, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import flag, option
from gmscreen.engine.words import titled
from gmscreen.games.hedge.dice.pool import NO_AGAIN, Throw
from gmscreen.games.hedge.state import ATTRIBUTES, SKILLS, Campaign, Trait

T = TypeVar("T")
MOST_IN_A_LIST = 8


def traveller_choices(context: Context[Campaign, object]) -> list[Choice]:
    """The selected traveller comes first."""
    choices = [
        Choice(id_, traveller.name, traveller.kind, home="party") for id_, traveller in context.campaign.party.items()
    ]
    return sorted(choices, key=lambda choice: choice.id != context.selected.get("pc"))


def _trait(noun: str, traits: tuple[Trait, ...]) -> Pick:
    def choices(context: Context[Campaign, object]) -> list[Choice]:
        traveller = context.campaign.party.get(context.args.get("pc", ""))
        return [Choice(trait, titled(trait), str(traveller.dots(trait)) if traveller else "") for trait in traits]

    return Pick(noun, choices)


def _read_again(text: str) -> int:
    """Several sources may each give one, as in 9/9."""
    if text.lower() == "none":
        return NO_AGAIN
    if not set(sources := re.split("[/,]", text)) <= {"8", "9", "10"}:
        raise Refused("again= is 8, 9, 10 or none, or 9/9 for two lots of 9-again.")
    return 8 if sources.count("9") > 1 else min(map(int, sources))


def _read_called(text: str) -> Throw:
    if re.fullmatch("[0-9]{1,2}", text):
        return Throw(int(text))
    if text and "dramatic".startswith(text.lower()):
        return Throw(0, dramatic=True)
    raise Refused(f"A called result is a number of successes, or dramatic, not “{text}”.")


def _several(read: Callable[[str], T]) -> Callable[[str], tuple[T, ...]]:
    def read_all(text: str) -> tuple[T, ...]:
        if len(parts := re.split("[/,]", text)) > MOST_IN_A_LIST:
            raise Refused(f"Give at most {MOST_IN_A_LIST}, with slashes between.")
        return tuple(map(read, parts))

    return read_all


def _read_size(text: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", text):
        raise Refused(f"Pools are numbers of dice with slashes between, as in 4/3, not “{text}”.")
    return int(text)


def _read_gauge(text: str) -> tuple[int, int | None]:
    found = re.fullmatch("([0-9]{1,2})(?:/([0-9]{1,2}))?", text)
    if not found or (found[2] and int(found[1]) > int(found[2])):
        raise Refused(f"Give what is left and then the maximum, as in 4/6, not “{text}”.")
    return int(found[1]), int(found[2]) if found[2] else None


PC = Pick("traveller", traveller_choices, "Nobody is travelling yet. Add a traveller first.")
ATTRIBUTE = _trait("Attribute", ATTRIBUTES)
SKILL = _trait("Skill", (*SKILLS, *ATTRIBUTES))
SIZE = kinds.number("number of dice", 0, 99, [*range(1, 16), 0])
SIZES = Kind("helpers' pools, as in 4/3", _several(_read_size), kinds.plain_choices(["3", "4", "5", "3/3", "4/4"]))
CALLED = Kind("successes", _read_called, kinds.plain_choices([*range(11), "dramatic"]))
CALLED_EACH = Kind("successes of each, as in 2/0", _several(_read_called))
GAUGE = Kind("now/maximum", _read_gauge, kinds.plain_choices(f"{n}/{n}" for n in range(2, 11)))

GOT = option("got", CALLED, "successes a player rolled")
AGAIN = option(
    "again", Kind("again", _read_again, kinds.plain_choices([9, 8, 10, "none", "9/9"])), "8-again, 9-again or none"
)
ROTE = flag("rote", "failed dice get a second try")
WILLPOWER = flag("willpower", "spend Willpower for +3 dice")
SPECIALTY = flag("specialty", "a Specialty adds 1 die")
HELPERS = option("helpers", SIZES, "each helper's dice")
HELPED = option("helped", CALLED_EACH, "each helper's successes")
