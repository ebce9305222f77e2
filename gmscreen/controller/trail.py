"""The open pages, in the order that Escape goes back through them."""

from dataclasses import dataclass

from gmscreen.engine.cards import Card, Stop
from gmscreen.table import Preview, Table


@dataclass
class OpenPage:
    card: Card
    line: str
    """Looks the page up again. Empty if only a move has brought it up."""
    campaign: object
    """What the card was drawn from."""
    top: int = 0
    """How far it is scrolled."""
    cursor: int = 0
    """Which of its stops is chosen."""

    @property
    def stop(self) -> Stop | None:
        stops = self.card.stops
        return stops[min(self.cursor, len(stops) - 1)] if stops else None

    def step(self, by: int) -> None:
        last = len(self.card.stops) - 1
        self.cursor = max(0, min(min(self.cursor, last) + by, last))


class Trail:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._pages: list[OpenPage] = []

    @property
    def front(self) -> OpenPage | None:
        return self._pages[-1] if self._pages else None

    def open(self, card: Card, line: str) -> None:
        """Coming round to a page that is already open goes back to it."""
        titles = [page.card.title for page in self._pages]
        if card.title in titles:
            del self._pages[titles.index(card.title) + 1 :]
            page = self._pages[-1]
            page.card, page.line, page.campaign = card, line or page.line, self.table.campaign
        else:
            self._pages.append(OpenPage(card, line, self.table.campaign))

    def back(self) -> None:
        del self._pages[-1:]
        self.refresh()

    def close(self) -> None:
        self._pages.clear()

    def refresh(self, keep: bool = False) -> None:
        """A page that is out of date and cannot be looked up again gives way to the one before, unless it is kept."""
        while page := self.front:
            seen = self.table.preview(page.line) if page.line else Preview()
            if (card := seen.card) and card.page:
                page.card, page.campaign = card, self.table.campaign
            if keep or (page.campaign == self.table.campaign and not seen.refusal):
                return
            self._pages.pop()
