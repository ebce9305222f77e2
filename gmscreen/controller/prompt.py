"""The open prompt: a line, its pick list, and a preview of what Enter will do."""

from gmscreen.controller.editor import Editor
from gmscreen.controller.keymap import PALETTE
from gmscreen.engine import palette
from gmscreen.engine.cards import MORE
from gmscreen.engine.completion import Completion, Row, wants_more
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import Incomplete, parse
from gmscreen.table import Preview, Table

_STEPS = {"up": -1, "down": 1, "shift+tab": -1, "pageup": -5, "pagedown": 5}
FINDING = "command"
"""What the palette's list asks for."""


class Prompt:
    def __init__(self, table: Table, text: str, palette: bool = False) -> None:
        self.table = table
        self.palette = palette
        """Whether commands are found by their help too, until one is taken."""
        self.editor = Editor(text)
        self.highlight = 0
        self.refusal = ""
        """Why Enter did nothing, until the line or the highlight changes."""
        self._listed: tuple[object, Completion] = (None, Completion())

    @property
    def completion(self) -> Completion:
        # Worked out only when asked for, so that a burst of typing pays for it once.
        key = (self.editor.before, self.palette, id(self.table.store.version))
        if self._listed[0] != key:
            self._listed = (key, self._complete(self.editor.before))
        return self._listed[1]

    def _complete(self, text: str) -> Completion:
        if self.palette:
            offered, typed = self.table.offered(), text.lower().lstrip()
            a_line = any(typed.startswith(f"{command.name} ") for command in offered)
            rows = palette.found(offered, self.table.keys, text)
            if not a_line or any(palette.quotes(command, text) for command in offered):
                return Completion(rows, FINDING) if rows else self.table.complete(text)
            if rows and not self.table.complete(text).rows and not self._reads(text):
                return Completion(rows, FINDING)
        return self.table.complete(text)

    def _reads(self, line: str) -> bool:
        try:
            parse(self.table.commands, line, self.table.context)
        except Refused:
            return False
        return True

    @property
    def row(self) -> Row | None:
        rows = self.completion.rows
        return rows[min(self.highlight, len(rows) - 1)] if rows else None

    @property
    def line(self) -> str:
        """The line as Enter would leave it. With the cursor moved back, it is just what was typed."""
        row = None if self.editor.after else self.row
        return row.text if row else self.editor.text

    def preview(self) -> Preview:
        return self.table.preview(self.line.removesuffix(MORE) if self.row and self.row.choice.line else self.line)

    def press(self, key: str) -> str | None:
        """Returns a line when it is time to run one."""
        if key == "enter":
            return self._enter()
        if key == "tab":
            self._tab()
        elif key in _STEPS:
            self.highlight = (self.highlight + _STEPS[key]) % max(1, len(self.completion.rows))
        elif key.isdigit() and self.editor.text.endswith(" ") and (index := self._keyed(key)) is not None:
            return self.take(index)
        elif key == PALETTE and not self.palette:
            self.palette, self.highlight = True, 0
        elif self.editor.press(key):
            self.highlight = 0
        else:
            return None
        self.refusal = ""
        return None

    def paste(self, text: str) -> None:
        self.editor.insert(text)
        self.highlight, self.refusal = 0, ""

    def take(self, index: int) -> str | None:
        self.highlight = index
        return self._enter()

    def _keyed(self, key: str) -> int | None:
        return next((index for index, row in enumerate(self.completion.rows) if row.choice.key == key), None)

    def _enter(self) -> str | None:
        row, line, self.refusal = self.row, self.line, ""
        if row is None or row.as_typed or self.editor.after:
            return line
        if not (row.choice.line.endswith(MORE) or self._needs_more(line)):
            return line
        self._set(row)
        return None

    def _tab(self) -> None:
        rows, row = self.completion.rows, self.row
        if row and row.as_typed and len(rows) > 1:
            row = rows[(rows.index(row) + 1) % len(rows)]
        if row:
            self._set(row)
        elif not self.editor.before.endswith(" "):
            # A name of several words has no row to take, but Tab still ends it.
            self.editor.insert(" ")

    def _set(self, row: Row) -> None:
        # The rest of the word under the cursor gives way to the row.
        self.editor.after = self.editor.after.partition(" ")[2]
        self.editor.before = row.text.removesuffix(MORE) if row.choice.line else row.text
        self.highlight, self.palette = 0, False

    def _needs_more(self, line: str) -> bool:
        try:
            command, args = parse(self.table.commands, line, self.table.context)
        except Refused as refusal:
            return isinstance(refusal, Incomplete)
        return wants_more(command, args, self.table.context)
