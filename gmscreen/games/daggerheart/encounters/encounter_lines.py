"""Lines for prepared encounters. Each change shows the page again, with its new total."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, optional
from gmscreen.engine.schema import build
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.blocks import block_picks
from gmscreen.games.daggerheart.blocks.blocks import BENCHMARKS, party_tier
from gmscreen.games.daggerheart.creatures import block_of
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.encounters import encounters
from gmscreen.games.daggerheart.encounters.battle_points import Pitch, priced_as
from gmscreen.games.daggerheart.encounters.encounter_page import (
    ENCOUNTER,
    NONE_PREPARED,
    encounter_page,
    prepared,
    price_words,
)
from gmscreen.games.daggerheart.fights.foe_lines import HOW_MANY, point_at
from gmscreen.games.daggerheart.frame import Move

ENCOUNTERS = Topic("Encounters")
_WHICH = arg("encounter", ENCOUNTER)


def _menu(context: picks.Context) -> Iterable[Choice]:
    yield from prepared(context)
    about = ["Name a fight, and spend Battle Points on it."]
    yield Choice("prepare", "Prepare a new one", style="accent", about=about, line=f"encounter prepare {MORE}")
    about = ["A name is enough: the numbers come from the party's tier."]
    yield Choice("improvise", "Improvise a foe", style="accent", about=about, line=f"improvise {MORE}")
    about = ["Pick its type and name it: the Difficulty and hazards come from the party's tier."]
    line = f"improvise environment={MORE}"
    yield Choice("environment", "Improvise an environment", style="accent", about=about, line=line)
    about = ["SRD files, Obsidian notes, DaggerForge or Foundryborne: a file or a whole folder."]
    yield Choice("import", "Import a bestiary", style="accent", about=about, line=f"import {MORE}")


@ENCOUNTERS.command(
    "encounters", "Open a prepared encounter", arg("encounter", Pick("encounter", _menu, NONE_PREPARED)), query=True
)
def show(move: Move, encounter: str) -> Card:
    return encounter_page(move.campaign, move.content, encounter)


@ENCOUNTERS.command("encounter prepare", "Prepare an encounter", arg("name", kinds.name()))
def prepare(move: Move, name: str) -> Card:
    return show(move, encounters.prepare(move, name))


@block_picks.kept
def _priced(context: picks.Context) -> Iterable[Choice]:
    for row, block in block_picks.glanced(context):
        price = "environment, free" if block.environment else price_words(block.role, len(context.campaign.here))
        yield row._replace(detail=f"T{block.tier} {price}" if block.tier else price)


def _are_minions(context: picks.Context) -> bool:
    return priced_as(block_of(context.campaign, context.content, context.args["adversary"]).role) == "Minion"


def _numbers(context: picks.Context) -> Iterable[Choice]:
    """Minions come in groups the size of the party, so whole groups are offered first."""
    size = max(1, len(context.campaign.here)) if _are_minions(context) else 1
    return [Choice(str(number)) for number in sorted(range(1, 13), key=lambda number: bool(number % size))]


@ENCOUNTERS.command(
    "encounter add",
    "Add adversaries to an encounter",
    _WHICH,
    arg("adversary", block_picks.BlockPick("adversary", _priced)),
    optional("number", HOW_MANY.suggesting(_numbers), ask=_are_minions),
)
def add(move: Move, encounter: str, adversary: str, number: int = 1) -> Card | None:
    block = block_of(move.campaign, move.content, adversary)
    if block.environment and number + move.campaign.encounters[encounter].foes.get(adversary, 0) > 1:
        raise Refused(f"{block.name} is an environment, and one is enough.")
    encounters.add(move, encounter, adversary, number)
    # The preview has the new total already, and its room goes to the highlighted block.
    return None if move.previewing else show(move, encounter)


def _before_filling(move: Move, encounter: str) -> Mapping[str, int]:
    """What the GM chose, if the encounter is still as the last fill left it. Otherwise all of it is theirs."""
    now = move.campaign.encounters[encounter].foes
    with suppress(ValueError):
        id_, before, after = json.loads(move.selected.get("filled", ""))
        if (id_, after) == (encounter, now):
            return build(before, dict[str, int])
    return now


@ENCOUNTERS.command(
    "encounter fill",
    "Spend its Battle Points on a tier, the party's unless you say; again gives another mix",
    _WHICH,
    optional("tier", kinds.number("tier", 1, len(BENCHMARKS))),
)
def fill(move: Move, encounter: str, tier: int = 0) -> Card:
    kept = json.loads(move.look_up("kept", lambda: json.dumps(_before_filling(move, encounter))))
    encounters.fill(move, encounter, tier or party_tier(move.campaign), kept)
    move.selected["filled"] = json.dumps([encounter, kept, move.campaign.encounters[encounter].foes])
    return show(move, encounter)


def _members(context: picks.Context) -> Iterable[Choice]:
    for kind, number in context.campaign.encounters[context.args["encounter"]].foes.items():
        yield Choice(kind, block_of(context.campaign, context.content, kind).name, f"×{number}")


@ENCOUNTERS.command(
    "encounter remove",
    "Take adversaries out of an encounter: one, unless you say",
    _WHICH,
    arg("adversary", Pick("adversary", _members, "It is empty.")),
    optional("number", HOW_MANY),
)
def remove(move: Move, encounter: str, adversary: str, number: int = 1) -> Card:
    encounters.remove(move, encounter, adversary, number)
    return show(move, encounter)


_PITCH = kinds.one_of("pitch", {"easier": "or shorter: -1", "even": "", "harder": "or longer: +2"})


@ENCOUNTERS.command("encounter pitch", "Make an encounter easier or harder", _WHICH, arg("pitch", _PITCH))
def pitch(move: Move, encounter: str, pitch: Pitch) -> Card:
    encounters.set_pitch(move, encounter, pitch)
    return show(move, encounter)


@ENCOUNTERS.command(
    "encounter fierce", "Its adversaries deal 2 more damage, for 2 points", _WHICH, optional("setting", kinds.SWITCH)
)
def fierce(move: Move, encounter: str, setting: bool = True) -> Card:
    encounters.set_fierce(move, encounter, setting)
    return show(move, encounter)


@ENCOUNTERS.command("encounter start", "Bring a whole encounter into the scene", _WHICH)
def start(move: Move, encounter: str) -> None:
    point_at(move, encounters.start(move, encounter)[0])


@ENCOUNTERS.command(
    "add-together",
    "Add adversaries of several kinds at once, with commas between them",
    arg("adversaries", kinds.text("list, such as 2 bear, 3 dire wolf")),
)
def add_together(move: Move, adversaries: str) -> None:
    context, added = kinds.Context(move.campaign, move.content, move.selected), []
    for part in adversaries.split(","):
        number, name = re.findall(r"(?s)^(?:([0-9]+)[x×]? +)?(.*)", part.strip())[0]
        kind = str(picks.ADVERSARY.read(name, context))
        added += effects.bring_in(move, kind, int(str(HOW_MANY.read(number or "1", context))))
    point_at(move, added[0])


@ENCOUNTERS.command("encounter drop", "Forget a prepared encounter", _WHICH)
def drop(move: Move, encounter: str) -> None:
    encounters.drop(move, encounter)
