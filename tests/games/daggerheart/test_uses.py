"""Using a card, a feature or an item, and getting its uses back."""

import pytest
from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.games.daggerheart.characters.entries.options import KINDS
from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.library.built_in import built_in
from gmscreen.games.daggerheart.state.pc import PC, Advancement, Weapon

from helpers import Evening, waiting


def table(*lines):
    party = ("pc add Bran class=guardian level=2 ancestry=goblin", "pc add Ivy class=bard subclass=troubadour")
    return Evening(*party, *lines, game="daggerheart")


def bran(evening):
    return evening.campaign.party["bran"]


def test_a_use_pays_its_cost_and_shows_its_text():
    evening = table("pc use bran danger sense")
    assert (bran(evening).stress_marked, bran(evening).used) == (1, {"rest": ("danger-sense",)})
    assert evening.played.card.title == "Danger Sense"
    assert "until a rest" in evening.refuses("pc use bran danger-sense")
    evening("pc use bran danger-sense anyway")
    assert bran(evening).stress_marked == 2


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("scene", {"rest", "long-rest", "session"}),
        ("night", {"rest", "long-rest", "session"}),
        ("rest short", {"long-rest", "session"}),
        ("rest long", {"session"}),
        ("interlude", {"session"}),
        ("session", {"rest", "long-rest"}),
    ],
)
def test_each_use_comes_back_at_its_own_time(line, left):
    evening = table("pc edit ivy ancestry=goblin", *(f"pc use ivy {id_}" for id_ in ("danger", "epic-song", "rally")))
    evening(line)
    assert set(evening.campaign.party["ivy"].used) == left


def test_one_who_is_away_misses_the_rest_but_not_the_new_session():
    evening = table("pc use ivy epic-song", "pc use ivy rally", "pc away ivy", "rest long", "session")
    assert set(evening.campaign.party["ivy"].used) == {"long-rest"}
    assert "away" in evening.refuses("pc use ivy rally")


def test_a_feature_gives_more_uses_of_another():
    hero = PC("Ivy", subclass="troubadour", advancements=(Advancement("subclass", 5, 3), Advancement("subclass", 8, 4)))
    song = uses.at_hand(hero, built_in())["epic-song"]
    assert uses.uses_left(hero, built_in(), song) == 2
    assert uses.uses_left(replace(hero, advancements=()), built_in(), song) == 1


def test_a_mistaken_use_is_given_back_with_its_cost():
    evening = table()
    before = bran(evening)
    evening("pc use bran danger-sense", "pc unuse bran danger-sense")
    assert bran(evening) == before
    assert "No use" in evening.refuses("pc unuse bran danger-sense")


def test_what_they_cannot_use_is_refused():
    evening = table("pc card bran scramble anyway", "pc vault bran scramble", "pc card bran bone-touched anyway")
    assert "vault" in evening.refuses("pc use bran scramble")
    assert "does not have" in evening.refuses("pc use bran reckless")
    assert "carries no" in evening.refuses("pc use bran health-potion")
    assert "four Bone cards" in evening.refuses("pc use bran bone-touched")
    assert "costs 3 Hope" in evening.refuses("pc use bran frontline-tank")
    evening("stress bran 6")
    assert "room for 0" in evening.refuses("pc use bran danger-sense")
    evening("pc use bran danger-sense anyway")
    assert bran(evening).hp_marked == 0


def test_a_potion_is_rolled_and_used_up():
    evening = table("pc item bran health-potion 2", "hp bran 5", "hp ivy 4", "pc use bran health-potion dice=3")
    assert (bran(evening).hp_marked, bran(evening).items) == (1, {"health-potion": 1})
    evening("pc use bran health-potion on=ivy dice=1")
    assert (evening.campaign.party["ivy"].hp_marked, bran(evening).hp_marked, bran(evening).items) == (2, 1, {})


def test_players_who_keep_their_own_counts_are_told_and_not_refused():
    evening = table("set sheets players", "hope bran 0", "stress bran 6")
    assert "Tell Bran: spend 3 Hope" in evening("pc use bran frontline-tank")
    assert "marks 1 Stress" in evening("pc use bran danger-sense")


def test_what_takes_a_roll_is_not_paid_for_twice():
    evening = table("pc card bran rain-of-blades anyway")
    assert "takes a roll" in evening.refuses("pc use bran rain-of-blades")
    evening("pc use bran rain-of-blades rolled")
    assert bran(evening).hope == 1


def test_an_elf_has_a_third_downtime_move():
    evening = table("pc edit bran ancestry=elf", "hope bran 0", "rest short", *["downtime bran prepare"] * 3)
    assert (bran(evening).hope, [ask.pc for ask in waiting(evening.campaign)]) == (3, ["ivy"])


def test_a_clank_takes_one_long_move_in_a_short_rest():
    evening = table("pc edit bran ancestry=clank", "hp bran 6", "stress bran 6", "rest short")
    assert "no long rest moves" in evening.refuses("downtime ivy tend long")
    evening("downtime bran tend long")
    assert "no more" in evening.refuses("downtime bran unwind long")
    evening("downtime bran unwind dice=1")
    assert (bran(evening).hp_marked, bran(evening).stress_marked) == (0, 3)


def holders(book):
    """A PC for each entry of the book."""
    mastery = (Advancement("subclass", 5, 3), Advancement("subclass", 8, 4))
    holding = {
        "classes": lambda id_: {"class_": id_},
        "subclasses": lambda id_: {"subclass": id_, "advancements": mastery},
        "ancestries": lambda id_: {"ancestry": (id_,)},
        "communities": lambda id_: {"community": id_},
        "cards": lambda id_: {"loadout": (id_,), "subclass": "school-of-war"},
        "weapons": lambda id_: {"weapons": {id_: Weapon(id_, book.weapons[id_].damage, gear=id_)}},
        "armors": lambda id_: {"wears": id_},
        "items": lambda id_: {"items": {id_: 1}},
        "consumables": lambda id_: {"items": {id_: 1}},
        "beastforms": lambda id_: {"beastform": id_},
    }
    for kind in KINDS:
        for id_ in getattr(book, kind):
            hero = PC("Ada", hope=6, armor=3, traits={"knowledge": 2}, **holding[kind](id_))
            yield from ((hero, each) for each in uses.usable(hero, book) if each.source == id_)


def test_everything_in_the_book_can_be_used_or_rolled():
    evening = Evening("pc add Ada", "add bear", game="daggerheart")
    start, tried = evening.campaign, 0
    for hero, thing in holders(built_in()):
        evening.campaign = replace(start, party=put(start.party, "ada", hero))
        ability = thing.ability
        line = f"roll ada 40h on=bear card={thing.id}" if ability.roll else f"pc use ada {thing.id}"
        try:
            evening(line + " anyway" * (ability.when != "always"))
        except Refused as refusal:
            pytest.fail(f"{line}: {refusal}")
        after = evening.campaign.party["ada"]
        assert (after.hope, after.stress_marked) == (6 - ability.hope + _gain(ability), ability.stress), line
        assert uses.spent(after, thing) == bool(ability.per), line
        if ability.roll and ability.damage:
            evening(next(offer.line for offer in evening.played.card.offers if offer.key == "enter"))
            assert evening.campaign.foes["bear"].hp_marked, line
        tried += 1
    assert tried > 350


def _gain(ability):
    """A roll's Hope is lost past the cap, unless the cost has made room for it."""
    return int(bool(ability.roll and ability.hope and ability.paid == "always"))
