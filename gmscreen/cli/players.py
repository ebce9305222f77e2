"""`gmscreen players`. The campaign stops here: the screen is handed only its projection."""

import argparse

from gmscreen.cli.needs import existing, need_a_terminal, quoted
from gmscreen.cli.unused import load_textual
from gmscreen.games import GAMES, game_named
from gmscreen.storage.files import Broken, Unusable
from gmscreen.storage.reading import Watcher
from gmscreen.table.table import decode, store_at


def show(args: argparse.Namespace) -> int:
    store = store_at(existing(args.campaign))
    # The reason may quote the file, and this window faces the players.
    see_why = f"On your own screen, see why with: gmscreen status {quoted(args.campaign)}"
    try:
        store.peek()
    except Broken:
        raise Unusable(f"{store.path.name} cannot be read. {see_why}") from None
    game = game_named(store.version.header.game)
    if game.players is None:
        raise Unusable(f"{GAMES[game.id]} has no players' view.")
    public = game.players.project
    if store.version.near_misses:
        raise Unusable(f"{store.path.name} has a key that looks misspelt, so a secret could show. {see_why}")
    need_a_terminal()
    watcher = Watcher(store.path, decode, store.version.text)

    def news() -> object:
        version = watcher.news()
        if version is None or version.header.game != game.id or version.near_misses:
            return None
        return public(version.campaign, game.content(version.campaign))

    load_textual()
    from gmscreen.cli.launch import open_players

    campaign = store.version.campaign
    return open_players(game.id, public(campaign, game.content(campaign)), news)
