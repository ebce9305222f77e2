"""People and places, made of a game's parts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from gmscreen.engine.improvising import Stock
from gmscreen.engine.move import Dice
from gmscreen.engine.words import sentence, slug, words_of

_PERSON = {"want": "Wants", "secret": "Secretly", "custom": "Always", "owes": "Owes"}
_QUARTERS = ("Upper", "Nether", "Old", "Little", "Far", "North", "South", "East", "West")


def _pick(rows: Sequence[str], dice: Dice) -> str:
    return rows[dice(len(rows)) - 1]


def _people(stock: Stock, heard: set[str]) -> Iterator[list[str]]:
    """Names that share no word with another come first, since the table will shorten them."""
    given, family = stock.people["given"], stock.people["family"]
    new_given, new_family = ([name for name in names if heard.isdisjoint(words_of(name))] for names in (given, family))
    yield [f"{first} {last}" for first in new_given or given for last in new_family or family]
    yield [f"{first} {last}" for first in given for last in family]
    for other in family:
        yield [f"{first} {other}-{last}" for first in given for last in family if last != other]


def _places(stock: Stock) -> Iterator[Sequence[str]]:
    names = stock.places["names"]
    yield names
    parts = [name.partition(" ")[::2] if name.lower().startswith("the ") else ("", name) for name in names]
    yield [f"{the} {quarter} {rest}".strip() for the, rest in parts for quarter in _QUARTERS if quarter not in rest]


def fresh_name(stock: Stock, person: bool, taken: Iterable[str], dice: Dice) -> str:
    used = {slug(name) for name in taken}
    heard = {word for name in used for word in name.split("-")}
    names: Sequence[str] = ()
    for names in _people(stock, heard) if person else _places(stock):
        # From a chance start, so that a long list is seldom read through.
        start = dice(len(names)) - 1 if names else 0
        if name := next((name for name in (*names[start:], *names[:start]) if slug(name) not in used), ""):
            return name
    last = _pick(names or stock.people["given"], dice)
    return next(name for number in count(2) if slug(name := f"{last} {number}") not in used)


def describe(stock: Stock, person: bool, dice: Dice) -> str:
    if not person:
        return " ".join(sentence(_pick(stock.places[part], dice)) for part in ("look", "trouble"))
    parts = {part: _pick(rows, dice) for part, rows in stock.people.items() if part not in ("given", "family")}
    article = "An" if parts["calling"][0].lower() in "aeiou" else "A"
    more = (f"{lead} {parts[part]}." for part, lead in _PERSON.items() if part in parts)
    return " ".join([f"{article} {parts['calling']}, {parts['look']}.", *more])
