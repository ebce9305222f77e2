"""How long it takes to put right a move that lies 500 back: python benchmarks/replay.py"""

import os
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

PARTY = ("Wren", "Odo", "Mabel", "Tam", "Pip")
ROUND = (
    *("roll wren", "settle", "add redcap", "attack redcap odo dice=19/4/4", "take", "hp odo 0", "damage redcap 9"),
    *("charm wren hag-stone", "settle", "dismiss redcap", "mark ken", "fear 5", "scene"),
)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        from gmscreen.games import game_named
        from gmscreen.table import Table

        game = game_named("salt-and-thorn")
        table = Table.create(Path(folder, "long.toml"), game, game.state("Long"))
        opening = [
            *(f"pc add {name} evasion=10 thresholds=7/14" for name in PARTY),
            "learn wren hag-stone",
            "mark fend",
        ]
        for line in (*opening, *islice(cycle(ROUND), 500)):
            table.run(line)
        times = []
        for type_ in ("boon", "bind", "guise", "blight", "ken"):
            began = time.perf_counter()
            table.run(f"amend {len(opening)} mark {type_}")
            times.append(time.perf_counter() - began)
        table.close()
    print(f"An amend that plays 500 moves again, and saves: {statistics.median(times) * 1000:.0f} ms (median of 5)")


if __name__ == "__main__":
    main()
