"""Plain Daggerheart is the core and nothing else."""

import json
import re
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
from textual.geometry import Region, Size

from gmscreen.config import config_path
from gmscreen.controller import Controller
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Refused
from gmscreen.engine.text import spans
from gmscreen.games import daggerheart, game_named
from gmscreen.games.daggerheart.blocks.bestiary import glance
from gmscreen.games.daggerheart.characters.entries.catalogue import glances
from gmscreen.games.daggerheart.library.library import homebrew_folder
from gmscreen.widgets.daggerheart import BOARD
from gmscreen.widgets.daggerheart.players import picture
from gmscreen.widgets.dock import dock
from gmscreen.widgets.fitting import width_of
from gmscreen.widgets.prompt import prompt_rows
from gmscreen.widgets.theme import Palette

from helpers import Evening, command, new_table, press
from monkey import LONGER, SEEDS, Monkey

FRAME = re.compile(
    r"\b(charms?|taboos?|reckoning|wish(es)?|woes?|wards?|hedge|year|hinges?|goodman|cursed?|villages?|bargains?|faces?"
    r"|fair|foul|fend|ken|boon|blight|mend|bind|salt|thorn|teind|mistress|familiar|pantry|breach(es)?|curdled?)\b",
    re.IGNORECASE,
)
GAME = game_named("daggerheart")
EVENING = (
    "pc add Wren class=ranger instinct=2 evasion=12 thresholds=7/14 armor=3",
    "pc add Odo class=seraph",
    "add bear",
    "add skeleton-warrior 2",
    "foe reveal bear",
    "countdown add standard 6 The Flood",
    "fear 6",
)
HOMEBREW = """
[adversaries.bog-hound]
name = "Bog Hound"
difficulty = 12
hp = 4

[charms.knot]
name = "Knot"
"""


def text_of(lines):
    return "\n".join("".join(span.text for span in spans(line)) for line in lines)


def srd_names(content):
    """Its own features and cards may be called Wards, or Thorn Skin."""
    blocks = [block for id_, block in content.adversaries.items() if glance(content.adversaries, id_).srd]
    names = {feature.name for block in blocks for feature in block.features.values()}
    names |= {name for each in glances(content) for name in (each.name, *each.features)}
    return re.compile("|".join(map(re.escape, sorted(filter(FRAME.search, names), key=len, reverse=True))))


def frame_words(text):
    """A stat block's own prose may use any word."""
    text = re.sub(r"(?m)^(description|text) = .*", "", text)
    return {text[max(0, found.start() - 40) : found.end() + 30] for found in FRAME.finditer(text)}


def on_screen(controller):
    view = controller.table.context
    lines = list(prompt_rows(controller.prompt, 160, 60) if controller.prompt else dock(controller, 160, 3, 40))
    for id_, kind in BOARD.panes.items():
        pane = kind(Palette(), controller, id_)
        lines += [*pane.hints(view), *pane.draw(view, 100, 40)]
    if page := controller.page:
        lines += [[page.title], *page[1], *([offer.label] for offer in page.offers)]
    return text_of([*lines, *picture(GAME.players.project(view.campaign, view.content), 120, 36, 0)])


@pytest.fixture
def table(path):
    with closing(new_table(path, *EVENING, game="daggerheart")) as table:
        yield table


@pytest.fixture
def own_files(tmp_path):
    homebrew_folder().mkdir(parents=True)
    (homebrew_folder() / "mine.toml").write_text(HOMEBREW)
    (tmp_path / "beasts.csv").write_text("name,tier,type,difficulty,hp,stress\nMarsh Eel,1,Standard,11,3,2\n")
    return tmp_path / "beasts.csv"


def test_no_key_shows_a_word_of_the_frame(table):
    found = set()
    for key in [*(key.key for key in GAME.keys), "?"]:
        controller = Controller(table)
        controller.press(key)
        found |= frame_words(on_screen(controller))
        with suppress(Refused):
            table.run("discard")
    assert not found


def test_no_command_or_card_of_the_book_has_one(table):
    texts, blocks = [], table.context.content.adversaries
    # The SRD has curses and thorns of its own. What matters is the blocks that the frame writes on.
    plain = {id_ for id_ in blocks if glance(blocks, id_).srd}
    options = {name for each in glances(table.context.content) for name in (each.name, *each.features)}
    for each in GAME.commands.values():
        texts += [each.name, each.help, *(f"{param.name} {param.help}" for param in each.params)]
        for param in each.params:
            with suppress(KeyError, AttributeError):
                rows = [c for c in param.kind.choices(table.context) if c.id not in plain and c.label not in options]
                texts += [f"{c.label} {c.detail} {text_of([c.about])}" for c in rows]
    controller = Controller(table)
    for line in [f"show card {id_}" for id_ in GAME.cards()] + [
        f"show adversary {id_}" for id_ in blocks if id_ not in plain
    ]:
        press(controller, f"⎋:{line}⏎")
        texts.append(on_screen(controller))
    assert not frame_words("\n".join(texts))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_meets_none_and_saves_none(table, path, seed):
    monkey, controller, found = Monkey(seed), Controller(table), set()
    own = srd_names(table.context.content)
    for _ in range(60 * LONGER):
        for key in ["escape", ":", *monkey.line(table)[:90]]:
            controller.press(key)
        found |= frame_words(own.sub("", on_screen(controller)))
        controller.press("enter")
        found |= frame_words(own.sub("", on_screen(controller)))
    outputs = [command(*words) for words in (("status", path), ("status", path, "--json"), ("export", path))]
    assert [each.returncode for each in outputs] == [0, 0, 0]
    saved = "\n".join([path.read_text("utf-8"), *(each.stdout for each in outputs)])
    assert not found | frame_words(own.sub("", saved))


def test_the_recap_tells_what_the_players_saw(table, path):
    for line in ("countdown add manual 3 The Plot hidden", "roll wren dice=9/4", "settle", "rest long"):
        table.run(line)
    recap = command("export", path, "--players").stdout
    assert "Wren" in recap
    assert "The party took a long rest." in recap
    assert not re.search("Plot|Skeleton", recap)
    assert not frame_words(recap)


def test_homebrew_and_imports_join_the_scene(own_files, table):
    table.run(f'import "{own_files.as_posix()}"')
    table.run("add bog-hound")
    table.run("add marsh-eel")
    assert [foe.name for foe in table.campaign.foes.values()][-2:] == ["Bog Hound", "Marsh Eel"]
    assert not GAME.problems()


def test_its_launch_imports_none_of_the_frame(own_files, table, path, home):
    table.run(f'import "{own_files.as_posix()}"')
    config_path().parent.mkdir(parents=True, exist_ok=True)
    config_path().write_text('theme = "light"\n[keys]\nroll = "o"\ncharm = "y"\nchram = "Y"\n')
    program = """
import sys, pathlib
import gmscreen.cli.launch, gmscreen.widgets.daggerheart.players
from gmscreen.app import GMScreen
from gmscreen.table import Table
async def play(pilot):
    await pilot.press("a", "escape", "question_mark", "escape", "ctrl+p", "escape")
    pilot.app.exit()
app = GMScreen(Table.open(pathlib.Path(sys.argv[1])))
app.run(headless=True, auto_pilot=play)
print(app.return_code, *(name for name in sys.modules if "salt_and_thorn" in name))
"""
    ran = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["0"]


def test_every_key_and_command_is_also_the_frames():
    frame = game_named("salt-and-thorn")
    # The frame's arrows browse taboos outside a fight.
    own = {(key.key, key.id, key.line) for key in GAME.keys if key.key not in ("up", "down")}
    assert own <= {(key.key, key.id, key.line) for key in frame.keys}
    for name, each in GAME.commands.items():
        assert {param.name for param in each.params} <= {param.name for param in frame.commands[name].params}


def leaves(value, at=()):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*at, key))
    else:
        yield at, value


def test_the_same_lines_say_and_do_the_same_in_the_frame():
    plain, framed = Evening(game="daggerheart"), Evening()
    for line in (
        *EVENING,
        *("roll wren trait=instinct dice=4/9", "settle", "damage bear 9", "attack bear wren dice=19/5/3", "take"),
        *("stress odo 3", "condition odo hidden", "countdown tick flood 2", "spotlight bear", "dismiss bear"),
        *("encounter prepare Ford", "encounter add ford dire-wolf 2", "rest short", "scene", "pc retire odo"),
    ):
        # The frame gives each adversary a tell.
        assert plain(line) == framed(line).partition(" Tell: ")[0]
        assert set(leaves(json.loads(json.dumps(plain.status)))) <= set(leaves(json.loads(json.dumps(framed.status))))


def test_the_twelfth_long_rest_is_just_a_rest():
    evening = Evening("pc add Wren", game="daggerheart")
    said = set()
    for _ in range(13):
        evening("fear 0")
        said.add(evening("rest long dice=2"))
        evening("skip")
    assert len(said) == 1
    assert not frame_words(said.pop())


@pytest.mark.parametrize("size", [(60, 18), (80, 24), (100, 30), (120, 36), (160, 44), (240, 70)])
@pytest.mark.parametrize("crowd", [0, 1, 4, 7, 16])
def test_the_panes_leave_no_hole_and_the_players_view_is_whole(size, crowd):
    evening = Evening(game="daggerheart")
    for n in range(crowd):
        evening(f"pc add Hero{n}", f"countdown add manual {n + 1} Clock{n}", f"condition hero{n} hidden")
    content = GAME.content(evening.campaign)
    view, (width, height) = Context(evening.campaign, content, evening.selected), size
    for dock_rows in (3, 7, 10):
        room = Region(0, 1, width, height - 1 - dock_rows)
        regions = [spot.region for spot in BOARD.arrange(view, Size(*size), room).values()]
        bottom = max(region.bottom for region in regions)
        assert bottom <= room.bottom
        assert sum(region.area for region in regions) == width * (bottom - 1)
    if width >= 80:
        rows = picture(GAME.players.project(evening.campaign, content), width, height, 0)
        assert [width_of(row) for row in rows] == [width] * height


def test_the_cores_source_names_nothing_of_the_frame():
    words = r"woes?|hasten|unwork|rebound|wards?|hinges?|villages?|mistress|charms?|taboos?|cursed?|foul|wish|reckoning"
    named = re.compile(rf"(?<![a-z])({words})(?![a-z])", re.IGNORECASE)
    files = Path(daggerheart.__file__).parent.rglob("*.py")
    assert [(file.name, word) for file in files for word in named.findall(file.read_text(encoding="utf-8"))] == []
