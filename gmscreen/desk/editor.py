"""One line of text being typed."""

from gmscreen.commands.parsing import LONGEST_LINE
from gmscreen.words import clean


class Editor:
    def __init__(self, text: str = "") -> None:
        self.before, self.after = text, ""
        """The text on each side of the cursor."""

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str) -> None:
        # One character too many is kept, so that an overlong paste is refused and not quietly cut.
        self.before += clean(text[: max(0, LONGEST_LINE + 1 - len(self.text))])

    def press(self, key: str) -> None:
        before, after = self.before, self.after
        match key:
            case "backspace":
                self.before = before[:-1]
            case "delete":
                self.after = after[1:]
            case "left":
                self.before, self.after = before[:-1], before[-1:] + after
            case "right":
                self.before, self.after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                self.before, self.after = "", before + after
            case "end" | "ctrl+e":
                self.before, self.after = before + after, ""
            case "ctrl+w" | "ctrl+backspace":
                self.before = before[: before.rstrip().rfind(" ") + 1]
            case "ctrl+u":
                self.before = ""
            case _ if len(key) == 1:
                self.insert(key)
