"""Telling a misspelt key in a campaign file from one of the GM's own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from msgspec import inspect

from gmscreen.engine.schema import WrongValue, as_word, member, shape_of
from gmscreen.engine.words import clean

_LONGEST_KEY = 40


def near_misses(tables: dict[str, object], *models: type) -> tuple[str, ...]:
    """A sentence for each. The models share the tables' top level."""
    shapes = [shape for shape in map(shape_of, models) if isinstance(shape, inspect.StructType)]
    fields = {field.encode_name: field.type for shape in shapes for field in shape.fields}
    return tuple(dict.fromkeys(_among(tables, fields, "")))


def _among(table: dict[str, object], fields: dict[str, inspect.Type], above: str) -> Iterator[str]:
    for name, value in table.items():
        if name.lower() in fields:
            yield from _within(value, fields[name.lower()], f"{above}{name}")
        elif len(name) <= _LONGEST_KEY:
            # Even with the real key beside it, since any move may have written that one.
            slips = {key: count for key in fields if (count := _slips(name, key)) is not None}
            if meant := [key for key in slips if _could_be(value, fields[key])]:
                yield clean(f"{above}{name} is not a key here; try {min(meant, key=slips.__getitem__)}.")


def _within(value: object, shape: inspect.Type, key: str) -> Iterator[str]:
    if not isinstance(value, dict | list):
        return
    match shape:
        case inspect.Metadata():
            yield from _within(value, shape.type, key)
        case inspect.UnionType(types):
            with suppress(WrongValue):
                yield from _within(value, member(value, types, key), key)
        case inspect.StructType() if isinstance(value, dict):
            rest = {name: each for name, each in value.items() if name.lower() != shape.tag_field}
            yield from _among(rest, {field.encode_name: field.type for field in shape.fields}, f"{key}.")
        case inspect.DictType(_, item_type) if isinstance(value, dict):
            for name, item in value.items():
                yield from _within(item, item_type, f"{key}.{name[:_LONGEST_KEY]}")
        case inspect.VarTupleType(item_type):
            for item in value:
                yield from _within(item, item_type, key)
        case inspect.TupleType(item_types):
            for item, item_type in zip(value, item_types, strict=False):
                yield from _within(item, item_type, key)


def _could_be(value: object, shape: inspect.Type) -> bool:
    """`home = "The mill"` is one letter from `hope`, but is plainly not a number."""
    match shape:
        case inspect.Metadata():
            return _could_be(value, shape.type)
        case inspect.UnionType(types):
            return any(_could_be(value, each) for each in types)
        case inspect.StructType() | inspect.DictType():
            return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(v, dict) for v in value))
        case inspect.VarTupleType(item_type):
            return isinstance(value, list) or _could_be(value, item_type)
        case inspect.TupleType():
            return isinstance(value, list)
        case inspect.LiteralType(values):
            return as_word(value) in values or (type(value) is int and type(values[0]) is int)
        case inspect.IntType() | inspect.FloatType():
            return type(value) in (int, float) or (isinstance(value, str) and value.lstrip("+-").isdecimal())
        case inspect.StrType() | inspect.BoolType():
            return not isinstance(value, dict | list)
    return False


@lru_cache(maxsize=4096)
def _slips(typed: str, key: str) -> int | None:
    """How many slips of the hand lie between them, or None if it is more than a key of that length allows."""
    typed, key = (re.sub("ies$", "ys", re.sub(r"[\W_]", "", each.lower())) for each in (typed, key))
    if len(key) < 3:
        # `xp` is not `hp`.
        return 1 if set(typed) == set(key) else None
    letters = iter(key)
    shortened = all(letter in letters for letter in typed)
    most = 2 if len(key) >= (6 if shortened else 8) else 1
    return next((count for count in range(most + 1) if _within_slips(typed, key, count)), None)


def _within_slips(typed: str, key: str, most: int) -> bool:
    """A slip adds, drops or changes a letter, or swaps two neighbours."""
    while typed and key and typed[0] == key[0]:
        typed, key = typed[1:], key[1:]
    if typed == key or not most:
        return typed == key
    rests = [(typed[1:], key), (typed, key[1:]), (typed[1:], key[1:])]
    rests += [(typed[2:], key[2:])] * (typed[:2] == key[:2][::-1])
    return any(_within_slips(*rest, most - 1) for rest in rests)
