"""One whole game between bots."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gmscreen.engine.move import Dice, Move
from gmscreen.games.hawthorn.designs import ALIGNMENTS, TOP_LEVEL, Alignment, Content, Spell
from gmscreen.games.hawthorn.forest.hexes import distance
from gmscreen.games.hawthorn.heroes.seating import add_hero, start
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.state import Action, Campaign, actor
from gmscreen.games.hawthorn.turns import moves

MOST_ROUNDS = 60
MOST_MOVES_A_TURN = 400
"""A designer's free card may let a bot go round in circles."""
FAR = 3
"""In hexes from a hero's own hedge."""
RUSHED_BEFORE = 4
"""The round before which it is too soon to reach the top level."""


@dataclass
class Tally:
    actions: Counter[str] = field(default_factory=Counter)
    """By verb, with `invade`, `fade-land` and `fade-creature` told apart."""
    creature_fights: Counter[str] = field(default_factory=Counter)
    """Won, lost and fled."""
    duels: list[int] = field(default_factory=list)
    """The strikes in each."""
    first_to_lock: int | None = None
    """Its seat."""
    far: set[int] = field(default_factory=set)
    built: set[int] = field(default_factory=set)
    """The seats that have ever gone far, and that have ever built."""
    rushed: bool = False

    def count(self, before: Campaign, action: Action, after: Campaign) -> None:
        verb, was, now = action.verb, before.fight, after.fight
        if verb == "ready":
            return
        for seat, hero in enumerate(after.heroes.values()):
            if distance(hero.at, hero.hedge) >= FAR:
                self.far.add(seat)
            if verb == "play" and any(faded.construct for faded in hero.realm):
                self.built.add(seat)
            self.rushed |= hero.level == TOP_LEVEL and after.round < RUSHED_BEFORE
        invaded = verb == "move" and now and now.invasion
        self.actions["invade" if invaded else f"fade-{action.args[0]}" if verb == "fade" else verb] += 1
        if verb == "lock" and self.first_to_lock is None:
            self.first_to_lock = list(before.heroes).index(before.turn)
        if not was:
            if now and now.kind == "hero":
                self.duels.append(0)
        elif was.kind == "hero":
            self.duels[-1] += verb == "strike"
        elif was.kind == "creature" and (not now or now.dungeon != was.dungeon):
            # Only the winner of a fight with a creature is still on its land.
            stayed = after.heroes[before.turn].at == before.heroes[before.turn].at
            self.creature_fights["fled" if verb == "flee" else "won" if stayed else "lost"] += 1


class Outcome(NamedTuple):
    seats: tuple[Alignment, ...]
    winner: int | None
    """Its seat, from 0. None if the game was given up."""
    rounds: int
    moves: int
    played: frozenset[str]
    heroes: tuple[str, ...]
    """Each seat's hero card."""
    levels: tuple[str, ...]
    """Each seat's bot."""
    tally: Tally


def seating(number: int, players: int) -> tuple[Alignment, ...]:
    """Alignments alternate round the table, and swap from one game to the next."""
    return tuple(ALIGNMENTS[(number + seat) % 2] for seat in range(players))


def play(content: Content, players: int, seed: int, number: int, bots: Sequence[str] = ("hard",)) -> Outcome:
    """Each game has dice of its own, so it does not matter which process plays it."""
    seats = seating(number, players)
    # Levels move on a seat every second game, so that each plays both alignments from every seat.
    levels = tuple(bots[(number // 2 + seat) % len(bots)] for seat in range(players))
    dice = seeded(f"{seed} {number}")
    campaign, tally, played = dealt(content, seats, dice), Tally(), set()
    for action, after in playing(campaign, content, dice, levels):
        tally.count(campaign, action, after)
        campaign = after
        # A spell that is held but never cast has done nothing.
        if action.verb == "cast" or (action.verb == "play" and not isinstance(content.card(action.args[0]), Spell)):
            played.add(action.args[0])
    winner = list(campaign.heroes).index(campaign.winner) if campaign.winner else None
    heroes = tuple(hero.card for hero in campaign.heroes.values())
    return Outcome(seats, winner, campaign.round, tally.actions.total(), frozenset(played), heroes, levels, tally)


def dealt(content: Content, seats: tuple[Alignment, ...], dice: Dice) -> Campaign:
    """A game just started, with hero cards picked at random."""
    move = Move(Campaign("Playtest"), content, dice)
    for seat, alignment in enumerate(seats, 1):
        taken = {hero.card for hero in move.campaign.heroes.values()}
        own = [id_ for id_, hero in content.heroes.items() if hero.alignment == alignment]
        free = [id_ for id_ in own if id_ not in taken]
        add_hero(move, f"Seat {seat}", alignment, free[dice(len(free)) - 1] if free else None)
    start(move)
    return move.campaign


def playing(
    campaign: Campaign, content: Content, dice: Dice, levels: Sequence[str]
) -> Iterator[tuple[Action, Campaign]]:
    """Each move that the bots make and the game after it, until it is won or given up."""
    this_turn, level_of = 0, dict(zip(campaign.heroes, levels, strict=True))
    while campaign.round <= MOST_ROUNDS and this_turn < MOST_MOVES_A_TURN and not campaign.winner:
        action = decide(campaign, content, level_of[actor(campaign)])
        assert action
        move = Move(campaign, content, dice)
        moves.perform(move, action.verb, action.args)
        this_turn = this_turn + 1 if move.campaign.turn == campaign.turn else 0
        campaign = move.campaign
        yield action, campaign


def seeded(seed: str) -> Dice:
    chance = random.Random(seed)
    # Of the module's methods, only random() is promised to stay the same between versions of Python.
    return lambda sides: int(chance.random() * sides) + 1
