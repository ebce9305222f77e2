"""`gmscreen simulate`."""

import argparse
import json
import secrets
import sys
from functools import partial
from pathlib import Path

from gmscreen.content.hawthorn.changes import changed_by
from gmscreen.content.hawthorn.library import designers_files
from gmscreen.games.hawthorn.playtest import game, report, workers

_BAR = 30


def simulate(args: argparse.Namespace) -> int:
    mistakes: list[str] = []
    content = changed_by(
        [*designers_files(mistakes.append), *(Path(file).absolute() for file in args.cards)], mistakes.append
    )
    if mistakes:
        # Figures for a set that the designer did not mean would mislead.
        print(*(f"gmscreen: {mistake}" for mistake in mistakes), sep="\n", file=sys.stderr)
        return 1
    seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed
    outcomes = []
    try:
        with workers.shared_out(
            partial(game.play, content, args.players, seed), args.games, workers.cores()
        ) as results:
            _progress(_bar(0, args.games))
            for outcome in results:
                outcomes.append(outcome)
                _progress(_bar(len(outcomes), args.games))
    finally:
        _progress("\x1b[K")
    found = report.summary(outcomes, content, args.players, seed)
    print(json.dumps(found, indent=2) if args.json else "\n".join(report.lines(found)))
    return 0


def _bar(done: int, games: int) -> str:
    return f"[{'#' * (_BAR * done // games):-<{_BAR}}] {done}/{games} games"


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text}", end="", file=sys.stderr, flush=True)
