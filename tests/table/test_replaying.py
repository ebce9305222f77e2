"""Random games of all five kinds, played again from their actions."""

import re
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Refused
from gmscreen.games import GAMES, game_named
from gmscreen.storage import places
from gmscreen.storage.history import Entry
from gmscreen.table import play
from gmscreen.table.replaying import Hidden, Replay
from gmscreen.table.table import store_at

from helpers import Evening, new_table, seeded
from monkey import SEEDS, Monkey

MOVES = 50


class Game:
    """From the demo, in memory. It is as much of a table as the monkey needs."""

    def __init__(self, id_):
        store = store_at(places.examples_folder() / f"{id_}.toml")
        store.peek()
        self.game, self.start = game_named(id_), store.version.campaign
        self.campaign, self.selected, self.journal = self.start, {}, []

    @property
    def context(self):
        context = Context(self.campaign, self.game.content(self.campaign), self.selected)
        return context._replace(selected=self.game.select(context))

    def card(self):
        return self.game.card(self.context)

    def offered(self):
        return [each for each in self.game.commands.values() if not self.game.why_blocked(self.campaign, each)]

    def run(self, line, dice):
        played = play(self.game, self.campaign, line, dice, self.selected)
        self.campaign, self.selected = played.campaign, played.selected
        if played.action:
            self.journal.append(Entry(0, line, played.events, number=len(self.journal) + 1, action=played.action))

    def replay(self, without=None):
        replay = Replay(self.game, self.game.commands, self.start, "seed")
        for entry in self.journal:
            replay.drop(entry) if entry is without else replay.again(entry)
        return replay


def at_random(id_, seed):
    game, monkey, dice = Game(id_), Monkey(seed), seeded(seed)
    for _ in range(MOVES * 6):
        if len(game.journal) < MOVES:
            with suppress(Refused):
                game.run(monkey.line(game), dice)
    assert len(game.journal) >= 10
    return game


def falling_as(action):
    """For the dice that its line does not give."""
    left = list(action.dice)
    for face in "/".join(re.findall(r'(?:\bdice="?| (?=\d+/\d))([\d/,]+)', action.line)).replace(",", "/").split("/"):
        left = left if not face else [*_less_first(left, int(face))]
    return lambda sides: left.pop(next(n for n, die in enumerate(left) if die[0] == sides))[1]


def _less_first(dice, face):
    at = next((n for n, die in enumerate(dice) if die[1] == face), len(dice))
    return dice[:at] + dice[at + 1 :]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("id_", GAMES)
def test_a_game_played_again_from_its_actions_is_the_same(id_, seed):
    game = at_random(id_, seed)
    replay = game.replay()
    assert (replay.lost, replay.campaign) == ([], game.campaign)
    assert [now.action for _, now in replay.played] == [entry.action for entry in game.journal]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("id_", GAMES)
def test_a_game_less_one_move_is_one_in_which_it_was_never_made(id_, seed):
    """The other game is typed afresh, line by line, through the parser."""
    game, compared = at_random(id_, seed), 0
    for gone in Monkey(seed).sample(game.journal, 6):
        with suppress(Hidden):
            replay, other = game.replay(without=gone), Game(id_)
            for _, entry in replay.played:
                other.run(entry.action.line, falling_as(entry.action))
                # A replay keeps a shuffle as it fell, and a switch as it was thrown. A line typed afresh does not.
                if other.journal[-1].action.outside != entry.action.outside:
                    break
            else:
                assert gone.number not in [entry.number for _, entry in replay.played]
                assert other.campaign == replay.campaign
                compared += 1
    assert compared or id_ == "hawthorn"


def an_evening(monkey):
    """Lines whose ids and dice do not hang on what came before."""
    pc, type_ = monkey.choice(["wren", "odo"]), monkey.choice(["ken", "fend"])
    dice = f"dice={monkey.randint(1, 12)}/{monkey.randint(1, 12)}"
    return monkey.choice(
        [
            *([line] for line in (f"hope {pc} +1", f"hope {pc} -1", f"stress {pc} +2", "fear +1", "fear -1", "scene")),
            *([line] for line in (f"mark {type_} 3", f"woe {type_}", f"taboo cry-witch {pc}", "damage redcap 5")),
            [f"roll {pc} {dice}", "settle"],
            [f"charm {pc} hag-stone {dice}", "settle"],
            [f"attack redcap {pc} dice=19/{monkey.randint(1, 6)}/3", "take"],
        ]
    )


@pytest.mark.parametrize("seed", [*SEEDS, 101, 102])
def test_retracting_a_move_gives_the_game_of_the_lines_that_are_left(path, seed):
    monkey, typed = Monkey(seed), {}
    opening = [f"pc add {name} evasion=10 thresholds=7/14 hp=12" for name in ("Wren", "Odo")]
    opening += ["learn wren hag-stone", "learn odo hag-stone", "add redcap"]
    with closing(new_table(path, *opening)) as table:
        for line in (line for _ in range(20) for line in an_evening(monkey)):
            with suppress(Refused):
                table.run(line)
                typed[table.recent[-1].number] = line
        table.run(f"retract {(gone := monkey.choice(list(typed)))} anyway")
        left = [entry.number for entry in table.recent if entry.stands and entry.number in typed]
        assert gone not in left
        assert Evening(*opening, *map(typed.get, left)).campaign == replace(table.campaign, name="Test")
