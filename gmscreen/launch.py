"""Running the screen as a process: signals, crashes, and what is said after it closes."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from gmscreen.app import GMScreen
from gmscreen.table import Table
from gmscreen.widgets import escape

_SECONDS_TO_CLOSE = 2


def open_screen(table: Table | None) -> int:
    escape.install()
    app = GMScreen(table)
    try:
        asyncio.run(_run(app))
    except Exception as error:
        app.crash = app.crash or error
    table = app.desk.table if app.desk else None
    rescued = table.rescue() if table and app.desk and not app.desk.done else ""
    if table:
        table.close()
    with suppress(OSError):
        if app.crash:
            print(_crash_report(app.crash, table), file=sys.stderr)
        if rescued:
            print(rescued, file=sys.stderr)
    return 1 if app.crash else app.return_code or 0


async def _run(app: GMScreen) -> None:
    # The loop calls these between keys, so that no move is cut in half.
    for name in ("SIGHUP", "SIGTERM") if os.name == "posix" else ():
        number = getattr(signal, name)
        asyncio.get_running_loop().add_signal_handler(number, _leave, app, number)
    await app.run_async()


def _leave(app: GMScreen, number: int) -> None:
    if app.desk:
        app.desk.table.rescue()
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
