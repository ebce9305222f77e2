"""The scene in play and the evening ahead, from the prep, for any game with a GM."""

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

    _shown = ""
    """The scene that it last drew."""

    @property
    def _waiting(self) -> bool:
        """No frame waits for the prep to be read."""
        notebook = self.controller.table.notebook
        return not notebook.at_hand and notebook.stamp is not None

    def slice(self, view: Context[Any, object]) -> object:
        notebook, campaign = self.controller.table.notebook, view.campaign
        if self._waiting:
            return None
        # The party and the prepared encounters bear on the fights that a scene offers.
        fights = [getattr(campaign, part, None) for part in ("here", "encounters", "blocks")]
        return notebook.prep, notebook.wiped, campaign.story, campaign.session, campaign.scene, fights

    def hints(self, view: Context[Any, object]) -> Sequence[StyledLine]:
        key = self.key_for("notebook")
        hints = (("", "notebook", "notebook"), (" s", "start a scene", "scene …"), (" r", "reveal", "secret reveal …"))
        return [[Span(key + then, "key", line), Span(f" {does}", "dim", line)] for then, does, line in hints if key]

    def _fights(self) -> list[StyledLine]:
        ways = {"add": "adds an adversary", "encounter": "prepares or starts an encounter"}
        has_fights = "encounter start" in self.controller.table.game.commands
        return [self.hint(id_, words) for id_, words in ways.items() if has_fights and self.key_for(id_)]

    def draw(self, view: Context[Any, object], width: int, height: int) -> Sequence[StyledLine]:
        if self._waiting:
            return [[dim("Reading your prep…")]]
        from gmscreen.notebook.reading import evening

        table, key = self.controller.table, self.key_for("notebook")
        if self._shown != view.campaign.story.scene:
            self._shown, self.top = view.campaign.story.scene, 0
        if not (parts := evening(table, width, key)):
            how = f"Press {key}" if key else "Open the notebook"
            begin = Span(f"{how} to write a strong start, a few scenes and some secrets.", "", "notebook")
            where = dim(f"Or write them in {table.notebook.path.name}, beside the campaign.")
            return wrap_all([["Nothing is planned for tonight."], [begin], [where], *self._fights()], width)
        blocks = [wrap_all(part, width) for part in parts]
        spare = height - sum(map(len, blocks))
        if spare < 0 and width >= _TWO_COLUMNS and len(parts) > 1:
            half = width // 2 - 1
            first, *rest = evening(table, half, key)
            right = wrap_all([line for part in rest for line in part], width - half - 3)
            columns = zip_longest(wrap_all(first, half), right, fillvalue=())
            return [[*fit(one, half), Span(" │ ", "frame"), *other] for one, other in columns]
        air = [list[Span]()] * (spare >= len(blocks) - 1)
        return [row for block in blocks for row in (*air, *block)][len(air) :]
