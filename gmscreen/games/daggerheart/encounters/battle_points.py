"""Battle Points: what a fight costs, against what the party can bear."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

Pitch = Literal["easier", "even", "harder"]

COSTS = {
    "Minion": 1,
    "Social": 1,
    "Support": 1,
    "Horde": 2,
    "Ranged": 2,
    "Skulk": 2,
    "Standard": 2,
    "Leader": 3,
    "Bruiser": 4,
    "Solo": 5,
}
_HEAVY = ("Bruiser", "Horde", "Leader", "Solo")
FIERCE_DAMAGE = 2


class Group(NamedTuple):
    """All the adversaries of one stat block."""

    role: str
    number: int
    tier: int | None = None


class Budget(NamedTuple):
    base: int
    adjustments: dict[str, int]
    """Each by its reason."""
    spent: int

    @property
    def total(self) -> int:
        return self.base + sum(self.adjustments.values())


def priced_as(role: str) -> str:
    """A role that the rules do not price counts as Standard, so that nothing comes free."""
    return role.title() if role.title() in COSTS else "Standard"


def cost(group: Group, pcs: int) -> int:
    """Minions are bought in groups the size of the party, and a part of a group costs a whole one."""
    role = priced_as(group.role)
    return COSTS[role] * (ceil(group.number / max(1, pcs)) if role == "Minion" else group.number)


def budget(groups: Sequence[Group], pcs: int, tier: int = 1, pitch: Pitch = "even", fierce: bool = False) -> Budget:
    """`tier` is the party's."""
    roles = [priced_as(group.role) for group in groups for _ in range(group.number)]
    adjustments = (
        ("easier or shorter", -1, pitch == "easier"),
        ("harder or longer", +2, pitch == "harder"),
        ("two or more Solos", -2, roles.count("Solo") > 1),
        (f"fierce: +{FIERCE_DAMAGE} damage", -2, fierce),
        ("a lower-tier adversary", +1, any(group.tier and group.tier < tier for group in groups)),
        ("no Bruiser, Horde, Leader or Solo", +1, bool(roles) and not any(role in _HEAVY for role in roles)),
    )
    applied = {reason: points for reason, points, applies in adjustments if applies}
    return Budget(3 * pcs + 2, applied, sum(cost(group, pcs) for group in groups))
