"""Reading a line. Names may run to several words, so every way of reading it is tried."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from gmscreen.engine.kinds import BARE_NUMBER, COUNT, Ambiguous, Context, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import ANYWAY, Command, Param
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import listed

LONGEST_LINE = 4000
MOST_WORDS_IN_A_NAME = 10
MOST_TOKENS = 120
_TOKEN = re.compile(r'(?:["“][^"”]*["”]|\S)+')
_AGAINST = re.compile(r"(v|vs|versus|against|dc)\.?([0-9]*)")


class Incomplete(Refused):
    """The line is sound as far as it goes."""


class Token(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def key(self) -> str:
        """The name before an equals sign, if there is one."""
        found = re.match(r"([A-Za-z][A-Za-z-]*)=", self.text)
        return found[1].lower() if found else ""


class Call(NamedTuple):
    command: Command
    args: Mapping[str, Any]
    """The handler's, by keyword."""
    spelt: Mapping[str, str]
    """The same as text, by each parameter's name, with an id for whatever was picked."""


class Reading(NamedTuple):
    args: Mapping[str, Any] = {}
    position: int = 0
    """How many of the command's arguments are behind it."""
    closeness: Mapping[str, int] = {}
    spelt: Mapping[str, str] = {}

    def with_(self, param: Param, value: object, text: str = "") -> "Reading":
        return self._replace(args={**self.args, param.keyword: value}, spelt={**self.spelt, param.name: text})

    def beats(self, other: "Reading") -> bool:
        pairs = [(own, other.closeness[name]) for name, own in self.closeness.items() if name in other.closeness]
        # An exact id also wins over a reading that leaves its argument out.
        pairs += [(0, 1) for name, own in self.closeness.items() if not own and name not in other.closeness]
        pairs += [(1, 0) for name, theirs in other.closeness.items() if not theirs and name not in self.closeness]
        return all(own <= theirs for own, theirs in pairs) and any(own < theirs for own, theirs in pairs)


@lru_cache(maxsize=1024)
def tokens_of(line: str) -> tuple[Token, ...]:
    if len(line) > LONGEST_LINE:
        raise Refused(f"A line is at most {LONGEST_LINE} characters, and this one has {len(line)}.")
    return tuple(Token(found[0], *found.span()) for found in _TOKEN.finditer(line))


def quoted(text: str) -> str:
    """As an option's value. A double quote inside would end it early."""
    return '"' + re.sub('["“”]', "'", text) + '"'


def unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(r'["“][^"”]*["”]', text) else text


def named_command(commands: Mapping[str, Command], tokens: Sequence[Token]) -> tuple[Command, Sequence[Token]] | None:
    for length in (2, 1):
        if len(tokens) >= length and (command := commands.get(" ".join(t.text.lower() for t in tokens[:length]))):
            return command, tokens[length:]
    return None


def parse(commands: Mapping[str, Command], line: str, context: Context[Frozen, object]) -> Call:
    tokens = tokens_of(line)
    found = named_command(commands, tokens)
    if found is None:
        raise _unknown(commands, tokens)
    command, rest = found
    last = rest[-1].text.lower() if len(rest) > 1 else ""
    if trailing := next((param for param in command.params if param.trails and param.name == last), None):
        reading = Reader(command, line[: rest[-1].start], rest[:-1], context).only().with_(trailing, True)
    else:
        reading = Reader(command, line, rest, context).only()
    return Call(command, reading.args, reading.spelt)


def _unknown(commands: Mapping[str, Command], tokens: Sequence[Token]) -> Refused:
    from difflib import get_close_matches

    if not tokens:
        return Incomplete("The line is empty.")
    first = tokens[0].text.lower()
    family = [name for name in commands if name.startswith(f"{first} ")]
    if family and len(tokens) == 1:
        return Incomplete(f"That could be {listed(family, 'or')}.")
    near = family or get_close_matches(first[:30], commands, 3, 0.5) or ["help"]
    typed = " ".join(token.text for token in tokens[: 1 + bool(family)])[:40]
    return Refused(f"There is no line “{typed}”. Try {listed(near, 'or')}.")


def _shown(value: object) -> str:
    return ",".join(map(_shown, value)) if type(value) is tuple else str(value)


class Reader:
    def __init__(self, command: Command, line: str, tokens: Sequence[Token], context: Context[Frozen, object]) -> None:
        self.command, self.line, self.tokens, self.context = command, line, tokens, context
        self.args = command.args
        self.options = {param.name: param for param in command.params if param.form == "option"}
        self.flags = {param.name: param for param in command.params if param.form == "flag"}
        self.bonus = next((param for param in command.params if param.form == "bonus"), None)
        self.spoken = next((param for param in command.params if param.follows), None)
        if command.takes_anyway:
            self.flags.setdefault(ANYWAY.name, ANYWAY)
        self._furthest: tuple[tuple[int, bool], Refused] = ((-1, False), Refused(command.takes))

    def only(self) -> Reading:
        """The one best reading of the whole line."""
        whole = []
        for reading in self.readings():
            if missing := self.missing(reading):
                self._fail(len(self.tokens), self._incomplete(missing, reading))
            else:
                whole.append(reading)
        best = [reading for reading in whole if not any(other.beats(reading) for other in whole)]
        if not best:
            raise self._furthest[1]
        if any(reading.args != best[0].args for reading in best):
            ways = dict.fromkeys(f"“{self._spelt_out(reading)}”" for reading in best)
            raise Ambiguous(f"That could be {listed(ways, 'or')}.")
        return best[0]

    def _spelt_out(self, reading: Reading) -> str:
        given = [p for p in self.command.params if p.form in ("arg", "flag") and p.keyword in reading.args]
        return " ".join(p.name if p.form == "flag" else _shown(reading.args[p.keyword]) for p in given)

    def readings(self) -> Iterator[Reading]:
        """Every way to read all the tokens, whether or not it leaves arguments missing."""
        return self._from(0, Reading())

    def missing(self, reading: Reading) -> Param | None:
        if (passed := self._passed_over(reading)) and passed.implied and not passed.implied(self.asked(reading)):
            return passed
        return next((param for param in self.args[reading.position :] if param.required), None)

    def _passed_over(self, reading: Reading) -> Param | None:
        return next((p for p in self.args[: reading.position] if p.implied and p.keyword not in reading.args), None)

    def asked(self, reading: Reading) -> Context[Frozen, object]:
        return self.context._replace(args=reading.args)

    def _incomplete(self, param: Param, reading: Reading) -> Refused:
        kind = param.kind
        hint = f" {kind.what_would_work(list(kind.choices(self.asked(reading))))}" if isinstance(kind, Pick) else ""
        return Incomplete(f"It still needs the {kind.noun}.{hint}")

    def _fail(self, index: int, refusal: Refused) -> None:
        """The reading that got furthest has the most telling complaint."""
        reach = (index, isinstance(refusal, Ambiguous))
        if reach > self._furthest[0]:
            self._furthest = (reach, refusal)

    def _from(self, index: int, reading: Reading) -> Iterator[Reading]:
        if index == len(self.tokens):
            yield reading
            return
        if index > MOST_TOKENS:
            raise Refused(f"A line holds at most {MOST_TOKENS} words before its free text.")
        try:
            steps = list(self._steps(index, reading))
        except Refused as refusal:
            self._fail(index, refusal)
            return
        for step in steps:
            yield from self._from(*step)

    def _steps(self, index: int, reading: Reading) -> Iterator[tuple[int, Reading]]:
        token = self.tokens[index]
        word = token.text.lower()
        coming = self.args[reading.position] if reading.position < len(self.args) else None
        if token.key in self.options:
            yield self._option(index, reading)
        elif word in self.flags:
            yield index + 1, reading.with_(self.flags[word], True)
            if coming and self._may_be_a_name(index, coming, reading):
                yield from self._arguments(index, reading)
        elif self.bonus and self._is_bonus(word):
            total = reading.args.get("bonus", 0) + self.bonus.kind.read(word, self.context)
            yield index + 1, reading.with_(self.bonus, total, f"{total:+}")
        elif self.spoken and self._is_spoken(word, self.spoken, reading):
            yield self._spoken(index, self.spoken, reading)
        elif token.key and not (coming and coming.kind.takes == "rest"):
            known = listed((f"{name}=" for name in self.options), "and", 24) or "no options"
            raise Refused(f"{self.command.name} has no {token.key}=. It takes {known}.")
        elif coming is None and (passed := self._passed_over(reading)):
            yield from self._argument(index, passed, reading)
        elif coming is None:
            raise Refused(f"“{token.text[:40]}” does not fit. {self.command.takes}")
        else:
            yield from self._arguments(index, reading)

    def _is_spoken(self, word: str, param: Param, reading: Reading) -> bool:
        """Until the argument that it follows, a number is that argument, and a lone `v` may begin a name."""
        if param.follows in reading.args:
            return bool(BARE_NUMBER.fullmatch(word) or _AGAINST.fullmatch(word))
        return word != "v" and bool(_AGAINST.fullmatch(word)) and not self.missing(reading)

    def _spoken(self, index: int, param: Param, reading: Reading) -> tuple[int, Reading]:
        if param.keyword in reading.args:
            raise Refused(f"The {param.kind.noun} is given twice. Leave one of them out.")
        text = self.tokens[index].text
        if (led := _AGAINST.fullmatch(text.lower())) and not (text := led[2]):
            if (index := index + 1) == len(self.tokens):
                raise Incomplete(f"Give the {param.kind.noun} after “{led[0]}”.")
            text = self.tokens[index].text
        return index + 1, reading.with_(param, param.kind.read(text, self.context), text)

    def _is_bonus(self, word: str) -> bool:
        return bool(self.bonus and word[0] in "+-−" and BARE_NUMBER.fullmatch(word))

    def _may_be_a_name(self, index: int, coming: Param, reading: Reading) -> bool:
        """A PC may be called Held or Armor. Where no name is called for, the word is a flag unless it comes twice."""
        if coming.required:
            return isinstance(coming.kind, Pick)
        word = self.tokens[index].text.lower()
        twice = any(later.text.lower() == word for later in self.tokens[index + 1 :])
        return word in self._ids(reading) and (twice or bool(coming.ask and coming.ask(self.asked(reading))))

    def _ids(self, reading: Reading) -> set[str]:
        """The exact ids that the next argument could take."""
        kinds = [param.kind for param in self.args[reading.position :][:1]]
        return {choice.id for kind in kinds if isinstance(kind, Pick) for choice in kind.values(self.asked(reading))}

    def _option(self, index: int, reading: Reading) -> tuple[int, Reading]:
        token = self.tokens[index]
        param = self.options[token.key]
        if param.keyword in reading.args:
            raise Refused(
                f"The {param.kind.noun} is given twice." if param.follows else f"{param.name}= is given twice."
            )
        value, end = token.text.partition("=")[2], index + 1
        if param.kind.takes != "word" and value == unquoted(value) and reading.position >= self._required:
            # The words that follow need no quotes, up to the first that the line could want for itself.
            end = self._end_of_words(end, flags=param.kind.takes == "words")
            wanted = self._ids(reading)
            end = next((at for at in range(index + 1, end) if self.tokens[at].text.lower() in wanted), end)
            value = self.line[token.start : self.tokens[end - 1].end].partition("=")[2].strip()
        if not unquoted(value).strip():
            raise Incomplete(f"Give the {param.kind.noun} after “{param.name}=”.")
        read, ids = param.kind.take(unquoted(value), self.asked(reading))
        return end, reading.with_(param, read, ids or value)

    @property
    def _required(self) -> int:
        return sum(param.required for param in self.args)

    def _end_of_words(self, index: int, flags: bool = True) -> int:
        for end in range(index, len(self.tokens)):
            key, word = self.tokens[end].key, self.tokens[end].text.lower()
            if key in self.options or (flags and (key or word in self.flags or self._is_bonus(word))):
                return end
        return len(self.tokens)

    def _arguments(self, index: int, reading: Reading) -> Iterator[tuple[int, Reading]]:
        for position in range(reading.position, len(self.args)):
            param = self.args[position]
            after = reading._replace(position=position + 1)
            try:
                yield from self._argument(index, param, after)
            except Refused as refusal:
                self._fail(index, refusal)
            if param.required and not param.implied:
                return

    def _argument(self, index: int, param: Param, reading: Reading) -> Iterator[tuple[int, Reading]]:
        kind, context = param.kind, self.asked(reading)
        if isinstance(kind, Pick):
            yield from self._pick(index, param, kind, reading)
        elif kind.takes == "rest":
            text = self.line[self.tokens[index].start :].strip()
            yield len(self.tokens), reading.with_(param, kind.read(text, context), text)
        else:
            end = index + 1 if kind.takes == "word" else self._end_of_words(index + 1)
            end = max(index + 1, end - (kind.takes == "words" and self._gives_way(self.tokens[end - 1], reading)))
            text = self.line[self.tokens[index].start : self.tokens[end - 1].end]
            value, ids = kind.take(unquoted(text), context)
            yield end, reading.with_(param, value, ids or text)

    def _gives_way(self, last: Token, reading: Reading) -> bool:
        """Words leave their last to a required argument after them, and a number to a count."""
        counted = any(param.kind is COUNT for param in self.args[reading.position :])
        if (wanted := self.missing(reading)) and wanted.kind.in_figures:
            return any(map(str.isdigit, last.text))
        return wanted is not None or (counted and bool(BARE_NUMBER.fullmatch(last.text)))

    def _pick(self, index: int, param: Param, kind: Pick, reading: Reading) -> Iterator[tuple[int, Reading]]:
        choices = kind.values(self.asked(reading))
        follows = {later.kind.takes for later in self.args[reading.position :]}
        found: list[tuple[int, Reading]] = []
        for end in range(index + 1, min(self._end_of_words(index + 1), index + MOST_WORDS_IN_A_NAME) + 1):
            if BARE_NUMBER.fullmatch(number := self.tokens[end - 1].text):
                self._fail(index, Refused(f"{number} is no {kind.noun}. {kind.what_would_work(choices)}"))
                break
            try:
                closeness, chosen = kind.match(self._text(index, end), choices)
            except Refused as refusal:
                self._fail(index, refusal)
                continue
            named = reading.with_(param, *kind.taken(chosen))
            found.append((end, named._replace(closeness={**reading.closeness, param.keyword: closeness})))
            if "words" in follows and not closeness:
                break
        # Free text could start with anything, so the name before it takes no more words than it needs.
        yield from sorted(found, key=lambda step: step[1].closeness[param.keyword])[:1] if "rest" in follows else found

    def _text(self, index: int, end: int) -> str:
        return unquoted(self.line[self.tokens[index].start : self.tokens[end - 1].end])
