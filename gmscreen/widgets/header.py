"""The top row: where we are, the game's gauge, and whether it is all saved."""

from gmscreen.controller import Controller
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.widgets.fitting import centre, spread


def header(controller: Controller, gauge: StyledLine, width: int) -> StyledLine:
    table = controller.table
    if table.store.unsaved:
        return centre([f"NOT SAVED: {table.store.unsaved}. Play on: it keeps trying."], width, "ill chip")
    state = Span(" FILE BROKEN ", "ill chip") if controller.broken else Span("saved ", "faint")
    place = table.game.place(table.campaign).words.replace(", ", " · ")
    return spread([Span(f" {table.campaign.name}", "heading"), dim(f" · {place}")], [" ", *gauge, "   ", state], width)
