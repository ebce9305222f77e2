"""The GM's imports, one file each. A block is read when asked for, and the whole list comes from a cache."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gmscreen.content.daggerheart.reading import Kind, entries
from gmscreen.content.reading import Report, Unreadable, naming, tables_in, toml_names
from gmscreen.engine.schema import Frozen
from gmscreen.games.daggerheart.rules.content import Adversary

Stamp = tuple[int, int, int]
_CACHE_FORMAT = 1
"""Raise it when a file that was read before would now be read differently, or refused."""


class _Cache(Frozen):
    format: int
    blocks: dict[str, tuple[Stamp, Adversary]]


def _stamp(path: str) -> Stamp:
    try:
        found = os.stat(path)  # noqa: PTH116 - making 2,000 Paths takes longer than the calls
    except OSError:
        return (0, 0, 0)
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns


class Imported(Mapping[str, Adversary]):
    def __init__(self, folder: Path, ours: Mapping[str, Adversary], kind: Kind, report: Report) -> None:
        self._folder, self._ours, self._kind, self._report = folder, ours, kind, report
        self._cache = folder.with_name(f".{folder.name}.cache")
        self._asked: dict[str, Adversary | None] = {}

    def __getitem__(self, id_: str) -> Adversary:
        if id_ not in self._asked:
            block = self._read(id_) if id_ in self._names else None
            self._asked[id_] = block and _standing_in(self._ours.get(id_), block)
        if (found := self._asked[id_]) is None:
            raise KeyError(id_)
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {name[: -len(".toml")].lower(): name for name in toml_names(self._folder, self._report)}

    @cached_property
    def _all(self) -> list[str]:
        if not self._names:
            return []
        cached, fresh, folder = self._load(), {}, str(self._folder)
        for id_, name in self._names.items():
            # Stamped before it is read, so that an edit in between is seen next time.
            stamp = _stamp(f"{folder}/{name}")
            if id_ in cached and cached[id_][0] == stamp:
                fresh[id_] = cached[id_]
            elif block := self._read(id_):
                fresh[id_] = (stamp, block)
        if fresh != cached:
            self._save(_Cache(_CACHE_FORMAT, fresh))
        # What is already in play stays as it was read.
        self._asked = {id_: _standing_in(self._ours.get(id_), block) for id_, (_, block) in fresh.items()} | self._asked
        return [id_ for id_ in sorted(self._asked) if self._asked[id_]]

    def _read(self, id_: str) -> Adversary | None:
        path = self._folder / self._names[id_]
        report, mistakes = naming(path, self._report), list[str]()
        try:
            blocks = dict(entries(tables_in(path), "adversaries", self._kind, mistakes.append))
        except Unreadable as error:
            report(f"{error}. The file is left out.")
            return None
        if id_ not in blocks:
            report(mistakes[0] if mistakes else f"adversaries.{id_} is missing: an import is named after its file.")
        return blocks.get(id_)

    def _load(self) -> dict[str, tuple[Stamp, Adversary]]:
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            cache = msgspec.msgpack.decode(self._cache.read_bytes(), type=_Cache)
            if cache.format == _CACHE_FORMAT:
                return cache.blocks
        return {}

    def _save(self, cache: _Cache) -> None:
        """Without it the list is only slower."""
        draft = self._cache.with_suffix(f".{os.getpid()}")
        try:
            draft.write_bytes(msgspec.msgpack.encode(cache))
            draft.replace(self._cache)
        except OSError:
            with suppress(OSError):
                draft.unlink()


def _standing_in(ours: Adversary | None, block: Adversary) -> Adversary:
    """Other bestiaries know nothing of what a frame writes on a block."""
    if ours is None:
        return block
    return replace(
        block, ward=block.ward or ours.ward, tell=block.tell or ours.tell, nature=block.nature or ours.nature
    )
