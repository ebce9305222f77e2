import pytest

from gmscreen.engine.cards import Key
from gmscreen.engine.registry import Topic, registry
from gmscreen.engine.text import plain
from gmscreen.engine.words import slug
from gmscreen.games import GAMES, game_named
from gmscreen.table import common, help


@pytest.fixture(params=list(GAMES))
def game(request):
    game = game_named(request.param)
    shared = Topic("Every game")
    shared.command("help", "List the keys and lines")(lambda move: None)
    return [*game.keys, *common.KEYS], registry(game.commands.values(), shared)


def test_the_first_page_names_every_key_and_fits_the_smallest_screen(game):
    keys, commands = game
    rows = [plain(row) for row in help.first_page(keys, commands, None, True).body]
    assert len(rows) <= 18 and max(map(len, rows)) <= 76
    for words in [*(key.label for key in keys), "players' view", "recap", "gmscreen tutorial"]:
        assert any(words in row for row in rows)


def test_a_key_is_under_the_topic_of_its_line(game):
    command = next(iter(game[1].values()))
    card = help.first_page([Key("x", "it", "do it", f"{command.name} …")], game[1], None, False)
    assert plain(card.body[0]) == f"{command.topic}: x do it"


def test_every_line_is_on_its_topics_page_and_in_the_whole(game):
    whole = "\n".join(map(plain, help.page("", *game).body))
    for command in game[1].values():
        assert command.help in whole
        assert any(command.help in plain(row) for row in help.page(slug(command.topic), *game).body)


def test_a_refusal_says_in_words_what_a_line_takes():
    commands = game_named("daggerheart").commands
    assert commands["attack"].takes.startswith("“attack” takes the adversary")
    assert not any(set("[=") & set(command.takes) for command in commands.values())
