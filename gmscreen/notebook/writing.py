"""The forms in which an entry is written."""

from typing import Any, NamedTuple

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.forms import Field, Form, Part, Values
from gmscreen.engine.move import Move, Refused
from gmscreen.notebook import entries
from gmscreen.notebook.entries import NOUNS
from gmscreen.notebook.host import KEEP, Host
from gmscreen.notebook.prep import Entry, Section
from gmscreen.notebook.prose import prose

_HELP: dict[Section, str] = {
    "tonight": "What is already happening as the evening opens?",
    "scenes": "What is at stake? A line such as “Encounter: Wake crashers” offers that prepared fight.",
    "secrets": "A sentence or two, as the players would learn it.",
    "people": "Who are they, and what do they want? Name another entry to link the two.",
    "places": "What do the players notice, and what is wrong here? Name another entry to link the two.",
    "tables": "One row to a line, each after a dash. {Places} in a row rolls on your places.",
    "session-zero": "What the players said.",
    "notes": "Anything that you may want to find again.",
}


class Draft(NamedTuple):
    section: Section
    name: str = ""
    text: str = ""
    old: Entry | None = None


def new_entry(host: Host, section: Section, drafts: list[Draft]) -> Card:
    if section == "tonight" and (start := host.notebook.own.under(section).get("tonight")):
        return old_entry(start, drafts)
    return _form(f"A new {NOUNS[section]}", Draft(section), drafts)


def old_entry(entry: Entry, drafts: list[Draft]) -> Card:
    return _form(entries.label(entry), Draft(entry.section, entry.name, entry.text, entry), drafts)


def answering(host: Host, number: int, drafts: list[Draft]) -> Card:
    asked = entries.questions(host)
    if number > len(asked):
        raise Refused(f"Session zero has {len(asked)} questions.")
    question = asked[number - 1]
    old = entries.answer_to(host.notebook.own, question)
    return _form(question, Draft("session-zero", question, old.text if old else "", old), drafts, question)


def _form(title: str, draft: Draft, drafts: list[Draft], question: str = "") -> Card:
    named = draft.section not in ("tonight", "secrets") and not question
    name = Field("name", "Name", kinds.text("name"), "What you will look it up by.", draft.name, required=True)
    help_ = question or f"{_HELP[draft.section]} Enter starts a new line."
    help_ += " What follows a blank line is yours alone." * (draft.section == "secrets")
    tall = 4 if draft.section == "secrets" else 10
    text = Field(
        "text", "Answer" if question else "Text", kinds.text("text"), help_, draft.text, required=not named, lines=tall
    )

    def line(values: Values) -> str:
        typed = draft._replace(name=values.get("name", draft.name), text=values.get("text", ""))
        if draft.old and (typed.name, typed.text) == (draft.name, draft.text.strip()):
            return ""
        drafts[:] = [typed]
        return KEEP

    form = Form(title, [Part("", [*[[name]] * named, [text]])], line)
    return Card(title, prose(draft.text[:600]) or [[question or _HELP[draft.section]]], form=form)


def write(host: Host, move: Move[Any, Any], draft: Draft) -> None:
    """The file may have changed while the form was open, and neither wording is to be lost."""
    now = host.notebook.own.under(draft.section).get(draft.old.id if draft.old else "tonight")
    # The file is written with no tabs, and a single space would flatten a nested list.
    text = draft.text.expandtabs(4)
    if not now or not (draft.old or draft.section == "tonight"):
        host.notebook.add(move, draft.section, draft.name, text)
    elif draft.old and now.text in (draft.old.text, draft.text):
        host.notebook.rewrite(move, now, draft.name, text)
    else:
        host.notebook.rewrite(move, now, draft.name, f"{now.text.expandtabs(4)}\n\n{text}")
        move.say("It was also changed in the file meanwhile, so it now holds both wordings, with yours last.", "ill")
    what = f"“{draft.name}”" if draft.section not in ("tonight", "secrets") else f"The {NOUNS[draft.section]}"
    move.say(f"{what} is {'rewritten' if draft.old else 'written'} in the notebook.")
