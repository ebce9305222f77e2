"""The kinds of thing that a line can hold, each with its reading and its pick list."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, Literal, NamedTuple

from gmscreen.engine.move import Content, Count, Refused, State
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import listed, slug, titled, words_of

LONGEST_NAME = 60
MOST_FACES = 200
SELDOM = 5
"""From this rank on, a search lists only a few ahead of the GM's own notes."""
BARE_NUMBER = re.compile(r"[+\-−]?[0-9]+")


class Context(NamedTuple, Generic[State, Content]):
    """What a pick list may depend on."""

    campaign: State
    content: Content
    selected: Mapping[str, str]
    args: Mapping[str, Any] = {}
    """The line so far."""
    query: str = ""
    names: Callable[[], Sequence[str]] = tuple
    """The people and places that the GM has named."""


class Choice(NamedTuple):
    id: str
    label: str = ""
    detail: str = ""
    style: str = ""
    about: Sequence[str] = ()
    """Shown beside the list while it is highlighted."""
    rank: int = 0
    """A lower rank is listed first, and wins a name that could be either."""
    key: str = ""
    """Picks it with no Enter."""
    line: str = ""
    """Makes it a short cut: a row that stands for this whole line, and no value."""
    value: object = None
    home: str = ""
    """The campaign's table that it is a key of, if ids there are numbered as they come. A replay may renumber them."""

    @property
    def meant(self) -> object:
        return self.id if self.value is None else self.value


class Unread(Sequence[str]):
    """A row's `about` that is made only when it is looked at, since a long list is built for every line."""

    def __init__(self, read: Callable[[], Sequence[str]]) -> None:
        self._read = read

    @cached_property
    def _lines(self) -> Sequence[str]:
        return self._read()

    def __getitem__(self, index: Any) -> Any:
        return self._lines[index]

    def __len__(self) -> int:
        return len(self._lines)


Choices = Callable[[Context[Any, Any]], Iterable[Choice]]


class Ambiguous(Refused):
    pass


class Kind:
    """A value that is typed, with suggestions. It takes one word, some words, or the rest of the line."""

    in_figures = False
    """Whether it always holds a digit, so that a name before it keeps a last word that has none."""

    def __init__(
        self,
        noun: str,
        read: Callable[[str], object] = str,
        choices: Choices = lambda _: (),
        takes: Literal["word", "words", "rest"] = "word",
    ) -> None:
        self.noun, self._read, self.choices, self.takes = noun, read, choices, takes

    def read(self, text: str, context: Context[Frozen, object]) -> object:
        return self._read(text)

    def take(self, text: str, context: Context[Frozen, object]) -> tuple[object, str]:
        """Its value and, if it names things, their ids."""
        return self.read(text, context), ""

    @property
    def is_a_name(self) -> bool:
        return self._read is read_name

    def suggesting(self, choices: Choices, noun: str = "") -> "Kind":
        return Kind(noun or self.noun, self._read, choices, self.takes)

    def listing(self, context: Context[Frozen, object]) -> list[Choice]:
        return self.found(self.choices(context), context.query)

    def found(self, choices: Iterable[Choice], query: str) -> list[Choice]:
        """What the list shows for a query. It may hold more than a line could name by those words."""
        return [choice for _, choice in ranked(choices, query)]

    def describes(self, query: str) -> bool:
        """Whether the numbers in a query narrow the list, and so are not the next argument."""
        return False


class Pick(Kind):
    """One of a list, by its id or the starts of its words. With `many`, several with commas between."""

    def __init__(self, noun: str, choices: Choices, none: str = "", many: bool = False) -> None:
        super().__init__(noun, choices=choices)
        self.none, self.many = none, many

    def several(self) -> "Pick":
        return Pick(self.noun, self.choices, self.none, many=True)

    def settled(self, matches: Sequence[Choice]) -> bool:
        """Whether a name with these matches is finished once a space follows it."""
        return len(matches) == 1 and not matches[0].line

    def values(self, context: Context[Frozen, object]) -> list[Choice]:
        return [choice for choice in self.choices(context) if not choice.line]

    def read(self, text: str, context: Context[Frozen, object]) -> object:
        return self.take(text, context)[0]

    def take(self, text: str, context: Context[Frozen, object]) -> tuple[object, str]:
        return self.taken(self.match(text, self.values(context))[1])

    def taken(self, chosen: Sequence[Choice]) -> tuple[object, str]:
        value = tuple(dict.fromkeys(choice.meant for choice in chosen)) if self.many else chosen[0].meant
        return value, ",".join(dict.fromkeys(choice.id for choice in chosen))

    def match(self, text: str, choices: Sequence[Choice]) -> tuple[int, list[Choice]]:
        """As `best`, for one name or several. A list is only as close as its loosest name."""
        parts = [part for part in text.split(",") if part.strip()] if self.many else []
        found = [self.best(part, choices) for part in parts or [text]]
        return max(closeness for closeness, _ in found), [choice for _, choice in found]

    def best(self, text: str, choices: Sequence[Choice]) -> tuple[int, Choice]:
        """The choice that the text names, and how closely, 0 being exactly."""
        if BARE_NUMBER.fullmatch(text.strip()):
            raise Refused(f"{text.strip()} is no {self.noun}. {self.what_would_work(choices)}")
        found = ranked(choices, text) if words_of(text) else []
        if not found:
            raise Refused(f"No {self.noun} matches “{text}”. {self.what_would_work(choices)}")
        closest = [choice for closeness, choice in found if closeness == found[0][0]]
        if len(closest) > 1:
            raise Ambiguous(f"“{text}” could be {listed((choice.id for choice in closest), 'or')}.")
        return found[0][0], closest[0]

    def what_would_work(self, choices: Sequence[Choice]) -> str:
        if not choices:
            return self.none or "There is none yet."
        return f"Try {listed((choice.id for choice in choices), 'or', most=8)}."


def ranked(choices: Iterable[Choice], query: str) -> list[tuple[int, Choice]]:
    """The choices that the query matches, closest first."""
    wanted = words_of(query)
    if not wanted:
        return sorted(((2 + choice.rank, choice) for choice in choices), key=lambda found: found[0])
    among, whole = list(choices), "-".join(wanted)
    # An id can itself begin with an article: A. A. Milne is `a-milne`.
    exact = whole if any(choice.id == whole for choice in among) else slug(query)
    starts = exact.casefold().split("-")
    found = []
    for choice in among:
        # Most of a long list falls here, before the slow work of making an id of its label.
        if starts[0] not in _letters(choice.id, choice.label) and exact not in ("th", "the"):
            continue
        name = slug(choice.label)
        if exact in (choice.id, name):
            found.append((0 if exact == choice.id else 1, 0, choice))
        elif hit := next((id_.casefold() for id_ in (choice.id, name) if _starts(starts, id_)), ""):
            found.append((2 + choice.rank, int(not hit.startswith(starts[0])), choice))
        elif len(wanted) == 1 and exact in ("th", "the") and choice.label.startswith("The "):
            found.append((9 + choice.rank, 0, choice))
    return [(closeness, choice) for closeness, _, choice in sorted(found, key=lambda entry: entry[:2])]


@lru_cache(maxsize=16384)
def _letters(id_: str, label: str) -> str:
    """Text that holds every word of the id and the label."""
    plain = label.isascii() and label.replace(" ", "").isalnum()
    return f"{id_} {label if plain else slug(label)}".casefold()


def _starts(starts: Sequence[str], id_: str) -> bool:
    """Whether each begins a word of the id, in order."""
    if len(starts) == 1:
        return f"-{starts[0]}" in f"-{id_.casefold()}"
    words = iter(id_.casefold().split("-"))
    return all(any(word.startswith(start) for word in words) for start in starts)


def fixed(choices: Iterable[Choice]) -> Choices:
    kept = tuple(choices)
    return lambda _: kept


def one_of(noun: str, ids: Iterable[str] | Mapping[Any, str]) -> Pick:
    """A fixed list; a mapping gives each its detail."""
    details = ids if isinstance(ids, Mapping) else dict.fromkeys(ids, "")
    return Pick(noun, fixed(Choice(id_, titled(id_), detail) for id_, detail in details.items()))


def plain_choices(values: Iterable[object]) -> Choices:
    return fixed(Choice(str(value)) for value in values)


def number(noun: str, low: int, high: int, usual: Iterable[object] | None = None) -> Kind:
    def read(text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", text.replace("−", "-")):
            raise Refused(f"The {noun} is a whole number from {low} to {high}, not “{text}”.")
        if not low <= (value := int(text.replace("−", "-"))) <= high:
            raise Refused(f"The {noun} runs from {low} to {high}.")
        return value

    return Kind(noun, read, plain_choices(range(low, min(high, low + 30) + 1) if usual is None else usual))


def _read_count(text: str) -> Count:
    if not re.fullmatch(r"[+-]?[0-9]{1,4}", signed := text.replace("−", "-")):
        raise Refused(f"A count is a number to set it, or +1 or -1 to change it, not “{text}”.")
    return Count(int(signed), relative=signed[0] in "+-")


def _read_faces(text: str) -> list[int]:
    faces = re.split("[/,]", text)
    if len(faces) > MOST_FACES or not all(re.fullmatch("[0-9]{1,4}", face) for face in faces):
        raise Refused(f"Dice are up to {MOST_FACES} numbers with slashes between, as in dice=9/4.")
    return [int(face) for face in faces]


def read_name(text: str) -> str:
    # A comma that ends it only parts it from what comes next.
    name = " ".join(text.split()).rstrip(" ,;")
    if len(name) > LONGEST_NAME:
        raise Refused(f"A name is at most {LONGEST_NAME} characters.")
    if not slug(name).strip("0123456789-"):
        raise Refused("A name needs at least one letter.")
    return name


def known_or_own(known: Iterable[str]) -> Callable[[str], str]:
    """Reads the start of a known id as that id, and any other name as one of the GM's own."""

    def read(text: str) -> str:
        id_ = slug(read_name(text))
        found = [each for each in known if each.startswith(id_)]
        if len(found) > 1 and id_ not in found:
            raise Ambiguous(f"“{text}” could be {listed(found, 'or')}.")
        return found[0] if len(found) == 1 else id_

    return read


def name(noun: str = "name") -> Kind:
    return Kind(noun, read_name, takes="words")


def text(noun: str) -> Kind:
    return Kind(noun, takes="rest")


def menu(noun: str, rows: Choices, none: str = "") -> Pick:
    """A list made only of short cuts to other lines."""
    return Pick(noun, rows, none)


COUNT = Kind("count", _read_count, plain_choices(["+1", "-1", "+2", "-2", "+3", "-3", *range(13)]))
FACES = Kind("dice", _read_faces)
SWITCH = Pick("setting", fixed([Choice("on", value=True), Choice("off", value=False)]))
