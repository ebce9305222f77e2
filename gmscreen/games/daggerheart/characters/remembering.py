"""What follows from a sheet is asked for after every move, and most moves change one sheet or none."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.msgpack import encode

from gmscreen.games.daggerheart.characters.entries.options import Options

Given = TypeVar("Given")
Book = TypeVar("Book", bound=Options)
Found = TypeVar("Found")


def for_each_pc(work: Callable[[Given, Book], Found]) -> Callable[[str, Given, Book], Found]:
    """Keeps the last answer for each PC. A sheet holds mappings, so `functools.cache` cannot hash it."""
    last: dict[str, tuple[bytes, Book, Found]] = {}

    def answer(pc: str, given: Given, book: Book) -> Found:
        # Equal mappings may differ in their order, and a PC attacks with their first weapon.
        packed = encode(given)
        if pc not in last or last[pc][1] is not book or last[pc][0] != packed:
            last[pc] = packed, book, work(given, book)
        return last[pc][2]

    return answer
