"""Names, ids and small turns of phrase."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache

# Terminal controls, direction overrides and lone surrogates: none is ever part of a name.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAKS = re.compile("\r\n|[\t\n\r\v\f\u2028\u2029]")


def clean(text: str) -> str:
    """Text on one line that a terminal can only print."""
    return text if text.isprintable() else _UNSAFE.sub("", _BREAKS.sub(" ", text))


class _InAWord(dict[int, str]):
    """What each character becomes, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        kind = unicodedata.category(char := chr(code))
        self[code] = " " if char.isspace() or kind == "Pd" else char * (kind[0] in "LMN")
        return self[code]


_IN_A_WORD = _InAWord()


@lru_cache(maxsize=16384)
def words_of(name: str) -> tuple[str, ...]:
    """A name's words in lower case, less punctuation."""
    return tuple(unicodedata.normalize("NFKC", name).lower().translate(_IN_A_WORD).split())


@lru_cache(maxsize=16384)
def slug(name: str) -> str:
    """The id of a thing with this name."""
    words = words_of(name)
    return "-".join(words[1:] if len(words) > 1 and words[0] in ("the", "a") else words)


def unquoted(text: str) -> str:
    """Without the quotes that come with a path that is copied, dropped on a terminal, or passed on by cmd.exe."""
    bare = text.strip()
    return bare[1:-1] if len(bare) > 2 and bare[0] + bare[-1] in ('""', "''", "“”", "‘’") else text


def fresh_id(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or the first of `wanted-2`, `wanted-3`… that is free."""
    found, number = wanted, 1
    while found in taken:
        number += 1
        found = f"{wanted}-{number}"
    return found


def titled(id_: str) -> str:
    return id_.replace("-", " ").title()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and", most: int = 16) -> str:
    names = list(items)
    if len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def sentence(text: str) -> str:
    """The text with a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else ".")


def percent(chance: float) -> str:
    """A rounded chance that never claims to be certain when it is not."""
    rounded = int(chance * 100 + 0.5)
    if rounded in (0, 100) and 0 < chance < 1:
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
