"""A hand-edited campaign is either refused, or safe for every rule and pane. Set SEEDS to try more."""

import tomllib
from contextlib import closing, suppress
from copy import deepcopy
from functools import reduce
from importlib import import_module
from operator import getitem

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.move import Refused
from gmscreen.engine.schema import WrongValue
from gmscreen.games import GAMES
from gmscreen.table import Table, play
from gmscreen.table.table import decode
from gmscreen.widgets.dock import dock
from gmscreen.widgets.theme import Palette

from helpers import seeded
from monkey import LONGER, SEEDS, Monkey

ODD = {int: [0, 1, -1, 6, 12, 99, 999, 10**12], str: ["", " ", "nobody", "7", "[/]李 " * 500], bool: [True, False]}


def spots(value, path=()):
    for step, each in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*path, step), each
        yield from spots(each, (*path, step))


def mutated(tables, monkey):
    """One value changed, borrowed from elsewhere, renamed or deleted."""
    tables = deepcopy(tables)
    every = list(spots(tables))
    (*path, step), value = monkey.choice(every)
    holder, roll = reduce(getitem, path, tables), monkey.random()
    if roll < 0.25:
        del holder[step]
        if roll < 0.08 and isinstance(holder, dict):
            holder[monkey.choice(["nobody", "7", "李"])] = value
    elif roll < 0.5:
        holder[step] = deepcopy(monkey.choice([other for _, other in every if type(other) is type(value)]))
    else:
        holder[step] = monkey.choice([[], value * 2, value * 40] if type(value) is list else ODD.get(type(value), [{}]))
    return tables


def exercise(table, controller, panes, monkey):
    game = table.game
    table.selected = game.select(table.context)
    game.status(table.campaign, table.context.content)
    list(game.status_lines(table.campaign, table.context.content))
    list(game.findable(table.context))
    for pane in panes:
        pane.hints(table.context)
        pane.draw(table.context, 43, 12)
    dock(controller, 80, 3, 10)
    for _ in range(10):
        line = monkey.line(table)
        table.preview(line)
        with suppress(Refused):
            played = play(game, table.campaign, line, table.dice, table.selected)
            table.store.version = table.store.version._replace(campaign=played.campaign)
            table.selected = game.select(table.context._replace(selected=played.selected))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("frozen", GAMES, indirect=True)
def test_a_campaign_that_opens_never_crashes(frozen, seed):
    monkey = Monkey(seed)
    with closing(Table.open(frozen, seeded(seed))) as table:
        controller, game = Controller(table), table.game
        board = import_module(f"gmscreen.widgets.{game.id.replace('-', '_')}").BOARD
        panes = [pane(Palette(), controller, id_) for id_, pane in board.panes.items()]
        versions = [tomllib.loads(step.text) for step in table.store.history.do(lambda history: history.steps())[:5]]
        for _ in range(80 * LONGER):
            try:
                campaign = decode(game.id, mutated(monkey.choice(versions), monkey))
            except WrongValue:
                continue
            table.store.version = table.store.version._replace(campaign=campaign)
            exercise(table, controller, panes, monkey)
