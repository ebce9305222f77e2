"""A page over the panes: help, the journal, a whole sheet."""

from gmscreen.controller.trail import OpenPage
from gmscreen.engine.finding import found_at
from gmscreen.engine.text import Span
from gmscreen.widgets.box import Box
from gmscreen.widgets.fitting import wrap_all


class Page(Box):
    _shown: object = None
    _open: OpenPage | None = None
    _sought: object = None

    def show(self, page: OpenPage) -> None:
        card = page.card
        if page is not self._open:
            if self._open:
                self._open.top = self.top
            self._open, self._shown, self.top = page, None, page.top
        if self._shown == (card, self.spot):
            return
        self._shown = (card, self.spot)
        if card is not self._sought and (at := found_at(card.body)) is not None:
            if at == 1 or not card.body[at - 2]:
                at -= 1  # Keep its heading in view.
            self._sought, self.top = card, len(wrap_all(card.body[:at], self.inside[0]))
        self.frame([Span(f" {card.title} ", f"{card.style} chip")], wrap_all(card.body, self.inside[0]))

    def scroll_by_key(self, key: str) -> bool:
        screenful = self.inside[1] - 1
        rows = {
            "up": -1,
            "down": 1,
            "pageup": -screenful,
            "pagedown": screenful,
            " ": screenful,
            "home": -(10**9),
            "end": 10**9,
        }
        if key in rows:
            self.roll(rows[key])
        return key in rows
