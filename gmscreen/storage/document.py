"""Writing changes into the TOML that is there, so that comments, order and unknown keys survive."""

from collections.abc import MutableMapping
from typing import Any

import tomlkit
from tomlkit.items import Comment, Table, Whitespace

from gmscreen.storage.migrations import Tables
from gmscreen.words import slug

_INLINE_DEPTH = 3


def fresh_text(tables: Tables) -> str:
    document = Document("")
    document.patch({}, tables)
    return document.text


class Document:
    def __init__(self, text: str) -> None:
        self._document = tomlkit.parse(text)
        self.text = text

    def patch(self, old: Tables, new: Tables) -> bool:
        """Apply the difference. Returns whether keys came or went."""
        self._reshaped = False
        self._patch(self._document, old, new, 1)
        self.text = self._document.as_string()
        return self._reshaped

    def _patch(self, table: MutableMapping[str, Any], old: Tables, new: Tables, depth: int) -> None:
        for name in old:
            if name not in new and (key := _key_in(table, name)) is not None:
                self._reshaped = True
                _remove(table, key)
        for name, value in new.items():
            if name in old and old[name] == value:
                continue
            key = _key_in(table, name)
            if key is not None and isinstance(value, dict) and isinstance(table[key], MutableMapping):
                self._patch(table[key], old.get(name, {}), value, depth + 1)
                continue
            self._reshaped |= key is None or isinstance(value, dict)
            inline = isinstance(table, tomlkit.items.InlineTable)
            if key is None:
                _add(table, name, _item(value, depth, inline))
            else:
                table[key] = _item(value, depth, inline)


def _key_in(table: MutableMapping[str, Any], name: str) -> str | None:
    """The key as the GM spelt it."""
    return name if name in table else next((key for key in table if name in (key.lower(), slug(key))), None)


def _item(value: Any, depth: int, inline: bool) -> Any:
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(each, depth, True) for each in value)
        return array.multiline(not inline and any(isinstance(each, dict) for each in value))
    if not isinstance(value, dict):
        return value
    nested = [isinstance(each, dict) for each in value.values()]
    inline = inline or (depth >= _INLINE_DEPTH and not any(nested))
    items = {key: _item(each, depth + 1, inline) for key, each in value.items()}
    if inline:
        row = tomlkit.inline_table()
        row.update(items)
        return row
    table = tomlkit.table(is_super_table=bool(items) and all(isinstance(each, Table) for each in items.values()))
    table.update(dict(sorted(items.items(), key=lambda entry: isinstance(entry[1], Table))))
    return table


def _tail(table: Any) -> list[Any]:
    """The entries at the very end of a table, inside its last sub-table if it has any."""
    body: list[Any] = table.value.body if isinstance(table, Table) else table.body
    last = next((item for key, item in reversed(body) if key is not None), None)
    return _tail(last) if isinstance(last, Table) else body


def _take_trailing(table: Any) -> list[Any]:
    """Remove the comments and blank lines that end a table: they head whatever comes next."""
    body, taken = _tail(table), list[Any]()
    while body and body[-1][0] is None and isinstance(body[-1][1], Comment | Whitespace):
        taken.insert(0, body.pop())
    return taken


def _add(table: MutableMapping[str, Any], key: str, item: Any) -> None:
    if not isinstance(table, Table) or not (isinstance(item, Table) or _tail(table) is table.value.body):
        table[key] = item
        return
    trailing = _take_trailing(table)
    table[key] = item
    _take_trailing(table)
    _tail(table).extend(trailing)


def _remove(table: MutableMapping[str, Any], key: str) -> None:
    leaving = table[key]
    if not isinstance(leaving, Table) or not isinstance(table, Table | tomlkit.TOMLDocument):
        del table[key]
        return
    trailing = _take_trailing(leaving)
    body = table.value.body if isinstance(table, Table) else table.body
    index = next((index for index, (_, item) in enumerate(body) if item is leaving), None)
    del table[key]
    if index is None:
        return
    above = next((item for name, item in reversed(body[:index]) if name is not None), None)
    if any(isinstance(item, Comment) for _, item in trailing):
        body[index] = (None, Whitespace("".join(item.as_string() for _, item in trailing).lstrip("\n"), fixed=True))
    elif isinstance(above, Table) and not trailing:
        # The blank line that stood above it has nothing left to separate.
        tail = _tail(above)
        if tail and isinstance(tail[-1][1], Whitespace) and not tail[-1][1].s.strip():
            tail.pop()
