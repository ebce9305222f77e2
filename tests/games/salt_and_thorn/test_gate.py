"""The way out, going home, and the Year's pace."""

import pytest
from msgspec.structs import replace

from gmscreen.engine.text import plain
from gmscreen.games.salt_and_thorn.year import gate
from gmscreen.notebook import recap
from gmscreen.widgets.salt_and_thorn.wheel import almanac

from helpers import Evening, new_table

PARTY = ("pc add Wren", "pc add Odo", "pc add Mabel")
TWO_TICKS = ("year -1", "year -1")
THREE_SESSIONS = (*TWO_TICKS, "session", *TWO_TICKS, "session", *TWO_TICKS)


@pytest.mark.parametrize(
    ("lines", "way"),
    [
        ((), (0, 0, 0)),
        (("mark ken 6", "mark ken 7"), (5, 3, 3)),
        (("mark ken 6",), (0, 1, 1)),
        (("set boxes 4", "mark ken"), (3, 1, 1)),
    ],
)
def test_the_way_out_opens_the_gate_when_it_is_followed(lines, way):
    evening = Evening(*lines, "fear 5", "hinge begin midsummer")
    assert evening.status["gate"]["way_out"] == dict(zip(("marks", "woes", "fear"), way, strict=True))
    evening(*["mark ken"] * way[0], *["woe ken"] * way[1])
    assert (evening.status["gate"]["open"], evening.campaign.fear) == (True, 5 - way[2])


@pytest.mark.parametrize(("width", "height"), [(25, 8), (35, 8), (35, 9), (37, 11), (43, 18)])
def test_the_wheel_has_room_for_the_way_out(width, height):
    campaign = Evening(*["mark ken 6"] * 11, "mark ken").campaign
    rows = [plain(row) for row in almanac(campaign.year, gate.words(campaign), gate.in_brief(campaign), width, height)]
    assert len(rows) <= height and max(map(len, rows)) <= width
    assert "ark 5" in " ".join(rows) and "12 Woes" in " ".join(row.strip() for row in rows)


def test_nobody_crosses_a_barred_gate():
    evening = Evening(*PARTY)
    assert "until Midsummer" in evening.refuses("cross wren")
    evening("hinge begin midsummer", "mark ken 5")
    assert "mark 1 more box" in evening.refuses("cross wren")
    evening("mark ken")
    assert "spend 1 Woe" in evening.refuses("cross all")


def test_those_who_cross_keep_their_sheets_and_do_not_slip_back():
    evening = Evening(*PARTY, "hope wren 5", "hinge begin midsummer", "cross wren,odo")
    wren = evening.campaign.departed["wren"]
    assert (list(evening.campaign.party), wren.crossed, wren.hope) == (["mabel"], "midsummer", 5)
    assert "through the Hedge" in evening.refuses("pc return wren")
    evening("pc return wren anyway")
    assert evening.campaign.party["wren"].crossed is None
    evening("pc retire wren", "pc return wren", "cross all")
    assert not evening.campaign.party


def test_the_recap_tells_what_they_left_but_no_secret_debt(tmp_path):
    table = new_table(
        tmp_path / "c.toml",
        *PARTY,
        *("debt add by=wren a black lamb", "debt add an untold egg"),
        *("debt add by=wren hidden a veiled ring", "recap tick", "debt add a shared loaf", "recap tick"),
        *("learn wren salt-at-the-back", "project start wren salt-at-the-back a book", "condition wren cursed"),
        *("charm wren salt-at-the-back dice=3/2", "bargain due=lammas her name", "settle", "unmark", "unmark"),
        *("scene", "hinge begin midsummer", "cross all"),
    )
    journal = table.store.history.do(lambda history: history.journal(100))
    told = " ".join(recap.scenes(table.game, table.context.campaign, journal)[-1].sentences)
    assert "Wren, Odo and Mabel went home through the Hedge." in told
    assert all(words in told for words in ("black lamb", "her name", "shared loaf", "curse", "Salt at the Back"))
    assert "egg" not in told and "veiled" not in told
    # The phones' story and the players' export go by these.
    announced = recap.announced(table.game, table.context.campaign, journal)
    assert not any("egg" in event.text for _, events in announced for event in events)


def test_sessions_left_follow_the_pace():
    for lines in ((), TWO_TICKS, ("session", "session")):
        assert Evening(*lines).status["year"]["sessions_left"] is None
    evening = Evening(*THREE_SESSIONS)
    for line, left in (("scene", 3), ("session", 3), ("scene", 3), ("year -2", 2), ("year +2", 3), ("year 0", 0)):
        evening(line)
        assert evening.status["year"]["sessions_left"] == left, line


def test_a_campaign_with_no_ticks_on_record_has_a_pace():
    evening = Evening(*THREE_SESSIONS, "session")
    evening.campaign = replace(evening.campaign, pace={})
    assert evening.status["year"]["sessions_left"] == 3


@pytest.mark.parametrize(("wanted", "fault", "length"), [(9, "too soon", 18), (4, "too late", 8)])
def test_a_year_that_drifts_is_pointed_out_and_the_advice_mends_it(wanted, fault, length):
    evening = Evening(f"set sessions {wanted}", *THREE_SESSIONS)
    assert fault in evening("session")
    evening("pacing")
    assert f"set year {length}" in [offer.line for offer in evening.played.card.offers]
    evening(f"set year {length}")
    assert evening.status["year"]["sessions_left"] == wanted - 3
    assert "will end" not in evening(f"set sessions {wanted}")


@pytest.mark.parametrize("ending", ["pay", "break", "out-bargain", "call-in", "enclosure"])
def test_an_ending_opens_the_gate_and_the_wheel_says_how(ending):
    evening = Evening(*PARTY, "mark ken", "year 0", f"ending {ending}")
    words = f"{gate.words(evening.campaign)}."
    assert evening.status["gate"]["open"]
    assert words != "The Hedge stands open."
    rows = almanac(evening.campaign.year, words, (), 37, 11)
    assert (len(rows), plain(rows[-1]).strip()) == (11, words)
    evening("cross wren")
    assert "wren" in evening.campaign.departed
