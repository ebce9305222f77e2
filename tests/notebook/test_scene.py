"""The scene in play: its creatures, its passages, and the keys that reach them."""

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.notebook.prose import read_aloud
from gmscreen.notebook.reading import evening
from gmscreen.notebook.scene_creatures import creatures_in

from helpers import new_table

BLOCKS = {"sw": "Skeleton Warrior", "wisp": "Wisp", "ban": "The Banshee", "bear": "Bear", "wolf": "Dire Wolf"}
PREP = """## Tonight
The latch will not lift.
## Scenes
### Supper
[[Nan Tolley|The goodwife]] serves at the Mill.
> Fourteen places are laid. %% one is Wat's %%
### Churchyard
2x [[Skeleton Warrior]], 3 [[Wisp]]s and 2 [[Gloomwing]]s.
## Secrets
- The well is dry.
- The bell is cracked.
## People
### Nan Tolley
Never sits.
### Hob
## Places
### The Mill
"""


@pytest.mark.parametrize(
    ("text", "numbers", "doubts"),
    [
        ("2x [[Skeleton Warrior]], 3 [[Wisp]]s and the [[Banshee]].", {"sw": 2, "wisp": 3, "ban": 1}, 0),
        ("Two wisps and a pair of dire wolves", {"wisp": 2, "wolf": 2}, 0),
        ("- Wisp ×3\n- Skeleton Warrior (2)\n- Bear", {"wisp": 3, "sw": 2, "bear": 1}, 0),
        ("**Wisp** x3, Bear x2", {"wisp": 3, "bear": 2}, 0),
        ("4 [[Foes/Wisp|corpse lights]], and three hungry bears", {"wisp": 4, "bear": 3}, 0),
        ("Bear the cost. They bear it, with two wisps of smoke. Mark 2 Stress.", {}, 0),
        ("Old Bear waves. %% 3 wisps %% ~~2 bears~~", {}, 0),
        ("3 Wisps. The Wisps flee.", {"wisp": 3}, 0),
        ("1d4 Wisps", {"wisp": 1}, 1),
        ("2 [[Gloomwing]]s, 3x Mudling and a bear", {}, 3),
    ],
)
def test_creatures_are_counted(text, numbers, doubts):
    found = creatures_in(text, BLOCKS, {"old-bear"})
    assert (found.numbers, len(found.doubts)) == (numbers, doubts)


@pytest.mark.parametrize(
    "text",
    [
        "> [!quote] Read aloud\n> It ==rains==. %% Mab %%\n\n> [!warning]- GM only\n> Mab",
        "> It rains.\nMab is behind it.",
        "> **Read aloud:** It rains.[^1] ~~Mab~~\n>\n> GM: Mab\n>\n> Mab again",
        "> It [[Mab|rains]].\n> > [!secret]\n> > Mab",
        "> [!gm-note]\n> Mab\n\n> **Secret:** Mab\n\n- > It rains.",
        "> It rains. %% Mab\n>\n> Mab",
    ],
)
def test_a_passage_has_nothing_of_the_gms(text):
    assert read_aloud(text) == ["It rains."]


@pytest.fixture
def screen(tmp_path):
    table = new_table(tmp_path / "c.toml")
    table.notebook.path.write_text(PREP, "utf-8")
    return Controller(table)


def keys(screen, *pressed):
    for key in pressed:
        screen.press(key)
    return screen.table.campaign


def test_two_keys_start_the_next_planned_scene(screen):
    assert keys(screen, "s", "1").story.scene == "Supper" and screen.table.selected["pane"] == "tonight"
    shown = "\n".join(plain(line) for part in evening(screen.table) for line in part)
    assert "Nan Tolley  Never sits." in shown and "· The Mill" in shown and "Hob" not in shown
    assert keys(screen, "s", "enter").story.scene == ""
    assert keys(screen, "s", "1").story.scene == "Churchyard"
    assert keys(screen, "u", "s", "1").story.scene == "Churchyard"


def test_three_keys_reveal_any_secret(screen):
    assert keys(screen, "N", "2", "r").story.revealed == ("The bell is cracked.",)
    assert keys(screen, "N", "r", "enter").story.revealed[1:] == ("The well is dry.",)


def test_creatures_come_in_as_one_move(screen):
    assert not keys(screen, "s", "2", "E").foes
    assert "Gloomwing" in plain(screen.card.body[-1])
    assert sorted(foe.block for foe in keys(screen, "enter").foes.values()) == ["skeleton-warrior"] * 2 + ["wisp"] * 3
    assert not keys(screen, "u").foes
    assert len(keys(screen, "N", "E", "enter").foes) == 5


def test_only_the_passage_that_was_seen_is_sent(screen):
    keys(screen, "s", "1", "N", "v", "enter")
    assert [event.tale for event in screen.table.recent[-1].events] == ["Fourteen places are laid."]
    keys(screen, "N", "v")
    screen.table.notebook.path.write_text(PREP.replace("Fourteen", "Mab's"), "utf-8")
    keys(screen, "enter")
    assert "Mab" not in str(screen.table.recent)


def test_a_correction_plays_them_again_without_the_notes(screen):
    table = screen.table
    table.run("fear 3")
    number = table.recent[-1].number
    foes = keys(screen, "s", "1", "N", "v", "enter", "s", "1", "E", "enter").foes
    table.notebook.path.write_text("", "utf-8")
    table.run(f"amend {number} fear 5")
    assert (table.campaign.fear, table.campaign.foes, table.campaign.story.scene) == (5, foes, "Churchyard")
    assert len(foes) == 5
