"""A page over the panes: help, the journal, a whole sheet."""

from itertools import zip_longest

from gmscreen.controller.trail import OpenPage
from gmscreen.engine.cards import Card
from gmscreen.engine.text import Span, found_at
from gmscreen.widgets.box import Box
from gmscreen.widgets.fitting import Row, fit, wrap_all

_LEAST_BESIDE, _MOST_BESIDE = 30, 60


class Page(Box):
    _shown: object = None
    _open: OpenPage | None = None
    _sought: object = None
    _wrapped: tuple[object, list[list[Row]]] = (None, [])

    def show(self, page: OpenPage) -> None:
        card = page.card
        if page is not self._open:
            if self._open:
                self._open.top = self.top
            self._open, self._shown, self.top = page, None, page.top
        if self._shown == (card, self.spot, page.stop):
            return
        self._shown = (card, self.spot, page.stop)
        if card is not self._sought and (at := found_at(card.body)) is not None:
            if at == 1 or not card.body[at - 2]:
                at -= 1  # Keep its heading in view.
            self._sought, self.top = card, len(wrap_all(card.body[:at], self.inside[0]))
        if page.stop:
            rows = self._with_a_cursor(card, page.stop.at)
        else:
            rows = self._beside_its_code(card) if card.code else wrap_all(card.body, self.inside[0])
        self.frame([Span(f" {card.title} ", f"{card.style} chip")], rows)

    def _with_a_cursor(self, card: Card, at: int) -> list[Row]:
        width, height = self.inside
        if self._wrapped[0] != (card.body, width):
            self._wrapped = ((card.body, width), [wrap_all([line], width) for line in card.body])
        lines = self._wrapped[1]
        first = sum(map(len, lines[:at]))
        # The row above it stays in view, since that may be its heading.
        self.top = 0 if first + len(lines[at]) <= height and at == card.stops[0].at else self.top
        self.top = min(max(self.top, first + len(lines[at]) - height), max(0, first - 1))
        return [fit(row, width, "row bold") if n == at else row for n, line in enumerate(lines) for row in line]

    def _beside_its_code(self, card: Card) -> list[Row]:
        from gmscreen.widgets.code import code_rows

        (width, height), code = self.inside, code_rows(card.code, self.palette.colourless)
        left = len(card.code)
        if self.palette.glyphs:
            why = "Plain ASCII cannot draw the code, so type the link."
        elif height < len(code) or width < left + _LEAST_BESIDE:
            why = "Make the window larger to see the code, or type the link."
        else:
            words = wrap_all(card.body, min(_MOST_BESIDE, width - left - 1))
            margin = [Span(" " * max(0, min(4, width - left - 1 - _MOST_BESIDE)))]
            rows = zip_longest(code, words, fillvalue=list[Span]())
            air = [list[Span]()] * ((height - max(len(code), len(words))) // 2)
            return [*air, *([*margin, *fit(mark, left + 1), *margin, *text] for mark, text in rows)]
        return wrap_all([[Span(why, "ill")], *card.body], width)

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
