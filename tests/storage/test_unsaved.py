"""A full disk or a folder that cannot be written."""

import errno
import signal
import stat
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from gmscreen.storage import files, places
from gmscreen.table import Table

from helpers import GMSCREEN, new_table, shell, status_of, status_on_disk

if sys.platform == "linux":
    import resource

    ROOM = resource.getrlimit(resource.RLIMIT_FSIZE)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="fills the disk by limiting another process's file size")


@pytest.fixture(autouse=True)
def no_bytecode(home, monkeypatch):
    """A size limit would cut short a module's cached bytecode, and every later import of it would fail."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


def fill_disk(screen, room=0):
    resource.prlimit(screen.process.pid, resource.RLIMIT_FSIZE, (room, ROOM[1]))


def limited(room):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, ROOM[1]))


@contextmanager
def refusing(ending=""):
    replace_file = files.replace_file

    def refuse(path, *args, **options):
        if path.name.endswith(ending):
            raise OSError(errno.EROFS, "Read-only file system")
        replace_file(path, *args, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "replace_file", refuse)
        patch.setattr("gmscreen.storage.notes.replace_file", refuse)
        yield


def journal(path):
    with closing(Table.open(path)) as table:
        return [entry.line for entry in table.recent[1:]]


@on_linux
def test_play_goes_on_and_everything_arrives_once(terminal, path):
    new_table(path, "fear 1").close()
    screen = terminal(path).shows("Reckoning")
    fill_disk(screen)
    screen.type("fnowl⏎ffu").shows("NOT SAVED", "Undid")
    assert "fear = 1" in path.read_text()
    fill_disk(screen, ROOM[0])
    assert screen.until(lambda: "NOT SAVED" not in screen.text).type("q").exit_status() == 0
    assert (status_on_disk(path)["fear"], len(journal(path))) == (3, 6)
    assert path.with_suffix(".notes.md").read_text() == "- Session 1, scene 1: owl\n"


@on_linux
def test_both_versions_are_kept_and_no_scraps(terminal, path):
    new_table(path).close()
    screen = terminal(path).shows("Reckoning")
    fill_disk(screen, 20)
    screen.type("f").shows("NOT SAVED")
    shell("do", path, "fear 9")
    screen.type("ff").shows("Fear (3)")
    fill_disk(screen, ROOM[0])
    screen.shows("is kept as")
    (theirs,) = path.parent.glob(f"{path.name}.*")
    assert ("fear = 9" in theirs.read_text(), status_on_disk(path)["fear"]) == (True, 3)


READ_ONLY = """
import sys
from gmscreen import cli
from gmscreen.storage import files
replace_file = files.replace_file
def refuse(path, *args, **options):
    if path.name == "bramblewick.toml":
        raise PermissionError(13, "Permission denied")
    replace_file(path, *args, **options)
files.replace_file = refuse
sys.exit(cli.main())
"""


@pytest.mark.parametrize("ending", ["quit", "SIGTERM"])
def test_leaving_unsaved_puts_the_campaign_elsewhere(terminal, path, ending):
    new_table(path, "fear 1").close()
    screen = terminal(path, program=[sys.executable, "-c", READ_ONLY]).shows("Reckoning")
    screen.type("nowl⏎f").shows("NOT SAVED", "Fear (2)")
    if ending == "quit":
        assert screen.type("q").shows("save somewhere else").type("⏎spare⏎").shows("Saved as").type("q")
    else:
        screen.process.kill(signal.SIGTERM)
    assert (screen.exit_status() == 0) == (ending == "quit")
    (spare,) = places.campaigns()
    assert ending == "quit" or spare.name.encode() in screen.output
    assert (status_on_disk(spare)["fear"], len(journal(spare)), places.last_used()) == (2, 3, spare)
    assert spare.with_suffix(".notes.md").read_text().count("owl") == 1


@on_linux
def test_with_nowhere_to_save_the_screen_says_so(terminal, path):
    new_table(path).close()
    screen = terminal(path).shows("Reckoning")
    fill_disk(screen)
    screen.type("f").shows("NOT SAVED").process.kill(signal.SIGTERM)
    assert screen.exit_status() == 128 + signal.SIGTERM
    assert b"could not be saved anywhere" in screen.output


@on_linux
def test_do_on_a_full_disk_fails_and_changes_nothing(path):
    new_table(path, "fear 1").close()
    result = subprocess.run([*GMSCREEN, "do", path, "fear 2"], preexec_fn=limited(0), capture_output=True, text=True)
    assert (result.returncode, "was not saved" in result.stderr) == (1, True)
    assert journal(path) == ["fear 1"]


@on_linux
def test_a_killed_screens_journal_is_read_on_a_full_disk(terminal, path):
    new_table(path).close()
    screen = terminal(path).shows("Reckoning").type("nowl⏎").shows("Note: owl")
    screen.process.kill(signal.SIGKILL)
    screen.exit_status()
    result = subprocess.run([*GMSCREEN, "do", path, "journal"], preexec_fn=limited(0), capture_output=True, text=True)
    assert "Note: owl" in result.stdout


def test_an_owed_note_shows_and_arrives_once_whoever_writes_it(path):
    with closing(new_table(path)) as table:
        with refusing(".md"):
            table.run("note owl")
            assert table.store.unsaved
            assert len(table.store.notes.lines()) == 1
        shell("status", path)
        table.catch_up()
        assert (table.store.unsaved, table.store.notes.path.read_text().count("owl")) == ("", 1)


def test_every_outside_version_is_kept_while_saving_fails(path):
    with closing(new_table(path)) as table:
        with refusing(".toml"):
            table.run("fear 1")
            for fear in (8, 9):
                shell("do", path, f"fear {fear}")
                table.catch_up()
                table.catch_up()
        table.catch_up()
        assert (len(list(path.parent.glob(f"{path.name}.other-*"))), status_on_disk(path)["fear"]) == (2, 1)


def test_a_history_that_was_out_of_reach_takes_in_outside_moves(path):
    with closing(new_table(path, "fear 1")) as table:
        table.store.history.take_into_memory()
        shell("do", path, "fear 2")
        table.run("fear 3")
    assert journal(path) == ["fear 1", "fear 2", "fear 3"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and symlinks")
def test_a_symlink_and_the_mode_are_kept(path, tmp_path):
    new_table(path).close()
    path.chmod(0o600)
    link = tmp_path / "link.toml"
    link.symlink_to(path)
    with closing(Table.open(link)) as table:
        with refusing():
            table.run("fear 1")
        table.run("fear 2")
        assert status_on_disk(path) == status_of(table)
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o600)
    assert journal(path) == ["fear 1", "fear 2"]
