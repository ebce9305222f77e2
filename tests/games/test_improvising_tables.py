"""The shipped tables have enough in them to improvise with."""

import re
import tomllib
from importlib.resources import files

import pytest


def lists(game):
    file = tomllib.loads((files(f"gmscreen.content.{game}") / "tables.toml").read_text("utf-8"))
    parts = {f"{group}.{part}": rows for group in ("people", "places") for part, rows in file[group].items()}
    return parts | {name: table["rows"] for name, table in file["tables"].items()}


@pytest.mark.parametrize("game", ["daggerheart", "salt_and_thorn", "hedge"])
def test_every_table_has_twenty_distinct_rows(game):
    for name, rows in lists(game).items():
        least = 40 if name in ("people.given", "people.family") else 20
        assert len(set(rows)) == len(rows) >= least, name


def test_daggerhearts_tables_use_no_word_of_the_frame():
    frame = re.compile(r"\b(charm|taboo|ward|woe|wish|hedge|cursed|village|bargain|fair|foul|year|thorn)", re.I)
    assert [row for rows in lists("daggerheart").values() for row in rows if frame.search(row)] == []
