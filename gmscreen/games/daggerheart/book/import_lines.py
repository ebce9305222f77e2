"""Importing a bestiary without leaving the screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, flag
from gmscreen.engine.text import Span, StyledLine, heading
from gmscreen.engine.words import listed
from gmscreen.folders import paths_meant
from gmscreen.games.daggerheart.fights import feature_lines
from gmscreen.games.daggerheart.fights.foe_lines import FOES
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.library.library import Library, bestiary_folder
from gmscreen.games.daggerheart.library.namesakes import ours_in

feature_lines.add_lines(FOES)


def topic(library: Library[Any]) -> Topic:
    importing = Topic("Importing")
    importing.command(
        "import",
        "Import adversaries and environments from a file or folder",
        flag("replace", "replace even blocks that you have edited"),
        arg("path", kinds.text("file or folder")),
        query=True,
    )(partial(_import, library))
    return importing


def _import(library: Library[Any], move: Move, path: str, replace: bool = False) -> None:
    words = path.split(" ")
    if "--replace" in words:
        path, replace = " ".join(word for word in words if word != "--replace"), True
    if not (sources := paths_meant(path)):
        raise Refused(f"There is no file or folder at “{path[-60:]}”.")
    names = listed((source.name or str(source) for source in sources), most=3)
    edits = "are replaced" if replace else "are kept"
    move.foresee(f"Imports {names}, for all campaigns. Blocks that you have edited {edits}.")
    move.errand = partial(_report, library, sources, path, replace)


def _report(library: Library[Any], sources: Sequence[Path], path: str, replace: bool) -> Card:
    # Only now, so that a launch does not wait for it.
    from gmscreen.games.daggerheart.importing import import_paths

    report = import_paths(sources, bestiary_folder(), replace, ours_in(library.everything().adversaries))
    library.refresh()
    body: list[StyledLine] = [[Span(report.summary(), "bold good" if report.blocks else "bold ill")]]
    for title, rows in report.sections():
        body += [[], heading(title)]
        body += [[Span("• ", "faint hang"), Span(row)] for row in rows]
    offers = [Offer("a", "add one to the scene", f"add {MORE}")] * bool(report.blocks)
    offers += [Offer("R", "replace my edits", f"import replace {path}{MORE}")] * bool(report.names("kept"))
    return Card("Import", body, offers, page=True)
