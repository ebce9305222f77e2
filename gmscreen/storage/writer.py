"""The text of the next version of a campaign file."""

import re
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gmscreen.engine.schema import WrongValue, tables, value_at
from gmscreen.storage import upgrades
from gmscreen.storage.files import LARGEST_FILE, Broken, Unusable
from gmscreen.storage.parsing import parse
from gmscreen.storage.version import Decode, Header, Version, read_version

if TYPE_CHECKING:
    from gmscreen.storage.document import Document

_REVISION = re.compile(r"^(revision\s*=\s*)(\d+)", re.MULTILINE)


def revision_of(text: str) -> int:
    """At a glance, without parsing."""
    found = _REVISION.search(text)
    return int(found[2]) if found else 0


def renumbered(text: str, revision: int) -> str:
    return _REVISION.sub(rf"\g<1>{revision}", text, count=1)


_lately: deque[tuple[object, upgrades.Tables]] = deque(maxlen=2)


def _tables_of(campaign: object) -> upgrades.Tables:
    """A save wants the old and the new campaign as tables, and each save's new one is the next one's old."""
    found = next((pair for pair in _lately if pair[0] is campaign), None)
    if found is None:
        _lately.append(found := (campaign, tables(campaign, *_lately[-1]) if _lately else tables(campaign)))
    return found[1]


def whole(header: Header, campaign: object) -> upgrades.Tables:
    return {key: value for key, value in (tables(header) | _tables_of(campaign)).items() if value != {}}


def first_text(header: Header, campaign: object) -> str:
    from gmscreen.storage.document import fresh_text

    return fresh_text(whole(header, campaign))


class Writer:
    """Holds the parsed document between saves, because parsing it costs far more than changing it."""

    def __init__(self, decode: Decode) -> None:
        self._decode = decode
        self._document: Document | None = None

    def ready(self, version: Version) -> "Document":
        # tomlkit is slow to import, and nothing needs it until the first save.
        from gmscreen.storage.document import Document

        if self._document is None or self._document.text != version.text:
            self._document = Document(version.text)
        return self._document

    def changed(self, old: Version, header: Header, campaign: object) -> tuple[Version, bool]:
        """The new version, and whether it kept the file's own layout."""
        campaign = self._as_read(header, campaign, old.campaign)
        new = self._patched(old, header, campaign)
        if new is None and old.near_misses:
            # Laying the file out afresh would drop the key, and whatever it was meant to hide would show.
            raise Unusable("Correct the misspelt key first. Nothing has changed.")
        kept_layout = new is not None
        new = new or Version(first_text(header, campaign), header, campaign)
        if len(new.text.encode()) > LARGEST_FILE:
            raise Unusable(f"That would take the campaign past {LARGEST_FILE // 1_000_000} MB, the most it can be.")
        return new, kept_layout

    def _as_read(self, header: Header, campaign: object, old: object) -> object:
        """No move may save what could not be opened again."""
        try:
            read = self._decode(header.game, tables(campaign, checked=None if campaign is old else old))
        except WrongValue as error:
            raise Unusable(f"That would take the campaign past a limit: {error}. Nothing has changed.") from error
        return campaign if read == campaign else read

    def _patched(self, old: Version, header: Header, campaign: object) -> Version | None:
        from tomlkit.exceptions import TOMLKitError

        with suppress(TOMLKitError, Broken, ValueError, TypeError, KeyError):
            document = self.ready(old)
            reshaped = False
            if old.header.format < upgrades.FORMAT:
                raw = parse(old.text)
                reshaped = document.patch(raw, upgrades.migrated(raw, old.header.format))
            before, after = whole(old.header, old.campaign), whole(header, campaign)
            reshaped |= document.patch(before, after, lambda path: value_at(campaign, path))
            # A layout that nobody foresaw could misplace a new key, so read back whatever was reshaped.
            if not reshaped or read_version(document.text, self._decode, old).campaign == campaign:
                return Version(document.text, header, campaign)
        self._document = None
        return None

    def upgraded(self, text: str) -> Version:
        """The same version, comments and all, in today's format."""
        old = read_version(text, self._decode)
        return self.changed(old, replace(old.header, format=upgrades.FORMAT), old.campaign)[0]

    def revived(self, text: str, header: Header, now: Version) -> Version:
        """An earlier text, comments and all, under a new revision."""
        old = read_version(renumbered(text, header.revision), self._decode, now)
        if old.header == header:
            return old
        old = read_version(text, self._decode)
        return self.changed(old, replace(header, game=old.header.game), old.campaign)[0]
