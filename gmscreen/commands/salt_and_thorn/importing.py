"""Importing a bestiary without leaving the screen."""

import os
from pathlib import Path

from gmscreen.commands import kinds
from gmscreen.commands.cards import MORE, Card, Offer
from gmscreen.commands.registry import Topic, arg, flag
from gmscreen.content.salt_and_thorn import library
from gmscreen.ink import Line, Span, heading
from gmscreen.rules.move import Refused
from gmscreen.rules.salt_and_thorn.state import Move

IMPORTING = Topic("Importing")


def _path(typed: str) -> Path:
    """A terminal quotes or escapes a file that is dropped on it."""
    for text in (typed, typed.strip("'\"“”"), typed.replace("\\", "")):
        # Unlike Path's, these two raise nothing for an unknown user or an overlong name.
        if os.path.exists(path := os.path.expanduser(text)):  # noqa: PTH110, PTH111
            return Path(path)
    raise Refused(f"There is no file or folder at “{typed[-60:]}”.")


@IMPORTING.command(
    "import",
    "Import adversaries and environments from a file or folder",
    flag("replace", "replace even blocks that you have edited"),
    arg("path", kinds.text("file or folder")),
    looks=True,
)
def import_(move: Move, path: str, replace: bool = False) -> Card | None:
    words = path.split(" ")
    if "--replace" in words:
        path, replace = " ".join(word for word in words if word != "--replace"), True
    source = _path(path)
    if move.previewing:
        edits = "are replaced" if replace else "are kept"
        move.foresee(f"Imports {source.name or source}, for all campaigns. Blocks that you have edited {edits}.")
        return None
    # Only now, so that a launch does not wait for it.
    from gmscreen.content.importing import import_paths

    report = import_paths([source], library.bestiary_folder(), replace)
    library.refresh()
    body: list[Line] = [[Span(report.summary(), "bold good" if report.blocks else "bold ill")]]
    for title, rows in report.sections():
        body += [[], heading(title)]
        body += [[Span("• ", "faint hang"), Span(row)] for row in rows]
    offers = [Offer("a", "add one to the scene", f"add {MORE}")] * bool(report.blocks)
    offers += [Offer("R", "replace my edits", f"import replace {path}{MORE}")] * bool(report.names("kept"))
    return Card("Import", body, offers, page=True)
