"""Advantage and disadvantage that the campaign already knows about."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.creatures import conditions, name_of, standing_on
from gmscreen.games.daggerheart.effects.standing import HUNTER
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls.duality import net_edge


class Edge(NamedTuple):
    """What one target lends to a roll against it."""

    source: str
    advantage: bool
    spends: str = ""


class Edges:
    """The sources on each side of one roll, and the banked effects that it uses up."""

    def __init__(self, advantage: bool = False, disadvantage: bool = False) -> None:
        self.advantages = ["the GM's call"] * advantage
        self.disadvantages = ["the GM's call"] * disadvantage
        self.spends: list[str] = []
        self.notes: list[str] = []

    def gather(
        self,
        move: Move,
        roller: str,
        targets: Sequence[str],
        reaction: bool = False,
        luck: bool = False,
        also: Callable[[str], list[Edge]] = lambda target: [],
    ) -> "Edges":
        for id_, effect in standing_on(move.campaign, roller).items():
            if not reaction and (effect.rule in ("advantage", "seeming") or (effect.rule == "lucky" and luck)):
                self._add(Edge(effect.origin.source, True, id_))
            elif effect.rule == "lucky" and not reaction:
                self.notes.append(f"{effect.origin.source} is kept: if this roll mends a mishap, add the word luck")
            elif effect.rule == "disadvantage":
                self._add(Edge(effect.origin.source, False, id_))
            elif effect.rule == "shaken" and not reaction:
                self._add(Edge(effect.origin.source, False))
        lent = [[*self._against(move, roller, target), *also(target)] for target in targets]
        for advantage in (True, False):
            self._share([[edge for edge in edges if edge.advantage == advantage] for edges in lent])
        return self

    def _share(self, lent: list[list[Edge]]) -> None:
        """One roll serves all its targets, so it takes only as many edges as every one of them lends."""
        shared = min(map(len, lent), default=0)
        for together in zip(*lent, strict=False):
            self._add(Edge(listed(dict.fromkeys(edge.source for edge in together)), together[0].advantage))
            self.spends += [edge.spends for edge in together if edge.spends]
        if left := [edge.source for edges in lent for edge in edges[shared:]]:
            self.notes.append(f"not counted, since it is not true of every target: {listed(left)}")

    def _against(self, move: Move, roller: str, target: str) -> list[Edge]:
        campaign = move.campaign
        name, on_it = name_of(campaign, target), standing_on(campaign, target)
        edges = [Edge(f"{name} is Vulnerable", True)] * ("vulnerable" in conditions(campaign, move.content, target))
        hiding = [effect.against for effect in on_it.values() if effect.condition == "hidden"]
        if any(not hunters or roller in hunters for hunters in hiding):
            edges.append(Edge(f"{name} is Hidden", False))
        elif (HUNTER,) in hiding:
            self.notes.append(f"{name} is Hidden from {HUNTER} alone: if this is the hunter, give it disadvantage")
        for id_, effect in on_it.items():
            if effect.rule == "exposed" or (effect.rule == "seen" and effect.origin.by == roller):
                edges.append(Edge(effect.origin.source, True, id_))
            elif effect.rule == "lit":
                edges.append(Edge(f"{name} is {effect.text}", True))
        own = standing_on(campaign, roller).values()
        return edges + [Edge(e.origin.source, False) for e in own if e.rule == "hampered" and e.origin.by == target]

    def _add(self, edge: Edge) -> None:
        (self.advantages if edge.advantage else self.disadvantages).append(edge.source)
        self.spends += [edge.spends] * bool(edge.spends)

    @property
    def net(self) -> int:
        return net_edge(len(self.advantages), len(self.disadvantages))

    @property
    def reasons(self) -> tuple[str, ...]:
        sides = (("advantage", self.advantages), ("disadvantage", self.disadvantages))
        return tuple(f"{word}: {', '.join(sources)}" for word, sources in sides if sources)
