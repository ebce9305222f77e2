"""The lines and keys that every game has."""

from typing import TYPE_CHECKING, Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Key
from gmscreen.engine.move import Event, Move, Refused
from gmscreen.engine.registry import Command, Topic, arg, optional, registry
from gmscreen.engine.words import unquoted
from gmscreen.storage import places
from gmscreen.table import pages, restoring, search

if TYPE_CHECKING:
    from gmscreen.table.table import Table

QUIT = "quit"
NEXT_PANE = "pane next"
KEYS = [
    Key("u", "undo", "undo", "undo", hint=True),
    Key("ctrl+z", "undo-too", "undo", "undo"),
    Key("U", "redo", "redo", "redo"),
    Key("n", "note", "note", "note …"),
    Key("j", "journal", "journal", "journal"),
    Key("/", "search", "search", "search …"),
    Key(":", "line", "any line", "…"),
    Key("tab", "next-pane", "next pane", NEXT_PANE),
    Key("?", "help", "help", "help", hint=True),
    Key("q", "quit", "quit", QUIT),
]
REVIVING = ("undo", "redo", "restore")
"""The lines that bring back an earlier text, with whatever the GM had typed in it."""
_WORK_UNREAD = ("restore", "help", QUIT, "save-as")


def works_unread(line: str) -> bool:
    """Whether the line can run while the campaign file is broken."""
    return line.lower().partition(" ")[0] in _WORK_UNREAD


def commands(table: "Table") -> dict[str, Command]:
    topic = Topic("Every game")

    @topic.command("note", "Write a note", arg("text", kinds.text("note")))
    def note(move: Move[Any, Any], text: str) -> None:
        move.say(f"Note: {text}")
        if not move.previewing:
            written = f"- {table.game.place(move.campaign).words.capitalize()}: {text}"
            table.store.commit(move.campaign, f"note {text}", tuple(move.events), written)

    @topic.command("undo", "Take back the last move")
    def undo(move: Move[Any, Any]) -> None:
        _step(table, move, back=True)

    @topic.command("redo", "Make an undone move again")
    def redo(move: Move[Any, Any]) -> None:
        _step(table, move, back=False)

    @topic.command("journal", "Read the journal", optional("words", kinds.text("words to look for")), query=True)
    def journal(move: Move[Any, Any], words: str = "") -> Card:
        return pages.journal(table.store.history.do(lambda h: h.journal(pages.LONGEST, search.terms(words))), words)

    @topic.command("notes", "Read your notes", optional("words", kinds.text("words to look for")), query=True)
    def notes(move: Move[Any, Any], words: str = "") -> Card:
        return pages.notes(search.notes_holding(table, words), table.store.notes.path.name)

    finding = kinds.text("words to look for").suggesting(lambda context: search.find(table, context))

    @topic.command("search", "Find a rule, a note or a move", arg("words", finding), query=True)
    def find(move: Move[Any, Any], words: str) -> Card:
        return pages.found(search.find(table, table.context._replace(query=words)), words)

    @topic.command("help", "List the keys and lines", query=True)
    def help_(move: Move[Any, Any]) -> Card:
        return pages.help_page(table.keys, table.commands)

    versions = kinds.number("version", 1, 10**9).suggesting(lambda context: restoring.choices(table.store))

    @topic.command("restore", "Bring back an earlier version of the campaign", optional("version", versions))
    def restore(move: Move[Any, Any], version: int | None = None) -> None:
        step = restoring.chosen(table.store, version)
        move.foresee(f"Brings back {restoring.describe(step)}")
        if not move.previewing:
            move.say(restoring.restore(table.store, step))

    @topic.command("save-as", "Carry on in a new file", arg("path", kinds.text("name, or path ending in .toml")))
    def save_as(move: Move[Any, Any], path: str) -> None:
        if move.previewing:
            move.say(f"Saves the campaign, its notes and its history as {unquoted(path)}.")
            return
        table.save_as(places.campaign_path(path))
        move.say(f"Saved as {table.store.path}. Play goes on there.", "good")

    @topic.command("pane", "Bring a tab to the front", arg("name", kinds.Kind("pane", str.lower)), query=True)
    def pane(move: Move[Any, Any], name: str) -> None:
        move.selected["pane"] = name

    @topic.command(QUIT, "Leave. Everything is already saved", query=True)
    def quit_(move: Move[Any, Any]) -> None:
        move.foresee("Closes the screen.")

    return registry(topic)


def _step(table: "Table", move: Move[Any, Any], back: bool) -> None:
    here, there = table.store.history.do(lambda history: (history.step(0), history.step(-1 if back else 1)))
    if here is None or there is None:
        raise Refused(f"There is nothing to {'undo' if back else 'redo'}.")
    entry = (here if back else there).entry
    verb = ("Undoes" if back else "Redoes") if move.previewing else "Undid" if back else "Redid"
    move.say(f"{verb} “{entry.line}”.")
    move.events += [Event(event.text, "aside") for event in entry.events] if back else entry.events
    if not move.previewing:
        kind = "undo" if back else "redo"
        table.store.revive(there.text, kind, tuple(move.events), kind, entry.note)
