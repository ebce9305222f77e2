"""`gmscreen simulate`."""

import argparse
import json
import secrets
import sys
from functools import partial
from pathlib import Path
from typing import Any

from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.library import changed_by, designers_files, starter_set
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
    sets = [content, starter_set()] if args.cards else [content]
    found, *starter = (_run(each, args, seed, index, len(sets)) for index, each in enumerate(sets))
    if args.json:
        print(json.dumps(found | {"starter": starter[0]} if starter else found, indent=2))
        return 0
    print(*report.lines(found), sep="\n")
    if starter:
        print("", *report.comparison(found, starter[0]), sep="\n")
    return 0


def _run(content: Content, args: argparse.Namespace, seed: int, run: int, runs: int) -> dict[str, Any]:
    outcomes = []
    bots = ("hard", "easy") if args.bots == "both" else (args.bots,)
    job = partial(game.play, content, args.players, seed, bots=bots)
    try:
        with workers.shared_out(job, args.games, workers.cores()) as results:
            _progress(_bar(run * args.games, runs * args.games))
            for outcome in results:
                outcomes.append(outcome)
                _progress(_bar(run * args.games + len(outcomes), runs * args.games))
    finally:
        _progress("\x1b[K")
    return report.summary(outcomes, content, args.players, seed)


def _bar(done: int, games: int) -> str:
    return f"[{'#' * (_BAR * done // games):-<{_BAR}}] {done}/{games} games"


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text}", end="", file=sys.stderr, flush=True)
