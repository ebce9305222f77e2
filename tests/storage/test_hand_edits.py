"""What the GM types into the campaign file survives our saves, or is refused by name."""

import re
import tomllib
from contextlib import closing, suppress

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.move import Refused
from gmscreen.statements import dotted, statements, written
from gmscreen.storage.document import GONE
from gmscreen.storage.files import LARGEST_FILE, Broken, Unusable
from gmscreen.table import Table

from helpers import new_table, press, seeded, status_of, status_on_disk
from monkey import SEEDS, Monkey

HEAD = 'format = 1\ngame = "salt-and-thorn"\nname = "Bramblewick"\n'
WREN = '[party.wren]\nname = "Wren"\n'


def after(path, text, *lines):
    """The file once these lines are played on it, which must not have cost it its layout."""
    path.write_text(HEAD + text, encoding="utf-8")
    with closing(Table.open(path, seeded())) as table:
        for line in lines:
            table.run(line)
        assert table.store.notices == []
        assert status_on_disk(path) == status_of(table)
    return path.read_text(encoding="utf-8")


FOES = """
# under the bridge
[foes.redcap] # the first
name = "Redcap"
# he was hurt
block = "redcap"
mood = "sour"
# that is all of him

# over the mire
[foes.wisp]
name = "Wisp"
block = "wisp"
# that is all of it

# ---- the party ----

# our poacher
[party.wren]
name = "Wren"
hope = 2   # generous

# the end
"""


def test_comments_stay_put_when_a_foe_is_added(path):
    text = after(path, FOES, "add banshee", "hope wren 4")
    assert "# that is all of it\n\n[foes.banshee]\n" in text
    assert re.sub(r"\[foes.banshee\]\n(.+\n)+\n", "", text).count(
        FOES.replace("2   #", "4   #").partition("\n# the end")[0]
    )


def test_what_was_written_on_a_dismissed_foe_is_kept_and_marked(path):
    assert (
        '# under the bridge\n# gone: [foes.redcap] # the first\n# he was hurt\n# gone: block = "redcap"\n'
        '# gone: mood = "sour"\n# that is all of him\n\n# over the mire\n[foes.wisp]\n'
    ) in after(path, FOES, "dismiss redcap")


def test_a_roll_comes_and_goes_without_a_trace(path):
    text = after(path, FOES, "roll wren", "discard")
    assert FOES in text


def test_the_last_woe_and_mark_leave_their_comments(path):
    text = after(path, f"fear = 2\n\n# owed\n[woes]\nken = 1\n\n# her\n{WREN}", "woe ken")
    assert "# owed\n[woes]\n\n# her\n[party.wren]" in text
    path.with_suffix(".history").unlink()
    text = after(path, '[reckoning]\nmarks = ["ken"] # the mirror\n', "unmark")
    assert "marks = [] # the mirror\n" in text


def test_the_last_standing_effect_leaves_the_next_comment(path):
    text = after(path, f'\n[standing.fog]\ntext = "Fog"\n\n# her\n{WREN}', "end fog")
    assert "\n\n# her\n[party.wren]" in text
    assert "standing" not in text
    assert "\n\n\n" not in text


def test_comments_in_a_list_stay_by_their_items(path):
    text = after(path, '[reckoning]\nmarks = [\n  "ken", # mirror\n  "boon", # thanks\n]\n', "unmark", "mark fend")
    assert '"ken", # mirror\n  "fend",\n' in text
    assert "# thanks" in text


@pytest.mark.parametrize("used", ["[used]\nworse = true\nmine = 1\n", "used = {worse = true, mine = 1}\n"])
def test_an_unknown_key_outlives_the_known_ones_beside_it(path, used):
    assert tomllib.loads(after(path, used, "session"))["used"]["mine"] == 1


def test_a_retired_pc_takes_along_what_was_written(path):
    text = f'# her\n{WREN}player = "Sam" # Tuesdays\n[party.wren.pets]\ndog = "Tam"\n'
    retired = after(path, text, "pc retire wren")
    assert '# her\n[departed.wren]\nname = "Wren"\nplayer = "Sam" # Tuesdays\n' in retired
    with closing(Table.open(path)) as table:
        table.run("pc return wren")
    assert text in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "party",
    [
        '[party.Wren]\nName = "Wren"\nHOPE = 1\nmine.deep = [{a = 1}]\n',
        'party.wren.name = "Wren"\nfear = 1\nparty . "wren".mine.deep = [{a = 1}]\n',
        'party = {wren = {name = "Wren", mine = {deep = [{a = 1}]}}}\n',
        '[party]\n  wren = {name = "Wren", mine.deep = [{a = 1}]}',
        "[[party.wren.mine.deep]]\na = 1\n[year]\nleft = 3\n[party.wren]\nname = '''\nWren'''\n",
        f'{WREN}tale = """\n[party.odo]\n# "not" a comment\\"""""\nmine.deep = [{{a = 1}}]\n'
        '[[asks]]\nask = "death-move"\npc = "wren"\n',
    ],
)
def test_any_layout_takes_any_move(path, party):
    lines = [
        "hope wren 5",
        "learn wren salt",
        "pc add Odo",
        "hp odo 6",
        "charm wren salt dice=9/4",
        "settle",
        "session",
    ]
    (wren,) = (pc for id_, pc in tomllib.loads(after(path, party, *lines))["party"].items() if id_ != "odo")
    assert wren["mine"] == {"deep": [{"a": 1}]}


def flattened(table, path=()):
    for name, value in table.items():
        if isinstance(value, dict) and value:
            yield from flattened(value, (*path, name))
        else:
            yield f"{dotted((*path, name))} = {written(value)}\n"


def annotated(text):
    for number, line in enumerate(statements(text)):
        yield line.text if line.kind == "blank" else f"# above {number}.\n{line.text[:-1]} # on {number}.\n"


LAYOUTS = {
    "dotted": lambda text: sorted(flattened(tomllib.loads(text)), key=lambda line: line[::-1]),
    "inline": lambda text: (f"{name} = {written(value)}\n" for name, value in tomllib.loads(text).items()),
    "reversed": lambda text: (f"{table}\n\n" for table in text.split("\n\n")[:1] + text.split("\n\n")[:0:-1]),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_random_game_loses_no_comment(frozen, layout, seed):
    text = "".join(annotated("".join(LAYOUTS[layout](frozen.read_text(encoding="utf-8")))))
    frozen.write_text(text, encoding="utf-8")
    monkey = Monkey(f"{layout}{seed}")
    with closing(Table.open(frozen, seeded())) as table:
        for _ in range(80):
            with suppress(Refused):
                table.run(monkey.line(table))
        assert table.store.notices == []
        assert status_on_disk(frozen) == status_of(table)
    now = frozen.read_text(encoding="utf-8")
    for number in re.findall(r"# above (\d+)\.", text):
        assert re.search(rf"# above {number}\.\n(?:(?:{GONE}|[^#\n]).*\n)*?.*# on {number}\.", now)


def test_a_bom_crlf_and_capitals_read_like_a_clean_file(path):
    text = f'{HEAD}wishes = ["ken"]\n[woes]\nboon = 1\n{WREN}'
    path.write_text(text, encoding="utf-8")
    clean = status_on_disk(path)
    path.write_bytes(text.replace("ken", "Ken").replace("boon", "Boon").replace("\n", "\r\n").encode("utf-8-sig"))
    with closing(Table.open(path)) as table:
        assert status_of(table) == clean
        table.run("mark boon 6")
    assert status_on_disk(path)["woes"] == {"boon": 2}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("fear = 13", "fear is 13, but must be a whole number from 0 to 12"),
        ("fear = true", "fear is true, but must be a whole number"),
        ('wishes = ["kin"]', "wishes is 'kin', but must be bind, blight, boon, fend, guise or ken"),
        (f"{WREN}hp_marked = 7", "party.wren.hp_marked is 7, but must be from 0 to 6"),
        (f'{WREN}[party.Wren]\nname = "W"', "party holds one name twice"),
        ('[party.""]\nname = "W"', "party holds an entry with no name"),
        ("".join(f'[party.p{n}]\nname = "P"\n' for n in range(17)), "the most is 16"),
        (f'village = "{"x" * 8001}"', "at most 8000 characters"),
        ("fear = 0x" + "f" * 9000, "fear is too large"),
        ("mine = " + "[" * 40 + "]" * 40, "nested more than 32 deep"),
        ("mine = " + "[" * 9000 + "]" * 9000, "nested more than 32 deep"),
        ("a." * 400_000 + "a = 1", "nested more than 32 deep"),
        ("#" * LARGEST_FILE, "over 2 MB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_value_is_named_and_the_file_left(path, text, reason):
    path.write_text(HEAD + text, encoding="utf-8")
    with pytest.raises(Broken, match=re.escape(reason)):
        Table.open(path)
    assert path.read_text(encoding="utf-8") == HEAD + text


@pytest.mark.parametrize(
    ("text", "line"), [(f"session = {10**12}\n", "session"), (f"[woes]\nken = {10**12}\n", "mark ken 6")]
)
def test_no_move_saves_what_could_not_be_opened(path, text, line):
    path.write_text(text := HEAD.replace("format = 1", "format = 2") + text, encoding="utf-8")
    with closing(Table.open(path)) as table, pytest.raises(Unusable, match="past a limit"):
        table.run(line)
    assert path.read_text(encoding="utf-8") == text


def test_control_characters_are_dropped_and_markup_is_text(path):
    path.write_text(f'{HEAD}[party.wren]\nname = "[/]W\\u001b[2J\\nren"\n', encoding="utf-8")
    assert status_on_disk(path)["party"]["wren"]["name"] == "[/]W[2J ren"


def test_an_edit_while_open_is_a_move(path):
    with closing(new_table(path, "fear 3")) as table:
        controller = Controller(table)
        path.write_text(path.read_text().replace("fear = 3", "fear = 7 # mine"))
        press(controller, "f")
        assert "fear = 8 # mine" in path.read_text()
        assert [press(controller, key) or table.campaign.fear for key in "uuUU"] == [7, 3, 7, 8]
        assert "fear = 8 # mine" in path.read_text()


def test_undo_brings_back_the_evening_that_a_stale_editor_saved_over(path):
    with closing(new_table(path)) as table:
        controller, stale = Controller(table), path.read_text()
        press(controller, "fff")
        path.write_text(stale + "# late\n")
        assert controller.poll()
        assert "older copy" in controller.notice[0].text
        assert [table.campaign.fear, *(press(controller, key) or table.campaign.fear for key in "uU")] == [0, 3, 0]
        assert "# late" in path.read_text()


def test_needed_free_text_cannot_be_left_open(path):
    with closing(new_table(path)) as table:
        assert not any(row.as_typed for row in table.complete("debt add ").rows)
