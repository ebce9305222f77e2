"""Lines for PCs, and for the counts and conditions that adversaries share with them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Count, Refused
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.commands import arguments
from gmscreen.games.daggerheart.rules import currencies, party, standing, tracks
from gmscreen.games.daggerheart.rules.classes import CLASSES
from gmscreen.games.daggerheart.rules.creatures import change, conditions, standing_on
from gmscreen.games.daggerheart.rules.duality import Trait
from gmscreen.games.daggerheart.rules.state import MOST_SLOTS, Move, Origin

PARTY = Topic("The party")
CONDITIONS = {
    "vulnerable": "rolls against it have advantage",
    "hidden": "rolls against it have disadvantage",
    "restrained": "cannot move, but can act",
}


def _read_thresholds(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3})[/,]([0-9]{1,3})", text)
    if not found or not 0 < int(found[1]) <= int(found[2]):
        raise Refused("Thresholds are Major and then Severe, as in thresholds=7/14.")
    return int(found[1]), int(found[2])


# A class of the GM's own is fine, and simply brings no numbers.
_CLASS = Kind("class", kinds.known_or_own(CLASSES), kinds.plain_choices(CLASSES))
THRESHOLDS = option("thresholds", Kind("thresholds", _read_thresholds), "Major/Severe, as in 7/14")
RESISTANCES = (
    option("resists", arguments.DAMAGE_TYPES, "damage that is halved"),
    option("immune", arguments.DAMAGE_TYPES, "damage that is ignored"),
)
_SHEET = (
    option("class", _CLASS, "gives Evasion and HP"),
    option("level", kinds.number("level", 1, 10)),
    option("evasion", kinds.number("Evasion", 0, 99, range(8, 19))),
    THRESHOLDS,
    option("armor", kinds.number("Armor Score", 0, MOST_SLOTS), "Armor Slots"),
    *(option(trait, kinds.number("trait", -9, 20, ["+2", "+1", "0", "-1", "+3"])) for trait in arguments.TRAITS),
    option("hp", kinds.number("number of HP slots", 1, MOST_SLOTS), "HP slots"),
    option("stress", kinds.number("number of Stress slots", 1, MOST_SLOTS), "Stress slots"),
    *RESISTANCES,
)


def without_none(sheet: dict[str, Any]) -> dict[str, Any]:
    """`resists=none` is how a line gives an empty list."""
    return sheet | {key: tuple(t for t in sheet[key] if t != "none") for key in ("resists", "immune") if key in sheet}


def _traits(sheet: dict[str, Any]) -> dict[Trait, int]:
    return {trait: sheet.pop(trait) for trait in arguments.TRAITS if trait in sheet}


@PARTY.command("pc add", "Add a PC. Only the name is needed", arg("name", kinds.name()), *_SHEET)
def add(move: Move, name: str, **sheet: Any) -> None:
    party.add(move, name, _traits(sheet), **without_none(sheet))


@PARTY.command(
    "pc edit",
    "Change a PC's sheet",
    arg("pc", arguments.PC),
    *_SHEET,
    option("name", kinds.name(), "the id stays the same"),
    option("scars", kinds.number("number of scars", 0, 5)),
)
def edit(move: Move, pc: str, **sheet: Any) -> None:
    party.edit(move, pc, _traits(sheet), **without_none(sheet))


PARTY.command("pc level", "A PC gains a level", arg("pc", arguments.PC))(party.level_up)
PARTY.command("pc retire", "A PC leaves the party; the sheet is kept", arg("pc", arguments.PC))(party.depart)
_DEPARTED = Pick(
    "PC",
    lambda context: [Choice(id_, pc.name, pc.fate) for id_, pc in context.campaign.departed.items()],
    "Nobody has left.",
)
PARTY.command("pc return", "A PC comes back", arg("pc", _DEPARTED))(party.come_back)


@PARTY.command(
    "experience",
    "Give a PC an Experience, at +2 unless you say; 0 removes it",
    arg("pc", arguments.PC),
    arg("name", kinds.name("Experience")),
    option("bonus", kinds.number("bonus", 0, 20)),
)
def experience(move: Move, pc: str, name: str, bonus: int = 2) -> None:
    if found := re.fullmatch(r"(.+) \+([0-9]{1,2})", name):
        name, bonus = found[1], int(found[2])
    party.set_experience(move, pc, name, bonus)


@PARTY.command("hope", "Set or change a PC's Hope", arg("pc", arguments.PC), arg("count", kinds.COUNT))
def hope(move: Move, pc: str, count: Count) -> None:
    currencies.count_hope(move, pc, count)


PARTY.command("stress", "Set or change marked Stress", arg("who", arguments.WHO), arg("count", kinds.COUNT))(
    tracks.count_stress
)
PARTY.command("hp", "Set or change marked HP", arg("who", arguments.WHO), arg("count", kinds.COUNT))(tracks.count_hp)


@PARTY.command("armor", "Set or change marked Armor Slots", arg("pc", arguments.PC), arg("count", kinds.COUNT))
def armor(move: Move, pc: str, count: Count) -> None:
    hero = move.campaign.party[pc]
    wanted = count.applied(hero.armor_marked, hero.armor, f"{hero.name}'s marked armor")
    change(move, pc, armor_marked=min(wanted, hero.armor))
    lost = f"; {wanted - hero.armor} is lost past the last" if wanted > hero.armor else ""
    move.announce(f"{hero.name} has {min(wanted, hero.armor)} of {hero.armor} Armor Slots marked{lost}.")


def condition_kind(known: Mapping[str, str]) -> Kind:
    choices = kinds.fixed(Choice(id_, titled(id_), about=[text]) for id_, text in known.items())
    return Kind("condition", kinds.known_or_own(known), choices, "words")


@PARTY.command(
    "condition",
    "Lay a condition, of any name",
    arg("who", arguments.WHO),
    arg("name", condition_kind(CONDITIONS)),
    option("from", kinds.name("source"), "its source"),
    option("until", kinds.text("terms"), "how it lifts"),
)
def condition(move: Move, who: str, name: str, from_: str = "the GM", until: str = "") -> None:
    standing.lay(move, who, name, Origin(from_), until)


def _liftable(context: arguments.Context) -> Iterable[Choice]:
    campaign, who = context.campaign, context.args["who"]
    for name in conditions(campaign, context.content, who):
        yield Choice(name, titled(name))
    for id_, effect in standing_on(campaign, who).items():
        if not effect.condition:
            yield Choice(id_, effect.origin.source, effect.text, rank=1)


PARTY.command(
    "lift",
    "Lift a condition or a lasting wound",
    arg("who", arguments.WHO),
    arg("name", Pick("condition", _liftable, "They have none.")),
)(standing.lift)


def _standing(context: arguments.Context) -> Iterable[Choice]:
    for id_, effect in context.campaign.standing.items():
        words = standing.describe(context.campaign, effect)
        yield Choice(id_, effect.origin.source, words, effect.woe or "", [f"It holds {standing.terms(effect)}."])


@PARTY.command("end", "End a standing effect", arg("effect", Pick("effect", _standing, "Nothing stands.")))
def end(move: Move, effect: str) -> None:
    standing.end(move, effect)
