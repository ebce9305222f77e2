"""What a shell command needs before it can start."""

import re
import shlex
import sys
from pathlib import Path

from gmscreen.storage import places
from gmscreen.storage.files import Broken, Unusable


def existing(campaign: str) -> Path:
    path = places.campaign_path(campaign)
    if not path.exists():
        if path.resolve().with_suffix(".history").exists():
            raise Broken(f"{path} is gone, but its history is there.")
        raise Unusable(f"There is no campaign at {path}. See gmscreen list, or start one with gmscreen new.")
    return path


def quoted(word: str) -> str:
    """For a command in a hint. Double quotes work in every shell, while cmd.exe keeps single ones."""
    if re.fullmatch(r"[\w./:+-]+", word):
        return word
    return shlex.quote(word) if not places.WINDOWS and re.search(r'["$`!\\]', word) else f'"{word}"'


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def need_a_terminal() -> None:
    if not at_a_terminal():
        raise Unusable("The screen needs a terminal. From a script, use gmscreen do and gmscreen status.")
