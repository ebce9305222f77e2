"""Obsidian notes, which hold YAML in fences: Fantasy Statblocks' or BeastVault's."""

import re
from collections.abc import Iterator

from gmscreen.games.daggerheart.importing import documents
from gmscreen.games.daggerheart.importing.entries import Found, given, keyed, prose
from gmscreen.games.daggerheart.importing.limits import Unreadable

# A fence may be indented, or inside a callout.
_FENCE = re.compile(r"([ \t>]*)(`{3,}|~{3,})\s*([\w-]*)")
_NAMES = ("statblock", "daggerheart-statblock", "daggerheart")


def entries(text: str) -> Found:
    for line, name, body in _fences(text):
        try:
            for _, block in documents.members(documents.from_yaml(body, line)):
                yield f"line {line}", _vouched(block, name)
        except Unreadable as problem:
            yield f"line {line}", problem


def _vouched(block: object, fence: str) -> object:
    entry = keyed(block)
    if fence != "statblock" or "daggerheart" in prose(entry.get("layout")).lower():
        return entry | {"vouched": True} if entry else block
    if given(entry, "tier", "difficulty", "thresholds", "stress") is None:
        return Unreadable(f"{prose(entry.get('name'))[:60] or 'it'} is another game's stat block")
    return block


def _fences(text: str) -> Iterator[tuple[int, str, str]]:
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        if not (fence := _FENCE.match(line)) or "`" in line[fence.end(2) :]:
            continue
        margin, marks, name = fence.groups()
        body = []
        for _, inner in lines:
            if inner.strip(" \t>").startswith(marks) and not inner.strip(" \t>" + marks[0]):
                break
            body.append(inner[len(margin) :] if inner.startswith(margin) else inner.removeprefix(margin.rstrip()))
        if name.lower() in _NAMES:
            yield number, name.lower(), "\n".join(body)
