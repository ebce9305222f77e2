"""The program's entry point."""

import gc


def run() -> int:
    # Collecting while modules load costs a tenth of the launch. Whatever runs for long turns it on again.
    gc.disable()
    from gmscreen.cli import main

    return main()


if __name__ == "__main__":
    raise SystemExit(run())
