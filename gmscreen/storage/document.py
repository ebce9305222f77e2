"""Writing changes into the TOML that is there, so that comments, order and unknown keys survive.

It changes whole statements. A tree such as tomlkit's gives a comment to the table above it, and so loses or
misplaces it when tables come and go.
"""

import tomllib
from collections.abc import Callable, Collection, Iterator
from functools import reduce
from itertools import pairwise
from operator import getitem

import tomlkit

from gmscreen.engine.schema import Entries
from gmscreen.engine.words import slug
from gmscreen.statements import BLANK, Path, Statement, dotted, header, key, statements, written
from gmscreen.storage.upgrades import Tables

GONE = "# gone: "
"""Goes before what the GM wrote on or in an entry that has left the campaign."""
_INLINE_DEPTH = 3
_MANY = 8

Resting = Callable[[Path], object]
"""The value that a key stands for when it is left out, or None if its entry is gone."""


def fresh_text(tables: Tables) -> str:
    document = Document("")
    document.patch({}, tables)
    return document.text


class Document:
    def __init__(self, text: str) -> None:
        self._lines = list(statements(text))
        self.text = text
        self._window = (0, 0)
        """How many statements a search skips, at the start and at the end."""

    def patch(self, old: Tables, new: Tables, resting: Resting = lambda path: None) -> bool:
        """Apply the difference. Returns whether keys came or went."""
        self._reshaped, self._resting = False, resting
        self._patch((), (), self._carry_over(old, new), new)
        self.text = "".join([line.text for line in self._lines])
        return self._reshaped

    def _searched(self) -> Iterator[tuple[int, Statement]]:
        start, tail = self._window
        return enumerate(self._lines[start : len(self._lines) - tail], start)

    def _under(self, path: Path) -> list[int]:
        depth = len(path)
        return [index for index, line in self._searched() if line.path[:depth] == path and line.path]

    def _spans(self, table: Path) -> dict[str, tuple[int, int]]:
        """The first and last statement of each key in the table."""
        depth, spans = len(table), dict[str, tuple[int, int]]()
        for index, line in self._searched():
            if len(line.path) > depth and line.path[:depth] == table:
                spans[line.path[depth]] = (spans.get(line.path[depth], (index,))[0], index)
        return spans

    def _spelt(self, table: Path, name: str, known: Collection[str]) -> Path:
        path, depth = (*table, name), len(table) + 1
        if any(line.path[:depth] == path for _, line in self._searched()):
            return path
        return (*table, _key_among(self._spans(table), name, known))

    def _patch(self, table: Path, names: Path, old: Tables, new: Tables) -> None:
        """`table` is the path as the GM spelt it, and `names` as the campaign has it."""
        changed = [name for name in {**new, **old} if old.get(name) != new.get(name)]
        for name in self._one_at_a_time(table, changed, old) if len(changed) > _MANY and table else changed:
            path, before, after = self._spelt(table, name, old), old.get(name), new.get(name)
            if after is not None:
                self._set(path, (*names, name), before, after)
            elif (resting := self._resting((*names, name))) is not None and self._annotated(path, before):
                self._set(path, (*names, name), before, resting)
            else:
                self._remove(path, before)
        if isinstance(new, Entries) and list(old) != list(new):
            self._keep_order(table, new)

    def _keep_order(self, table: Path, entries: Entries) -> None:
        """Those that are in order stay where they are, and the rest follow them."""
        spans = self._spans(table)
        keys = [_key_among(spans, name, entries) for name in entries]
        in_file = iter(spans)
        for name in [each for each in keys if each in spans and each not in in_file]:
            self._put_last((*table, name))

    def _put_last(self, path: Path) -> None:
        """Move an entry behind the others of its table, with its comments."""
        lines, own = self._lines, self._under(path)
        headed = [index for index in own if lines[index].kind == "header"]
        others = [index for index in self._under(path[:-1]) if index not in own]
        if not headed:
            others = [index for index in others if lines[index].table == lines[own[0]].table]
        if not others or others[-1] < own[0]:
            return
        self._reshaped, moved = True, list[Statement]()
        at = self._end_of_table(others[-1]) if headed else others[-1] + 1
        for index in reversed(headed or own):
            start, end = self._top(index), self._end_of_table(index) if headed else index + 1
            moved[:0] = [*[BLANK] * bool(headed), *lines[start:end]]
            end += bool(headed) and end < len(lines) and lines[end].kind == "blank"
            del lines[start:end]
            at -= (end - start) * (start < at)
        lines[at:at] = moved + [BLANK] * (bool(headed) and self._kind(at) != "blank")

    def _one_at_a_time(self, table: Path, changed: list[str], old: Tables) -> Iterator[str]:
        """The names, each with the window on its own entry, so that a long list costs no more than its length.

        It goes from the last entry back, so that no change moves one still to come.
        """
        spans, whole = self._spans(table), self._window
        own = sorted((spans[key], name) for name in changed if (key := _key_among(spans, name, old)) in spans)
        apart = all(one[0][1] < other[0][0] for one, other in pairwise(own))
        end, left = len(self._lines), dict.fromkeys(changed)
        for (first, _), name in reversed(own if apart else []):
            self._window, end = (first, max(0, len(self._lines) - end)), first
            del left[name]
            yield name
        self._window = whole
        yield from left

    def _set(self, path: Path, names: Path, old: object, new: object) -> None:
        depth = len(path)
        at, first = next(((at, line) for at, line in self._searched() if line.path[:depth] == path), (0, BLANK))
        found = first is not BLANK
        if isinstance(old, list) and isinstance(new, dict):
            # An upgrade has given its entries ids.
            self._remove(path, old)
            self._add(path, new)
        elif first.kind == "key" and first.path == path:
            self._reshaped |= isinstance(new, dict) or "#" in first.text
            self._lines[at] = _rewritten(first, _merged(first.value, old, new, names, self._resting))
        elif found and isinstance(new, dict):
            self._patch(path, names, old if isinstance(old, dict) else {}, new)
            if not self._under(path):
                self._add(path, new)
        else:
            if found:
                # A list written as [[tables]] becomes a plain one.
                new = _merged(reduce(getitem, path, tomllib.loads(self.text)), old, new, names, self._resting)
                self._remove(path, None)
            self._add(path, new)

    def _carry_over(self, old: Tables, new: Tables) -> Tables:
        """An entry that moves to another table, as a PC does on retiring, takes along all that was written in it."""
        changed = [name for name in {**old, **new} if old.get(name) != new.get(name)]
        groups = {name: (old.get(name, {}), new.get(name, {})) for name in changed}
        groups = {name: pair for name, pair in groups.items() if all(isinstance(each, dict) for each in pair)}
        left = {id_: name for name, (was, now) in groups.items() for id_ in was if id_ not in now}
        for name, (was, now) in groups.items():
            for id_ in [id_ for id_ in now if id_ in left and id_ not in was]:
                entry = old[left[id_]][id_]
                source = self._spelt(self._spelt((), left[id_], old), id_, old[left[id_]])
                if _same_name(entry, now[id_]) and self._rename(source, self._spelt((), name, old)):
                    rest = {other: each for other, each in old[left[id_]].items() if other != id_}
                    old = {**old, left[id_]: Entries(rest), name: Entries({**old.get(name, {}), id_: entry})}
        return old

    def _rename(self, source: Path, group: Path) -> bool:
        found = self._under(source)
        inline = any(line.kind == "key" and line.path == group for line in self._lines)
        if inline or not found or any(len(self._lines[index].table) < len(source) for index in found):
            return False
        self._reshaped = True
        for index in found:
            line = self._lines[index]
            path, table = group + line.path[1:], group + line.table[1:]
            if line.kind == "header":
                brackets = 1 + line.text.lstrip().startswith("[[")
                text = "  ".join(["[" * brackets + dotted(path) + "]" * brackets, *line.comments]) + "\n"
                line = line._replace(text=text)
            self._lines[index] = line._replace(path=path, table=table)
        self._put_last(group + source[1:])
        return True

    def _add(self, path: Path, value: object) -> None:
        self._reshaped = True
        parent, lines = path[:-1], self._lines
        if isinstance(value, dict) and _has_a_header(path, value):
            return self._add_tables(parent, list(_tables(path, value)))
        beside = [index for index in self._under(parent) if len(lines[index].table) <= len(parent)]
        if beside:
            return lines.insert(beside[-1] + 1, key(path, value, lines[beside[-1]].table))
        if parent:
            return self._add_tables(parent, [BLANK, header(parent), key(path, value, parent)])
        return lines.insert(0, key(path, value, ()))

    def _add_tables(self, parent: Path, tables: list[Statement]) -> None:
        """After the last of their kin."""
        kin = next((found for depth in range(len(parent), -1, -1) if (found := self._under(parent[:depth]))), None)
        at = self._end_of_table(kin[-1]) if kin else len(self._lines)
        self._lines[at:at] = tables + [BLANK] * (self._kind(at) != "blank")

    def _kind(self, index: int) -> str:
        return self._lines[index].kind if 0 <= index < len(self._lines) else "blank"

    def _top(self, index: int) -> int:
        """Where the comments directly above a statement begin."""
        while self._kind(index - 1) == "comment" and not self._lines[index - 1].text.startswith(GONE):
            index -= 1
        return index

    def _end_of_table(self, index: int) -> int:
        """Past its last key, and any comments that close it and do not head the next table."""
        end = index + 1
        for later in range(end, len(self._lines)):
            if self._kind(later) == "header":
                break
            end = later + 1 if self._kind(later) == "key" else end
        closed = end
        while self._kind(closed) == "comment":
            closed += 1
        return closed if self._kind(closed) == "blank" else end

    def _annotated(self, path: Path, old: object) -> bool:
        return any(self._is_the_gms(index, path, old) for index in self._under(path))

    def _is_the_gms(self, index: int, path: Path, old: object) -> bool:
        """Whether the statement has a comment, or holds a key that the campaign does not know."""
        line = self._lines[index]
        if line.comments or self._top(index) < index:
            return True
        if line.kind == "header" and any(each.comments for each in self._lines[index : self._end_of_table(index)]):
            return True
        value = line.value if line.kind == "key" else {}
        for name in reversed(line.path[len(path) :]):
            value = {name: value}
        return _holds_more(value, old)

    def _remove(self, path: Path, old: object) -> None:
        self._reshaped, lines = True, self._lines
        found = self._under(path)
        kept = {index for index in found if self._is_the_gms(index, path, old)}
        for index in found:
            if index in kept and lines[index].table[: len(path)] == path:
                kept.add(max(above for above in found if above <= index and lines[above].kind == "header"))
        for index in reversed(found):
            if index in kept:
                rows = lines[index].text[:-1].split("\n")
                lines[index : index + 1] = [Statement("comment", f"{GONE}{row}\n") for row in rows]
                continue
            del lines[index]
            if index and self._kind(index - 1) == self._kind(index) == "blank":
                del lines[index - 1]


def _key_among(keys: Collection[str], name: str, known: Collection[str]) -> str:
    """The key as the GM spelt it."""
    if name in keys:
        return name
    others = [each for each in keys if each not in known]
    same = (each for each in others if each.lower() == name)
    # An id that is new to the campaign cannot be in the file under another spelling. Nor is `fear_` a field.
    is_id = isinstance(known, Entries) and name in known
    return next(same, None) or next((each for each in others if is_id and slug(each) == name), name)


def _same_name(one: object, other: object) -> bool:
    return isinstance(one, dict) and isinstance(other, dict) and "name" in one and one["name"] == other.get("name")


def _holds_more(typed: object, known: object) -> bool:
    if isinstance(typed, list) and isinstance(known, list):
        return any(map(_holds_more, typed, known))
    if not isinstance(typed, dict) or not isinstance(known, dict):
        return False
    names = {_key_among(typed, name, known): name for name in known}
    return any(each not in names or _holds_more(value, known[names[each]]) for each, value in typed.items())


def _has_a_header(path: Path, value: object) -> bool:
    return isinstance(value, dict) and (len(path) < _INLINE_DEPTH or any(isinstance(v, dict) for v in value.values()))


def _tables(path: Path, table: Tables) -> Iterator[Statement]:
    below = {name: value for name, value in table.items() if _has_a_header((*path, name), value)}
    if len(below) < len(table) or not table:
        yield from (BLANK, header(path))
    yield from (key((*path, name), value, path) for name, value in table.items() if name not in below)
    for name, value in below.items():
        yield from _tables((*path, name), value)


def _merged(typed: object, old: object, new: object, names: Path, resting: Resting) -> object:
    """The new value, with whatever else the GM typed into the old one."""
    if isinstance(typed, list) and isinstance(old, list) and isinstance(new, list) and len(typed) == len(old):
        return [each if index is None else typed[index] for each, index in zip(new, _origins(old, new), strict=True)]
    if not isinstance(typed, dict) or not isinstance(new, dict):
        return new
    merged, old = dict(typed), old if isinstance(old, dict) else {}
    for name in {**new, **old}:
        spelt, before, after = _key_among(typed, name, old), old.get(name), new.get(name)
        if after is None and _holds_more(typed.get(spelt), before):
            after = resting((*names, name))
        if after is None:
            merged.pop(spelt, None)
        elif before != after:
            merged[spelt] = _merged(typed.get(spelt), before, after, (*names, name), resting)
    order = [_key_among(merged, name, new) for name in new] if isinstance(new, Entries) else []
    return {name: merged[name] for name in order if name in merged} | merged


def _origins(old: list[object], new: list[object]) -> Iterator[int | None]:
    """Where each item of the new list stood in the old."""
    start = 0
    for each in new:
        index = old.index(each, start) if each in old[start:] else None
        start = start if index is None else index + 1
        yield index


def _rewritten(line: Statement, value: object) -> Statement:
    before, typed, after = line.parts
    new = line._replace(text=before + written(value, tall=True) + after)
    if "#" not in typed or new.comments == line.comments:
        return new
    if isinstance(value, list) and isinstance(old := line.value, list):
        new = line._replace(text=before + _list_with_comments(typed, old, value) + after)
    lost = [comment for comment in line.comments if comment not in new.comments]
    return new._replace(text=new.text[:-1] + "".join(f"  {comment}" for comment in lost) + "\n")


def _list_with_comments(typed: str, old: list[object], new: list[object]) -> str:
    array, origins = tomlkit.array(typed), list(_origins(old, new))
    for index in reversed(range(len(old))):
        if index not in origins:
            del array[index]
    for index, origin in enumerate(origins):
        if origin is None:
            array.insert(index, tomlkit.value(written(new[index])))
    return array.as_string()
