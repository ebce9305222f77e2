"""The d10 pool that both Hedge games roll."""

from contextlib import closing

import pytest

from gmscreen.games.hedge.dice.pool import NO_AGAIN, Pool, at_least, contest_odds, dramatic_chance, mean, throw

from helpers import Evening, new_table

TEN_AGAIN = """
30.0000 3.0000 0.3000 0.0300 0.0030
51.0000 13.2000 2.1300 0.2940 0.0375
65.7000 26.0100 6.7320 1.3050 0.2155
75.9900 38.9460 13.8090 3.6408 0.7760
83.1930 50.7795 22.5334 7.5637 2.0277
88.2351 61.0078 32.0301 13.0043 4.2326
91.7646 69.5289 41.5755 19.6666 7.5303
94.2352 76.4467 50.6533 27.1470 11.9192
95.9646 81.9562 58.9423 35.0278 17.2757
97.1752 86.2798 66.2788 42.9358 23.3921
"""


def evening(*lines):
    return Evening(*lines, game="changeling")


@pytest.mark.parametrize(("dice", "row"), list(enumerate(TEN_AGAIN.strip().splitlines(), 1)))
def test_the_odds_of_each_pool(dice, row):
    odds = [100 * at_least(Pool(dice), n) for n in range(1, 6)]
    assert odds == pytest.approx([float(cell) for cell in row.split()], abs=6e-5)


@pytest.mark.parametrize(
    ("again", "rote", "row"),
    [
        (NO_AGAIN, False, [83.1930, 16.3080, 0.2430, 1.5000]),
        (9, False, [83.1930, 28.8618, 5.2061, 1.8750]),
        (8, False, [83.1930, 35.2931, 9.8809, 2.1429]),
        (10, True, [97.1752, 57.8356, 10.9307, 2.8333]),
        (8, True, [97.1752, 68.8038, 29.8189, 3.6429]),
    ],
)
def test_the_odds_of_five_dice(again, rote, row):
    pool = Pool(5, again, rote)
    assert [*(100 * at_least(pool, n) for n in (1, 3, 5)), mean(pool)] == pytest.approx(row, abs=6e-5)


def test_the_odds_of_chance_dice_and_contests():
    assert [at_least(Pool(0), n) for n in (1, 2)] == pytest.approx([0.1, 0])
    assert [at_least(Pool(0, edition=1), n) for n in (1, 2)] == pytest.approx([0.1, 0.01])
    assert (at_least(Pool(0, rote=True), 1), dramatic_chance(Pool(0, rote=True))) == pytest.approx((0.18, 0.18))
    assert contest_odds(Pool(4), Pool(4)) == pytest.approx(0.5)
    assert contest_odds(Pool(1, NO_AGAIN), Pool(0)) == pytest.approx(0.27 / 0.34)


THROWS = {
    "D1": ("4 dice=3/5/8/9", 2, "success"),
    "D2": ("3 dice=10/7/1/10/8", 3, "success"),
    "D3": ("2 again=9 dice=9/8/4", 2, "success"),
    "D4": ("2 again=8 dice=8/2/9/3", 2, "success"),
    "D5": ("2 again=none dice=10/10", 2, "success"),
    "D6": ("3 rote dice=8/2/5/10/3/4", 2, "success"),
    "D7": ("5 dice=8/8/9/9/8", 5, "exceptional"),
    "D8": ("1 dice=1", 0, "failure"),
    "D9-nine": ("0 dice=9", 0, "failure"),
    "D9-one": ("0 dice=1", 0, "dramatic"),
    "D9-ten": ("0 dice=10", 1, "success"),
    "below-zero": ("-1 dice=8", 0, "failure"),
    "rote-keeps-a-one": ("0 rote dice=1", 0, "dramatic"),
}


@pytest.mark.parametrize("case", THROWS)
def test_real_dice_are_all_used_and_no_more(case):
    line, successes, result = THROWS[case]
    last = evening(f"pool {line}").status["last_roll"]
    assert (last["successes"], last["result"]) == (successes, result)
    assert "/".join(map(str, last["faces"] + last["retries"] + last["extras"])) == line.partition("dice=")[2]


def test_d10_a_first_edition_chance_die_rolls_again():
    assert throw(Pool(0, edition=1), iter([10, 10, 8]).__next__).successes == 2


def test_d11_bonuses_and_penalties_can_leave_a_chance_die():
    play = evening("pc add Ash", "roll ash intelligence occult willpower -3")
    assert play.campaign.last_roll.pool.chance
    assert play.campaign.last_roll.working == (
        "pool -1 = 2 Intelligence, -3 untrained in Occult, -3 modifier, +3 Willpower"
    )
    assert play.campaign.party["ash"].willpower == 3
    play("willpower ash 0")
    assert "no Willpower" in play.refuses("pool 2 willpower by=ash")


def test_d12_teamwork():
    assert evening("teamwork 5 helped=2/0/dramatic").campaign.last_roll.pool.dice == 3
    assert evening("teamwork 1 2/0 dice=8/9/10/8/8/8/8").campaign.last_roll.successes == 4


def test_d13_an_extended_action_is_limited_by_the_pool_before_modifiers():
    play = evening("pc add Ash wits=2 crafts=4", "extended try ash wits crafts 20 specialty +2")
    assert (play.campaign.extended.pool.dice, play.campaign.extended.limit) == (9, 7)
    assert "out of rolls: 7 of 20" in play(*["extended roll got=1"] * 7)


def test_an_extended_action_fails_excels_and_is_wiped():
    play = evening("extended start 6 12 skill=3 minutes=20", "extended roll got=0")
    assert "needs a choice" in play.refuses("extended roll")
    play("extended press", "extended roll got=5", "extended boon hasten", "extended roll got=5")
    assert "is done: 10 of 9 after 3 of 6 rolls, 55 min" in play("extended boon cut")
    play("extended start 6 12", "extended roll got=dramatic", "extended start 6 12", "extended roll got=1")
    assert play.campaign.last_roll.pool.dice == 4
    play("extended roll got=1")
    assert play.campaign.last_roll.pool.dice == 6


def test_d14_contests():
    assert "The first side wins, exceptionally." in evening()("contest 6 6 got=5/4")
    assert evening()("contest 6 6 got=2/2").endswith("A tie: roll again.")
    assert evening()("contest 1 1 dice=8/8/2/9").endswith("The second side wins.")


def test_the_preview_gives_the_odds_and_rolls_nothing(path):
    with closing(new_table(path, game="changeling")) as table:
        (event,) = table.preview("pool 5 again=8 rote").events
        assert event.text == "The roll, 5 dice, 8-again, rote: 97% to succeed, 30% exceptional."


def test_a_sheet_derives_what_is_not_given():
    play = evening()
    assert "Speed 12 (3 Strength + 4 Dexterity + 5" in play("pc add Ash strength=3 dexterity=4 composure=3")
    ash = play.campaign.party["ash"]
    assert (ash.initiative, ash.willpower, ash.max_clarity) == (7, 5, 5)


@pytest.mark.parametrize(("given", "again"), [("9/9", 8), ("9,10", 9), ("8/9", 8), ("8/8", 8)])
def test_two_lots_of_nine_again_make_eight_again(given, again):
    assert evening(f"pool 2 again={given} got=1").campaign.last_roll.pool.again == again
