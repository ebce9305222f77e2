"""The lines that point a campaign at the GM's own notes, and pick tonight's."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.cards import Key
from gmscreen.engine.kinds import Choice, Context, Pick, text
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.words import counted
from gmscreen.notebook.folder import Missing, located, survey
from gmscreen.notebook.host import Host

KEYS: list[Key] = []


def path_meant(typed: str, campaign: Path) -> str:
    """A terminal quotes or escapes the path of a folder that is dropped on it."""
    path = typed.strip()
    bare = path[1:-1] if re.fullmatch(r"""["“'].+["”']""", path) else path
    for each in (path, bare, re.sub(r"\\(\W)", r"\1", bare.replace("'\\''", "'"))):
        with suppress(OSError):
            if located(each, campaign).exists():
                return each
    return bare


def commands(host: Host) -> Topic:
    topic = Topic("Reading and writing prep")
    where = arg("path", text("folder or file of notes, or none"))

    @topic.command("set prep", "Read your own folder of notes, such as an Obsidian vault. It is never changed", where)
    def set_prep(move: Move[Any, Any], path: str) -> None:
        story, campaign = move.campaign.story, host.store.path
        if path.lower() == "none":
            move.update(story=replace(story, prep="", tonight={}))
            move.say(f"The notebook now reads only {host.notebook.path.name}.")
            return
        root = located(path := path_meant(path, campaign), campaign)
        move.foresee(f"Reads the notes at {root}, and never changes them.")
        move.stop_preview()
        try:
            move.say(f"The notebook now reads {counted(len(survey(root, campaign)), 'note')} at {root}.", "good")
        except Missing as missing:
            if story.prep and located(story.prep, campaign).exists():
                raise Refused(f"Nothing can be read at {root}, so the notebook still reads {story.prep}.") from missing
            move.say(str(missing), "ill")
        move.update(story=replace(story, prep=path, tonight=story.tonight if path == story.prep else {}))

    def notes(context: Context[Any, Any]) -> Iterator[Choice]:
        from gmscreen.notebook.folder_merging import sessions, tonight

        read = host.notebook.notes
        now = tonight(read, context.campaign.story, context.campaign.session)
        others = [note for note in read if note.kind == "notes" and note.has_a_plan]
        for note in (*sessions(read), *others):
            entry, detail = note.whole, "tonight's now" if note is now else ""
            yield Choice(entry.id, entry.title, detail, about=entry.text[:600].splitlines(), value=entry.source)

    which = arg("note", Pick("session's note", notes, "No session's note has been found. “set prep” reads a folder."))

    @topic.command("set tonight", "Pick which of your notes is the plan for this session", which)
    def set_tonight(move: Move[Any, Any], note: str) -> None:
        move.update(story=replace(move.campaign.story, tonight={str(move.campaign.session): note}))
        move.say(f"The plan for session {move.campaign.session} is now {note}.", "good")

    return topic
