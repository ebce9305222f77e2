"""A TOML file as its statements, each exactly as it was typed, and how new ones are written."""

import re
import tomllib
from collections.abc import Iterator
from typing import Literal, NamedTuple

import tomlkit

Path = tuple[str, ...]

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\])*+"|'[^']*+\''''
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[\[\]{{}}\n]", re.DOTALL)
_KEY = re.compile(rf"""[ \t\[]*+((?:{_STRING}|[^"'=\]])++)[=\]][ \t]*""")
_BARE = re.compile("[A-Za-z0-9_-]+")


class Statement(NamedTuple):
    kind: Literal["blank", "comment", "header", "key"]
    text: str
    """With its line ending. A value may run over several lines."""
    path: Path = ()
    """From the top of the file, as it is spelt there."""
    table: Path = ()
    """The header that it stands under."""

    @property
    def comments(self) -> list[str]:
        return [token for token in _TOKEN.findall(self.text) if token[0] == "#"]

    @property
    def parts(self) -> tuple[str, str, str]:
        """What stands before a key's value, the value, and what follows it."""
        start = next(_KEY.finditer(self.text)).end()
        text = self.text[:-1]
        last = next((t for t in _TOKEN.finditer(text) if t[0][0] == "#" and t.end() == len(text)), None)
        end = len(text[: last.start() if last else None].rstrip())
        return text[:start], text[start:end], self.text[end:]

    @property
    def value(self) -> object:
        return tomllib.loads(f"value = {self.parts[1]}")["value"]


BLANK = Statement("blank", "\n")


def statements(text: str) -> Iterator[Statement]:
    """The text must be valid TOML."""
    text += "\n" * (text[-1:] not in "\n")
    start = depth = 0
    table: Path = ()
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] != "\n" or depth:
            continue
        line, start = text[start : token.end()], token.end()
        first = line.lstrip()[:1]
        if first in "#":
            yield Statement("comment" if first else "blank", line)
        elif first == "[":
            table = _path_of(line)
            yield Statement("header", line, table, table)
        else:
            yield Statement("key", line, table + _path_of(line), table)


def _path_of(line: str) -> Path:
    key = next(_KEY.finditer(line))[1].strip()
    if all(map(_BARE.fullmatch, names := key.split("."))):
        return tuple(names)
    path, nest = list[str](), tomllib.loads(f"{key} = 0")
    while nest:
        ((name, nest),) = nest.items()
        path.append(name)
    return tuple(path)


def dotted(path: Path) -> str:
    return ".".join(name if _BARE.fullmatch(name) else written(name) for name in path)


def written(value: object, tall: bool = False) -> str:
    """A value on one line. With `tall`, a list of tables has a line for each."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{dotted((name,))} = {written(each)}" for name, each in value.items()) + "}"
    if not isinstance(value, list):
        return str(tomlkit.item(value).as_string())
    if tall and any(isinstance(each, dict) for each in value):
        return "[\n" + "".join(f"    {written(each)},\n" for each in value) + "]"
    return f"[{', '.join(map(written, value))}]"


def header(path: Path) -> Statement:
    return Statement("header", f"[{dotted(path)}]\n", path, path)


def key(path: Path, value: object, table: Path) -> Statement:
    return Statement("key", f"{dotted(path[len(table) :])} = {written(value, tall=True)}\n", path, table)
