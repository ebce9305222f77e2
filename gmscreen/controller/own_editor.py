"""Opening the prep file in the GM's own editor."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from gmscreen.engine.move import Event
from gmscreen.engine.words import reason, unquoted

_OUTLINE = "## Tonight\n\n## Scenes\n\n## Secrets\n\n## People\n\n## Places\n\n## Tables\n"


def edit(path: Path, stand_aside: Callable[[], AbstractContextManager[None]]) -> list[Event]:
    """`stand_aside` lends the terminal. Returns what to tell the GM."""
    chosen = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip()
    if not chosen and sys.platform not in ("win32", "darwin"):
        return [Event(f"Set VISUAL or EDITOR to your editor's command, or open {path} yourself.", "ill")]
    try:
        with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
            file.write(_OUTLINE)
        if chosen:
            words = [_expanded(word) for word in shlex.split(chosen, posix=sys.platform != "win32")]
            with stand_aside():
                trouble = _run([*words, str(path)])
        elif sys.platform == "win32":
            os.startfile(path)
            trouble = ""
        else:
            trouble = _run(["open", "-t", str(path)])
    except OSError as error:
        trouble = reason(error)
    except ValueError:
        trouble = "its command has a quote left open"
    if trouble:
        return [Event(f"{chosen or 'Your editor'} could not edit {path}: {trouble}.", "ill")]
    return [Event(f"The screen follows whatever you save in {path.name}.")]


def _expanded(word: str) -> str:
    """As a shell would, which is how other programs run an editor."""
    return os.path.expandvars(os.path.expanduser(unquoted(word)))  # noqa: PTH111


def _run(command: list[str]) -> str:
    """Returns what went wrong, since an exception would leave the screen suspended."""
    from shutil import which

    try:
        status = subprocess.call([which(command[0]) or command[0], *command[1:]])
    except OSError as error:
        return reason(error)
    return f"it ended with status {status}" if status else ""
