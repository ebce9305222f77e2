"""From an entry in the SRD's shape, which Fantasy Statblocks shares, to one of our blocks."""

import re
from typing import Any

from gmscreen.engine.schema import WrongValue, build, tables
from gmscreen.engine.words import fresh_id, listed, slug, words_of
from gmscreen.folders import is_device
from gmscreen.games.daggerheart.checks import check_block
from gmscreen.games.daggerheart.content import Adversary, Feature
from gmscreen.games.daggerheart.encounters.battle_points import COSTS
from gmscreen.games.daggerheart.importing import markdown, mechanics
from gmscreen.games.daggerheart.importing.entries import (
    LONGEST_NAME,
    MOST_FEATURES,
    Entry,
    given,
    keyed,
    listing,
    prose,
)
from gmscreen.games.daggerheart.importing.values import Values, damage_types, dice
from gmscreen.textfile import Unreadable

# Social is also an adversary's role, so it proves nothing.
_PLACES = ("Exploration", "Traversal", "Event", "Environment")
_SMALL_WORDS = ("of", "the", "and", "in", "at", "to", "on", "a", "for")
# Keys that only other games' monsters, or this game's classes and gear, have.
_FOREIGN = ("ac", "stats", "hitdice", "cr", "evasion", "burden", "basescore", "basethresholds")
_OURS = ("difficulty", "thresholds", "stress", "motivesandtactics", "impulses")


_READ = """name tier type role difficulty description desc motives motivesandtactics impulse impulses adversaries
    potentialadversaries major majorthreshold thresholdmajor severe severethreshold thresholdsevere threshold thresholds
    hp hitpoints stress atk attack weapon range damage experience experiences xp features questions
    hordedamage hordethreshold miniongroup vouched place ourdoubt ourspelling"""
_READ_IN_FEATURES = "name type text desc description cost bullets textafter questions question countdown uses"
# A tool's own bookkeeping, which says nothing of the creature.
_NO_LOSS = "id layout source sourcepage image img count columns statblock"


def id_for(name: str) -> str:
    """Also its file's name, so short enough for any file system, and none that Windows keeps for a device."""
    id_ = slug(name).encode()[:200].decode(errors="ignore").rstrip("-")
    return f"{id_}-block" if is_device(id_) else id_


def read_block(entry: Entry, credit: str) -> tuple[Adversary, list[str]]:
    """The block, and a word on each value that is left unknown."""
    name, values = _name(entry), Values()
    role, _, bracketed = prose(given(entry, "type", "role")).partition("(")
    role = " ".join(words_of(role)).title()
    _need_a_stat_block(entry, role)
    about_a_place = role in _PLACES or given(entry, "impulses", "potentialadversaries", "place") is not None
    place = about_a_place and given(entry, "hp") is None
    features = _features(entry, values, place)
    block = Adversary(
        name,
        values.number("tier", entry.get("tier")),
        role,
        difficulty=values.number("Difficulty", entry.get("difficulty"), least=1),
        description=prose(entry.get("description")),
        motives=prose(given(entry, "motivesandtactics", "impulses")),
        potential=prose(entry.get("potentialadversaries")),
        features=features,
        questions=_questions(entry),
        environment=place,
        credit=credit,
        **({} if place else _fighting(entry, values, bracketed) | mechanics.traits(features.values(), values.doubts)),
    )
    try:
        # By the same door as a file of ours, so that what is written is sure to load.
        block = build(tables(block), Adversary, "its")
        check_block("its", block)
    except WrongValue as wrong:
        raise Unreadable(str(wrong).replace("its.", "its ", 1)) from wrong
    return block, [*values.doubts, *_gaps(entry, block)]


def _questions(entry: Entry) -> tuple[str, ...]:
    tables = [entry, *map(keyed, listing(entry.get("features")))]
    return tuple(filter(None, (prose(q) for table in tables for q in listing(given(table, "questions", "question")))))


def _gaps(entry: Entry, block: Adversary) -> list[str]:
    """What the file held that was not read, and what the block cannot be played without."""
    spelt = entry.get("ourspelling", {})
    known = f"{_READ} {_NO_LOSS}".split()
    unread = [key for key in entry if key not in known and given(entry, key) is not None]
    unread += ["range"] * isinstance(entry.get("range"), dict)
    known = f"{_READ_IN_FEATURES} {_NO_LOSS}".split()
    for feature in map(keyed, listing(entry.get("features"))):
        unread += [f"a feature's {key}" for key in feature if key not in known and given(feature, key) is not None]
    names = [prose(spelt.get(key, key))[:40] for key in dict.fromkeys(unread) if key]
    gaps = [prose(entry.get("ourdoubt")), f"not read: {listed(names, most=12)}" if names else ""]
    needs = {"Difficulty": block.difficulty, "HP": block.hp, "Stress": block.stress}
    needs |= {"thresholds": block.major or (0 if block.role == "Minion" or (block.hp or 9) < 3 else None)}
    lacks = [what for what, value in needs.items() if value is None]
    lacks += [what for what, value in {"attack modifier": block.atk, "damage": block.damage}.items() if not value]
    if lacks and not block.environment:
        gaps.append(f"it has no {listed(lacks, 'or')}")
    return [gap for gap in gaps if gap]


def _need_a_stat_block(entry: Entry, role: str) -> None:
    if given(entry, *_OURS) is not None:
        return
    likely = given(entry, "tier", "hp", "atk", "damage", "vouched") is not None or role in (*COSTS, *_PLACES)
    if not likely or given(entry, *_FOREIGN) is not None:
        raise Unreadable("it is not a Daggerheart adversary or environment")


def _name(entry: Entry) -> str:
    name = "" if isinstance(entry.get("name"), list) else prose(entry.get("name"))
    if not slug(name).strip("0123456789-"):
        raise Unreadable("its name has no letter" if name else "it has no name")
    if len(name) > LONGEST_NAME:
        raise Unreadable(f"its name is over {LONGEST_NAME} characters")
    # A line break after a colon is often lost in copying, and the id would change with it.
    return _out_of_capitals(re.sub(r":(?=[^\W\d])", ": ", name))


def _out_of_capitals(name: str) -> str:
    def word(found: re.Match[str]) -> str:
        if re.fullmatch("[IVX]{2,4}", found[0]):
            return found[0]
        return found[0].lower() if found.start() and found[0].lower() in _SMALL_WORDS else found[0].capitalize()

    return re.sub(r"[\w’']+", word, name) if name.isupper() else name


def _fighting(entry: Entry, values: Values, bracketed: str) -> dict[str, Any]:
    pair = [given(entry, "major", "majorthreshold"), given(entry, "severe", "severethreshold")]
    major, severe = values.thresholds(given(entry, "thresholds", "threshold") or pair)
    heads = re.match(r"(?i)\s*([0-9]{1,3}) ?/ ?hp", bracketed)
    return {
        "major": major,
        "severe": severe,
        "hp": values.number("HP", given(entry, "hp", "hitpoints"), least=1),
        "stress": values.number("Stress", entry.get("stress")),
        "atk": values.modifier(entry.get("atk")),
        "weapon": prose(entry.get("attack")),
        "range": re.sub("(?<=[a-z])(?=[A-Z])", " ", prose(entry.get("range"))).title(),
        "damage": values.damage(entry.get("damage")),
        "damage_types": damage_types(prose(entry.get("damage"))) or ("phy",),
        "experiences": values.experiences(given(entry, "experience", "experiences")),
        "direct": "standard" if "direct" in prose(entry.get("damage")).lower() else None,
        "horde_damage": dice(prose(entry.get("hordedamage"))),
        "horde_size": int(heads[1]) if heads else values.number("Horde size", entry.get("hordethreshold")) or 0,
        "minion": values.number("Minion", entry.get("miniongroup")) or 0,
    }


def _features(entry: Entry, values: Values, place: bool) -> dict[str, Feature]:
    members = listing(entry.get("features"))
    printed: list[tuple[str, str, str]] = []
    for number, each in enumerate(members[: MOST_FEATURES + 1], 1):
        table = keyed(each)
        written = given(table, "text", "desc", "description")
        name, text = prose(table.get("name")), prose(written)
        if not name and not text:
            if each:
                values.doubts.append(f"feature {number} has no name or text, and is left out")
            continue
        text, run_on = markdown.parted(written if isinstance(written, str) else text)
        printed += [(name, prose(table.get("type")), text)] * bool(name or text) + run_on
    if max(len(members), len(printed)) > MOST_FEATURES:
        raise Unreadable(f"it has over {MOST_FEATURES} features")
    features: dict[str, Feature] = {}
    for number, (name, kind, text) in enumerate(printed, 1):
        if not slug(name) or len(name) > 2 * LONGEST_NAME:
            name, text = f"Feature {number}", f"{name} {text}".strip()
        feature = mechanics.read_feature(name, kind, text, has_stress=not place)
        # `Minion (3)` is `minion`, as in our own blocks.
        id_ = slug(feature.name.partition("(")[0]) or f"feature-{number}"
        features[fresh_id(id_, features)] = feature
    return features
