"""The GM's own files: homebrew, imports, and campaigns that outlive them."""

import re
from contextlib import closing, suppress
from pathlib import Path
from typing import get_args

import pytest

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import build, tables
from gmscreen.games.daggerheart.content import Effect, Rule
from gmscreen.games.daggerheart.creatures import sheet
from gmscreen.games.daggerheart.library import imported, library
from gmscreen.games.frame_terms import Who
from gmscreen.games.salt_and_thorn.library import LIBRARY, built_in
from gmscreen.games.shipped import CONTENT
from gmscreen.table import Table

from helpers import Evening, new_table, shell, status_of, waiting

DOCS = (Path(__file__).parents[3] / "docs" / "homebrew.md").read_text("utf-8")
CHARM, TABOO, _ENDING, HOUND, _OPTIONS = re.findall(r"```toml\n(.*?)```", DOCS, re.DOTALL)
ALL = CHARM + TABOO + HOUND


KINDS = ("charms", "taboos", "adversaries")


def entries(content):
    return tuple(dict(getattr(content, kind)) for kind in KINDS)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def brew(text, name="mire.toml"):
    path = write(library.homebrew_folder() / name, text)
    LIBRARY.refresh()
    return path


def put_import(id_, keys):
    return write(library.bestiary_folder() / f"{id_}.toml", f'[source]\nfile = "x"\n[adversaries.{id_}]\n{keys}')


def relaunch():
    LIBRARY.folder = None


def block(evening, foe):
    return sheet(evening.campaign, LIBRARY.content_for(evening.campaign), foe)


def test_the_manuals_examples_load_and_play():
    brew(ALL)
    assert LIBRARY.problems() == []
    evening = Evening("pc add Wren", "learn wren nettle-shirt", "hp wren 3", "add mire-hound")
    evening("charm wren nettle-shirt on=wren dice=9/8 anyway", "settle")
    assert evening.campaign.party["wren"].hp_marked == 1
    hope = evening.campaign.party["wren"].hope
    evening("taboo count-the-stones wren")
    assert (evening.campaign.woes["ken"], evening.campaign.party["wren"].hope) == (1, hope - 1)
    assert (len(evening.status["taboos"]), evening.campaign.reckoning.marks[-1]) == (15, "ken")
    evening("fear 1", "use mire-hound drag-under wren dice=15/3/4")
    assert (evening.campaign.fear, waiting(evening.campaign)[0].damage) == (0, 7)
    evening("hp mire-hound 5")
    assert evening.campaign.fear == 1


def test_the_manual_lists_every_effect_with_its_keys():
    for effect in get_args(Effect):
        (row,) = re.findall(rf"(?m)^\| `{effect.__struct_config__.tag}` \|.*", DOCS)
        assert all(
            f"`{key}`" in row
            for key in set(effect.__struct_fields__) - {"who", "way", "by_name", "curse", "until", "ends", "fair"}
        )
    assert all(f"`{word}`" in DOCS for word in (*get_args(Rule), *get_args(Who)))


def test_our_own_files_are_sound_homebrew():
    for game, kind in [("salt_and_thorn", kind) for kind in KINDS]:
        text = (CONTENT / game / f"{kind}.toml").read_text("utf-8")
        # A reskin is no whole block.
        brew(text.partition("[reskins.")[0], f"{game}-{kind}.toml")
    assert LIBRARY.problems() == []
    assert entries(LIBRARY.everything())[:2] == entries(built_in())[:2]
    assert LIBRARY.everything().adversaries["redcap"] == built_in().adversaries["redcap"]


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("difficulty", "dificulty", "adversaries.mire-hound.dificulty is not a key here; try difficulty"),
        ("hp = 5", "hp = 0", "adversaries.mire-hound.hp is 0"),
        ('"1d8+2"', '"lots"', "adversaries.mire-hound.damage is 'lots'"),
        ('"2d6"', '"2d"', "adversaries.mire-hound.features.drag-under.effects is '2d'"),
        ('"restrained"', '"restrained", untl = "dawn"', "drag-under.effects.then.untl is not a key here; try until"),
        ('"Mire Hound"', '""', "adversaries.mire-hound.name"),
        ('do = "heal"', 'do = "mend"', "charms.nettle-shirt.fair.effects.do is 'mend'"),
        ('do = "heal", hp = 2', 'do = "attack"', "charms.nettle-shirt.fair.effects.do is 'attack'"),
        ('hope = "1"', 'hope = "some"', "taboos.count-the-stones.effects is 'some'"),
        ("[taboos.", "[taboo.", "taboo is not a key here; try taboos"),
    ],
)
def test_a_mistake_names_its_file_and_key_and_costs_one_entry(right, wrong, named):
    brew(ALL.replace(right, wrong, 1))
    problem = LIBRARY.problems()[0]
    assert problem.startswith("homebrew/mire.toml: ")
    assert named in problem
    assert sum(map(len, entries(LIBRARY.everything()))) == sum(map(len, entries(built_in()))) + 2
    assert LIBRARY.problems() == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[charms", "not valid TOML"),
        (TABOO.encode("utf-16"), "not UTF-8"),
        ("#" * 1_000_001, "over 1 MB"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("charms = 3", "charms must hold tables"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_named_and_the_others_load(text, reason):
    brew(text, "bad.toml")
    brew(TABOO)
    (problem,) = LIBRARY.problems()
    assert problem.startswith("homebrew/bad.toml: ")
    assert reason in problem
    assert LIBRARY.everything().taboos["count-the-stones"].type == "ken"


def test_a_file_from_notepad_reads_like_a_clean_one():
    path = brew(ALL)
    clean = entries(LIBRARY.everything())
    path.unlink()
    shouted = ALL.replace("[charms.nettle-shirt", "[Charms.Nettle-Shirt").replace('do = "heal"', 'DO = "Heal"')
    brew("\ufeff" + shouted.replace('type = "ken"', 'Type = "KEN"').replace("\n", "\r\n"), "MIRE.TOML")
    assert (entries(LIBRARY.everything()), LIBRARY.problems()) == (clean, [])


EFFECTS = [
    *(f'do = "{bare}"' for bare in ("strain", "soothe", "lift", "unwork", "fear", "rise")),
    'do = "lay", condition = "cursed", rule = "hexed"',
    'do = "stand", text = "damp", rule = "sure"',
    'do = "wound", hp = 9, until = "dawn"',
    'do = "heal", hp = 1',
    'do = "daunt", hope = "1d4"',
    'do = "hasten", face = "fair"',
    'do = "countdown", name = "Rot", start = "1", then = [{ do = "wound", hp = 1 }]',
    'do = "reaction", traits = ["agility"], failure = [{ do = "strain" }]',
]


@pytest.mark.parametrize("effect", EFFECTS)
def test_any_effect_on_anybody_leaves_a_campaign_that_opens(effect):
    for who in get_args(Who):
        brew(re.sub(r"(?m)^effects = \[\{.*", f'effects = [{{ {effect}, who = "{who}" }}]', ALL))
        assert LIBRARY.problems() == []
        evening = Evening("pc add Wren", "learn wren nettle-shirt", "add mire-hound 2", "fear 5")
        for line in (
            "charm wren nettle-shirt on=mire-hound dice=9/8 anyway",
            "settle",
            "taboo count-the-stones wren",
            "use mire-hound-2 drag-under wren",
            "hp mire-hound-2 5",
        ):
            with suppress(Refused):
                evening(line)
        saved = build(tables(evening.campaign), evening.game.state)
        evening.game.check(saved, LIBRARY.content_for(saved))
        assert list(saved.copies.charms) == ["nettle-shirt"]


def test_the_campaign_wins_over_homebrew_over_an_import_over_ours():
    ours = built_in().adversaries["redcap"]
    put_import("redcap", 'name = "Redcap"\nhp = 9\ntell = "Boots."')
    evening = Evening("add redcap")
    found = block(evening, "redcap")
    assert (found.hp, found.tell, found.ward, found.nature) == (9, "Boots.", ours.ward, "Fae")
    brew('[adversaries.redcap]\nname = "Redcap"\nhp = 10')
    assert block(evening, "redcap").hp == 10
    evening("foe ward redcap salt")
    brew('[adversaries.redcap]\nname = "Redcap"\nhp = 11')
    assert (block(evening, "redcap").hp, evening.campaign.copies) == (10, None)


@pytest.mark.parametrize(
    "lines",
    [
        ["learn wren nettle-shirt"],
        ["learn wren nettle-shirt", "pc retire wren"],
        ["charm wren nettle-shirt dice=9/8 anyway"],
        ["village teaches bramblewick nettle-shirt"],
        ["know count-the-stones learned"],
        ["taboo count-the-stones wren held"],
        ["add mire-hound", "hp mire-hound 2"],
        ["encounter prepare Bog", "encounter add bog mire-hound"],
    ],
)
@pytest.mark.parametrize("broken", [False, True])
def test_a_campaign_outlives_its_homebrew(path, lines, broken):
    file = brew(ALL)
    with closing(new_table(path, "pc add Wren", *lines)) as table:
        before = table.campaign
    assert sum(map(len, tables(before.copies).values())) == 1
    file.write_text("[") if broken else file.unlink()
    relaunch()
    with closing(Table.open(path)) as table:
        assert table.campaign == before
        assert status_of(table)["fear"] == before.fear
        table.run("hope wren 1" if before.party else "fear +1")
        assert table.campaign.copies == before.copies


def test_a_copy_follows_its_file_and_goes_when_unused():
    brew(ALL)
    evening = Evening("add mire-hound", "add redcap")
    brew(ALL.replace("hp = 5", "hp = 8"))
    assert block(evening, "mire-hound").hp == 8
    evening("fear +1")
    assert {id_: each.hp for id_, each in evening.campaign.copies.adversaries.items()} == {"mire-hound": 8}
    evening("dismiss mire-hound")
    assert evening.campaign.copies is None


@pytest.mark.parametrize("kind", ["mire-hound", "redcap"])
def test_a_block_that_shrinks_below_its_marks_waits(path, kind):
    file = brew(ALL)
    new_table(path, f"add {kind}", f"hp {kind} 4").close()
    file.unlink()
    put_import(kind, 'name = "Runt"\nhp = 2')
    relaunch()
    with closing(Table.open(path)) as table:
        table.run("fear +1")
        assert sheet(table.campaign, table.context.content, kind).hp > 4
        assert "Runt keeps its old block" in table.take_notices()[0]
    with closing(Table.open(path)) as table:
        table.run(f"hp {kind} 1")
        assert sheet(table.campaign, table.context.content, kind).hp == 2


def test_only_imports_that_are_used_or_changed_are_read(path, monkeypatch):
    files = [put_import(f"{name}-imp", f'name = "{name} imp"\nhp = 3') for name in ("ash", "elm", "oak", "yew")]
    new_table(path, "add ash-imp").close()
    files[1].write_text(files[1].read_text().replace("elm imp", "elm ogre"))
    files[2].unlink()
    relaunch()
    read, real = [], imported.tables_in
    monkeypatch.setattr(imported, "tables_in", lambda file: read.append(file.stem) or real(file))
    with closing(Table.open(path)) as table:
        table.run("fear +1")
        assert read == ["ash-imp"]
        assert [row.choice.label for row in table.complete("add imp").rows[:3]] == ["ash imp", "elm ogre", "yew imp"]
        assert table.complete("search ogre").rows[0].text == "show adversary elm-imp"
        assert read == ["ash-imp", "elm-imp"]
        put_import("fir-imp", 'name = "fir imp"')
        LIBRARY.refresh()
        assert table.complete("add fir").rows[0].choice.id == "fir-imp"


def test_a_damaged_cache_or_import_costs_nothing_else():
    put_import("ash-imp", 'name = "Ash Imp"\nhp = 3')
    put_import("elm-imp", 'name = "Elm Imp"\nhpp = 3')
    write(library.bestiary_folder().with_name(".bestiary.cache"), b"\x93junk")
    blocks = LIBRARY.everything().adversaries
    assert {id_: blocks[id_].hp for id_ in blocks.keys() - built_in().adversaries.keys()} == {"ash-imp": 3}
    assert LIBRARY.problems()[0].startswith("bestiary/elm-imp.toml: adversaries.elm-imp.hpp is not a key")


def test_the_shell_tells_of_a_mistake(path):
    new_table(path).close()
    brew(ALL.replace("difficulty", "dificulty"))
    done = shell("do", path, "fear +1")
    assert done.returncode == 0
    assert re.search(r"```\n(homebrew/.*)\n", DOCS)[1] in done.stderr
