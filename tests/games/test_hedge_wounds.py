import random

import pytest
from msgspec.structs import replace

from gmscreen.engine.kinds import Context
from gmscreen.games.hedge.health import DAMAGES, Track
from gmscreen.games.hedge.state import Body

from helpers import Evening

both = pytest.mark.parametrize("game", ["changeling", "fates-harvest"])
ASH = "pc add Ash wits=3 survival=3 stamina=1 initiative=5"
DUEL = ("pc add Ash strength=3 brawl=3", "opponent add Rook", "enter ash")


def marks(play, who="ash", among="party"):
    return [play.status[among][who][damage] for damage in DAMAGES]


def card(play):
    return play.game.card(Context(play.campaign, None, play.selected))


def dice(play):
    return play.campaign.last_roll.pool.dice


@both
@pytest.mark.parametrize(
    ("lines", "expected", "plight"),
    [
        (["body ash health=6", "body ash lethal=11"], [0, 1, 5], "bleeding out"),
        (["body ash bashing=8"], [4, 2, 0], "reeling"),
        (["body ash bashing=6", "body ash lethal=2"], [4, 2, 0], "reeling"),
        (["hurt ash 5 bashing", "hurt ash 2 aggravated"], [4, 0, 2], "reeling"),
        (["hurt ash 6 lethal", "hurt ash 1 bashing"], [0, 5, 1], "bleeding out"),
        (["hurt ash 17 bashing"], [0, 1, 5], "bleeding out"),
        (["hurt ash 18 bashing"], [0, 0, 6], "dead"),
        (["body ash lethal=3 bashing=2", "body ash health=4"], [0, 4, 0], "bleeding out"),
        (["body ash lethal=6", "body ash health=4 lethal=2"], [0, 2, 0], None),
        (
            ["pc edit ash stamina=3", "hurt ash 8 bashing", "pc edit ash stamina=1", "pc edit ash stamina=3"],
            [4, 2, 0],
            None,
        ),
        (["body ash aggravated=2 lethal=1 bashing=1", "heal ash 3"], [0, 0, 1], None),
        (["hurt ash 6 lethal", "tend ash"], [0, 6, 0], "unconscious"),
        (["hurt ash 6 lethal", "tend ash", "hurt ash 1 lethal"], [0, 5, 1], "bleeding out"),
        (["hurt ash 6 bashing", "conscious ash got=0", "hurt ash 1 bashing"], [5, 1, 0], "unconscious"),
        (["hurt ash 6 bashing", "conscious ash got=0", "heal ash 1", "hurt ash 1 bashing"], [6, 0, 0], "reeling"),
    ],
)
def test_wounds_fit_the_boxes(game, lines, expected, plight):
    play = Evening(ASH, *lines, game=game)
    assert (marks(play), play.status["party"]["ash"]["plight"]) == (expected, plight)


def test_damage_never_overflows_or_heals_and_comes_to_the_same_a_point_at_a_time():
    monkey = random.Random(1)
    for _ in range(200):
        track = Track(monkey.randint(1, 9))
        for _ in range(4):
            damage, count, slowly = monkey.choice(DAMAGES), monkey.randint(1, 6), track
            for _ in range(count):
                slowly = slowly.hurt(damage, 1)
            was, track = track, track.hurt(damage, count)
            assert track == slowly == track.fitted()
            assert track.marked == min(track.boxes, was.marked + count)
            assert track[3:0:-1] > was[3:0:-1] or was.plight == "dead"


@both
@pytest.mark.parametrize(("wounds", "left"), [(3, 6), (4, 5), (5, 4), (6, 3)])
def test_the_last_three_boxes_come_off_each_pool_once(game, wounds, left):
    play = Evening(ASH, f"body ash bashing={wounds}", game=game)
    for line in ("roll ash wits survival", "pool 6 by=ash", "teamwork 6 helped=0 by=ash"):
        said = play(line)
        assert (dice(play), "wounds" in said) == (left, left < 6)
    assert ("nobody's" in play("pool 6"), dice(play)) == (left < 6, 6)
    play("pool 6 by=ash got=5")
    assert play.campaign.last_roll.successes == 5
    play("extended try ash wits survival 50", "extended roll")
    assert dice(play) == left


@both
def test_an_overfull_save_is_read_as_it_fits_and_loses_nothing(game):
    play = Evening(ASH, game=game)
    play.campaign = replace(play.campaign, bodies={"ash": Body(health=6, lethal=11)})
    play("scene")
    assert (marks(play), play.campaign.body("ash").lethal) == ([0, 1, 5], 11)
    play("body ash health=12")
    assert marks(play) == [0, 11, 0]


@both
def test_one_who_is_down_cannot_act(game):
    play = Evening(ASH, "hurt ash 6 lethal", game=game)
    assert "bleeding out" in play.refuses("roll ash wits survival")
    assert "still bleeding" in play("scene")
    play(card(play).offers[0].line)
    assert "unconscious" in play.refuses("pool 5 by=ash got=1")
    play("hurt ash 6 lethal")
    assert "dead" in play.refuses("heal ash 1")


def test_a_chase_takes_wounds_off_a_typed_pool_once_and_off_initiative():
    play = Evening(ASH, "chase in=outside Go", "opponent add Hound initiative=4 pool=6 health=5", game="changeling")
    target = play.status["chase"]["targets"]["ash"]
    play("body ash lethal=5")
    assert play.status["chase"]["targets"]["ash"] == target + 1
    play("hurt hound 3 bashing", "run ash 7 dice=1/1/1/1/1")
    assert dice(play) == 5
    play("run hound dice=1/1/1/1/1")
    assert dice(play) == 5
    play("run ash")
    assert dice(play) == 5


def test_a_reeling_runner_rolls_stamina_each_turn_and_drops_out_on_a_failure():
    play = Evening(ASH, "pc add Bo", "chase Go", "edge ash", "hurt ash 6 bashing", game="changeling")
    assert card(play).offers[0].line == "conscious ash"
    play("conscious ash dice=8")
    assert (dice(play), card(play).offers[0].line) == (1, "run ash")
    play("run got=1", "run got=1", "run got=1")
    assert card(play).offers[0].line == "conscious ash"
    play("conscious ash got=0")
    assert (play.status["chase"]["outcomes"]["ash"], play.status["chase"]["next"]) == ("beaten", "bo")
    play("heal ash 1")
    assert play.status["chase"]["outcomes"]["ash"] == "running"
    play("hurt ash 20 lethal", "chase On")
    assert list(play.status["chase"]["targets"]) == ["bo"]


def test_a_price_can_fell_an_opponent_who_is_kept_with_their_wounds():
    play = Evening(ASH, "chase in=outside Go", "opponent add Hound", "opponent keep hound", game="changeling")
    play("opponent edit hound health=3 lethal=2", "price lethal", "run got=1", "run got=0")
    assert play.status["chase"]["outcomes"] == {"ash": "won", "hound": "beaten"}
    play("finish", "hurt hound 1 lethal", "chase Again")
    assert marks(play, "hound", "opponents") == [0, 2, 1]
    assert "bleeding out" in play.refuses("opponent return hound")


def test_a_duel_counts_wounds_and_any_damage_can_end_it():
    play = Evening(*DUEL, "duel start ash rook death", "hurt ash 6 bashing", game="fates-harvest")
    play("duel body got=9")
    assert (dice(play), marks(play, "rook", "npcs"), play.campaign.duel.loser) == (2, [5, 2, 0], "")
    assert card(play).offers[0].line == "conscious rook"
    play("conscious rook got=0")
    assert play.campaign.duel.loser == "rook"


def test_wounds_do_not_come_off_degeneration():
    play = Evening("pc add Ash", "enter ash", "hurt ash 7 lethal", "sin ash 5", game="fates-harvest")
    whole = Evening("pc add Ash", "enter ash", "sin ash 5", game="fates-harvest")
    play("check roll")
    whole("check roll")
    assert dice(play) == dice(whole)


def test_a_runner_whom_an_older_save_left_overfull_drops_out_with_enter():
    play = Evening(ASH, "pc add Bo", "chase Go", "edge ash", game="changeling")
    play.campaign = replace(play.campaign, bodies={"ash": Body(lethal=30)})
    play(card(play).offers[0].line)
    assert (play.status["chase"]["outcomes"]["ash"], play.status["chase"]["next"]) == ("beaten", "bo")
    play("run got=20", "run got=1")
    assert (play.status["chase"]["over"], play.campaign.conditions) == (True, {})


def test_a_chases_card_tells_of_bleeding_and_a_minute_passes_for_all():
    lines = ("pc add Ash", "pc add Bo", "pc add Cy", "chase Out", "edge cy", "hurt ash 7 lethal", "hurt bo 9 lethal")
    play = Evening(*lines, game="changeling")
    offers = {offer.key: offer.line for offer in card(play).offers}
    assert offers["enter"].startswith("run cy")
    play(offers["M"], offers["h"])
    assert (marks(play), marks(play, "bo")) == ([0, 6, 1], [0, 4, 3])
    assert [play.status["party"][pc]["plight"] for pc in ("ash", "bo")] == ["bleeding out", "unconscious"]


@both
def test_every_skill_of_the_book_can_be_kept_and_rolled(game):
    play = Evening("pc add Ash presence=3 persuasion=2 animal-ken=1", "roll ash presence persuasion", game=game)
    assert dice(play) == 5
    play("roll ash presence animal ken")
    assert dice(play) == 4
    play("pc edit ash intelligence=5", "roll ash intelligence medicine")
    assert dice(play) == 2
