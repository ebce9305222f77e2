"""The docs keep up with the program."""

import asyncio
import re
import runpy
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.app import GMScreen
from gmscreen.games import GAMES
from gmscreen.table import Table

from helpers import new_table, status_on_disk

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_readme_gives_the_test_command_that_ci_runs():
    (command,) = (line for line in read("README.md").splitlines() if ".venv/bin/pytest" in line)
    assert command in read(".ci/run").splitlines()


def test_every_key_is_in_the_manual(path):
    section = read("docs/reference.md").partition("\n## Keys")[2].partition("\n## ")[0]
    with closing(new_table(path)) as table:
        assert {key.key for key in table.keys if key.key} - set(re.findall(r"`([^`]+)`", section)) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_file_of_code_that_the_docs_name_is_there():
    files = [f"/{file.relative_to(ROOT).as_posix()}" for file in ROOT.glob("[a-z]*/**/*.py")]
    named = {name for page in PAGES for name in re.findall(r"\w[\w/]*\.py\b", read(page))}
    examples = {"games/tally/game.py", "widgets/tally/__init__.py", "games/long_dark/game.py"}
    assert {name for name in named if not any(file.endswith(f"/{name}") for file in files)} == examples


def test_the_tables_of_lines_and_keys_are_current():
    script, manual = runpy.run_path(str(ROOT / "scripts/line_tables.py")), "".join(map(read, PAGES))
    assert {block[3] for block in script["BLOCK"].finditer(manual) if block[2] == "lines"} >= {*GAMES, "every-game"}
    assert script["refreshed"](manual) == manual, "Run scripts/line_tables.py."


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read("README.md")] == []


def test_the_public_python_names_open_play_and_show_a_campaign(path):
    async def shown(table):
        async with GMScreen(table).run_test() as pilot:
            await pilot.pause()
            return pilot.app.export_screenshot()

    new_table(path).close()
    with closing(Table.open(path)) as table:
        table.run("pc add Wren")
        assert "Wren" in asyncio.run(shown(table))
    assert list(status_on_disk(path)["party"]) == ["wren"]
