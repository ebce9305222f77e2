"""Our files of stat blocks, cut into the text of each block so that only those in use are parsed."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gmscreen.games.daggerheart.blocks.bestiary import Entry, Glance
from gmscreen.games.daggerheart.characters.entries.catalogue import Unparsed
from gmscreen.games.daggerheart.content import Adversary

T = TypeVar("T")
_BLOCK = re.compile(r"\n(?=\[([a-z]+)\.([a-z0-9-]+)\]\n)")
_AT_A_GLANCE = re.compile(r"\n(?:name|tier|role|environment|description) = .*")
_NAME = re.compile(r'\nname = "(.*)"')


def texts(path: Path, table: str = "adversaries") -> dict[str, str]:
    """Each block starts at a line such as `[adversaries.bear]`, and runs to the next."""
    parts = _BLOCK.split("\n" + path.read_text("utf-8"))
    return {id_: text for head, id_, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True) if head == table}


def fields(text: str) -> dict[str, Any]:
    (table,) = tomllib.loads(text).values()
    (found,) = table.values()
    return dict(found)


class Shelf(Unparsed, Mapping[str, T]):
    """Our files of one kind of entry. They are read when one is first wanted, and each is parsed when it is."""

    def __init__(self, folder: Path, table: str, model: type[T]) -> None:
        self._folder, self._table, self._model = folder, table, model
        self._read: dict[str, T] = {}

    @cached_property
    def _texts(self) -> dict[str, str]:
        files = sorted(self._folder.glob(f"{self._table}*.toml"))
        return {id_: text for file in files for id_, text in texts(file, self._table).items()}

    def text_of(self, id_: str) -> str:
        return self._texts[id_]

    def __getitem__(self, id_: str) -> T:
        if id_ not in self._read:
            self._read[id_] = msgspec.convert(fields(self._texts[id_]), self._model)
        return self._read[id_]

    def __contains__(self, id_: object) -> bool:
        return id_ in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def entry(text: str, srd: bool = False) -> Entry:
    @cache
    def block() -> Adversary:
        return msgspec.convert(fields(text), Adversary)

    @cache
    def glance() -> Glance:
        head, _, features = text.partition("\n[")
        shown = tomllib.loads("".join(_AT_A_GLANCE.findall(head)))
        return Glance(**shown, words=tuple(_NAME.findall(features)), srd=srd)

    return Entry(block, glance)
