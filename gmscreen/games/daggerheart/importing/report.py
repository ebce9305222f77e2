"""What an import did, in the same words for the shell and the screen."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from gmscreen.engine.words import clean, counted
from gmscreen.games.daggerheart.content import Adversary

Outcome = Literal["new", "updated", "unchanged", "replaced", "kept", "built-in"]
_WORDS: dict[Outcome, str] = {
    "kept": "Kept as you edited them (--replace overwrites)",
    "replaced": "Replaced, and your edits with them",
    "updated": "Updated",
    "new": "New",
    "unchanged": "Unchanged",
}


class Imported(NamedTuple):
    id: str
    block: Adversary
    outcome: Outcome
    doubts: list[str]


class Report:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.blocks: list[Imported] = []
        self.same: list[str] = []
        self.changed: list[str] = []
        self.beside: list[str] = []
        self.skipped: dict[tuple[Path, str], list[str]] = {}
        """By file and reason, the entries skipped. An empty label stands for the whole file."""

    def skip(self, path: Path, why: str, label: str = "") -> None:
        self.skipped.setdefault((path, why), []).append(label)

    def names(self, outcome: Outcome) -> list[str]:
        return [each.block.name for each in self.blocks if each.outcome == outcome]

    def summary(self) -> str:
        taken = [each for each in self.blocks if each.outcome != "kept"]
        places = sum(each.block.environment for each in taken)
        what = [counted(len(taken) - places, "adversary", "adversaries")] * (len(taken) > places)
        what += [counted(places, "environment")] * bool(places)
        counts = Counter[str](each.outcome for each in self.blocks)
        counts["skipped"] = sum(map(len, self.skipped.values()))
        tally = ", ".join(f"{number} {word}" for word, number in counts.items() if number)
        return f"Imported {' and '.join(what) or 'nothing'}: {tally}."

    def sections(self) -> Iterator[tuple[str, list[str]]]:
        """Headings and their rows, with what needs the GM's eye first."""
        skips = [
            f"{path}: {why}." if labels == [""] else f"{path}: {', '.join(labels)}: {why}."
            for (path, why), labels in self.skipped.items()
        ]
        doubts = [f"{b.block.name}: {'; '.join(b.doubts)}." for b in self.blocks if b.doubts and b.outcome != "kept"]
        done = [(words, [", ".join(names)]) for outcome, words in _WORDS.items() if (names := self.names(outcome))]
        filed = [str(self.folder)] * bool(self.blocks)
        clashes = [
            ("Same name, another creature, so you have both", self.beside),
            ("Your numbers differ from the built-in ones, and are played", self.changed),
            (
                "Built in already: our features go on playing, with your numbers",
                [", ".join(self.same)] * bool(self.same),
            ),
        ]
        for title, rows in [
            ("Skipped", skips),
            ("To check", doubts),
            *clashes,
            *done,
            ("The files, yours to edit", filed),
        ]:
            if rows:
                yield title, [clean(row) for row in rows]
