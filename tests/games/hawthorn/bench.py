"""A small set of designs, and a game on it that a test can arrange. Tuning the starter set changes nothing here."""

import pytest

from gmscreen.engine import schema
from gmscreen.engine.move import Move, Refused, Unrolled, put
from gmscreen.games.hawthorn.checks import check
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.heroes import heroes, seating
from gmscreen.games.hawthorn.state import Campaign, Faded
from gmscreen.games.hawthorn.turns import moves

MISCHIEF = {
    "gain": {"what": "gold", "amount": 2},
    "heal": {"amount": 2},
    "draw": {"amount": 2},
    "learn": {"amount": 3},
    "hasten": {"amount": 2},
    "travel": {"to": "nexus"},
    "scare": {},
    "harm": {"amount": 9},
    "steal": {"what": "resource", "amount": 2},
    "spoil": {"what": "fire"},
    "muddle": {"amount": 2},
    "snare": {"amount": 9},
    "banish": {},
    "boost": {"side": "attack", "dice": "1r"},
    "hinder": {"side": "attack", "amount": 9},
    "shield": {},
}
GOLD = [{"do": "gain", "what": "gold"}]


def _named(designs):
    return {id_: {"name": id_.title(), **design} for id_, design in designs.items()}


def _fighter(health, **more):
    return {"health": health, "attack": ["2y", "3y", "3r"], "defence": ["1g", "1y", "2y"], **more}


def _lore():
    mundane = {do: {"kind": "mischief", "effects": [{"do": do, **rest}]} for do, rest in MISCHIEF.items()} | {
        "spark": {"kind": "spell", "cost": {"fire": 1}, "effects": [{"do": "harm"}]},
        "hunt": {"kind": "quest", "goal": {"deed": "defeat", "of": "fire"}, "reward": GOLD},
        "hoard": {"kind": "quest", "goal": {"deed": "hold", "of": "gold", "count": 2}, "reward": [{"do": "learn"}]},
        "mint": {
            "kind": "construct",
            "needs": "fire",
            "cost": {"stone": 1, "resource": 1},
            "abilities": [{"when": "turn", "effects": GOLD}, {"when": "extract", "effects": GOLD}],
        },
        "storm": {"kind": "event", "copies": 10, "points": 1, "effects": [{"do": "harm"}]},
    }
    cards = {id_: {"deck": "mundane", **card} for id_, card in mundane.items()}
    for deck in ("seelie", "unseelie"):
        cards[f"{deck}-secret"] = {"kind": "mischief", "deck": deck, "copies": 90, "points": 1, "effects": GOLD}
    fierce = [{"when": "fight", "effects": [{"do": "boost", "side": "defence", "dice": "1r"}]}]
    designs = {
        "cards": cards,
        "lands": {
            "forge": {"dweomer": "fire", "resource": "gold", "rate": "1y", "fade": 2, "copies": 45},
            "pool": {"dweomer": "water", "resource": "stone", "rate": "1y", "kind": "sacred", "copies": 45},
        },
        "heroes": {"knight": _fighter(4, alignment="seelie"), "hag": _fighter(4, alignment="unseelie")},
        "creatures": {
            "imp": _fighter(1, alignment="unseelie", dweomer="fire"),
            "nixie": _fighter(1, alignment="seelie", dweomer="water", abilities=fierce),
        },
        "humans": {"tinker": _fighter(1)},
        "tasks": {"pilgrimage": {"seeks": "nexus", "carries": "crystal"}},
    }
    return schema.build({kind: _named(each) for kind, each in designs.items()}, Content)


CONTENT = _lore()


class Bench:
    """Ash (seelie) and Bram (unseelie), with Ash to play. A die that is not given fails."""

    def __init__(self, content=CONTENT, players=2, seed=1, start=True):
        self.content, self.campaign, self.said = content, Campaign("Test", seed=seed), ""
        for seat, name in enumerate(("Ash", "Bram", "Cora", "Dunn")[:players]):
            self.run(seating.add_hero, name, "unseelie" if seat % 2 else "seelie")
        if start:
            self.run(seating.start)
            self.do("ready")

    @property
    def ash(self):
        return self.campaign.heroes["ash"]

    @property
    def bram(self):
        return self.campaign.heroes["bram"]

    def run(self, rule, *args, dice=(), **named):
        move = Move(self.campaign, self.content, lambda sides: 1)
        move.given = list(dice)
        rule(move, *args, **named)
        assert not move.given
        self.campaign, self.said = move.campaign, " ".join(event.text for event in move.events)

    def do(self, lines, *dice):
        for line in lines.split(";"):
            verb, *args = line.split()
            self.run(moves.perform, verb, args, dice=dice)
            check(self.campaign, self.content)

    def preview(self, line):
        move, (verb, *args) = Move(self.campaign, self.content, None), line.split()
        with pytest.raises(Unrolled):
            moves.perform(move, verb, args)
        return " ".join(event.text for event in move.events)

    def refuses(self, line, why):
        assert line not in self.lines()
        with pytest.raises(Refused, match=why):
            self.do(line)

    def lines(self):
        return [" ".join((action.verb, *action.args)) for action in moves.legal(self.campaign, self.content)]

    def set(self, who="ash", **changes):
        self.run(heroes.change, who, **changes)

    def update(self, **changes):
        self.run(Move.update, **changes)

    def _pull(self, pile, card):
        self.update(decks=put(self.campaign.decks, pile, piles.less(self.campaign.decks[pile], card)))
        return card

    def _put_back(self, pile, card):
        self.update(decks=put(self.campaign.decks, pile, (*self.campaign.decks[pile], card)))

    def hold(self, *cards, who="ash"):
        for card in self.campaign.heroes[who].hand:
            self._put_back(self.campaign.backs[card], card)
        self.set(who, hand=tuple(self._pull("mundane", card) for card in cards))
        self.update(backs=self.campaign.backs | dict.fromkeys(cards, "mundane"))

    def realm(self, *lands, who="ash"):
        self.set(who, realm=tuple(Faded(self._pull("land", land)) for land in lands))

    def enter(self, land, *dice):
        """Ash steps east from their hedge, onto this land."""
        self._put_back("land", self.campaign.lands["2,0"])
        self.update(lands=put(self.campaign.lands, "2,0", self._pull("land", land)))
        self.do("move e", *dice)
