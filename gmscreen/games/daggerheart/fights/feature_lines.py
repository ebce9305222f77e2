"""Keys for the rolls in a feature that is only text, and the lines that they type."""

import re
from collections.abc import Sequence
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Offer
from gmscreen.engine.kinds import Kind
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import quoted
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option
from gmscreen.engine.words import listed, titled
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.blocks.blocks import feature_id
from gmscreen.games.daggerheart.content import Attack, Feature, ReactionRoll
from gmscreen.games.daggerheart.creatures import sheet
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.fights import attacks
from gmscreen.games.daggerheart.fights.damage import DAMAGE_TYPE_NAMES, DamageType, type_names
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.rolls.roll_lines import EDGE
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import Origin


def offers_in(campaign: Campaign, content: Content, foe: str, feature: Feature, targets: Sequence[str]) -> list[Offer]:
    """On the keys 1 to 9. With no PC among the targets, a key asks for them."""
    # Only now, so that a launch does not wait for it.
    from gmscreen.games.daggerheart.importing.rolls import rolls_in

    block = sheet(campaign, content, foe)
    whom = ",".join(who for who in targets if who in campaign.party) or MORE
    source = f"from={quoted(feature.name[:40].strip())}"
    rows = []
    for roll in rolls_in(feature.text):
        if isinstance(roll, str):
            rows.append((f"roll {roll}", f"dice {roll}"))
        elif isinstance(roll, ReactionRoll):
            difficulty = roll.difficulty or block.difficulty or campaign.settings.difficulty
            blow = next((each for each in roll.failure if isinstance(each, Attack)), None)
            label = f"{listed(map(titled, roll.traits), 'or')} {difficulty}" + (f" or {_words(blow)}" if blow else "")
            terms = [f"dc={difficulty}", *(_terms(blow) if blow else []), *["half"] * roll.half, source]
            rows.append((label, f"foe force {foe} {','.join(roll.traits)} {' '.join(terms)} {whom}"))
        elif not roll.roll or block.atk:
            label = f"attack for {_words(roll) or block.damage}" if roll.roll else f"deal {_words(roll)}"
            terms = [*_terms(roll), *["unrolled"] * (not roll.roll), source]
            rows.append((label, f"foe deal {foe} {' '.join(terms)} {whom}"))
    return [Offer(key, *row) for key, row in zip("123456789", rows, strict=False)]


def name_and_rest(typed: str) -> tuple[str, dict[str, Any]]:
    """A feature may be typed as it is printed, as in `Roar - Action: Spend a Fear to…`. No name ends as a sentence."""
    found = re.fullmatch(r"(?i)(.+?)(?: [-–—] (action|reaction|passive))?: (.+\.\)?)", typed)
    if not found:
        return typed, {}
    return found[1], {"text": found[3]} | ({"kind": found[2].lower()} if found[2] else {})


def _read_feature_name(typed: str) -> str:
    typed = " ".join(typed.split())
    try:
        kinds.read_name(name_and_rest(typed)[0])
    except Refused as refusal:
        raise Refused(f"{refusal} Its text goes after a colon, and ends with a full stop.") from None
    return typed


FEATURE_NAME = Kind("feature's name", _read_feature_name, takes="words")


def with_its_text_read(move: Move, foe: str, name: str, given: dict[str, Any]) -> dict[str, Any]:
    """The fields for `foe feature`, whose text is read as an import's is."""
    if not given.get("text"):
        return given
    from gmscreen.games.daggerheart.importing.rereading import typed_fields

    block = sheet(move.campaign, move.content, foe)
    return typed_fields(block.features.get(feature_id(block.features, name)), name, given, not block.environment)


def _words(blow: Attack) -> str:
    return " ".join(filter(None, [blow.damage, "direct" * blow.direct, type_names(blow.types) if blow.types else ""]))


def _terms(blow: Attack) -> list[str]:
    given = {"damage": blow.damage, "deals": ",".join(blow.types)}
    return [*(f"{name}={value}" for name, value in given.items() if value), *["direct"] * blow.direct]


def _read_damage(text: str) -> str:
    expression(text)
    return text.lower()


def _origin(move: Move, foe: str, source: str) -> Origin:
    name = move.campaign.foes[foe].name
    move.say(f"{name} uses {source}." if source else f"{name} acts.")
    return Origin(source or name, foe)


def _deal(
    move: Move,
    foe: str,
    pc: tuple[str, ...],
    damage: str = "",
    deals: tuple[DamageType, ...] = (),
    direct: bool = False,
    unrolled: bool = False,
    bonus: int = 0,
    adv: bool = False,
    dis: bool = False,
    from_: str = "",
) -> None:
    origin = _origin(move, foe, from_)
    effects.strike(move, Attack(damage, deals, direct, roll=not unrolled), origin, pc, attacks.Aim(bonus, adv, dis))


def _force(
    move: Move,
    foe: str,
    traits: tuple[Trait, ...],
    pc: tuple[str, ...],
    dc: int | None = None,
    damage: str = "",
    deals: tuple[DamageType, ...] = (),
    direct: bool = False,
    half: bool = False,
    from_: str = "",
) -> None:
    failure = (Attack(damage, deals, direct, roll=False),) if damage else ()
    effects.apply(move, [ReactionRoll(traits, dc, failure, half=half)], _origin(move, foe, from_), pc)


def add_lines(topic: Topic) -> None:
    """The topic is handed in, since its own lines call `offers_in`."""
    foe, pcs = arg("foe", picks.FOE), arg("pc", picks.PC.several())
    blow = (
        option("damage", Kind("damage", _read_damage), "its damage, as in 2d6+1"),
        option("deals", kinds.one_of("damage type", DAMAGE_TYPE_NAMES).several(), "physical or magic damage, or both"),
        flag("direct", "armor cannot reduce it"),
        option("from", kinds.name("feature's name"), "what to call it"),
    )
    topic.command(
        "foe deal",
        "An adversary attacks for any damage, at no cost",
        foe,
        pcs,
        *blow,
        flag("unrolled", "it needs no attack roll"),
        BONUS,
        *EDGE,
        DICE,
    )(_deal)
    topic.command(
        "foe force",
        "An adversary forces a reaction roll, at no cost",
        foe,
        arg("traits", picks.TRAIT.several()),
        pcs,
        option("dc", picks.DIFFICULTY, "its own unless you say"),
        *blow,
        flag("half", "a success takes half the damage"),
    )(_force)
