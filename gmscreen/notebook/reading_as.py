"""The line by which the GM says what a heading or a folder of their notes is."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.move import Move
from gmscreen.engine.registry import Topic, arg
from gmscreen.notebook.headings import key_of
from gmscreen.notebook.host import Host
from gmscreen.notebook.inline import bare
from gmscreen.notebook.prep import TITLES, Entry

READ_AS = "read-as"
_GUESS = "guess"
_KINDS = {
    "people": "People",
    "places": "Places",
    "scenes": "Scenes",
    "secrets": "Secrets",
    "tables": "Tables",
    "tonight": "The strong start",
    "notes": "Nothing special",
    _GUESS: "Whatever its words suggest",
}


def labels(entry: Entry) -> list[str]:
    """The heading and the folders that could make it what it is, nearest first."""
    folders = PurePosixPath(entry.source).parts[-2::-1]
    return [bare(label) for label in (entry.heading, *folders) if key_of(label)]


def add_to(topic: Topic, host: Host) -> None:
    def headings(context: kinds.Context[Any, Any]) -> Iterable[kinds.Choice]:
        found = {key: kinds.Choice(key, key.replace("-", " ")) for key in context.campaign.story.read_as}
        for section, entries in host.notebook.prep.sections.items():
            for label in dict.fromkeys(label for entry in entries.values() for label in labels(entry)):
                found[key_of(label)] = kinds.Choice(key_of(label), label, f"now in {TITLES[section]}")
        return found.values()

    heading = kinds.Kind("heading or folder", str, headings)
    pick = kinds.Pick("heading or folder", headings, "Your notes have no headings yet.")
    kind = kinds.Pick("kind", kinds.fixed(kinds.Choice(*each) for each in _KINDS.items()))

    @topic.command(
        READ_AS, "Say what a heading or a folder in your notes is", arg("heading", heading), arg("kind", kind)
    )
    def read_as(move: Move[Any, Any], heading: str, kind: str) -> None:
        story, context = move.campaign.story, kinds.Context(move.campaign, move.content, move.selected)

        def label() -> str:
            key = pick.read(heading, context)
            return next(choice.label for choice in headings(context) if choice.id == key)

        name = move.look_up("heading", label)
        others = {key: said for key, said in story.read_as.items() if key != key_of(name)}
        move.update(story=replace(story, read_as=others if kind == _GUESS else {**others, key_of(name): kind}))
        move.say(f"“{name}” is now read as {_KINDS[kind].lower()}.")
