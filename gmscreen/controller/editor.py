"""One line of text being typed."""

from gmscreen.engine.parsing import LONGEST_LINE
from gmscreen.engine.words import clean

AFTER_ESCAPE = "escape+"
"""Before a key that came in one read with Escape, as Option sends it. Where nothing is being typed, it is two keys."""


class Editor:
    def __init__(self, text: str = "", endless: bool = False) -> None:
        self.endless = endless
        """Whether it holds prose, which no line has to carry."""
        self.before, self.after = text, ""
        """The text on each side of the cursor."""

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str) -> None:
        # One character too many is kept, so that an overlong paste is refused and not quietly cut.
        self.before += clean(text if self.endless else text[: max(0, LONGEST_LINE + 1 - len(self.text))])

    def press(self, key: str) -> bool:
        """Returns whether it changed the text or moved the cursor."""
        was, text, at = (self.before, self.after), self.text, len(self.before)
        word_start = self.before.rstrip(" ").rfind(" ") + 1
        word_end = len(text) - len("".join(self.after.lstrip(" ").partition(" ")[1:]))
        match key.replace(AFTER_ESCAPE, "alt+"):
            case "left" | "shift+left" | "ctrl+b":
                self._move(max(0, at - 1))
            case "right" | "shift+right" | "ctrl+f":
                self._move(at + 1)
            case "ctrl+left" | "alt+left" | "alt+b":
                self._move(word_start)
            case "ctrl+right" | "alt+right" | "alt+f":
                self._move(word_end)
            case "home" | "ctrl+a" | "super+left":
                self._move(0)
            case "end" | "ctrl+e" | "super+right":
                self._move(len(text))
            case "backspace":
                self.before = self.before[:-1]
            case "delete" | "shift+delete" | "ctrl+d":
                self.after = self.after[1:]
            case "ctrl+w" | "ctrl+backspace" | "alt+backspace":
                self.before = text[:word_start]
            case "ctrl+delete" | "alt+delete" | "alt+d":
                self.after = text[word_end:]
            case "ctrl+u" | "super+backspace":
                self.before = ""
            case "ctrl+k" | "super+delete":
                self.after = ""
            case _ if len(key) == 1:
                self.insert(key)
        return was != (self.before, self.after)

    def _move(self, to: int) -> None:
        self.before, self.after = self.text[:to], self.text[to:]
