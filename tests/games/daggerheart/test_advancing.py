"""Building a PC from the book, and what each level lets them choose."""

import random
from collections import Counter

import pytest

from gmscreen.engine.phones import Told
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.growing import boxes
from gmscreen.games.daggerheart.players import growth
from gmscreen.games.daggerheart.state.pc import Due

from helpers import Evening

TRAITS = "agility=1 strength=2 finesse=-1 instinct=0 presence=1 knowledge=0"
GUARDIAN = (
    f"pc build wren subclass=vengeance ancestry=elf community=wildborne {TRAITS} primary=battleaxe"
    ' wears=chainmail-armor potion=minor-health-potion experience="Tracker" second-experience="Smith"'
    " cards=whirlwind,i-am-your-shield"
)
WIZARD = (
    f"pc build wren subclass=school-of-knowledge ancestry=clank,human community=loreborne {TRAITS} primary=wand"
    ' secondary=round-shield wears=gambeson-armor potion=minor-stamina-potion experience="Scribe"'
    ' second-experience="Spy" cards=book-of-ava,book-of-illiat,reassurance'
)


def table(*lines):
    return Evening("pc add Wren", *lines, game="daggerheart")


def wren(evening):
    return evening.campaign.party["wren"]


def at_level(level):
    """With the levels before it passed over."""
    return table(GUARDIAN, f"pc edit wren level={level - 1}", "pc level wren")


def test_a_pc_is_built_in_one_move():
    hero = wren(table(GUARDIAN))
    assert (hero.class_, hero.evasion, hero.thresholds, hero.armor, hero.hp) == ("guardian", 8, (8, 16), 4, 7)
    assert (hero.experiences, hero.gold, hero.entered, hero.due) == ({"Tracker": 2, "Smith": 2}, 1, (), ())
    assert hero.items == {"Torch": 1, "50 feet of rope": 1, "Basic supplies": 1, "minor-health-potion": 1}


def test_building_again_replaces_the_choices_and_keeps_what_was_given():
    gifts = ("pc gold wren +3", "pc item wren Lantern", "experience wren Sailor")
    twice, once = wren(table(GUARDIAN, *gifts, WIZARD, WIZARD)), wren(table(WIZARD, *gifts))
    assert twice == once
    assert (once.experiences, once.stress) == ({"Scribe": 3, "Spy": 2, "Sailor": 2}, 6)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("agility=1", "agility=2", "in any order"),
        ("primary=battleaxe", "primary=wand", "no Spellcast trait"),
        ("primary=battleaxe", "primary=battleaxe secondary=round-shield", "two-handed"),
        ("whirlwind,", "", "starts with 2 domain cards"),
        ("whirlwind", "book-of-ava", "Codex domain"),
        ("Smith", "tracker", "different names"),
        ("community=wildborne", "", "needs their community"),
    ],
)
def test_an_illegal_pc_is_refused(old, new, why):
    assert why in table().refuses(GUARDIAN.replace(old, new))


def test_a_typed_number_outlasts_the_builder_and_rises_as_on_paper():
    evening = table(
        "pc edit wren evasion=13", GUARDIAN, "pc level wren", "pc advance wren evasion", "pc advance wren hp"
    )
    assert (wren(evening).evasion, wren(evening).worked_out["evasion"], wren(evening).hp) == (14, 9, 8)
    assert "has grown" in evening.refuses(GUARDIAN)


def test_a_level_is_chosen_for_by_the_ordinary_lines_and_each_is_offered():
    evening, offered = table(GUARDIAN), []
    for line in (
        *("pc level wren", "experience wren Sailor", "pc advance wren traits agility strength"),
        *("pc advance wren experiences sailor smith", "pc card wren reckless"),
    ):
        evening(line)
        offered += [offer.line for offer in evening.played.card.offers] if evening.played.card else []
    assert offered == ["experience wren …", "pc advance wren …", "pc advance wren …", "pc card wren …"]
    hero = wren(evening)
    assert (hero.traits["strength"], hero.experiences["Sailor"], hero.due) == (3, 3, ())
    assert "no advancement to choose" in evening.refuses("pc advance wren hp")
    evening("pc advance wren hp anyway")
    assert wren(evening).hp == 8
    assert "level 1 or lower" in evening.refuses("pc card wren a-soldiers-bond instead=whirlwind")


def test_marks_on_traits_clear_with_the_tier():
    evening = at_level(4)
    evening("pc advance wren traits agility strength")
    assert "has risen" in evening.refuses("pc advance wren traits agility finesse")
    assert "two different" in evening.refuses("pc advance wren traits finesse")
    assert "opens at level 5" in evening.refuses("pc advance wren subclass")
    evening("pc advance wren hp", "pc level wren", "pc advance wren traits agility strength")
    assert wren(evening).traits["agility"] == 3
    assert "takes both" in evening.refuses("pc advance wren proficiency")


def test_a_subclass_card_and_a_second_class_cross_each_other_out():
    second = "pc advance wren multiclass school-of-knowledge codex"
    evening = at_level(5)
    evening("pc advance wren subclass", "pc advance wren hp", "pc level wren")
    assert "no box left" in evening.refuses(second)
    evening("pc edit wren subclass=stalwart")
    assert abilities.subclasses(wren(evening)) == {"stalwart": 2}
    evening = at_level(5)
    evening(second)
    assert wren(evening).due == (Due(5, experiences=1, cards=2),)
    evening("pc level wren")
    assert "no box left" in evening.refuses("pc advance wren subclass vengeance")
    assert "second class already" in evening.refuses("pc advance wren multiclass nightwalker grace")
    assert "reach" in evening.refuses("pc advance wren card book-of-exota")


def test_an_extra_card_takes_the_lowest_box_that_reaches_it():
    evening = at_level(5)
    evening("pc advance wren card vitality choose=hp,stress")
    assert "reach" in evening.refuses("pc advance wren card armorer")
    evening("pc advance wren card reckless")
    hero = wren(evening)
    assert ([each.tier for each in hero.advancements], hero.hp, hero.due[0].cards) == ([3, 2], 8, 1)


def test_a_typed_sheet_is_owed_only_what_it_has_not_got():
    evening = Evening("pc add Wren class=rogue level=4 hp=8 agility=3", game="daggerheart")
    assert "no advancement" in evening.refuses("pc advance wren hp")
    assert "has grown" in evening.refuses(GUARDIAN)
    evening("pc level wren")
    assert wren(evening).due == (Due(5, experiences=1, advancements=2),)
    evening("pc edit wren hp=9 stress=7", "experience wren Spy")
    assert wren(evening).due == ()
    evening("pc level wren", "pc advance wren done")
    assert (wren(evening).due, wren(evening).hp) == ((), 9)


def test_a_pc_built_above_level_1_chooses_for_each_level():
    owed = (Due(2, 1, 2, 1), Due(3, 0, 2, 1))
    assert wren(table("pc edit wren level=3", GUARDIAN)).due == owed
    assert wren(table(GUARDIAN, "pc edit wren level=3", "pc advance wren missed")).due == owed


def test_a_lost_level_takes_its_advancements_and_gives_nothing_twice():
    evening = table("pc edit wren hp=9", GUARDIAN, "pc level wren", "experience wren Spy", "pc advance wren hp")
    evening("pc advance wren traits agility strength", "pc card wren get-back-up")
    evening("pc level wren", "pc advance wren card reckless", "pc edit wren level=1 strength=5")
    hero = wren(evening)
    assert (hero.advancements, hero.hp, hero.traits["agility"], hero.traits["strength"]) == ((), 9, 1, 5)
    assert ("reckless" in hero.loadout, hero.thresholds, boxes.still_due(hero)) == (False, (8, 16), [])
    evening("pc level wren", "pc level wren")
    assert wren(evening).due == (Due(2, advancements=2), Due(3, advancements=2, cards=1))


def test_typed_numbers_come_back_down_with_the_level():
    evening = Evening("pc add Wren class=rogue level=4 proficiency=2 thresholds=9/18", game="daggerheart")
    before = wren(evening)
    evening("pc level wren", "pc advance wren proficiency", "pc level wren", "pc edit wren level=4")
    assert (wren(evening).proficiency, wren(evening).thresholds) == (before.proficiency, before.thresholds)
    evening("pc edit wren level=3")
    assert wren(evening).thresholds == before.thresholds


def _offered_line(seen, book, pick):
    def card(ids):
        id_ = pick.choice(ids)
        return id_ + " choose=hp,stress" * bool(book.cards[id_].choose)

    if seen.due.experiences:
        return f"experience wren Level{'x' * seen.due.level}"
    if not seen.due.advancements:
        return f"pc card wren {card(seen.cards)}"
    second = pick.choice([*seen.second_classes])
    on = {
        "traits": lambda: pick.sample(seen.traits, 2),
        "experiences": lambda: pick.sample([*seen.numbers.experiences], 2),
        "card": lambda: [card(seen.extra_cards)],
        "subclass": lambda: [pick.choice([*seen.subclasses])],
        "multiclass": lambda: [second, pick.choice(seen.second_classes[second])],
    }
    what = pick.choice(seen.boxes).what
    return " ".join(["pc advance wren", what, *on.get(what, list)()])


@pytest.mark.parametrize("seed", range(8))
def test_every_offered_path_to_level_10_is_legal(seed):
    pick, evening = random.Random(seed), table((GUARDIAN, WIZARD)[seed % 2])
    book = evening.game.content(evening.campaign)
    while (seen := growth.project(evening.campaign, book, "wren")).due.anything or seen.numbers.level < 10:
        early = seen.numbers.level < 10 and (not seen.due.anything or pick.random() < 0.1)
        evening("pc level wren" if early else _offered_line(seen, book, pick))
    hero = wren(evening)
    taken = hero.advancements
    spent = Counter(each.level for each in taken for _ in range(1 + (each.what in ("proficiency", "multiclass"))))
    assert spent == dict.fromkeys(range(2, 11), 2)
    ticked = Counter((each.what.replace("multiclass", "subclass"), each.tier) for each in taken)
    assert all(count <= {"traits": 3, "hp": 2, "stress": 2}.get(what, 1) for (what, _), count in ticked.items())
    assert all(each.level >= {2: 2, 3: 5, 4: 8}[each.tier] for each in taken)
    assert not {("subclass", 2), ("proficiency", 2)} & ticked.keys()
    marks = [(trait, (each.level - 2) // 3) for each in taken if each.what == "traits" for trait in each.on]
    assert (len({*marks}), sum(hero.traits.values())) == (len(marks), 3 + len(marks))
    kinds = Counter(each.what for each in taken)
    assert kinds["multiclass"] <= 1
    assert len(hero.loadout + hero.vault) == 11 + kinds["card"] + hero.bonuses.get("cards", 0)
    assert (len(hero.experiences), hero.proficiency) == (5, 4 + kinds["proficiency"])


def test_no_advancement_is_spent_on_a_number_that_cannot_rise():
    assert "the most" in table("pc edit wren evasion=99", "pc level wren").refuses("pc advance wren evasion")


def test_a_player_hears_that_their_sent_roll_holds_up_the_build():
    with pytest.raises(Told, match="roll is still open"):
        table("send wren", GUARDIAN)
