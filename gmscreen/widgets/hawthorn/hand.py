"""The hand of whoever has the laptop. It is face down between turns."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted
from gmscreen.games.hawthorn import sight
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import HAND, Campaign
from gmscreen.widgets.fitting import centre, spread, wrap, wrap_all
from gmscreen.widgets.pane import Pane


class HandPane(Pane[Campaign, Content]):
    heading = "Hand"

    def slice(self, view: Context) -> object:
        return view.campaign, id(view.content), sight.showing(view)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        keys = (("hand", "read"), ("play", "play"), ("draw", "draw"), ("discard-card", "discard"))
        return [self.hint(*key) for key in keys] if sight.showing(view) else []

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        hero = sight.acting(view.campaign)
        if hero is None:
            return [[dim("The game is over." if view.campaign.winner else "Hands are dealt at the start.")]]
        if not sight.showing(view):
            count = min(len(hero.hand), HAND)
            backs = [centre([Span(row * count, "frame")], width) for row in ("╭─╮ ", "│░│ ", "╰─╯ ")]
            words = centre([dim(f"{counted(len(hero.hand), 'card')}, face down")], width)
            return [*[list[Span]()] * ((height - 4) // 2), *backs * (height > 3), words]
        cards = sheets.hand_names(view)
        if not cards:
            return [[dim("Your hand is empty.")]]
        roomy = [
            row
            for name, card in cards
            for row in (
                spread(name, [sheets.kind(card)], width),
                *wrap([Span("  ", "hang"), dim(sheets.gist(card))], width),
            )
        ]
        close = wrap_all(([*name, " ", sheets.kind(card), dim(f" {sheets.gist(card)}")] for name, card in cards), width)
        if len(roomy) <= height:
            return roomy
        # A tall pane scrolls a little, but a short one must still name every card.
        if len(close) <= height or height > 1.5 * HAND:
            return close
        return [spread(name, [" ", sheets.kind(card)], width) for name, card in cards]
