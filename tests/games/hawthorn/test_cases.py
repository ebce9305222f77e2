"""The worked cases, on cards of the tests' own, so that tuning the starter set changes none."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from gmscreen.engine.move import Move, Refused
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Content, Creature, Goal, HeroCard, Land
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.fights.dice import Result
from gmscreen.games.hawthorn.heroes.seating import add_hero, start
from gmscreen.games.hawthorn.state import Campaign, Faded
from gmscreen.games.hawthorn.turns import moves


def card(kind, **rest):
    return kind(name="Card", deck="mundane", copies=0, **rest)


GOLD = (designs.Gain(what="gold"),)
ONE_RED = {"attack": ("1r",) * 3, "defence": ("1g",) * 3}
CONTENT = Content(
    lands={
        "ember": Land(name="Ember", dweomer="fire", resource="gold", rate="1y", fade=2, copies=90),
        "pool": Land(name="Pool", dweomer="water", kind="sacred", copies=0),
    },
    cards={
        **{deck: designs.Mischief(name=deck, deck=deck, effects=GOLD, copies=90) for deck in designs.DECKS},
        "spark": card(designs.Spell, effects=GOLD, cost={"fire": 1}),
        "blight": card(designs.EventCard, effects=(designs.Harm(amount=2),)),
        "dig": card(designs.Quest, goal=Goal("extract", of="fire"), reward=(designs.Learn(amount=3),)),
    },
    heroes={side: HeroCard(name=side, alignment=side, health=4, spells=1, **ONE_RED) for side in designs.ALIGNMENTS},
    creatures={
        "imp": Creature(name="Imp", alignment="unseelie", dweomer="fire", health=1, **ONE_RED),
        "nix": Creature(name="Nix", alignment="seelie", dweomer="water"),
    },
)
# Faces: a 1 fails on any die, a 4 succeeds on yellow or red, and a 6 is exceptional on those.
AIMED, MISSED = (6, 1), (1, 1)


class Game:
    """Ann, seelie, at 1,0 and Bo, unseelie, at -1,0. Every die that is not given fails."""

    def __init__(self, **ann):
        move = Move(Campaign("Test", seed=1), CONTENT, lambda sides: 1)
        add_hero(move, "Ann", "seelie")
        add_hero(move, "Bo", "unseelie")
        start(move)
        self.campaign = replace(move.campaign, holder="ann", backs={id_: c.deck for id_, c in CONTENT.cards.items()})
        self.give("ann", **ann)

    def give(self, who, **changes):
        heroes = {**self.campaign.heroes, who: replace(self.campaign.heroes[who], **changes)}
        self.campaign = replace(self.campaign, heroes=heroes)
        return self

    def __call__(self, line, *faces):
        move = Move(self.campaign, CONTENT, lambda sides: 1)
        move.given = list(faces)
        moves.perform(move, line.split()[0], line.split()[1:])
        self.campaign = move.campaign
        return self

    def round(self):
        return self("end")("end")

    def refuses(self, line):
        with pytest.raises(Refused) as refusal:
            self(line)
        return str(refusal.value)

    @property
    def ann(self):
        return self.campaign.heroes["ann"]

    @property
    def bo(self):
        return self.campaign.heroes["bo"]


@pytest.mark.parametrize(("colour", "split"), [("g", [4, 2, 0]), ("y", [3, 2, 1]), ("r", [3, 1, 2])])
def test_w2_the_faces(colour, split):
    rolled = [dice.roll(f"1{colour}", lambda sides, face=face: face) for face in range(1, 7)]
    assert [rolled.count(result) for result in (Result(0, 0), Result(1, 0), Result(0, 1))] == split


@pytest.mark.parametrize(
    ("attack", "defence", "damage"),
    [((2, 0), (1, 0), 1), ((0, 1), (2, 0), 1), ((0, 1), (0, 1), 0), ((1, 0), (0, 1), 0), ((1, 2), (2, 1), 1)],
    ids=["w3", "w4-evasions", "w4-balanced", "w5", "w6"],
)
def test_damage(attack, defence, damage):
    assert dice.damage(Result(*attack), Result(*defence)) == damage


def test_w7_three_green_against_two_yellow():
    assert dice.odds("3g", "2y") == tuple(map(Fraction, ("37/54", "25/108", "2/27", "1/108")))
    assert [dice.mean(dice.odds("3g", "2y", spare)) for spare in (True, False)] == [Fraction(11, 27), Fraction(47, 81)]


@pytest.mark.parametrize("leftover", [True, False])
def test_w8_one_die_each(leftover):
    assert [dice.odds(attack, "1g", leftover)[1] for attack in ("1g", "1r")] == [Fraction(2, 9), Fraction(4, 9)]


def test_w9_drawing():
    assert "already holds 7" in Game().refuses("draw mundane")
    game = Game(hand=())
    assert "only from the seelie and mundane" in game.refuses("draw unseelie")
    assert (game("draw seelie").ann.hand, game.ann.points) == (("seelie",), 3)


def test_w10_limits_on_what_is_held():
    game = Game(hand=("dig", "dig", "spark", "spark"), realm=(Faded("ember"),) * 3, cache={"gold": 9})
    game("play dig")("play spark")("move e")
    assert "3 faded lands" in game.refuses("fade land")
    assert "already has a quest" in game.refuses("play dig")
    assert "only 1 spell" in game.refuses("play spark")


def test_w11_a_faded_land_leaves_the_map_and_yields_each_turn():
    game = Game(cache={"stone": 2})("move e")("move e")("fade land")
    assert ("3,0" in game.campaign.lands, game.ann.at, game.ann.cache, game.ann.points) == (False, "1,0", {}, 0)
    assert game.round().round().ann.cache == {"fire": 2, "gold": 2}


@pytest.mark.parametrize(
    ("beaten", "home", "words"),
    [
        ("nix", Faded("ember"), "faded water land"),
        ("imp", Faded("ember"), "is unseelie"),
        ("nix", Faded("pool", "nix"), "already has"),
    ],
)
def test_w12_fading_a_creature_is_refused(beaten, home, words):
    assert words in Game(beaten=beaten, realm=(home,)).refuses(f"fade creature {home.land}")


def test_a_sacred_land_yields_double():
    assert Game(realm=(Faded("pool"),)).round().ann.cache == {"water": 2}


def test_w13_defeat_costs_the_experience_since_the_last_level():
    game = Game(level=2, experience=6, health=1)("move e", 4)("strike", *MISSED, *AIMED)
    assert (game.ann.experience, game.ann.level, game.ann.at, game.ann.health) == (3, 2, "1,0", 4)


def test_w14_spells_mischief_and_events():
    game = Game(hand=("spark", "seelie", "blight"), cache={"fire": 2})("play spark")("cast spark")("cast spark")
    assert (game.ann.cache, game.ann.spells) == ({"gold": 2}, ("spark",))
    assert "costs 1 fire" in game.refuses("cast spark")
    game("play seelie")("play blight")
    assert (game.ann.hand, game.campaign.discards) == ((), {"seelie": ("seelie",), "mundane": ("blight",)})
    assert (game.ann.health, game.bo.health) == (2, 2)


def test_w16_the_mist():
    game = Game()
    others = {at for at in game.campaign.lands if int(at.split(",")[0]) < 1}
    seen, rows = set(), []
    for step in range(5):
        if step:
            game("move e").round()
        lands = game.campaign.lands.keys() - others
        rows.append(
            [" ".join(sorted(hexes)) for hexes in (lands - seen, game.campaign.veiled, seen - lands)] + [len(lands)]
        )
        seen = lands
    assert rows == [
        ["1,-1 1,1 2,-1 2,0", "", "", 4],
        ["2,1 3,-1 3,0", "", "", 7],
        ["3,1 4,-1 4,0", "", "", 10],
        ["4,1 5,-1 5,0", "2,1 3,-1", "", 13],
        ["5,1 6,-1 6,0", "3,0 3,1 4,-1", "2,1 3,-1", 14],
    ]
    assert "3,0" not in game("move w").campaign.veiled
