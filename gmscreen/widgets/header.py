"""The top row: where we are, the game's gauge, and whether it is all saved."""

from rich.cells import cell_len

from gmscreen.controller import Controller
from gmscreen.engine.text import Span, StyledLine, dim, plain
from gmscreen.engine.words import counted
from gmscreen.widgets.fitting import centre, spread


def header(controller: Controller, gauge: StyledLine, width: int) -> StyledLine:
    table = controller.table
    if table.store.unsaved:
        return centre([f"NOT SAVED: {table.store.unsaved}. Play on: it keeps trying."], width, "ill chip")
    state = Span(" FILE BROKEN ", "ill chip") if controller.broken else Span("saved ", "faint")
    covered = controller.page or controller.passing or controller.form or controller.prompt
    if covered and (rolls := table.game.rolls_sent(table.campaign)):
        gauge = [Span(f" {counted(rolls, 'roll waits', 'rolls wait')} ", "hope chip"), "   ", *gauge]
    elif table.phones:
        gauge = [Span(counted(len(table.phones.server.room.present()), "phone"), "good", "phones"), "   ", *gauge]
    place = table.game.place(table.campaign).words.replace(", ", " · ")
    if table.game.has_a_gm and (scene := table.campaign.story.scene):
        return _with_scene(table.campaign.name, place, scene, [" ", *gauge, "   ", state], width)
    return spread([Span(f" {table.campaign.name}", "heading"), dim(f" · {place}")], [" ", *gauge, "   ", state], width)


def _with_scene(name: str, place: str, scene: str, right: StyledLine, width: int) -> StyledLine:
    """Where the row is short, the campaign's name gives way to the scene's, and then the numbers do."""
    forms: list[StyledLine] = [
        [Span(f" {name}", "heading"), dim(f" · {place} · "), Span(scene, "accent")],
        [dim(f" {place} · "), Span(scene, "accent")],
        [Span(f" {scene}", "accent")],
    ]
    return spread(next((left for left in forms if cell_len(plain([*left, *right])) <= width), forms[-1]), right, width)
