"""What a heading, a folder's name or a tag says that the things under it are."""

from collections.abc import Mapping

from gmscreen.engine.words import slug
from gmscreen.notebook.prep import TITLES, Section


def section_named(words: str, read_as: Mapping[str, str] = {}) -> Section | None:
    """`read_as` is by slug, and has the last word. Its "notes" means nothing special."""
    said = read_as.get(key := slug(words))
    known: dict[str, Section] = {"npcs": "people", "npc": "people", "characters": "people"}
    known |= {"locations": "places", "location": "places", "table": "tables"}
    return next((section for section in TITLES if section == (said or key)), known.get(key))
