"""Ways for tests to play: on a bare campaign, or through the shell."""

import io
import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing, redirect_stderr, redirect_stdout

import pytest

from gmscreen.cli import main
from gmscreen.engine.move import Refused
from gmscreen.games import game_named
from gmscreen.table import Table, play

GMSCREEN = [sys.executable, "-m", "gmscreen"]


def needs_posix(what):
    return pytest.mark.skipif(os.name != "posix", reason=f"Windows has no {what}.")


def seeded(seed=0):
    source = random.Random(seed)
    return lambda sides: source.randint(1, sides)


class Evening:
    """A campaign in memory. Call it with lines; it returns what the last one said."""

    def __init__(self, *lines, game="salt-and-thorn", seed=0):
        self.game = game_named(game)
        self.campaign = self.game.state("Test")
        self.dice = seeded(seed)
        self.selected = {}
        self.played = None
        self(*lines)

    def __call__(self, *lines):
        for line in lines:
            self.played = play(self.game, self.campaign, line, self.dice, self.selected)
            self.campaign, self.selected = self.played.campaign, self.played.selected
        return " ".join(event.text for event in self.played.events) if lines else ""

    def refuses(self, line):
        """The reason given."""
        with pytest.raises(Refused) as refusal:
            self(line)
        return str(refusal.value)

    @property
    def status(self):
        return self.game.status(self.campaign, self.game.content(self.campaign))


def shell(*words, stdin=None):
    return subprocess.run([*GMSCREEN, *map(str, words)], input=stdin, capture_output=True, encoding="utf-8")


def command(*words):
    """As `shell`, but in this process, for when the launch is not the point."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="") for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([*map(str, words)])
        except SystemExit as ending:
            status = ending.code
    return subprocess.CompletedProcess(words, status, *(each.detach().getvalue().decode() for each in (out, err)))


KEY_NAMES = {"⏎": "enter", "⎋": "escape", "⇥": "tab", "↓": "down", "↑": "up", "⌫": "backspace", "←": "left"}


def keys_of(typed):
    return [KEY_NAMES.get(key, key) for key in typed]


def new_table(path, *lines, game="salt-and-thorn", seed=0):
    """A campaign on disk, with these lines played."""
    chosen = game_named(game)
    table = Table.create(path, chosen, chosen.state("Bramblewick"), seeded(seed))
    for line in lines:
        table.run(line)
    return table


def press(controller, typed):
    for key in keys_of(typed):
        controller.press(key)


def status_of(table):
    return table.game.status(table.campaign, table.context.content)


def status_on_disk(path):
    with closing(Table.open(path)) as table:
        return status_of(table)


def leaves(table, path=()):
    for name, value in table.items():
        if isinstance(value, dict) and value:
            yield from leaves(value, (*path, name))
        else:
            yield (*path, name), value


def steps_taken(table, line):
    taken = 0
    with pytest.raises(Refused, match=f"nothing to {line}"):
        while table.run(f"{line} anyway" if table.game.hidden_cards else line):
            taken += 1
    return taken


def waiting(campaign, *kinds):
    """What waits in a Daggerheart game: by default, all that is asked of a PC but a roll."""
    kinds = kinds or ("blow", "reaction", "death-move", "last-action", "downtime")
    return [ask for ask in campaign.asks.values() if ask.__struct_config__.tag in kinds]


def last_roll(campaign):
    return campaign.settled_roll.who, campaign.settled_roll.total, campaign.settled_roll.outcome


def as_an_earlier_release(path, early=False):
    """Rewrite a campaign's files as format 1 spelt them. The first release did not say what an event is about."""

    def old(event):
        secret = event.get("fact", {}).get("secret")
        kept = {"text": event["text"], "tone": event.get("tone", "plain"), "public": event.get("public", False)}
        tale = event["tale"] if event.get("fact", {}).get("fact") == "Narrated" else ""
        if early:
            return kept | {
                "public": kept["public"] and not kept["text"].startswith("The players know of"),
                "tale": tale,
            }
        subjects = {key: event.get(key, []) for key in ("about", "enter", "leave")}
        return kept | subjects | {"tale": tale, "reveals": [secret] if secret else []}

    path.write_text(path.read_text("utf-8").replace("format = 2", "format = 1"), "utf-8")
    with closing(sqlite3.connect(path.with_suffix(".history"))) as db, db:
        for number, packed in db.execute("SELECT number, entry FROM journal").fetchall():
            entry = {key: value for key, value in json.loads(packed).items() if key not in ("action", "scene")}
            packed = json.dumps(entry | {"events": list(map(old, entry["events"]))}).encode()
            db.execute("UPDATE journal SET entry = ? WHERE number = ?", (packed, number))
        db.execute("UPDATE steps SET text = replace(text, 'format = 2', 'format = 1')")
        db.execute("UPDATE meta SET value = replace(value, 'format = 2', 'format = 1') WHERE key = 'confirmed'")
        db.execute("PRAGMA user_version = 0")
