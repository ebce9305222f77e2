"""The Goodman's account and the keepsake: what they count, and what they keep back."""

import shutil
from contextlib import closing
from html import escape
from pathlib import Path

import pytest

from gmscreen.engine.text import plain
from gmscreen.table import Table

from helpers import command, new_table

SALT = "charm wren salt-at-the-back dc=12"
SECRETS = (
    "debt add by=wren ZZheld",
    "debt add by=wren hidden ZZhidden",
    "recap tick",
    "teind ZZteind",
    "taboo mirror wren",
    "know never-thank-them learned",
    "taboo never-thank-them wren held",
    "improvise ZZbeast tier=1 hp=4",
    "taboo never-thank-them zzbeast",
    "village add ZZvillage",
    "map draw",
    "scene ZZscene",
    "note ZZnote",
    "tell ZZundone",
    "undo",
)


@pytest.fixture
def table(tmp_path):
    with closing(new_table(tmp_path / "year.toml", "pc add Wren", "learn wren salt-at-the-back")) as table:
        yield table


def play(table, *lines):
    for line in lines:
        table.run(line)


def page(table, line="account"):
    return "\n".join(map(plain, table.run(line).card.body))


def keepsake(table):
    done = command("export", table.store.path, "--keepsake")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_counts_workings_bargains_and_wishes(table):
    play(table, f"{SALT} dice=2/3", "settle", f"{SALT} dice=3/2", "bargain her name", "settle")
    play(table, f"{SALT} dice=3/2", "bargain due=lammas a year", "settle", f"{SALT} dice=9/4", "discard")
    play(table, "mark fend", "hope wren 3", "unleash wren salt-at-the-back", "debt pay year")
    said = page(table, "account aloud")
    assert "Wren worked Salt at the Back four times." in said
    assert "From Wren, paid on the nail: her name." in said
    assert said.count("From Wren, on credit: a year. Paid.") == said.count("a year") == 1
    assert "Wren accepted a Fend Wish." in said
    assert "Not counted" not in said


def test_undone_and_corrected_moves_count_as_they_now_stand(table):
    play(table, "pc add Odo", "know lone-magpie learned", "taboo lone-magpie wren")
    number = table.store.read_journal()[-1].number
    play(table, f"{SALT} dice=9/4", "settle")
    assert "Back once" in page(table)
    play(table, "undo", "undo", f"amend {number} taboo lone-magpie odo")
    said = page(table)
    assert "Magpie: broken by Odo." in said
    assert "broken by Wren" not in said and "Back once" not in said


def test_the_players_get_none_of_the_gms_secrets(table):
    play(table, *SECRETS)
    own = page(table)
    for secret in ("ZZheld", "ZZhidden", "ZZteind", "Mirror", "not yet sprung", "ZZbeast"):
        assert all("held back" in row for row in own.splitlines() if secret in row) and secret in own
    assert not any(word in page(table, "account aloud") for word in ("ZZ", "Mirror", "Thank"))
    # The GM put the hidden debt's making in the recap, and so in the story.
    printed = keepsake(table).replace("Wren owes ZZhidden.", "")
    assert not any(word in printed for word in ("ZZ", "Mirror", "Redcap", "Wisps", "broke a taboo"))


def test_an_entry_of_an_earlier_session_is_let_in_and_held_back_again(table):
    play(table, "teind the miller's name", "session", "fear +1")
    tick = next(offer.line for stop in table.run("account").card.stops for offer in stop.offers)
    play(table, tick)
    # An open page is brought up to date by a preview.
    assert "✓ From Bramblewick I had the miller's name." in map(plain, table.preview("account").card.body)
    assert "From Bramblewick I had the miller's name." in page(table, "account aloud")
    assert "The Teind took the miller's name" in keepsake(table)
    play(table, tick)
    assert "miller" not in page(table, "account aloud") + keepsake(table)


def test_a_payment_that_is_held_back_is_neither_told_nor_denied(table):
    play(table, "debt add by=wren a lamb", "recap tick", "debt pay lamb")
    assert "  From Wren: a lamb.\n" in page(table, "account aloud")
    assert "a lamb. Paid.  partly held back" in page(table)


def test_a_new_year_starts_a_new_account_but_for_what_is_owed(table):
    play(table, f"{SALT} dice=9/4", "settle", "teind a harvest", "debt add a lamb", "year 0", "ending enclosure")
    play(table, "epilogue wren She stayed.")
    assert all(words in keepsake(table) for words in ("The Hedge grows", "She stayed.", "The old line"))
    play(table, "year new")
    said = page(table)
    assert "a lamb" in said and "harvest" not in said and "Back once" not in said


def test_the_keepsake_keeps_the_story_of_an_earlier_year(table):
    play(table, *SECRETS, "tell We danced.", "year 0", "ending pay", "epilogue wren She left.")
    play(table, "epilogue wren She stayed.", "year new", "tell We sowed.")
    printed = keepsake(table)
    order = ["Year 1: ", "We danced.", "Pay what is owed", "She stayed.", "Year 2: ", "We sowed."]
    assert sorted(order, key=printed.index) == order
    assert "ZZ" not in printed.replace("ZZhidden", ""), "only the row that the GM ticked in is told"
    assert "She left." not in printed


@pytest.mark.parametrize(
    ("lines", "differs"),
    [
        (["hinge begin lammas"], "Lammas → none"),
        (["year 0", "ending pay"], "Pay what is owed → none"),
        (["add familiar", "damage familiar 99"], "the return of Familiar is gone"),
    ],
)
def test_a_correction_says_what_differs_in_the_year(table, lines, differs):
    play(table, *lines)
    last = table.store.history.do(lambda history: history.journal())[-1]
    assert differs in " ".join(event.text for event in table.run(f"retract {last.number}").events)


def test_the_keepsake_goes_by_seasons_and_text_stays_text(table):
    markup = "</style><script>alert(1)</script>"
    play(table, f"tell {markup}", "hinge begin may-day", "tell We danced.")
    printed = keepsake(table)
    assert "<script" not in printed
    order = ["Lady Day to May Day", escape(markup), "From May Day", "We danced.", "Not yet written"]
    assert sorted(order, key=printed.index) == order


def test_saving_the_keepsake_replaces_no_file(table, tmp_path):
    (tmp_path / "year.keepsake.html").write_text("mine")
    play(table, "keepsake")
    assert (tmp_path / "year.keepsake.html").read_text() == "mine"
    assert (tmp_path / "year.keepsake-2.html").read_text("utf-8") == keepsake(table)


def test_a_campaign_from_the_release_says_what_was_not_counted(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "frozen" / "77701f2", tmp_path / "old")
    saves = [
        path for path in sorted((tmp_path / "old").rglob("*.toml")) if '"salt-and-thorn"' in path.read_text("utf-8")
    ]
    with closing(Table.open(next(path for path in saves if path.with_suffix(".history").exists()))) as table:
        said = page(table)
        assert "Not counted" in said and "has not worked" not in said
        assert table.campaign.debts and all(debt.price in said for debt in table.campaign.debts.values())
        assert "Not counted" in keepsake(table)


def test_a_tick_outlasts_a_correction_and_can_be_made_once_the_book_is_closed(table):
    play(table, "fear +1")
    number = table.store.read_journal()[-1].number
    play(table, "teind a harvest", "year 0", "ending enclosure")
    play(table, next(offer.line for stop in table.run("account").card.stops for offer in stop.offers))
    play(table, f"amend {number} fear +2")
    assert "I had a harvest" in page(table, "account aloud")
