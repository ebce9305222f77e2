"""The program's entry point."""

import gc
import os
import sys

_OBJECTS_AT_LAUNCH = 120_000


def run() -> int:
    if sys.getfilesystemencoding() == "ascii":
        # Under the C locale, Python could neither read Zoë from the command line nor name a file after her.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    _put_off_collecting()
    from gmscreen.cli import main

    return main()


def _put_off_collecting() -> None:
    """Launch makes many objects and no garbage. So the first collection comes late, and sets them aside for good."""
    usual = gc.get_threshold()

    def resume(*_: object) -> None:
        gc.callbacks.remove(resume)
        gc.freeze()
        gc.set_threshold(*usual)

    gc.callbacks.append(resume)
    gc.set_threshold(_OBJECTS_AT_LAUNCH)


if __name__ == "__main__":
    raise SystemExit(run())
