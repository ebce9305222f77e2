"""Axial hexes, pointed at the top and keyed as "q,r". East is q+1, and south-east is r+1."""

from functools import lru_cache

NEXUS = "0,0"
TAVERN = "0,1"
TAVERN_NAME = "The Daggers Brink"
HEDGES = ("1,0", "-1,0", "0,-1", "-1,1")
"""By seat. One with no hero is an ordinary free edge."""
DIRECTIONS = {"e": (1, 0), "se": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (0, -1), "ne": (1, -1)}


def key(q: int, r: int) -> str:
    return f"{q},{r}"


@lru_cache(maxsize=4096)
def axial(at: str) -> tuple[int, int]:
    q, r = at.split(",")
    return int(q), int(r)


@lru_cache(maxsize=4096)
def around(at: str) -> dict[str, str]:
    """The six neighbours, by direction. The table is shared: do not change it."""
    q, r = axial(at)
    return {way: key(q + across, r + down) for way, (across, down) in DIRECTIONS.items()}


@lru_cache(maxsize=1 << 14)
def distance(one: str, other: str) -> int:
    (q, r), (s, t) = axial(one), axial(other)
    return max(abs(q - s), abs(r - t), abs(q + r - s - t))
