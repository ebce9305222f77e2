"""Keeping Escape apart from the key after it.

Textual reads Escape and a quick second key as one chord: `Esc f` becomes ctrl+right, and `Esc Enter` a bare Enter,
which would run the line that the GM meant to abandon. No key here uses alt, so every such pair is two keys. Textual has
no public way in to its parser, which is one reason that its version is bounded.
"""

import os
import re
import time
from collections.abc import Iterable
from importlib import import_module

from textual._xterm_parser import XTermParser
from textual.message import Message

_ESCAPE = "\x1b"
_SPELT_OUT = "\x1b[27u"
_ALONE = re.compile(r"\x1b(?![\[O])")
_WAIT = 0.05


class Parser(XTermParser):
    _held_since: float | None = None
    """When an Escape arrived that could still be the start of an arrow key."""

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            return super().feed(data)
        data = _ESCAPE * (self._held_since is not None) + data
        self._held_since = time.monotonic() if data.endswith(_ESCAPE) else None
        ready = _ALONE.sub(_SPELT_OUT, data.removesuffix(_ESCAPE))
        return super().feed(ready) if ready else ()

    def tick(self) -> Iterable[Message]:
        if self._held_since is not None and time.monotonic() - self._held_since >= _WAIT:
            self._held_since = None
            yield from super().feed(_SPELT_OUT)
        yield from super().tick()


def install() -> None:
    driver = import_module("textual.drivers.win32" if os.name == "nt" else "textual.drivers.linux_driver")
    vars(driver)["XTermParser"] = Parser
