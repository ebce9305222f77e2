"""The SRD's Markdown: a heading, a line such as `Tier 1 Bruiser`, labelled numbers, then features."""

import re

from gmscreen.games.daggerheart.importing.entries import Entry, Found, key_of, prose, without_noise
from gmscreen.games.daggerheart.importing.limits import Unreadable

_HEADING = re.compile(r"#{1,6}\s+(.*)")
_KIND = re.compile(r"(?i)[*_> ]*tier (\w+)[*_,]* ([^.:|]{1,40})")
_FEATURE = re.compile(r"(?:[-*] )?[*_]{2,3}([^*_]{1,200})[*_]{2,3}(.*)")
_RANGE = re.compile("(?i)melee|(?:very )?(?:close|far)")


def entries(text: str) -> Found:
    text = without_noise(text)
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    headings = [at for at, (_, line) in enumerate(lines) if _HEADING.match(line)]
    # A block runs through its Features heading, up to any other.
    starts = [at for at in headings if not key_of(lines[at][1]).endswith("features")]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        (number, heading), *rest = lines[start:end]
        body = [line for _, line in rest]
        if any(_KIND.fullmatch(line) for line in body[:3]):
            try:
                yield f"line {number}", _entry(heading.strip("# "), body)
            except Unreadable as problem:
                yield f"line {number}", problem


def _entry(name: str, lines: list[str]) -> Entry:
    entry: Entry = {"name": name}
    split = next((at for at, line in enumerate(lines) if key_of(line).endswith("features") and len(line) < 30), None)
    description = []
    for line in lines[:split]:
        if "tier" not in entry and (kind := _KIND.fullmatch(line)):
            entry |= {"tier": kind[1], "type": kind[2]}
        elif re.search(r":[*_]{2}|[*_]{2}:|^>", line):
            entry |= _labelled(prose(line.lstrip("> ")))
        else:
            description.append(line)
    return entry | {"description": " ".join(description), "feats": _features(lines[split + 1 :] if split else [])}


def _labelled(line: str) -> Entry:
    """`ATK: +1 | Claws: Melee | 1d8+3 phy`, in which the weapon is the label of its range."""
    found: Entry = {}
    for part in line.split("|"):
        label, colon, value = (piece.strip() for piece in part.rpartition(":"))
        if colon and _RANGE.fullmatch(value):
            found |= {"attack": label, "range": value}
        elif colon:
            label, _, value = part.partition(":")
            found[key_of(label)] = value
        elif "range" in found:
            found["damage"] = value
    return found


def _features(lines: list[str]) -> list[Entry]:
    features: list[tuple[str, list[str]]] = []
    for line in lines:
        head = _FEATURE.match(line)
        if head and (re.search(r"(?i)\b(?:passive|action|reaction|evolution)\b", head[1]) or line.startswith("***")):
            features.append((head[1], [head[2].lstrip(": ")]))
        elif features:
            features[-1][1].append(line)
    return [{"name": name, "text": " ".join(text)} for name, text in features]
