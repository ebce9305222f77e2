"""What a campaign with no traveller shows."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, spans
from gmscreen.games.hedge.state import Campaign
from gmscreen.widgets.fitting import fit, wrap_all
from gmscreen.widgets.pane import Pane


class BeginPane(Pane[Campaign, object]):
    heading = "To begin"
    steps: ClassVar[Mapping[str, str]] = {}
    """The game's own, by the id of each one's key."""

    def slice(self, view: Context[Campaign, object]) -> object:
        return None

    def draw(self, view: Context[Campaign, object], width: int, height: int) -> Sequence[StyledLine]:
        steps = {"add-pc": "Add each traveller. A name is enough.", **self.steps}
        steps |= {"menu-too": "Open the menu, which has everything else."}
        lines: list[StyledLine] = [[Span("Nobody is travelling yet.", "bold")], []]
        for id_, words in steps.items():
            key = spans(self.hint(id_, words))[0]
            lines.append([*fit([key], 6), Span(" ", "hang"), Span(words, "", key.click)])
        return [[], *wrap_all(lines, width)]
