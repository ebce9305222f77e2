"""A bot's turn in a line or two, its path on the board, and a screen that stays put."""

from contextlib import closing

import pytest
from games.hawthorn.bench import Bench
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.move import facts_in
from gmscreen.engine.text import plain
from gmscreen.games.hawthorn.facts import BotsTurn, Deed
from gmscreen.games.hawthorn.game import GAME
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.sight import line_of
from gmscreen.games.hawthorn.state import Action, Campaign
from gmscreen.games.hawthorn.turns.summing_up import Reply, summed_up
from gmscreen.table import Table, menu
from gmscreen.table.playing import play
from gmscreen.widgets.dock import dock
from gmscreen.widgets.hawthorn import paths
from gmscreen.widgets.hawthorn.board import BoardPane
from gmscreen.widgets.theme import Palette

from helpers import new_table, press

SOLO = ("hero add Wren seelie", "hero add Mab unseelie hard", "start")


def turn_of(bench, *lines):
    """Ash's moves, each a line and its dice, summed up as a bot's would be."""
    replies = []
    for line, *dice in lines:
        before, (verb, *args) = bench.campaign, line.split()
        bench.do(line, *dice)
        replies.append(Reply(before, bench.campaign, range(0), Action(verb, tuple(args), "")))
    return summed_up(replies, bench.content, resumed=False, room=150)


def test_a_turn_is_told_from_what_changed():
    bench = Bench()
    bench.enter("forge", 1)
    bench.hold("steal", "heal")
    bench.set(points=9, cache={"gold": 2})
    bench.set("bram", cache={"stone": 1})
    moves = [
        ("extract fire", 6),
        ("play steal bram",),
        ("discard heal",),
        ("draw mundane",),
        ("fade land",),
        ("move w",),
    ]
    turn = turn_of(bench, *moves)
    assert turn.path == ("2,0", "1,0", "0,0")
    assert turn.summary == (
        "Ash's turn: extracted 2 fire, played Steal (Bram lost 1 stone), drew 1 card, faded Forge,"
        " and walked to the nexus."
    )
    signs = {at: "".join(mark.text for mark in marks) for at, marks in paths.marks(bench.campaign, [turn]).items()}
    assert signs == {"2,0": "←", "1,0": "←", "0,0": ""}


@pytest.mark.parametrize(("dice", "deed"), [((6, 6, 1), "beat"), ((1, 1, 1, 6, 6, 1), "lose")])
def test_a_fight_is_won_or_lost(dice, deed):
    bench = Bench()
    bench.enter("forge", 4)
    bench.set(health=1)
    assert turn_of(bench, ("strike", *dice)).deeds == (Deed(deed, "Imp"),)


def test_the_least_is_left_out_first_and_a_threat_never():
    deeds = (Deed("draw"), Deed("fade", "Adder Bank"), Deed("attack", "Wren"), Deed("lock"))
    told = [BotsTurn("mab", "Mab", (), deeds, room=room).summary for room in (150, 78, 10)]
    assert [("drew" in each, "faded" in each) for each in told] == [(True, True), (False, True), (False, False)]
    assert told[-1] == "Mab's turn: attacked Wren and began to lock the nexus."


def test_every_bots_turn_in_a_game_is_summed_up_and_names_no_hidden_card():
    campaign, turns = Campaign("Test", seed=5), 0
    for line in (
        "hero bot hard",
        "hero add Wren seelie",
        "hero add Lady Morgana of the Wyrd Wood un hard",
        "hero bot easy",
    ):
        campaign = play(GAME, campaign, line).campaign
    line, content = "start", GAME.content(campaign)
    while campaign.round < 7:
        played = play(GAME, campaign, line)
        campaign, summed = played.campaign, facts_in(played.events, BotsTurn)
        in_full = " ".join(event.text for event in played.events if not event.sums_up)
        for turn in summed:
            assert len(turn.summary) <= 156
            assert not [
                card for card in content.cards.values() if card.name in turn.summary and card.name not in in_full
            ]
        if line == "end" and not (campaign.fight or campaign.winner):
            assert [turn.name for turn in summed] == ["Lady Morgana", "Puck", "Mab"]
            assert summed[-1].path[-1] == campaign.heroes["mab"].at
        turns += len(summed)
        if campaign.winner:
            break
        line = line_of(decide(campaign, content))
    assert turns > 6


def test_the_path_lasts_through_a_restart_and_a_note_until_the_next_move(path):
    with closing(new_table(path, *SOLO, "end", game="hawthorn")) as table:
        (turn,) = paths.latest(table.recent)
    with closing(Table.open(path)) as table:
        controller = Controller(table)
        foot = [plain(row).strip() for row in dock(controller, 200, 1, 9)]
        assert turn.summary in foot
        assert "Mab moves" not in " ".join(foot)
        assert "Mab moves" in " ".join(map(plain, table.run("journal").card.body))
        table.run("note Mab is off.")
        pane = BoardPane(Palette(), controller, "board")
        drawn = "".join(map(plain, pane.draw(table.context, 43, 18)))
        signs = [mark.text for marks in paths.marks(table.campaign, [turn]).values() for mark in marks]
        assert any(signs)
        assert all(sign in drawn for sign in signs)
        press(controller, "s")
        assert "hedge" in "".join(map(plain, pane.draw(table.context, 43, 18)))
        table.run(f"discard {table.campaign.heroes['wren'].hand[0]}")
        assert paths.latest(table.recent) == []


def test_the_menu_leads_with_what_the_moment_calls_for(path):
    with closing(new_table(path, *SOLO[:2], game="hawthorn")) as table:
        assert menu.items(table)[0].line == "start"
        table.run("start")
        first = menu.items(table)[0]
        assert (first.line, first.key) == ("move nw", "w")
        assert table.context.content.land(table.campaign.lands["1,-1"]).name in first.words
        heroes = table.campaign.heroes
        together = replace(table.campaign, heroes=heroes | {"mab": replace(heroes["mab"], at="1,0")})
        table.store.commit(together, "", ())
        assert menu.items(table)[0].words.startswith("Attack Mab")
        table.run("attack mab")
        assert [item.line for item in menu.items(table)[:2]] == ["strike", "fight"]
        assert "ctrl+p" in [offer.key for offer in table.card().offers]


def test_undo_takes_a_bots_turn_back_with_the_move_and_does_not_tell_it_all_again(path):
    with closing(new_table(path, *SOLO, game="hawthorn")) as table:
        before, ended = table.campaign, table.run("end")
        undone = table.run("undo anyway")
        assert (undone.campaign, paths.latest(table.recent)) == (before, [])
        assert not {event.text for event in undone.events} & {event.text for event in ended.events if event.folded}
        assert table.run("redo").campaign == ended.campaign
        assert paths.latest(table.recent) == facts_in(ended.events, BotsTurn)
