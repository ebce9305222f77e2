"""What an entry is called, and what it mentions."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from gmscreen.engine.kinds import Choice
from gmscreen.engine.words import clean, counted, slug
from gmscreen.notebook.comments import uncommented
from gmscreen.notebook.host import Host
from gmscreen.notebook.inline import bare, less_aside
from gmscreen.notebook.links import skimmed
from gmscreen.notebook.prep import Entry, Prep, Section
from gmscreen.notebook.secrets import told

NOUNS: dict[Section, str] = {
    "tonight": "strong start",
    "scenes": "scene",
    "secrets": "secret",
    "people": "person",
    "places": "place",
    "tables": "table",
    "session-zero": "answer",
    "notes": "note",
}
_ASKED_UNDER = "Ask each player"
"""The heading in a game's reference that holds its own questions."""
_QUESTIONS = (
    "What do we want more of in this story?",
    "What stays out of it, or happens off the stage?",
    "What keeps these characters together?",
    "Whom has each of them left behind?",
    "What does each of them dread losing?",
)
_LEAD = re.compile(r"^(?:\s*(?:>|[-*+•–](?=\s)|#+(?=\s)|\[[ xX]\]|\[!\w+\][-+]?))+\s*")


def gist(text: str, most: int) -> str:
    """Its opening, on one line."""
    words = bare(clean(_LEAD.sub("", uncommented(text))[: most * 3]))
    return words if len(words) <= most else f"{words[:most].rsplit(' ', 1)[0]}…"


def label(entry: Entry) -> str:
    if entry.section == "secrets":
        return gist(told(entry) or entry.text, 56)
    return "Strong start" if entry.section == "tonight" else clean(entry.title)


def opens(entry: Entry) -> str:
    return f"show entry {entry.section} {entry.id}"


def everything(prep: Prep) -> Iterator[Entry]:
    return (entry for section in NOUNS for entry in prep.under(section).values())


def tally(prep: Prep) -> str:
    """What was made of the notes: “4 people, 1 table; 2 notes of no known kind”."""
    known: tuple[Section, ...] = ("people", "places", "scenes", "secrets", "tables")
    counts = [counted(n, NOUNS[section], section) for section in known if (n := len(prep.under(section)))]
    sessions = sum(entry.is_a_session for entry in prep.under("notes").values())
    counts += [counted(sessions, "session's note", "sessions' notes")] if sessions else []
    other = [f"{counted(n, 'note')} of no known kind"] if (n := len(prep.under("notes")) - sessions) else []
    return "; ".join(filter(None, [", ".join(["a strong start"] * bool(prep.under("tonight")) + counts), *other]))


def findable(prep: Prep) -> Iterable[Choice]:
    return map(_found, everything(prep))


@lru_cache(maxsize=16384)
def _found(entry: Entry) -> Choice:
    if entry.source:
        about = [*skimmed(entry.text), *(f"Also called {alias}." for alias in entry.aliases)]
    else:
        about = [words for line in entry.text.splitlines() if (words := bare(line))]
    # A secret that opens with a name comes after whoever bears it.
    rank = -1 if entry.name else 0
    return Choice(entry.id, label(entry), NOUNS[entry.section], about=about, rank=rank, line=opens(entry))


def folded(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def called(entry: Entry) -> str:
    """The words by which others would mention it, if it has a name."""
    if entry.section in ("tonight", "session-zero"):
        return ""
    return folded(less_aside(entry.title)).removeprefix("the ")


def mentions(folded_text: str, name: str) -> bool:
    """By whole words, so that the miller is no mention of the Mill."""
    return bool(name and name in folded_text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", folded_text))


def is_in_play(host: Host, scene: Entry) -> bool:
    return slug(host.context.campaign.story.scene) == slug(scene.title)


def questions(host: Host) -> list[str]:
    own = [choice.about[-1] for choice in host.game.findable(host.context) if choice.label == _ASKED_UNDER]
    return own or list(_QUESTIONS)


def answer_to(prep: Prep, question: str) -> Entry | None:
    return next((entry for entry in prep.under("session-zero").values() if slug(entry.name) == slug(question)), None)
