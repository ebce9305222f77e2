"""The program's entry point."""

import gc
import os
import sys


def run() -> int:
    if sys.getfilesystemencoding() == "ascii":
        # Under the C locale, Python could neither read Zoë from the command line nor name a file after her.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Collecting while modules load costs a tenth of the launch. Whatever runs for long turns it on again.
    gc.disable()
    from gmscreen.cli import main

    return main()


if __name__ == "__main__":
    raise SystemExit(run())
