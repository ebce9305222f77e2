"""Retakes the README's screenshot."""

import asyncio
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from gmscreen.app import GMScreen
from gmscreen.table import Table

ROOT = Path(__file__).parent.parent


async def shoot(table: Table) -> None:
    table.run("charm wren salt-at-the-back dice=4/9")
    async with GMScreen(table).run_test(size=(120, 36)) as pilot:
        await pilot.pause()
        (ROOT / "docs/screenshot.svg").write_text(pilot.app.export_screenshot(title="gmscreen"), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(ROOT / "saves/examples/salt-and-thorn.toml", folder))
        with closing(Table.open(copy)) as table:
            asyncio.run(shoot(table))
