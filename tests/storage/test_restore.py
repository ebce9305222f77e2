"""A broken, emptied or deleted campaign file comes back."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller

from helpers import command, new_table, press, shell, status_of, status_on_disk


def set_aside(path):
    return [file.read_bytes() for file in path.parent.glob(f"{path.name}.*")]


@pytest.mark.parametrize("damage", [b"", b"fear = [", b"\xff\xfe\0", None])
def test_the_shell_refuses_then_restores(path, damage):
    new_table(path, "fear 2", "fear 3").close()
    path.unlink() if damage is None else path.write_bytes(damage)
    refused = command("do", path, "fear 9")
    assert (refused.returncode, "gmscreen restore" in refused.stderr) == (1, True)
    assert (path.read_bytes() if path.exists() else None) == damage
    assert command("restore", path).returncode == 0
    assert (status_on_disk(path)["fear"], set_aside(path)) == (3, [damage] * (damage is not None))


def test_an_earlier_version_is_listed_picked_and_undone(path):
    new_table(path, "fear 2", "fear 3").close()
    assert "nothing changed" in command("restore", path).stdout
    (row,) = (row for row in command("restore", path, "--list").stdout.splitlines() if "fear 2" in row)
    command("restore", path, row.split()[0])
    assert status_on_disk(path)["fear"] == 2
    command("do", path, "undo")
    assert status_on_disk(path)["fear"] == 3


def test_with_no_history_the_broken_file_is_left(path):
    path.write_text("fear = [")
    result = command("restore", path)
    assert (result.returncode, "nothing to restore" in result.stderr, path.read_text()) == (1, True, "fear = [")


@pytest.mark.parametrize("deleted", [False, True])
def test_launch_offers_to_restore(terminal, path, deleted):
    new_table(path, "fear 3").close()
    path.unlink() if deleted else path.write_text("")
    assert terminal(path).shows("[y/N]").type("n⏎").exit_status() == 1
    assert not set_aside(path)
    terminal(path).shows("[y/N]").type("y⏎").shows("Reckoning")
    assert status_on_disk(path)["fear"] == 3


def test_an_open_screen_offers_to_restore(terminal, path):
    new_table(path, "fear 3").close()
    screen = terminal(path).shows("Reckoning")
    path.write_text("fear = [")
    screen.shows("FILE BROKEN").type("fR").shows("Restored").type("f").shows("Fear (4)")
    assert set_aside(path) == [b"fear = ["]


def test_an_open_screen_restores_even_with_its_history_gone(path):
    with closing(new_table(path, "fear 3")) as table:
        controller = Controller(table)
        path.with_suffix(".history").unlink()
        path.write_text("")
        controller.poll()
        press(controller, "R")
        assert (controller.broken, status_on_disk(path)["fear"]) == ("", 3)


def test_an_open_screen_writes_a_deleted_file_again_with_the_latest_move(path):
    with closing(new_table(path, "fear 3")) as table:
        shell("do", path, "fear 4")
        path.unlink()
        table.catch_up()
        assert status_on_disk(path)["fear"] == status_of(table)["fear"] == 4
        assert table.recent[-1].line == "fear 4"
