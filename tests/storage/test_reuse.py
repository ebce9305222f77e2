"""What one version takes over from another is always what reading it afresh would give."""

import random
import tomllib
from contextlib import closing, suppress

import msgspec
import pytest

from gmscreen.engine.schema import tables
from gmscreen.games import game_named
from gmscreen.games.salt_and_thorn.content import Charm, Taboo
from gmscreen.games.salt_and_thorn.library import built_in
from gmscreen.games.shipped import shipped
from gmscreen.storage.edits import _written_alike, alike
from gmscreen.storage.files import Broken
from gmscreen.storage.history import Step
from gmscreen.storage.parsing import parse
from gmscreen.storage.version import read_version
from gmscreen.storage.writer import _tables_of
from gmscreen.table import Table
from gmscreen.table.table import decode

LINES = (
    *("[a]", "[b]", "[a.x]", "[a.y]", "[a.x.z]", "  [a]", '["a"]', '[a."x"]', "[ a ]", "[[a]]", "[[a.x]]", "[b.x]"),
    *(
        "a = 1",
        "x = 1",
        "x = true",
        "x.k = 2",
        "y = {}",
        "k = 3",
        "a.x = 1",
        "",
        "# [a]",
        "t = '''",
        "'''",
        "l = [",
        "]",
    ),
    *("[1]", "[1.5],"),
)
MOVES = (
    *("pc add Wren", "pc add Odo", "add redcap 2", "fear 3", "hope wren 4", "hp redcap-2 1", "mark ken"),
    *("debt add by=odo to=Hag A lamb", "dismiss redcap", "undo", "undo", "redo", "hp redcap-2 0", "hope odo 0"),
)


@pytest.fixture
def played(path):
    game = game_named("salt-and-thorn")
    with closing(Table.create(path, game, game.state("Reuse"))) as table:
        versions = []
        for line in MOVES:
            table.run(line)
            versions.append(table.store.version)
        yield table, versions


def test_parsing_piece_by_piece_is_parsing_the_whole():
    chance = random.Random(1)
    for _ in range(4000):
        text = "\n".join(chance.choices(LINES, k=chance.randint(1, 6)))
        ours = theirs = None
        with suppress(Broken):
            ours = parse(text)
        with suppress(tomllib.TOMLDecodeError):
            theirs = tomllib.loads(text)
        assert repr(ours) == repr(theirs), text


def test_a_version_is_the_same_whichever_it_is_read_beside(played):
    for version in played[1]:
        assert read_version(version.text, decode).campaign == version.campaign
        for like in played[1]:
            assert read_version(version.text, decode, like).campaign == version.campaign


def test_tables_made_from_earlier_ones_are_those_made_afresh(played):
    for version in (*played[1], *reversed(played[1]), *played[1][::3]):
        assert repr(_tables_of(version.campaign)) == repr(tables(version.campaign))


def test_an_edited_entry_is_checked_again(played):
    like = played[0].store.version
    with pytest.raises(Broken, match=r"party\.wren\.hope"):
        read_version(like.text.replace("hope = 4", "hope = 4.0"), decode, like)


@pytest.mark.parametrize("older_copy", [False, True])
def test_the_moves_that_an_edit_takes_back_are_those_that_the_whole_journal_gives(played, path, older_copy):
    table, earlier = played[0], played[1][2]
    path.write_text(
        earlier.text if older_copy else path.read_text().replace("fear = 3", f"fear = {earlier.campaign.fear}")
    )
    table.run("mark boon")
    marked = table.store.history.do(lambda history: history.journal())
    assert [entry.undone for entry in marked if entry.line == "fear 3"] == [True]
    assert table.store.history.do(lambda history: history.mark_undone() or history.journal()) == marked


def test_no_version_that_is_written_alike_is_ruled_out_at_a_glance():
    chance = random.Random(2)
    lines = ("a = 1", "a = 10", "b = 1", "", "# a = 1")
    steps = [Step(n, "\n".join(chance.choices(lines, k=4)), None, False) for n in range(200)]
    for edited in steps[:30]:
        assert list(_written_alike(steps, edited.text)) == [step for step in steps if alike(step.text, edited.text)]


@pytest.mark.parametrize(("kind", "model"), [("charms", Charm), ("taboos", Taboo)])
def test_entries_read_one_by_one_are_the_whole_file(kind, model):
    whole = msgspec.convert(shipped("salt_and_thorn", kind)[kind], dict[str, model])
    assert list(getattr(built_in(), kind).items()) == list(whole.items())
