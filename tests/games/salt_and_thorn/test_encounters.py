"""Battle Points, and preparing and starting an encounter."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.creatures import sheet
from gmscreen.games.daggerheart.encounters.battle_points import Group, budget, cost

from helpers import Evening, new_table, press

PARTY = [f"pc add {name}" for name in ("Wren", "Odo", "Isa", "Tam")]


def tower(*members):
    return Evening(*PARTY, "encounter prepare The Tower", *(f"encounter add tower {member}" for member in members))


def test_each_roles_cost():
    roles = ["Minion", "Social", "Support", "Horde", "Ranged", "Skulk", "Standard", "Leader", "Bruiser", "Solo", ""]
    assert [cost(Group(role, 1), 4) for role in roles] == [1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 2]


def test_duplicates_count():
    assert "8 of 14" in tower("redcap")("encounter add tower redcap")


@pytest.mark.parametrize(("numbers", "spent"), [([4], 1), ([5], 2), ([8], 2), ([2, 2], 2), ([5, 1], 3)])
def test_minion_groups_round_up_per_block(numbers, spent):
    assert budget([Group("Minion", number) for number in numbers], 4).spent == spent


@pytest.mark.parametrize(
    ("groups", "terms", "total"),
    [
        ([Group("Solo", 1)], {}, 14),
        ([Group("Solo", 1)], {"pitch": "easier"}, 13),
        ([Group("Solo", 1)], {"pitch": "harder"}, 16),
        ([Group("Solo", 1)], {"fierce": True}, 12),
        ([Group("Solo", 2)], {}, 12),
        ([Group("Skulk", 2)], {}, 15),
        ([Group("Horde", 2, 1), Group("Leader", 1, 1)], {"tier": 2}, 15),
        ([Group("Horde", 1, 2)], {"tier": 1}, 14),
    ],
)
def test_adjustments(groups, terms, total):
    assert budget(groups, 4, **terms).total == total


def test_each_change_says_the_new_total_in_secret():
    evening = tower("redcap 2", "wisp 4", "water-horse")
    for line, total in {
        "add tower dire-wolf": "13 of 14",
        "pitch tower harder": "13 of 16",
        "fierce tower": "13 of 14",
        "pitch tower easier": "13 of 11 Battle Points, 2 over",
        "remove tower redcap": "9 of 11",
        "fierce tower off": "9 of 13",
    }.items():
        assert total in evening(f"encounter {line}")
        assert not any(event.public for event in evening.played.events)


def test_the_page_shows_its_working():
    evening = tower("wisp 5", "dire-wolf 2")
    evening("pc edit wren level=2", "encounters tower")
    rows = [" ".join(plain(line).replace("·", "").split()) for line in evening.played.card.body if line]
    assert rows == [
        "6 of 16 Battle Points, 10 to spend",
        "Wisp ×5 2 tier 1 Minion, 1 for every 4",
        "Dire Wolf ×2 4 tier 1 Skulk, 2 each",
        "3 × 4 PCs + 2 14",
        "a lower-tier adversary +1",
        "no Bruiser, Horde, Leader or Solo +1",
        "Budget 16",
    ]


def test_fierce_raises_the_damage_of_those_it_brings():
    evening = tower("redcap", "wisp", "gentry")
    evening("add redcap", "encounter fierce tower", "encounter start tower")
    content = evening.game.content(evening.campaign)
    sheets = [sheet(evening.campaign, content, foe) for foe in evening.campaign.foes]
    assert [block.damage for block in sheets] == ["1d10+3", "1d10+5", "4", "2d8+5"]
    assert sheets[-1].horde_damage == "1d8+5"


def test_refusals():
    evening = tower()
    assert "empty" in evening.refuses("encounter start tower")
    assert "already" in evening.refuses("encounter prepare tower")
    evening("encounter add tower wisp 99")
    assert "at most 100" in evening.refuses("encounter add tower wisp 2")
    assert "only 99" in evening.refuses("encounter remove tower wisp 100")
    evening("encounter drop tower")
    assert not evening.campaign.encounters


def test_by_keys_and_undone_as_one_move(path):
    with closing(new_table(path, *PARTY)) as table:
        controller = Controller(table)
        press(controller, "A⏎Tower⏎aredc⏎awisp⏎⏎iBog Thing⏎hf")
        assert plain(controller.page.body[0]) == "7 of 14 Battle Points, 7 to spend"
        assert not table.campaign.foes
        press(controller, "⎋A⏎s")
        assert list(table.campaign.foes) == ["redcap", "wisp", "wisp-2", "wisp-3", "wisp-4", "bog-thing"]
        press(controller, "u")
        assert not table.campaign.foes and table.campaign.encounters["tower"].fierce
