"""What was written at the table and is no longer in the prep file, as when an editor saves its older text over it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from gmscreen.engine.words import fresh_id, slug, words_of
from gmscreen.notebook.inline import bare
from gmscreen.notebook.prep import Entry, Prep, Section, Wording
from gmscreen.notebook.secrets import letters, own_words
from gmscreen.storage.history import PrepEdit

_NAMED_BY_THE_GM = ("people", "places", "scenes", "tables")


class Wiped(NamedTuple):
    entry: Entry
    """As it was last written at the table."""
    now: Entry | None
    """What the file has in its place."""
    older: bool
    """Whether that is only an earlier wording, which it can replace."""


def _key(section: str, wording: Wording) -> str:
    name, text = wording
    return letters(own_words(text) or text) if section == "secrets" else slug(bare(name))


def wiped(edits: Iterable[PrepEdit], prep: Prep) -> list[Wiped]:
    """`edits` are those that stand, oldest first."""
    written: dict[tuple[str, str], list[Wording]] = {}
    for edit in edits:
        earlier = [*written.pop((edit.section, _key(edit.section, edit.old)), []), edit.old] if edit.old else []
        if edit.new:
            written[edit.section, _key(edit.section, edit.new)] = [*earlier, edit.new]
    there: dict[tuple[str, str], list[Entry]] = {}
    for section in {section for section, _ in written}:
        for entry in prep.under(cast("Section", section)).values():
            there.setdefault((section, _key(section, entry.wording)), []).append(entry)
    found: list[Wiped] = []
    for (section, key), (*earlier, last) in written.items():
        same = there.get((section, key), [])
        if not any(_holds(entry, earlier, last) for entry in same):
            renamed = (entry for each in earlier for entry in there.get((section, _key(section, each)), []))
            fits = same or list(renamed)
            older = next((entry for entry in fits if entry.wording in earlier), None)
            # A secret that differs is another secret.
            now = older or next(iter(fits if section != "secrets" else ()), None)
            id_ = fresh_id(slug(" ".join((bare(last[0]) or last[1]).split()[:6])), {one.entry.id for one in found})
            found.append(Wiped(Entry(cast("Section", section), id_, *last, 0), now, bool(older)))
    return found


def _holds(entry: Entry, earlier: Sequence[Wording], last: Wording) -> bool:
    """Whether the entry is what was written at the table, or that as the GM has since reworked it."""
    if entry.wording == last or entry.wording in earlier:
        return entry.wording == last
    if not earlier and entry.section in _NAMED_BY_THE_GM:
        return True
    new = set(words_of(last[1])).difference(words_of(earlier[-1][1]) if earlier else ())
    # Short words are in any text.
    new = {word for word in new if len(word) > 3} or new
    return 2 * len(new.intersection(words_of(entry.text))) > len(new) or not new
