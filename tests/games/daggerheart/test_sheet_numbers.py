"""The arithmetic of a character sheet."""

import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.games.daggerheart.characters import numbers
from gmscreen.table import Table

from helpers import Evening, new_table, status_of

NUMBERS = ("evasion", "thresholds", "armor", "hp", "stress", "proficiency", "traits")
CHAINMAIL = "pc equip kael chainmail"
BLADES = [f"pc card kael {card}" for card in ("blade-touched", "whirlwind", "not-good-enough", "get-back-up")]


def numbers_of(evening):
    return {name: evening.status["party"]["kael"][name] for name in NUMBERS}


@pytest.mark.parametrize(
    ("sheet", "lines", "expected"),
    [
        ("class=guardian level=2", [CHAINMAIL], {"evasion": 8, "thresholds": [9, 17], "armor": 4, "proficiency": 2}),
        ("class=guardian", ["pc card kael whirlwind"], {"evasion": 9, "thresholds": None, "hp": 7}),
        ("class=guardian level=3", ["pc equip kael no-armor"], {"thresholds": [3, 6], "armor": 0}),
        ("class=rogue", ["pc equip kael gambeson"], {"evasion": 13, "thresholds": [6, 12], "armor": 3}),
        (
            "class=warrior agility=2",
            ["pc equip kael full plate"],
            {"evasion": 9, "thresholds": [9, 18], "traits": {"agility": 1}},
        ),
        ("class=guardian", [CHAINMAIL, "pc equip kael round shield"], {"evasion": 8, "armor": 5}),
        ("class=guardian", [CHAINMAIL, "pc equip kael tower shield"], {"evasion": 7, "armor": 6}),
        ("class=guardian", [CHAINMAIL, "pc item kael tower shield"], {"evasion": 8, "armor": 4}),
        ("class=guardian strength=2", ["pc card kael bare-bones"], {"thresholds": [10, 20], "armor": 5}),
        ("class=guardian level=5 strength=3", ["pc card kael bare-bones"], {"thresholds": [18, 36], "armor": 6}),
        ("class=guardian strength=2", ["pc card kael bare-bones", CHAINMAIL], {"thresholds": [8, 16], "armor": 4}),
        ("class=ranger agility=3", ["pc card kael untouchable"], {"evasion": 14}),
        ("class=ranger agility=3", ["pc card kael untouchable", "pc equip kael full plate"], {"evasion": 11}),
        ("class=ranger agility=3", ["pc card kael untouchable", "pc vault kael untouchable"], {"evasion": 12}),
        ("class=guardian level=7", [CHAINMAIL, *BLADES[:3]], {"thresholds": [14, 22]}),
        ("class=guardian level=7", [CHAINMAIL, *BLADES], {"thresholds": [14, 26]}),
        ("class=guardian level=7", [CHAINMAIL, *BLADES, "pc vault kael whirlwind"], {"thresholds": [14, 22]}),
        (
            "class=guardian level=5",
            [CHAINMAIL, "pc card kael vitality choose=stress,thresholds"],
            {"thresholds": [14, 22], "hp": 7, "stress": 7},
        ),
        ("class=guardian subclass=stalwart", [CHAINMAIL], {"thresholds": [9, 17]}),
        ("class=guardian level=5 ancestry=galapa", [CHAINMAIL], {"thresholds": [15, 23]}),
        ("class=guardian ancestry=giant,simiah", [], {"hp": 8, "evasion": 10}),
        ("class=guardian ancestry=simiah,giant", [], {"hp": 7, "evasion": 9}),
        (
            "class=ranger agility=2",
            ["pc item kael stride relic", "pc card kael untouchable"],
            {"traits": {"agility": 3}, "evasion": 14},
        ),
        ("class=guardian evasion=9 thresholds=7/14", [CHAINMAIL], {"evasion": 9, "thresholds": [7, 14], "armor": 4}),
        ("class=guardian evasion=12", [CHAINMAIL, "pc edit kael blank=evasion"], {"evasion": 8}),
        ("class=guardian", [CHAINMAIL, "pc level kael"], {"thresholds": [9, 17], "proficiency": 2}),
    ],
)
def test_worked_cases(sheet, lines, expected):
    found = numbers_of(Evening(f"pc add Kael {sheet}", *lines))
    assert {name: found[name] for name in expected} == expected


def test_the_numbers_of_a_release_save_stay(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "frozen" / "77701f2" / "data", tmp_path / "data")
    with closing(Table.open(folder / "daggerheart.toml")) as table:
        if table.campaign.roll:
            table.run("discard")
        pc, before = next((pc, hero) for pc, hero in table.campaign.party.items() if hero.thresholds and hero.armor)
        table.run(f"pc equip {pc} legendary-full-plate-armor anyway")
        hero = table.campaign.party[pc]
        assert (hero.thresholds, hero.armor, hero.hp) == (before.thresholds, before.armor, before.hp)
        assert numbers.differing(hero)["thresholds"] == (17 + hero.level, 44 + hero.level)


def test_a_number_changed_by_hand_stays_and_the_rest_follow_gear_changed_by_hand(path):
    with closing(new_table(path, "pc add Kael class=guardian level=2", CHAINMAIL)) as table:
        text = path.read_text("utf-8").replace("\nevasion = 8", "\nevasion = 13", 1)
        path.write_text(text.replace('"chainmail-armor"', '"leather-armor"'), "utf-8")
        table.run("hope kael 3")
        kael = status_of(table)["party"]["kael"]
        assert (kael["evasion"], kael["thresholds"]) == (13, [8, 15])
        assert numbers.differing(table.campaign.party["kael"]) == {"evasion": 9}


def test_the_order_of_lines_does_not_matter_and_taking_it_all_off_restores_the_numbers():
    start, chance = (
        ("pc add Kael class=guardian level=8 agility=1 strength=2", "pc equip kael no-armor"),
        random.Random(1),
    )
    bare = Evening(*start)
    book = bare.game.content(bare.campaign)

    def some(entries, count=1, fits=lambda entry: True):
        counts = (id_ for id_, e in entries.items() if fits(e) and any(a.bonus or a.equal_to for a in (e, *e.features)))
        return chance.sample(sorted(counts), count)

    for _ in range(25):
        gear = [
            *some(book.armors),
            *some(book.weapons, fits=lambda arms: arms.slot == "primary" and arms.hands == 1),
            *some(book.weapons, fits=lambda arms: arms.slot == "secondary"),
        ]
        pairs = [
            *((f"pc equip kael {id_} anyway", f"pc unequip kael {id_}") for id_ in gear),
            *((f"pc card kael {id_} anyway", f"pc drop kael {id_}") for id_ in some(book.cards, 4)),
            *((f"pc item kael {id_}", f"pc item kael {id_} 0") for id_ in some(book.items)),
            (f"pc edit kael ancestry={some(book.ancestries)[0]}", "pc edit kael blank=ancestry"),
            ("pc edit kael agility=4", "pc edit kael agility=1"),
        ]
        one, other = (Evening(*start, *(on for on, _ in chance.sample(pairs, len(pairs)))) for _ in range(2))
        assert numbers_of(one) == numbers_of(other), pairs
        one(*(off for _, off in chance.sample(pairs, len(pairs))))
        assert numbers_of(one) == numbers_of(bare), pairs
