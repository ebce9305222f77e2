"""One whole game between bots."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.engine.move import Dice, Move
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.playtest.tally import Tally
from gmscreen.games.hawthorn.rules import moves
from gmscreen.games.hawthorn.rules.cards import ALIGNMENTS, Alignment, Content, Spell
from gmscreen.games.hawthorn.rules.seating import add_hero, start
from gmscreen.games.hawthorn.rules.state import Action, Campaign, actor

MOST_ROUNDS = 60
MOST_MOVES_A_TURN = 400
"""A designer's free card may let a bot go round in circles."""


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
