"""Many countdowns, and what the recap keeps of one that is gone."""

from contextlib import closing

import pytest

from gmscreen.cli import main
from gmscreen.engine.move import Refused
from gmscreen.table import Table

from helpers import as_an_earlier_release, new_table, status_on_disk

MAB = "countdown add standard 4 Mab betrays them"
REDCAP = ("add redcap", "foe reveal redcap", "hp redcap 6")
RUN_OUT = ("countdown tick mab 4",)
SECRET = [
    (MAB, "countdown hide mab", "countdown drop mab"),
    (MAB, "countdown hide mab", "countdown tick mab 4"),
    (*REDCAP, "foe hide redcap", "scene"),
    (*REDCAP, "foe hide redcap", "dismiss redcap", "add redcap"),
]


def recap(path, capsys, *lines):
    if lines:
        new_table(path, *lines).close()
    assert main(["export", str(path), "--players"]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("lines", [*SECRET, (*REDCAP, "foe edit redcap name=Grub", "foe hide grub")])
def test_what_was_last_hidden_stays_out_of_the_recap(path, capsys, lines):
    assert not {"Mab", "Redcap"} & set(recap(path, capsys, *lines).split())


@pytest.mark.parametrize("lines", SECRET)
def test_a_journal_that_does_not_say_what_it_is_about_keeps_secrets_too(path, capsys, lines):
    new_table(path, "countdown add manual 1 Dawn", "countdown tick dawn", *lines).close()
    as_an_earlier_release(path, early=True)
    assert "Time ran out: Dawn" in (told := recap(path, capsys)) and "Mab" not in told and "Redcap" not in told


def test_what_the_players_saw_to_its_end_stays_in_though_a_secret_takes_its_name(path, capsys):
    told = recap(path, capsys, *REDCAP, "scene", "add redcap", MAB, *RUN_OUT, f"{MAB} hidden", *RUN_OUT)
    assert "The party defeated Redcap." in told and told.count("Time ran out: Mab betrays them.") == 1


def test_a_secrets_successor_does_not_give_it_away(path, capsys):
    told = recap(path, capsys, f"{MAB} hidden", *RUN_OUT, "scene", MAB, *RUN_OUT)
    assert "Scene 2\n\nTime ran out: Mab" in told and told.count("Mab") == 1


def test_a_file_past_the_limit_opens_and_ticks_in_place_but_starts_no_more(path):
    new_table(path, "pc add Wren").close()
    entries = (f'\n[countdowns.c{n}]\nname = "C{n}"\nleft = {1 + n % 3}\nstart = 9\n' for n in range(330))
    path.write_text(
        "# Mine.\n" + path.read_text("utf-8") + "".join(entries).replace("left = 2", "left = 2  # soon"), "utf-8"
    )
    with closing(Table.open(path)) as table:
        table.run("report wren success-hope")
        with pytest.raises(Refused, match="at most 200 countdowns"):
            table.run(MAB)
    left = {id_: each["left"] for id_, each in status_on_disk(path)["countdowns"].items()}
    assert left == {f"c{n}": n % 3 for n in range(330) if n % 3}
    assert path.read_text("utf-8").count("left = 1  # soon") == 110


def test_an_export_that_cannot_be_finished_leaves_the_last_one(path, monkeypatch):
    new_table(path, MAB).close()
    last = path.with_name("recap.md")
    last.write_text("Last week.")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert main(["export", str(path), "-o", str(last)]) == 1
    assert last.read_text() == "Last week."


def test_there_is_no_recap_while_a_key_is_misspelt(path, capsys):
    new_table(path, f"{MAB} hidden").close()
    path.write_text(path.read_text("utf-8").replace("hidden", "hiden"), "utf-8")
    assert main(["export", str(path), "--players"]) == 1
    assert "Mab" not in "".join(capsys.readouterr())
