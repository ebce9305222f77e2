"""A Health track: how wounds fit its boxes, and what they cost. Both editions mark it alike."""

from typing import Literal, NamedTuple, get_args

from gmscreen.engine.words import counted, listed

Damage = Literal["bashing", "lethal", "aggravated"]
DAMAGES: tuple[Damage, ...] = get_args(Damage)
"""From the least to the worst."""
Bearing = Literal["", "awake", "fainted", "tended"]
"""What has come of a full track: this turn's Stamina roll made, one failed, or the bleeding stopped."""
Plight = Literal["", "reeling", "unconscious", "bleeding out", "dead"]
WOUNDS = "wounds"
"""The penalty's name in a working."""
_PAINFUL_BOXES = 3


class Track(NamedTuple):
    boxes: int
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0
    bearing: Bearing = ""

    @property
    def counts(self) -> dict[Damage, int]:
        return {"bashing": self.bashing, "lethal": self.lethal, "aggravated": self.aggravated}

    @property
    def marked(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def full(self) -> bool:
        return self.marked >= self.boxes

    @property
    def penalty(self) -> int:
        """0 to -3, by the last box marked."""
        return min(0, self.boxes - self.marked - _PAINFUL_BOXES) if self.marked else 0

    @property
    def plight(self) -> Plight:
        if not self.full:
            return ""
        if self.bashing:
            return "unconscious" if self.bearing == "fainted" else "reeling"
        if self.lethal:
            return "unconscious" if self.bearing == "tended" else "bleeding out"
        return "dead"

    @property
    def down(self) -> bool:
        """Whether they can no longer act."""
        return self.plight not in ("", "reeling")

    @property
    def owes_a_roll(self) -> bool:
        """Of Stamina, to stay conscious this turn."""
        return self.plight == "reeling" and self.bearing != "awake"

    def having(self, counts: dict[Damage, int]) -> "Track":
        new = Track(self.boxes, counts["bashing"], counts["lethal"], counts["aggravated"])
        # One who is out cold stays so until a box is free, though a fresh wound bleeds again.
        if new.full and new.bashing:
            return new._replace(bearing="fainted" if self.down else self.bearing)
        tended = new.full and self.bearing == "tended" and new.aggravated <= self.aggravated
        return new._replace(bearing="tended" if tended else "")

    def hurt(self, damage: Damage, wounds: int) -> "Track":
        """With no box free, a wound pushes a lesser one off the track, or else makes the least a step worse."""
        counts, severity = self.counts, DAMAGES.index(damage)
        for _ in range(min(wounds, len(DAMAGES) * self.boxes)):
            if sum(counts.values()) < self.boxes:
                counts[damage] += 1
            elif lesser := [each for each in DAMAGES[:-1] if counts[each]]:
                counts[lesser[0]] -= 1
                counts[DAMAGES[max(severity, DAMAGES.index(lesser[0]) + 1)]] += 1
        return self.having(counts)

    def fitted(self) -> "Track":
        """The wounds that have no box are taken again, as when Health shrinks."""
        if self.marked <= self.boxes:
            return self if self.full else self._replace(bearing="")
        track = Track(self.boxes)
        for damage in reversed(DAMAGES):
            track = track.hurt(damage, self.counts[damage])
        return track

    def set_to(self, wanted: dict[Damage, int]) -> "Track":
        """What is lowered heals first. What is raised is then taken as damage, the worst first."""
        track = self.having({damage: min(now, wanted.get(damage, now)) for damage, now in self.counts.items()})
        for damage in reversed(DAMAGES):
            track = track.hurt(damage, wanted.get(damage, 0) - self.counts[damage])
        return track

    @property
    def wounds(self) -> str:
        """Such as `5 aggravated and 1 lethal`."""
        return listed(f"{count} {damage}" for damage, count in reversed(self.counts.items()) if count) or "no wounds"

    @property
    def cost(self) -> str:
        """Such as `-2 dice`, or `bleeding out`. Empty while the wounds cost nothing."""
        return self.plight if self.down else f"-{counted(-self.penalty, 'die', 'dice')}" * bool(self.penalty)

    def __str__(self) -> str:
        return f"{self.wounds} on Health {self.boxes}" + f" ({self.cost})" * bool(self.cost)
