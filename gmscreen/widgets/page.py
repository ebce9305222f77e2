"""A page over the panes: help, the journal, a whole sheet."""

from gmscreen.engine.cards import Card
from gmscreen.engine.text import Span
from gmscreen.widgets.box import Box
from gmscreen.widgets.fitting import wrap_all


class Page(Box):
    _shown: object = None

    def show(self, card: Card) -> None:
        if self._shown == (card, self.spot):
            return
        if not (isinstance(self._shown, tuple) and self._shown[0] is card):
            self.top = 0
        self._shown = (card, self.spot)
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
