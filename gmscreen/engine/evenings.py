"""From one evening to the next: what the GM is reminded of."""

from collections.abc import Callable, Mapping, Sequence

from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.story import Story
from gmscreen.engine.text import StyledLine, dim, labelled, plain, spans

_COLUMN = 38

Hanging = Mapping[str, Sequence[str]]
"""What is still hanging over the table, under short labels."""


def previously(rows: Hanging) -> Card:
    """The card that opens a game session."""
    return Card("Previously", _rows(rows), follows=True)


def _rows(rows: Hanging) -> list[StyledLine]:
    return [labelled(label, "; ".join(items) or dim("none"), width=11) for label, items in rows.items()]


def _paired(rows: Sequence[StyledLine]) -> list[StyledLine]:
    """Short rows go side by side, so that a small screen has room for all."""
    paired: list[StyledLine] = []
    for row in rows:
        if paired and max(left := len(plain(paired[-1])), len(plain(row))) < _COLUMN:
            label, *rest = spans(row)
            paired[-1] = [
                *paired[-1],
                " " * (_COLUMN - left),
                label._replace(style=label.style.replace("hang", "")),
                *rest,
            ]
        else:
            paired.append(row)
    return paired


def after_a_wrap(story: Story, session: int, scene: int, hanging: Callable[[], Hanging]) -> Card | None:
    """Until the session after the one that was wrapped up is under way."""
    ended = str(session) in story.stopped
    stopped = story.stopped.get(str(session if ended else session - 1))
    if stopped is None or (scene > 1 and not ended):
        return None
    body = _rows({"We stopped": [stopped]} if stopped else {})
    body += _paired(_rows({label: items for label, items in hanging().items() if items}))
    offers = [Offer("enter", f"begin session {session + 1}", "session")] * ended
    return Card("Previously", body or [[dim("Nothing was left hanging.")]], offers)
