"""A form that is being filled in."""

from typing import Protocol

from gmscreen.table import Table


class Form(Protocol):
    refusal: str

    def press(self, key: str) -> str | None:
        """Returns a line to run, `CLOSE`, or None."""

    def paste(self, text: str) -> None: ...


def open_form(table: Table, form: object) -> Form:
    raise NotImplementedError
