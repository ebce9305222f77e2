"""Which moves a hand edit takes back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise, zip_longest

from msgspec.structs import asdict, replace

from gmscreen.engine.schema import Frozen, tables
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import Step
from gmscreen.storage.version import Decode, Version, read_version
from gmscreen.storage.writer import revision_of

MOST_WEIGHED = 40
"""Of the moves that touched the edited keys, since each costs a reading of the whole campaign."""
_THING = object()
"""Stands for a table such as [party.wren] being there at all."""
Values = dict[tuple[str, ...], object]


def taken_back(steps: Sequence[Step], edited: Version, older: bool, decode: Decode) -> tuple[int, tuple[int, ...]]:
    """The step that the file went back to, or 0, and the steps before it that the edit reverts. Newest comes first."""
    revision, same = edited.header.revision, list(_written_alike(steps, edited.text))
    no_newer = [step for step in steps if revision_of(step.text) <= revision] if older else steps
    if same:
        base = next((step for step in same if not older or revision_of(step.text) <= revision), same[0])
        return (0 if base is steps[0] else base.number), ()
    no_newer = no_newer or steps[-1:]
    reverted: tuple[int, ...] = ()
    # An old version can need homebrew that has gone since.
    with suppress(Unusable):
        reverted = _reverted(no_newer, edited, decode) if no_newer else ()
    return (no_newer[0].number if older and no_newer else 0), reverted


def alike(one: str, other: str) -> bool:
    """But for comments, the revision and the format's number."""
    return _lines(one) == _lines(other)


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line and not line.startswith(("#", "revision ", "format "))]


def _written_alike(steps: Sequence[Step], text: str) -> Iterator[Step]:
    lines = _lines(text)
    counts, telling = Counter(lines), list[str]()
    for step in steps:
        # A line that told one version from the text tells most of its neighbours too, at a glance.
        if line := next((line for line in telling if _rules_out(step.text, line, counts[line])), None):
            telling.remove(line)
            telling.insert(0, line)
        elif (theirs := _lines(step.text)) == lines:
            yield step
        else:
            telling = [*islice((line for line, _ in Counter(theirs).items() ^ counts.items()), 2), *telling[:4]]


def _rules_out(text: str, line: str, count: int) -> bool:
    """Whether the text surely holds the line some other number of times."""
    return text.count(line) < count or text.count(f"\n{line}\n") > count


def _keys_changed(one: str, other: str) -> set[str]:
    paragraphs = one.split("\n\n"), other.split("\n\n")
    differing = [pair for pair in zip_longest(*paragraphs, fillvalue="") if pair[0] != pair[1]]
    ours, theirs = (Counter(pair[side] for pair in differing) for side in (0, 1))
    ours, theirs = (Counter(_lines("\n".join(own.elements()))) for own in (ours - theirs, theirs - ours))
    return {line.partition("=")[0].strip() for line, _ in ours.items() ^ theirs.items()}


def _values(value: object, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    """A list counts as its items in any order, so that one can be taken from its middle."""
    if isinstance(value, dict):
        if len(path) == 2:
            yield path, _THING
        for key, each in value.items():
            if not isinstance(each, Frozen):
                yield from _values(each, (*path, key))
    elif isinstance(value, list | tuple):
        yield from Counter((*path, repr(each)) for each in value).items()
    else:
        yield path, value


def _apart(one: Frozen, other: Frozen) -> tuple[Values, Values]:
    """The values of two campaigns, but for the entries that they share."""
    if type(one) is type(other):
        other = replace(other, **{name: own for name, own in asdict(one).items() if own == getattr(other, name)})
    return dict(_values(tables(one, other))), dict(_values(tables(other, one)))


def _differing(one: Values, other: Values) -> set[tuple[str, ...]]:
    return {path for path, _ in one.items() ^ other.items()}


def _reverted(steps: Sequence[Step], edited: Version, decode: Decode) -> tuple[int, ...]:
    """The moves whose every change has been put back, and those that added something now deleted."""
    read: dict[str, Frozen] = {edited.text: edited.campaign}

    def campaign(text: str) -> Frozen:
        if text not in read:
            read[text] = read_version(text, decode, edited).campaign
        return read[text]

    (latest, now), keys = _apart(campaign(steps[0].text), edited.campaign), _keys_changed(steps[0].text, edited.text)
    # For each edited value, the moves that changed it since it last stood as it does now.
    since: dict[tuple[str, ...], list[Step]] = {path: [] for path in _differing(latest, now)}
    left: dict[int, set[tuple[str, ...]]] = {}
    touching = (
        (step, before)
        for step, before in pairwise(steps)
        if before.number == step.number - 1 and keys & _keys_changed(step.text, before.text)
    )
    for step, before in islice(touching, MOST_WEIGHED):
        if not since:
            break
        became, was = _apart(campaign(step.text), campaign(before.text))
        if changed := _differing(became, was):
            left[step.number] = set(changed)
        for path in changed & since.keys():
            since[path].append(step)
            if step.entry.session != since[path][0].entry.session:
                # That a count once stood here, on some other evening, is chance.
                del since[path]
            elif was.get(path) == now.get(path):
                for each in since.pop(path):
                    left[each.number].discard(path)
                if became.get(path) is _THING:
                    left[step.number].clear()
    return tuple(number for number, paths in left.items() if not paths)
