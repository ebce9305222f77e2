"""All the content that a campaign can use: ours, the GM's imports and the GM's homebrew."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Generic

from msgspec.structs import replace

from gmscreen.engine.game import News
from gmscreen.engine.words import clean, listed
from gmscreen.folders import data_folder
from gmscreen.games.daggerheart.blocks.copies import Layers, outgrown
from gmscreen.games.daggerheart.characters.entries import option_checks
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.frame import K
from gmscreen.games.daggerheart.library import homebrew
from gmscreen.games.daggerheart.library.imported import Imported
from gmscreen.games.daggerheart.library.reading import ADVERSARIES, OPTIONS, Kind
from gmscreen.games.daggerheart.state import Campaign, Copies
from gmscreen.games.reading import naming

_SETTLED_NS = 200_000_000
"""A file newer than this may still be being saved."""


def bestiary_folder() -> Path:
    return data_folder() / "bestiary"


def homebrew_folder() -> Path:
    return data_folder() / "homebrew"


class Library(Generic[K]):
    """One game's view of the data folder's files. Homebrew is read again when `problems` finds it changed."""

    def __init__(
        self,
        ours: Callable[[], K],
        kinds: Mapping[str, Kind] | None = None,
        doubts: Callable[[str, Adversary, K], Iterable[str]] = lambda id_, block, content: (),
    ) -> None:
        """`doubts` are about a homebrew block, once all the rest is read."""
        self._ours, self._doubts = ours, doubts
        self._kinds = {**(kinds or {"adversaries": ADVERSARIES}), **OPTIONS}
        self.folder: Path | None = None
        """The data folder that was read."""
        self._told: dict[str, bool] = {}
        self._seen: homebrew.Stamps = {}
        """The homebrew files at the last look, whether or not they were then read."""
        self._last: tuple[Copies | None, object, K]

    def everything(self) -> K:
        """Homebrew wins over imports, and imports over ours."""
        if self.folder != (folder := data_folder()):
            self.folder, self._told = folder, {}
            self._read()
        return self._everything

    def content_for(self, campaign: Campaign) -> K:
        """As `everything`, with the campaign's copies in place of files that have gone."""
        waiting = outgrown(campaign, self.everything())
        if self._last[0] is not campaign.copies or self._last[1] != waiting:
            self._last = (campaign.copies, waiting, self._layered(campaign.copies, waiting))
            for name in (self._everything.adversaries[kind].name for kind in waiting):
                self._report(
                    f"{name} keeps its old block for now: one in the scene has marked more than the new allows."
                )
        return self._last[2]

    def refresh(self) -> None:
        """Read the files again. The imports are listed now, so that no later key has to wait for new ones."""
        self.everything()
        self._read()
        len(self._imported)

    def problems(self) -> list[str]:
        """What has changed in the GM's homebrew, and mistakes in their files that have not been reported yet."""
        self.everything()
        news = self._catch_up()
        new = [problem for problem, was in self._told.items() if not was]
        self._told.update(dict.fromkeys(new, True))
        return [*news, *new]

    def _catch_up(self) -> list[str]:
        seen, self._seen = self._seen, homebrew.stamps(homebrew_folder())
        fresh = any(0 <= time.time_ns() - modified < _SETTLED_NS for modified, _, _ in self._seen.values())
        if self._seen == self._stamps or (fresh and self._seen != seen):
            return []
        before, mistakes = self._brewed, self._mistakes
        self._read_homebrew()
        for mended in set(mistakes) - set(self._mistakes):
            self._told.pop(mended, None)
        spared = self._spare(before)
        self._settle()
        changes: dict[str, list[str]] = {"new": [], "changed": [], "gone": []}
        for kind, (now, _) in self._brewed.items():
            old = before[kind].entries
            for id_, entry in (old | now).items():
                if old.get(id_) != now.get(id_):
                    changes["gone" if id_ not in now else "changed" if id_ in old else "new"].append(entry.name)
        changes["kept as before, until the file is mended"] = spared
        told = "".join(f" {how.capitalize()}: {listed(names)}." for how, names in changes.items() if names)
        return [News(clean(f"Your homebrew was read again.{told or ' No entry changed.'}"))]

    def _spare(self, before: Mapping[str, homebrew.Brewed]) -> list[str]:
        """A file with a mistake, or an empty one, may be half saved. What it held stays, and these are the names."""
        spared = []
        for kind, (entries, homes) in before.items():
            now = self._brewed[kind]
            for id_, home in homes.items():
                empty = home.name in self._stamps and not self._stamps[home.name][2]
                faulty = any(
                    mistake.startswith(clean(f"{home.parent.name}/{home.name}: ")) for mistake in self._mistakes
                )
                if id_ not in now.entries and (empty or faulty):
                    now.entries[id_], now.homes[id_] = entries[id_], home
                    spared.append(entries[id_].name)
        return spared

    def _report(self, problem: str) -> None:
        self._told.setdefault(problem, False)

    def _read(self) -> None:
        self._read_homebrew()
        self._imported = Imported(bestiary_folder(), self._ours().adversaries, self._kinds["adversaries"], self._report)
        self._settle()

    def _read_homebrew(self) -> None:
        # Stamped before it is read, so that an edit in between is seen next time.
        self._stamps: homebrew.Stamps = homebrew.stamps(homebrew_folder())
        self._seen = self._stamps
        self._mistakes: list[str] = []
        self._brewed: dict[str, homebrew.Brewed] = homebrew.read(homebrew_folder(), self._kinds, self._mistakes.append)
        for mistake in self._mistakes:
            self._report(mistake)

    def _settle(self) -> None:
        self._everything: K = self._layered(None, [])
        self._last = (None, [], self._everything)
        blocks, homes = self._brewed["adversaries"]
        for id_, block in blocks.items():
            for doubt in self._doubts(id_, block, self._everything):
                naming(homes[id_], self._report)(doubt)
        for id_, home in self._brewed["subclasses"].homes.items():
            for doubt in option_checks.doubts(self._everything, id_):
                naming(home, self._report)(doubt)

    def _layered(self, copies: Copies | None, waiting: list[str]) -> K:
        ours = self._ours()
        layers = {
            kind: [getattr(ours, kind), getattr(copies, kind, {}), self._brewed[kind].entries] for kind in self._kinds
        }
        older = Layers(*layers["adversaries"][:2])
        layers["adversaries"].insert(2, self._imported)
        layers["adversaries"].append({kind: older[kind] for kind in waiting if kind in older})
        return replace(ours, **{kind: Layers(*each) for kind, each in layers.items()})
