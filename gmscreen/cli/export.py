"""`gmscreen export`: the journal, or the players' recap, as Markdown. The campaign's files are only read."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gmscreen.cli.needs import existing
from gmscreen.engine.words import clean, reason
from gmscreen.games import GAMES, game_named
from gmscreen.notebook import markdown, recap
from gmscreen.storage.files import Unusable, replace_file
from gmscreen.storage.history import Entry
from gmscreen.storage.store import Store
from gmscreen.table.table import store_at

_KEPT_ENDINGS = (
    ".toml",
    ".history",
    ".history-wal",
    ".history-shm",
    ".history-journal",
    ".notes.md",
    ".prep.md",
    ".lock",
)


def export(args: argparse.Namespace) -> int:
    store = store_at(existing(args.campaign))
    store.peek()
    try:
        entries = store.read_journal()
    except Unusable as problem:
        _warn(f"{problem} The journal is left out.")
        entries = []
    # An undo or a redo only repeats a move, which is itself marked as undone or not.
    moves = [entry for entry in entries if entry.kind == "move"]
    data = (_for_players(store, moves) if args.players else _for_the_gm(store, moves)).encode()
    if args.output:
        _write(Path(args.output).expanduser(), data, store)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
    return 0


def _warn(words: str) -> None:
    print(f"gmscreen: {clean(words)}", file=sys.stderr)


def _for_the_gm(store: Store, moves: Sequence[Entry]) -> str:
    blocks = [markdown.heading(1, store.version.campaign.name)]
    blocks += markdown.sessions((entry.session, _move(entry)) for entry in moves)
    # The file has what the journal lacks: notes that the GM wrote or changed in an editor.
    try:
        notes = markdown.as_written(store.notes.content().decode("utf-8-sig", "replace"))
    except OSError as error:
        _warn(f"{store.notes.path.name} cannot be read: {reason(error)}. The notes are left out.")
    else:
        blocks += [markdown.heading(2, "Notes"), notes] * bool(notes.strip())
    return markdown.document(blocks)


def _move(entry: Entry) -> str:
    words = (clean if entry.note else markdown.escaped)(" ".join(event.text for event in entry.events))
    typed = markdown.code(entry.line) if entry.line and not entry.note else ""
    return " ".join(filter(None, ["*(undone)*" * entry.undone, typed, words]))


def _for_players(store: Store, moves: Sequence[Entry]) -> str:
    game, campaign = game_named(store.version.header.game), store.version.campaign
    content = game.content(campaign)
    if store.version.near_misses:
        raise Unusable(
            f"{store.path.name} has a misspelt key, which could let a secret out. See it with gmscreen status."
        )
    if game.has_a_gm:
        scenes = recap.scenes(game, campaign, moves)
        story = markdown.story_so_far(scenes, recap.untold(campaign, scenes))
    else:
        told = [(entry, " ".join(e.text for e in own)) for entry, own in recap.announced(game, campaign, moves)]
        story = markdown.sessions((entry.session, markdown.escaped(words)) for entry, words in told if words)
    sections = game.players.handout(game.players.project(campaign, content)) if game.players else None
    if sections is None:
        _warn(f"{GAMES[game.id]} has no handout, so this is the recap alone.")
    title = markdown.heading(1, f"{campaign.name}: the story so far")
    return markdown.document([title, *story, *markdown.handout(sections or ())])


def _write(path: Path, data: bytes, store: Store) -> None:
    if _is_kept(path, store):
        raise Unusable(f"{path} is, or is named like, a campaign's own file. Pick another name, such as recap.md.")
    try:
        # A device or a pipe is written to, and never replaced.
        path.write_bytes(data) if path.exists() and not path.is_file() else replace_file(path, data)
    except OSError as error:
        raise Unusable(f"{path} cannot be written: {reason(error)}.") from error


def _is_kept(path: Path, store: Store) -> bool:
    """By name, which covers other campaigns and copies set aside; and by identity, which covers links."""
    own = (store.path.resolve(), store.history.path, store.notes.path, store.prep_path)
    for name in (path.name.lower(), Path(os.path.realpath(path)).name.lower()):
        if name.endswith(_KEPT_ENDINGS) or (
            name.startswith(tuple(f"{each.name.lower()}." for each in own)) and not name.endswith(".md")
        ):
            return True
    for each in own:
        with suppress(OSError):
            if path.samefile(each):
                return True
    return False
