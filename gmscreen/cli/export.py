"""`gmscreen export`: the journal, the players' recap or keepsake, or sheets to print. It changes no campaign."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gmscreen.cli.needs import existing
from gmscreen.engine.actions import Action
from gmscreen.engine.words import clean, reason
from gmscreen.games import GAMES, game_named
from gmscreen.notebook import markdown, recap
from gmscreen.paper import handout, journal, keepsake, sheets
from gmscreen.storage.files import Unusable, replace_file
from gmscreen.storage.history import HAND_EDIT, Entry
from gmscreen.storage.store import Store
from gmscreen.table import hidden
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
    if args.sheets and args.players:
        raise Unusable("The sheets are the GM's, and give away secrets. Use --sheets or --players, one at a time.")
    if args.json and (args.sheets or args.players):
        raise Unusable("--json prints the GM's own journal, so it goes with neither --players nor --sheets.")
    if args.keepsake and (args.sheets or args.json):
        raise Unusable("The keepsake is the players', so it goes with neither --sheets nor --json.")
    if args.characters and (args.sheets or args.json or args.keepsake or args.players):
        raise Unusable("The PCs' sheets are printed by themselves, so use --characters alone.")
    store = store_at(existing(args.campaign))
    store.peek()
    if args.characters:
        data = _characters(store).encode()
    elif args.sheets:
        data = _sheets(store).encode()
    elif args.keepsake:
        data = _keepsake(store).encode()
    elif args.json:
        moves = [_as_data(entry) for entry in _moves(store) if entry.line or entry.receipt]
        data = f"{json.dumps(moves, indent=2)}\n".encode()
    else:
        to_print = (args.output or "").lower().endswith((".html", ".htm"))
        data = (_for_players if args.players else _for_the_gm)(store, _moves(store), to_print).encode()
    if args.output:
        _write(Path(args.output).expanduser(), data, store)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
    return 0


def _warn(words: str) -> None:
    print(f"gmscreen: {clean(words)}", file=sys.stderr)


def _moves(store: Store) -> list[Entry]:
    try:
        moves = hidden.discreet(store, hidden.owned_up(store.read_journal()))
    except Unusable as problem:
        _warn(f"{problem} The journal is left out.")
        return []
    for notice in store.notices:
        _warn(notice)
    return moves


def _as_data(entry: Entry) -> dict[str, object]:
    action = entry.action or Action("", line="" if entry.line == HAND_EDIT or entry.back_to else entry.line)
    return {
        "number": entry.number,
        "by": action.by or "gm",
        "line": action.line,
        "undone": entry.undone,
        "session": entry.session,
        "dice": [{"sides": sides, "face": face} for sides, face in action.dice],
        "said": [event.text for event in entry.events],
    }


def _notes(store: Store) -> str:
    """The file has what the journal lacks: notes that the GM wrote or changed in an editor."""
    try:
        return markdown.as_written(store.notes.content().decode("utf-8-sig", "replace"))
    except OSError as error:
        _warn(f"{store.notes.path.name} cannot be read: {reason(error)}. The notes are left out.")
        return ""


def _sheets(store: Store) -> str:
    game, campaign = game_named(store.version.header.game), store.version.campaign
    if not (own := game.paper(campaign, game.content(campaign))):
        raise Unusable(f"{GAMES[game.id]} has no sheets to print. With --players, you can print its recap.")
    return sheets.pages(campaign.name, own)


def _characters(store: Store) -> str:
    game, campaign = game_named(store.version.header.game), store.version.campaign
    _need_no_misspelling(store)
    if not (own := game.character_sheets(campaign, game.content(campaign))):
        raise Unusable("There is no sheet to print. That takes a Daggerheart or Salt and Thorn campaign with a PC.")
    return sheets.pages(campaign.name, own, "the PCs'")


def _keepsake(store: Store) -> str:
    game, campaign = game_named(store.version.header.game), store.version.campaign
    if not game.looks_back:
        raise Unusable(f"{GAMES[game.id]} has no keepsake. With --players, you can print its recap.")
    _need_no_misspelling(store)
    return keepsake.page(game.keepsake(campaign, recap.past(game, campaign, _moves(store))))


def _need_no_misspelling(store: Store) -> None:
    if store.version.near_misses:
        raise Unusable(
            f"{store.path.name} has a misspelt key, which could let a secret out. See it with gmscreen status."
        )


def _for_the_gm(store: Store, moves: Sequence[Entry], to_print: bool) -> str:
    name, notes = store.version.campaign.name, _notes(store)
    if to_print:
        return journal.page(name, moves, notes)
    blocks = [markdown.heading(1, name), *markdown.sessions((entry.session, _move(entry)) for entry in moves)]
    return markdown.document(blocks + [markdown.heading(2, "Notes"), notes] * bool(notes.strip()))


def _move(entry: Entry) -> str:
    words = (clean if entry.note else markdown.escaped)(" ".join(event.text for event in entry.events))
    typed = markdown.code(entry.line) if entry.line and not entry.note else ""
    return " ".join(filter(None, ["*(undone)*" * entry.undone, typed, words]))


def _for_players(store: Store, moves: Sequence[Entry], to_print: bool) -> str:
    game, campaign = game_named(store.version.header.game), store.version.campaign
    content = game.content(campaign)
    _need_no_misspelling(store)
    sections = game.players.handout(game.players.project(campaign, content)) if game.players else None
    if sections is None:
        _warn(f"{GAMES[game.id]} has no handout, so this is the recap alone.")
    if game.has_a_gm:
        scenes, secrets = recap.scenes(game, campaign, moves), recap.untold(campaign, moves)
        story, printed = markdown.story_so_far(scenes, secrets), handout.story_so_far(scenes, secrets)
    else:
        said = ((entry, " ".join(e.text for e in own)) for entry, own in recap.announced(game, campaign, moves))
        told = [(entry.session, words) for entry, words in said if words]
        story, printed = markdown.sessions((n, markdown.escaped(words)) for n, words in told), handout.sessions(told)
    if to_print:
        return handout.page(campaign.name, printed, sections or ())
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
