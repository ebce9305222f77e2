"""What holds after any run of lines."""

from hypothesis import given
from hypothesis import strategies as st

from gmscreen.engine import schema
from gmscreen.engine.move import Refused
from gmscreen.games import game_named
from gmscreen.games.salt_and_thorn.content import TYPES
from gmscreen.games.salt_and_thorn.library import built_in

from helpers import Evening

CONTENT = built_in()
COMMANDS = game_named("salt-and-thorn").commands
OPENING = [
    "pc add Wren evasion=10 thresholds=7/14 armor=2",
    "pc add Odo",
    "learn wren salt-at-the-back",
    "condition odo cursed",
    "add redcap",
    "add wisp 2",
    "add familiar",
    "mark fend 6",
    "mark boon 6",
]


def line(*parts):
    """Each part is a word, or the words that could stand there."""
    drawn = (st.just(part) if isinstance(part, str) else st.sampled_from(list(part)) for part in parts)
    return st.tuples(*drawn).map(" ".join)


PCS = ["wren", "odo"]
WHO = [*PCS, "redcap", "wisp", "familiar"]
ON = ["", "npc=Tom", *(f"on={who}" for who in WHO)]
COUNT = ["0", "3", "6", "13", "+1", "+9", "-1", "-4"]
DICE = ["", "dice=12/2", "dice=5/5", "dice=2/5", "dice=4/9", "dice=9/4", "said=13f", "said=crit"]
CHARMS = ["salt-at-the-back"] * 14 + list(CONTENT.charms)
FEATURES = [f"{foe} {id_}" for foe, block in CONTENT.adversaries.items() for id_ in block.features]
SETTINGS = ["boxes 4", "boxes 6", "year 3", "dice players", "sheets players", "sheets screen", "bargain-box boxcars"]

single = st.one_of(
    line("mark", TYPES, ["", "2", "5", "13"]),
    line("woe", TYPES, ["", "worse", "anyway", "on=odo"]),
    line("taboo", CONTENT.taboos, ["", "npc=Tom", *WHO], ["", "", "held", "averted"]),
    line(["spring", "avert"], CONTENT.taboos),
    line("unleash", PCS, CHARMS, ON, ["", "anyway"]),
    line(["fear", "year", *(f"{count} {who}" for count in ("hope", "hp", "stress") for who in WHO)], COUNT),
    line("damage", WHO, ["0", "3", "9", "20"], ["", "armor", "mag"]),
    line("use", FEATURES, ON, "anyway"),
    line(["add", "dismiss", "attack", "ward"], CONTENT.adversaries),
    line("set", SETTINGS),
    line(["unmark", "worse", "scene", "session", "night", "hinge begin", "hinge end", "crit valor", "crit bone wren"]),
    line(["pc retire", "pc return", "pc level"], PCS),
)
roll = st.tuples(
    line("charm", PCS, CHARMS, ON, DICE, ["", "forced", "waive", "face=foul"], "anyway") | line("roll", PCS, DICE),
    st.lists(line(["bargain a year", "sweeten", "sour", "hope wren 0", "reroll", "said 9f"]), max_size=3),
    line(["settle", "settle cost=box", "settle cost=demand", "settle tutelage=marks", "settle tutelage=cursed"]),
).map(lambda parts: [parts[0], *parts[1], parts[2], "discard"])
runs = st.lists(single.map(lambda one: [one]) | roll, min_size=8, max_size=25).map(
    lambda groups: [one for group in groups for one in group]
)
seeds = st.integers(0, 99)


def attempt(evening, line):
    """Anything raised but a refusal fails the test."""
    before = evening.campaign
    written = schema.tables(before)
    try:
        evening(line)
    except Refused as refusal:
        assert str(refusal)
        assert evening.campaign is before
    assert schema.tables(before) == written


def assert_sound(evening):
    campaign, status = evening.campaign, evening.status
    assert len(status["reckoning"]["marks"]) < status["reckoning"]["size"]
    assert len(set(status["wishes"])) == len(status["wishes"])
    assert all(number > 0 for number in status["woes"].values())
    assert 0 <= status["fear"] <= 12
    assert 0 <= status["year"]["left"] <= status["year"]["length"]
    for id_, pc in status["party"].items():
        assert 0 <= pc["hope"] <= 6
        assert 0 <= pc["stress_marked"] <= campaign.party[id_].stress
        assert 0 <= pc["hp_locked"] <= pc["hp_marked"] <= campaign.party[id_].hp
    evening.game.check(campaign, CONTENT)
    assert schema.build(schema.tables(campaign), evening.game.state) == campaign


@given(runs, seeds)
def test_every_campaign_reached_is_sound_and_survives_saving(lines, seed):
    evening = Evening(*OPENING, seed=seed)
    for one in lines:
        attempt(evening, one)
        assert_sound(evening)


@given(runs, seeds)
def test_a_discarded_roll_changes_nothing(lines, seed):
    evening = Evening(*OPENING, seed=seed)
    for one in lines:
        if evening.campaign.roll is None:
            closed = evening.campaign
        if not one.startswith(("settle", "hope", "crit")):
            attempt(evening, one)
        if one == "discard":
            assert evening.campaign == closed


@given(st.sampled_from([4, 6]), st.lists(st.tuples(st.sampled_from(TYPES), st.integers(1, 15)), max_size=12))
def test_marks_are_conserved_across_coming_due(size, markings):
    status = Evening(f"set boxes {size}", *(f"mark {type_} {boxes}" for type_, boxes in markings)).status
    made = [type_ for type_, boxes in markings for _ in range(boxes)]
    tipped = made[size - 1 :: size]
    assert status["reckoning"]["marks"] == made[len(tipped) * size :]
    assert status["woes"] == {type_: tipped.count(type_) for type_ in tipped}
    assert sorted(status["wishes"]) == sorted(set(tipped))


WORDS = [*WHO, *TYPES, *COUNT, "salt", "mirror", "a", "the", '"', '""', ",", "=", "-", "’", "[/]", "李", "anyway"]


@given(st.data())
def test_any_command_with_any_words_runs_or_is_refused(data):
    evening = Evening(*OPENING)
    for name in data.draw(st.lists(st.sampled_from(list(COMMANDS)), min_size=10, max_size=10)):
        value = st.sampled_from(WORDS) | st.text(max_size=5)
        params = [param for param in COMMANDS[name].params if param.form != "arg"]
        extras = [value.map(f"{p.name}=".__add__) if p.form == "option" else st.just(p.name) for p in params]
        attempt(evening, " ".join([name, *data.draw(st.lists(st.one_of(value, *extras), max_size=4))]))
        assert_sound(evening)


@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), max_size=12))
def test_a_pc_of_any_name_answers_to_its_id(name):
    evening = Evening()
    attempt(evening, f"pc add {name}")
    for id_ in evening.status["party"]:
        evening(f"hope {id_} 5", f"taboo fell-the-fairy-thorn {id_}")
        assert evening.status["party"][id_]["hope"] == 5
    assert_sound(evening)
