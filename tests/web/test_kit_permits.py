"""What a phone may do with its own cards, gear, items and gold."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.players import kit
from gmscreen.games.daggerheart.state.pc import Weapon

from helpers import Evening, new_table, status_of
from seated import Phone, room_at

CARDS = ("rune-ward", "wall-walk", "vicious-entangle", "gifted-tracker", "healing-field", "conjure-swarm")
PARTY = (
    "pc add Fern class=druid level=4 subclass=warden-of-renewal instinct=2",
    "pc add Odo",
    *(f"pc card fern {card}" for card in CARDS),
    "pc equip fern shortstaff",
    *(f"pc item fern {item}" for item in ("mace", "legendary-mace", "minor-health-potion 5", "stride-relic", "Rope")),
    "pc gold fern 12",
    "hp odo 4",
)


@pytest.fixture
def table(path):
    with closing(new_table(path, *PARTY)) as table:
        yield table


@pytest.fixture
def phone(table):
    return Phone(room_at(table), "fern")


def fern(table, *names):
    return [status_of(table)["party"]["fern"][name] for name in names]


def test_a_swap_costs_what_its_row_says_and_can_be_taken_back(table, phone):
    assert [(row["id"], row["cost"]) for row in phone.me["kit"]["vault"]] == [("conjure-swarm", 1)]
    assert "full" in phone.act("pc recall", card="conjure-swarm")
    assert not phone.act("pc recall", card="conjure-swarm", instead="healing-field")
    assert fern(table, "vault", "stress_marked") == [["healing-field"], 1]
    assert not phone.undo()
    table.run("stress fern 6")
    assert "room for 0" in phone.act("pc recall", card="conjure-swarm", instead="healing-field")
    table.run("rest short")
    assert "cost" not in phone.me["kit"]["vault"][0]
    assert not phone.act("pc vault", card="rune-ward") + phone.act("pc recall", card="conjure-swarm")


def test_uses_and_consumables_are_spent(table, phone):
    assert not phone.act("pc use", thing="healing-field")
    assert "until a long rest" in phone.act("pc use", thing="healing-field")
    assert not phone.act("pc use", thing="minor-health-potion", on="odo", dice=3)
    assert (table.campaign.party["odo"].hp_marked, fern(table, "items")[0]["minor-health-potion"]) == (1, 4)


def test_a_roll_with_a_card_is_sent_with_its_terms(table, phone):
    table.run("pc card fern book-of-illiat anyway instead=wall-walk")
    table.run("pc card fern healing-hands anyway instead=rune-ward")
    cast = next(row for row in phone.me["kit"]["loadout"] if row["id"] == "healing-hands")["uses"][0]["cast"]
    assert cast["trait"] == "instinct"
    for card in ("conjure-swarm", "fire-flies", "book-of-illiat", "whirlwind"):
        assert "no longer" in phone.act("send", card=card)
    assert "no roll" in phone.act("send", card="minor-health-potion")
    assert not phone.act("send", card="healing-hands", dice=[5, 5])
    assert (phone.me["sent"]["what"], phone.me["sent"]["total"]) == ("Healing Hands", 12)


def test_a_critical_with_a_card_from_a_phone_marks_its_domain_and_asks_for_damage(table, phone):
    for line in ("pc card fern whirlwind anyway instead=wall-walk", "add bear", "foe reveal bear"):
        table.run(line)
    (bear,) = (each["id"] for each in phone.me["turn"]["targets"] if each["foe"])
    assert not phone.act("send", card="whirlwind", on=bear, dice=[5, 5])
    table.run("judge")
    if table.campaign.roll:
        table.run("settle")
    assert status_of(table)["reckoning"]["marks"] == ["blight"]
    assert not phone.answer("send damage")
    table.run("judge damage")
    assert table.campaign.foes["bear"].hp_marked


def test_gear_items_gold_and_forms_change_beside_anothers_roll(table, phone):
    table.run("roll odo dice=9/4")
    assert not phone.act("pc equip", gear="mace") + phone.act("pc gold", count="-3")
    assert not phone.act("pc item", item="Rope", count="-1") + phone.act("pc item", item="Ma's key 7", count="+2")
    assert not phone.act("pc beastform", form="pack-predator")
    items, *rest = fern(table, "items", "gold", "weapons", "stress_marked")
    assert (items["shortstaff"], items["Ma's key 7"], "Rope" in items) == (1, 2, False)
    assert rest == [9, ["pack-predator", "mace"], 1]
    assert not phone.act("pc beastform") + phone.act("pc unequip", gear="mace")
    assert fern(table, "weapons") == [[]]


def test_what_is_not_theirs_or_breaks_a_rule_is_refused_in_a_players_words(table, phone):
    before = table.campaign
    for do, args, words in (
        ("pc vault", {"card": "whirlwind"}, "no longer"),
        ("pc vault", {}, "no longer"),
        ("pc recall", {"card": "conjure-swarm", "instead": "conjure-swarm"}, "no longer"),
        ("pc drop", {"card": "rune-ward"}, "expects"),
        ("pc use", {"thing": "major-health-potion"}, "no longer"),
        ("pc use", {"thing": "vicious-entangle"}, "takes a roll"),
        ("pc use", {"thing": "minor-health-potion", "dice": 5}, "expects"),
        ("pc use", {"thing": "healing-field", "on": "odo"}, "cannot be given"),
        ("pc equip", {"gear": "longsword"}, "no longer"),
        ("pc equip", {"gear": "Rope"}, "no longer"),
        ("pc equip", {"gear": "legendary-mace"}, "tier 4"),
        ("pc equip", {"gear": "legendary-mace", "anyway": True}, "expects"),
        ("pc unequip", {"gear": "mace"}, "no longer"),
        ("pc item", {"item": "Minor Health Potion", "count": "+1"}, "at most 5"),
        ("pc item", {"item": "Major Health Potion", "count": "+6"}, "at most 5"),
        ("pc item", {"item": "Bolster Relic", "count": "+1"}, "one relic"),
        ("pc item", {"item": "Rope", "count": "-2"}, "only 1"),
        ("pc item", {"item": "7", "count": "+1"}, "letter"),
        ("pc item", {"item": "x" * 61, "count": "+1"}, "60"),
        ("pc gold", {"count": "-13"}, "1 bag and 2 handfuls"),
        ("pc gold", {"count": "+188"}, "at most"),
        ("pc gold", {"count": "5"}, "expects"),
        ("pc gold", {"count": "+5", "pc": "odo"}, "expects"),
        ("pc beastform", {"form": "mythic-hybrid"}, "cannot take"),
        ("pc beastform", {"form": "agile-scout", "evolve": "agility"}, "3 Hope"),
        ("pc beastform", {}, "own shape"),
    ):
        assert words in phone.act(do, **args), (do, args)
    assert table.campaign == before
    assert not phone.act("send", trait="agility")
    assert "your roll" in phone.act("pc equip", gear="mace")


def test_texts_are_sent_only_when_asked_for_and_only_to_their_seat(table, phone):
    text, edition = table.context.content.cards["rune-ward"].text, phone.me["kit"]["edition"]
    assert text[:30].encode() not in b"".join(phone.bytes)
    page = phone.say("read", page="kit")["page"]
    assert (page["edition"], page["texts"]["loadout"]["rune-ward"]["passages"][0]["text"]) == (edition, text)
    table.run("hope fern 5")
    assert phone.me["kit"]["edition"] == edition
    table.run("pc item fern glider")
    assert phone.me["kit"]["edition"] != edition
    assert not Phone(phone.room, "odo").say("read", page="kit")["page"]["texts"]
    assert Phone(phone.room).say("read", page="kit")["say"] == phone.say("read", page="prep")["say"] == "refused"


def test_whatever_in_the_book_can_be_used_has_a_button_beside_its_text():
    evening = Evening("pc add Fern level=10", game="daggerheart")
    book, hero = evening.game.content(evening.campaign), evening.campaign.party["fern"]
    sheets = [
        *({"loadout": (id_,)} for id_ in book.cards),
        *({"items": {id_: 1}} for id_ in (*book.items, *book.consumables)),
        *({"weapons": {id_: Weapon(id_, "d6", gear=id_)}} for id_ in book.weapons),
        *({"wears": id_} for id_ in book.armors),
        *({"beastform": id_} for id_ in book.beastforms),
        *({"subclass": id_, "class_": each.class_} for id_, each in book.subclasses.items()),
        *({"ancestry": (id_,)} for id_ in book.ancestries),
        *({"community": id_} for id_ in book.communities),
    ]
    for sheet in sheets:
        campaign = replace(evening.campaign, party={"fern": replace(hero, **sheet)})
        seen, shown = kit.project(campaign, book, "fern"), set()
        for place, texts in kit.texts(campaign, book, "fern")["texts"].items():
            for row in [seen.beastform] if place == "beastform" else getattr(seen, place):
                names = {row.name, *(each.heading for each in texts[row.id].passages)}
                shown |= {use.id for use in row.uses if use.name in names}
        assert {each.id for each in uses.usable(campaign.party["fern"], book)} <= shown, sheet
