"""A fight by its keys, in both games: several at once, the spotlight's price, and the key bar."""

from itertools import combinations

import pytest

from gmscreen.controller.controller import Controller
from gmscreen.table import Table

from helpers import Evening, new_table, press, status_of, status_on_disk, waiting

pytestmark = pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])
PARTY = ("pc add Ann evasion=10 thresholds=7/14", "pc add Bob evasion=10 thresholds=7/14", "fear 5")
HOPE = "report ann success-hope"


@pytest.fixture
def at(path, game):
    return lambda *lines: Controller(new_table(path, *PARTY, *lines, game=game))


@pytest.fixture
def evening(game):
    return lambda *lines: Evening(*PARTY, *lines, game=game)


def marked(status):
    return {id_: foe["hp_marked"] for id_, foe in status["foes"].items() if foe["hp_marked"]}


def bar(controller):
    return [key.id for key in controller.table.keys_now() if key.hint]


def test_magic_damage_to_any_three_of_six_takes_twelve_keys_and_one_undo(at):
    screen = at("improvise Ogre hp=9 resists=phy count=6")
    rows = list(screen.table.campaign.foes)
    for three in combinations(range(6), 3):
        screen.table.run("select ogre")
        keys = [key for row in range(three[-1] + 1) for key in ["down"] * bool(row) + ["space"] * (row in three)]
        keys += ["d", "9", "m", "enter"]
        for key in keys:
            screen.press(key)
        assert len(keys) <= 12
        assert marked(status_of(screen.table)) == {rows[row]: 2 for row in three}
        assert "ticked" not in screen.table.selected
        screen.press("u")
        assert not marked(status_of(screen.table))


def test_three_keys_clear_five_adversaries(at):
    screen = at("add bear 5", "hp bear-2 7")
    press(screen, "*D⏎")
    assert not screen.table.campaign.foes
    press(screen, "u")
    assert len(screen.table.campaign.foes) == 5


def test_a_condition_falls_on_the_ticked_rows(at):
    screen = at("add bear 3", "tick bear,bear-2,bear-3", "tick bear-2")
    press(screen, "Cvul⏎")
    assert [foe["conditions"] for foe in status_of(screen.table)["foes"].values()] == [
        ["vulnerable"],
        [],
        ["vulnerable"],
    ]


def test_a_tick_leaves_with_its_adversary(at):
    screen = at("add bear 2", "tick all", "dismiss bear", "add bear")
    assert screen.table.selected["ticked"] == "bear-2"


def test_all_is_those_standing_and_only_the_whole_word(evening):
    play = evening("add bear 3", "hp bear 7", "damage all 9", "condition ann,bob vulnerable")
    assert marked(play.status) == {"bear": 7, "bear-2": 2, "bear-3": 2}
    assert [pc["conditions"] for pc in play.status["party"].values()] == [["vulnerable"]] * 2
    assert "No adversary matches" in play.refuses("dismiss al")


def test_whoever_is_called_all_or_has_a_comma_is_still_reached(evening):
    play = evening("improvise All hp=5", "improvise Ann, Risen hp=5", "add bear", "damage all 1", "damage ann, risen 7")
    assert marked(play.status) == {"all": 1, "ann-risen": 2}
    play("dismiss all-2")
    assert not play.campaign.foes


@pytest.mark.parametrize(("amount", "hp"), [("9", 1), ("9p", 1), ("9m", 2), ("9 mag", 2), ("9M phy", 2)])
def test_an_amount_carries_its_type(evening, amount, hp):
    assert marked(evening("improvise Ogre hp=9 resists=phy", f"damage ogre {amount}").status) == {"ogre": hp}


@pytest.mark.parametrize(("rest", "fallen"), [("2", 2), ("3", 4), ("9", 7), ("9 alone", 2), ("9 spill=rat-7", 3)])
def test_each_minion_hit_spills_onto_others(evening, rest, fallen):
    assert len(marked(evening("improvise Rat minion=3 count=7", f"damage rat,rat-2 {rest}").status)) == fallen


@pytest.mark.parametrize("who", ["bear", "ann"])
def test_only_a_minion_spills(evening, who):
    assert "Minion" in evening("add bear", "improvise Rat minion=3").refuses(f"damage {who} 9 spill=rat")


def test_no_two_share_a_name(evening):
    play = evening("add bear 2", "foe edit bear name=Bear 3", "add bear 2", "foe edit bear-2 name=ann")
    play("improvise Ogre", "pc edit bob name=Ogre")
    assert [foe.name for foe in play.campaign.foes.values()] == ["Bear 3", "ann 2", "Bear 4", "Bear 5", "Ogre 2"]


def test_twins_in_a_file_are_shown_apart_and_stay_so(at, path):
    at("add bear 3").table.close()
    path.write_text(path.read_text("utf-8").replace('"Bear 2"', '"Bear"'), "utf-8")
    table = Table.open(path)
    assert [foe["name"] for foe in status_of(table)["foes"].values()] == ["Bear", "Bear 2", "Bear 3"]
    table.run("dismiss bear")
    assert [foe.name for foe in table.campaign.foes.values()] == ["Bear 2", "Bear 3"]


OGRES = (
    "set sheets players",
    "improvise Ogre count=2",
    "foe feature ogre Roar",
    "foe feature ogre Wince kind=reaction",
)


@pytest.mark.parametrize(
    ("keys", "spent", "acted"),
    [("x", 0, 1), ("xx", 0, 1), ("x↓x", 1, 2), ("x↓gx", 1, 2), ("x↓X⏎", 1, 2), ("x↓ero⏎", 1, 2), ("x↓ewi⏎", 0, 1)],
)
def test_the_keys_take_the_spotlight_once(at, keys, spent, acted):
    screen = at(*OGRES)
    press(screen, keys)
    status = status_of(screen.table)
    assert screen.prompt is None
    assert (status["fear"], status["fear_spent"], len(status["spotlight"]["foes_acted"])) == (5 - spent, spent, acted)


def test_the_bare_lines_cost_what_they_did(evening):
    play = evening(*OGRES, HOPE, "attack ogre ann", "use ogre-2 roar", "spotlight ogre", "attack ogre-2 ann")
    assert play.campaign.fear == 5


@pytest.mark.parametrize("keys", ["x", "g", "ero⏎"])
@pytest.mark.parametrize(("answer", "fear"), [("⏎", 4), ("!", 5)])
def test_interrupting_is_said_and_one_key_pays(at, keys, answer, fear):
    screen = at(*OGRES, HOPE)
    press(screen, keys)
    assert "Interrupting costs 1 Fear" in screen.notice[0].text
    press(screen, answer + "x")
    assert (screen.table.campaign.fear, screen.table.campaign.turn.spotlights) == (fear, ("ogre",))


def test_an_interruption_keeps_all_that_was_typed(at):
    screen = at("add bear", HOPE)
    screen.send("attack bear spotlight ann,bob adv +2 exp=keen dice=3/15/4")
    press(screen, "⏎")
    assert "The d20 shows 3 and 15, keeping 15: with +5, that is 20 to hit." in [
        event.text for event in screen.table.recent[-1].events
    ]
    assert [ask.pc for ask in waiting(screen.table.campaign)] == ["ann", "bob"]


def test_a_newcomer_has_not_acted_but_pays(evening):
    play = evening("add bear", "spotlight bear", "dismiss bear", "add bear")
    assert play.status["spotlight"]["foes_acted"] == []
    play("spotlight bear")
    assert play.campaign.fear == 4


@pytest.mark.parametrize("line", ["scene", "session"])
def test_the_tallies_begin_again(evening, line):
    play = evening(HOPE, "fear -2", "fear 1", "fear -3 anyway")
    assert play.status["fear_spent"] == 3
    assert play.status["spotlight"] == {"players_turn": True, "acted": ["ann"], "overlooked": ["bob"], "foes_acted": []}
    play(line)
    assert play.status["fear_spent"] == 0
    assert not any(play.status["spotlight"].values())


def test_the_bar_follows_the_fight(at):
    screen = at()
    at_peace = bar(screen)
    screen.table.run("add bear")
    assert "damage" not in at_peace and {"damage", "attack"} <= {*bar(screen)}
    assert [id_ for id_ in bar(screen) if id_ in at_peace] == at_peace
    screen.table.run("dismiss all")
    assert bar(screen) == at_peace
    assert {k.id for k in screen.table.keys_now()} == {k.id for k in screen.table.keys}


def test_party_is_the_pcs_unless_it_names_somebody(evening):
    play = evening("damage party 7")
    play("improvise Hunting Party hp=5", "damage party 7")
    assert [pc["hp_marked"] for pc in play.status["party"].values()] == [2, 2]
    assert marked(play.status) == {"hunting-party": 2}


def test_minions_that_join_a_group_attack_have_acted(evening):
    play = evening("improvise Rat minion=3 count=4", "use rat-2 spotlight group ann count=3")
    assert (play.campaign.fear, play.status["spotlight"]["foes_acted"]) == (4, ["rat", "rat-2", "rat-3"])


def test_a_burst_of_ticks_and_damage_in_a_terminal(at, path, terminal):
    at("improvise Ogre hp=9 resists=phy count=6").table.close()
    terminal(path).shows("d damage").type("↓ ↓↓ ↓↓ d9m⏎").until(
        lambda: marked(status_on_disk(path)) == {"ogre-2": 2, "ogre-4": 2, "ogre-6": 2}
    )
