"""Times the GM's key with eight phones connected and with none, and how long a move takes to reach them.

Run it on a quiet Linux machine: python benchmarks/phones.py [--rounds N]
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import re
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median

from screen import KEYS, PARTY, campaign, launched
from websockets.asyncio.client import connect

from gmscreen.table import Table

SEATS = [name.lower() for name in (*PARTY, "Pip", "Ned", "Joan")]


def phones(link, pipe):
    """In a process of its own. It reports when each new Fear reached the last of the eight."""

    async def listen(phone, arrivals):
        fear = None
        async for data in phone:
            at, said = time.monotonic(), json.loads(data)
            if said["say"] == "view" and fear != (fear := said["table"]["fear"]["filled"]):
                arrivals.append(at)

    async def sit():
        async with AsyncExitStack() as stack:
            listeners, arrivals = [], defaultdict(list)
            for number, pc in enumerate(SEATS):
                cookie = {"Cookie": f"gmscreen={number:032x}"}
                phone = await stack.enter_async_context(
                    connect(f"ws://{link}/ws", additional_headers=cookie, proxy=None)
                )
                await phone.send(json.dumps({"say": "sit", "id": "sit", "pc": pc}))
                listeners.append(asyncio.create_task(listen(phone, arrivals[pc])))
            pipe.send("seated")
            await asyncio.to_thread(pipe.recv)
            pipe.send([max(each) for each in zip(*arrivals.values(), strict=True)][1:])

    asyncio.run(sit())


def keys(run):
    """When each key was written, and how long it took to be drawn."""
    for _ in range(KEYS // 2):
        for key, drawn in (("f", "gains 1 Fear"), ("F", "spends 1 Fear")):
            took = run.key(key, drawn)
            yield time.monotonic() - took, took


def evening(results, home, path, with_phones):
    run = launched(path, home)
    if with_phones:
        run.process.send("I")
        run.process.expect(re.compile(rb"http://([\d.:]+/\w{13})"))
        ours, theirs = multiprocessing.Pipe()
        crowd = multiprocessing.Process(target=phones, args=(run.process.match[1].decode(), theirs))
        crowd.start()
        ours.recv()
        run.key("\x1b", "undo")
    run.settle(1)
    pressed = list(keys(run))
    results["eight" if with_phones else "none"] += [took for _, took in pressed]
    if with_phones:
        run.settle(0.3)
        ours.send("done")
        results["reach"] += [arrived - at for (at, _), arrived in zip(pressed, ours.recv(), strict=True)]
        crowd.join()
    run.finish(defaultdict(list), idle=False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    results, rounds = defaultdict(list), parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ |= {"XDG_DATA_HOME": folder, "GMSCREEN_HOST": "127.0.0.1"}
        path = campaign(home / "phones.toml")
        with closing(Table.open(path)) as table:
            for pc in SEATS[len(PARTY) :]:
                table.run(f"pc add {pc}")
            table.run("fear 5")
        for _ in range(rounds):
            evening(results, home, path, with_phones=False)
            evening(results, home, path, with_phones=True)
    none, eight, reach = (median(results[name]) * 1000 for name in ("none", "eight", "reach"))
    print(f"key with eight phones    {eight:6.2f} ms against {none:6.2f} with none: {eight / none:.2f}×")
    print(f"key to the eighth phone  {reach:6.2f} ms, and {max(results['reach']) * 1000:.2f} at worst")


if __name__ == "__main__":
    main()
