"""The evening ahead, from the prep file, for any game with a GM."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.widgets.fitting import fit, wrap_all
from gmscreen.widgets.pane import Pane

_TWO_COLUMNS = 72


class TonightPane(Pane[Any, object]):
    heading = "Tonight"

    def slice(self, view: Context[Any, object]) -> object:
        notebook = self.controller.table.notebook
        return notebook.stamp, notebook.wiped, view.campaign.story

    def hints(self, view: Context[Any, object]) -> Sequence[StyledLine]:
        key = self.key_for("notebook")
        hints = (("", "notebook", "notebook"), (" s", "start a scene", "scene …"), (" r", "reveal", "secret reveal …"))
        return [[Span(key + then, "key", line), Span(f" {does}", "dim", line)] for then, does, line in hints if key]

    def draw(self, view: Context[Any, object], width: int, height: int) -> Sequence[StyledLine]:
        from gmscreen.notebook.reading import evening

        table = self.controller.table
        if not (parts := evening(table, width)):
            how = f"Press {key}" if (key := self.key_for("notebook")) else "Open the notebook"
            begin = Span(f"{how} to write a strong start, a few scenes and some secrets.", "", "notebook")
            where = dim(f"Or write them in {table.notebook.path.name}, beside the campaign.")
            return wrap_all([["Nothing is planned for tonight."], [begin], [where]], width)
        blocks = [wrap_all(part, width) for part in parts]
        spare = height - sum(map(len, blocks))
        if spare < 0 and width >= _TWO_COLUMNS and len(parts) > 1:
            half = width // 2 - 1
            first, *rest = evening(table, half)
            right = wrap_all([line for part in rest for line in part], width - half - 3)
            columns = zip_longest(wrap_all(first, half), right, fillvalue=())
            return [[*fit(one, half), Span(" │ ", "frame"), *other] for one, other in columns]
        air = [list[Span]()] * (spare >= len(blocks) - 1)
        return [row for block in blocks for row in (*air, *block)][len(air) :]
