"""What a search shares with the pages that it opens."""

from collections.abc import Sequence

from gmscreen.engine.text import StyledLine, spans

FOUND = "bold accent hang"
"""The style that begins the entry at which a page opens."""


class Excerpt(str):
    """The sentence for which a search lists something."""


def found_at(body: Sequence[StyledLine]) -> int | None:
    return next((n for n, line in enumerate(body) if line and spans(line)[0].style == FOUND), None)
