"""How much one import will read. docs/importing.md states each of these."""

from gmscreen.textfile import Unreadable as Unreadable

LARGEST_FILE = 20_000_000
MOST_FILES = 10_000
MOST_ENTRIES = 10_000
"""In one file."""
MOST_BLOCKS = 10_000
"""In one import."""
DEEPEST = 32
MOST_YAML_VALUES = 1_000_000
"""With every alias written out."""
MOST_FEATURES = 50
LONGEST_NAME = 100
TOO_DEEP = f"it is nested more than {DEEPEST} deep"
