"""Gates left behind, paths that take time to find, the clock that stops, and whose time it is."""

from contextlib import closing

import pytest
from drawn import Screen
from msgspec.structs import replace

from gmscreen.engine.cards import RefusedWith, overridable
from gmscreen.notebook import recap

from helpers import Evening, new_table

PARTY = ("pc add Ash", "pc add Bram kind=mortal integrity=6", "pc add Cy kind=mortal")
INSIDE = (*PARTY, "gate add Arch key=a song", "gate open ash arch", "enter")
JOURNEY = ("travel start ash Leeds", "travel roll got=1", "travel roll got=1")
LOST = ("travel start ash Leeds", "travel roll got=0")


def play(*lines):
    return Evening(*INSIDE, *lines, game="fates-harvest")


def minutes(evening):
    return [stay["minutes"] for stay in evening.status["inside"].values()]


def integrity(evening):
    return [evening.status["party"][pc]["integrity"] for pc in ("bram", "cy")]


def offered(evening, line):
    with pytest.raises(RefusedWith) as refusal:
        evening(line)
    assert overridable(refusal.value)
    return [offer.line for offer in refusal.value.offers]


@pytest.mark.parametrize("line", ["unlock bram arch", "leave", "leave bram gate=arch", "gate open ash arch roll got=1"])
@pytest.mark.parametrize(
    "lines",
    [
        ("path off", "wait 2h"),
        ("path off", "wait 10m", "path on 10m"),
        (*JOURNEY, "travel go"),
        LOST,
        ("depth deep", "depth near"),
        ("chased on", "wait 10m"),
        ("seek start ash home", "seek roll got=0", "seek end"),
        ("gate behind",),
    ],
)
def test_a_gate_is_left_behind(lines, line):
    evening = play(*lines)
    assert offered(evening, line)[0] == "seek start …"
    evening(f"{line} anyway")


@pytest.mark.parametrize("lines", [("wait 3h",), ("path off", "path on"), ("split ash", *JOURNEY, "travel go")])
def test_those_who_stay_by_their_gate_are_not_hindered(lines):
    assert "bram" not in play(*lines, "unlock bram arch").status["inside"]


@pytest.mark.parametrize("line", ["leave", "unlock bram arch", "gate open ash arch"])
def test_a_found_gate_lets_them_out_until_they_move_on(line):
    found = ("gate behind", "seek start ash home", "seek roll got=5", "wait 1h")
    play(*found, line)
    play(*found, "seek end", line)
    assert offered(play(*found, "path off", "wait 5m"), line)[0] == "seek start …"


@pytest.mark.parametrize("way_out", [("gate open ash arch",), ("seek start ash home", "seek roll got=5")])
def test_another_groups_gate_is_no_way_out(way_out):
    evening = play("path off who=bram", "wait 20m", "path on 10m who=bram", *way_out)
    assert all(offered(evening, line) == ["seek start bram …"] for line in ("leave", "leave bram", "unlock bram arch"))
    assert list(play("split bram", *way_out, "leave ash,cy").status["inside"]) == ["bram"]


def test_each_group_keeps_the_gate_that_it_found():
    evening = play("split bram", "seek start bram home", "seek roll got=5", "seek start ash home", "leave bram")
    assert offered(evening, "leave") == ["seek roll", "gate make ash …"]


def test_a_gate_made_on_the_way_serves_only_those_who_are_there():
    evening = play("split ash", *JOURNEY, "travel go", "gate make ash Door", "gate key door a coin", "gate turn")
    assert "far from where Bram is" in evening.refuses("unlock bram door")
    evening("unlock ash door")


@pytest.mark.parametrize(
    ("lines", "by_a_gate"),
    [
        (("wait 3h",), [True] * 3),
        (("path off who=bram", "wait 1h"), [True, False, True]),
        (("split bram", "seek start ash home", "seek roll got=0"), [False, True, False]),
        (("depth deep", "split bram", "seek start ash home", "seek roll got=5"), [True, False, True]),
    ],
)
def test_a_save_without_places_is_judged_by_its_signs(lines, by_a_gate):
    evening = play(*lines)
    inside = {pc: replace(stay, place=None, found_gate=False) for pc, stay in evening.campaign.inside.items()}
    evening.campaign = replace(evening.campaign, inside=inside)
    for line in ("seek end" if evening.campaign.search else "path on anyway", "scene"):
        assert [stay["by_a_gate"] for stay in evening.status["inside"].values()] == by_a_gate
        evening(line)


@pytest.mark.parametrize(
    "lines", [LOST, ("travel start ash Leeds", "travel roll got=dramatic"), ("path off", "wait 5m")]
)
def test_finding_a_path_takes_time(lines):
    evening = play(*lines)
    before = minutes(evening)[0]
    assert offered(evening, "path on") == ["path on …"]
    evening("path on 30m")
    assert (minutes(evening), evening.status["ground"]["off_path"]) == ([before + 30] * 3, False)
    assert not play(*lines, "path on anyway").status["ground"]["off_path"]


def test_rejoining_those_on_a_path_is_finding_one():
    evening = play("path off who=bram", "wait 10m")
    assert offered(evening, "rejoin bram ash") == ["rejoin bram ash …"]
    evening("rejoin bram ash 20m")
    assert (minutes(evening), len(evening.campaign.groups)) == ([30] * 3, 1)


@pytest.mark.parametrize("line", ["rejoin bram ash", "rejoin bram ash 1h"])
def test_catching_up_stops_at_each_drain(line):
    evening = play("path off who=bram", "wait 2h who=ash,cy", line)
    assert (minutes(evening), integrity(evening), len(evening.campaign.groups)) == ([120, 60, 120], [5, 7], 2)
    evening("time on")
    assert (minutes(evening), integrity(evening), len(evening.campaign.groups)) == ([120] * 3, [4, 7], 1)


def test_only_those_off_the_path_spend_time_finding_it():
    assert minutes(play("path off who=bram", "wait 10m", "path on 20m")) == [10, 30, 10]


@pytest.mark.parametrize(
    ("lines", "done"),
    [
        (("wait 3h",), lambda status: not status["passages"]),
        (("seek start ash unfamiliar", "seek roll got=5"), lambda status: status["search"]["found"]),
        (("travel start ash Leeds", "travel go 3h"), lambda status: not status["journey"]),
        (("path on 3h",), lambda status: not status["ground"]["off_path"]),
    ],
)
def test_the_clock_stops_at_each_drain(lines, done):
    evening = play("path off", *lines)
    for hour in (1, 2):
        assert (minutes(evening), integrity(evening)) == ([60 * hour] * 3, [6 - hour, 7 - hour])
        assert [check["pool"] for check in evening.status["checks"]] == [6 - hour, 7 - hour]
        assert not done(evening.status)
        evening("check roll got=0", "check roll got=1", "time on")
    assert (minutes(evening), evening.status["passages"], bool(done(evening.status))) == ([180] * 3, [], True)
    stopped = play("path off", *lines, "time stop").status
    assert (stopped["clock"]["minutes"], stopped["passages"], stopped["ground"]["off_path"]) == (60, [], True)


def test_each_mortal_has_their_own_hour():
    evening = play("path off who=bram", "wait 20m", "path off", "wait 2h")
    seen = [(minutes(evening)[0], integrity(evening))]
    while evening.status["passages"]:
        evening("time on")
        seen.append((minutes(evening)[0], integrity(evening)))
    assert seen == [(60, [5, 7]), (80, [5, 6]), (120, [4, 6]), (140, [4, 5])]


@pytest.mark.parametrize("lines", [(), ("path off who=ash",), ("integrity bram 0", "path off who=bram")])
def test_nobody_waits_when_nobody_is_drained(lines):
    assert minutes(play(*lines, "wait 9h")) == [540] * 3


def test_a_path_can_be_found_part_way_and_the_rest_is_kept():
    evening = play(*LOST, "travel roll got=1", "travel go")
    assert "8 hours of the journey to Leeds" in evening.refuses("wait 1h")
    evening("path on 30m", "time on")
    assert (minutes(evening), integrity(evening), evening.status["journey"]) == ([570] * 3, [5, 6], None)


def test_a_bare_wait_moves_those_who_are_behind():
    evening = play("split bram", "wait 3h who=bram", "wait 1h")
    assert (minutes(evening), evening.campaign.clock) == ([60, 180, 60], 180)
    evening("wait 2h", "wait 1h")
    assert (minutes(evening), evening.campaign.clock) == ([240] * 3, 240)


def test_one_groups_stopped_clock_does_not_hold_up_another():
    evening = play("path off who=bram", "wait 3h who=bram", "wait 1h", "wait 1h")
    assert minutes(evening) == [120, 60, 120]


def test_someone_who_is_ahead_spends_no_hour_twice():
    evening = play("seek start ash once helpers=bram", "wait 3h who=bram")
    assert "another clock" in evening.refuses("seek roll got=0")
    evening("seek helper bram", "seek roll got=0", "leave bram anyway", "wait 1h")
    assert (minutes(evening), evening.campaign.clock) == ([120, 120], 180)


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (("leave ash,cy", "path off"), "Bram left the path."),
        (("path off who=ash,cy", "path off"), "Ash and Cy left the path. Bram left the path."),
        (("path off", "wait 1m", "path on 1m who=cy"), "The travellers left the path. Cy found a path again."),
        (("leave cy", "depth deep"), "The way led Ash and Bram into the Deep Hedge."),
        (("split bram", *JOURNEY, "travel go"), "Ash led Cy towards Leeds. Ash and Cy reached Leeds."),
        (("split ash", "travel start ash Leeds", "travel roll got=dramatic"), "Ash lost the trod."),
        (("split bram", "seek start bram home", "seek roll got=5"), "Bram found a gate."),
        (("mark add Maren", "mark here maren who=cy"), "Cy came onto Maren's ground."),
    ],
)
def test_the_recap_says_who(path, lines, told):
    with closing(new_table(path, *INSIDE, *lines, game="fates-harvest")) as table:
        (scene,) = recap.scenes(table.game, table.campaign, table.store.read_journal())
    assert " ".join(scene.sentences).endswith(told)


def test_a_retracted_wait_takes_its_later_hours_with_it(path):
    lines = ("path off who=bram", "wait 3h", "check roll got=0", "time on", "check roll got=0", "time stop")
    with closing(new_table(path, *INSIDE, *lines, game="fates-harvest")) as table:
        number = next(entry.number for entry in table.store.read_journal() if entry.line == "wait 3h")
        table.run(f"amend {number} wait 4h")
        assert (table.campaign.clock, table.campaign.party["bram"].integrity) == (120, 4)
        table.run(f"retract {number}")
        assert (table.campaign.clock, table.campaign.party["bram"].integrity, table.campaign.checks) == (0, 6, ())


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (("path off", "wait 1h", "check roll got=0", "check roll got=0"), "The travellers left the path."),
        (
            ("path off", *("wait 1h", "check roll got=1", "check roll got=0") * 2),
            "left the path. Bram felt the Thorns taking something.",
        ),
        (LOST, "Ash led the way towards Leeds. The travellers lost the path."),
        (("split bram", "rejoin bram ash"), "Bram went their own way. Bram rejoined Ash and Cy."),
        (("sin ash 3", *["check roll got=0"] * 2), "Ash's Clarity fell to 6. Ash gained a derangement."),
        (("opponent add Foe", "sin foe 3", *["check roll got=0"] * 2), "went into the Hedge by Arch."),
        (("path off who=bram", "wait 6h", *["time on"] * 5), "Bram left the path. Bram had no Integrity left."),
    ],
)
def test_the_recap_tells_what_it_cost_as_far_as_they_know(path, lines, told):
    test_the_recap_says_who(path, lines, told)


def wounds(evening, pc):
    sheet = (evening.status["party"] | evening.status["npcs"])[pc]
    return sheet["lethal"], sheet["aggravated"], sheet["plight"]


@pytest.mark.parametrize(
    ("lines", "aggravated"),
    [
        (("wait 3m",), 3),
        (("seek start ash home", "seek roll got=0"), 1),
        (("travel start ash Leeds", "travel go 5m"), 5),
        (("split bram", "wait 1h who=ash,cy"), 0),
        (("leave bram", "wait 2m"), 2),
    ],
)
def test_bleeding_follows_their_own_clock(lines, aggravated):
    assert wounds(play("hurt bram 7 lethal", *lines), "bram") == (7 - aggravated, aggravated, "bleeding out")


def test_the_clock_kills_a_traveller_only_when_told_to():
    evening = play("hurt bram 7 lethal", "path off who=bram")
    assert offered(evening, "wait 7m") == ["tend bram"]
    evening("wait 3h anyway")
    assert (wounds(evening, "bram"), minutes(evening), integrity(evening)) == ((0, 7, "dead"), [180] * 3, [6, 7])
    assert wounds(play("hurt bram 7 lethal", "tend bram", "wait 1h"), "bram") == (7, 0, "unconscious")
    assert wounds(play("opponent add Foe", "hurt foe 7 lethal", "wait 1h"), "foe") == (0, 7, "dead")


def test_status_keeps_our_own_bookkeeping_to_itself():
    status = play("path off", "wait 2h").status
    assert status["passages"] == [{"kind": "wait", "who": ["ash", "bram", "cy"], "left": 60}]
    assert not {"place", "found_gate", "path_in_sight"} & {*status["inside"]["ash"], *status["gates"]["arch"]}


@pytest.mark.parametrize(("time", "spent"), [("2", 120), ("1h30", 90), ("1d2", 1560), ("30min", 30), ("2hours", 120)])
def test_a_time_is_read_as_it_is_meant(time, spent):
    assert minutes(play(f"wait {time}")) == [spent] * 3


def test_a_bare_thirty_is_not_taken_for_hours():
    assert "30m or 30h" in play(*LOST).refuses("path on 30")


def test_enter_alone_rejoins_those_who_are_apart(path):
    with closing(new_table(path, *INSIDE, "split cy", game="fates-harvest")) as table:
        Screen(table).type(":rejoin ⏎⏎")
        assert table.campaign.groups == [["ash", "bram", "cy"]]
