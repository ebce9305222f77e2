"""An open form: what is typed in each field, where the cursor is, and what each key does."""

from collections.abc import Mapping
from contextlib import suppress

from gmscreen.controller.editor import Editor
from gmscreen.controller.keymap import CLOSE
from gmscreen.engine import forms
from gmscreen.engine.forms import Field, Values, WrongField
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.table import Table

SEND = "ctrl+s"
GO_TO = "\0field "
"""Followed by a name, what a click on a field sends."""
SUGGEST = "\0suggest "
"""Followed by its text, what a click on a suggestion sends."""


class Form:
    def __init__(self, table: Table, form: forms.Form) -> None:
        self.table, self.form, self.fields = table, form, form.fields
        self.editors = {field.name: Editor(field.text, endless=field.lines > 1) for field in self.fields}
        self.wrong: dict[str, str] = {}
        """Why each field that has been left cannot be read."""
        self.refusal = ""
        """Why the form was not taken, until the next key."""
        self.leaving = False
        """Whether Escape has been pressed once, with something to lose."""
        self.replacing = False
        """Whether typing takes the place of what is there, as it does on coming to a number."""
        # Prose that is already there is what the GM has come to change.
        self._arrive(next((at for at, field in enumerate(self.fields) if field.lines > 1 and field.text), 0))

    @property
    def field(self) -> Field | None:
        """Where the cursor is. After the last field comes the button."""
        return self.fields[self._at] if self._at < len(self.fields) else None

    @property
    def implied(self) -> Mapping[str, str]:
        return self.form.implied(self._typed())

    def _typed(self) -> Values:
        typed = {}
        for field in self.fields:
            with suppress(Refused):
                if text := self._text(field):
                    typed[field.name] = self._read(field, text)
        return typed

    @property
    def suggestions(self) -> list[Choice]:
        if not (field := self.field):
            return []
        query = "" if self.replacing else self._text(field)
        listed = field.kind.listing(self.table.context._replace(query=query, args=self._typed()))
        # There is little room, so until something is typed only the likeliest are shown.
        return listed if query else [choice for choice in listed if choice.rank == listed[0].rank]

    def press(self, key: str) -> str | None:
        """Returns a line when it is time to run one, or CLOSE."""
        leaving, self.leaving, self.refusal = self.leaving, False, ""
        field = self.field
        if key in ("escape", "ctrl+c", CLOSE):
            self.leaving = any(self._text(each) != each.text.strip() for each in self.fields)
            return None if self.leaving and not leaving else CLOSE
        if key == SEND or (key == "enter" and not field):
            return self._send()
        if key.startswith(GO_TO):
            self._go(list(self.editors).index(key.removeprefix(GO_TO)))
        elif field and key.startswith(SUGGEST):
            self.editors[field.name] = Editor(key.removeprefix(SUGGEST))
            self._go(self._at + 1)
        elif field and self._edit(field, key):
            self.wrong.pop(field.name, None)
        elif key in ("up", "down"):
            self._go(self._in_next_row(1 if key == "down" else -1))
        elif key in ("tab", "enter", "right", "shift+tab", "left"):
            self._go(self._at + (-1 if key in ("shift+tab", "left") else 1))
        return None

    def paste(self, text: str) -> None:
        self.leaving, self.refusal = False, ""
        if not (field := self.field):
            self.refusal = "Nothing was pasted. Go to a field first."
            return
        if self.replacing:
            self.editors[field.name], self.replacing = Editor(), False
        editor = self.editors[field.name]
        for number, line in enumerate(text.splitlines() if field.lines > 1 else [text]):
            editor.before += "\n" * bool(number)
            editor.insert(line)
        self.wrong.pop(field.name, None)

    def _edit(self, field: Field, key: str) -> bool:
        """Returns whether the key was the field's own."""
        editor = self.editors[field.name]
        if len(key) == 1:
            self.paste(key)
            return True
        if field.lines > 1 and key == "enter":
            editor.before += "\n"
            return True
        if field.lines > 1 and key in ("up", "down", "home", "end"):
            return _move_by_line(editor, key)
        if self.replacing and key in ("left", "right"):
            return False
        self.replacing = False
        return editor.press(key)

    def _in_next_row(self, step: int) -> int:
        """The field above or below this one."""
        places: list[list[int]] = []
        for row in self.form.rows:
            first = sum(map(len, places))
            places.append(list(range(first, first + len(row))))
        places.append([len(self.fields)])
        y, here = next((y, row) for y, row in enumerate(places) if self._at in row)
        there = places[(y + step) % len(places)]
        return there[min(here.index(self._at), len(there) - 1)]

    def _go(self, to: int) -> None:
        if (field := self.field) and (text := self._text(field)):
            try:
                self._spell_out(field, self._read(field, text))
            except WrongField as wrong:
                self.wrong[field.name] = str(wrong)
        self._arrive(to % (len(self.fields) + 1))

    def _arrive(self, at: int) -> None:
        self._at = at
        field = self.field
        self.replacing = bool(field and field.kind.takes == "word" and self._text(field))

    def _spell_out(self, field: Field, value: object) -> None:
        """`ro` becomes `rogue`, so that the GM sees what was understood."""
        for choice in field.kind.choices(self.table.context):
            with suppress(Refused):
                if self._read(field, choice.id) == value:
                    self.editors[field.name] = Editor(choice.id)
                    return

    def _send(self) -> str | None:
        try:
            return self.form.line(self._values()) or CLOSE
        except WrongField as wrong:
            self.wrong[wrong.name] = str(wrong)
            self._arrive(list(self.editors).index(wrong.name))
            return None

    def _values(self) -> Values:
        values, implied = {}, self.implied
        self.wrong = {}
        for field in self.fields:
            try:
                if text := self._text(field) or (None if field.typed_only else implied.get(field.name)):
                    values[field.name] = self._read(field, text)
                elif field.required:
                    self.wrong[field.name] = "This one is needed."
            except WrongField as wrong:
                self.wrong[field.name] = str(wrong)
        if self.wrong:
            raise WrongField(*next(iter(self.wrong.items())))
        return values

    def _text(self, field: Field) -> str:
        return self.editors[field.name].text.strip()

    def _read(self, field: Field, text: str) -> object:
        try:
            return field.kind.read(text, self.table.context)
        except Refused as refusal:
            raise WrongField(field.name, str(refusal)) from refusal


def _move_by_line(editor: Editor, key: str) -> bool:
    """False where there is no line to go to."""
    lines, y = editor.text.split("\n"), editor.before.count("\n") + {"up": -1, "down": 1}.get(key, 0)
    if not 0 <= y < len(lines):
        return False
    x = {"home": 0, "end": len(lines[y])}.get(key, len(editor.before.rpartition("\n")[2]))
    text, at = editor.text, sum(len(line) + 1 for line in lines[:y]) + min(x, len(lines[y]))
    editor.before, editor.after = text[:at], text[at:]
    return True


def open_form(table: Table, form: object) -> Form:
    assert isinstance(form, forms.Form)
    return Form(table, form)
