"""`gmscreen serve`: the phones and the TV, with no screen. The GM may play in another window."""

import argparse
import asyncio
import signal
import sys
from contextlib import closing, suppress

from gmscreen.cli.needs import existing
from gmscreen.engine.move import Refused
from gmscreen.games import GAMES
from gmscreen.storage.files import Unusable
from gmscreen.table import Table

POLL_SECONDS = 0.04


def serve(args: argparse.Namespace) -> int:
    with closing(Table.open(existing(args.campaign))) as table:
        if table.game.players is None:
            raise Unusable(f"{GAMES[table.game.id]} has no pages for phones.")
        try:
            with suppress(KeyboardInterrupt):
                asyncio.run(_serve(table, args.host, args.port))
        finally:
            _warn(table.rescue())
    return 0


def _warn(words: str) -> None:
    with suppress(OSError):
        print(f"gmscreen: {words}\n" * bool(words), end="", file=sys.stderr)


async def _serve(table: Table, host: str, port: int | None) -> None:
    ended: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: ended.append(number))
    phones = table.serve(host, port)
    seats, trouble, links = phones.seats(), "", ""
    while phones.server.running and not ended:
        if links != (links := f"Players: {phones.link}\nTV:      {phones.tv_link}"):
            print(links, flush=True)
        try:
            table.catch_up()
            trouble = ""
        except (Refused, Unusable) as problem:
            _warn(str(problem) * (str(problem) != trouble))
            trouble = str(problem)
        phones.server.show_soon()
        was, seats = seats, phones.seats()
        for pc, (name, state) in seats.items():
            _warn(f"{name}'s seat: {state}." * (pc in was and was[pc][1] != state))
        for notice in table.take_notices():
            _warn(notice)
        await asyncio.sleep(POLL_SECONDS)
    table.stop_serving()
