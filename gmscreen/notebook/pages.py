"""The lines that open the notebook on the screen. What they show is loaded when it is first asked for."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Key
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.registry import Topic, arg, optional
from gmscreen.notebook.host import Host
from gmscreen.notebook.prep import TITLES, Entry, Section

if TYPE_CHECKING:
    from gmscreen.notebook.writing import Draft

KEYS = [Key("N", "notebook", "notebook", "notebook")]
OWN_EDITOR = "editor"
KEEP = "entry keep"
"""What a form sends. Its draft is handed over beside it, since a line has no breaks and the history keeps it."""


def commands(host: Host) -> Topic:
    topic = Topic("Reading and writing prep")
    drafts: list[Draft] = []
    part = kinds.Pick("section", kinds.fixed(kinds.Choice(*each) for each in TITLES.items()))

    def entries(context: kinds.Context[Any, Any]) -> Iterable[kinds.Choice]:
        from gmscreen.notebook.entries import label

        for entry in host.notebook.prep.under(context.args["section"]).values():
            yield kinds.Choice(entry.id, label(entry), about=entry.text[:600].splitlines(), value=entry)

    which = arg("section", part), arg("entry", kinds.Pick("entry", entries, "That section has no entry yet."))

    @topic.command("notebook", "Open the notebook", optional("section", part), query=True)
    def notebook(move: Move[Any, Any], section: Section | None = None) -> Card:
        from gmscreen.notebook import reading

        return reading.section_page(host, section) if section else reading.front_page(host)

    @topic.command(OWN_EDITOR, "Open the prep file in your own editor", query=True)
    def file(move: Move[Any, Any]) -> Card:
        path = str(host.notebook.path)
        return Card("The prep file", [["On the screen, this opens your editor on ", path]])

    @topic.command("show entry", "Read an entry of the notebook", *which, query=True)
    def show(move: Move[Any, Any], section: Section, entry: Entry) -> Card:
        from gmscreen.notebook.reading import entry_page

        return entry_page(host, entry)

    def in_a_form(card: Card) -> Card:
        elsewhere = "On the screen, this opens a form. Elsewhere, edit the prep file."
        return card if host.on_screen else card._replace(body=[[elsewhere]])

    @topic.command("entry add", "Write a new entry, in a form", which[0], query=True)
    def add(move: Move[Any, Any], section: Section) -> Card:
        from gmscreen.notebook.writing import new_entry

        return in_a_form(new_entry(host, section, drafts))

    @topic.command("entry edit", "Rewrite an entry, in a form", *which, query=True)
    def edit(move: Move[Any, Any], section: Section, entry: Entry) -> Card:
        from gmscreen.notebook.writing import old_entry

        return in_a_form(old_entry(entry, drafts))

    def asked(context: kinds.Context[Any, Any]) -> Iterable[kinds.Choice]:
        from gmscreen.notebook.entries import questions

        return [kinds.Choice(str(n), question) for n, question in enumerate(questions(host), 1)]

    question = arg("question", kinds.number("question", 1, 99).suggesting(asked))

    @topic.command("entry answer", "Answer a question of session zero, in a form", question, query=True)
    def answer(move: Move[Any, Any], question: int) -> Card:
        from gmscreen.notebook.writing import answering

        return in_a_form(answering(host, question, drafts))

    @topic.command(KEEP, "Keep what is in an entry's form, as Ctrl+S does")
    def keep(move: Move[Any, Any]) -> None:
        from gmscreen.notebook.writing import write

        if not drafts:
            raise Refused("No entry is being written. Begin one with “entry add” or “entry edit”.")
        write(host, move, drafts[0] if move.previewing else drafts.pop())

    @topic.command("entry remove", "Take an entry out of the prep file", *which)
    def remove(move: Move[Any, Any], section: Section, entry: Entry) -> None:
        from gmscreen.notebook.entries import label

        host.notebook.remove(move, entry)
        move.say(f"“{label(entry)}” is taken out of the notebook.")

    return topic
