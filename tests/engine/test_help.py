import pytest

from gmscreen.engine.text import plain
from gmscreen.engine.words import slug
from gmscreen.games import GAMES, game_named

from helpers import new_table


@pytest.fixture(params=list(GAMES))
def table(request, path):
    return new_table(path, game=request.param)


def rows_of(table, page):
    return [plain(row) for row in table.run(f"help {page}").card.body]


def test_the_full_list_names_every_key_within_80_columns(table):
    rows = rows_of(table, "all-keys")
    assert max(map(len, rows)) <= 76
    for words in [*(key.label for key in table.keys_now() if key.key), "recap", "gmscreen tutorial"]:
        assert any(words in row for row in rows)


def test_a_key_is_under_the_topic_of_its_line(path):
    assert "Fear: f Fear  F spend a Fear" in " ".join(rows_of(new_table(path), "all-keys"))


def test_every_line_is_on_its_topics_page_and_in_the_whole(table):
    whole = "\n".join(rows_of(table, ""))
    pages = {topic: "\n".join(rows_of(table, slug(topic))) for topic in {c.topic for c in table.commands.values()}}
    for command in table.commands.values():
        assert command.help in whole and command.help in pages[command.topic]


def test_a_refusal_says_in_words_what_a_line_takes():
    commands = game_named("daggerheart").commands
    assert commands["attack"].takes.startswith("“attack” takes the adversary")
    assert not any(set("[=") & set(command.takes) for command in commands.values())
