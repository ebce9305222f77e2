"""The two Hedge games' recaps, and their moves put right."""

from contextlib import ExitStack, closing, suppress

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.move import Refused
from gmscreen.notebook import recap

from helpers import Evening, new_table, press, status_of
from monkey import LONGER, SEEDS, Monkey

CHANGELING, HARVEST = "changeling", "fates-harvest"
PARTY = ("pc add Ash wyrd=2", "pc add Bo wyrd=2")
INSIDE = (*PARTY, "enter anyway")


@pytest.fixture
def start(path):
    with ExitStack() as stack:
        yield lambda game, *lines: stack.enter_context(closing(new_table(path, *lines, game=game)))


def number_of(table, line):
    return next(entry.number for entry in table.store.read_journal() if entry.line == line)


def retract(table, line):
    table.run(f"retract {number_of(table, line)}")
    return status_of(table)


def story(table):
    scenes = recap.scenes(table.game, table.campaign, table.store.read_journal())
    return " ".join(sentence for scene in scenes for sentence in scene.sentences)


@pytest.mark.parametrize(
    ("game", "before", "mistake", "answers", "after"),
    [
        (CHANGELING, ("chase Home", "run 3 got=1"), "chase Market", ("edge bo", "run got=2", "finish"), ("scene",)),
        (CHANGELING, ("chase Home",), "chase who=bo Hide", ("run got=2", "switch"), ("run ash got=1",)),
        (CHANGELING, ("pool 2 got=0",), "pool 3 got=0", ("worsen ash",), ("beats bo 2",)),
        (CHANGELING, ("chase in=thorns Out",), "condition ash shaken", ("breaking ash 1", "lift ash shaken"), ()),
        (CHANGELING, ("extended start 5 9",), "extended roll got=0", ("extended press",), ("extended roll got=2",)),
        (HARVEST, (), "sin ash 3", ("check roll got=0", "check roll got=0"), ("sin bo 2", "check roll got=1")),
        (HARVEST, ("duel start ash bo death", "duel yield"), "duel start bo ash yield", ("duel body got=2",), ()),
        (HARVEST, (), "seek start ash known", ("seek roll got=1", "seek end"), ("wait 1h",)),
        (HARVEST, (), "travel start ash Mill", ("travel roll got=1", "travel end"), ()),
        (HARVEST, ("gate add Arch",), "gate open ash arch", ("gate turn",), ()),
    ],
)
def test_a_retracted_move_takes_what_only_answered_it(start, game, before, mistake, answers, after):
    opening = (*(PARTY if game == CHANGELING else INSIDE), *before)
    table = start(game, *opening, mistake, *answers, *after)
    retract(table, mistake)
    assert table.campaign == replace(Evening(*opening, *after, game=game).campaign, name=table.campaign.name)


def test_a_roll_stays_with_its_runner(start):
    table = start(CHANGELING, *PARTY, "chase Home", "run got=1", "run got=3")
    assert retract(table, "run got=1")["chase"]["successes"] == {"ash": 0, "bo": 3, "hedge": 0}
    table.run("undo")
    table.run(f"amend {number_of(table, 'run got=1')} run got=2")
    assert status_of(table)["chase"]["successes"] == {"ash": 2, "bo": 3, "hedge": 0}
    assert "Ash's successes 1 → 2" in " ".join(event.text for event in table.recent[-1].events)


def test_an_amended_goal_keeps_its_rolls(start):
    table = start(CHANGELING, *PARTY, "chase Home", "run got=1")
    table.run(f"amend {number_of(table, 'chase Home')} chase The market")
    assert (table.campaign.chase.goal, table.campaign.chase.runners["ash"].banked) == ("The market", 1)


def test_twins_keep_their_own_moves(start):
    lines = ("opponent add Hound", "opponent add Hound speed=20", "runner hound-2 banked=3")
    table = start(CHANGELING, *PARTY, "trod add Way 5", "trod add Way 500", "chase trod=way-2 Home", *lines)
    retract(table, "opponent add Hound")
    retract(table, "trod add Way 5")
    chase = table.campaign.chase
    assert (chase.opponents["hound"].speed, chase.runners["hound"].banked) == (20, 3)
    assert table.campaign.trods[chase.trod].miles == 500


def test_a_blow_stays_with_its_duellist(start):
    table = start(HARVEST, *INSIDE, "duel start ash bo death", "duel body got=1", "duel body got=2")
    party = retract(table, "duel body got=1")["party"]
    assert (party["ash"]["bashing"], party["bo"]["bashing"]) == (2, 0)


def test_a_check_roll_stays_with_its_check(start):
    table = start(HARVEST, *INSIDE, "sin ash 3", "sin bo 3", "check roll got=1", "check roll got=0")
    party = retract(table, "check roll got=1")["party"]
    assert (party["ash"]["clarity"], party["bo"]["clarity"]) == (7, 6)
    assert ("ash", "sin") in [(check.pc, check.kind) for check in table.campaign.checks]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (CHANGELING, ("chase Home", "vie ash 4 got=2/1", "run 5 +1", "run 3", "run")),
        (HARVEST, ("enter anyway", "duel start ash bo death", "duel body", "duel pass", "duel yield")),
    ],
)
def test_each_actions_line_makes_the_same_move(game, lines):
    first, again = Evening(*PARTY, game=game), Evening(*PARTY, game=game, seed=1)
    for line in lines:
        first(line)
        again(first.played.action.line)
    assert again.campaign == first.campaign


def test_the_recap_tells_only_what_happened(start):
    lines = ("gate add Bo yields", "gate make ash A gate is found", "split bo", "path off who=bo", "path off who=bo")
    assert story(start(HARVEST, *INSIDE, *lines)) == (
        "Ash and Bo joined the travellers. Ash and Bo went into the Hedge. Bo went their own way. Bo left the path."
    )


def test_a_name_is_never_put_in_the_past(start):
    table = start(CHANGELING, "pc add Ash is Lost.", "chase Home", "run got=20")
    assert story(table).endswith("Ash is Lost. made it.")


@pytest.mark.parametrize(
    ("lines", "calls"),
    [
        (("pool 3 got=0",), True),
        (("pool 3 got=0", "worsen ash"), True),
        (("pool 3 got=0", "pc add The roll of failure"), False),
        (("contest 3 3 got=2/0",), False),
        (("chase Home", "run got=0"), True),
        (("chase Home", "run got=1", "run got=1", "run got=0"), False),
    ],
)
def test_only_the_players_failure_calls_for_a_gm_move(lines, calls):
    play = Evening(*PARTY, *lines, game=CHANGELING)
    assert play.game.calls_for_a_gm_move(play.played.events) == calls


def test_rolls_stand_when_a_correction_changes_their_order(start):
    table = start(CHANGELING, *PARTY, "chase Home", "edge ash", "run got=1", "run got=2", "run got=3", "run got=1")
    assert "Edge in “Home” Ash → Bo" in change_in_the_journal(table, "edge ash", "⏎⌫⌫⌫bo")
    chase = status_of(table)["chase"]
    assert (chase["successes"], chase["turn"], chase["next"]) == ({"ash": 2, "bo": 2, "hedge": 3}, 2, "bo")


def change_in_the_journal(table, line, keys):
    """By keys alone. Returns what the correction says."""
    controller, moves = Controller(table), [each.line for each in table.store.read_journal() if each.action]
    press(controller, "j" + "↓" * moves[::-1].index(line) + keys + "⏎")
    assert controller.prompt is None
    return " ".join(event.text for event in table.recent[-1].events)


@pytest.mark.parametrize(
    ("game", "before", "wrong", "right", "after", "says"),
    [
        (CHANGELING, ("chase Home",), "run ash got=1", "run ash got=3", ("run got=2",), "Ash's successes 1 → 3"),
        (CHANGELING, (), "hurt ash 2 lethal", "hurt bo 2 lethal", ("scene",), "Bo's lethal damage 0 → 2"),
        (CHANGELING, (), "pc edit ash wyrd=3", "pc edit ash wyrd=4", ("chase Home",), "Ash's Wyrd 3 → 4"),
        (HARVEST, (), "wait 2h", "wait 9h", ("wait 1h",), "The time inside 3 hours → 10 hours."),
        (
            HARVEST,
            (),
            "chased on who=ash",
            "chased on who=bo",
            ("scene",),
            "Bo's ground the party's → Near Hedge, chased",
        ),
        (HARVEST, ("seek start ash known",), "seek roll got=0", "seek roll got=1", ("wait 1m",), "search 0 → 1"),
    ],
)
def test_a_move_is_amended_by_keys_and_says_what_changed(start, game, before, wrong, right, after, says):
    opening = (*(PARTY if game == CHANGELING else INSIDE), *before)
    table = start(game, *opening, wrong, *after)
    assert says in change_in_the_journal(table, wrong, "⏎" + "⌫" * len(wrong) + right)
    assert table.campaign == replace(Evening(*opening, right, *after, game=game).campaign, name=table.campaign.name)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", [CHANGELING, HARVEST])
def test_a_harmless_correction_changes_nothing(start, game, seed):
    """Random play is played again: after a move that is put in its own place, and without an early note."""
    opening = ("chase in=thorns Home", "opponent add Hound") if game == CHANGELING else ("enter anyway", "path off")
    table, monkey = start(game, "note Early", *PARTY, "pc add Cy kind=mortal", *opening), Monkey(seed)
    for _ in range(60 * LONGER):
        with suppress(Refused):
            line = monkey.line(table).removesuffix(" anyway")
            # A correction reaches back only one session.
            table.run("scene" if line.startswith("session") else line)
            table.run(f"seat {monkey.randint(1, 3)}")
    played, controller = table.campaign, Controller(table)
    moves = sum(bool(entry.action) for entry in table.store.read_journal())
    assert moves > 20
    for back in monkey.sample(range(moves - 1), 3):
        rows = sum(entry.is_a_move and not entry.undone for entry in table.recent if entry.corrects)
        press(controller, "⎋j" + "↓" * (back + rows) + "⏎⏎")
        assert (table.campaign, table.recent[-1].line.split()[0]) == (played, "amend")
    retract(table, "note Early")
    assert table.campaign == played


def test_an_amended_name_or_goal_keeps_its_last_word(start):
    table = start(CHANGELING, *PARTY, "chase Go home")
    table.run(f"amend {number_of(table, 'chase Go home')} chase Go home anyway")
    assert table.campaign.chase.goal == "Go home anyway"


def test_anyway_after_a_name_still_overrides_when_it_must(start):
    table = start(CHANGELING, *PARTY, "pc add Cy", "willpower cy 0", "clarity cy 1")
    line = f"amend {number_of(table, 'pc add Cy')} pc add kind=mortal Cy"
    with pytest.raises(Refused, match="no longer be made"):
        table.run(line)
    table.run(f"{line} anyway")
    assert table.campaign.party["cy"].name == "Cy"
