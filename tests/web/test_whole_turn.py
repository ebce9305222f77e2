"""A player's whole turn from their phone, with the GM at the keys."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller

from helpers import new_table, press, waiting
from seated import Phone, room_at

SCENE = (
    *(f"pc add {name} evasion=1 thresholds=7/14 armor=2" for name in ("Wren", "Odo", "Tam")),
    "pc edit wren level=2 agility=2 finesse=1 proficiency=2",
    "pc arm wren Bow d8+1 trait=agility",
    "improvise Ogre tier=1 hp=8 difficulty=13 thresholds=8/20",
    "improvise Imp tier=1 hp=3 difficulty=19",
    "foe reveal ogre",
    "fear 0",
)
CHARM = {"charm": "salt-at-the-back", "trait": "agility"}
WISH = ("learn wren salt-at-the-back", "mark fend 6", "hope wren 4")
both_games = pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])


class Night:
    def __init__(self, table):
        self.table, self.gm, room = table, Controller(table), room_at(table)
        self.wren, self.odo = Phone(room, "wren"), Phone(room, "odo")
        self.keys("⎋")

    def keys(self, keys):
        self.gm.poll()
        press(self.gm, keys)

    def run(self, *lines):
        self.gm.poll()
        for line in lines:
            self.table.run(line)
        self.gm.poll()

    def hits(self, *dice):
        assert self.wren.act("send", weapon="bow", on="ogre", dice=list(dice or (9, 4))) == ""
        self.keys("⏎⏎")

    def pc(self, id_="wren"):
        return self.table.campaign.party[id_]

    @property
    def wounds(self):
        return [foe.hp_marked for foe in self.table.campaign.foes.values()]

    @property
    def result(self):
        result = self.wren.me["turn"]["result"]
        return result["total"], result["outcome"]


@pytest.fixture
def game():
    return "salt-and-thorn"


@pytest.fixture
def night(path, game):
    with closing(new_table(path, *SCENE, game=game)) as table:
        yield Night(table)


@both_games
def test_an_attack_and_its_damage_take_two_keys_each(night):
    night.hits()
    assert night.result == (15, "success with Hope")
    assert night.wren.answer("send damage", dice=[3]) == "Give each die of 2d8+1 physical."
    assert night.wren.answer("send damage", dice=[3, 4]) == ""
    assert (night.wounds, night.result) == ([0, 0], (8, "physical damage"))
    night.keys("⏎⏎")
    assert (night.wounds, night.table.campaign.asks, night.pc().hope) == ([2, 0], {}, 3)


def test_a_critical_adds_the_most_of_the_dice_and_a_miss_asks_for_nothing(night):
    night.hits(2, 1)
    assert night.wren.me["waiting"] is None
    night.hits(1, 1)
    night.wren.answer("send damage", dice=[1, 1], plus="+1")
    night.keys("⏎⏎")
    assert (night.result[0], night.wounds) == (2 + 1 + 16 + 1, [3, 0])


def test_bare_hands_deal_a_d4_for_each_point_of_proficiency(night):
    night.wren.act("send", weapon="unarmed", trait="finesse", on="ogre", dice=[9, 3])
    night.keys("⏎⏎")
    assert (night.result[0], night.wren.me["waiting"]["dice"]) == (13, [4, 4])


@pytest.mark.parametrize(("line", "hit"), [("judge 16", None), ("judge on=imp", None), ("judge on=imp +4", ("imp",))])
def test_the_gm_changes_the_difficulty_or_the_target(night, line, hit):
    night.wren.act("send", weapon="bow", on="ogre", dice=[9, 4])
    night.run(line)
    assert next((each.on for each in waiting(night.table.campaign, "hit")), None) == hit


@pytest.mark.parametrize(
    ("line", "wounds"),
    [("judge damage 20", [3, 0]), ("judge damage 1 on=imp", [0, 1]), ("skip", [0, 0]), ("damage ogre 1", [1, 0])],
)
def test_the_gm_changes_or_refuses_the_damage_and_it_is_dealt_once(night, line, wounds):
    night.hits()
    night.wren.answer("send damage", dice=[3, 4])
    night.run(line)
    assert (night.wounds, night.table.campaign.asks) == (wounds, {})


def test_damage_that_is_being_rolled_keeps_nobody_waiting_and_goes_with_its_target(night):
    night.hits()
    night.odo.act("send", dice=[2, 3])
    night.keys("⏎⏎")
    assert night.odo.me["turn"]["result"]["outcome"] == "failure with Fear"
    assert night.result == (15, "success with Hope")
    night.run("dismiss ogre")
    assert night.table.campaign.asks == {}


@both_games
def test_help_joins_the_next_action_roll_and_is_paid_when_that_is_settled(night):
    assert night.odo.act("aid", ally="wren", die=5) == ""
    tap = night.odo.me["undo"]["tap"]
    assert night.odo.act("aid", ally="tam") == "You are helping Wren already."
    night.run("roll wren reaction 3")
    assert night.pc("odo").hope == 2
    night.hits(4, 2)
    assert (night.result, night.pc("odo").hope) == ((13, "success with Hope"), 1)
    assert night.odo.act("undo", tap=tap) == "Play has gone on from that. Ask the GM to put it right."


def test_help_can_follow_a_sent_roll_and_the_gm_can_refuse_it(night):
    night.wren.act("send", dice=[4, 2])
    night.odo.act("aid", ally="wren", die=6)
    night.keys("⏎refuse⏎⏎⏎")
    assert (night.result[0], night.pc("odo").hope) == (6, 2)
    night.run("roll wren dice=4/2")
    assert night.odo.act("aid", ally="wren") == "It is too late: Wren's roll has been judged."


def test_help_is_added_to_a_total_that_is_called_aloud(night):
    night.odo.act("aid", ally="wren", die=4)
    night.run("roll wren 9h")
    assert (night.result, night.pc("odo").hope) == ((13, "success with Hope"), 1)


def test_help_that_cannot_be_paid_for_does_not_stop_the_roll(night):
    night.odo.act("aid", ally="wren", die=6)
    night.run("hope odo 0", "roll wren dice=4/2", "settle")
    assert (night.result[0], night.table.campaign.asks) == (6, {})


@pytest.mark.parametrize(
    ("keys", "total", "price"), [("⏎⏎", 17, 'due=lammas my "name"'), ("⏎⎋", 7, ""), ("⏎ba tooth⏎", 17, "a tooth")]
)
def test_a_price_waits_for_the_gm_to_take_refuse_or_change(night, keys, total, price):
    night.run(*WISH)
    night.wren.act("send", dice=[3, 2], **CHARM)
    night.keys("⏎⏎")
    assert night.odo.act("send bargain", price="a hat") == "No roll of yours is open to a Bargain."
    assert night.wren.act("send bargain", price='due=lammas my "name"') == ""
    assert night.result[0] == 7
    night.keys(keys)
    roll = night.table.campaign.roll
    assert (roll.throw.total, roll.price, roll.due, roll.offered) == (total, price, None, "")


def test_a_player_sweetens_only_their_own_roll_and_can_take_it_back(night):
    night.run(*WISH, "charm wren salt-at-the-back dice=4/9")
    assert night.odo.act("sweeten") == "No roll of yours can be sweetened."
    assert night.wren.act("sweeten") + night.wren.undo() + night.wren.act("sweeten") == ""
    tap = night.wren.me["undo"]["tap"]
    night.run("settle")
    assert (night.pc().hope, night.table.campaign.wishes, night.table.campaign.fear) == (2, (), 0)
    assert night.wren.act("undo", tap=tap) == "Play has gone on from that. Ask the GM to put it right."


@pytest.mark.parametrize(("keys", "hope", "marks"), [("⏎⏎", 1, 2), ("⏎⎋", 4, 0)])
def test_a_great_working_costs_nothing_until_the_gm_lets_it_go_ahead(night, keys, hope, marks):
    assert night.wren.act("send unleash", charm="salt-at-the-back") == "You have not learned that."
    night.run(*WISH)
    assert night.wren.act("send unleash", charm="salt-at-the-back", on="odo") == ""
    night.keys(keys)
    campaign = night.table.campaign
    assert (night.pc().hope, len(campaign.reckoning.marks), waiting(campaign, "unleashing")) == (hope, marks, [])


def test_what_a_player_sends_waits_behind_a_blow_that_the_gm_has_up(night):
    night.run(*WISH)
    night.hits()
    night.run("attack imp tam dice=15/3 anyway")
    assert night.wren.answer("send damage") + night.wren.act("send unleash", charm="salt-at-the-back") == ""
    night.keys("⏎")
    assert (night.pc("tam").hp_marked > 0, night.wounds, night.pc().hope) == (True, [0, 0], 5)


@both_games
def test_each_takes_their_two_downtime_moves_in_any_order(night):
    night.run("hp tam 5", "stress wren 5", "armor odo 2", "rest short")
    assert (
        night.odo.answer("downtime", pastime="repair", dice=[1]) + night.odo.answer("downtime", pastime="prepare") == ""
    )
    assert night.wren.answer("downtime", pastime="project", project="boat")
    assert night.wren.answer("downtime", pastime="tend", on="tam", dice=[1]) == ""
    assert night.wren.answer("downtime", pastime="unwind", dice=[2]) == ""
    assert (night.pc("tam").hp_marked, night.pc().stress_marked) == (2, 1)
    assert (night.pc("odo").armor_marked, night.pc("odo").hope) == (0, 3)
    assert night.wren.answer("downtime", pastime="prepare") == "That has been answered already."


def test_a_face_project_is_offered_once_a_rest(night):
    night.run(WISH[0], "project start wren salt-at-the-back an old book", "rest long")
    (project,) = night.wren.me["waiting"]["projects"]
    assert night.wren.answer("downtime", pastime="project", project=project["id"]) == ""
    assert (night.pc().charms["salt-at-the-back"].project.left, night.wren.me["waiting"]["projects"]) == (2, [])


@both_games
def test_risk_it_all_is_shared_out_after_the_dice_are_seen(night):
    night.run("stress wren 4", "hp wren 6")
    assert night.wren.answer("death", choice="risk", split=True, dice=[7, 2]) == ""
    assert night.wren.answer("split", stress=7) == "At least 1 of it has to clear an HP."
    assert night.wren.answer("split", stress=3) == ""
    assert (night.pc().hp_marked, night.pc().stress_marked, night.table.campaign.asks) == (2, 1, {})


def test_avoiding_death_may_scar_and_risking_it_may_kill(night):
    night.run("hp wren 6", "hp odo 6")
    assert night.odo.answer("death", choice="risk", split=True, dice=[2, 7]) == ""
    assert night.wren.answer("death", choice="avoid", dice=[2]) == ""
    assert (night.pc().scars, night.wren.me["awake"], night.result) == (1, False, (2, "a scar"))
    assert (night.odo.me, night.odo.view["table"]["roll"]["dice"]) == (None, [2, 7])


def test_a_blaze_of_glory_ends_when_its_critical_is_dealt(night):
    night.run("hp wren 6")
    assert night.wren.answer("death", choice="blaze") == ""
    night.hits(2, 1)
    assert night.wren.answer("send damage", dice=[2, 2]) == ""
    night.keys("⏎⏎")
    assert (night.wounds, night.table.campaign.departed["wren"].fate) == ([3, 0], "dead")


@both_games
def test_a_whole_turn_replays_under_a_correction(night, game):
    night.run("stress tam 1")
    first = night.table.recent[-1].number
    night.odo.act("aid", ally="wren")
    night.hits()
    night.wren.answer("send damage")
    night.run("judge damage", "stress wren 3", "hp wren 6")
    night.wren.answer("death", choice="risk", split=True, dice=[5, 1])
    night.wren.answer("split", stress=2)
    if game == "salt-and-thorn":
        night.run(*WISH, "hope wren 6", "charm wren salt-at-the-back dice=3/2")
        night.wren.act("send bargain", price="my shadow, and more")
        night.run("judge bargain")
        assert night.wren.act("sweeten") == ""
        night.run("settle", "mark fend 6")
        assert night.wren.act("send unleash", charm="salt-at-the-back") == ""
        night.run("judge unleash")
    night.run("rest short")
    assert night.wren.answer("downtime", pastime="tend") == ""
    before = night.table.campaign
    night.run(f"retract {first}")
    assert night.pc("tam").stress_marked == 0
    night.run("stress tam 1")
    assert night.table.campaign == before


@both_games
def test_a_spell_is_rolled_with_its_own_trait_and_its_damage_is_the_players(night):
    assert night.wren.act("send", card="book-of-ava.ice-spike") == "You no longer have that at hand."
    night.run("pc edit wren class=wizard subclass=school-of-war knowledge=3", "pc card wren book-of-ava")
    spell = next(use for use in night.wren.me["kit"]["loadout"][0]["uses"] if use["name"] == "Ice Spike Attack")
    assert night.wren.act("send", card=spell["id"], on="ogre", dice=[7, 3]) == ""
    night.keys("⏎⏎")
    assert night.result == (13, "success with Hope")
    assert night.wren.answer("send damage", plus="1d4+1", dice=[2, 2, 3]) == ""
    night.keys("⏎⏎")
    assert (night.result, night.wounds) == ((8, "physical damage"), [2, 0])
