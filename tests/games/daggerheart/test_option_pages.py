"""Finding the players' half of the book, a PC's whole sheet, and the sheet on paper."""

import shutil
from contextlib import closing
from html import unescape

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.characters.entries import catalogue
from gmscreen.games.daggerheart.characters.entries.option_pages import page, reading
from gmscreen.games.daggerheart.characters.rebuilding import rebuilt
from gmscreen.games.daggerheart.library.built_in import built_in, options
from gmscreen.storage.places import examples_folder
from gmscreen.table import Table

from helpers import Evening, command, new_table, press

GAMES = ["daggerheart", "salt-and-thorn"]
ODO = ("pc add Odo subclass=stalwart ancestry=elf,faun community=wildborne level=2", "pc equip odo chainmail-armor")


def text(card):
    return "\n".join(map(plain, card.body))


def found(table, words):
    return [(row.choice.label, row.choice.detail) for row in table.complete(f"search {words}").rows if row.choice.line]


@pytest.fixture
def screen(path):
    with closing(new_table(path, *ODO, "pc card odo whirlwind", "pc card odo i-am-your-shield")) as table:
        yield Controller(table)


def go_to(screen, name):
    screen.press("home")
    for _ in screen.page.stops:
        if name in plain(screen.page.body[screen.trail.front.stop.at]):
            return
        screen.press("down")
    raise AssertionError(f"The arrows never come to {name}.")


def test_every_entry_is_listed_as_it_reads_and_has_all_its_text_on_its_page():
    evening, book = Evening("pc add Odo"), built_in()
    evening("show option card-whirlwind")
    assert "marks Blight" in text(evening.played.card)

    for glance in catalogue.glances(book):
        entry = getattr(book, glance.kind)[glance.id]
        features = catalogue.features_of(entry)
        assert (glance.name, sorted(glance.features)) == (entry.name, sorted(each.name for each in features))
        shown = "\n".join(map(plain, page(book, glance.kind, glance.id)))
        assert all(line.removeprefix("- ") in shown for each in (entry, *features) for line in each.text.splitlines())


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_opens_and_searches_without_parsing_an_entry_and_its_numbers_are_the_books(game, path, monkeypatch):
    for shelf in options().values():
        monkeypatch.setattr(shelf, "_read", {})
    with closing(Table.open(shutil.copy(examples_folder() / f"{game}.toml", path))) as table:
        Controller(table)
        assert found(table, "whirlwind")[0] == ("Whirlwind", "Blade card")
        assert not any(shelf._read for shelf in options().values())
        assert all(rebuilt(hero, table.context.content, {}) == hero for hero in table.campaign.party.values())


def test_options_come_after_what_the_gm_usually_looks_for(screen):
    table = screen.table
    table.run("note The ring is under the hearth")
    assert found(table, "power push")[0] == ("Power Push", "Book of Ava")
    assert found(table, "heavy").count(("Heavy", "weapon feature")) == 1
    details = [detail for _, detail in found(table, "ring")]
    assert (details[0], details[: details.index("note")].count("item")) == ("taboo", 3)
    assert "weapon" in details[details.index("note") :]
    assert found(table, "giant")[0] == ("Giant", "ancestry")
    assert found(table, "gia")[0][1] == "adversary"


@pytest.mark.parametrize(
    ("kind", "id_", "field", "value"),
    [
        ("classes", "bard", "class_", "bard"),
        ("subclasses", "vengeance", "subclass", "vengeance"),
        ("ancestries", "orc", "ancestry", ("orc",)),
        ("communities", "seaborne", "community", "seaborne"),
        ("cards", "bare-bones", "loadout", ("bare-bones",)),
        ("armors", "leather-armor", "wears", "leather-armor"),
        ("consumables", "stride-potion", "items", {"stride-potion": 1}),
    ],
)
def test_a_page_gives_its_entry_to_the_selected_pc(kind, id_, field, value):
    evening = Evening("pc add Wren", *ODO, "select odo", reading(kind, id_))
    evening(next(offer.line for offer in evening.played.card.offers if offer.key == "g"))
    assert getattr(evening.campaign.party["odo"], field) == value


def test_the_sheet_stays_open_while_cards_gear_and_numbers_change_by_keys(screen):
    def odo():
        return screen.table.campaign.party["odo"]

    screen.table.run("pc edit odo evasion=14")
    press(screen, "i")
    assert "Guardian (Stalwart) · Wildborne Elf and Faun" in text(screen.page)
    assert "the book gives Evasion 8" in text(screen.page)
    press(screen, "b")
    assert odo().evasion == 8
    go_to(screen, "Whirlwind")
    press(screen, "v")
    assert odo().vault == ("whirlwind",)
    go_to(screen, "Whirlwind")
    press(screen, "⏎")
    assert screen.page.title == "Whirlwind"
    press(screen, "⎋v")
    assert odo().vault == ()
    press(screen, "cgold⏎23⏎")
    press(screen, "citem⏎Rope, 50 feet⏎")
    go_to(screen, "Rope")
    press(screen, "+")
    go_to(screen, "Chainmail")
    press(screen, "-")
    assert (odo().gold, odo().evasion, list(odo().items.values())) == (23, 9, [2, 1])
    assert "2 bags and 3 handfuls" in text(screen.page)


def test_the_form_takes_a_subclass_and_a_mixed_ancestry_and_empties_them(screen):
    press(screen, "PPip⇥⇥⇥night⇥sim,elf⇥sly")
    screen.press("ctrl+s")
    pip = screen.table.campaign.party["pip"]
    assert (pip.class_, pip.ancestry, pip.community, pip.entered) == ("rogue", ("simiah", "elf"), "slyborne", ())
    screen.send("pc form pip")
    press(screen, "⇥⇥⇥⇥" + "⌫" * 12)
    screen.press("ctrl+s")
    pip = screen.table.campaign.party["pip"]
    assert (pip.class_, pip.subclass, pip.ancestry) == ("rogue", "nightwalker", ())


def test_paper_has_each_pcs_texts_and_no_secret(screen, path):
    table, content = screen.table, screen.table.context.content
    for line in ("pc add <b>Pip", "learn odo hag-stone", "add banshee", "pc vault odo whirlwind"):
        table.run(line)
    printed = command("export", path, "--characters").stdout
    assert printed.count("<article") == 2
    assert "<b>Pip" not in printed
    charm, (face,) = content.charms["hag-stone"], table.campaign.party["odo"].charms["hag-stone"].faces
    for wanted in (content.cards["whirlwind"].text, content.ancestries["faun"].features[1].text, charm.face(face).text):
        assert wanted.splitlines()[0] in unescape(printed)
    for secret in ("Banshee", charm.face("foul" if face == "fair" else "fair").text):
        assert secret not in unescape(printed)
    assert "alone" in command("export", path, "--characters", "--sheets").stderr


def test_a_new_level_is_chosen_for_from_the_sheet(screen):
    press(screen, "iL⎋i⏎hp⏎")
    assert [each.what for each in screen.table.campaign.party["odo"].advancements] == ["hp"]
