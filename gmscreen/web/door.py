"""All that the server may know of the table, and ask of it."""

from collections.abc import Mapping
from typing import Protocol


class Door(Protocol):
    def seats(self) -> Mapping[str, str]:
        """Each PC's name, by id."""

    def view(self, pc: str | None) -> Mapping[str, object] | None:
        """What one PC's player may see, or with no PC what anyone may. None while the players' side stands still."""

    def recap(self) -> object: ...

    def act(self, pc: str, receipt: str, action: bytes) -> None:
        """Make and save the move, unless one with this receipt has been made. Raises Told."""

    def tell_the_gm(self, words: str) -> None: ...
