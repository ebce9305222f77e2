"""Classes, cards and gear that the GM wrote, and sheets that were edited by hand."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.engine.text import plain
from gmscreen.games import game_named
from gmscreen.games.daggerheart.characters.entries.option_checks import check_option
from gmscreen.games.daggerheart.characters.entries.options import KINDS
from gmscreen.games.daggerheart.library.built_in import options
from gmscreen.games.daggerheart.library.library import homebrew_folder
from gmscreen.games.daggerheart.players import kit
from gmscreen.table import Table

from helpers import Evening, command, new_table

DOCS = (Path(__file__).parents[3] / "docs" / "homebrew.md").read_text("utf-8")
EXAMPLE = next(each for each in re.findall(r"```toml\n(.*?)```", DOCS, re.DOTALL) if "[classes." in each)
NAN = (
    "pc add Nan subclass=bee-teller",
    "pc card nan nettle-lash",
    "pc equip nan billhook",
    "pc equip nan waxed-smock",
    "pc item nan elder-cordial",
)


def brew(text, game="daggerheart"):
    """Returns what is wrong with it."""
    homebrew_folder().mkdir(parents=True, exist_ok=True)
    (homebrew_folder() / "mine.toml").write_text(text, "utf-8")
    game_named(game).library.refresh()
    return game_named(game).problems()


def test_our_own_entries_would_pass_as_homebrew():
    for kind in KINDS:
        for id_, entry in options()[kind].items():
            assert check_option(f"{kind}.{id_}", entry) is None


@pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])
def test_the_manuals_example_plays_and_a_campaign_outlives_it(game, path):
    assert brew(EXAMPLE, game) == []
    with closing(new_table(path, *NAN, "pc unequip nan billhook", "pc retire nan", game=game)) as table:
        nan = table.campaign.departed["nan"]
        assert (nan.class_, nan.evasion, nan.thresholds, nan.armor) == ("hedgewitch", 11, (6, 13), 3)
    (homebrew_folder() / "mine.toml").unlink()
    table.game.library.refresh()
    with closing(Table.open(path)) as table:
        for line in ("pc return nan", "pc equip nan billhook", "stress nan 3", "pc use nan elder-cordial dice=2"):
            table.run(line)
        nan = table.campaign.party["nan"]
        assert (nan.evasion, nan.stress_marked, nan.weapons["billhook"].damage) == (11, 1, "d10+1")
        assert not table.campaign.copies.consumables
        assert "Tell the Bees" in " ".join(map(plain, table.run("sheet nan").card.body))
        assert table.complete("search ill wish").rows[0].choice.detail == "Hedgewitch"


def test_an_entry_replaces_ours_and_the_numbers_follow_it():
    evening = Evening("pc add Odo class=guardian", "pc equip odo leather-armor", game="daggerheart")
    brew('[armors.leather-armor]\nname = "Boiled Leather"\nmajor = 9\nsevere = 20\nscore = 5')
    evening("fear +1")
    assert evening.campaign.party["odo"].thresholds == (10, 21)
    assert list(evening.campaign.copies.armors) == ["leather-armor"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('"d10+1"', '"2d10"', "weapons.billhook.damage is '2d10', but must be one die"),
        ('"d8+1"', '"lots"', "cards.nettle-lash.damage is 'lots'"),
        ('"1d4" }', '"some" }', "elder-cordial.clears.stress is 'some'"),
        ('class = "hedgewitch"', 'class = "hedgwitch"', "which is no class; try hedgewitch"),
        ("severe = 12", "severe = 2", "waxed-smock.severe is 2"),
        ("recall = 1", "choose = 2\nchoices = { a = { hp = 1 } }", "choose is 2, but choices holds only 1"),
        ('per = "long-rest"', "uses = 2", "features.tell-the-bees.per is missing"),
        ("recall = 1", "recal = 1", "recal is not a key here; try recall"),
    ],
)
def test_a_mistake_is_named(right, wrong, said):
    (problem,) = brew(EXAMPLE.replace(right, wrong))
    assert said in problem


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ('loadout = ["whirlwynd"]', "loadout names 'whirlwynd', which is no card; try whirlwind"),
        ('wears = "chainmail"', "which is no armor; try chainmail-armor"),
        ('loadout = ["whirlwind"]\nvault = ["whirlwind"]', "has 'whirlwind' twice"),
        ('advancements = [{what = "multiclass", level = 5, tier = 3}]', "must name the subclass and domain"),
        ('advancements = [{what = "subclass", level = 5, tier = 3, on = ["x"]}]', "which is no subclass"),
    ],
)
def test_a_hand_edit_that_the_rules_could_not_play_is_named(path, edit, said):
    new_table(path, "pc add Odo").close()
    path.write_text(path.read_text("utf-8").replace("[party.odo]\n", f"[party.odo]\n{edit}\n"), "utf-8")
    assert said in command("status", path).stderr


def test_a_text_keeps_its_paragraphs_and_lists_but_not_its_wrapping():
    assert brew('[items.jar]\nname = "Jar"\ntext = """\nIt has\none:\n- bees\n- ash\n\nIt breaks.\n"""\n') == []
    evening = Evening(game="daggerheart")
    text = game_named("daggerheart").content(evening.campaign).items["jar"].text
    assert text == "It has one:\n- bees\n- ash\nIt breaks."


HAIL = '[cards.hail]\nname = "Hail"\ndomain = "sage"\nroll = "spellcast"\nattack = true\ndamage = "{}"\n'


def test_proficiency_multiplies_only_a_cards_first_die():
    assert brew(HAIL.format("d8+1d4+2")) == []
    evening = Evening("pc add Fern level=5", "pc card fern hail", "add bear", game="daggerheart")
    assert "3d8+1d4+2 magic: 12" in evening("hit fern bear card=hail dice=1/2/3/4")


def test_dice_that_are_taken_away_are_reported():
    assert "cards.hail.damage is '2d8-1d4', but cannot take dice away" in brew(HAIL.format("2d8-1d4"))[0]


def test_a_feature_with_no_text_has_a_place_for_its_button_on_the_phone():
    assert brew('[cards.hail]\nname = "Hail"\ndomain = "sage"\nfeatures = [{ name = "Sleet", hope = 1 }]') == []
    evening = Evening("pc add Fern", "pc card fern hail", game="daggerheart")
    text = kit.texts(evening.campaign, evening.game.content(evening.campaign), "fern")["texts"]["loadout"]["hail"]
    assert [each.heading for each in text.passages] == ["Sleet"]
