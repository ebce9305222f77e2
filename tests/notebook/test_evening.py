"""Wrapping up, the recap, and picking up next week."""

import io

import pytest

from gmscreen.cli import main
from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.notebook import recap
from gmscreen.table import Table
from gmscreen.widgets.daggerheart.players import picture as core_picture
from gmscreen.widgets.dock import dock
from gmscreen.widgets.salt_and_thorn.players import picture

from helpers import as_an_earlier_release, new_table, press

GAMES = ["salt-and-thorn", "daggerheart", "changeling", "fates-harvest"]
EVENING = (
    *("pc add Wren", "pc add Odo", "pc edit wren class=rogue", "fear 5", "mark ken"),
    *("learn wren salt from=Mab price=ZZeggs due=lammas", 'debt add by=wren to="the Goodman" due=lammas ZZname'),
    *("scene ZZ betrayal", "add redcap", "add redcap", "foe reveal redcap", "hp redcap 6", "teind ZZlamb"),
    *("charm wren salt dice=5/3 anyway", "bargain due=lammas her shadow", "settle", "tell the bell rang by itself"),
    *("scene", "debt pay her-shadow", "debt pay zzname", "know spill learned", "taboo spill odo"),
)


def words(card):
    return "\n".join(map(plain, card.body))


def told(table, journal=None):
    scenes = recap.scenes(table.game, table.campaign, journal or table.store.read_journal())
    return {scene.title: " ".join(scene.sentences) for scene in scenes}


def seen_at(table):
    return table.game.players.project(table.campaign, table.context.content)


def test_the_recap_is_the_story_by_scene_whichever_version_kept_the_journal(path):
    table = new_table(path, *EVENING)
    story = {
        "Scene 1": "Wren and Odo joined the party. Wren learned the Fair face of Salt at the Back from Mab.",
        "Scene 2": "The party faced Redcap. The party defeated Redcap. "
        "Wren struck a Bargain, and owes the Goodman by Lammas: her shadow. The bell rang by itself.",
        "Scene 3": "Wren paid the Goodman what was owed: her shadow. The party learned a taboo: Spill the Salt. "
        "Odo broke a taboo: Spill the Salt.",
    }
    assert told(table) == story

    table.close()
    as_an_earlier_release(path, early=True)
    assert told(Table.open(path)) == story


def test_the_first_releases_journal_keeps_a_teachers_price_back(frozen, capsys):
    assert main(["export", str(frozen), "--players"]) == 0
    out = capsys.readouterr().out
    assert "Wren learned the Fair face of Salt at the Back from Mab. " in out and "The party faced Redcap." in out
    assert "errand" not in out and "sheet" not in out


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_ends_and_the_next_opens_on_it(path, game):
    table = new_table(path, "pc add Wren", game=game)
    controller = Controller(table)
    press(controller, ".ZZ at the mill")
    controller.press("enter")
    assert "Wren joined the" in words(controller.page)
    press(controller, "tIt rained")
    controller.press("enter")
    assert "It rained." in words(controller.page)
    press(controller, "s")
    saved = path.with_suffix(".recap-1.md").read_text("utf-8")
    assert saved.startswith("# Bramblewick: session 1\n\n## Scene 1\n\nWren") and "ZZ" not in saved

    controller = Controller(table)
    assert controller.card.title == "Previously" and "ZZ at the mill" in words(controller.card)
    controller.press("enter")
    table.run("scene")
    assert table.campaign.session == 2 and Controller(table).card is None


@pytest.mark.parametrize(
    ("game", "lines", "story"),
    [
        (
            "changeling",
            ("chase Reach the market", "run ash got=20"),
            "The travellers set out in the Hedge: Reach the market. Ash made it.",
        ),
        (
            "fates-harvest",
            ("pc add Bo", "gate make ash Old Arch", "enter ash,bo", "duel start ash bo yield", "duel yield bo"),
            "Ash and Bo went into the Hedge by Old Arch. Ash duelled Bo, to the yield. Bo yielded. Ash won the duel.",
        ),
    ],
)
def test_the_hedge_games_tell_their_own_stories(path, game, lines, story):
    assert told(new_table(path, "pc add Ash wyrd=2", "scene", *lines, game=game))["Scene 2"].endswith(story)


def test_previously_fits_a_small_screen(path):
    lines = ("pc add Wren", "taboo spill", "taboo mirror wren", "taboo never-thank-them wren held")
    table = new_table(path, *lines, "debt add to=Mab a lamb", "wrap " + "At the mill door. " * 5)
    foot = "\n".join(map(plain, dock(Controller(table), 80, 3, 10)))
    wanted = ("mill door", "Bramblewick", "Hinge-day", "Fend", "owes Mab a lamb", "Never Thank Them", "begin session 2")
    assert [each for each in wanted if each not in foot] == [] and "…" not in foot


def test_wrapping_up_late_files_under_the_session_played(path):
    table = new_table(path, "pc add Wren", "session", "wrap the mill", "wrap the ford", "wrap")
    assert table.campaign.story.stopped == {"1": "the ford"}


def test_a_saved_recap_is_never_replaced(path):
    table = new_table(path, "tell One", "recap save", "recap save", "tell Two", "recap save")
    assert ["Two" in each.read_text("utf-8") for each in sorted(path.parent.glob("*recap*"))] == [True, False]
    table.close()


@pytest.mark.parametrize("line", ["wrap", "session"])
def test_the_players_view_drops_the_last_roll(path, line):
    table = new_table(path, "pc add Wren", "roll wren dice=9/4", "settle")
    assert seen_at(table).roll
    table.run(line)
    assert seen_at(table).roll is None


@pytest.mark.parametrize("lines", [("hp redcap 6",), ("roll wren on=redcap dice=2/1", "settle")])
def test_fighting_an_unrevealed_adversary_offers_to_reveal_it(path, lines):
    controller = Controller(new_table(path, "pc add Wren", "add redcap"))
    for line in lines:
        controller.send(line)
    assert "Redcap" not in told(controller.table)["Scene 1"]
    press(controller, "=")
    assert "The party faced Redcap." in told(controller.table)["Scene 1"]
    assert ("defeated Redcap" in told(controller.table)["Scene 1"]) == (len(lines) == 1)


def test_a_debt_is_told_when_the_gm_says_so(path):
    controller = Controller(new_table(path))
    controller.send("debt add to=Mab due=lammas a black lamb")
    assert told(controller.table) == {}
    press(controller, "=")
    assert told(controller.table) == {"Scene 1": "The party owes Mab a black lamb, due at Lammas."}


@pytest.mark.parametrize(("game", "draw"), [("salt-and-thorn", picture), ("daggerheart", core_picture)])
def test_only_a_revealed_secret_reaches_the_players_and_not_from_the_prep(path, capsys, monkeypatch, game, draw):
    prep = path.with_suffix(".prep.md")
    table = new_table(path, "secret add The well is dry", "secret add ZZ lies", "secret reveal well", game=game)
    opened, real = [], io.open
    monkeypatch.setattr(io, "open", lambda file, *a, **k: opened.append(str(file)) or real(file, *a, **k))
    assert main(["export", str(path), "--players"]) == 0
    view = "\n".join(map(plain, draw(seen_at(table), 120, 36, 0)))
    out = capsys.readouterr().out
    assert str(path) in opened and str(prep) not in opened
    assert out.count("The well is dry") == 1 and "A secret came out: The well is dry." in out
    assert "The well is dry" in view and "ZZ" not in view + out
    table.run("undo")
    assert told(table) == {} and seen_at(table).secrets == ()


def test_the_export_keeps_notes_as_markdown_and_spares_the_prep(path, capsys):
    new_table(path).close()
    notes, prep = "### The mill\n\n1. **Mab** lies\n   - twice\n", path.with_suffix(".prep.md")
    path.with_suffix(".notes.md").write_text(notes, "utf-8")
    prep.write_text("## Tonight\n", "utf-8")
    assert main(["export", str(path)]) == 0 and capsys.readouterr().out.endswith(notes)
    assert main(["export", str(path), "-o", str(prep)]) == 1 and prep.read_text("utf-8") == "## Tonight\n"
