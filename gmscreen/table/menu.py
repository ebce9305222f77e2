"""The menu: what can be done with whatever is selected, and then all the rest, in words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from gmscreen.engine.cards import MORE, Key, RefusedWith, key_name
from gmscreen.engine.completion import Row
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Wanting
from gmscreen.engine.parsing import Incomplete, named_command, tokens_of
from gmscreen.engine.registry import Command
from gmscreen.engine.words import words_of
from gmscreen.table.common import Host

_LOOSE = 8
_SLOT = re.compile(r"\{(\w+)\}")


class Item(NamedTuple):
    words: str
    line: str
    command: Command
    key: str = ""
    about: str = ""
    """The kind of selected thing that it acts on."""
    leads: int = 0


def items(table: Host) -> list[Item]:
    """All that can be done now."""
    offered, in_hand = table.offered(), [*table.game.in_hand(table.context), ""]
    keyed = [item for item in of_keys(table) if item.command in offered and _possible(table, item)]
    keyed.sort(key=lambda item: in_hand.index(item.about if item.about in in_hand else ""))
    keyed.sort(key=lambda item: item.leads or inf)
    lines = {item.line for item in keyed}
    plain = (Item(each.help, f"{each.name} {MORE}" if each.args else each.name, each) for each in offered)
    return [*keyed, *(item for item in plain if item.line not in lines)]


def of_keys(table: Host) -> Iterator[Item]:
    """The keys for a first night lead. Those that only move the selection are left out."""
    context, keys = table.context, table.keys_now()
    names, first = table.game.in_hand(context), table.game.first_keys
    by_line = {key.line: key for key in reversed(keys)}
    sharing = Counter(label for label, _ in {(key.label, key.line) for key in keys})
    for key in sorted((key for key in keys if by_line[key.line] is key), key=lambda key: key.id not in first):
        slots, found = _SLOT.findall(key.line), named_command(table.commands, tokens_of(key.line))
        if found and not key.idle and sharing[key.label] == 1 and all(slot in context.selected for slot in slots):
            words = _SLOT.sub(lambda slot: names.get(slot[1], "them"), _words(key, found[0], slots))
            yield Item(words, key.line.format_map(context.selected), found[0], key.key, "".join(slots[:1]), key.leads)


def _words(key: Key, command: Command, slots: Sequence[str]) -> str:
    if key.words or key.line.removesuffix(MORE).strip() == command.name:
        return key.words or command.help
    return f"{{{slots[0]}}}: {key.label}" if slots else key.label[:1].upper() + key.label[1:]


def _possible(table: Host, item: Item) -> bool:
    if item.command.query or item.command.name not in table.game.commands:
        return True
    refusal = table.preview(item.line.removesuffix(MORE)).refusal
    return refusal is None or isinstance(refusal, Incomplete | Wanting | RefusedWith)


def found(among: Sequence[Item], text: str) -> list[Row]:
    """Closest first. A row's value is the key that does the same."""
    phrase = _spaced(text)
    matches = [(closeness, item) for item in among if (closeness := _closeness(item, phrase)) is not None]
    # Stray letters are a match only where no word is.
    matches = [match for match in matches if match[0] < _LOOSE] or matches
    return [
        Row(
            Choice(item.command.name, item.words, item.command.help, line=item.line, value=key_name(item.key)),
            item.line,
        )
        for _, item in sorted(matches, key=lambda match: match[0])
    ]


def quotes(item: Item, text: str) -> bool:
    """Whether the text is a run of the item's words, and so not the start of a line."""
    phrase = _spaced(text)
    told = _spaced(f"{item.words} {item.command.help}")
    return phrase.count(" ") > 1 and not any(map(str.isdigit, phrase)) and phrase in told


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return "".join(f" {word}" for word in words_of(text))


def _closeness(item: Item, phrase: str) -> int | None:
    name, words, wanted = _spaced(item.command.name), _spaced(item.words), phrase.split()
    letters, everything = iter(name), name + words + _spaced(item.command.help)
    if not all(word in everything for word in wanted):
        # Most items fall here, and can only be the loosest match.
        return _LOOSE + 1 if all(letter in letters for letter in "".join(wanted)) else None
    tests = (
        not phrase or phrase == words or (name == phrase and bool(item.key)),
        name == phrase or (len(wanted) > 1 and words.startswith(phrase)),
        bool(item.key) and all(f" {word}" in name + words for word in wanted),
        name.startswith(phrase),
        all(f" {word}" in name for word in wanted),
        words.startswith(phrase),
        phrase in words,
        all(f" {word}" in everything for word in wanted),
    )
    return tests.index(True) if any(tests) else _LOOSE
