"""Each mechanic and each effect, with the dice given."""

from copy import copy

import pytest
from games.hawthorn.bench import CONTENT, MISCHIEF, Bench
from msgspec.structs import replace

from gmscreen.engine import schema
from gmscreen.engine.move import Refused
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.checks import check, check_design
from gmscreen.games.hawthorn.decks import wording
from gmscreen.games.hawthorn.forest import mist
from gmscreen.games.hawthorn.heroes.seating import add_hero, choose_mix, start
from gmscreen.games.hawthorn.state import Campaign, Faded, Human, actor, hand_open
from gmscreen.games.hawthorn.turns import moves

HIT = (4, 1, 1)
"""Two attack dice and one of defence, for 1 damage."""


@pytest.fixture
def game():
    return Bench()


def test_seating_and_the_opening_mix():
    game = Bench(players=1, start=False)
    with pytest.raises(Refused, match="needs 2 to 4"):
        game.run(start)
    for name, card, why in [("ash", None, "already playing"), ("!", None, "letter"), ("Eve", "hag", "are knight")]:
        with pytest.raises(Refused, match=why):
            game.run(add_hero, name, "seelie", card)
    game = Bench(players=4, start=False)
    with pytest.raises(Refused, match="only 4 hedges"):
        game.run(add_hero, "Eve", "seelie")
    game.run(choose_mix, "ash", 7)
    game.run(start)
    assert (game.ash.hand.count("seelie-secret"), game.bram.hand.count("unseelie-secret")) == (7, 4)
    assert "secret" not in game.said.lower()


def test_the_seed_fixes_the_deal():
    assert Bench(seed=5).campaign == Bench(seed=5).campaign
    assert Bench(seed=5).campaign.decks != Bench(seed=6).campaign.decks


def test_a_hand_is_closed_until_its_player_is_ready(game):
    game.do("end")
    assert not hand_open(game.campaign)
    assert "secret" not in str(moves.legal(game.campaign, CONTENT))
    for card in ("unseelie-secret", "seelie-secret"):
        game.refuses(f"play {card}", "hand is closed")
    game.do("ready; discard unseelie-secret")
    assert "secret" not in game.said.lower()


def test_previews_give_the_odds_and_stop_before_a_card(game):
    game.hold()
    assert game.preview("draw seelie") == "Ash draws 1 seelie card."
    assert game.preview("move e").endswith("1 yellow: empty 50%, a level 1 creature 33%, a dungeon 17%.")
    game.enter("forge", 4)
    assert "Ash, 2 yellow against 1 green: damage 0 (" in game.preview("strike")


def test_extracting_is_only_an_attempt(game):
    game.refuses("extract fire", "must be on a land")
    game.enter("forge")
    game.refuses("extract water", "only fire and gold")
    game.do("extract fire", 3)
    game.do("extract fire", 4)
    game.do("extract gold", 6)
    assert game.ash.cache == {"fire": 1, "gold": 2}
    game.refuses("extract gold", "costs 1 point, and Ash has none")


def test_a_win_brings_experience_and_completes_a_quest(game):
    game.hold("hunt")
    game.do("play hunt")
    game.enter("forge", 4)
    game.refuses("end", "fight must end")
    game.do("strike", *HIT)
    assert (game.ash.experience, game.ash.beaten, game.ash.quest, game.ash.cache) == (1, "imp", "", {"gold": 1})
    game.do("move w")
    assert not game.ash.beaten


def test_a_quest_to_hold_goods_spends_none(game):
    game.hold("hoard", "gain")
    game.do("play hoard; play gain")
    assert (game.ash.experience, game.ash.cache) == (1, {"gold": 2})


def test_fleeing_and_healing_at_the_hedge(game):
    game.enter("forge", 4)
    game.do("strike", 1, 1, 1, *HIT)
    game.do("flee")
    assert (game.ash.at, game.ash.points, game.ash.health) == ("1,0", 2, 3)
    game.do("end; end")
    assert (game.ash.points, game.ash.health) == (4, 4)


def test_an_ally_lends_dice_and_abilities_for_one_fight(game):
    game.enter("pool", 4)
    assert {"befriend", "attack nixie", "end"} <= set(game.lines())
    game.do("befriend; move w")
    game.enter("forge", 4)
    assert (game.campaign.fight.mover.attack, game.campaign.fight.mover.defence) == ("3y", "1g 1r")
    game.do("strike", 4)
    assert not game.ash.ally


def test_a_faded_creature_lends_its_abilities(game):
    game.realm("pool")
    game.enter("pool", 4)
    game.do("attack nixie")
    assert game.campaign.fight.other.defence == "1g 1r"
    game.do("strike", 4)
    game.do("fade creature pool; end; end")
    assert game.ash.cache == {"water": 2, "stone": 2}
    game.do("move w")
    game.enter("forge", 4)
    assert game.campaign.fight.mover.defence == "1g 1r"


def test_a_dungeon_is_two_harder_fights_and_a_hoard(game):
    game.enter("forge", 6)
    game.do("delve")
    assert game.campaign.fight.level == 2
    game.do("strike; strike", 4)
    assert (game.ash.experience, game.ash.level, sum(game.ash.cache.values())) == (8, 3, 2)
    game.refuses("delve", "no dungeon")


def test_a_construct_needs_its_land_and_its_cost(game):
    game.realm("pool", "forge")
    game.hold("mint", "mint")
    game.set(cache={"stone": 1})
    game.refuses("play mint forge", "costs 1 stone, 1 resource")
    game.set(cache={"stone": 2})
    game.refuses("play mint pool", "needs a faded fire land")
    game.do("play mint")
    game.refuses("play mint forge", "already has a construct")
    game.do("end; end")
    assert game.ash.cache["gold"] == 2
    game.enter("forge")
    game.do("extract fire", 4)
    assert game.ash.cache["gold"] == 3


def test_the_defender_decides_and_may_play_into_a_duel(game):
    game.hold("shield", who="bram")
    game.enter("forge")
    game.set("bram", at="2,0")
    game.set(cache={"gold": 2})
    game.refuses("fade land", "rival stands")
    game.do("attack bram; strike")
    assert (actor(game.campaign), game.lines()) == ("bram", ["ready", "defend", "draw unseelie", "draw mundane"])
    game.do("ready; play shield")
    game.do("defend", 4, 6, 1)
    assert game.bram.health == 3
    game.do("flee")
    assert (game.bram.at, actor(game.campaign), hand_open(game.campaign)) == ("-1,0", "ash", False)


def test_invasion_frees_a_land(game):
    game.realm("forge", "pool", who="bram")
    game.set("bram", health=2)
    game.do("move w; move w; strike")
    game.do("defend", *HIT)
    game.refuses("flee", "own hedge")
    game.do("strike; defend; strike")
    game.do("defend", *HIT)
    assert (game.bram.realm, game.campaign.discards["land"], game.ash.at) == ((Faded("forge"),), ("pool",), "1,0")


@pytest.mark.parametrize("held", [True, False])
def test_the_nexus_must_be_held_for_a_round(game, held):
    game.hold("banish", who="bram")
    game.do("move w; end; end")
    game.refuses("lock", "level 3 with 3 faded lands")
    game.realm("forge", "forge", "pool")
    game.set(level=3)
    game.do("lock; end; end" if held else "lock; end; ready; play banish ash; end")
    assert (game.campaign.winner, bool(game.lines())) == (("ash", False) if held else ("", True))


def test_a_veiled_land_turns_up_when_a_hero_returns(game):
    game.do("move e; move e; move e; end; end")
    land = game.campaign.lands["2,1"]
    assert "2,1" in game.campaign.veiled
    game.do("move w")
    assert ("2,1" in game.campaign.veiled, game.campaign.lands["2,1"]) == (False, land)


def test_an_empty_deck_is_reshuffled(game):
    game.hold()
    decks = game.campaign.decks
    game.update(decks=decks | {"mundane": ()}, discards={"mundane": decks["mundane"]})
    game.do("draw mundane")
    assert (len(game.campaign.decks["mundane"]), game.campaign.discards["mundane"]) == (86, ())


def test_a_human_walks_to_their_task_and_home():
    game = Bench(replace(CONTENT, values=designs.Values(tavern_dice="20y")))
    assert game.campaign.humans == {"tinker": Human("0,1", "pilgrimage")}
    game.do("end; end")
    assert game.campaign.humans["tinker"] == Human("0,0", "pilgrimage", 1, homeward=True)
    game.do("end; end")
    assert "Tinker is back at the tavern" in game.said


@pytest.mark.parametrize("lines", ["prank", "play scare", "attack tinker"])
def test_a_human_gives_up_what_they_carry(game, lines):
    game.hold("scare")
    game.update(humans={"tinker": Human("1,0", "pilgrimage")})
    game.do(lines)
    if game.campaign.fight:
        game.do("strike", *HIT)
    assert (game.campaign.humans, game.ash.cache) == ({}, {"crystal": 1})


@pytest.mark.parametrize(
    ("card", "words", "holds"),
    [
        ("gain", "gain 2 gold", lambda game: game.ash.cache == {"gold": 2}),
        ("heal", "regain 2 health", lambda game: game.ash.health == 4),
        ("draw", "draw 2 cards", lambda game: len(game.ash.hand) == 2),
        ("learn", "gain 3 experience", lambda game: game.ash.level == 2),
        ("hasten", "gain 2 mischief points", lambda game: game.ash.points == 6),
        ("travel", "go to the nexus", lambda game: game.ash.at == "0,0"),
        ("harm", "never the last", lambda game: game.bram.health == 1),
        ("steal", "take 2 resources from a rival", lambda game: game.ash.cache == {"stone": 1}),
        ("spoil", "a rival loses 1 fire", lambda game: game.bram.cache == {"stone": 1, "fire": 1}),
        ("muddle", "a rival discards 2 cards", lambda game: len(game.bram.hand) == 5),
        ("snare", "less next turn", lambda game: game.do("end") or game.bram.points == 1),
        ("banish", "a rival goes back", lambda game: game.bram.at == "-1,0"),
    ],
)
def test_an_effect_does_what_it_says(game, card, words, holds):
    game.hold(card)
    game.set(health=3)
    game.set("bram", at="0,0", cache={"stone": 1, "fire": 2})
    game.do(f"play {card}")
    assert words in wording.text(CONTENT.cards[card])
    assert holds(game)


def test_effects_in_a_fight(game):
    game.hold("boost", "hinder", "harm", "travel")
    game.refuses("play boost", "only in a fight")
    game.enter("forge", 4)
    game.refuses("play travel", "only outside a fight")
    game.do("play boost; play hinder")
    assert (game.campaign.fight.mover.attack, game.campaign.fight.other.attack) == ("2y 1r", "1y")
    game.do("play harm")
    assert (game.campaign.fight, game.ash.beaten) == (None, "imp")


def test_the_bench_has_every_effect():
    assert set(MISCHIEF) == {effect.__struct_config__.tag for effect in designs.Effect.__args__}


@pytest.mark.parametrize(
    "design",
    [
        designs.Land(name="A", dweomer="fire", rate="lots"),
        designs.HumanCard(name="A", attack=("1g", "", "1g")),
        designs.HumanCard(name="A", abilities=(designs.Ability("turn", (designs.Shield(),)),)),
        designs.EventCard(name="A", deck="mundane", effects=(designs.Steal(what="gold"),)),
        designs.Mischief(name="A", deck="mundane", effects=(designs.Shield(), designs.Travel())),
        designs.Quest(name="A", deck="mundane", goal=designs.Goal("hold"), reward=()),
        designs.Values(levels=(8, 3)),
    ],
)
def test_a_design_that_cannot_work_is_named(design):
    with pytest.raises(schema.WrongValue, match=r"^here\."):
        check_design(design, "here")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("turn", "nobody"),
        ("veiled", ["9,9"]),
        ("lands/east", "forge"),
        ("heroes/ash/at", "9,9"),
        ("heroes/ash/hedge", "-1,0"),
        ("heroes/ash/hand", ["stray"]),
        ("heroes/bram/dungeon", True),
        ("decks/land", []),
        ("fight/kind", "human"),
        ("fight/step", "foe-defends"),
        ("fight/mover/attack", "lots"),
    ],
)
def test_a_hand_edit_that_would_break_a_rule_is_named(game, path, value):
    game.enter("forge", 4)
    table = saved = schema.tables(game.campaign)
    *steps, last = path.split("/")
    for step in steps:
        table = table[step]
    table[last] = value
    with pytest.raises(schema.WrongValue, match=path.split("/")[0]):
        check(schema.build(saved, Campaign), CONTENT)


def tuned(players=2, **values):
    return Bench(replace(CONTENT, values=replace(CONTENT.values, **values)), players)


def test_a_late_seat_has_more_points_in_its_first_turn_only():
    game, points = tuned(3, seat_points=((0, 9), (0, 1, 2), (0, 9, 9, 9))), []
    for _ in range(6):
        points.append(game.campaign.heroes[game.campaign.turn].points)
        game.do("end")
    assert points == [4, 5, 6, 4, 4, 4]


@pytest.mark.parametrize(("players", "locking", "shield"), [(2, True, 0), (3, True, 3), (3, False, 0), (4, True, 6)])
def test_the_nexus_shields_a_locker_by_the_number_of_players(players, locking, shield):
    game = tuned(players, lock_shield=(0, 3, 6))
    game.set("bram", at="0,0", locking=locking)
    game.do("move w; attack bram")
    assert (game.campaign.fight.mover.shield, game.campaign.fight.other.shield) == (0, shield)


def test_each_kind_of_attack_has_its_own_cost():
    game = tuned(costs=designs.Costs(attack=3, hunt=2, challenge=0, invade=1))
    game.enter("pool", 4)
    game.set("bram", at="2,0")
    game.update(humans={"tinker": Human("2,0", "pilgrimage")})
    for line, left in (("attack bram", 0), ("attack tinker", 1), ("attack nixie", 3)):
        trial = copy(game)
        trial.do(line)
        assert trial.ash.points == left
    game.set(at="0,0", met="")
    game.do("move w")
    assert (game.campaign.fight.invasion, game.ash.points) == (True, 1)


def hedge_away(game, hexes):
    """Ash's next step east will end this far from their hedge."""
    for step in range(2, hexes + 1):
        game.run(mist.place, "ash", f"{step},0")
    game.update(lands=game.campaign.lands | {f"{hexes + 1},0": "forge"})


@pytest.mark.parametrize(("hexes", "more"), [(2, 0), (3, 1), (4, 1), (5, 2)])
def test_the_deep_forest_gives_more_experience_and_resources_but_no_more_dweomer(hexes, more):
    game = tuned(depths=(3, 5))
    hedge_away(game, hexes)
    game.do("move e", 4)
    game.do("strike", *HIT)
    game.do("extract gold", 4)
    game.do("extract fire", 4)
    assert (game.ash.experience, game.ash.cache) == (1 + more, {"gold": 1 + more, "fire": 1})


@pytest.mark.parametrize(("hexes", "cache"), [(2, {}), (3, {"gold": 1})])
def test_a_quest_can_ask_for_its_deed_far_from_the_hedge(hexes, cache):
    quest = replace(CONTENT.cards["hunt"], goal=designs.Goal("defeat", away=3))
    assert "Defeat 1 creature, 3 or more hexes from your hedge." in wording.text(quest)
    game = Bench(replace(CONTENT, cards=CONTENT.cards | {"hunt": quest}))
    game.hold("hunt")
    hedge_away(game, hexes)
    game.do("play hunt")
    game.do("move e", 4)
    game.do("strike", *HIT)
    assert game.ash.cache == cache
    with pytest.raises(schema.WrongValue, match="away"):
        check_design(replace(quest, goal=designs.Goal("tavern", away=3)), "cards.hunt")


@pytest.mark.parametrize(("locking", "left"), [(True, ["pool"]), (False, ["pool", "forge", "forge"])])
def test_a_broken_lock_tears_away_the_last_lands(locking, left):
    game = tuned(lock_frees=2)
    game.realm("pool", "forge", "forge", who="bram")
    game.set("bram", at="0,0", level=3, locking=locking)
    game.hold("banish")
    game.do("play banish bram")
    assert [faded.land for faded in game.bram.realm] == left
