"""Nothing on the screen or in the shell may depend on a hidden card."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.games.hawthorn import sight
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.state import actor
from gmscreen.games.hawthorn.turns import moves
from gmscreen.widgets.dock import dock
from gmscreen.widgets.hawthorn import BOARD
from gmscreen.widgets.theme import Palette

from helpers import new_table, press, status_of

STARTED = ("hero add Wren seelie", "hero add Old Mab unseelie", "hero add Puck seelie", "start")


@pytest.fixture
def controller(path):
    with closing(new_table(path, *STARTED, game="hawthorn")) as table:
        yield Controller(table)


def drawn(controller):
    view = controller.table.context
    rows = [row for id_, pane in BOARD.panes.items() for row in pane(Palette(), controller, id_).draw(view, 120, 60)]
    return [*rows, *dock(controller, 200, 3, 20)]


def on_view(controller):
    table = controller.table
    view, lines = table.context, ["hand", "heroes", "search a", *moves.VERBS]
    lines += [sight.line_of(action) for action in sight.actions(view)]
    lines += [f"look {at}" for at in view.campaign.veiled]
    lines += [f"{verb} {card}" for verb in ("play", "discard") for card in list(view.content.cards)[::5]]
    previews = [preview._replace(refusal=str(preview.refusal)) for preview in map(table.preview, lines)]
    lists = [table.complete(f"{name} ") for name in ("", *table.game.commands)]
    return (
        drawn(controller),
        previews,
        lists,
        status_of(table),
        list(table.game.status_lines(view.campaign, view.content)),
    )


def dealt_otherwise(view):
    """The same game, but that every hidden hand, veiled land and deck holds other cards."""
    campaign = view.campaign
    decks = {pile: list(reversed(deck)) for pile, deck in campaign.decks.items()}

    def swapped(card, pile):
        decks[pile].append(card)
        return decks[pile].pop(0)

    open_hand = actor(campaign) if sight.showing(view) else ""
    heroes = {
        who: hero
        if who == open_hand
        else replace(hero, hand=tuple(swapped(card, view.content.card(card).deck) for card in hero.hand))
        for who, hero in campaign.heroes.items()
    }
    lands = {at: swapped(land, "land") if at in campaign.veiled else land for at, land in campaign.lands.items()}
    backs = {id_: card.deck for id_, card in view.content.cards.items()}
    decks = {pile: tuple(deck) for pile, deck in decks.items()}
    return replace(campaign, heroes=heroes, lands=lands, decks=decks, backs=backs, seed=campaign.seed + 1)


def assert_blind(controller):
    store, seen = controller.table.store, on_view(controller)
    real = store.version
    store.version = real._replace(campaign=dealt_otherwise(controller.table.context))
    assert store.version.campaign != real.campaign
    assert on_view(controller) == seen
    store.version = real


def test_other_hidden_cards_would_look_just_the_same(controller):
    table, veiled = controller.table, 0
    for count in range(150):
        if count % 6 == 0 or not sight.showing(table.context):
            assert_blind(controller)
            veiled += len(table.campaign.veiled)
        table.run(sight.line_of(decide(table.campaign, table.context.content)))
    assert veiled


def names_in_hand(table, who):
    return {table.context.content.card(card).name for card in table.campaign.heroes[who].hand}


def test_the_journal_and_undo_name_no_card_that_was_drawn(controller):
    table = controller.table
    table.run("ready")
    thrown = table.context.content.card(table.campaign.heroes["wren"].hand[0]).name
    for line in (f"discard {table.campaign.heroes['wren'].hand[0]}", "draw mundane"):
        table.run(line)
    hidden = {name for who in table.campaign.heroes for name in names_in_hand(table, who)} - {thrown}
    said = [event.text for line in ("undo anyway", "redo") for event in table.run(line).events]
    said += [plain(line) for line in table.run("journal").card.body]
    assert "Wren draws" in " ".join(said)
    assert [name for name in hidden if name in " ".join(said)] == []


def test_a_hand_is_face_down_between_turns_and_after_undoing_into_anothers(controller):
    def shown():
        return {
            name for name in names_in_hand(controller.table, "wren") if name in " ".join(map(plain, drawn(controller)))
        }

    assert shown() == set()
    press(controller, "⏎")
    assert shown() == names_in_hand(controller.table, "wren")
    press(controller, "t")
    assert (shown(), controller.card.title) == (set(), "Pass the laptop to Old Mab")
    press(controller, "u")
    assert (shown(), controller.card.title) == (set(), "Pass the laptop to Wren")
    assert_blind(controller)
    press(controller, "⏎")
    assert shown() == names_in_hand(controller.table, "wren")
