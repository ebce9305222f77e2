"""All the taboos at a glance, and the selected one in full."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.games.salt_and_thorn.taboos.taboo_lines import taboo_lines
from gmscreen.games.salt_and_thorn.taboos.taboos import knowing
from gmscreen.widgets.fitting import Row, clip, fit, grid, spread, window, wrap_all
from gmscreen.widgets.pane import Pane

_MARKS = {"hidden": Span("·", "faint"), "telegraphed": Span("◐", "accent"), "learned": Span("✓", "good")}
_LIST_ROWS = 2
_MOST_NEEDED = (1, 2, 0, 3)
"""Fires, Avert, Trigger and Telegraph, by their places on the card."""
_CELL = 23
_TYPED_CELL = 30


class TaboosPane(Pane[Campaign, Content]):
    heading = "Taboos"
    pad = 0

    def slice(self, view: Context) -> object:
        return view.campaign.taboos, view.campaign.held, view.selected.get("taboo"), len(view.content.taboos)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        legend = [[_MARKS[state], dim(f" {state}")] for state in ("learned", "telegraphed")]
        held = [[Span("!", "bold ill"), dim(" held")]] * bool(view.campaign.held)
        place = f" {list(view.content.taboos).index(view.selected['taboo']) + 1} of {len(view.content.taboos)}"
        return [self.hint("taboo", "open"), [Span("↑ ↓", "key", "step taboo +1"), dim(place)], *held, *legend]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        ids, selected = list(view.content.taboos), view.selected["taboo"]
        taboo = view.content.taboos[selected]
        detail = wrap_all(taboo_lines(taboo, marks=True), width - 2)
        # A low pane keeps its list and its rules, and leaves the story to the card.
        if height - len(detail) < _LIST_ROWS:
            detail = wrap_all(taboo_lines(replace(taboo, story=""), marks=True), width - 2)
        # A lower one still keeps what its name does not tell: what fires, and how to avert it.
        if height - len(detail) < 1:
            lines = taboo_lines(replace(taboo, story=""), marks=True)
            detail = [clip(lines[n], width - 2) for n in sorted(_MOST_NEEDED[: max(0, height - 1)])]
        # Fewer columns leave room for each taboo's type, if all the taboos still fit.
        columns = max(1, width // _TYPED_CELL)
        if -(-len(ids) // columns) + len(detail) > height:
            columns = max(1, width // _CELL)
        down = height - len(detail) > 2
        rows = grid([self._cell(view, id_, width // columns) for id_ in ids], columns, width, down)
        at = ids.index(selected) % len(rows) if down else ids.index(selected) // columns
        shown = window(len(rows), at, max(1, height - len(detail)))
        gap: list[StyledLine] = [[]] * (len(shown) + len(detail) < height)
        return [*(rows[index] for index in shown), *gap, *([Span(" "), *row] for row in detail)]

    @staticmethod
    def _cell(view: Context, id_: str, width: int) -> Row:
        taboo, chosen = view.content.taboos[id_], id_ == view.selected["taboo"]
        held = any(breach.taboo == id_ for breach in view.campaign.held.values())
        mark = Span("!", "bold ill") if held else _MARKS[knowing(view.campaign, id_)]
        name = [Span("▸" if chosen else " ", "accent"), mark, Span(f" {taboo.name}")]
        marks = f"{taboo.type.title()} {taboo.marks}" * (width >= _TYPED_CELL)
        row = spread(name, [Span(marks, taboo.type)], min(width, _TYPED_CELL + 4))
        return fit(row, width, "row bold" if chosen else "", f"show taboo {id_}")
