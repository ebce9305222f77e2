"""Stat blocks that belong to this campaign: improvised from a tier's benchmarks, or written on by the GM."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.blocks.bestiary import glance
from gmscreen.games.daggerheart.content import Adversary, Attack, Feature, ReactionRoll, Refresh
from gmscreen.games.daggerheart.creatures import block_of
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state import Campaign

_GROUP_ATTACK = Feature(
    "Group Attack",
    "All of its kind Close to one target move into Melee and roll once. Their damage is added up.",
    fear=1,
    effects=(Attack(group=True),),
)


def party_tier(campaign: Campaign) -> int:
    return tier_of(max((campaign.party[pc].level for pc in campaign.here or campaign.party), default=1))


def _has_a_block(move: Move, kind: str) -> bool:
    """A built-in block gives up its name to the GM's own, unless the campaign is using it."""
    campaign, library = move.campaign, move.content.adversaries
    used = any(foe.block == kind for foe in campaign.foes.values()) or any(
        kind in encounter.foes for encounter in campaign.encounters.values()
    )
    return used or kind in campaign.blocks or (kind in library and not glance(library, kind).srd)


def improvise(move: Move, name: str, **given: Any) -> str:
    kind = slug(name)
    if _has_a_block(move, kind):
        raise Refused(f"{name} has a stat block already. Choose another name, or add that one to the fight.")
    tier = given.get("tier") or party_tier(move.campaign)
    if "environment" in given:
        move.update(blocks=put(move.campaign.blocks, kind, _environment(move, name, **{**given, "tier": tier})))
        return kind
    usual = BENCHMARKS[tier]
    block = Adversary(
        name,
        tier,
        "Standard",
        difficulty=usual.difficulty,
        major=usual.major,
        severe=usual.severe,
        atk=usual.atk,
        damage=usual.damage,
        credit=f"improvised from the tier {tier} benchmarks",
    )
    if given.get("role") == "Minion" or given.get("minion"):
        # Any damage defeats a Minion, so its HP needs no benchmark. Its damage is flat.
        least = str(expression(usual.least_damage).span[0])
        features = {slug(_GROUP_ATTACK.name): _GROUP_ATTACK}
        block = replace(block, role="Minion", hp=1, major=None, severe=None, damage=least, features=features)
    block = replace(block, **given)
    move.update(blocks=put(move.campaign.blocks, kind, block))
    thresholds = f", thresholds {block.major}/{block.severe}" if block.major else ""
    move.say(
        f"{name}, tier {tier} {block.role}: Difficulty {block.difficulty}{thresholds}, {block.atk} for {block.damage}."
    )
    if "damage" not in given:
        move.foresee(f"Tier {tier} damage runs from {usual.least_damage} to {usual.most_damage}.", "aside")
    if block.hp is None:
        move.say("Its HP is unknown, so it fights until you dismiss it or edit it to give it HP.", "aside")
    return kind


def _environment(move: Move, name: str, tier: int, environment: str, **given: Any) -> Adversary:
    if given.keys() - {"difficulty", "damage", "damage_types", "motives", "tell"}:
        raise Refused(
            "An environment is no creature. It has only a tier, a Difficulty, damage, a damage type and motives."
        )
    least, most = ENVIRONMENT_DAMAGE[tier]
    damage, types = given.pop("damage", ""), given.pop("damage_types", ("phy",))

    def hazard(name: str, dice: str, fear: int) -> Feature:
        text = f"Those in its way make an Agility reaction roll, and take {dice} damage on a failure."
        blow = Attack(damage=dice, types=types, roll=False)
        return Feature(name, text, fear=fear, effects=(ReactionRoll(traits=("agility",), failure=(blow,)),))

    hazards = [hazard("Hazard", damage, 0)] if damage else [hazard("Hazard", least, 0), hazard("Disaster", most, 1)]
    block = Adversary(
        name,
        tier,
        environment,
        features={slug(each.name): each for each in hazards},
        environment=True,
        credit=f"improvised from the tier {tier} benchmarks",
        **{"difficulty": BENCHMARKS[tier].difficulty, **given},
    )
    dealt = damage or f"{least} to {most}"
    move.say(f"{name}, tier {tier} {environment} environment: Difficulty {block.difficulty}, hazards for {dealt}.")
    return block


def rewrite(move: Move, kind: str, **changes: Any) -> Adversary:
    block = replace(block_of(move.campaign, move.content, kind), **changes)
    move.update(blocks=put(move.campaign.blocks, kind, block))
    return block


def describe(move: Move, kind: str, **words: str) -> None:
    block = rewrite(move, kind, **words)
    move.say(f"Every {block.name}: {'; '.join(f'{key} {text}' for key, text in words.items())}.")


def need_fear(feature: Feature) -> None:
    if feature.type and not feature.fear:
        raise Refused(f"Only a Fear feature has a type, and {feature.name} costs no Fear.")


def feature_id(features: Mapping[str, Feature], name: str) -> str:
    """Of the one with this id or name, or else for a new one."""
    named = (id_ for id_, feature in features.items() if slug(feature.name) == slug(name))
    return slug(name) if slug(name) in features else next(named, slug(name))


def write_feature(move: Move, block: str, name: str, damage: str = "", **given: Any) -> None:
    """A name that the block has already changes that feature, and keeps whatever is not given."""
    features = block_of(move.campaign, move.content, block).features
    id_ = feature_id(features, name)
    # To give a new feature a type is to call it a Fear feature.
    before = features.get(id_) or Feature(name, "", fear=int("type" in given))
    feature = replace(before, **given)
    if not feature.fear and "type" not in given:
        feature = replace(feature, type=None)
    need_fear(feature)
    if damage:
        feature = _dealing(feature, damage)
    owner = rewrite(move, block, features=put(features, id_, feature)).name
    terms = [
        feature.kind,
        feature.fear and f"{feature.fear} Fear",
        feature.stress and f"{feature.stress} Stress",
        feature.type and feature.type.title(),
        damage and f"an attack for {damage}",
    ]
    move.say(f"Every {owner} has {feature.name}: {', '.join(term for term in terms if term)}.")


def _dealing(feature: Feature, damage: str) -> Feature:
    strikes = [effect for effect in feature.effects if isinstance(effect, Attack)]
    if not strikes:
        text = feature.text or f"An attack for {damage}."
        return replace(feature, text=text, effects=(*feature.effects, Attack(damage=damage)))
    old = strikes[0]
    return replace(
        feature,
        text=feature.text.replace(old.damage, damage) if old.damage else feature.text,
        effects=tuple(replace(old, damage=damage) if effect is old else effect for effect in feature.effects),
    )


def drop_feature(move: Move, kind: str, id_: str) -> None:
    features = block_of(move.campaign, move.content, kind).features
    move.say(f"Every {rewrite(move, kind, features=without_feature(features, id_)).name} loses {features[id_].name}.")


def without_feature(features: Mapping[str, Feature], gone: str) -> dict[str, Feature]:
    """The rest no longer refer to it."""
    return {id_: _without_need_of(feature, gone) for id_, feature in without(features, gone).items()}


def _without_need_of(feature: Feature, gone: str) -> Feature:
    needs = {name: "" for name in ("during", "spent") if getattr(feature.only, name) == gone}
    effects = tuple(each for each in feature.effects if not (isinstance(each, Refresh) and each.feature == gone))
    return replace(feature, only=replace(feature.only, **needs), effects=effects)


class Benchmark(NamedTuple):
    """It has no HP or Stress."""

    atk: str
    difficulty: int
    major: int
    severe: int
    least_damage: str
    most_damage: str
    damage: str
    """Our pick from the middle of that range."""


BENCHMARKS = {
    1: Benchmark("+1", 11, 7, 12, "1d6+2", "1d12+4", "1d8+3"),
    2: Benchmark("+2", 14, 10, 20, "2d6+3", "2d12+4", "2d8+4"),
    3: Benchmark("+3", 17, 20, 32, "3d8+3", "3d12+5", "3d10+4"),
    4: Benchmark("+4", 20, 25, 45, "4d8+10", "4d12+15", "4d10+12"),
}


ENVIRONMENT_TYPES = ("Exploration", "Social", "Traversal", "Event")
ENVIRONMENT_DAMAGE = {
    1: ("1d6+1", "1d8+3"),
    2: ("2d6+3", "2d10+2"),
    3: ("3d8+3", "3d10+1"),
    4: ("4d8+3", "4d10+10"),
}
"""The least and the most. An environment's Difficulty is that of an adversary of its tier."""
