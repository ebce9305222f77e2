"""All the taboos at a glance, and the selected one in full."""

from collections.abc import Sequence

from gmscreen.commands.salt_and_thorn.picks import Asking
from gmscreen.commands.salt_and_thorn.taboos import taboo_lines
from gmscreen.ink import Line, Span, dim
from gmscreen.rules.salt_and_thorn.lore import Lore
from gmscreen.rules.salt_and_thorn.state import Campaign
from gmscreen.rules.salt_and_thorn.taboos import knowing
from gmscreen.widgets.fitting import Row, fit, grid, spread, window, wrap_all
from gmscreen.widgets.pane import Pane

_MARKS = {"hidden": Span("·", "faint"), "telegraphed": Span("◐", "accent"), "learned": Span("✓", "good")}
_CELL = 23
_TYPED_CELL = 30


class TaboosPane(Pane[Campaign, Lore]):
    heading = "Taboos"
    pad = 0

    def slice(self, view: Asking) -> object:
        return view.campaign.taboos, view.campaign.held, view.selected.get("taboo"), len(view.lore.taboos)

    def hints(self, view: Asking) -> Sequence[Line]:
        legend = [[_MARKS[state], dim(f" {state}")] for state in ("learned", "telegraphed")]
        held = [[Span("!", "bold ill"), dim(" held")]] * bool(view.campaign.held)
        place = f" {list(view.lore.taboos).index(view.selected['taboo']) + 1} of {len(view.lore.taboos)}"
        return [self.hint("taboo", "open"), [Span("↑ ↓", "key", "step taboo +1"), dim(place)], *held, *legend]

    def draw(self, view: Asking, width: int, height: int) -> Sequence[Line]:
        ids, selected = list(view.lore.taboos), view.selected["taboo"]
        detail = wrap_all(taboo_lines(view.lore.taboos[selected], marks=True), width - 2)
        # Fewer columns leave room for each taboo's type, if all the taboos still fit.
        columns = max(1, width // _TYPED_CELL)
        if -(-len(ids) // columns) + len(detail) > height:
            columns = max(1, width // _CELL)
        down = height - len(detail) > 2
        rows = grid([self._cell(view, id_, width // columns) for id_ in ids], columns, width, down)
        at = ids.index(selected) % len(rows) if down else ids.index(selected) // columns
        shown = window(len(rows), at, max(1, height - len(detail)))
        gap: list[Line] = [[]] * (len(shown) + len(detail) < height)
        return [*(rows[index] for index in shown), *gap, *([Span(" "), *row] for row in detail)]

    @staticmethod
    def _cell(view: Asking, id_: str, width: int) -> Row:
        taboo, chosen = view.lore.taboos[id_], id_ == view.selected["taboo"]
        held = any(breach.taboo == id_ for breach in view.campaign.held.values())
        mark = Span("!", "bold ill") if held else _MARKS[knowing(view.campaign, id_)]
        name = [Span("▸" if chosen else " ", "accent"), mark, Span(f" {taboo.name}")]
        marks = f"{taboo.type.title()} {taboo.marks}" * (width >= _TYPED_CELL)
        row = spread(name, [Span(marks, taboo.type)], min(width, _TYPED_CELL + 4))
        return fit(row, width, "row bold" if chosen else "", f"show taboo {id_}")
