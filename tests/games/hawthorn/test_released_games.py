"""Games and house rules from release 77701f2, whose cards and values have since been tuned."""

import shutil
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.games.hawthorn.checks import check
from gmscreen.games.hawthorn.library import changed_by, starter_set
from gmscreen.games.hawthorn.playtest import game
from gmscreen.table import Table

FROZEN = Path(__file__).parents[2] / "frozen"
STAGES = FROZEN / "77701f2" / "hawthorn-stages"
SAVES = [*sorted(STAGES.glob("*.toml")), FROZEN / "77701f2" / "data" / "hawthorn.toml", FROZEN / "hawthorn.toml"]
HOUSE_RULES = """
[values]
levels = [2, 6]
lock_lands = 2
lock_shield = [1, 6, 6]

[values.costs]
lock = 3

[cards.beat-the-bounds]
goal = { deed = "explore", count = 2 }

[cards.red-harvest]
reward = [{ do = "learn" }]

[cards.watchtower]
needs = "stone"

[lands.birch-wood]
fade = 1

[heroes.jack-in-rags]
health = 4
"""


def finished(campaign, content):
    for _, now in game.playing(campaign, content, game.seeded("release"), ["hard"] * len(campaign.heroes)):
        campaign = now
    check(campaign, content)
    return campaign


@pytest.mark.parametrize("save", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_game_under_way_opens_whole_and_finishes(save, tmp_path):
    stored = tomllib.loads(save.read_text("utf-8"))
    with closing(Table.open(Path(shutil.copy(save, tmp_path)))) as table:
        campaign = table.campaign
    assert campaign.lands == stored["lands"] and not campaign.winner
    for who, hero in campaign.heroes.items():
        was = stored["heroes"][who]
        assert (hero.level, hero.experience, hero.health) == (was["level"], was["experience"], was["health"])
        assert (list(hero.hand), hero.cache) == (was.get("hand", []), was.get("cache", {}))
        assert [faded.land for faded in hero.realm] == [faded["land"] for faded in was.get("realm", [])]
    end = finished(campaign, starter_set())
    assert end.winner
    # A level that was won for less experience is kept.
    assert all(end.heroes[who].level >= hero.level for who, hero in campaign.heroes.items())


def test_a_designers_file_still_holds_and_gives_a_whole_game(tmp_path):
    (file := tmp_path / "house.toml").write_text(HOUSE_RULES)
    mistakes = []
    content = changed_by([FROZEN / "77701f2" / "data" / "hawthorn" / "house.toml", file], mistakes.append)
    assert (mistakes, content.values.points, content.values.levels) == ([], 5, (2, 6))
    assert content.cards["beat-the-bounds"].goal.away == 0
    assert finished(game.dealt(content, game.seating(0, 2), game.seeded("house")), content).winner
