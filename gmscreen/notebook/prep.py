"""What a prep file holds."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from gmscreen.notebook.inline import bare

Section = Literal["tonight", "people", "places", "secrets", "scenes", "tables", "session-zero", "notes"]
Wording = tuple[str, str]
"""An entry's name and text."""

TITLES: Mapping[Section, str] = {
    "tonight": "Tonight",
    "people": "People",
    "places": "Places",
    "secrets": "Secrets",
    "scenes": "Scenes",
    "tables": "Tables",
    "session-zero": "Session zero",
    "notes": "Other notes",
}


class Entry(NamedTuple):
    section: Section
    id: str
    name: str
    """A secret has none."""
    text: str
    """As the GM wrote it, with its line breaks. For a table, its list or Markdown table."""
    line: int
    """Where it starts in the file, from 1."""
    source: str = ""
    """The GM's own note that it is in, from the top of their folder. Empty for the campaign's prep file."""
    aliases: tuple[str, ...] = ()
    ticked: bool = False
    """Whether the GM has ticked its box, as done with."""
    heading: str = ""
    """The heading that makes it what it is."""
    is_a_session: bool = False
    """Whether it is a whole session's note, which is kept among the other notes to be read and searched."""

    @property
    def title(self) -> str:
        """Its name, less any Markdown."""
        return bare(self.name) or self.name

    @property
    def wording(self) -> Wording:
        return self.name, self.text


class Prep(NamedTuple):
    sections: Mapping[Section, Mapping[str, Entry]] = {}
    """Each in the file's order, by id. Tonight is one entry, `tonight`."""
    problems: Sequence[str] = ()
    whole: bool = True
    """Whether the file could be read to its end."""

    def under(self, section: Section) -> Mapping[str, Entry]:
        return self.sections.get(section, {})
