"""Cards, gear, items, gold and Beastforms, by lines."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Wanting, put
from gmscreen.games.daggerheart.characters.entries import option_picks
from gmscreen.games.daggerheart.characters.kit import kit_picks, loadout
from gmscreen.games.daggerheart.players import turn
from gmscreen.games.daggerheart.state.pc import Advancement

from helpers import Evening, new_table, press, status_of, status_on_disk

FIVE = ("whirlwind", "not-good-enough", "get-back-up", "forceful-push", "i-am-your-shield")
KAEL = ("pc add Kael class=guardian level=3 strength=2", *(f"pc card kael {card}" for card in (*FIVE, "reckless")))
FERN = "pc add Fern class=druid instinct=2"


def sheet(evening, pc="kael"):
    return evening.status["party"][pc]


def needs_anyway(evening, line):
    with pytest.raises(Wanting):
        evening(line)
    evening(f"{line} anyway")


@pytest.fixture
def evening():
    return Evening(*KAEL, game="daggerheart")


@pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])
def test_a_sixth_card_goes_to_the_vault(game):
    evening = Evening(*KAEL[:-1], game=game)
    assert "vault" in evening(KAEL[-1])
    assert (sheet(evening)["loadout"], sheet(evening)["vault"]) == (list(FIVE), ["reckless"])
    assert "already" in evening.refuses("pc card kael reckless")


def test_a_wrong_domain_or_level_needs_anyway_and_no_class_has_no_wrong_domain(evening):
    needs_anyway(evening, "pc card kael rune-ward")
    needs_anyway(evening, "pc card kael fortified-armor")
    evening("pc add Pip", "pc card pip rune-ward", "pc card pip whirlwind")
    needs_anyway(evening, "pc card pip reckless")


def test_a_second_class_gives_one_domain_at_half_the_level_rounded_up():
    evening = Evening("pc add Kael class=guardian level=5")
    second = Advancement("multiclass", 5, 3, ("warden-of-renewal", "sage"))
    hero, book = replace(evening.campaign.party["kael"], advancements=(second,)), evening.game.content(evening.campaign)
    legal = {(card.domain, card.level) for id_, card in book.cards.items() if not loadout.why_not_card(hero, book, id_)}
    highest = {domain: max(level for each, level in legal if each == domain) for domain, _ in legal}
    assert highest == {"blade": 5, "valor": 5, "sage": 3}


def test_a_card_is_exchanged_in_its_place_or_given_up(evening):
    evening("pc card kael bare-bones instead=get-back-up", "pc drop kael reckless")
    assert (sheet(evening)["loadout"][2], sheet(evening)["vault"]) == ("bare-bones", [])


def test_a_permanent_card_asks_for_its_choices_and_stays_in_the_vault():
    evening = Evening("pc add Kael class=guardian level=5")
    for short in ("", "choose=hp", "choose=hp,stress,thresholds"):
        assert "Say which" in evening.refuses(f"pc card kael vitality {short}")
    evening("pc card kael vitality choose=hp,stress")
    assert [sheet(evening)[name] for name in ("loadout", "vault", "hp", "stress")] == [[], ["vitality"], 8, 7]
    assert "cannot leave" in evening.refuses("pc recall kael vitality")
    evening("pc drop kael vitality")
    assert (sheet(evening)["hp"], evening.campaign.party["kael"].chosen) == (7, {})


def test_a_pinned_card_takes_no_place_and_never_leaves(evening):
    pinned = next(id_ for id_, card in evening.game.content(evening.campaign).cards.items() if card.pinned)
    evening(f"pc card kael {pinned} anyway")
    assert sheet(evening)["loadout"] == [*FIVE, pinned]
    assert "never leaves" in evening.refuses(f"pc vault kael {pinned}")
    evening("pc vault kael whirlwind", "pc recall kael reckless")
    assert len(sheet(evening)["loadout"]) == 6


def test_a_recall_costs_stress_and_needs_room_for_it_and_a_place(evening):
    assert "full" in evening.refuses("pc recall kael reckless")
    evening("stress kael 6")
    assert "room for 0" in evening.refuses("pc recall kael reckless instead=whirlwind")
    evening("stress kael 5", "pc recall kael reckless instead=whirlwind")
    now = sheet(evening)
    assert (now["loadout"][0], now["vault"], now["stress_marked"]) == ("reckless", ["whirlwind"], 6)


def test_players_who_keep_their_own_counts_are_only_told_the_cost(evening):
    evening("stress kael 6", "set sheets players")
    assert "marks 1 Stress" in evening("pc recall kael reckless instead=whirlwind")
    assert (sheet(evening)["stress_marked"], sheet(evening)["hp_marked"]) == (6, 0)


@pytest.mark.parametrize(
    ("lines", "cost"),
    [
        ((), 0),
        (("downtime kael prepare", "downtime kael prepare"), 0),
        (("roll kael reaction dice=9/4", "settle"), 0),
        (("roll kael dice=9/4",), 1),
        (("roll kael dice=9/4", "discard"), 0),
        (("roll kael dice=9/4", "settle"), 1),
        (("add bear", "attack bear kael dice=2/1"), 1),
        (("scene",), 1),
        (("session",), 1),
    ],
)
def test_a_recall_is_free_from_a_rest_until_play_resumes(evening, lines, cost):
    evening("rest short", *lines, "pc recall kael reckless instead=whirlwind")
    assert sheet(evening)["stress_marked"] == cost


def test_a_short_name_means_the_plainest_make():
    evening = Evening("pc add Kael level=9", "pc item kael improved-chainmail-armor")
    evening("pc equip kael chainmail", "pc equip kael longsword")
    assert (sheet(evening)["wears"], sheet(evening)["weapons"]) == ("chainmail-armor", ["longsword"])
    evening("pc equip kael improved chainmail")
    assert sheet(evening)["items"] == {"chainmail-armor": 1}


def test_what_no_longer_fits_two_hands_goes_to_the_items_and_comes_back_from_them(evening):
    evening("pc arm kael Ladle d4", "pc equip kael round-shield", "pc equip kael broadsword")
    assert sheet(evening)["weapons"] == ["broadsword", "ladle", "round-shield"]
    evening("pc equip kael greatsword")
    assert sheet(evening)["weapons"] == ["greatsword", "ladle"]
    assert sheet(evening)["items"] == {"broadsword": 1, "round-shield": 1}
    evening("pc equip kael round-shield")
    assert sheet(evening)["items"] == {"broadsword": 1, "greatsword": 1}
    evening("pc add Ada class=warrior", "pc equip ada round-shield", "pc equip ada greatsword")
    assert sheet(evening, "ada")["weapons"] == ["greatsword", "round-shield"]


def test_a_typed_weapon_of_the_same_name_keeps_its_numbers(evening):
    assert "d10+3" in evening("pc arm kael Longsword d10+5", "pc equip kael longsword")
    assert [(each.damage, each.gear) for each in evening.campaign.party["kael"].weapons.values()] == [
        ("d10+5", "longsword")
    ]


def test_a_higher_tier_or_magic_without_a_spellcast_trait_needs_anyway(evening):
    needs_anyway(evening, "pc equip kael advanced-mace")
    evening("pc equip kael wand", "pc edit kael subclass=stalwart")
    needs_anyway(evening, "pc equip kael shortstaff")


def test_a_weapon_that_uses_the_spellcast_trait_follows_the_subclass():
    evening = Evening(FERN, "pc equip fern arcane-frame-wheelchair", "pc edit fern subclass=warden-of-renewal")
    assert [each.trait for each in evening.campaign.party["fern"].weapons.values()] == ["instinct"]


def test_changing_armor_repairs_nothing(evening):
    evening("pc equip kael chainmail", "pc equip kael round-shield", "armor kael 5")
    for line, marked in (
        ("pc unequip kael round-shield", 4),
        ("pc equip kael leather", 3),
        ("pc equip kael no-armor", 0),
        ("pc equip kael chainmail", 4),
        ("pc equip kael round-shield", 5),
    ):
        evening(line)
        assert sheet(evening)["armor_marked"] == marked, line
    evening("pc unequip kael chainmail", "rest long", "downtime kael repair", "pc equip kael chainmail")
    assert sheet(evening)["armor_marked"] == 0


def test_items_are_counted_and_what_is_typed_stays_as_typed(evening):
    for line in ("Rope", "rope", "50 feet of Twine 4", "50 feet of twine -1", '"Key 7"', "minor health potion +2"):
        evening(f"pc item kael {line}")
    assert sheet(evening)["items"] == {"Rope": 2, "50 feet of Twine": 3, "Key 7": 1, "minor-health-potion": 2}
    evening("pc item kael rope 0")
    assert "carries no" in evening.refuses("pc item kael rope -1")
    assert "cannot come off" in evening.refuses("pc item kael minor-health-potion -3")
    evening("pc item kael minor-health-potion 5", "pc item kael stride-relic")
    needs_anyway(evening, "pc item kael minor-health-potion")
    needs_anyway(evening, "pc item kael bolster-relic")


def test_a_few_words_of_a_name_list_the_books_entry_and_never_stand_for_it(path):
    with closing(new_table(path, KAEL[0])) as table:
        press(Controller(table), ":pc item kael minor hea↓⏎")
        assert "Minor Health Potion" in table.run("pc item kael minor hea").events[-1].text
        assert status_of(table)["party"]["kael"]["items"] == {"minor-health-potion": 1, "minor hea": 1}


def test_gold_is_counted_in_handfuls(evening):
    assert "1 chest, 2 bags and 3 handfuls" in evening("pc gold kael 123")
    evening("pc gold kael +76")
    needs_anyway(evening, "pc gold kael +2")
    evening("pc gold kael -1")
    assert sheet(evening)["gold"] == 200
    evening.refuses("pc gold kael -201")


def test_a_beastform_costs_a_stress_and_is_their_weapon_until_they_change_back():
    evening = Evening(FERN, "pc equip fern shortstaff", "pc equip fern round-shield", "add bear")
    before = sheet(evening, "fern")
    evening("pc beastform fern pack-predator")
    now = sheet(evening, "fern")
    assert (now["weapons"][0], now["evasion"], now["traits"]["strength"]) == ("pack-predator", 11, 2)
    evening("pc beastform fern")
    assert sheet(evening, "fern") == before | {"stress_marked": 1}
    needs_anyway(evening, "pc beastform fern legendary-hybrid")
    assert sheet(evening, "fern")["stress_marked"] == 3
    evening("hp fern 6")
    assert [sheet(evening, "fern")[name] for name in ("beastform", "weapons")] == [None, before["weapons"]]


def test_a_death_move_ends_the_form_of_a_player_who_counts_their_own_hp():
    evening = Evening(FERN, "set sheets players", "pc beastform fern agile-scout", "death fern avoid dice=12")
    assert sheet(evening, "fern")["beastform"] is None


def test_evolving_pays_hope_and_raises_a_trait_while_the_form_lasts(evening):
    evening(FERN, "hope fern 3", "pc beastform fern agile-scout evolve=instinct")
    now = sheet(evening, "fern")
    assert (now["hope"], now["stress_marked"], now["traits"]["instinct"]) == (0, 0, 3)
    evening("pc beastform fern pack-predator")
    assert sheet(evening, "fern")["traits"]["instinct"] == 2
    needs_anyway(evening, "pc beastform kael agile-scout")


def test_only_the_rollers_own_hands_wait_for_an_open_roll(evening):
    evening(FERN, "roll fern dice=9/4", "pc equip kael mace", "pc vault kael whirlwind", "pc gold fern 3")
    assert "still open" in evening.refuses("pc equip fern mace")
    assert "still open" in evening.refuses("pc beastform fern agile-scout")


def test_a_card_that_has_left_the_book_can_still_be_given_up(evening):
    hero = replace(evening.campaign.party["kael"], vault=("lost-card",))
    evening.campaign = replace(evening.campaign, party=put(evening.campaign.party, "kael", hero))
    evening("pc drop kael lost-card")
    assert sheet(evening)["vault"] == []


def test_it_is_all_saved_and_replayed_and_a_full_loadout_offers_each_swap(path):
    lines = ("pc equip kael chainmail", 'pc item kael "St. Ede\'s key, no. 7" 2', "pc item kael stride-relic")
    with closing(new_table(path, *KAEL, "pc gold kael 5", *lines, "pc gold kael +1")) as table:
        press(Controller(table), ":pc recall kael reckless⏎2")
        before = status_of(table)["party"]["kael"]
        assert before["vault"] == ["not-good-enough"]
        number = next(each.number for each in table.recent if each.line == "pc gold kael 5")
        table.run(f"retract {number}")
        assert status_on_disk(path)["party"]["kael"] == before | {"gold": 1}
        table.run("undo")
        assert status_of(table)["party"]["kael"] == before


def test_a_phone_follows_the_order_of_their_weapons(evening):
    evening("pc arm kael Spear d8", "pc arm kael Sling d6")
    hero, book = evening.campaign.party["kael"], evening.game.content(evening.campaign)
    for order in (["spear", "sling"], ["sling", "spear"]):
        party = {"kael": replace(hero, weapons={id_: hero.weapons[id_] for id_ in order})}
        arms = turn.project(replace(evening.campaign, party=party), book, "kael").arms
        assert [each.id for each in arms] == [*order, "unarmed"]


def test_a_list_makes_the_text_of_no_row_until_it_is_read(evening, monkeypatch):
    read = []
    monkeypatch.setattr(option_picks, "table_row", lambda entry: read.append(entry.name) or "")
    evening("pc equip kael battleaxe", "pc card kael bare-bones")
    context = Context(evening.campaign, evening.game.content(evening.campaign), {}, {"pc": "kael"}, "mace")
    mace = kit_picks.GEAR.listing(context)[0]
    assert read == []
    list(mace.about)
    assert read == ["Mace"]


@pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])
def test_an_amend_plays_gear_cards_a_cast_and_advancements_again(path, game):
    later = (
        "pc equip kael chainmail",
        "pc equip kael battleaxe",
        "pc card kael whirlwind",
        "pc card kael vitality choose=hp,stress anyway",
        "experience kael Smith",
        "experience kael Old Soldier",
        "roll kael card=whirlwind dice=7/7",
        "settle",
        "pc level kael",
        "pc advance kael experiences smith old-soldier",
        "pc advance kael card reckless",
    )
    wrong, right = (
        f"pc add Kael subclass=stalwart strength={n} ancestry={id_}" for n, id_ in ((1, "elf"), (2, "giant"))
    )
    with closing(new_table(path, wrong, *later, game=game)) as table:
        table.run(f"amend 1 {right}")
        assert table.campaign.party == Evening(right, *later, game=game).campaign.party
        assert (table.campaign.settled_roll.total, table.campaign.party["kael"].hp) == (16, 9)
        table.run("amend 2 pc equip kael gambeson")
        assert (status_of(table)["party"]["kael"]["evasion"], table.campaign.party["kael"].loadout) == (
            10,
            ("whirlwind", "reckless"),
        )
