"""Times this checkout's gmscreen in a real pty, in turn with a one-widget Textual app.

Run it on a quiet Linux machine: python benchmarks/screen.py [--short] [--rounds N]
"""

import argparse
import os
import random
import re
import sys
import tempfile
import time
import tomllib
from collections import defaultdict
from contextlib import closing, suppress
from importlib.resources import files
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median

import pexpect
from msgspec.structs import replace

from gmscreen.engine.words import slug
from gmscreen.games import game_named
from gmscreen.games.daggerheart.library import library
from gmscreen.games.daggerheart.library.block_texts import texts as cut
from gmscreen.games.salt_and_thorn.library import LIBRARY, built_in
from gmscreen.storage.history import Change, History
from gmscreen.table import Table

ROOT = Path(__file__).resolve().parent.parent
FIRST_FRAME = ("Reckoning", "Isobel", "help")
SIZE = (36, 120)
KEYS = 20
QUIET = 0.1
"""The seconds of silence that end a frame."""
OTHER_KEYS = {
    "damage": (":damage hag 9\r", "u"),
    "attack": (":attack hag odo dice=19/4/4\r", ":undo\r"),
    "mark": (":mark ken\r", ":undo\r"),
    "journal": ("j", "\x1b"),
    "add list": ("a", "\x03"),
}
"""What is typed, and what takes it back."""
IDLE_SECONDS = 10
IMPORTS = 2000
NOTES = 1000
EPITHETS = ("Ashen", "Barrow", "Cinder", "Drowned", "Elder", "Fen", "Gaunt", "Hollow", "Iron", "Marsh", "Pale")
HAUNTS = ("Brook", "Cairn", "Dell", "Ford", "Glen", "Heath", "Knoll", "Mere", "Pit", "Scar", "Tarn", "Weald")
PARTY = ("Wren", "Odo", "Mabel", "Tam", "Isobel")
SETUP = [
    *(f"pc add {name} class=ranger instinct=2 finesse=1 thresholds=7/14 armor=3" for name in PARTY),
    *(f"learn {name} {charm}" for name in PARTY for charm in ("salt", "hag-stone", "rowan")),
    *("add redcap", "add wisp 3", "add hag", "add familiar", "mark ken 8", "taboo mirror odo", "taboo magpie"),
    # Past the opening night's greeting, with every pane in view.
    *("scene", "pane taboos"),
]
ROUND = (
    *("roll wren dice=9/4", "settle", "attack hag odo dice=19/4/4", "take", "hp odo 0", "hp hag 1", "hp hag 0"),
    *("hope wren 3", "fear 6", "fear 5"),
)
SESSIONS, MOVES = 50, 200


def campaign(path):
    game = game_named("salt-and-thorn")
    with closing(Table.create(path, game, game.state("Bramblewick"))) as table:
        for line in SETUP:
            table.run(line)
    return path


def large_campaign(path):
    """60 adversaries, 200 debts and a year's journal, in which one evening's real moves are told over and over."""
    game = game_named("salt-and-thorn")
    with closing(Table.create(path, game, game.state("Bramblewick", session=SESSIONS))) as table:
        for line in (*SETUP, *["add redcap 6", "add wisp 6", "add familiar 6"] * 3, "debt add by=odo to=Hag A lamb"):
            table.run(line)
        (debt,) = table.campaign.debts.values()
        debts = {f"lamb-{number}": replace(debt, price=f"Lamb {number}") for number in range(200)}
        with table.store.locked():
            table.store.commit(replace(table.campaign, debts=debts), "debt add", table.recent[-1].events)
        evening = []
        for line in ROUND * 2:
            table.run(line)
            evening.append((table.store.version, table.recent[-1]))
        with closing(History(None)) as year:
            table.store.history.do(lambda history: history.copy_into(year))
            moves = SESSIONS * MOVES // len(evening) * len(evening)
            for number, (version, entry) in enumerate(islice(cycle(evening), moves)):
                year.confirm(Change(version.text, version.header.revision, replace(entry, session=1 + number // MOVES)))
            table.store.history.do(year.copy_into)
    return path


def with_notes(path):
    """A folder of 1,000 linked notes and 2.4 MB, of which 50 plan a session."""
    for number in range(NOTES):
        lines = [f"The **{word}** road leads to [[Note {(number + n) % NOTES}]]." for n, word in enumerate(HAUNTS, 1)]
        text = f"---\ntags: [lore]\naliases: [Alias {number}]\n---\n" + "\n\n".join(f"{line} " * 5 for line in lines)
        name = f"{('NPCs', 'Places', 'Lore')[number % 3]}/Note {number}"
        if number < SESSIONS:
            items = "".join(f"- {line}\n" for line in lines)
            name, text = (
                f"Sessions/Session {number + 1}",
                f"## Strong start\n{lines[0]}\n## Scenes\n{items}## Secrets\n{items}",
            )
        note = path.parent / "vault" / f"{name}.md"
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(text, "utf-8")
    with closing(Table.open(campaign(path))) as table:
        table.run("set prep vault")
    return path


def bestiary(home):
    """Our blocks under new names, left as an import leaves them."""
    os.environ["XDG_DATA_HOME"] = str(home)
    library.bestiary_folder().mkdir(parents=True)
    frame = (files("gmscreen.games.salt_and_thorn.library") / "adversaries.toml").read_text("utf-8")
    srd = {
        id_: text
        for file in (files("gmscreen.games.daggerheart.library.built_in") / "srd").iterdir()
        for id_, text in cut(file).items()
    }
    reskinned = [srd[id_] for id_ in tomllib.loads(frame)["reskins"]]
    ours = "\n".join([*reskinned, frame.partition("\n[reskins.")[0]])
    texts = re.split(r"(?m)^(?=\[adversaries\.[\w-]+\]$)", ours)[1:]
    blocks = zip(tomllib.loads(ours)["adversaries"].items(), texts, strict=True)
    for epithet, haunt, ((kind, block), text) in islice(product(EPITHETS, HAUNTS, blocks), IMPORTS):
        name = f"{epithet} {haunt} {block['name']}"
        own = text.replace(f"[adversaries.{kind}", f"[adversaries.{slug(name)}").replace(block["name"], name, 1)
        (library.bestiary_folder() / f"{slug(name)}.toml").write_text(own, "utf-8")
    LIBRARY.refresh()
    assert (len(LIBRARY.everything().adversaries), LIBRARY.problems()) == (IMPORTS + len(built_in().adversaries), [])
    return home


class Run:
    def __init__(self, command, home, first_frame):
        env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        env |= {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home), "PYTHONPATH": str(ROOT)}
        start = time.perf_counter()
        self.process = pexpect.spawn(command[0], command[1:], dimensions=SIZE, env=env, maxread=1 << 16)
        self.process.delaybeforesend = self.process.delayafterread = None
        self.wait_for(*first_frame)
        self.launch = time.perf_counter() - start

    def wait_for(self, *texts):
        seen = b""
        while not all(text.encode() in seen for text in texts):
            seen += self.process.read_nonblocking(1 << 16, 30)

    def settle(self, seconds):
        """Uneven pauses, so that keys do not fall in step with Textual's frame timer."""
        time.sleep(seconds + random.uniform(0, 0.02))
        self.process.expect([pexpect.TIMEOUT], timeout=0.005)

    def key(self, key, *drawn):
        self.settle(0.04)
        start = time.perf_counter()
        self.process.send(key)
        self.wait_for(*drawn)
        return time.perf_counter() - start

    def last_key(self, typed):
        """From the last of these keys to the end of whatever it draws, so that no wording is waited for."""
        for keys in filter(None, (typed[:-1], typed[-1])):
            start = time.perf_counter()
            self.process.send(keys)
            patience = 30
            with suppress(pexpect.TIMEOUT):
                while self.process.read_nonblocking(1 << 16, patience):
                    end, patience = time.perf_counter(), QUIET
        return end - start

    def cpu_seconds(self):
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    def finish(self, results, idle):
        if idle:
            before = self.cpu_seconds()
            time.sleep(IDLE_SECONDS)
            results["idle"].append((self.cpu_seconds() - before) / IDLE_SECONDS)
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        results["memory"].append(int(status.split("VmHWM:")[1].split()[0]) / 1024)
        results["launch"].append(self.launch)
        self.process.send("q")
        self.process.expect(pexpect.EOF)
        self.process.close()


def empty(results, home, idle):
    run = Run([sys.executable, str(Path(__file__).with_name("empty_app.py"))], home, ["ready"])
    run.settle(1)
    results["key"] += [run.key("f", f"key {number}.") for number in range(1, KEYS + 1)]
    run.finish(results, idle)


def launched(path, home):
    return Run([sys.executable, "-P", "-m", "gmscreen", str(path)], home, FIRST_FRAME)


def gmscreen(results, home, idle, path, more=False):
    run = launched(path, home)
    run.settle(1)
    for _ in range(KEYS // 2):
        results["key"] += [run.key("f", "gains 1 Fear"), run.key("F", "spends 1 Fear")]
    run.last_key(":charm isobel ")
    results["letter"] += [run.key(word[-1], f"charm isobel {word}") for word in ("h", "ha", "hag")]
    run.last_key("\x03")
    for key, line in (("a", "add"), ("/", "search")):
        results[line].append(run.last_key(key))
        results[f"{line} letter"] += [run.key(word[-1], f"{line} {word}") for word in ("h", "ho", "hol", "holl")]
        run.last_key("\x03")
    if more:
        heavier_keys(results, run, path)
    run.finish(results, idle)


def heavier_keys(results, run, path):
    for name, (typed, back) in OTHER_KEYS.items():
        results[name].append(run.last_key(typed))
        took = run.last_key(back)
        results["undo"] += [took] * (name == "damage")
    results["recap"].append(run.last_key(":recap\r"))
    run.last_key("\x1b")
    # Taking Fear back by hand has the history searched for the moves that it reverts.
    run.key("f", "gains 1 Fear")
    run.last_key(":hope wren 5\r")
    path.write_text(re.sub(r"(?m)^fear = (\d+)", lambda fear: f"fear = {int(fear[1]) - 1}", path.read_text(), count=1))
    start = time.perf_counter()
    run.process.send("f")
    run.wait_for("gains 1 Fear")
    results["hand edit"].append(time.perf_counter() - start)
    run.key("F", "spends 1 Fear")
    run.last_key(":hope wren 2\r")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--folder", help="where to keep the campaigns, since the disk's speed counts")
    parser.add_argument("--short", action="store_true", help="leave out the imports and idling")
    args = parser.parse_args()
    results = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory(dir=args.folder) as folder:
        home = Path(folder)
        stocked = None if args.short else bestiary(home / "stocked")
        os.environ["XDG_DATA_HOME"] = str(home)
        new = campaign(home / "new.toml")
        large = large_campaign(home / "large.toml")
        noted = with_notes(home / "noted.toml")
        for number in range(args.rounds):
            idle = not (number or args.short)
            empty(results["empty"], home, idle)
            gmscreen(results["new"], home, idle, new, more=True)
            gmscreen(results["large"], home, False, large, more=True)
            gmscreen(results["notes"], home, False, noted)
            if not args.short:
                gmscreen(results["imports"], stocked, False, new)
    slowest = max((*OTHER_KEYS, "undo"), key=lambda name: median(results["large"][name]))
    when_large = {
        "launch": "launch",
        "a Fear key": "key",
        f"slowest other: {slowest}": slowest,
        "letter after /": "search letter",
        "recap": "recap",
        "move after a hand edit": "hand edit",
    }
    rows = [
        ("launch to the first full frame", ("new", "launch"), ("empty", "launch"), 1000, "ms"),
        ("key to saved and drawn", ("new", "key"), ("empty", "key"), 1000, "ms"),
        ("letter to list and preview", ("new", "letter"), ("empty", "key"), 1000, "ms"),
        *((f"large, {label}", ("large", name), ("new", name), 1000, "ms") for label, name in when_large.items()),
        ("launch, 1,000 notes", ("notes", "launch"), ("new", "launch"), 1000, "ms"),
        ("key, 1,000 notes", ("notes", "key"), ("new", "key"), 1000, "ms"),
        ("first /, 1,000 notes", ("notes", "search"), ("new", "search"), 1000, "ms"),
        ("letter after /, 1,000 notes", ("notes", "search letter"), ("new", "search letter"), 1000, "ms"),
        ("launch, 2,000 imports", ("imports", "launch"), ("new", "launch"), 1000, "ms"),
        ("key, 2,000 imports", ("imports", "key"), ("new", "key"), 1000, "ms"),
        ("first a, 2,000 imports", ("imports", "add"), ("new", "add"), 1000, "ms"),
        ("letter after a, 2,000 imports", ("imports", "add letter"), ("new", "add letter"), 1000, "ms"),
        ("first /, 2,000 imports", ("imports", "search"), ("new", "search"), 1000, "ms"),
        ("letter after /, 2,000 imports", ("imports", "search letter"), ("new", "search letter"), 1000, "ms"),
        ("peak memory", ("new", "memory"), ("empty", "memory"), 1, "MB"),
        ("idle CPU", ("new", "idle"), ("empty", "idle"), 100, "%"),
    ]
    for label, (ours, measure), (theirs, yardstick), scale, unit in rows:
        if not results[ours][measure]:
            continue
        value, base = median(results[ours][measure]) * scale, median(results[theirs][yardstick]) * scale
        print(f"{label:<32} {value:8.2f} {unit:<2} against {base:8.2f} ({theirs}): {value / base:.2f}×")


if __name__ == "__main__":
    main()
