"""What the players are told of a secret, and whether they have been."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from gmscreen.engine.story import Story, less_asides
from gmscreen.engine.words import words_of
from gmscreen.notebook.comments import uncommented
from gmscreen.notebook.inline import bare, runs
from gmscreen.notebook.prep import Entry, Prep

LONGEST_PREVIEWED = 120
"""The smallest screen shows this much beside the pick list."""
_BOX = re.compile(r"^\[.\] ")
_NO_WRAP = re.compile(r"[-=]+$|\||\[[^\]]+\]:|[\w -]{1,30}:: |[*_(\[]*[GD]M\b[\w ']{0,10}[*_]*:")
"""Lines that Markdown would let into the paragraph: an empty bullet, a row, a link's target, a field, a GM's label."""
_LEADING_TAGS = re.compile(r"^(?:#[^\W\d][\w/-]* )+")


@lru_cache(maxsize=16384)
def own_words(text: str) -> str:
    """A secret's first line and those that only wrap it, as plain words, less every aside."""
    first, *rest = text.split("\n")
    if rest:
        from gmscreen.notebook.document import Document

        # The first line is the secret's whatever it starts with, so a plain word goes before it.
        end = Document("\n ".join([f"secret {first}", *rest])).blocks[0].end
        first, *rest = uncommented("\n".join([first, *rest][:end])).split("\n")
        rest = list(takewhile(lambda line: not _NO_WRAP.match(line), rest))
    line = _BOX.sub("", " ".join(uncommented(" ".join([first, *rest])).split()))
    return less_asides(_LEADING_TAGS.sub("", "".join(run.text for run in runs(line) if not run.aside)))


def told(secret: Entry) -> str:
    return own_words(secret.text)


def is_previewed_whole(secret: Entry) -> bool:
    # In bytes, since wide characters take two cells.
    return len(told(secret).encode()) <= LONGEST_PREVIEWED


def letters(text: str) -> str:
    return "".join(words_of(text))


@lru_cache(maxsize=16384)
def _whole(text: str) -> str:
    return letters(bare(text))


@lru_cache(maxsize=4)
def _known(revealed: tuple[str, ...]) -> set[str]:
    return set(filter(None, map(_whole, revealed)))


def is_revealed(secret: Entry, story: Story) -> bool:
    """By its letters, even if part of it has been marked as an aside since."""
    if told(secret) in story.revealed:
        return True
    known = _known(story.revealed)
    return bool(known) and (_whole(secret.text) in known or letters(told(secret)) in known)


def is_to_come(secret: Entry, story: Story) -> bool:
    """One that is all struck out, or all comment, has nothing to tell. One that is ticked is done with."""
    return not secret.ticked and bool(told(secret)) and not is_revealed(secret, story)


def cut_down(revealed: Sequence[str], prep: Prep) -> dict[str, str]:
    """For the upgrade of secrets that were copied whole. Only the prep knows that a line was no part of one."""
    written = {_whole(each.text): told(each) for each in prep.under("secrets").values()}
    found = {copy: written.get(_whole(copy), "") for copy in revealed if copy not in written.values()}
    return {copy: words for copy, words in found.items() if words and words != less_asides(copy)}
