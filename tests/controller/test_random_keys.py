"""Random keys, clicks and lines at the real app. Set SEEDS to try more than the usual few."""

import asyncio
import re
from contextlib import closing
from functools import lru_cache

import pytest
from textual import events

from gmscreen.app import GMScreen
from gmscreen.engine.move import Refused
from gmscreen.games import GAMES
from gmscreen.storage.files import Unusable
from gmscreen.storage.version import read_version
from gmscreen.table.table import decode
from gmscreen.widgets.canvas import Canvas

from helpers import new_table
from monkey import KEYS, LONGER, SEEDS, Monkey

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e]")


def campaign_in(text):
    return read_version(text, decode).campaign


def on_disk(table):
    return campaign_in(table.store.path.read_text(encoding="utf-8"))


def assert_undoes_to(table, start):
    with pytest.raises(Refused, match="nothing to undo"):
        while True:
            table.run("undo anyway" if table.game.hidden_cards else "undo")
    assert table.campaign == on_disk(table) == start
    assert table.store.notes.lines() == []


def mouse(kind, x, y):
    return kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y)


async def hammer(table, size, monkey, bursts):
    app = GMScreen(table)
    async with app.run_test(size=size):
        controller = app.controller
        # The monkey may not leave, though all else about quitting is as usual.
        controller._quit = lambda anyway: None
        unpressed = sorted({*KEYS, *(key.key for key in table.keys)})
        monkey.shuffle(unpressed)
        # Most bursts save nothing, and the same text need not be parsed again.
        read = lru_cache(maxsize=1)(campaign_in)
        start = table.campaign
        for burst in range(bursts + 300):
            if burst >= bursts and not unpressed and table.campaign != start:
                break
            for key in [*monkey.keys(controller), *(["escape", unpressed.pop()] if unpressed else [])]:
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            if monkey.random() < 0.2:
                at = [monkey.randrange(cells) for cells in size]
                for kind in [events.MouseDown, events.MouseUp] * monkey.randint(1, 2):
                    app.post_message(mouse(kind, *at))
                app.post_message(mouse(monkey.choice([events.MouseScrollUp, events.MouseScrollDown]), *at))
            if monkey.random() < 0.05:
                app.post_message(events.Paste(f"{monkey.word()}\n{monkey.word()}"))
            # The second wait is behind the drawing that the keys asked for.
            for _ in range(2):
                done = asyncio.Event()
                assert app.call_later(done.set), app.crash
                while not (done.is_set() or app.crash):
                    await asyncio.sleep(0)
            assert app.crash is None
            assert app.campaign in (None, table.campaign)
            assert read(table.store.path.read_text(encoding="utf-8")) == table.campaign
            shown = "".join(span.text for canvas in app.query(Canvas) for row in canvas.rows for span in row)
            assert not CONTROL.search(shown)
        assert not unpressed


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("size", [(80, 24), (120, 36), (60, 18), (9, 3)], ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_random_keys_lose_nothing(path, game, size, seed):
    with closing(new_table(path, game=game, seed=seed)) as table:
        start = table.campaign
        asyncio.run(hammer(table, size, Monkey(f"{size}{seed}"), 60 * LONGER))
        assert table.campaign != start
        assert_undoes_to(table, start)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_long_game_keeps_the_file_tidy(path, game, seed):
    monkey, read = Monkey(seed), lru_cache(maxsize=1)(campaign_in)
    with closing(new_table(path, game=game, seed=seed)) as table:
        for _ in range(150 * LONGER):
            line = monkey.line(table)
            try:
                table.run(line)
            except Refused:
                continue
            except Unusable as problem:
                assert "past a limit" in str(problem)
            text = path.read_text(encoding="utf-8")
            assert table.store.notices == [], line
            assert not re.search(r"\n\n(?!\[)|[^\n]\n\[|^#", text, re.MULTILINE), line
            assert read(text) == table.campaign, line
