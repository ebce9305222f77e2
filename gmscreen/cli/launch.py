"""Running the screen as a process: signals, crashes, and what is said after it closes."""

import asyncio
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from textual.app import App

from gmscreen.app import GMScreen
from gmscreen.controller import Setup
from gmscreen.storage import places
from gmscreen.table import Table

_SECONDS_TO_CLOSE = 2
_SECONDS_TO_RESCUE = 4.5
"""Windows allows five."""
_CTRL_BREAK = 1


def open_screen(table: Table | None) -> int:
    setup = Setup()
    while not (status := _open(table, partial(GMScreen, table, setup))) and setup.wants_tutorial:
        setup.done = setup.wants_tutorial = False
        if status := open_tutorial(in_setup=True):
            break
    return status


def open_tutorial(in_setup: bool = False) -> int:
    from gmscreen.cli.throwaway import tutorial_table

    with tutorial_table() as (table, tutorial):
        return _open(table, lambda: GMScreen(table).coached(tutorial, in_setup))


def _open(table: Table | None, screen: Callable[[], GMScreen]) -> int:
    app: GMScreen | None = None
    crash: Exception | None = None
    parting: list[str] = []
    try:
        app = screen()
        asyncio.run(_run(app, partial(_rescue, app, parting)))
    except Exception as error:
        crash = error
    controller = app.controller if app else None
    table, crash = controller.table if controller else table, (app.crash if app else None) or crash
    try:
        if table and not (controller and controller.done):
            parting.append(table.rescue())
        if table:
            table.close()
    except Exception as error:
        crash = crash or error
    if crash:
        parting.append(_crash_report(crash, table))
    with suppress(OSError):
        for words in filter(None, dict.fromkeys(parting)):
            print(words, file=sys.stderr)
    return 1 if crash or app is None else app.return_code or 0


def open_players(game_id: str, seen: object, news: Callable[[], object]) -> int:
    from gmscreen.widgets.players.screen import PlayersScreen

    try:
        app = PlayersScreen(game_id, seen, news)
        asyncio.run(_run(app, lambda: None))
        if app.crash:
            raise app.crash
    except Exception as error:
        with suppress(OSError):
            print(_crash_report(error, None), file=sys.stderr)
        return 1
    return app.return_code or 0


async def _run(app: App[None], last_act: Callable[[], None]) -> None:
    # The loop runs the last act between keys, so that no move is cut in half.
    loop = asyncio.get_running_loop()
    if places.WINDOWS:
        with _console_handler(partial(_console_closing, loop, app, last_act)):
            await app.run_async()
        return
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, _leave, app, number, last_act)
    await app.run_async()


@contextmanager
def _console_handler(handler: Callable[[int], bool]) -> Iterator[None]:
    """Windows sends no signal when its console is closed, but calls this on a thread of its own."""
    import ctypes

    callback = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handler)  # type: ignore[attr-defined]
    register = ctypes.windll.kernel32.SetConsoleCtrlHandler  # type: ignore[attr-defined]
    register(callback, True)
    try:
        yield
    finally:
        register(callback, False)


def _console_closing(loop: asyncio.AbstractEventLoop, app: App[None], last_act: Callable[[], None], event: int) -> bool:
    if event <= _CTRL_BREAK and _is_lent(app):
        return True
    done = threading.Event()

    def leave() -> None:
        last_act()
        done.set()
        app.exit(return_code=128 + (signal.SIGINT if event <= _CTRL_BREAK else signal.SIGTERM))

    loop.call_soon_threadsafe(leave)
    # The process is ended as soon as this returns.
    done.wait(_SECONDS_TO_RESCUE)
    return True


def _rescue(app: GMScreen, parting: list[str]) -> None:
    try:
        if app.controller and not app.controller.done:
            parting.append(app.controller.table.rescue())
    except Exception as error:
        app.crash = app.crash or error


def _is_lent(app: App[None]) -> bool:
    """Ctrl+C is then meant for the GM's editor."""
    return isinstance(app, GMScreen) and app.lent


def _leave(app: App[None], number: int, last_act: Callable[[], None]) -> None:
    if number == signal.SIGINT and _is_lent(app):
        return
    last_act()
    # With its terminal gone, Textual may never finish closing.
    signal.alarm(_SECONDS_TO_CLOSE)
    app.exit(return_code=128 + number)


def _crash_report(error: Exception, table: Table | None) -> str:
    """Where it happened, and never a value: even the message could hold a secret."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)[-8:]
    where = "".join(f"\n  {Path(frame.filename).name}:{frame.lineno} in {frame.name}" for frame in frames)
    safe = f"\nYour campaign is safe in {table.store.path}." if table and not table.store.unsaved else ""
    return f"gmscreen has crashed, which is a bug: {type(error).__name__} at{where}{safe}"
