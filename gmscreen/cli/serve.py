"""`gmscreen serve`: the phones and the TV, with no screen. The GM may play in another window."""

import argparse
import asyncio
import signal
import sys
from contextlib import closing, suppress

from gmscreen.cli.needs import existing
from gmscreen.config import read_config
from gmscreen.engine.move import Refused
from gmscreen.engine.words import clean
from gmscreen.games import GAMES
from gmscreen.storage.files import Unusable
from gmscreen.table import Table
from gmscreen.web.addresses import OF_LOOPBACK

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
    if words:
        with suppress(OSError):
            print(f"gmscreen: {clean(words)}", file=sys.stderr)


def _catch_up(table: Table) -> str:
    """What is wrong with the campaign's file, if anything."""
    try:
        table.catch_up()
    except (Refused, Unusable) as problem:
        return str(problem)
    why = table.store.unsaved
    return why and f"{table.store.path.name} cannot be saved: {why}. The phones can change nothing until it can."


async def _serve(table: Table, host: str, port: int | None) -> None:
    ended: list[int] = []
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # One that is ignored, as under nohup, stays so.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda number, _: ended.append(number))
    phones = table.serve(host, port)
    for problem in read_config().problems:
        _warn(problem)
    if phones.out_of_reach and host not in OF_LOOPBACK:
        _warn(f"{phones.out_of_reach}, then run this again.")
    seats, trouble, links = phones.seats(), "", ""
    while phones.server.running and not ended:
        if links != (links := f"Players: {phones.link}\nTV:      {phones.tv_link}"):
            print(links, flush=True)
        if trouble != (trouble := _catch_up(table)):
            _warn(trouble)
        phones.server.show_soon()
        was, seats = seats, phones.seats()
        for pc, (name, state) in seats.items():
            if pc in was and was[pc][1] != state:
                _warn(f"{name}'s seat: {state}.")
        for notice in table.take_notices():
            _warn(notice)
        await asyncio.sleep(POLL_SECONDS)
    table.stop_serving()
