"""The latest moves, for any game with room to show them."""

from collections.abc import Sequence

from gmscreen.engine.kinds import Context
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, StyledLine, event_line
from gmscreen.table.common import entry_line
from gmscreen.table.hidden import TakenBackAnyway
from gmscreen.widgets.fitting import Row, wrap
from gmscreen.widgets.pane import Pane


class JournalPane(Pane[Frozen, object]):
    heading = "Journal"

    def slice(self, view: Context[Frozen, object]) -> object:
        return self.controller.table.store.version.header

    def hints(self, view: Context[Frozen, object]) -> Sequence[StyledLine]:
        return [self.hint("journal", "all of it"), self.hint("note", "note"), self.hint("undo", "undo")]

    def draw(self, view: Context[Frozen, object], width: int, height: int) -> Sequence[StyledLine]:
        rows: list[Row] = []
        for entry in reversed(self.controller.table.recent):
            if len(rows) >= height:
                break
            if entry.is_a_move:
                rows[:0] = wrap([Span("· ", "faint hang"), *entry_line(entry)], width)
            elif owned_up := [event for event in entry.events if event.tells(TakenBackAnyway)]:
                rows[:0] = wrap([Span("· ", "faint hang"), *event_line(owned_up)], width)
        return rows[max(0, len(rows) - height) :]
