"""The lines that open the notebook on the screen. What they show is loaded when it is first asked for."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Key
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.registry import Topic, arg, optional
from gmscreen.notebook import reading_as
from gmscreen.notebook.host import KEEP, LEAVE_OUT, OWN_EDITOR, PUT_BACK, Host
from gmscreen.notebook.prep import TITLES, Entry, Section

if TYPE_CHECKING:
    from gmscreen.notebook.wiped import Wiped
    from gmscreen.notebook.writing import Draft

KEYS = [Key("N", "notebook", "notebook", "notebook")]


def take_losses(host: Host) -> list[str]:
    """What the GM has yet to hear of entries that have gone from the prep file."""
    if not (gone := host.notebook.take_wiped()):
        return []
    from gmscreen.notebook.putting_back import notice

    return [notice(host, gone)]


def offer_back(host: Host) -> Card | None:
    if not (gone := host.notebook.wiped):
        return None
    from gmscreen.notebook.putting_back import card

    return card(gone)


def commands(host: Host) -> Topic:
    topic = Topic("Reading and writing prep")
    drafts: list[Draft] = []
    part = kinds.Pick("section", kinds.fixed(kinds.Choice(*each) for each in TITLES.items()))

    def entries(context: kinds.Context[Any, Any]) -> Iterable[kinds.Choice]:
        from gmscreen.notebook.entries import label

        section = context.args.get("section")
        for entry in host.notebook.prep.under(section).values() if section else ():
            yield kinds.Choice(entry.id, label(entry), about=entry.text[:600].splitlines(), value=entry)

    which = arg("section", part), arg("entry", kinds.Pick("entry", entries, "That section has no entry yet."))

    @topic.command("notebook", "Open the notebook", optional("section", part), query=True)
    def notebook(move: Move[Any, Any], section: Section | None = None) -> Card:
        from gmscreen.notebook import reading

        return reading.section_page(host, section) if section else reading.front_page(host)

    perhaps = optional("section", part), optional("entry", which[1].kind)

    @topic.command(OWN_EDITOR, "Open the prep file in your own editor", *perhaps, query=True)
    def file(move: Move[Any, Any], section: Section | None = None, entry: Entry | None = None) -> Card:
        path = host.notebook.file_of(entry) if entry else host.notebook.path
        if entry and entry.source and not path.is_file():
            raise Refused(f"{entry.source} is no longer in your folder of notes.")
        host.notebook.to_edit = path
        return Card("The prep file", [["On the screen, this opens your editor on ", str(path)]])

    def links(context: kinds.Context[Any, Any]) -> Iterable[kinds.Choice]:
        from gmscreen.notebook.entries import NOUNS, label
        from gmscreen.notebook.reading import linked

        for title, found in linked(host.notebook.prep, context.args["entry"]).items():
            for other in found:
                about = [title, *other.text[:600].splitlines()]
                yield kinds.Choice(other.id, label(other), NOUNS[other.section], about=about, value=other)

    link = arg("link", kinds.Pick("link", links, "Nothing is linked with that entry."))

    @topic.command("entry follow", "Follow a link to or from an entry", *which, link, query=True)
    def follow(move: Move[Any, Any], section: Section, entry: Entry, link: Entry) -> Card:
        from gmscreen.notebook.reading import entry_page

        return entry_page(host, link)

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

        return in_a_form(old_entry(host.notebook.own_part(entry), drafts))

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

    def gone(context: kinds.Context[Any, Any]) -> Iterable[kinds.Choice]:
        from gmscreen.notebook.entries import NOUNS, label

        for one in host.notebook.wiped:
            entry = one.entry
            yield kinds.Choice(entry.id, label(entry), NOUNS[entry.section], about=entry.text.splitlines(), value=one)

    missing = optional("entry", kinds.Pick("missing entry", gone, "Nothing is missing from the prep file."))

    @topic.command(PUT_BACK, "Put back what was written at the table and has gone from the prep file", missing)
    def restore(move: Move[Any, Any], entry: "Wiped | None" = None) -> None:
        from gmscreen.notebook.putting_back import put_back

        put_back(host, move, entry)

    @topic.command(LEAVE_OUT, "Leave it out, and stop offering it", missing)
    def forget(move: Move[Any, Any], entry: "Wiped | None" = None) -> None:
        from gmscreen.notebook.putting_back import leave_out

        leave_out(host, move, entry)

    reading_as.add_to(topic, host)
    return topic
