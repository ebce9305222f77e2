"""What a run of games came to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import fmean, median
from typing import Any

from gmscreen.engine.words import counted
from gmscreen.games.hawthorn.designs import ALIGNMENTS, TOP_LEVEL, Content
from gmscreen.games.hawthorn.playtest.game import FAR, MOST_ROUNDS, RUSHED_BEFORE, Outcome

_DEEDS = {"fade-creature": "a creature faded", "invade": "an invasion", "befriend": "befriending"}
_GAMES_WITH = _DEEDS | {
    "far": f"a winner who went {FAR} hexes out",
    "rushed": f"level {TOP_LEVEL} before round {RUSHED_BEFORE}",
    "built": "a winner who built",
}


def summary(outcomes: Sequence[Outcome], content: Content, players: int, seed: int) -> dict[str, Any]:
    won = [(outcome, outcome.winner) for outcome in outcomes if outcome.winner is not None]
    alignments = Counter(outcome.seats[seat] for outcome, seat in won)
    seats = Counter(seat for _, seat in won)
    played = set[str]().union(*(outcome.played for outcome in outcomes))
    tallies = [outcome.tally for outcome in outcomes]
    actions = sum((tally.actions for tally in tallies), Counter[str]())
    fights = sum((tally.creature_fights for tally in tallies), Counter[str]())
    heroes = Counter(outcome.heroes[seat] for outcome, seat in won)
    seated = Counter(hero for outcome in outcomes for hero in outcome.heroes)
    levels = Counter(outcome.levels[seat] for outcome, seat in won)
    return {
        "games": len(outcomes),
        "finished": len(won),
        "players": players,
        "seed": seed,
        "wins": {alignment: alignments[alignment] for alignment in ALIGNMENTS},
        "wins_by_seat": [seats[seat] for seat in range(players)],
        "wins_by_hero": {hero: heroes[hero] for hero in content.heroes},
        "games_by_hero": {hero: seated[hero] for hero in content.heroes},
        "wins_by_level": {level: levels[level] for level in sorted({*chain(*(each.levels for each in outcomes))})},
        "first_to_lock_won": sum(outcome.tally.first_to_lock == seat for outcome, seat in won),
        "actions": dict(sorted(actions.items())),
        "creature_fights": {end: fights[end] for end in ("won", "lost", "fled")},
        "games_with": {
            **{deed: sum(deed in tally.actions for tally in tallies) for deed in _DEEDS},
            "far": sum(seat in outcome.tally.far for outcome, seat in won),
            "rushed": sum(tally.rushed for tally in tallies),
            "built": sum(seat in outcome.tally.built for outcome, seat in won),
        },
        "duel_strikes": _spread([strikes for tally in tallies for strikes in tally.duels]),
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


def _ranges(found: dict[str, Any]) -> dict[str, dict[str, float] | None]:
    return {
        "Rounds": found["length"]["rounds"],
        "Moves": found["length"]["moves"],
        "Duel strikes": found["duel_strikes"],
    }


def _share(count: int, of: int) -> str:
    return f"{count / of:.1%}" if of else "none"


def _measures(found: dict[str, Any]) -> dict[str, str]:
    games, fights = found["games"], found["creature_fights"]
    return {
        "Finished": _share(found["finished"], games),
        **{f"{side.title()} wins": _share(wins, games) for side, wins in found["wins"].items()},
        **{f"Seat {seat} wins": _share(wins, games) for seat, wins in enumerate(found["wins_by_seat"], 1)},
        "Creature fights lost or fled": _share(fights["lost"] + fights["fled"], sum(fights.values())),
        **{f"Games with {_GAMES_WITH[deed]}": _share(count, games) for deed, count in found["games_with"].items()},
        "The first to lock won": _share(found["first_to_lock_won"], games),
        **{f"{unit}, median": f"{spread['median']:g}" if spread else "none" for unit, spread in _ranges(found).items()},
    }


def comparison(found: dict[str, Any], starter: dict[str, Any]) -> Iterator[str]:
    yield f"{'':<42}{'Your cards':>12}{'Starter set':>13}"
    theirs = _measures(starter)
    for name, figure in _measures(found).items():
        yield f"{name:<42}{figure:>12}{theirs[name]:>13}"


def lines(found: dict[str, Any]) -> Iterator[str]:
    games, finished, fights = found["games"], found["finished"], found["creature_fights"]

    def share(count: int, of: int = games) -> str:
        return f"{count} ({_share(count, of)})"

    bots = " against ".join(found["wins_by_level"])
    yield f"{counted(games, 'game')} of Hawthorn, {found['players']} players, seed {found['seed']}, {bots} bots"
    given_up = f"; the rest were stuck or passed round {MOST_ROUNDS}" if finished < games else ""
    yield f"Finished      {share(finished)}{given_up}"
    yield "Wins          " + ", ".join(f"{side.title()} {share(wins)}" for side, wins in found["wins"].items())
    yield "Wins by seat  " + ", ".join(f"{seat}: {share(wins)}" for seat, wins in enumerate(found["wins_by_seat"], 1))
    if len(found["wins_by_level"]) > 1:
        yield "Wins by bot   " + ", ".join(f"{level} {share(wins)}" for level, wins in found["wins_by_level"].items())
    title = "Wins by hero"
    for hero, seated in found["games_by_hero"].items():
        if seated:
            wins = found["wins_by_hero"][hero]
            yield f"{title:<14}{hero} {wins} of {seated} ({_share(wins, seated)})"
            title = ""
    yield f"First to lock won {share(found['first_to_lock_won'])}"
    total = sum(fights.values())
    yield f"Creatures     {counted(total, 'fight')}, {share(fights['lost'] + fights['fled'], total)} lost or fled"
    for index, (deed, count) in enumerate(found["games_with"].items()):
        yield f"{'' if index else 'Games with':<14}{_GAMES_WITH[deed]} {share(count)}"
    for unit, spread in _ranges(found).items():
        if spread:
            yield f"{unit:<14}" + ", ".join(f"{name} {number:g}" for name, number in spread.items())
    yield f"Never played  {', '.join(found['never_played']) or 'none'}"
