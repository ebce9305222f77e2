"""Between frozen, typed state and the plain tables of a TOML file."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, dataclass_transform

import msgspec
from msgspec import inspect

from gmscreen.engine.words import clean, listed, slug, words_of

T = TypeVar("T")
LONGEST_TEXT = 8000
LARGEST_NUMBER = 10**12
Id = Annotated[str, msgspec.Meta(extra={"id": True})]
"""Text that names a thing. It is read as its id, however it was typed."""
Prose = Annotated[str, msgspec.Meta(extra={"prose": True})]
"""Text that keeps its paragraphs and lists. A line that was only wrapped is joined to the next."""
_PARAGRAPH_BREAK = re.compile(r"(?<=[.:!?])\r?\n|\n\r?\n|\n(?= *[-*•] )")


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Frozen(msgspec.Struct, frozen=True):
    """The base of all state and content."""

    placed_after: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Where a subclass's own fields stand in a file, by the field that they follow. Any others come last."""
    derived: ClassVar[tuple[str, ...]] = ()
    """A campaign's properties that are tables too, so that an `Action` can make and answer what is in them."""


class Entries(dict[str, Any]):
    """A table whose keys are the names of things, which may be spelt in many ways, and not a struct's fields.

    Their order counts: it gives the party its seats, and a PC their first weapon.
    """

    def __eq__(self, other: object) -> bool:
        return isinstance(other, dict) and dict.__eq__(self, other) and list(self) == list(other)

    def __ne__(self, other: object) -> bool:
        return self is not other and not self == other


class WrongValue(ValueError):
    """A value that does not fit, with the key that holds it."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key} {problem}")


def build(data: object, model: type[T], key: str = "") -> T:
    """Typed state from tables that a person may have typed: letter case is forgiven, wrong values are named."""
    try:
        return msgspec.convert(_tidy(data, shape_of(model), key), model)
    except msgspec.ValidationError as error:
        raise WrongValue(key or "the file", f"is wrong: {error}") from error


class _Checked(dict[str, Any]):
    """A table of state, which `build` takes on trust."""


def tables(value: Any, checked: object = None, made: Any = None) -> Any:
    """State as plain tables, without the fields that are simply empty.

    Whatever it shares with `checked`, an earlier state, is taken from `made`, the tables of that state. Without them it
    is left as it is, and `build` takes that on trust.
    """
    if isinstance(value, msgspec.Struct):
        if value is checked:
            return value if made is None else made
        config = value.__struct_config__
        table = {config.tag_field: config.tag} if config.tag_field else {}
        alike = type(checked) is type(value)
        for name, key, default in _fields(type(value)):
            field = getattr(value, name)
            counts = type(field) is int and not config.omit_defaults
            if field is not None and (field != default or counts or (field and not config.omit_defaults)):
                if alike and (made is None or key in made):
                    table[key] = tables(field, getattr(checked, name), made and made[key])
                else:
                    table[key] = tables(field)
        return table
    if isinstance(value, dict):
        if value is checked:
            return _Checked(value) if made is None else made
        known, done = checked if isinstance(checked, dict) else {}, made if isinstance(made, dict) else {}
        return Entries({key: tables(item, known.get(key), done.get(key)) for key, item in value.items()})
    return [tables(item) for item in value] if isinstance(value, tuple) else value


def reusing(data: dict[str, Any], earlier: dict[str, Any], state: msgspec.Struct) -> dict[str, Any]:
    """Tables for `build`. An entry that is the very one in `earlier`, which gave `state`, is taken from there."""
    data = dict(data)
    for name, key, _ in _fields(type(state)):
        now, was, built = data.get(key), earlier.get(key), getattr(state, name)
        if isinstance(now, dict) and isinstance(was, dict) and isinstance(built, dict):
            data[key] = {
                id_: built[id_] if entry is was.get(id_) and isinstance(built.get(id_), msgspec.Struct) else entry
                for id_, entry in now.items()
            }
    return data


def value_at(value: Any, path: Iterable[str]) -> Any:
    """What these keys lead to, as plain tables, even if it is empty. None if it is not there."""
    for step in path:
        if isinstance(value, msgspec.Struct):
            value = next((getattr(value, name) for name, key, _ in _fields(type(value)) if key == step), None)
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return tables(value)


@cache
def _fields(model: type[msgspec.Struct]) -> list[tuple[str, str, object]]:
    fields = {
        f.name: (f.name, f.encode_name, f.default if f.default_factory is msgspec.NODEFAULT else f.default_factory())
        for f in msgspec.structs.fields(model)
    }
    after: Mapping[str, tuple[str, ...]] = getattr(model, "placed_after", {})
    return [fields[name] for name in dict.fromkeys(each for name in fields for each in (name, *after.get(name, ())))]


def shape_of(model: type) -> inspect.Type:
    if model not in _shapes:
        _shapes[model] = inspect.type_info(model)
    return _shapes[model]


_shapes: dict[type, inspect.Type] = {}
_TRUSTED = (msgspec.Struct, _Checked)


def _tidy(value: Any, shape: inspect.Type, key: str) -> Any:
    if isinstance(value, _TRUSTED):
        return value
    # The commonest come first, and no pattern captures, since that is slow.
    match shape:
        case inspect.IntType() if type(value) is int:
            low, high = shape.ge, shape.le
            if (-LARGEST_NUMBER if low is None else low) <= value <= (LARGEST_NUMBER if high is None else high):
                return value
        case inspect.StrType() if isinstance(value, str) and len(value) <= LONGEST_TEXT:
            return clean(value)
        case inspect.BoolType() if isinstance(value, bool):
            return value
        case inspect.Metadata(extra={"prose": True}):
            _tidy(value, shape.type, key)
            return "\n".join(filter(None, map(clean, _PARAGRAPH_BREAK.split(value))))
        case inspect.Metadata():
            text = _tidy(value, shape.type, key)
            if text and not slug(text):
                raise WrongValue(key, f"is {text!r}, but must hold a letter or digit")
            return "-".join(words_of(text)) if text == text.lower() and " " not in text else slug(text)
        case inspect.UnionType():
            return _tidy(value, member(value, shape.types, key), key)
        case inspect.StructType() if isinstance(value, dict):
            return _tidy_struct(value, shape, key)
        case inspect.DictType() if isinstance(value, dict):
            if shape.max_length is not None and len(value) > shape.max_length:
                raise WrongValue(key, f"holds {len(value)} entries; the most is {shape.max_length}")
            table = {}
            for name, item in value.items():
                if isinstance(item, _TRUSTED):
                    table[name] = item
                else:
                    id_ = _tidy(name, shape.key_type, f"a key in {key}")
                    table[id_] = _tidy(item, shape.value_type, f"{key}.{clean(name)}")
            if "" in table:
                raise WrongValue(key, "holds an entry with no name")
            if len(table) < len(value):
                raise WrongValue(key, "holds one name twice, spelt in two ways")
            return table
        case inspect.VarTupleType() if isinstance(value, list):
            return [_tidy(item, shape.item_type, key) for item in value]
        case inspect.TupleType() if isinstance(value, list) and len(value) == len(shape.item_types):
            return [_tidy(item, item_type, key) for item, item_type in zip(value, shape.item_types, strict=True)]
        case inspect.LiteralType() if as_word(value) in shape.values and not isinstance(value, bool | float):
            return as_word(value)
        case inspect.FloatType() if type(value) in (int, float) and abs(value) < LARGEST_NUMBER:
            return value
    raise WrongValue(key, f"is {_shown(value)}, but must be {_allowed(shape)}")


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else f"a list of {len(value)}"
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        return "too large"
    return clean(repr(value) if isinstance(value, str) else str(value).lower())[:40]


def as_word(value: object) -> object:
    return "-".join(value.lower().split()) if isinstance(value, str) else value


def _tidy_struct(table: Mapping[str, Any], shape: inspect.StructType, key: str) -> dict[str, Any]:
    given = {name.lower(): value for name, value in table.items()}
    tidy: dict[str, Any] = {shape.tag_field: shape.tag} if shape.tag_field else {}
    for field in shape.fields:
        name = field.encode_name
        if name not in given and not field.required:
            continue
        path = f"{key}.{name}" if key else name
        if len(given) < len(table) and sum(other.lower() == name for other in table) > 1:
            raise WrongValue(path, "is given twice, in different letter case")
        if name not in given:
            raise WrongValue(path, f"is missing, and must be {_allowed(field.type)}")
        tidy[name] = _tidy(given[name], field.type, path)
    return tidy


def member(value: object, union: tuple[inspect.Type, ...], key: str) -> inspect.Type:
    members = [each for each in union if not isinstance(each, inspect.NoneType)]
    tagged = {each.tag: each for each in members if isinstance(each, inspect.StructType) and each.tag}
    if len(tagged) < 2 or not isinstance(value, dict):
        return members[0]
    field = next(iter(tagged.values())).tag_field
    tag = next((str(as_word(item)) for name, item in value.items() if name.lower() == field), "")
    if tag not in tagged:
        raise WrongValue(f"{key}.{field}", f"is {tag!r}, but must be {listed(map(str, tagged), 'or', 30)}")
    return tagged[tag]


def _allowed(shape: inspect.Type) -> str:
    match shape:
        case inspect.Metadata():
            return _allowed(shape.type)
        case inspect.LiteralType(values):
            return listed((str(value) for value in values if value != ""), "or", 30)
        case inspect.IntType(ge=low, le=high):
            low, high = -LARGEST_NUMBER if low is None else low, LARGEST_NUMBER if high is None else high
            return f"a whole number from {low:,} to {high:,}"
        case inspect.StrType():
            return f"text in quotes, of at most {LONGEST_TEXT} characters"
        case inspect.FloatType():
            return "a number"
        case inspect.BoolType():
            return "true or false"
        case inspect.TupleType(item_types):
            return f"a list of {len(item_types)} in square brackets"
        case inspect.VarTupleType():
            return "a list in square brackets"
    return "a table"
