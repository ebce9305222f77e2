"""Rolls against several, against a PC, from hiding, and by those who cannot act."""

import pytest

from helpers import Evening, command, new_table


@pytest.fixture
def evening():
    sheet = "thresholds=7/14"
    return Evening(
        f"pc add Wren evasion=10 {sheet}", f"pc add Tam evasion=15 finesse=+3 {sheet}", "add wisp", "add bear"
    )


def test_one_roll_meets_each_targets_own_number(evening):
    assert "12 against 10 and 14, success with Hope. It hits Wisp, and misses Bear." in evening(
        "roll wren on=wisp,bear dice=7/5"
    )
    assert "It hits Wisp, and misses Bear." in evening("settle")
    assert "misses" not in evening("roll wren on=wisp,bear dice=1/1", "settle")
    assert "14 against 15, failure" in evening("roll wren on=tam dice=9/5")


def test_an_edge_counts_only_when_every_target_lends_it(evening):
    assert "12 against" in evening("condition bear vulnerable", "roll wren on=wisp,bear dice=7/5")
    assert "15 against" in evening("discard", "condition wisp vulnerable", "roll wren on=wisp,bear dice=7/5/3")
    assert "12 against" in evening("discard", "roll wren on=wisp,bear dis dice=7/5")
    assert "shows 2: with +1" in evening("discard", "condition wren vulnerable", "attack bear wren,tam dice=2")


@pytest.mark.parametrize(
    "line",
    ["roll wren", "roll tam help=wren", "report wren critical", "tag tam wren", "downtime wren tend", "group wren"],
)
def test_an_unconscious_pc_does_nothing_unless_the_gm_insists(evening, line):
    evening("hope tam 6", "hp wren 6", "death wren avoid dice=12", "rest short")
    assert "Wren is unconscious" in evening.refuses(line)
    evening(f"{line} anyway")


def test_a_pc_awake_with_every_hp_marked_faces_death_again(evening):
    evening("hp wren 6", "death wren avoid dice=12")
    assert "death move" not in evening("damage wren 3")
    assert "death move" in evening("rest long", "damage wren 3")
    assert "death move" not in evening("damage wren 3")


@pytest.mark.parametrize(
    ("line", "left"), [("on=bear", []), ("on=tam", []), ("", ["hidden"]), ("reaction on=bear", ["hidden"])]
)
def test_an_attack_ends_hidden(evening, line, left):
    evening("condition wren hidden", f"roll wren {line}", "settle")
    assert evening.status["party"]["wren"]["conditions"] == left


@pytest.mark.parametrize("order", ["wren wren tam tam", "wren tam wren tam", "wren tam tam wren"])
def test_two_who_prepare_twice_gain_four_each(evening, order):
    evening("hope wren 0", "hope tam 0", "rest short", *(f"downtime {pc} prepare" for pc in order.split()))
    assert [hero["hope"] for hero in evening.status["party"].values()] == [4, 4]


def test_terrifying_gives_one_fear_for_each_attack(evening):
    evening("fear 0", "add skeleton-knight", *["attack skeleton-knight wren,tam dice=19/1"] * 2, *["take"] * 4)
    assert evening.status["fear"] == 2
    assert [hero["hope"] for hero in evening.status["party"].values()] == [0, 0]


def test_every_roll_takes_its_modifiers(evening):
    evening("pc add Pip", "experience wren Poacher", "hope wren 6")
    assert "16 against" in evening("tag wren tam exp=poacher help=pip dice=7/5/2/1/2")
    evening("settle")
    assert [hero["hope"] for hero in evening.status["party"].values()] == [3, 3, 1]
    assert "17 against 12, and succeeds" in evening("resist bear 12 adv dice=3/17")
    assert "4 against 12, and fails" in evening("resist bear 12 dis +1 dice=3/17")


@pytest.mark.parametrize("theirs", ["finesse", "tam-finesse"])
def test_those_who_join_a_group_action_roll_their_own_traits(evening, theirs):
    faces = iter([5, 4])
    evening.dice = lambda sides: next(faces)
    assert "Tam, reacting: 12, success" in evening(f"group wren trait=strength theirs={theirs} dice=7/5")


def test_thresholds_typed_backwards_are_refused(path):
    new_table(path, "pc add Wren thresholds=7/14").close()
    path.write_text(path.read_text("utf-8").replace("[7, 14]", "[14, 7]"), "utf-8")
    assert "Major comes first" in command("status", path).stderr


def test_the_fallen_hold_nobody(evening):
    evening("add water-horse", "hp water-horse 4")
    assert "is defeated" in evening.refuses("use water-horse hold-fast wren")


def test_one_die_of_a_called_total_cannot_be_rerolled(evening):
    evening("roll wren said=5f")
    assert "Call the new total" in evening.refuses("reroll hope")


def test_a_sheet_cut_down_to_its_marked_hp_calls_for_a_death_move(evening):
    assert "death move" in evening("hp wren 5", "pc edit wren hp=4")
