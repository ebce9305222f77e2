"""All the content that a campaign can use: ours, the GM's imports and the GM's homebrew."""

from functools import lru_cache
from pathlib import Path

from gmscreen.content.folders import data_folder
from gmscreen.content.salt_and_thorn import built_in, homebrew
from gmscreen.content.salt_and_thorn.imported import Imported
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.copies import Layers, outgrown
from gmscreen.games.salt_and_thorn.rules.state import Campaign, Copies


class _Library:
    """One data folder's files, as they were when first asked for."""

    def __init__(self) -> None:
        self.told: dict[str, bool] = {}
        self.read()

    def read(self) -> None:
        self.homebrew = homebrew.read(homebrew_folder(), self.report)
        self.imported = Imported(bestiary_folder(), self.report)
        self.everything = self._layered(Copies(), [])
        self._last: tuple[Copies | None, object, Content] = (None, [], self.everything)

    def report(self, problem: str) -> None:
        self.told.setdefault(problem, False)

    def content_for(self, campaign: Campaign) -> Content:
        waiting = outgrown(campaign, self.everything)
        if self._last[0] is not campaign.copies or self._last[1] != waiting:
            self._last = (campaign.copies, waiting, self._layered(campaign.copies or Copies(), waiting))
            for kind in waiting:
                name = self.everything.adversaries[kind].name
                self.report(
                    f"{name} keeps its old block for now: one in the scene has marked more than the new allows."
                )
        return self._last[2]

    def _layered(self, copies: Copies, waiting: list[str]) -> Content:
        ours, brewed = built_in(), self.homebrew
        older = {**ours.adversaries, **copies.adversaries}
        held = {kind: older[kind] for kind in waiting if kind in older}
        return Content(
            Layers(ours.charms, copies.charms, brewed.charms),
            Layers(ours.taboos, copies.taboos, brewed.taboos),
            Layers(ours.adversaries, copies.adversaries, self.imported, brewed.adversaries, held),
        )


@lru_cache(maxsize=1)
def _library_in(_folder: Path) -> _Library:
    return _Library()


def _library() -> _Library:
    return _library_in(data_folder())


def bestiary_folder() -> Path:
    return data_folder() / "bestiary"


def homebrew_folder() -> Path:
    return data_folder() / "homebrew"


def everything() -> Content:
    """Homebrew wins over imports, and imports over ours."""
    return _library().everything


def content_for(campaign: Campaign) -> Content:
    """As `everything`, with the campaign's copies in place of files that have gone."""
    return _library().content_for(campaign)


def refresh() -> None:
    """Read the files again. The imports are listed now, so that no later key has to wait for new ones."""
    library = _library()
    library.read()
    len(library.imported)


def problems() -> list[str]:
    """Mistakes in the GM's files that have not been reported yet."""
    told = _library().told
    new = [problem for problem, was in told.items() if not was]
    told.update(dict.fromkeys(new, True))
    return new
