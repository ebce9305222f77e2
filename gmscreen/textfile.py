"""Reading a user's text file, however large or wrongly saved it is."""

from pathlib import Path


class Unreadable(Exception):
    """A file, or something in it, cannot be read. The message is the reason."""


def read_at_most(path: Path, most: int, if_larger: str = "", if_not_utf8: str = "") -> str:
    """Raises OSError or Unreadable. The last two arguments end its reasons."""
    if path.stat().st_size > most:
        size = f"{most // 1_000_000} MB" if most >= 1_000_000 else f"{most // 1000} KB"
        raise Unreadable(f"it is over {size}{if_larger}")
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable(f"it is not UTF-8 text; save it as UTF-8{if_not_utf8}") from error
