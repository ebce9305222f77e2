"""Random play keeps the campaign whole, and a hand edit that does not is named."""

import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import WrongValue, build, tables
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.games.fates_harvest.upkeep import check

from helpers import Evening

FROZEN = Path(__file__).parents[2] / "frozen" / "fates-harvest.toml"
LINES = [
    *FROZEN.with_suffix(".lines").read_text(encoding="utf-8").splitlines()[3:19],
    *("enter anyway", "leave anyway", "leave ash anyway", "path off", "scene", "check roll", "gate remove orchard"),
    *(
        "opponent add Rook",
        "duel start rook ash death",
        "opponent switch ash",
        "opponent remove rook",
        "ensorcel bram ash",
    ),
    *("seek start bram home", "seek next", "depth deep who=sorrel"),
    *("split bram", "rejoin bram ash", "wait 2h who=ash", "travel find 1h", "travel roll got=dramatic", "track ash 3"),
    *("time on", "time on", "time stop", "path on 90m", "path off who=bram", "wait 3h", "rejoin bram ash 2h"),
    *("gate behind ash", "unlock bram mill-race", "gate open ash mill-race anyway", "seek end", "travel end"),
    *("seek roll", "seek helper bram", "travel start sorrel Leeds", "travel roll", "travel go", "mark end queen"),
    *("duel start ash sorrel death", "duel body", "duel mind", "duel hedge", "pc remove sorrel", "pc remove bram"),
]


@given(st.lists(st.sampled_from(LINES), min_size=20, max_size=60), st.integers(0, 99))
def test_any_play_leaves_a_campaign_that_opens_and_shows(lines, seed):
    party = ("pc add Ash clarity=10", "pc add Sorrel wyrd=7", "pc add Bram kind=mortal", "enter")
    evening = Evening(*party, game="fates-harvest", seed=seed)
    game = evening.game
    for line in lines:
        before = evening.campaign
        with suppress(Refused):
            evening(line)
        campaign = evening.campaign
        check(campaign)
        assert build(tables(campaign), Campaign) == campaign
        assert campaign.clock >= before.clock
        if "bram" in before.inside and "bram" in campaign.inside:
            assert before.party["bram"].integrity - campaign.party["bram"].integrity <= 1
        assert evening.status["clock"]["goal"] in (2, 5, 8, 10, 15, 20)
        assert all(game.status_lines(campaign, None))


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("[inside.bram]", "[inside.nobody]", "inside"),
        ('leader = "ash"', 'leader = "nobody"', "search.leader"),
        ('leader = "sorrel"', 'leader = "nobody"', "journey.leader"),
        ('second = "sorrel"', 'second = "ash"', "duel.second"),
        ('gate = "orchard-arch"', 'gate = "nowhere"', "inside.ash.gate"),
        ('domain = "queen-maren"', 'domain = "nobody"', "domain"),
    ],
)
def test_a_name_that_leads_nowhere_is_refused(old, new, key):
    with pytest.raises(WrongValue, match=f"^{key} names"):
        check(build(tomllib.loads(FROZEN.read_text(encoding="utf-8").replace(old, new)), Campaign))
