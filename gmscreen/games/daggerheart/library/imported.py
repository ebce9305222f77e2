"""The GM's imports, one file each. A block is read when asked for, and the whole list comes from a cache."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec

from gmscreen.engine.schema import Frozen
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.library.namesakes import BESIDE, merged, same_creature
from gmscreen.games.daggerheart.library.reading import Kind, entries
from gmscreen.games.reading import Report, Unreadable, naming, tables_in, toml_names

Stamp = tuple[int, int, int]
DIGEST = re.compile(r'^digest = "([0-9a-f]*)"$', re.MULTILINE)
_CACHE_FORMAT = 4
"""Raise it when a file that was read before would now be read differently, or refused."""


class _Filed(Frozen):
    block: Adversary
    written: tuple[str, ...] | None
    """For a file that the GM has edited: the features that are the GM's own."""


class _Cache(Frozen):
    format: int
    blocks: dict[str, tuple[Stamp, _Filed]]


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
            self._asked[id_] = None
            # Another creature with one of our names is filed under that name, as each game has names of its own.
            for name in dict.fromkeys([id_.removesuffix(BESIDE), id_]):
                if name in self._names and (filed := self._read(name)):
                    self._asked[id_] = self._placed(name, filed).get(id_)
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
            elif filed := self._read(id_):
                fresh[id_] = (stamp, filed)
        if fresh != cached:
            self._save(_Cache(_CACHE_FORMAT, fresh))
        # What is already in play stays as it was read.
        placed = {id_: block for name, (_, filed) in fresh.items() for id_, block in self._placed(name, filed).items()}
        self._asked = placed | self._asked
        return [id_ for id_ in sorted(self._asked) if self._asked[id_]]

    def _placed(self, id_: str, filed: _Filed) -> dict[str, Adversary]:
        if (ours := self._ours.get(id_)) is None:
            return {id_: filed.block}
        if same_creature(ours, filed.block, filed.written is not None):
            return {id_: merged(ours, filed.block, filed.written)}
        return {id_ + BESIDE: filed.block}

    def _read(self, id_: str) -> _Filed | None:
        path = self._folder / self._names[id_]
        report, mistakes = naming(path, self._report), list[str]()
        try:
            tables = tables_in(path)
            blocks = dict(entries(tables, "adversaries", self._kind, mistakes.append))
        except Unreadable as error:
            report(f"{error}. The file is left out.")
            return None
        if id_ not in blocks:
            report(mistakes[0] if mistakes else f"adversaries.{id_} is missing: an import is named after its file.")
            return None
        block, head = blocks[id_], tables.get("imported")
        if not isinstance(head, dict):
            return _Filed(block, tuple(block.features))
        if not is_edited(path):
            return _Filed(block, None)
        # Only now, so that a launch seldom waits for it.
        from gmscreen.games.daggerheart.importing.rereading import written_by_the_gm

        return _Filed(block, written_by_the_gm(block))

    def _load(self) -> dict[str, tuple[Stamp, _Filed]]:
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


def digest(text: str) -> str:
    """Of the whole file but the digest's own line, so that even a comment counts as an edit."""
    from hashlib import sha256

    return sha256(DIGEST.sub("", text, count=1).strip().encode()).hexdigest()[:16]


def sealed(text: str) -> str:
    """With the digest that marks it as not edited."""
    return DIGEST.sub(f'digest = "{digest(text)}"', text, count=1)


def is_edited(path: Path) -> bool:
    try:
        text = path.read_text("utf-8-sig", errors="replace")
    except OSError:
        return True
    recorded = DIGEST.search(text)
    return not recorded or recorded[1] != digest(text)
