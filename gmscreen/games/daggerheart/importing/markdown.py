"""The SRD's Markdown: a heading, a line such as `Tier 1 Bruiser`, labelled numbers, then features."""

import re

from gmscreen.games.daggerheart.importing.entries import Entry, Found, key_of, prose, without_noise
from gmscreen.games.daggerheart.importing.spellings import KINDS
from gmscreen.textfile import Unreadable

_HEADING = re.compile(r"#{1,6}\s+(.*)")
_KIND = re.compile(r"(?i)[*_> ]*tier (\w+)[*_,]* ([^.:|]{1,40})")
_FEATURE = re.compile(r"(?:[-*] )?[*_]{2,3}([^*_]{1,200})[*_]{2,3}(.*)")
_SECTION = re.compile(rf"(?i)[#*_ ]*(?:[\w ]{{0,20}}features?|feats|abilities|({'|'.join(KINDS)})s?)[*_: ]*")
_TITLED = re.compile(rf"(?i)#+ (.+(?:[-–—:] ?|\()(?:{'|'.join(KINDS)})\b.*|(?:{'|'.join(KINDS)})(?::| [-–—]) .+)")
_KINDED = re.compile(rf"(?i)\b(?:{'|'.join(KINDS)})\b")
_RANGE = re.compile("(?i)melee|(?:very )?(?:close|far)")


def entries(text: str) -> Found:
    text = without_noise(text)
    lines = [(number, " ".join(line.split())) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    titles = [at for at, (_, line) in enumerate(lines) if _HEADING.match(line)]
    # A block runs through the headings of its features, up to any other.
    starts = [at for at in titles if _begins_a_block(lines, at, at + 2) or not _is_of_features(lines[at][1])]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        (number, heading), *rest = lines[start:end]
        body = [line for _, line in rest]
        if _begins_a_block(lines, start, end):
            try:
                yield f"line {number}", _entry(heading.strip("# "), body)
            except Unreadable as problem:
                yield f"line {number}", problem


def _begins_a_block(lines: list[tuple[int, str]], start: int, end: int) -> bool:
    return any(_KIND.fullmatch(line) for _, line in lines[start + 1 : min(end, start + 4)])


def _is_of_features(line: str) -> bool:
    return bool(_SECTION.fullmatch(line) or _TITLED.fullmatch(line)) or key_of(line).endswith("features")


def _entry(name: str, lines: list[str]) -> Entry:
    entry: Entry = {"name": name}
    split = next((at for at, line in enumerate(lines) if _begins_the_features(line)), len(lines))
    description = []
    for line in lines[:split]:
        if "tier" not in entry and (kind := _KIND.fullmatch(line)):
            entry |= {"tier": kind[1], "type": kind[2]}
        elif re.search(r":[*_]{2}|[*_]{2}:|^>", line):
            entry |= _labelled(prose(line.lstrip("> ")))
        else:
            description.append(line)
    return entry | {"description": " ".join(description), "features": _features(lines[split:])}


def _begins_the_features(line: str) -> bool:
    """Their heading may have been left out."""
    before, features = parted(line)
    return bool(_SECTION.fullmatch(line) or _TITLED.fullmatch(line) or (features and not before.strip("-* ")))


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
    features: list[tuple[str, str, list[str]]] = []
    kind = ""
    for line in lines:
        line = line.lstrip("> ")
        head, (before, run_on) = _FEATURE.match(line), parted("\n" + line)
        if section := _SECTION.fullmatch(line):
            kind = section[1] or ""
        elif titled := _TITLED.fullmatch(line):
            features.append((titled[1], kind, []))
        elif run_on and not before.strip("-* "):
            features += [(name, its_kind, [text]) for name, its_kind, text in run_on]
        elif head and (_KINDED.search(head[1]) or line.startswith("***") or (kind and not _is_an_attack(head[2]))):
            features.append((head[1], kind, [head[2].lstrip(": ")]))
        elif features:
            features[-1][2].append(line)
        else:
            features.append(("", kind, [line]))
    return [{"name": name, "type": kind, "text": " ".join(text)} for name, kind, text in features]


def _is_an_attack(rest: str) -> bool:
    """As in an Evolution's `Shard Spit: Close | 1d4+1 phy`."""
    return bool(_RANGE.fullmatch(rest.partition("|")[0].strip(": ")))


_ANY_KIND = rf"(?i:{'|'.join(KINDS)})"
_MARK = r"(?:[*_]{1,3}|</?(?:strong|em|b|i)>){1,2}"
_NAME = r"[^\W\d_][^*_<>.:|\n]{0,80}?"
_THEN_KIND = rf"(?:{_MARK})?(?: ?[–—]| -|:|(?= \()) ?(?:{_MARK})?\(?(?P<kind>{_ANY_KIND})\)?"
_BOLD = r"(?<![^\s>])(?:[*_]{2,3}|<strong>|<b>)(?:<em>|<i>)?"
_ENDS = rf"(?:[:.]{_MARK}|{_MARK}[:.]?|:)"
# Copying often loses the line break between one feature and the next.
_HEADINGS = (
    re.compile(rf"{_BOLD}(?P<name>{_NAME}){_THEN_KIND}{_ENDS}"),
    re.compile(rf"{_BOLD}(?P<kind>{_ANY_KIND})(?::| [-–—]) (?P<name>{_NAME})[:.]?{_MARK}:?"),
    # With no emphasis to go by, it begins a sentence and ends in a colon.
    re.compile(rf"(?:(?<=[.!?)] )|(?<=\n))(?=[^a-z])(?P<name>{_NAME}){_THEN_KIND}:"),
)


def parted(text: str) -> tuple[str, list[tuple[str, str, str]]]:
    """The text before the first heading, then the name, kind and text of each feature that follows."""
    text = re.sub(r"(?:[^\S\n]|&nbsp;)+", " ", text)
    found = sorted((each for pattern in _HEADINGS for each in pattern.finditer(text)), key=lambda each: each.start())
    heads: list[re.Match[str]] = []
    for head in found:
        if not heads or head.start() >= heads[-1].end():
            heads.append(head)
    ends = [*(head.start() for head in heads), len(text)]
    bodies = (prose(text[head.end() : end]) for head, end in zip(heads, ends[1:], strict=True))
    rest = [(prose(head["name"]), head["kind"], body) for head, body in zip(heads, bodies, strict=True)]
    return prose(text[: ends[0]]), rest
