"""The save that is under way, so that one cut short by a kill can be finished.

It is a file of its own, and never synced, since each write to the history has to wait for the disk.
"""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from gmscreen.storage.history import Change


def _place(campaign: Path) -> Path:
    return campaign.with_name(f".{campaign.stem}.pending")


def record(campaign: Path, change: Change) -> None:
    with suppress(OSError):
        _place(campaign).write_bytes(msgspec.json.encode(change))


def is_left(campaign: Path) -> bool:
    return os.path.lexists(_place(campaign))


def read(campaign: Path) -> Change | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        packed = _place(campaign).read_bytes()
        from gmscreen.storage.upgrades.histories import change_now

        return msgspec.json.decode(change_now(packed), type=Change)
    return None


def clear(campaign: Path) -> None:
    with suppress(OSError):
        _place(campaign).unlink()
