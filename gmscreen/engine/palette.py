"""The command palette's list: commands found by their names, and by the words of their help."""

from collections.abc import Iterable, Sequence

from gmscreen.engine.cards import MORE, Key, key_name
from gmscreen.engine.completion import Row
from gmscreen.engine.kinds import Choice
from gmscreen.engine.registry import Command
from gmscreen.engine.words import words_of


def found(offered: Iterable[Command], keys: Sequence[Key], text: str) -> list[Row]:
    """Closest first. Each row's detail is its help, and its value is the key that does the same."""
    wanted = words_of(text)
    matches = [(closeness, c) for c in offered if (closeness := _closeness(c, wanted)) is not None]
    return [_row(command, keys) for _, command in sorted(matches, key=lambda match: match[0])]


def quotes(command: Command, text: str) -> bool:
    """Whether the text is a run of words from the command's help, and so not the start of a line."""
    phrase = " ".join(words_of(text))
    return " " in phrase and not any(map(str.isdigit, phrase)) and f" {phrase}" in _spaced(command.help)


def _spaced(text: str) -> str:
    return "".join(f" {word}" for word in words_of(text))


def _closeness(command: Command, wanted: Sequence[str]) -> int | None:
    name, help_, phrase = _spaced(command.name), _spaced(command.help), _spaced(" ".join(wanted))
    letters = iter(name)
    tests = (
        name == phrase,
        name.startswith(phrase),
        all(f" {word}" in name for word in wanted),
        help_.startswith(phrase),
        phrase in help_,
        all(f" {word}" in name + help_ for word in wanted),
        all(word in name + help_ for word in wanted),
        all(letter in letters for letter in "".join(wanted)),
    )
    return tests.index(True) if any(tests) else None


def _row(command: Command, keys: Sequence[Key]) -> Row:
    name = command.name
    key = next((key_name(key.key) for key in keys if f"{key.line} ".startswith(f"{name} ")), "")
    line = f"{name} {MORE}" if command.args else ""
    return Row(Choice(name.replace(" ", "-"), name, command.help, line=line, value=key), line or f"{name} ")
