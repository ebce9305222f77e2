"""The players' view: what it shows, what it never shows, and that it only looks."""

import signal
import time
from contextlib import suppress

import pytest

from gmscreen.cli import main
from gmscreen.engine.move import Refused
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.players.public import SeenRoll
from gmscreen.storage.reading import Watcher
from gmscreen.table.table import decode
from gmscreen.widgets.fitting import width_of
from gmscreen.widgets.players.screen import PlayersScreen
from gmscreen.widgets.salt_and_thorn.players import picture

from helpers import new_table, shell
from monkey import LONGER, SEEDS, Monkey

SIZES = [(80, 24), (120, 36), (200, 50)]
PCS = ["Wren", "Odo", "Mabel", "Bartholomew", "Isolde", "Tam"]
SALTED = (
    *(f"pc add {name} thresholds=7/14 armor=2" for name in PCS),
    "note ZZnote",
    "learn wren salt-at-the-back from=Mab price=ZZprice due=midsummer",
    "teind from=bramblewick ZZteind",
    "know spill-the-salt learned",
    "know lone-magpie telegraphed",
    "taboo lone-magpie",
    "taboo mirror odo",
    "taboo never-thank-them wren held",
    "countdown add standard 9 ZZclock hidden",
    "countdown add manual 4 The Flood",
    "improvise ZZbeast tier=1 hp=4",
    "improvise ZZgone tier=1 hp=4",
    "taboo spill-the-salt zzgone held",
    "dismiss zzgone",
    "spring spill-the-salt",
    "condition tam restrained from=ZZsource",
    "add redcap",
    "foe reveal redcap",
    "add wisp",
    "show card beating-the-bounds",
    "mark boon 3",
    "fear 11",
    "charm wren salt-at-the-back on=zzbeast dice=9/4",
    "settle",
    "charm wren salt-at-the-back on=zzbeast dice=4/9",
)
SECRETS = ["zz", "magpie", "mirror", "never thank", "wisp", "salt spilled where", "beating the bounds"]


def seen_at(table):
    return table.game.players.project(table.campaign, table.context.content)


def drawn(seen, size, turns=0):
    return "\n".join(map(plain, picture(seen, *size, turns)))


def leaks(text, secrets=SECRETS):
    return [secret for secret in secrets if secret.lower() in text.lower()]


def files_under(folder):
    return {each: (each.read_bytes(), each.stat().st_mtime_ns) for each in folder.rglob("*") if each.is_file()}


@pytest.fixture
def table(path):
    table = new_table(path, *SALTED)
    yield table
    table.close()


def test_the_projection_holds_the_public_and_no_secret(table):
    seen = seen_at(table)
    assert leaks(repr(seen)) == []
    assert seen.roll == SeenRoll("Wren, Salt at the Back", "success with Fear", 13, (4, 9), open=True, mood="fear")
    assert [each.name for each in (*seen.foes, *seen.clocks, *seen.taboos)] == ["Redcap", "The Flood", "Spill the Salt"]
    assert [(face.face, face.by) for face in seen.charms[0].faces] == [("fair", ("Wren",))]
    assert (seen.fear.filled, seen.party[1].conditions) == (11, ("Cursed",))
    table.run("discard")
    assert seen_at(table).roll == SeenRoll("Wren, Salt at the Back", "success with Hope", 13, (9, 4), mood="hope")


def test_the_recap_holds_no_secret_and_the_journal_holds_them(table, path):
    recap = shell("export", path, "--players").stdout
    assert leaks(recap) == []
    assert "A curse fell on Odo." in recap and "dice=" not in recap
    assert leaks(shell("export", path).stdout) == SECRETS[:5]


@pytest.mark.parametrize("size", SIZES)
def test_six_pcs_fit_whole(table, size):
    text = drawn(seen_at(table), size)
    for wanted in [*PCS, "Cursed", "Restrained", "Redcap", "The Flood", "Spill the Salt", "SUCCESS WITH FEAR"]:
        assert wanted in text
    assert "…" not in text and "1/2" not in text


def test_a_long_list_turns_its_pages(table):
    table.run("discard")
    charms = table.context.content.charms
    for id_ in charms:
        table.run(f"learn odo {id_}")
    pages = "".join(drawn(seen_at(table), (80, 24), turns) for turns in range(9))
    assert [charm.name for charm in charms.values() if charm.name not in pages] == []


@pytest.mark.parametrize("seed", [*SEEDS, 101])
def test_random_play_lets_no_secret_out(table, path, seed, capsysbinary):
    monkey, content = Monkey(seed), table.context.content
    secrets = {"zznote", "zzprice", "zzteind", "zzsource", "zzgone", "zzclock", "zzbeast"}
    secrets |= {taboo.name for taboo in content.taboos.values()} - {charm.name for charm in content.charms.values()}
    secrets |= {taboo.telegraph for taboo in content.taboos.values()}
    for _ in range(100 * LONGER):
        with suppress(Refused):
            table.run(monkey.line(table))
        campaign = table.campaign
        secrets -= {content.taboos[id_].name for id_, state in campaign.taboos.items() if state == "learned"}
        secrets -= {foe.block for foe in campaign.foes.values() if foe.revealed}
        secrets -= {each.name.lower() for each in campaign.countdowns.values() if not each.hidden}
        seen, size = seen_at(table), (monkey.randint(80, 240), monkey.randint(24, 70))
        rows = picture(seen, *size, monkey.randint(0, 3))
        assert [width_of(row) for row in rows] == [size[0]] * size[1]
        assert leaks(repr(seen) + "".join(map(plain, rows)), secrets) == []
    assert main(["export", str(path), "--players"]) == 0
    assert leaks(capsysbinary.readouterr().out.decode(), secrets) == []


def test_it_is_live_and_outlasts_a_broken_file(table, path, terminal):
    screen = terminal("players", path).shows("The dice", "Bartholomew")
    table.run("discard")
    screen.shows("The last roll")
    good = path.read_text("utf-8")
    for broken in (good.replace("fear = 11", 'fear = "ZZbroken"'), ""):
        path.write_text(broken, "utf-8")
        deadline = time.monotonic() + 0.8
        screen.until(lambda deadline=deadline: time.monotonic() > deadline).shows("Bartholomew")
    path.write_text(good.replace("Bartholomew", "Barnaby"), "utf-8")
    assert screen.shows("Barnaby").type("q").exit_status() == 0
    assert leaks(screen.output.decode(), [*SECRETS, "cannot be read"]) == []


def test_half_a_file_is_not_believed(table, path):
    whole = path.read_text("utf-8")
    watcher = Watcher(path, decode, whole)
    path.write_text(whole[: whole.index("hidden = true", whole.index("ZZclock"))], "utf-8")
    assert watcher.news() is None
    path.write_text(whole.replace("fear = 11", "fear = 2"), "utf-8")
    assert watcher.news() is None
    assert watcher.news().campaign.fear == 2


def test_it_makes_no_file_and_ends_on_a_hangup(table, path, tmp_path, terminal):
    alone = tmp_path / "alone.toml"
    alone.write_bytes(path.read_bytes())
    before = files_under(tmp_path)
    screen = terminal("players", alone).shows("Bartholomew")
    screen.process.kill(signal.SIGHUP)
    assert screen.exit_status() == 128 + signal.SIGHUP
    assert files_under(tmp_path) == before


def test_a_file_broken_at_launch_is_not_quoted(table, path):
    path.write_text(path.read_text("utf-8").replace("fear = 11", 'fear = "ZZbroken"'), "utf-8")
    done = shell("players", path)
    assert (done.returncode, "ZZ" in done.stderr, "gmscreen status" in done.stderr) == (1, False, True)


def test_a_game_may_have_no_players_side(table, path, monkeypatch, capsys):
    monkeypatch.setattr(table.game, "players", None)
    assert main(["players", str(path)]) == 1
    assert main(["export", str(path), "--players"]) == 0
    out, err = capsys.readouterr()
    assert "has no players' view" in err and "has no handout" in err
    assert "joined the party." in out and "Known charms" not in out


@pytest.mark.parametrize("size", SIZES[:2], ids=["80x24", "120x36"])
def test_picture(snap_compare, table, size):
    assert snap_compare(PlayersScreen(table.game.id, seen_at(table)), terminal_size=size)
