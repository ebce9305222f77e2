"""What a launch leaves out, and that nothing is the worse for it. Each needs a Python of its own."""

import subprocess
import sys


def printed(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()


def test_the_screen_loads_without_textuals_palette_and_both_can_be_had_later():
    program = """
import sys
from gmscreen.cli.unused import load_textual
load_textual()
import gmscreen.cli.launch
print(*(name in sys.modules for name in ("textual.app", "textual.command", "textual.widgets._input", "ssl")))
import ssl, textual.command
print(hasattr(ssl, "SSLContext"), hasattr(textual.command.CommandPalette, "is_open"))
"""
    assert printed(program) == ["True", "False", "False", "False", "True", "True"]


def test_a_long_run_collects_its_garbage_as_usual():
    program = """
import gc, weakref
from gmscreen.__main__ import _put_off_collecting
class Ring:
    def __init__(self):
        self.ring = self
usual = gc.get_threshold()
_put_off_collecting()
print(gc.get_threshold() == usual)
kept = [Ring() for _ in range(200_000)]
garbage = weakref.ref(Ring())
kept += [Ring() for _ in range(20_000)]
print(gc.get_threshold() == usual, garbage() is None)
"""
    assert printed(program) == ["False", "True", "True"]
