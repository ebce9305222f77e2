"""Importing, on adversaries of our own invention in other tools' shapes."""

import csv
import io
import json
import os
import tomllib
from contextlib import closing

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.schema import build
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.creatures import fighting
from gmscreen.games.daggerheart.importing import import_paths, sources
from gmscreen.games.daggerheart.importing.blocks import read_block
from gmscreen.games.daggerheart.importing.mechanics import read_feature, traits
from gmscreen.games.daggerheart.importing.shelf import _text
from gmscreen.games.daggerheart.library import library
from gmscreen.games.salt_and_thorn.library import LIBRARY
from gmscreen.textfile import Unreadable

from helpers import Evening, command, new_table, press

WEAK = "Thinned out, the flock deals 1d4+1 physical damage instead."
MOB = "to make an attack against one PC. On a success, deal 2d6+1 magic damage."
ROOKS = {
    "name": "GALLOWS ROOKS",
    "tier": "1",
    "type": "Horde (5/HP)",
    "description": "A black, knowing flock.",
    "motives_and_tactics": "Mob, peck",
    "difficulty": "11",
    "thresholds": "6/12",
    "hp": "4",
    "stress": "2",
    "atk": "−1",
    "attack": "Beaks",
    "range": "Very Close",
    "damage": "1d8+2 phy",
    "experience": "Omens +2, Thieving +1",
    "feats": [
        {"name": "Horde (1d4+1) - Passive", "text": WEAK},
        {"name": "Mob - Action", "text": f"Mark a Stress {MOB}"},
    ],
}
FERRYMAN = {
    "name": "Drowned Ferryman",
    "type": "Solo",
    "difficulty": 15,
    "hp": 8,
    "feats": [
        {"name": "Relentless (2) - Passive", "text": "He never tires."},
        {
            "name": "Toll - Reaction: Countdown (Decreasing 2)",
            "text": "Spend 2 Fear to ring. When it triggers, a wave.",
        },
    ],
}
FORD = {
    "name": "Sunken Ford",
    "tier": "1",
    "type": "Social",
    "impulses": "Chill, drag under",
    "difficulty": "Special (see Depth)",
    "potential_adversaries": "Water-Horse",
    "feats": [{"name": "Spate - Action", "text": "Spend 2 Fear to raise the river."}],
}
_SHARED = {"name": "Gallows Rooks", "tier": 1, "type": "Horde (5/HP)", "difficulty": 11, "hp": 4, "stress": 2}
_SHARED |= {"desc": "A black, knowing flock.", "motives": "Mob, peck", "xp": "Omens +2, Thieving +1"}
_HORDE = {"name": "Horde (1d4+1)", "type": "Passive", "desc": WEAK}
BEASTVAULT = _SHARED | {"thresholds": [6, 12], "attack": -1, "weapon": "Beaks", "range": "Very Close"}
BEASTVAULT |= {"damage": "1d8+2 phy"}
BEASTVAULT |= {"features": [_HORDE, {"name": "Mob", "type": "Action", "desc": f"**Mark a Stress** {MOB}"}]}
DAGGERFORGE = _SHARED | {"thresholdMajor": "6", "thresholdSevere": "12", "atk": "-1", "weaponName": "Beaks"}
DAGGERFORGE |= {"weaponRange": "Very Close", "weaponDamage": "1d8+2 phy"}
DAGGERFORGE |= {"features": [_HORDE, {"name": "Mob", "type": "Action", "cost": "Mark a Stress", "desc": MOB}]}
MARKDOWN = f"""# GALLOWS ROOKS

***Tier 1 Horde (5/HP)***
*A black, knowing flock.*
**Motives & Tactics:** Mob, peck

> **Difficulty:** 11 | **Thresholds:** 6/12 | **HP:** 4 | **Stress:** 2
> **ATK:** -1 | **Beaks:** Very Close | 1d8+2 phy
> **Experience:** Omens +2, Thieving +1

## FEATURES

***Horde (1d4+1) - Passive:*** {WEAK}

***Mob - Action:*** Mark a Stress {MOB}
"""
DICE = {"value": {"flatMultiplier": 1, "dice": "d8", "bonus": 2}, "type": ["physical"]}
CUSTOM = {"value": {"dice": "d6", "bonus": None, "custom": {"enabled": True, "formula": "1d8 + 2"}}}


def foundry(damage):
    system = {
        "tier": 1,
        "type": "horde",
        "hordeHp": 5,
        "difficulty": 11,
        "description": "<p>A black, <em>knowing</em> flock.</p>",
        "motivesAndTactics": "Mob, peck",
        "damageThresholds": {"major": 6, "severe": 12},
        "resources": {"hitPoints": {"max": 4}, "stress": {"max": 2}},
        "attack": {"name": "Beaks", "range": "veryClose", "roll": {"bonus": -1}, "damage": damage},
        "experiences": {"x1": {"name": "Omens", "value": 2}, "x2": {"name": "Thieving", "value": 1}},
    }
    mob = f"<p><strong>Mark a Stress</strong> {MOB.replace('2d6+1', '[[/r 2d6+1]]')}</p>"
    items = [
        {"name": "Horde (1d4+1)", "system": {"featureForm": "passive", "description": WEAK}},
        {"name": "Mob", "system": {"featureForm": "action", "description": mob}},
    ]
    return json.dumps({"name": "Gallows Rooks", "type": "adversary", "system": system, "items": items})


def sheet(delimiter=",", above=(), case=str):
    row = {key.replace("_", " ").title(): value for key, value in ROOKS.items() if key != "feats"}
    for number, feat in enumerate(ROOKS["feats"], 1):
        row |= {f"Feat {number} Name": feat["name"], f"Feat {number} Text": feat["text"]}
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([*above, map(case, row), [""] * len(row), row.values(), []])
    return text.getvalue()


def fence(name, block):
    return f"Some notes.\n\n```{name}\n{yaml.safe_dump(block)}```\n"


@pytest.fixture
def bring(tmp_path):
    """Imports a text, or some entries as JSON, and returns the report."""

    def run(content, name="beasts.json", **options):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        report = import_paths([tmp_path / name], library.bestiary_folder(), **options)
        LIBRARY.refresh()
        return report

    return run


def words(report):
    return "\n".join(f"{title}: {row}" for title, rows in report.sections() for row in rows)


def test_the_numbers_come_through(bring):
    bring([ROOKS])
    rooks = LIBRARY.everything().adversaries["gallows-rooks"]
    assert (rooks.name, rooks.tier, rooks.role, rooks.difficulty) == ("Gallows Rooks", 1, "Horde", 11)
    assert (rooks.major, rooks.severe, rooks.hp, rooks.stress) == (6, 12, 4, 2)
    assert (rooks.atk, rooks.weapon, rooks.range, rooks.damage) == ("-1", "Beaks", "Very Close", "1d8+2")
    assert (rooks.horde_damage, rooks.horde_size, rooks.experiences) == ("1d4+1", 5, {"Omens": 2, "Thieving": 1})
    assert [(f.name, f.kind, f.stress) for f in rooks.features.values()] == [
        ("Horde (1d4+1)", "passive", 0),
        ("Mob", "action", 1),
    ]


SHAPES = {
    "bom.json": "\ufeff" + json.dumps(ROOKS),
    "clean.csv": sheet(),
    "semicolons.CSV": "\ufeff" + sheet(";", [["My beasts, by name"], []], str.upper),
    "tabs.tsv": sheet("\t", case=str.lower),
    "srd.md": MARKDOWN,
    "windows.md": MARKDOWN.replace("\n", "\r\n"),
    "statblocks.md": fence("statblock", ROOKS),
    "callout.md": "".join(f"> {line}\n" for line in fence("daggerheart-statblock", ROOKS).splitlines()),
    "beastvault.md": fence("daggerheart", BEASTVAULT),
    "beastvault.yaml": yaml.safe_dump([BEASTVAULT | {"thresholds": "6,12"}]),
    "beastvault.json": json.dumps(BEASTVAULT),
    "daggerforge.json": json.dumps({"adversaries": [DAGGERFORGE]}),
    "older-foundry.json": foundry({"parts": [DICE]}),
    "newer-foundry.json": foundry({"main": CUSTOM}),
}


@pytest.mark.parametrize("name", SHAPES)
def test_every_format_gives_the_same_block(bring, name):
    (expected,) = bring([ROOKS]).blocks
    report = bring(SHAPES[name], name)
    assert not report.skipped
    assert [(replace(b.block, credit=""), b.doubts) for b in report.blocks] == [
        (replace(expected.block, credit=""), [])
    ]


@pytest.mark.parametrize(
    ("typed", "field", "value", "doubted"),
    [
        ({"thresholds": "4/None"}, "severe", None, False),
        ({"thresholds": "0/0"}, "major", None, True),
        ({"thresholds": "12-Jun"}, "major", None, True),
        ({"thresholds": "6/12/2025"}, "major", None, True),
        ({"hp": None}, "hp", None, True),
        ({"hp": "4-6"}, "hp", None, True),
        ({"hp": 4.0}, "hp", 4, False),
        ({"atk": 0}, "atk", "+0", False),
        ({"atk": "+2d4"}, "atk", "+2d4", False),
        ({"atk": ""}, "atk", "", True),
        ({"damage": "1 phy"}, "damage", "1", False),
        ({"damage": "2d6 phy/mag"}, "damage_types", ("phy", "mag"), False),
        ({"damage": "1d6 or 2d6"}, "damage", "", True),
        ({"name": "ROOK:KING OF GIBBETS"}, "name", "Rook: King of Gibbets", False),
        ({"description": "\x1b[31m<b>Red</b>\x07<script>x()</script> &amp; raw"}, "description", "Red & raw", False),
    ],
)
def test_odd_values_are_read_or_left_unknown(bring, typed, field, value, doubted):
    (found,) = bring([ROOKS | typed]).blocks
    assert (getattr(found.block, field), bool(found.doubts)) == (value, doubted)


@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("Spend 2 Fear to howl.", (2, 0)),
        ("Spend a Fear and mark a Stress to howl.", (1, 1)),
        ("When it is struck, you can mark a Stress to vanish.", (0, 1)),
        ("Once per scene, spend a Fear to mend.", (1, 0)),
        ("Mark a Stress instead of paying Fear for its turn.", (0, 1)),
        ("Whoever hears it must mark a Stress.", (0, 0)),
        ("They take 2d6, mark a Stress, and fall.", (0, 0)),
        ("A PC can mark 2 Stress to resist.", (0, 0)),
        ("Spend Fear as usual to spotlight it.", (0, 0)),
    ],
)
def test_only_the_gms_own_costs_are_read(text, costs):
    feature = read_feature("Howl", "Action", text)
    assert (feature.fear, feature.stress) == costs


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Countdown (Loop 1d6). It wakes.", ("1d6", True, "standard")),
        ("Countdown (5). It ticks down when a PC lies.", ("5", False, "manual")),
        ("Digging out takes a Progress Countdown (8).", ("8", False, "progress")),
        ("Long-Term Countdown (4).", ("4", False, "long-term")),
    ],
)
def test_countdowns(text, expected):
    (start,) = read_feature("Doom", "Reaction", text).effects
    assert (start.start, start.loop, start.ticks) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Minion (3)", "", {"minion": 3}),
        ("Minion ()", "One more falls for every 7 damage.", {"minion": 7}),
        ("Relentless (X)", "Once for each head.", {}),
        ("Hide", "The Boar is resistant to physical damage.", {"resists": ("phy",)}),
        ("Hide", "It is immune to magic damage.", {"immune": ("mag",)}),
        ("Hide", "While rooted it has resistance to physical damage.", {}),
    ],
)
def test_traits(name, text, expected):
    assert traits([read_feature(name, "Passive", text)], []) == expected


def test_a_bad_entry_is_named_and_stops_nothing(bring):
    report = bring([7, {"tier": 1}, {"name": "Orc", "hp": 15, "ac": 13}, ROOKS, ROOKS | {"hp": 9}])
    assert report.summary() == "Imported 1 adversary: 1 new, 4 skipped."
    for said in ("entry 1: it is not a stat", "entry 2: it has no name", "Orc (entry 3)", "another block of that name"):
        assert said in words(report)
    note = fence("statblock", {"name": "Orc", "hp": 15}) + "```daggerheart\n[\n```\n" + fence("daggerheart", FORD)
    report = bring(note, "note.md")
    assert report.summary() == "Imported 1 environment: 1 new, 2 skipped."
    assert "Orc is another game's" in words(report)
    report = bring('Name,HP\nImp,1,2\n"Elf"x,3\nHob,4\nTotal,8\n', "rows.csv")
    assert (report.names("new"), len(report.skipped)) == (["Hob"], 3)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
BAD_FILES = {
    "bomb.yaml": (BOMB, "aliases written out"),
    "loop.yaml": ("&a [*a]", "holds itself"),
    "code.yaml": ("name: !!python/name:builtins.len", "not plain, valid YAML"),
    "deep.yaml": ("[" * 40 + "]" * 40, "nested more than 32"),
    "deep.json": ("[" * 40 + "]" * 40, "nested more than 32"),
    "deeper.json": ("[" * 100_000, "nested more than 32"),
    "cut.json": ('[{"name"', "not valid JSON, at line 1"),
    "latin.csv": ("Name,HP\nFée,3".encode("latin-1"), "save it as UTF-8"),
    "many.json": (json.dumps([0] * 10_001), "over 10,000 entries"),
    "prose.md": ("# Shopping", "holds no stat block"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_the_reason(bring, name):
    content, reason = BAD_FILES[name]
    report = bring(content, name)
    assert not report.blocks
    assert reason in words(report)


def test_any_name_makes_a_safe_file(bring):
    bring([ROOKS | {"name": name} for name in ("../../Up", "CON", "鬼" * 100)])
    assert sorted(path.stem for path in library.bestiary_folder().glob("*.toml")) == ["con-block", "up", "鬼" * 66]


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "text", "cost"]), inner),
)


@given(st.dictionaries(st.sampled_from([*ROOKS, *DAGGERFORGE, "system", "items"]), _VALUES, max_size=4))
def test_no_entry_crashes_or_writes_what_will_not_load(changes):
    try:
        block, _ = read_block(sources.in_srd_shape(ROOKS | changes), "")
    except Unreadable:
        return
    assert build(tomllib.loads(_text("x", block, library.bestiary_folder()))["adversaries"]["x"], Adversary) == block


def test_importing_again_keeps_edits_unless_told(bring):
    def hp():
        return LIBRARY.everything().adversaries["gallows-rooks"].hp

    assert bring([ROOKS]).names("new") == bring([ROOKS]).names("unchanged") == ["Gallows Rooks"]
    assert (bring([ROOKS | {"hp": 5}]).names("updated"), hp()) == (["Gallows Rooks"], 5)
    (file,) = library.bestiary_folder().glob("*.toml")
    file.write_text(file.read_text("utf-8").replace("hp = 5", "hp = 12"), "utf-8")
    assert "Kept as you edited them (--replace overwrites): Gallows Rooks" in words(bring([ROOKS]))
    assert hp() == 12
    assert (bring([ROOKS], replace=True).names("replaced"), hp()) == (["Gallows Rooks"], 4)


def test_a_failed_write_leaves_the_old_file(bring, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    bring([ROOKS])
    monkeypatch.setattr(os, "fsync", full)
    assert "no space left" in words(bring([ROOKS | {"hp": 5}]))
    assert LIBRARY.everything().adversaries["gallows-rooks"].hp == 4
    assert not list(library.bestiary_folder().glob(".*.new"))


def test_the_shell(tmp_path):
    (folder := tmp_path / "vault" / "fae").mkdir(parents=True)
    (folder / "good.json").write_text(json.dumps([ROOKS | {"name": "REDCAP"}, FORD]))
    (folder / "bad.json").write_text("{")
    done = command("import", folder.parent, tmp_path / "missing.csv")
    assert done.returncode == 0
    assert done.stdout.endswith("Imported 1 adversary and 1 environment: 2 new, 2 skipped.\n")
    assert "that is built in: add redcap-imported" in done.stdout
    assert command("import", folder / "bad.json").returncode == 1
    blocks = {block["id"]: block for block in json.loads(command("bestiary", "--json").stdout)}
    redcap, ford = blocks["redcap-imported"], blocks["sunken-ford"]
    assert [redcap[key] for key in ("kind", "hp", "major", "atk", "damage")] == ["adversary", 4, 6, "-1", "1d8+2"]
    assert blocks["redcap"]["ward"].startswith("Holy words")
    assert [ford[key] for key in ("kind", "difficulty", "hp")] == ["environment", None, None]
    assert "Social environment" in command("bestiary").stdout


def test_imports_play_like_ours(bring):
    bring([ROOKS, FERRYMAN])
    evening = Evening("fear 5", "add gallows-rooks", "add drowned-ferryman")
    assert "6 magic" in evening("use gallows-rooks mob dice=10/2/3")
    assert evening.campaign.foes["gallows-rooks"].stress_marked == 1
    assert "(weakened)" in evening("damage gallows-rooks 6", "attack gallows-rooks")
    evening("use drowned-ferryman toll")
    assert (evening.campaign.fear, evening.campaign.countdowns["toll"].left) == (3, 2)
    assert "A wave." in evening("countdown tick toll", "countdown tick toll")
    assert evening.campaign.countdowns["toll"].start == 1
    assert "(2 of 2)" in evening("spotlight drowned-ferryman", "spotlight drowned-ferryman")


def test_an_environment_is_no_fighter(bring):
    bring([FORD])
    evening = Evening("pc add Wren", "fear 5", "add sunken-ford", "foe type sunken-ford spate bind")
    evening.campaign = replace(evening.campaign, woes={"bind": 1})
    before = evening.campaign.fear
    assert "raise the river" in evening("use sunken-ford spate")
    assert evening.campaign.fear == before - 1
    for line in ("damage sunken-ford 5", "attack sunken-ford wren", "hp sunken-ford +1", "ward sunken-ford"):
        assert "is an environment" in evening.refuses(line)
    assert fighting(evening.campaign, LIBRARY.everything()) == []
    evening("sheet sunken-ford")
    page = "\n".join(map(plain, evening.played.card.body))
    assert "Chill, drag under" in page
    assert not [word for word in ("HP", "Stress", "Ward") if word in page]
    assert "0 of 5 Battle Points" in evening("encounter prepare Crossing", "encounter add crossing sunken-ford")


def test_importing_by_keys(path, tmp_path):
    (source := tmp_path / "my beasts.json").write_text(json.dumps([ROOKS]))
    with closing(new_table(path)) as table:
        controller = Controller(table)
        press(controller, f"Aimport⏎{source}")
        table.preview(f"import {source}")
        assert not list(library.bestiary_folder().glob("*.toml"))
        press(controller, "⏎agallows⏎")
        assert list(table.campaign.foes) == ["gallows-rooks"]
