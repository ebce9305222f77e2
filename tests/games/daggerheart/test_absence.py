"""The party as it turns up: somebody away, and lines for everyone who is here."""

import pytest

from gmscreen.controller import Controller

from helpers import Evening, new_table, press, waiting

PARTY = ("pc add Wren", "pc add Odo", "pc add Pip", "fear 0", "pc away wren")


@pytest.fixture(params=["daggerheart", "salt-and-thorn"])
def evening(request):
    return Evening(*PARTY, game=request.param)


def test_somebody_away_is_left_out(evening):
    assert not any(event.public or event.tale for event in evening.played.events)
    evening("rest long dice=1")
    assert (evening.campaign.fear, [ask.pc for ask in waiting(evening.campaign)]) == (3, ["odo", "pip"])
    evening("scene", "roll odo 14h", "condition party hidden", "pc level all")
    assert evening.status["spotlight"]["overlooked"] == ["pip"]
    seen = [(pc["away"], pc["level"], pc["conditions"]) for pc in evening.status["party"].values()]
    assert seen == [(True, 1, []), (False, 2, ["hidden"]), (False, 2, ["hidden"])]
    evening("pc return")
    assert evening.campaign.here == ["wren", "odo", "pip"]


@pytest.mark.parametrize(
    "line", ["roll wren", "roll odo help=wren", "damage wren 5", "tag odo wren", "group odo with=wren"]
)
def test_a_move_that_names_them_is_refused(evening, line):
    assert evening.refuses(line) == "Wren is away."


def test_their_sheet_can_be_edited_and_a_refusal_overridden(evening):
    evening("pc edit wren evasion=12", "roll wren 14h anyway")
    assert (evening.campaign.party["wren"].evasion, evening.campaign.party["wren"].hope) == (12, 3)


def test_a_pc_called_all_keeps_the_name(evening):
    evening("pc add All level=9", "pc level all")
    assert "level 10, the highest: All" in evening("pc level everyone")
    assert [hero.level for hero in evening.campaign.party.values()] == [1, 2, 2, 10]


def test_the_selection_moves_off_them_and_their_seat_offers_them_back(path):
    controller = Controller(new_table(path, *PARTY))
    assert controller.table.selected["pc"] == "odo"
    press(controller, "1r14h⏎")
    assert controller.notice[0].text == "Wren is away."
    press(controller, "B")
    assert controller.table.campaign.here == ["wren", "odo", "pip"]
