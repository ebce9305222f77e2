"""What a run of games came to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import Any

from gmscreen.engine.words import counted
from gmscreen.games.hawthorn.playtest.game import MOST_ROUNDS, Outcome
from gmscreen.games.hawthorn.rules.cards import ALIGNMENTS, Content


def summary(outcomes: Sequence[Outcome], content: Content, players: int, seed: int) -> dict[str, Any]:
    won = [(outcome, outcome.winner) for outcome in outcomes if outcome.winner is not None]
    alignments = Counter(outcome.seats[seat] for outcome, seat in won)
    seats = Counter(seat for _, seat in won)
    played = set[str]().union(*(outcome.played for outcome in outcomes))
    return {
        "games": len(outcomes),
        "finished": len(won),
        "players": players,
        "seed": seed,
        "wins": {alignment: alignments[alignment] for alignment in ALIGNMENTS},
        "wins_by_seat": [seats[seat] for seat in range(players)],
        "length": {
            "rounds": _spread([outcome.rounds for outcome, _ in won]),
            "moves": _spread([outcome.moves for outcome, _ in won]),
        },
        "never_played": sorted(id_ for id_, card in content.cards.items() if card.copies and id_ not in played),
    }


def _spread(numbers: list[int]) -> dict[str, float] | None:
    if not numbers:
        return None
    return {"min": min(numbers), "median": median(numbers), "mean": round(fmean(numbers), 1), "max": max(numbers)}


def lines(found: dict[str, Any]) -> Iterator[str]:
    games, finished = found["games"], found["finished"]

    def share(count: int) -> str:
        return f"{count} ({count / games:.1%})"

    yield f"{counted(games, 'game')} of Hawthorn, {found['players']} players, seed {found['seed']}"
    given_up = f"; the rest were stuck or passed round {MOST_ROUNDS}" if finished < games else ""
    yield f"Finished      {share(finished)}{given_up}"
    yield "Wins          " + ", ".join(f"{side.title()} {share(wins)}" for side, wins in found["wins"].items())
    yield "Wins by seat  " + ", ".join(f"{seat}: {share(wins)}" for seat, wins in enumerate(found["wins_by_seat"], 1))
    for unit, spread in found["length"].items():
        if spread:
            yield f"{unit.title():<14}" + ", ".join(f"{name} {number:g}" for name, number in spread.items())
    yield f"Never played  {', '.join(found['never_played']) or 'none'}"
