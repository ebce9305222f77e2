"""The lines and keys that every game has."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from gmscreen.engine import kinds
from gmscreen.engine.actions import Action
from gmscreen.engine.cards import MENU, Card, Key
from gmscreen.engine.game import AnyGame
from gmscreen.engine.move import Move
from gmscreen.engine.registry import Command, Topic, arg, optional
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, StyledLine, dim, event_line
from gmscreen.engine.words import unquoted
from gmscreen.notebook.file import Notebook
from gmscreen.storage import places
from gmscreen.storage.history import Entry
from gmscreen.storage.store import Store
from gmscreen.table import hidden, restoring, search
from gmscreen.table.playing import Preview

QUIT = "quit"
NEXT_PANE = "pane next"
EVERY_GAME = "Every game"
LONGEST_PAGE = 500
KEYS = [
    Key("enter", "menu", "more", MENU, hint=True, words="Open the menu"),
    Key("u", "undo", "undo", "undo", hint=True),
    Key("ctrl+z", "undo-too", "undo", "undo"),
    Key("U", "redo", "redo", "redo"),
    Key("n", "note", "note", "note …"),
    Key("j", "journal", "journal", "journal", words="Read the journal, and put an older move right"),
    Key("/", "search", "search", "search …"),
    Key(":", "line", "any line", "…"),
    Key("tab", "next-pane", "next pane", NEXT_PANE, words="Bring the next tab to the front"),
    Key("?", "help", "help", "help keys", hint=True, words="Help with the keys"),
    Key("q", "quit", "quit", QUIT),
]
ON_A_PAGE = ("undo", "undo-too", "redo", "note", "search", "line", "help")
"""The keys that work while a page covers the panes."""
KEEP_THE_PAGE = ("undo", "redo", "note", "tell", "recap", "account", "keepsake")
REVIVING = ("undo", "redo", "restore")
"""The lines that bring back an earlier text, with whatever the GM had typed in it."""
_WORK_UNREAD = ("restore", "help", QUIT, "save-as")


def works_unread(line: str) -> bool:
    """Whether the line can run while the campaign file is broken."""
    return line.lower().partition(" ")[0] in _WORK_UNREAD


class Host(Protocol):
    """What these lines need of the table."""

    game: AnyGame
    store: Store
    notebook: Notebook
    keys: list[Key]
    commands: Mapping[str, Command]
    replayable: Mapping[str, Command]

    @property
    def context(self) -> kinds.Context[Any, Any]: ...
    def save_as(self, path: Path) -> None: ...
    def keys_now(self) -> Sequence[Key]: ...
    def card(self) -> Card | None: ...
    def offered(self) -> list[Command]: ...
    def preview(self, line: str) -> Preview: ...


def commands(table: Host) -> Topic:
    topic = Topic(EVERY_GAME)

    @topic.command("note", "Write a note", arg("text", kinds.text("note")))
    def note(move: Move[Frozen, object], text: str) -> None:
        move.say(f"Note: {text}")
        campaign, events = move.campaign, tuple(move.events)
        action = Action("note", {"text": text}, f"note {text}")
        written = f"- {table.game.place(campaign).words.capitalize()}: {text}"
        move.errand = lambda: table.store.commit(campaign, action.line, events, note=written, action=action)

    @topic.command("notes", "Read your notes", optional("words", kinds.text("words to look for")), query=True)
    def notes(move: Move[Frozen, object], words: str = "") -> Card:
        table.store.notes.check_size()
        body = [[Span(line)] for line in search.notes_holding(table.store, words)[-LONGEST_PAGE:]]
        return Card(f"Notes: {table.store.notes.path.name}", body or [[dim("No note yet.")]], page=True)

    def matches(context: kinds.Context[Frozen, object]) -> list[kinds.Choice]:
        from gmscreen.notebook import entries

        prep = entries.findable(table.notebook.prep) if table.game.has_a_gm else ()
        things = [*prep, *table.game.findable(context)]
        return search.find(things, table.store, context.query)

    finding = kinds.text("words to look for").suggesting(matches)

    @topic.command("search", "Find a rule, a note or a move", arg("words", finding), query=True)
    def find(move: Move[Frozen, object], words: str) -> Card:
        found = matches(table.context._replace(query=words))[:LONGEST_PAGE]
        body: list[StyledLine] = [
            [Span(c.label, "bold", c.line), dim(f"  {c.detail}  "), " ".join(c.about)] for c in found
        ]
        return Card(f"Search: “{words}”", body or [[dim("Nothing matches.")]], page=True)

    versions = kinds.number("version", 1, 10**9).suggesting(lambda context: restoring.choices(table.store))

    @topic.command("restore", "Bring back an earlier version of the campaign", optional("version", versions))
    def restore(move: Move[Frozen, object], version: int | None = None) -> None:
        step = restoring.chosen(table.store, version)
        if seen := hidden.shown_since(table.store, step):
            move.want(f"Since then, move {seen[0]} has shown {seen[1]}. If you take it back, the journal will say so.")
        move.foresee(f"Brings back {restoring.describe(step)}")
        move.errand = lambda: move.say(restoring.restore(table.store, step))

    @topic.command("save-as", "Carry on in a new file", arg("path", kinds.text("name, or path ending in .toml")))
    def save_as(move: Move[Frozen, object], path: str) -> None:
        def carry_on() -> None:
            table.save_as(places.campaign_path(path))
            move.say(f"Saved as {table.store.path}. Play goes on there.", "good")

        move.foresee(f"Saves the campaign, its notes and its history as {unquoted(path)}.")
        move.errand = carry_on

    @topic.command("pane", "Bring a tab to the front", arg("name", kinds.Kind("pane", str.lower)), query=True)
    def pane(move: Move[Frozen, object], name: str) -> None:
        move.selected["pane"] = name

    @topic.command(QUIT, "Leave. Everything is already saved", query=True)
    def quit_(move: Move[Frozen, object]) -> None:
        move.foresee("Closes the screen.")

    return topic


def entry_line(entry: Entry) -> StyledLine:
    if entry.undone:
        return [Span(" ".join(event.text for event in entry.events), "faint strike"), Span(" (undone)", "faint")]
    return event_line(entry.events)
