"""The open prompt: a line, its pick list, and a preview of what Enter will do."""

from collections.abc import Sequence

from gmscreen.controller.editor import Editor
from gmscreen.controller.keymap import MENU_KEY
from gmscreen.engine.cards import MORE
from gmscreen.engine.completion import Completion, Row, wants_more
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import Incomplete, parse
from gmscreen.table import Preview, Table, menu

_STEPS = {"up": -1, "down": 1, "shift+tab": -1, "pageup": -5, "pagedown": 5}
_STARTS_A_NUMBER = frozenset("0123456789+-")
FINDING = "command"
"""What the menu's list asks for."""


class Prompt:
    def __init__(self, table: Table, text: str, in_menu: bool = False, typed: Sequence[str] = ()) -> None:
        """`typed` are the lines typed whole since launch."""
        self.opened_empty = not text
        self.table = table
        self.in_menu = in_menu
        """Whether the list is the menu, as it is until a row is taken."""
        self.editor = Editor(text)
        self.highlight = 0
        self.refusal = ""
        """Why Enter did nothing, until the line or the highlight changes."""
        self._typed = typed
        self._recalled: list[Row] = []
        """Earlier lines, oldest first, while they stand in for the pick list."""
        self._lists_before: list[tuple[str, int, bool]] = []
        """The text, the highlight and `in_menu` of each list that led to this one."""
        self._last_key = ""
        self._before_tick = ""
        """The line before a second space in a row ticked something. If a word follows, that space was a slip."""
        self._menu: tuple[object, Sequence[menu.Item]] = (None, ())
        self._listed: tuple[object, Completion] = (None, Completion())

    @property
    def completion(self) -> Completion:
        if self._recalled:
            return Completion(self._recalled, "earlier lines")
        # Worked out only when asked for, so that a burst of typing pays for it once.
        key = (self.editor.before, self.in_menu, id(self.table.store.version), id(self.table.context.content))
        if self._listed[0] != key:
            self._listed = (key, self._complete(self.editor.before))
        return self._listed[1]

    def _complete(self, text: str) -> Completion:
        if self.in_menu:
            if self._menu[0] is not self.table.store.version:
                self._menu = (self.table.store.version, menu.items(self.table))
            items, typed = self._menu[1], text.lower().lstrip()
            names = {item.command.name for item in items}
            a_line = typed not in names and any(typed.startswith(f"{name} ") for name in names)
            rows = menu.found(items, text)
            if not a_line or any(menu.quotes(item, text) for item in items):
                return Completion(rows, FINDING) if rows else self._beyond_the_menu(text)
            if rows and not self.table.complete(text).rows and not self._reads(text):
                return Completion(rows, FINDING)
        return self.table.complete(text)

    def _beyond_the_menu(self, text: str) -> Completion:
        """Words that begin no line may still name a page, a rule or somebody in the notes."""
        completion = self.table.complete(text)
        if completion.rows:
            return completion
        found = [row for row in self.table.complete(f"search {text}").rows if row.choice.line]
        return Completion(found, "found by searching") if found else completion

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

    @property
    def ticking(self) -> bool:
        """Whether the list takes several, and nothing of a name is being typed."""
        between_names = not self.editor.after and self.editor.before.endswith((" ", ",", "="))
        return between_names and any(row.toggled for row in self.completion.rows)

    def preview(self) -> Preview:
        return self.table.preview(self.line.removesuffix(MORE) if self.row and self.row.choice.line else self.line)

    def press(self, key: str) -> str | None:
        """Returns a line when it is time to run one."""
        last, self._last_key = self._last_key, key
        slip, self._before_tick = self._before_tick, ""
        if slip and len(key) == 1 and key.isalpha():
            self.editor.before = slip
        if key == "enter":
            return self._enter()
        if self._recall(key):
            self.refusal = ""
            return None
        if key == " " and last != "," and self.ticking and self.row and self.row.toggled:
            self._before_tick = self.editor.before if last == " " and self.editor.before.endswith(" ") else ""
            self._tick(self.row)
        elif key in _STARTS_A_NUMBER and self.editor.text.endswith(",") and self.ticking:
            self.editor.before, self.highlight = f"{self.editor.before[:-1]} {key}", 0
        elif key == "tab":
            self._tab()
        elif key in _STEPS:
            self.highlight = (self.highlight + _STEPS[key]) % max(1, len(self.completion.rows))
        elif key.isdigit() and self.editor.text.endswith(" ") and (index := self._keyed(key)) is not None:
            return self.take(index)
        elif key == MENU_KEY and not self.in_menu:
            self.in_menu, self.highlight = True, 0
        elif self.editor.press(key):
            self.highlight = 0
        else:
            return None
        self.refusal = ""
        return None

    def back(self) -> bool:
        """Go back to the list before this one. Returns whether there was one."""
        if not self._lists_before:
            return False
        text, self.highlight, self.in_menu = self._lists_before.pop()
        self.editor, self.refusal, self._recalled, self._before_tick = Editor(text), "", [], ""
        return True

    def _recall(self, key: str) -> bool:
        """Returns whether the key moved among the earlier lines. Any other key leaves the line to be edited."""
        if key == "up" and not (self._recalled or self.editor.text or self.in_menu or self.highlight):
            newest = dict.fromkeys(reversed([*self.table.lines_played(), *self._typed]))
            self._recalled = [Row(Choice("", line), line, as_typed=True) for line in reversed(newest)]
            self.highlight = len(self._recalled)
        if not self._recalled:
            return False
        if key not in _STEPS:
            self._recalled, self.highlight = [], 0
            return False
        self.highlight = max(0, self.highlight + _STEPS[key])
        if self.highlight < len(self._recalled):
            self.editor = Editor(self._recalled[self.highlight].text)
        else:
            self.editor, self._recalled, self.highlight = Editor(), [], 0
        return True

    def paste(self, text: str) -> None:
        self._recalled = []
        self.editor.insert(text)
        self.highlight, self.refusal, self._before_tick = 0, "", ""

    def click(self, index: int) -> str | None:
        rows = self.completion.rows
        if index >= len(rows) or not rows[index].toggled or self.editor.after:
            return self.take(index)
        self._before_tick = ""
        self._tick(rows[index])
        return None

    def _tick(self, row: Row) -> None:
        self.editor.before, self.refusal, self.in_menu = row.toggled, "", False
        rows = self.completion.rows
        self.highlight = next((n for n, now in enumerate(rows) if now.toggled and now.choice.id == row.choice.id), 0)

    def take(self, index: int) -> str | None:
        self.highlight = index
        return self._enter()

    def _keyed(self, key: str) -> int | None:
        return next((index for index, row in enumerate(self.completion.rows) if row.choice.key == key), None)

    def _enter(self) -> str | None:
        row, line, self.refusal = self.row, self.line, ""
        if row is None and not self.editor.after and self._needs_more(line) and self.table.complete(f"{line} ").rows:
            # A name of several words has no row to take, but Enter still goes on to the next list.
            self.editor.insert(" ")
            return None
        if row is None or row.as_typed or self.editor.after:
            return line
        if not (row.choice.line.endswith(MORE) or self._needs_more(line)):
            return line
        self._lists_before.append((self.editor.text, self.highlight, self.in_menu))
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
        self.highlight, self.in_menu = 0, False

    def _needs_more(self, line: str) -> bool:
        try:
            command, args, _ = parse(self.table.commands, line, self.table.context)
        except Refused as refusal:
            return isinstance(refusal, Incomplete)
        return wants_more(command, args, self.table.context)
