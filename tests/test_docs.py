"""The docs keep up with the program."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from helpers import new_table

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_readme_gives_the_test_command_that_ci_runs():
    (command,) = (line for line in read("README.md").splitlines() if ".venv/bin/pytest" in line)
    assert command in read(".ci/run").splitlines()


def test_every_key_is_in_the_manual(path):
    section = read("docs/playing.md").partition("\n## Keys\n")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\|([^|]+)\|", section, re.MULTILINE))
    with closing(new_table(path)) as table:
        assert {key.key for key in table.keys} - set(re.findall(r"`([^`]+)`", first_cells)) == set()


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
