"""Rewrites the manual's tables of lines and keys from each game's registry and keymap."""

import re
import tempfile
from collections.abc import Iterable
from contextlib import closing
from itertools import groupby, zip_longest
from pathlib import Path

from gmscreen.engine.cards import Key
from gmscreen.engine.registry import Command
from gmscreen.games import DEFAULT_GAME, game_named
from gmscreen.table import Table
from gmscreen.table.looking_back import LOOKING_BACK

DOCS = Path(__file__).parent.parent / "docs"
BLOCK = re.compile(r"(<!-- (lines|keys): (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
BUILT_ON = {"salt-and-thorn": "daggerheart", "changeling": "hedge", "fates-harvest": "hedge"}
"""The section that a game's own adds to."""
SELECTED = {"pc": "the PC", "foe": "the adversary", "taboo": "the taboo"}


def of_the_shell() -> tuple[list[Command], list[Key]]:
    game = game_named(DEFAULT_GAME)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Table.create(Path(folder, "any.toml"), game, game.state("Any"))) as table,
    ):
        commands = [command for command in table.commands.values() if command.name not in game.commands]
        return commands, [key for key in table.keys if key not in game.keys]


def commands_of(section: str) -> list[Command]:
    if section == "every-game":
        return [command for command in of_the_shell()[0] if command.topic != LOOKING_BACK]
    if section == "hedge":
        other = {(command.usage, command.help) for command in commands_of("fates-harvest")}
        return [command for command in commands_of("changeling") if (command.usage, command.help) in other]
    game = game_named(section)
    looking_back = (
        [command for command in of_the_shell()[0] if command.topic == LOOKING_BACK] if game.looks_back else []
    )
    return [*game.commands.values(), *looking_back]


def row(command: Command, base: Command | None) -> str:
    """Nothing, if the section beneath has said it all."""
    if base is None:
        return f"| `{command.usage}` | {command.help} |\n"
    if (base.usage, base.help) == (command.usage, command.help):
        return ""
    added = [str(param) for param in command.params if str(param) not in map(str, base.params)]
    if base.help == command.help and added:
        return f"| `{command.name} … {' '.join(added)}` | As above, with more options |\n"
    return row(command, None)


def line_tables(section: str) -> Iterable[str]:
    base = {command.name: command for command in commands_of(BUILT_ON[section])} if section in BUILT_ON else {}
    for topic, commands in groupby(commands_of(section), lambda command: command.topic):
        if rows := "".join(row(command, base.get(command.name)) for command in commands):
            yield f"\n| {topic} | Does |\n|---|---|\n{rows}"


def keys_of(section: str) -> list[Key]:
    return of_the_shell()[1] if section == "every-game" else list(game_named(section).keys)


def key_table(section: str) -> Iterable[str]:
    """Two columns, with the keys that do the same thing in one cell."""
    by_words: dict[str, list[str]] = {}
    selected = SELECTED | {"pc": "the traveller"} if BUILT_ON.get(section) == "hedge" else SELECTED
    for key in keys_of(section):
        if key.key:
            words = (key.words or key.label).format_map(selected)
            by_words.setdefault(words[0].upper() + words[1:], []).append(f"`{key.key}`")
    cells = [f"{' '.join(keys)} | {words}" for words, keys in by_words.items()]
    half = (len(cells) + 1) // 2
    yield "\n| Key | Does | Key | Does |\n|---|---|---|---|\n"
    for left, right in zip_longest(cells[:half], cells[half:], fillvalue="|"):
        yield f"| {left} | {right} |\n"


def refreshed(page: str) -> str:
    makers = {"lines": line_tables, "keys": key_table}
    return BLOCK.sub(lambda block: f"{block[1]}{''.join(makers[block[2]](block[3]))}\n{block[4]}", page)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(refreshed(page.read_text("utf-8")), "utf-8", newline="\n")
