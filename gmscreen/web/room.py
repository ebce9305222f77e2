"""The conversation with each phone: seats, views, actions and their answers. It knows nothing of sockets."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

import msgspec

from gmscreen.engine.phones import Told
from gmscreen.web.access import Access
from gmscreen.web.door import Door

BURST = 30
"""Messages that may come at once, from one seat or from one browser without a seat."""
EACH_SECOND = 5


class _Message(msgspec.Struct, tag_field="say", forbid_unknown_fields=True):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]


class _Sit(_Message, tag="sit"):
    pc: str


class _Leave(_Message, tag="leave"):
    pass


class _Recap(_Message, tag="recap"):
    pass


class _Read(_Message, tag="read"):
    page: str


class _Rehearse(_Message, tag="rehearse"):
    action: msgspec.Raw


class _Act(_Message, tag="act"):
    action: msgspec.Raw
    pc: str
    """Whose page it came from, lest a late retry fall on a seat taken since. It grants nothing."""


_Looking = _Recap | _Read | _Rehearse
_Said = _Sit | _Leave | _Act | _Looking
_DECODER = msgspec.json.Decoder[_Said](_Said)


class Allowance:
    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def spend(self, messages: int = 1) -> float:
        """What is left after more messages. It is below zero for one too many."""
        now = time.monotonic()
        self._left = max(-BURST, min(BURST, self._left + (now - self._at) * EACH_SECOND) - messages)
        self._at = now
        return self._left


@dataclass(eq=False)
class Guest:
    key: str
    device: str
    """From the browser's cookie. Empty if it keeps none."""
    send: Callable[[bytes], None]
    hang_up: Callable[[], None]
    shown: bytes = b""
    allowance: Allowance = field(default_factory=Allowance)


class Room:
    def __init__(self, door: Door, access: Access, host: str) -> None:
        self.door, self.access, self.host = door, access, host
        self.guests: list[Guest] = []
        self._allowances: dict[str, Allowance] = {}

    def seat_of(self, guest: Guest) -> str | None:
        pc = self.access.seat_of(guest.device) if self.access.role(guest.key) == "player" else None
        return pc if pc in self.door.seats() else None

    def present(self) -> set[str]:
        """The PCs whose players are connected."""
        return {pc for guest in self.guests if (pc := self.seat_of(guest))}

    def televisions(self) -> int:
        return sum(self.access.role(guest.key) == "tv" for guest in self.guests)

    def enter(self, guest: Guest) -> None:
        self.guests.append(guest)
        # Or saving the seat could bring back links that another gmscreen has just renewed.
        self.access.refresh()
        if pc := self.seat_of(guest):
            self.access.sit(guest.device, pc, self.host)
        self.show(guest)

    def show(self, guest: Guest) -> None:
        """The whole view, if it has changed. So a phone can miss nothing, and a secret move sends no byte."""
        if self.access.role(guest.key) is None:
            guest.send(b'{"say":"gone"}')
            guest.hang_up()
            return
        view = self.door.view(self.seat_of(guest))
        seats = [
            {"id": pc, "name": name, "taken": self.access.is_taken(pc, self.host)}
            for pc, name in self.door.seats().items()
        ]
        data = msgspec.json.encode({"say": "view", "seats": seats, **view} if view else {"say": "paused"})
        if data != guest.shown:
            guest.shown = data
            guest.send(data)

    def hear(self, guest: Guest, data: str | bytes) -> bool:
        """Says whether anything may have changed. The view goes before the answer, so what is confirmed is in sight."""
        pc = self.seat_of(guest)
        left = (self._allowances.setdefault(pc, Allowance()) if pc else guest.allowance).spend()
        try:
            message = _DECODER.decode(data)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            message = None
        if message is None or left <= -BURST:
            guest.hang_up()
            return False
        answer: dict[str, object] = {"say": "done", "id": message.id}
        try:
            if left < 0:
                raise Told("That is too much at once. Wait a moment, and try again.")
            answer |= self._serve(guest, pc, message)
        except Told as refusal:
            answer |= {"say": "refused", "why": str(refusal)}
        if left >= 0:
            self.show(guest)
        guest.send(msgspec.json.encode(answer))
        return left >= 0 and not isinstance(message, _Looking) and (pc is not None or answer["say"] == "done")

    def _serve(self, guest: Guest, pc: str | None, message: _Message) -> dict[str, object]:
        self.access.refresh()
        if self.access.role(guest.key) != "player":
            raise Told("This link can only watch.")
        match message:
            case _Recap():
                return {"recap": self.door.recap()}
            case _Read() if pc:
                return {"page": self.door.read(pc, message.page)}
            case _Rehearse() if pc:
                return {**self.door.rehearse(pc, bytes(message.action))}
            case _Read() | _Rehearse():
                raise Told("Take a seat first.")
            case _Sit():
                self._sit(guest, message.pc)
            case _Leave() if pc:
                self.access.free(pc)
            case _Act():
                if message.pc != self.seat_of(guest):
                    raise Told("That seat is not yours.")
                commands = self.door.act(message.pc, f"{message.pc} {message.id}", bytes(message.action))
                # Each command waits for the disk, and the GM's keys with it.
                self._allowances.setdefault(message.pc, Allowance()).spend(min(commands, BURST) - 1)
        return {}

    def _sit(self, guest: Guest, pc: str) -> None:
        if not guest.device:
            raise Told(
                "This browser is blocking cookies, so it cannot keep a seat. Allow them, and load the page again."
            )
        if pc not in self.door.seats():
            raise Told("That PC is not in the party.")
        if self.access.is_taken(pc, self.host) and self.seat_of(guest) != pc:
            raise Told("Somebody has that seat. If it is yours, ask the GM to free it.")
        self.access.sit(guest.device, pc, self.host)
