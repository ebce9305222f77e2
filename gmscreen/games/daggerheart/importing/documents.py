"""JSON, YAML and the YAML in a note as plain values, within the limits, and the entries that those hold."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from gmscreen.games.daggerheart.importing.entries import (
    DEEPEST,
    MOST_YAML_VALUES,
    TOO_DEEP,
    Found,
    Repeating,
    given,
    keyed,
    prose,
    table_of,
)
from gmscreen.textfile import Unreadable

_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WRAPPERS = ("adversaries", "environments")


def from_json(text: str) -> object:
    try:
        document = json.loads(text, parse_int=str, parse_float=str, strict=False, object_pairs_hook=table_of)
    except json.JSONDecodeError as error:
        raise Unreadable(f"it is not valid JSON, at line {error.lineno}: {error.msg.lower()}") from error
    except RecursionError as error:
        raise Unreadable(TOO_DEEP) from error
    _need_shallow(document)
    return document


def from_yaml(text: str, lines_above: int = 0) -> object:
    import yaml

    # Text pasted from a page or a PDF brings these along, and YAML refuses them.
    text = _CONTROLS.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    try:
        _need_small(yaml.parse(text, _loader()))
        documents = [document for document in yaml.load_all(text, _loader()) if document is not None]
    except yaml.MarkedYAMLError as error:
        where = f", at line {error.problem_mark.line + 1 + lines_above}" if error.problem_mark else ""
        raise Unreadable(f"it is not plain, valid YAML{where}: {error.problem}") from error
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        # PyYAML lets these through for a value that does not fit its tag.
        raise Unreadable(f"it is not plain, valid YAML: {str(error).splitlines()[0][:80]}") from error
    _need_shallow(documents)
    return documents[0] if len(documents) == 1 else documents


@cache
def _loader() -> Any:
    """The safe loader, leaving values as text: YAML would read `010` as 8, `8:15` as 495 and `No` as false."""
    import yaml

    safe = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    resolvers = {
        first: [(tag, pattern) for tag, pattern in found if tag.endswith((":null", ":merge"))]
        for first, found in safe.yaml_implicit_resolvers.items()
    }
    loader: Any = type("TextLoader", (safe,), {"yaml_implicit_resolvers": resolvers})
    loader.add_constructor("tag:yaml.org,2002:map", _table)
    return loader


def _table(loader: Any, node: Any) -> dict[Any, Any]:
    """YAML would keep the last of two equal keys, and say nothing."""
    own = table_of([(key.value, None) for key, _ in node.value if isinstance(key.value, str) and key.value != "<<"])
    table: dict[Any, Any] = loader.construct_mapping(node, deep=True)
    if isinstance(own, Repeating):
        own.clear()
        own.update(table)
        return own
    return table


def _repeats(value: object) -> list[str]:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [*(value.twice if isinstance(value, Repeating) else ()), *(key for each in inner for key in _repeats(each))]


def _twice(keys: Iterable[str]) -> str:
    return f"it gives {', '.join(prose(key)[:30] for key in list(dict.fromkeys(keys))[:8])} more than once"


def _need_small(events: Iterable[Any]) -> None:
    """Counts what the aliases would come to, before anything is built."""
    import yaml

    sizes: dict[str, int] = {}
    unclosed: list[tuple[str, int]] = []
    total = 0
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor or "", total))
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = total - before
        elif isinstance(event, yaml.ScalarEvent):
            # A long text counts as many values, or aliases of it would slip through.
            sizes[event.anchor or ""] = size = 1 + len(event.value) // 50
            total += size
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in unclosed):
                raise Unreadable("it has a YAML alias that holds itself")
            total += sizes.get(event.anchor or "", 0)
        if len(unclosed) > DEEPEST:
            raise Unreadable(TOO_DEEP)
        if total > MOST_YAML_VALUES:
            raise Unreadable(f"with its aliases written out, it holds over {MOST_YAML_VALUES:,} values")


def _need_shallow(document: object) -> None:
    level = [document]
    for _ in range(DEEPEST + 1):
        holders = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        level = [value for holder in holders for value in holder]
    if level:
        raise Unreadable(TOO_DEEP)


def members(document: object) -> Found:
    """One block, a list of them, or lists under `adversaries` and `environments`."""
    table = keyed(document)
    lists = [table[key] for key in _WRAPPERS if isinstance(table.get(key), list)]
    # An environment has a list of adversaries too.
    if lists and not table.keys() & {"tier", "difficulty", "impulses", "type"}:
        if isinstance(document, Repeating):
            yield "its top level", Unreadable(f"{_twice(document.twice)}, and only the last is read; join them")
        document = [each for listed in lists for each in listed]
    for number, entry in enumerate(document if isinstance(document, list) else [document], 1):
        if isinstance(entry, Repeating) and "name" in map(str.lower, entry.twice):
            yield f"entry {number}", Unreadable(f"{_twice(entry.twice)}, so blocks have run together; make them a list")
        elif isinstance(entry, dict) and (keys := _repeats(entry)):
            yield f"entry {number}", entry | {"ourdoubt": f"{_twice(keys)}, and only the last is read"}
        else:
            yield f"entry {number}", entry


# A fence may be indented, or inside a callout.
_FENCE = re.compile(r"([ \t>]*)(`{3,}|~{3,})\s*([\w-]*)")
_NAMES = ("statblock", "daggerheart-statblock", "daggerheart")


def fenced(text: str) -> Found:
    """Obsidian notes hold YAML in fences: Fantasy Statblocks' or BeastVault's."""
    for line, name, body in _fences(text):
        try:
            for _, block in members(from_yaml(body, line)):
                yield f"line {line}", _vouched(block, name)
        except Unreadable as problem:
            yield f"line {line}", problem


def _vouched(block: object, fence: str) -> object:
    entry = keyed(block)
    if fence != "statblock" or "daggerheart" in prose(entry.get("layout")).lower():
        return entry | {"vouched": True} if entry else block
    if given(entry, "tier", "difficulty", "thresholds", "stress") is None:
        return Unreadable(f"{prose(entry.get('name'))[:60] or 'it'} is another game's stat block")
    return block


def _fences(text: str) -> Iterator[tuple[int, str, str]]:
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        if not (fence := _FENCE.match(line)) or "`" in line[fence.end(2) :]:
            continue
        margin, marks, name = fence.groups()
        body = []
        for _, inner in lines:
            if inner.strip(" \t>").startswith(marks) and not inner.strip(" \t>" + marks[0]):
                break
            body.append(inner[len(margin) :] if inner.startswith(margin) else inner.removeprefix(margin.rstrip()))
        if name.lower() in _NAMES:
            yield number, name.lower(), "\n".join(body)
