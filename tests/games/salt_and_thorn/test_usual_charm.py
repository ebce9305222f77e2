"""A result alone repeats a charm, and a charm may be taught to everyone."""

from gmscreen.controller import Controller

from helpers import Evening, new_table, press

GAME = Evening().game
FIRST, SECOND = list(GAME.content(GAME.state("Test")).charms)[:2]


def test_a_result_alone_works_the_only_charm_and_the_action_names_it():
    evening = Evening("pc add Wren", f"learn wren {FIRST}", "charm wren 15h vs 16")
    assert (evening.campaign.roll.charm, evening.campaign.roll.difficulty) == (FIRST, 16)
    assert evening.played.action.line == f"charm wren {FIRST} dc=16 15h"


def test_with_several_it_asks_which_and_then_repeats_that_one(path):
    controller = Controller(new_table(path, "pc add Wren", f"learn wren {FIRST}", f"learn wren {SECOND}"))
    press(controller, "c15h⏎")
    assert controller.prompt.completion.wanted == "charm"
    press(controller, "↓⏎")
    assert (controller.table.campaign.roll.charm, controller.table.campaign.roll.throw.total) == (SECOND, 15)
    press(controller, "⏎⎋c14h⏎")
    assert (controller.table.campaign.roll.charm, controller.table.campaign.roll.throw.total) == (SECOND, 14)
    press(controller, "⏎")
    assert (controller.table.campaign.roll, controller.table.campaign.party["wren"].hope) == (None, 4)


def test_learn_all_passes_over_those_who_know_it_or_are_away():
    evening = Evening("pc add Wren", "pc add Odo", "pc add Pip", f"learn wren {FIRST}", "pc away pip")
    assert "Wren already knows it." in evening(f"learn all {FIRST}")
    assert [list(hero.charms) for hero in evening.campaign.party.values()] == [[FIRST], [FIRST], []]
    assert "Everyone" in evening.refuses(f"learn all {FIRST}")
