"""Power cuts, simulated from the system calls of real play. It needs strace.

Run as `power_cuts.py [CUTS [SECTOR]]` for a count of what the cuts cost.
"""

import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from gmscreen.table import Table

from helpers import GMSCREEN, new_table

_CALLS = "openat,write,pwrite64,ftruncate,fsync,fdatasync,unlink,unlinkat,rename,renameat,renameat2"
_CALL = re.compile(r"(\w+)\((.*)\) += (\d+)")
_TEXT = re.compile(r'["<]((?:\\x..)*)[">]')


class File:
    def __init__(self, data=b""):
        self.now = self.synced = data
        self.writes = []

    def write(self, at, data):
        self.now = _put(self.now, at, data)
        self.writes.append((at, data))

    def after_a_cut(self, chance, sector):
        """Each sector written since the last sync may have reached the drive, or not."""
        data, odds = self.synced, chance.random()
        for at, written in self.writes:
            for start in range(at - at % sector, at + len(written), sector):
                if chance.random() < odds:
                    data = _put(data, max(at, start), written[max(0, start - at) : start + sector - at])
        return data


def _put(old, at, data):
    return old[:at].ljust(at, b"\0") + data + old[at + len(data) :]


class Drive:
    """One folder. Changes to its names reach the drive in order, and for certain only when it is synced."""

    def __init__(self, folder):
        self.folder = folder
        self.names = [{path.name: File(path.read_bytes()) for path in folder.iterdir()}]
        self.shown = 0

    def hear(self, line):
        """Says whether the call touched the folder."""
        if not (found := _CALL.match(line)):
            return False
        call, arguments, result = found.groups()
        texts = [bytes.fromhex(each.replace("\\x", "")) for each in _TEXT.findall(arguments.replace("AT_FDCWD<", ""))]
        path, names = Path(texts[0].decode()), self.names[-1]
        if call == "write" and arguments.startswith("1<"):
            self.shown += texts[1].count(b"\n")
        elif path == self.folder and "sync" in call:
            self.names = [names]
        elif path.parent != self.folder:
            return False
        elif call == "openat":
            if path.name in names:
                return False
            self.names.append(names | {path.name: File()})
        elif call.startswith(("unlink", "rename")):
            renamed = {Path(new.decode()).name: names[path.name] for new in texts[1:]}
            self.names.append({name: file for name, file in names.items() if name != path.name} | renamed)
        elif "sync" in call:
            names[path.name].synced, names[path.name].writes = names[path.name].now, []
        else:
            assert "write" in call, line
            at = int(arguments.rpartition(" ")[2]) if call == "pwrite64" else len(names[path.name].now)
            names[path.name].write(at, texts[1][: int(result)])
        return True

    def cut(self, folder, chance, sector):
        folder.mkdir()
        for name, file in chance.choice(self.names).items():
            (folder / name).write_bytes(file.after_a_cut(chance, sector))


def costs(folder, cuts, sector=4096, earlier=40, played=12):
    """For each cut, how many of the moves that had been shown are gone from the journal or from undo."""
    # Each prints one line.
    lines = [f"note {n}" if n % 3 == 0 else f"fear {n % 12 + 1}" for n in range(earlier + played)]
    path, trace, chance = folder.resolve() / "played" / "b.toml", folder / "trace", random.Random(1)
    new_table(path, *lines[:earlier]).close()
    drive, rehearsal = Drive(path.parent), Drive(path.parent)
    strace = ["strace", "-o", trace, "-y", "-xx", "-s", "999999", "-e", f"trace={_CALLS}"]
    subprocess.run([*strace, *GMSCREEN, "do", path, *lines[earlier:]], check=True, capture_output=True)
    calls = [line for line in trace.read_text().splitlines() if rehearsal.hear(line)]
    instants = Counter(chance.choices(range(len(calls)), k=cuts))
    for instant, line in enumerate(calls):
        drive.hear(line)
        for each in range(instants[instant]):
            drive.cut(left := folder / f"cut-{instant}-{each}", chance, sector)
            yield _cost(left / path.name, lines[: earlier + drive.shown])


def _cost(path, shown):
    with closing(Table.open(path)) as table:
        steps, journal = table.store.history.do(lambda history: (history.steps(), history.journal()))
        assert len(table.store.notes.lines()) >= sum(line.startswith("note") for line in shown)
        if any(path.parent.glob("*.damaged-*")):
            return "damaged"
    kept = [[entry.line for entry in entries[1:]] for entries in (journal, [step.entry for step in steps[::-1]])]
    return max(sum(each[n : n + 1] != [line] for n, line in enumerate(shown)) for each in kept)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        numbers = [int(word) for word in sys.argv[1:]] or [400]
        for cost, count in Counter(costs(Path(scratch), *numbers)).most_common():
            print(f"{count} cuts: " + ("the history was damaged" if cost == "damaged" else f"{cost} moves lost"))
