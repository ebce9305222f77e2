"""Each pane and card at both sizes, on a set and a table made here, so that tuning the starter set changes none.

Look at a picture before accepting it: pytest --snapshot-update.
"""

import pytest
from msgspec.structs import replace

from gmscreen.app import GMScreen
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn import game as hawthorn
from gmscreen.games.hawthorn.designs import Ability, Content, Creature, Gain, Goal, HeroCard, Land
from gmscreen.games.hawthorn.state import Campaign, Faded, Fight, Hero, Human, Stance
from gmscreen.table import Table

from helpers import keys_of, seeded

GOLD = (Gain(what="gold", amount=2),)
CONTENT = Content(
    lands={
        "bank": Land(name="Adder Bank", dweomer="fire", resource="stone"),
        "weir": Land(name="Widow's Weir", dweomer="water", resource="crystal", rate="1y"),
        "gap": Land(name="Whistling Gap", dweomer="wind"),
        "oak": Land(name="Old Oak", dweomer="earth", resource="gold", kind="sacred"),
    },
    cards={
        "round": designs.Quest(name="Pedlar's Round", deck="mundane", goal=Goal("explore", 3), reward=GOLD),
        "sign": designs.Mischief(name="Turned Signpost", deck="mundane", points=1, effects=(designs.Banish(),)),
        "sun": designs.Mischief(name="Sun in Their Eyes", deck="seelie", effects=(designs.Hinder(side="defence"),)),
        "dew": designs.Spell(name="Dewfall", deck="seelie", cost={"water": 1}, effects=(designs.Heal(amount=3),)),
        "mill": designs.Construct(name="Mill", deck="mundane", cost={"stone": 2}, abilities=(Ability("turn", GOLD),)),
        "fair": designs.EventCard(name="Goblin Fair", deck="mundane", points=1, effects=GOLD),
    },
    heroes={"knight": HeroCard(name="Knight of the May", alignment="seelie", health=6)},
    creatures={"hob": Creature(name="Hob", alignment="seelie", dweomer="fire")},
)
HAND = ("round", "sign", "sun", "sun", "dew", "mill", "fair")
WREN = Hero(
    *("Wren", "seelie", "knight", "1,0", "2,0", 4, 2, 5, 3),
    cache={"fire": 2, "water": 1, "gold": 3, "stone": 1},
    hand=HAND,
    spells=("dew",),
    realm=(Faded("bank", "hob"), Faded("oak")),
)
MAB = Hero("Old Mab", "unseelie", "knight", "-1,0", "1,1", 6, cache={"crystal": 2}, hand=HAND, realm=(Faded("weir"),))
RIVALS = {
    "old-mab": MAB,
    "puck": Hero("Puck", "seelie", "knight", "0,-1", "0,-1", 6, experience=2, quest="round", progress=1, bot="hard"),
    "grim": Hero("Grim", "unseelie", "knight", "-1,1", "1,1", 2, 3, 9, cache={"wind": 4}),
}
HEXES = "1,-1 2,-1 2,0 1,1 3,-1 3,0 2,1 0,2 1,2 -1,2 -2,2 -2,1 -2,0 -1,-1 0,-2 1,-2 3,1 3,-2 4,-1"
PLAYING = Campaign(
    "The Elder Wood",
    seed=1,
    round=6,
    turn="wren",
    holder="wren",
    heroes={"wren": WREN, **RIVALS},
    humans={"pedlar": Human("2,-1", "errand")},
    lands={at: list(CONTENT.lands)[n % 4] for n, at in enumerate(HEXES.split())},
    veiled=("3,1", "3,-2", "4,-1"),
)
STANCES = {"mover": Stance("1g 2y", "2y"), "other": Stance("2g", "1g", 1)}
SCENES = {
    "empty": (Campaign("The Elder Wood"), "o3g 2y"),
    "turn": (PLAYING, ""),
    "moves": (PLAYING, "m"),
    "play": (PLAYING, "p↓"),
    "hand-over": (replace(PLAYING, turn="old-mab", holder=""), ""),
    "encounter": (replace(PLAYING, heroes={"wren": replace(WREN, met="hob", dungeon=True), **RIVALS}), ""),
    "fight": (replace(PLAYING, fight=Fight("creature", "hob", 2, 2, **STANCES)), ""),
    "sheets": (PLAYING, "i"),
    "won": (replace(PLAYING, winner="wren"), ""),
}


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80x24", "120x36"])
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, monkeypatch, path, scene, size):
    game = hawthorn.GAME
    monkeypatch.setattr(game, "content", lambda _: CONTENT)
    monkeypatch.setattr(game, "check", lambda *_: None)
    monkeypatch.setattr(hawthorn, "content_for", game.content)
    campaign, keys = SCENES[scene]
    assert snap_compare(GMScreen(Table.create(path, game, campaign, seeded())), press=keys_of(keys), terminal_size=size)
