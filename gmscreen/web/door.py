"""All that the server may know of the table, and ask of it."""

from collections.abc import Mapping
from typing import Protocol


class Door(Protocol):
    def seats(self) -> Mapping[str, str]:
        """Each PC's name, by id."""

    def view(self, pc: str | None) -> Mapping[str, object] | None:
        """What one PC's player may see, or with no PC what anyone may. None while the players' side stands still."""

    def recap(self) -> object: ...

    def read(self, pc: str, page: str) -> object:
        """What is too long to go with every view, and is asked for when it is wanted. Raises Told."""

    def rehearse(self, pc: str, action: bytes) -> Mapping[str, object]:
        """How the PC stands before and after each of the commands, up to any that is refused. Nothing is kept."""

    def act(self, pc: str, receipt: str, action: bytes) -> int:
        """Make and save the commands, unless this receipt is known, and say how many there were. Raises Told."""

    def tell_the_gm(self, words: str) -> None: ...
