"""A bot's turn in brief. It holds only what the whole table saw."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.engine.facts import Secret
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import counted, listed


class Deed(Frozen, omit_defaults=True):
    kind: str
    """A key of `_TELLINGS`."""
    what: str = ""
    count: int = 1


class _Telling(NamedTuple):
    words: str
    weight: int
    """The lightest are the first to be left to the journal."""


_VITAL = 9
"""From this weight, a deed is told even if it takes another line."""
_TELLINGS: dict[str, _Telling] = {
    "lock": _Telling("began to lock the nexus", 10),
    "invade": _Telling("invaded {}", 10),
    "attack": _Telling("attacked {}", 10),
    "tear": _Telling("tore away {}", 10),
    "fighting": _Telling("is fighting {}", 10),
    "rout": _Telling("defeated {}", 9),
    "fall": _Telling("was defeated by {}", 9),
    "harry": _Telling("played {}", 9),
    "fade": _Telling("faded {}", 8),
    "level": _Telling("reached level {}", 7),
    "walk": _Telling("walked {}", 6),
    "jump": _Telling("went to {}", 5),
    "lose": _Telling("lost to {}", 7),
    "build": _Telling("built {}", 6),
    "beat": _Telling("beat {}", 5),
    "flee": _Telling("fled from {}", 4),
    "quest": _Telling("completed {}", 4),
    "dungeon": _Telling("entered a dungeon", 3),
    "befriend": _Telling("befriended {}", 3),
    "prank": _Telling("pranked {}", 3),
    "extract": _Telling("extracted {}", 3),
    "play": _Telling("played {}", 2),
    "cast": _Telling("cast {}", 2),
    "learn": _Telling("learnt {}", 1),
    "take-up": _Telling("took up {}", 1),
    "draw": _Telling("drew {}", 0),
}


class BotsTurn(Secret):
    """It only repeats the events that it stands for, so the recap leaves it out."""

    who: str
    name: str
    path: tuple[str, ...]
    """Each hex that it stood on, in order."""
    deeds: tuple[Deed, ...]
    resumed: bool = False
    """Whether the turn had stopped for a person's reply."""
    room: int = 150
    """How many characters to aim for."""
    words = "{summary}"

    @property
    def summary(self) -> str:
        # All its steps are told together, where they ended.
        last_step = max((at for at, deed in enumerate(self.deeds) if deed.kind == "walk" and deed.what), default=0)
        kinds = list(dict.fromkeys(d.kind for at, d in enumerate(self.deeds) if d.kind != "walk" or at >= last_step))
        while len(text := self._telling(kinds)) > self.room and len(kinds) > 1:
            lightest = min(reversed(kinds), key=lambda kind: _TELLINGS[kind].weight)
            if _TELLINGS[lightest].weight >= _VITAL:
                break
            kinds.remove(lightest)
        return text

    def _telling(self, kinds: Sequence[str]) -> str:
        clauses = [_clause([deed for deed in self.deeds if deed.kind == kind]) for kind in kinds]
        told = f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if len(clauses) > 2 else " and ".join(clauses)
        return f"{self.name}'s turn{' went on' * self.resumed}: {told or 'stayed put'}."


def _clause(deeds: Sequence[Deed]) -> str:
    """For all the deeds of one kind."""
    last, total = deeds[-1], sum(deed.count for deed in deeds)
    counts = {what: sum(deed.count for deed in deeds if deed.what == what) for what in (deed.what for deed in deeds)}
    match last.kind:
        case "walk":
            far = counted(total, "hex", "hexes")
            what = far if not last.what else f"{far} to {last.what}" if total > 1 else f"to {last.what}"
        case "draw":
            what = counted(total, "card")
        case "extract":
            what = listed(f"{count} {good}" for good, count in counts.items() if count) or "nothing"
        case "beat" if total > 2:
            what = counted(total, "foe")
        case "level" | "jump":
            what = last.what
        case _:
            what = listed(counts, most=3)
    return _TELLINGS[last.kind].words.format(what)
