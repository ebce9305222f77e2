"""A form that a command can put in front of the GM. It ends by sending one ordinary line."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from gmscreen.engine.kinds import Kind
from gmscreen.engine.move import Refused

Values = Mapping[str, Any]
"""What each field's kind has read, by the field's name. A blank field is left out."""


class Field(NamedTuple):
    name: str
    label: str
    kind: Kind
    help: str = ""
    text: str = ""
    """What it holds when the form opens."""
    required: bool = False
    lines: int = 1
    """With more than one, Enter starts a new line, and the value keeps its line breaks."""
    typed_only: bool = False
    """Whether its implied text is only shown, and gives no value."""


class Part(NamedTuple):
    heading: str
    rows: Sequence[Sequence[Field]]


class Form(NamedTuple):
    title: str
    parts: Sequence[Part]
    line: Callable[[Values], str]
    """The line to send, or none if there is nothing to do. It may raise WrongField."""
    action: str = "save"
    """What sending it does, in a word or two."""
    implied: Callable[[Values], Mapping[str, str]] = lambda _: {}
    """From what is typed, the text that stands in a field for as long as it is left blank."""

    @property
    def rows(self) -> list[Sequence[Field]]:
        return [row for part in self.parts for row in part.rows]

    @property
    def fields(self) -> list[Field]:
        return [field for row in self.rows for field in row]


class WrongField(Refused):
    def __init__(self, name: str, why: str) -> None:
        super().__init__(why)
        self.name = name
