"""Cutting the terminal's input into keys, with Escape kept apart from the key after it.

Textual reads `Esc Enter` as a bare Enter, which would run the line that the GM meant to abandon, and types out any
sequence that it does not know, which here would make moves. So it is handed only whole sequences that it knows. It has
no public way in to its parser, which is one reason that its version is bounded.
"""

import codecs
import os
import re
import time
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module

from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.message import Message

from gmscreen.controller.editor import AFTER_ESCAPE
from gmscreen.widgets.keycodes import keys_of, mouse_report

_ESCAPE = "\x1b"
# What terminals send for Option with an arrow, Backspace or Delete.
_WORD_EDITS = {
    "\x1bf": "f",
    "\x1bb": "b",
    "\x1bd": "d",
    "\x1b\x7f": "backspace",
    "\x1b\x08": "backspace",
    "\x1b\x1b[C": "right",
    "\x1b\x1b[D": "left",
    "\x1b\x1b[3~": "delete",
}
_WORD_EDIT = re.compile("|".join(map(re.escape, _WORD_EDITS)))
_SEQUENCE = re.compile(r"\x1b(\[M...|\[\[[A-E]|\[\d+\$|\[[-0-?]{0,999}\$?[@-~]|O[A-Za-z])", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(O|\[\[|\[M.{0,2}|\[[-0-?]*|\[\?[\d;]*\$)?", re.DOTALL)
# The mouse, the focus, the window's size, and the modes that the terminal has.
_REPORT = re.compile(r"\x1b\[(<\d+;-?\d+;-?\d+[Mm]|[IO]|48(;[\d:]+){4}t|\?\d+;\d\$y)")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_ESCAPE_SECONDS = 0.05
_SEQUENCE_SECONDS = 1


class Parser(XTermParser):
    _held = ""
    """The start of a sequence or a paste, whose end has yet to arrive."""
    _held_since = 0.0

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            yield from super().feed(data)
            return
        fresh, data, at = len(self._held), self._held + data, 0
        while at < len(data):
            if data.startswith(BRACKETED_PASTE_START, at):
                if (end := data.find(BRACKETED_PASTE_END, at)) < 0:
                    break
                yield events.Paste(_STRAY_BYTE.sub("\ufffd", data[at + len(BRACKETED_PASTE_START) : end]))
                at = end + len(BRACKETED_PASTE_END)
            elif _UNFINISHED.fullmatch(data, at):
                break
            elif at >= fresh and (found := _WORD_EDIT.match(data, at)):
                yield _key(AFTER_ESCAPE + _WORD_EDITS[found[0]])
                at = found.end()
            elif (found := _SEQUENCE.match(data, at)) and (messages := self._sequence(found[0])) is not None:
                yield from messages
                at = found.end()
            else:
                yield from self._typed(data[at])
                at += 1
        self._held, self._held_since = data[at:], time.monotonic()

    def tick(self) -> Iterable[Message]:
        held, waited = self._held, time.monotonic() - self._held_since
        if len(held) <= len("\x1b[") and waited >= _ESCAPE_SECONDS:
            self._held = ""
            yield from self._typed(held)
        elif waited >= _SEQUENCE_SECONDS and not held.startswith(BRACKETED_PASTE_START):
            self._held = ""

    def _typed(self, characters: str) -> Iterator[Message]:
        for character in _STRAY_BYTE.sub("", characters):
            yield from [_key("escape")] if character == _ESCAPE else super().feed(character)

    def _sequence(self, sequence: str) -> list[Message] | None:
        """None if it is only Escape and two more keys, such as `[` and `x`."""
        sequence = mouse_report(sequence) or sequence
        if _REPORT.fullmatch(sequence):
            return list(super().feed(sequence))
        if (keys := keys_of(sequence)) is not None:
            return [_key(key) for key in keys]
        if sequence in ANSI_SEQUENCES_KEYS:
            return list(super().feed(sequence))
        return None if len(sequence) == len("\x1b[x") else []


def _key(key: str) -> events.Key:
    return events.Key(key, key if len(key) == 1 else None)


def install() -> None:
    driver = import_module("textual.drivers.win32" if os.name == "nt" else "textual.drivers.linux_driver")
    vars(driver)["XTermParser"] = Parser
    # An old-style mouse report from past column 95 is not UTF-8, and would end the screen.
    vars(driver)["getincrementaldecoder"] = lambda name: partial(codecs.getincrementaldecoder(name), "surrogateescape")
