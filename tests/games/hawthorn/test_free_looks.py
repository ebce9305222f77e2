"""Taking back a move that showed something needs `anyway`, and a hidden card is never named by its line."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from games.hawthorn.bench import CONTENT

from gmscreen.cli import main
from gmscreen.controller import Controller
from gmscreen.engine.move import Wanting, facts_in
from gmscreen.engine.text import plain
from gmscreen.games.hawthorn import game as hawthorn
from gmscreen.table import Table
from gmscreen.table.hidden import TakenBackAnyway

from helpers import new_table, press

PAIR = ("hero add Wren seelie", "hero add Mab unseelie")
SOLO = ("hero add Wren seelie", "hero add Mab unseelie bot")


def run(table, *lines):
    """The last one's number. `discard` throws away the first card."""
    for line in lines:
        table.run(f"discard {hand(table)[0]}" if line == "discard" else line)
    return table.recent[-1].number


def hand(table):
    return table.campaign.heroes[table.campaign.turn].hand


def owned_up(table):
    return [fact.move for entry in table.recent for fact in facts_in(entry.events, TakenBackAnyway)]


@pytest.mark.parametrize(
    ("lines", "what"),
    [
        ((*PAIR, "start"), "the deal"),
        ((*PAIR, "start", "end", "ready"), "a hand"),
        ((*PAIR, "start", "move e"), "lands"),
        ((*PAIR, "start", "ready", "discard", "draw mundane"), "a drawn card"),
        ((*PAIR, "start", "move w", "end", "move e", "attack wren", "strike", "defend"), "a roll of the dice"),
        ((*PAIR, "start", "end", "end"), "what chance had in store"),
        ((*SOLO, "start", "end"), "a bot's turn"),
    ],
)
def test_undo_needs_anyway_after_a_restart_and_again_after_redo(path, lines, what):
    with closing(new_table(path, game="hawthorn")) as table:
        run(table, *lines[:-1])
        before, number, after = table.campaign, run(table, lines[-1]), table.campaign
    with closing(Table.open(path)) as table:
        for times in (1, 2):
            assert isinstance(table.preview("undo").refusal, Wanting)
            with pytest.raises(Wanting, match=what):
                table.run("undo")
            assert table.campaign == after
            assert table.run("undo anyway").campaign == before
            assert owned_up(table) == [number] * times
            assert table.run("redo").campaign == after


@pytest.mark.parametrize(
    "lines",
    [
        PAIR,
        (*PAIR, "start", "end"),
        (*PAIR, "start", "ready", "discard"),
        (*PAIR, "start", "move e", "note Mind the bank."),
        (*PAIR, "start", "move w", "move e"),
        (*SOLO, "start", "watch"),
    ],
)
def test_a_move_that_showed_nothing_is_undone_freely(path, lines):
    with closing(new_table(path, game="hawthorn")) as table:
        run(table, *lines[:-1])
        before = table.campaign
        run(table, lines[-1], "undo", "redo", "undo anyway")
        assert (table.campaign, owned_up(table)) == (before, [])


def test_by_keys_and_in_the_journal_and_its_export(path, capsys):
    with closing(new_table(path, *SOLO, "start", game="hawthorn")) as table:
        controller, before = Controller(table), table.campaign
        press(controller, "du")
        assert table.campaign != before
        press(controller, "!j")
        assert table.campaign == before
        assert "Move 4 was taken back anyway" in " ".join(map(plain, controller.page.body))
    assert main(["export", str(path)]) == 0
    assert "Move 4 was taken back anyway" in capsys.readouterr().out


def test_a_move_from_the_release_is_judged_by_what_it_changed(tmp_path):
    for frozen in (Path(__file__).parents[2] / "frozen" / "77701f2" / "data").glob("hawthorn.*"):
        shutil.copy(frozen, tmp_path)
    with closing(Table.open(tmp_path / "hawthorn.toml")) as table:
        with pytest.raises(Wanting, match="a hand"):
            table.run("undo")
        run(table, "undo anyway", "undo", "undo")
        with pytest.raises(Wanting, match="lands"):
            table.run("undo")


def test_restore_is_no_way_round(path):
    with closing(new_table(path, *SOLO, "start", game="hawthorn")) as table:
        before, version = table.campaign, table.store.history.do(lambda history: history.step(0)).number
        run(table, "discard", f"restore {version}")
        step = run(table, "move e")
        with pytest.raises(Wanting, match="lands"):
            table.run(f"restore {version}")
        assert (table.run(f"restore {version} anyway").campaign, owned_up(table)) == (before, [step])


def test_a_draw_is_taken_out_and_later_draws_keep_their_cards(path):
    with closing(new_table(path, *SOLO, "start", game="hawthorn")) as table:
        run(table, "discard", "discard")
        draw = run(table, "draw mundane")
        run(table, "draw mundane")
        *kept, first, second = hand(table)
        with pytest.raises(Wanting):
            table.run(f"retract {draw}")
        table.run(f"retract {draw} anyway")
        assert (hand(table), table.campaign.decks["mundane"][0]) == ((*kept, second), first)
        assert owned_up(table) == [draw]
        table.run("undo")
        assert hand(table) == (*kept, first, second)


def test_a_roll_that_has_been_seen_is_not_freely_put_to_another_use(path):
    with closing(new_table(path, *SOLO, "start", "move e dice=1/1/1", game="hawthorn")) as table:
        good = table.context.content.land(table.campaign.lands["2,0"]).dweomer
        roll = run(table, f"extract {good}")
        with pytest.raises(Wanting, match="cannot be unseen"):
            table.run(f"amend {roll} extract {good} dice=6")


def test_nothing_names_a_discarded_card(path, capsys):
    with closing(new_table(path, *PAIR, "start", "ready", game="hawthorn")) as table:
        controller, cards = Controller(table), list(dict.fromkeys(hand(table)))[:2]
        press(controller, f":discard {cards[0]}⏎")
        run(table, f"amend {table.recent[-1].number} discard {cards[1]}", "end")
        press(controller, ":↑")
        seen = [controller.prompt.completion, table.complete("restore "), table.complete("search discard")]
        assert "discard" in repr(seen[0])
        for card in cards:
            assert plain(table.run(f"journal discard {card}").card.body[0]) == "No move matches."
    for how in ([], ["--json"]):
        assert main(["export", str(path), *how]) == 0
    assert main(["restore", str(path), "--list"]) == 0
    told = repr(seen) + capsys.readouterr().out
    assert [card for card in cards if f"discard {card}" in told] == []


@pytest.mark.parametrize("seats", [PAIR, SOLO])
def test_a_card_played_has_been_shown_only_if_another_person_plays(path, monkeypatch, seats):
    monkeypatch.setattr(hawthorn.GAME, "content", lambda _: CONTENT)
    monkeypatch.setattr(hawthorn, "content_for", hawthorn.GAME.content)
    with closing(new_table(path, *seats, "start", "ready", "play seelie-secret", game="hawthorn")) as table:
        assert isinstance(table.preview("undo").refusal, Wanting) == (seats == PAIR)
        assert isinstance(table.preview(f"retract {table.recent[-1].number}").refusal, Wanting)
