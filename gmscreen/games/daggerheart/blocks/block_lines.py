"""Lines that change an adversary or its kind, or make one up."""

import re
from collections.abc import Iterable
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.blocks import blocks, foe_edits
from gmscreen.games.daggerheart.blocks.blocks import BENCHMARKS, ENVIRONMENT_TYPES
from gmscreen.games.daggerheart.blocks.sheet_pages import cost_words
from gmscreen.games.daggerheart.creatures import block_of, sheet
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.encounters import encounters
from gmscreen.games.daggerheart.encounters.battle_points import COSTS
from gmscreen.games.daggerheart.encounters.encounter_page import ENCOUNTER, encounter_page
from gmscreen.games.daggerheart.fights.damage import DAMAGE_TYPE_NAMES
from gmscreen.games.daggerheart.fights.feature_lines import FEATURE_NAME, name_and_rest, with_its_text_read
from gmscreen.games.daggerheart.fights.foe_lines import HOW_MANY, point_at
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.party_lines import RESISTANCES, THRESHOLDS, without_none
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state import MOST_FEAR
from gmscreen.games.daggerheart.state.pc import MOST_SLOTS

BLOCKS = Topic("Stat blocks")
_RANGES = ("Melee", "Very Close", "Close", "Far", "Very Far")


def _read_dice(text: str) -> str:
    expression(text)
    return "".join(text.lower().replace("−", "-").split())


def _read_atk(text: str) -> str:
    dice = _read_dice(text)
    return dice if dice[0] in "+-" else f"+{dice}"


def _read_experience(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(.+?) ?\+([0-9]{1,2})", text)
    return (kinds.read_name(found[1]), int(found[2])) if found else (kinds.read_name(text), 2)


def named(noun: str, names: Iterable[str]) -> Pick:
    return Pick(noun, kinds.fixed(Choice(name.lower().replace(" ", "-"), name, value=name) for name in names))


_DAMAGE = Kind("damage", _read_dice, kinds.plain_choices(usual.damage for usual in BENCHMARKS.values()))
_ROLES = [Choice(role.lower(), role, counted(cost, "Battle Point"), value=role) for role, cost in COSTS.items()]
_NUMBERS = (
    option("hp", kinds.number("number of HP slots", 1, 999, range(1, 13)), "HP slots"),
    option("stress", kinds.number("number of Stress slots", 0, 999, range(1, 13)), "Stress slots"),
    option("difficulty", picks.DIFFICULTY, "its Difficulty"),
    THRESHOLDS,
    option(
        "atk", Kind("modifier", _read_atk, kinds.plain_choices(f"{n:+}" for n in range(-2, 6))), "its attack modifier"
    ),
    option("damage", _DAMAGE, "its damage, as in 1d8+2"),
    option("deals", kinds.one_of("damage type", DAMAGE_TYPE_NAMES).several(), "physical or magic damage, or both"),
    *RESISTANCES,
    option("minion", kinds.number("damage", 0, 999, range(3, 14)), "the damage that fells one more"),
    option("horde", Kind("damage", lambda text: "" if text.lower() == "none" else _read_dice(text)), "weakened damage"),
    option("relentless", kinds.number("number of spotlights", 1, 9), "spotlights in a GM turn"),
)
_TIER = option("tier", kinds.number("tier", 1, len(BENCHMARKS)), "its tier")
_ROLE = option("role", Pick("role", kinds.fixed(_ROLES)), "sets its Battle Points")
_WORDS = (
    option("weapon", kinds.name("weapon"), "the name of its attack"),
    option("range", named("range", _RANGES), "how far its attack reaches"),
    option("motives", kinds.text("motives"), "its motives and tactics"),
)


def _as_fields(given: dict[str, Any]) -> dict[str, Any]:
    """From a line's options to a stat block's fields."""
    renamed = {"deals": "damage_types", "horde": "horde_damage"}
    fields = {renamed.get(key, key): value for key, value in without_none(given).items()}
    if "thresholds" in fields:
        fields["major"], fields["severe"] = fields.pop("thresholds")
    return fields


def kind_of(move: Move, foe: str) -> str:
    point_at(move, foe)
    return move.campaign.foes[foe].block


@BLOCKS.command(
    "foe edit",
    "Rename one adversary, or change any of its numbers",
    arg("foe", picks.FOE),
    option("name", kinds.name(), "the id stays the same"),
    *_NUMBERS,
    _TIER,
    option(
        "exp", Kind("Experience", _read_experience, takes="words"), "an Experience, as in Tracker +2; +0 removes it"
    ),
)
def edit(move: Move, foe: str, name: str = "", exp: tuple[str, int] | None = None, **numbers: Any) -> Card | None:
    if not (name or exp or numbers):
        raise Refused("Say what to change, such as its HP. Tab lists the rest.")
    point_at(move, foe)
    if name:
        foe_edits.rename(move, foe, name)
    if exp:
        foe_edits.set_experience(move, foe, *exp)
    if numbers:
        foe_edits.edit(move, foe, **_as_fields(numbers))
    was = block_of(move.campaign, move.content, move.campaign.foes[foe].block).tier
    if numbers.keys() != {"tier"} or was not in BENCHMARKS or was == numbers["tier"]:
        return None
    line = f"foe rescale {foe} {numbers['tier']}"
    move.say(f"That changes only the label, and its numbers are still tier {was}. To change them too: {line}.", "aside")
    return Card("", offers=[Offer("r", f"rescale it to tier {numbers['tier']}", line)])


@BLOCKS.command(
    "foe rescale",
    "Move adversaries to another tier, with their numbers and their features' damage",
    arg("foe", picks.ROWS),
    arg("tier", _TIER.kind),
)
def rescale(move: Move, foe: tuple[str, ...], tier: int) -> None:
    from gmscreen.games.daggerheart.blocks import rescaling

    point_at(move, foe[0])
    for each in foe:
        rescaling.rescale(move, each, tier)


@BLOCKS.command("foe describe", "Change the words on a kind's stat block", arg("foe", picks.FOE), _ROLE, *_WORDS)
def describe(move: Move, foe: str, **words: str) -> None:
    if not words:
        raise Refused("Say what to change, such as its role. Tab lists the rest.")
    blocks.describe(move, kind_of(move, foe), **words)


def _features(context: picks.Context) -> list[Choice]:
    features = sheet(context.campaign, context.content, context.args["foe"]).features
    return [
        Choice(
            id_,
            feature.name,
            cost_words(context.campaign, context.content, feature),
            context.content.frame.pages.tint(feature),
            [feature.text],
        )
        for id_, feature in sorted(features.items(), key=lambda entry: not entry[1].fear)
    ]


FEATURE = arg("feature", Pick("feature", _features, "It has no features yet."))


@BLOCKS.command(
    "foe feature",
    "Give a kind a feature, or change one that it has",
    arg("foe", picks.FOE),
    arg("name", FEATURE_NAME),
    option("fear", kinds.number("Fear cost", 0, MOST_FEAR), "its cost in Fear"),
    option("stress", kinds.number("Stress cost", 0, MOST_SLOTS), "its cost in Stress"),
    option("kind", kinds.one_of("kind", ["action", "reaction", "passive"]), "an action unless you say"),
    option("damage", _DAMAGE, "makes it an attack"),
    option("text", kinds.text("text"), "what it does"),
)
def feature(move: Move, foe: str, name: str, **given: Any) -> None:
    name, pasted = name_and_rest(name)
    given = pasted | given
    blocks.write_feature(move, kind_of(move, foe), name, **with_its_text_read(move, foe, name, given))
    if not given:
        move.foresee("For its text, add a colon and whole sentences. A space and Tab go on to its costs.", "aside")


@BLOCKS.command("foe forget", "Take a feature from a kind", arg("foe", picks.FOE), FEATURE)
def forget(move: Move, foe: str, feature: str) -> None:
    blocks.drop_feature(move, kind_of(move, foe), feature)


@BLOCKS.command("foe reveal", "The players know of an adversary", arg("foe", picks.FOE))
def reveal(move: Move, foe: str) -> None:
    foe_edits.reveal(move, foe, True)


@BLOCKS.command("foe hide", "Keep an adversary from the players", arg("foe", picks.FOE))
def hide(move: Move, foe: str) -> None:
    foe_edits.reveal(move, foe, False)


@BLOCKS.command(
    "improvise",
    "Make up an adversary or an environment from a tier's benchmarks",
    arg("name", kinds.name()),
    _TIER._replace(help="the party's unless you say"),
    _ROLE,
    *_NUMBERS,
    *_WORDS,
    option("environment", named("environment's type", ENVIRONMENT_TYPES), "makes it a place or an event"),
    option("count", HOW_MANY, "how many"),
    option("for", ENCOUNTER, "into an encounter, not the scene"),
)
def improvise(move: Move, name: str, count: int = 1, for_: str = "", **given: Any) -> Card | None:
    if "environment" in given and count > 1:
        raise Refused(f"{name} is an environment, and one is enough.")
    kind = blocks.improvise(move, name, **_as_fields(given))
    if for_:
        encounters.add(move, for_, kind, count)
        return encounter_page(move.campaign, move.content, for_)
    point_at(move, effects.bring_in(move, kind, count)[0])
    return None
