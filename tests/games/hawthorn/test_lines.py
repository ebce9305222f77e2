"""The public lines and JSON."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.engine.text import plain
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.sight import line_of
from gmscreen.games.hawthorn.turns import moves

from helpers import Evening, command, new_table

SEATED = ("hero add Wren seelie", "hero add Old Mab unseelie")


def test_odds_need_no_game():
    evening = Evening("odds 3g 2y", game="hawthorn")
    assert [plain(line).rstrip("■ ").split() for line in evening.played.card.body] == [
        ["0", "damage", "68.52%", "37/54"],
        ["1", "damage", "23.15%", "25/108"],
        ["2", "damage", "7.41%", "2/27"],
        ["3", "damage", "0.93%", "1/108"],
        ["Average", "damage", "0.407", "(11/27)"],
    ]
    evening("odds 1R1g 0")
    assert (evening.played.card.title, plain(evening.played.card.body[-1])) == (
        "1 green + 1 red against no dice",
        "Average damage 0.833 (5/6)",
    )
    assert "is not dice" in evening.refuses("odds 3b 2y")


def test_a_game_starts_from_the_shell(path):
    command("new", path, "--game", "hawthorn")
    assert command("do", path, *SEATED, "hero mix wren 7", "hero mix old-mab 2", "start").returncode == 0
    status = json.loads(command("status", path, "--json").stdout)
    assert (status["game"], status["round"], status["turn"], status["heroes"]["old-mab"]["hand"]) == (
        "hawthorn",
        1,
        "wren",
        7,
    )
    assert {deck: sum(places.values()) for deck, places in status["cards"].items()} == dict.fromkeys(
        ("land", "seelie", "unseelie", "mundane"), 90
    )
    assert [status["cards"][deck]["hands"] for deck in ("seelie", "unseelie", "mundane")] == [7, 2, 5]


def test_refusals_give_the_rules_reason():
    evening = Evening(SEATED[0], game="hawthorn")
    assert "2 to 4 heroes" in evening.refuses("start")
    assert "not started" in evening.refuses("move e")
    evening(SEATED[1], "start", "ready")
    assert "already started" in evening.refuses("hero add Puck seelie")
    assert evening.refuses("strike") == "There is no fight."
    evening(f"discard {evening.campaign.heroes['wren'].hand[0]}")
    assert "only from the seelie and mundane" in evening.refuses("draw unseelie")


@pytest.mark.parametrize("seed", range(2))
def test_the_prompt_lists_just_the_legal_moves_with_their_costs(path, seed):
    with closing(new_table(path, *SEATED, "hero add Puck seelie", "start", game="hawthorn", seed=seed)) as table:
        for _ in range(120):
            content = table.context.content
            legal = moves.legal(table.campaign, content)
            listed = {row.text: row.choice.detail for row in table.complete("moves ").rows}
            assert listed == {line_of(action): action.cost for action in legal}
            verbs = {command.name for command in table.offered()} & set(moves.VERBS)
            assert verbs == {action.verb for action in legal}
            for verb in verbs:
                rows = {row.choice.id for row in table.complete(f"{verb} ").rows} - {"", "dice="}
                assert rows == {action.args[0] for action in legal if action.verb == verb and action.args}
            assert [line for line in listed if table.preview(line).refusal] == []
            table.run(line_of(decide(table.campaign, content)))


def test_every_key_and_line_is_in_the_manual():
    pages = (Path(__file__).parents[3] / "docs" / name for name in ("hawthorn.md", "reference.md"))
    quoted = re.findall("`([^`\n]+)`", "".join(page.read_text(encoding="utf-8") for page in pages))
    game = Evening(game="hawthorn").game
    assert {key.key for key in game.keys if key.key} <= set(quoted)
    assert [name for name in game.commands if not any(f"{each} ".startswith(f"{name} ") for each in quoted)] == []
    assert set(moves.VERBS) <= set(game.commands)
