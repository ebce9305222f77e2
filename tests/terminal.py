"""The real program in a real pty, read through a terminal emulator."""

import os
import signal
import time

import pexpect
import pyte

from helpers import GMSCREEN

PATIENCE = 20
_BYTES = str.maketrans({"⏎": "\r", "⎋": "\x1b", "⇥": "\t", "↓": "\x1b[B", "↑": "\x1b[A", "⌫": "\x7f"})


class Terminal:
    def __init__(self, *words, size=(120, 36), env=None, cwd=None, program=GMSCREEN):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._text = ""
        self.process = pexpect.spawn(
            program[0],
            [*program[1:], *map(str, words)],
            dimensions=size[::-1],
            env={**os.environ, "TERM": "xterm-256color", "PYTHONUTF8": "1", **(env or {})},
            cwd=cwd,
        )
        self.process.delaybeforesend = None

    @property
    def text(self):
        if self.screen.dirty:
            # Pyte's own `display` measures every cell afresh.
            rows, columns = map(self.screen.buffer.__getitem__, range(self.screen.lines)), range(self.screen.columns)
            self._text = "\n".join("".join([row[x].data for x in columns]) for row in rows)
            self.screen.dirty.clear()
        return self._text

    def type(self, keys):
        """All in one write, as a fast typist's keys arrive."""
        self.process.send(keys.translate(_BYTES))
        return self

    def read(self, seconds=0.05):
        """False once the program has closed its end."""
        try:
            data = self.process.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self._stream.feed(data)
        return True

    def until(self, happened):
        deadline = time.monotonic() + PATIENCE
        while not happened():
            alive = self.read() and time.monotonic() < deadline
            assert alive or happened(), f"It never happened. The screen:\n{self.text}"
        return self

    def shows(self, *texts):
        return self.until(lambda: all(text in self.text for text in texts))

    def click(self, text):
        self.shows(text)
        y, row = next((y, row) for y, row in enumerate(self.screen.display) if text in row)
        at = f"0;{row.index(text) + 1};{y + 1}"
        return self.type(f"\x1b[<{at}M\x1b[<{at}m")

    def exit_status(self):
        self.until(lambda: not self.read())
        self.process.wait()
        return self.process.exitstatus

    def close(self):
        """Left to itself, pexpect sleeps between one signal and the next."""
        if self.process.isalive():
            self.process.kill(signal.SIGKILL)
            self.process.wait()
        self.process.ptyproc.delayafterclose = 0
        self.process.close()
