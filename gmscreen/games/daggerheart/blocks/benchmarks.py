"""The numbers that an adversary of each tier can be improvised from. They include no HP or Stress."""

from typing import NamedTuple


class Benchmark(NamedTuple):
    atk: str
    difficulty: int
    major: int
    severe: int
    least_damage: str
    most_damage: str
    damage: str
    """Our pick from the middle of that range."""


BENCHMARKS = {
    1: Benchmark("+1", 11, 7, 12, "1d6+2", "1d12+4", "1d8+3"),
    2: Benchmark("+2", 14, 10, 20, "2d6+3", "2d12+4", "2d8+4"),
    3: Benchmark("+3", 17, 20, 32, "3d8+3", "3d12+5", "3d10+4"),
    4: Benchmark("+4", 20, 25, 45, "4d8+10", "4d12+15", "4d10+12"),
}


ENVIRONMENT_TYPES = ("Exploration", "Social", "Traversal", "Event")
ENVIRONMENT_DAMAGE = {
    1: ("1d6+1", "1d8+3"),
    2: ("2d6+3", "2d10+2"),
    3: ("3d8+3", "3d10+1"),
    4: ("4d8+3", "4d10+10"),
}
"""The least and the most. An environment's Difficulty is that of an adversary of its tier."""
