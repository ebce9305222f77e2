"""Advantage and disadvantage that the campaign already knows about."""

from collections.abc import Sequence

from gmscreen.rules.daggerheart.duality import net_edge
from gmscreen.rules.salt_and_thorn.creatures import conditions, name_of, standing_on
from gmscreen.rules.salt_and_thorn.state import Move


class Edges:
    """The sources on each side of one roll, and the banked effects that it uses up."""

    def __init__(self, advantage: bool = False, disadvantage: bool = False) -> None:
        self.advantages = ["the GM's call"] * advantage
        self.disadvantages = ["the GM's call"] * disadvantage
        self.spends: list[str] = []

    def gather(self, move: Move, roller: str, targets: Sequence[str], reaction: bool = False) -> "Edges":
        for id_, effect in standing_on(move.campaign, roller).items():
            if effect.rule in ("advantage", "seeming") and not reaction:
                self._bank(self.advantages, id_, effect.origin.source)
            elif effect.rule == "disadvantage":
                self._bank(self.disadvantages, id_, effect.origin.source)
            elif effect.rule == "hampered" and effect.origin.by in targets:
                self.disadvantages.append(effect.origin.source)
        for target in targets:
            self._against(move, roller, target)
        return self

    def _against(self, move: Move, roller: str, target: str) -> None:
        laid = conditions(move.campaign, move.lore, target)
        for condition, side in (("vulnerable", self.advantages), ("hidden", self.disadvantages)):
            if condition in laid:
                side.append(f"{name_of(move.campaign, target)} is {condition.title()}")
        for id_, effect in standing_on(move.campaign, target).items():
            if effect.rule == "exposed" or (effect.rule == "seen" and effect.origin.by == roller):
                self._bank(self.advantages, id_, effect.origin.source)

    def _bank(self, side: list[str], id_: str, source: str) -> None:
        side.append(source)
        self.spends.append(id_)

    @property
    def net(self) -> int:
        return net_edge(len(self.advantages), len(self.disadvantages))

    @property
    def reasons(self) -> tuple[str, ...]:
        sides = (("advantage", self.advantages), ("disadvantage", self.disadvantages))
        return tuple(f"{word}: {', '.join(sources)}" for word, sources in sides if sources)
