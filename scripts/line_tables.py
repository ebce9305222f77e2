"""Rewrites the tables of lines in docs/lines.md from each game's registry."""

import re
import tempfile
from collections.abc import Iterable
from contextlib import closing
from itertools import groupby
from pathlib import Path

from gmscreen.engine.registry import Command
from gmscreen.games import DEFAULT_GAME, game_named
from gmscreen.table import Table

PAGE = Path(__file__).parent.parent / "docs" / "lines.md"
BLOCK = re.compile(r"(<!-- lines: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
BUILT_ON = {"salt-and-thorn": "daggerheart", "changeling": "hedge", "fates-harvest": "hedge"}
"""The section that a game's own adds to."""


def commands_of(section: str) -> list[Command]:
    if section == "every-game":
        game = game_named(DEFAULT_GAME)
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Table.create(Path(folder, "any.toml"), game, game.state("Any"))) as table,
        ):
            return [command for command in table.commands.values() if command.name not in game.commands]
    if section == "hedge":
        other = {(command.usage, command.help) for command in commands_of("fates-harvest")}
        return [command for command in commands_of("changeling") if (command.usage, command.help) in other]
    return list(game_named(section).commands.values())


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


def tables(section: str) -> Iterable[str]:
    base = {command.name: command for command in commands_of(BUILT_ON[section])} if section in BUILT_ON else {}
    for topic, commands in groupby(commands_of(section), lambda command: command.topic):
        if rows := "".join(row(command, base.get(command.name)) for command in commands):
            yield f"\n| {topic} | Does |\n|---|---|\n{rows}"


def refreshed(page: str) -> str:
    return BLOCK.sub(lambda block: f"{block[1]}{''.join(tables(block[2]))}\n{block[3]}", page)


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8", newline="\n")
