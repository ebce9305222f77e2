"""The links' keys and who sits where. They are kept apart from the campaign, which GMs share."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from gmscreen.storage import files

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Capitals make the smallest QR code, and none of these can be misread as another."""
_KEY_LENGTH = 13
"""65 bits."""


def _new_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_KEY_LENGTH))


class Seat(msgspec.Struct):
    device: str
    address: str
    """Where the phone last found us. A browser keeps its cookie for one address only."""


class _Kept(msgspec.Struct):
    key: str = msgspec.field(default_factory=_new_key)
    tv_key: str = msgspec.field(default_factory=_new_key)
    host: str = ""
    port: int = 0
    seats: dict[str, Seat] = {}


class Access:
    def __init__(self, folder: Path, campaign_id: str) -> None:
        # A campaign's id can be edited by hand, so it is no safe name for a file.
        self.path = folder / f"{hashlib.sha256(campaign_id.encode()).hexdigest()[:16]}.json"
        self.kept = _Kept()
        self.unsaved = False
        self._read = b""
        self.refresh()

    def refresh(self) -> bool:
        """Take in what another gmscreen has changed, and say whether there was anything."""
        with suppress(OSError, msgspec.DecodeError, UnicodeError):
            if (data := self.path.read_bytes()) != self._read:
                self._read = data
                self.kept = msgspec.json.decode(data, type=_Kept)
                return True
        return False

    def save(self) -> None:
        data = msgspec.json.encode(self.kept)
        if data == self._read:
            return
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            files.replace_file(self.path, data)
        except OSError:
            self.unsaved = True
        else:
            self._read, self.unsaved = data, False

    def role(self, key: str) -> str | None:
        """Whose link this key is in."""
        keys = {"player": self.kept.key, "tv": self.kept.tv_key}
        typed = key.upper().encode(errors="replace")
        return next((role for role, own in keys.items() if secrets.compare_digest(typed, own.encode())), None)

    def seat_of(self, device: str) -> str | None:
        return next((pc for pc, seat in self.kept.seats.items() if seat.device == device), None)

    def is_taken(self, pc: str, host: str) -> bool:
        """A seat taken at another address is open again, or its own player could never get back in."""
        return pc in self.kept.seats and self.kept.seats[pc].address == host

    def sit(self, device: str, pc: str, host: str) -> None:
        if (left := self.seat_of(device)) not in (None, pc):
            del self.kept.seats[left]
        self.kept.seats[pc] = Seat(device, host)
        self.save()

    def free(self, pc: str) -> None:
        self.kept.seats.pop(pc, None)
        self.save()

    def renew(self) -> None:
        self.kept = _Kept(host=self.kept.host, port=self.kept.port)
        self.save()
