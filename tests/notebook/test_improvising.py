import re
from contextlib import ExitStack, closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.improvising import Stock
from gmscreen.engine.move import Refused
from gmscreen.engine.text import plain
from gmscreen.games.shipped import stock_of
from gmscreen.notebook.making_up import fresh_name

from helpers import new_table, press, seeded

GAMES = ["salt-and-thorn", "daggerheart", "changeling", "fates-harvest"]


@pytest.fixture
def start(path):
    with ExitStack() as stack:

        def start(*lines, prep="", game="salt-and-thorn"):
            if prep:
                path.with_suffix(".prep.md").write_text(prep, encoding="utf-8")
            return stack.enter_context(closing(new_table(path, *lines, game=game)))

        yield start


def kept(table, section="people"):
    return [(entry.name, entry.text.strip()) for entry in table.notebook.prep.under(section).values()]


def shown(controller):
    return tuple(plain(line) for line in controller.card.body)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("digit", "section"), [("1", "people"), ("2", "places")])
def test_enter_keeps_the_one_on_offer_and_undo_takes_it_back(start, game, digit, section):
    controller = Controller(table := start(game=game))
    press(controller, f";{digit}")
    first = shown(controller)
    controller.press(" ")
    second = shown(controller)
    assert first != second
    assert not kept(table, section)
    controller.press("enter")
    assert kept(table, section) == [second]
    controller.press("u")
    assert not kept(table, section)


@pytest.mark.parametrize("game", GAMES)
def test_every_table_and_the_moves_work_in_every_game(start, game):
    table = start(game=game)
    for row in table.complete("table ").rows:
        result, working = table.run(row.text).events
        assert not result.public and not working.public
        assert table.recent[-1].events == (result, working)
    assert table.run(table.run("gm-moves").card.offers[0].line).events


def test_a_bare_add_offers_on_the_screen_and_keeps_away_from_it(start):
    table = start("npc add", "place add")
    assert re.search(r"Wants .* Secretly .* Always .* Owes ", kept(table)[0][1])
    assert len(kept(table, "places")) == 1
    controller, journal = Controller(table), table.recent
    controller.send("npc add")
    assert controller.card.title == "A person"
    controller.press("escape")
    assert (len(kept(table)), table.recent) == (1, journal)


def test_a_typed_name_is_never_made_up_again(start):
    controller = Controller(table := start())
    controller.send("make-up person Old Tom")
    press(controller, "  ")
    controller.press("enter")
    press(controller, ";1nMad Meg")
    controller.press("enter")
    assert [name for name, text in kept(table) if "Wants" in text] == ["Old Tom", "Mad Meg"]


@pytest.mark.parametrize("person", [True, False])
def test_names_do_not_repeat_when_the_lists_run_out(person):
    stock = Stock({}, {"given": ("Ann", "Bob"), "family": ("Cole", "Dunn")}, {"names": ("The Mill", "Ford")})
    names, dice = [], seeded()
    for _ in range(40):
        names.append(fresh_name(stock, person, names, dice))
    assert len(set(names)) == 40


def ranged(die, *rows):
    return f"| {die} | Row |\n|---|---|\n" + "".join(f"| {row} | is {row} |\n" for row in rows)


@pytest.mark.parametrize(
    ("text", "dice", "row"),
    [
        ("- one\n* two\n  and more\n", "2", "two and more"),
        ("1. one\n2. two\n", "1", "one"),
        (ranged("d6", "1-5", "6"), "5", "is 1-5"),
        (ranged("2d6", "2–9", "10+"), "6/6", "is 10+"),
        (ranged("d100", "01-99", "00"), "100", "is 00"),
        (ranged("d%", "01-50", "51-00"), "51", "is 51-00"),
        (ranged("d66", "11-36", "41-66"), "4/1", "is 41-66"),
        (ranged("Roll", "1-2", "3"), "3", "is 3"),
        ("- {People} at {places}: {Other}\n### Other\n- {2d4} hares\n", "1/1/1/1/2/3", "Meg at The Mill: 5 hares"),
    ],
)
def test_the_gms_own_tables(start, text, dice, row):
    table = start(prep=f"## People\n### Meg\n## Places\n### The Mill\n## Tables\n### Rumours\n{text}")
    assert table.run(f"table rumours dice={dice}").events[0].text == f"Rumours: {row}"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (ranged("d6", "1-3", "6"), "line 2 of your prep, has no row for 4 or 5"),
        (ranged("d6", "1-4", "4-6"), "two rows for 4"),
        (ranged("d6", "1-7"), "its dice give 1 to 6"),
        (ranged("d6", "6-1"), "runs backwards"),
        (ranged("d6", "some"), "where a number belongs"),
        ("Nothing yet.\n", "has no rows"),
        ("- {Nowhere}\n", "no table of that name"),
        ("- {Places}\n", "no places yet"),
        ("- {Other}\n### Other\n- {Mine}\n", "Mine rolls on Other rolls on Mine"),
        (f"- {'{Other}' * 101}\n### Other\n- x\n", "more than 100 rolls"),
    ],
)
def test_a_faulty_table_is_refused(start, text, why):
    with pytest.raises(Refused, match=why):
        start(prep=f"## Tables\n### Mine\n{text}").run("table mine")


def test_the_journal_has_the_dice(start):
    table = start(prep=f"## Tables\n### Road\n{ranged('dice: 2d6', '2-11', '12')}")
    table.run("table road dice=6/6")
    assert [event.text for event in table.recent[-1].events] == ["Road: is 12", "(Road 2d6: 6 6 = 12)"]


def cued(table):
    return any(key.cue for key in table.keys_now() if key.id == "gm-moves")


@pytest.mark.parametrize(("dice", "cue"), [("12/11", False), ("11/12", True), ("2/1", True)])
def test_the_foot_names_the_key_until_the_next_move(start, dice, cue):
    table = start("pc add Pip", f"roll pip dc=12 dice={dice}")
    if table.campaign.roll:
        table.run("settle")
    assert cued(table) == cue
    table.run("fear +1")
    assert not cued(table)


def test_moves_are_those_that_are_live(start):
    table = start("pc add Pip", "fear 0", "mark ken 6", prep="## Secrets\n- The well is dry.\n")
    table.run("fear 0")
    controller = Controller(table)
    press(controller, "Y")
    assert not any("Woe" in line for line in shown(controller))
    press(controller, "1fY")
    assert table.campaign.story.revealed == ("The well is dry.",)
    assert not any("well" in line for line in shown(controller))
    press(controller, "1Q")
    assert table.recent[-1].line == "table woe-ken"


def test_a_bargain_and_a_teacher_are_offered_prices(start):
    table = start("pc add Pip")
    lesson = table.complete("learn pip salt-at-the-back price=").rows[0].text
    table.run(lesson)
    assert (
        table.campaign.party["pip"].charms["salt-at-the-back"].price
        in stock_of("salt_and_thorn").tables["teacher-prices"].rows
    )
    table.run("charm pip salt-at-the-back 3/4")
    table.run(table.complete("bargain ").rows[1].text)
    assert table.campaign.roll.price in stock_of("salt_and_thorn").tables["bargain-prices"].rows


@pytest.mark.parametrize("game", GAMES[2:])
@pytest.mark.parametrize(("dice", "cue"), [("2/3", True), ("2/8", False)])
def test_a_failure_in_the_hedge_names_the_key(start, game, dice, cue):
    assert cued(start(f"pool 2 dice={dice}", game=game)) == cue


def test_a_name_that_has_left_the_prep_file_is_not_offered_again(start):
    table = start()
    names = set()
    for _ in range(3):
        table.dice = lambda sides: 1
        names.add(plain((card := table.run("make-up place").card).body[0]))
        table.run(card.offers[0].line)
        table.notebook.path.write_text("")
    assert len(names) == 3
