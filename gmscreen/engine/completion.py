"""The pick list for the word under the cursor."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from gmscreen.engine.kinds import COUNT, Choice, Context, Pick, ranked
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import MOST_WORDS_IN_A_NAME, Reader, Reading, Token, named_command, quoted, tokens_of
from gmscreen.engine.registry import ANYWAY, Command, Param
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import slug, words_of

_WHO_OR_WHERE = ("npc", "teacher", "debtor", "creditor", "ruler", "place", "destination")
"""These list the known names at once. Any other name is more often new, so its list waits for a letter."""


class Row(NamedTuple):
    choice: Choice
    text: str
    """The line with this row taken."""
    as_typed: bool = False
    toggled: str = ""
    """In a list that takes several, the line with this row ticked or unticked."""
    ticked: bool = False


class Completion(NamedTuple):
    rows: Sequence[Row] = ()
    wanted: str = ""
    """What is being asked for."""
    options: Sequence[str] = ()
    """What the line can still take, in words, once it has all that it needs. The likeliest come first."""


def complete(
    commands: Mapping[str, Command], offered: Iterable[Command], text: str, context: Context[Frozen, object]
) -> Completion:
    """`offered` are the commands that can be used now."""
    try:
        tokens = tokens_of(text)
        found = named_command(commands, tokens if text.endswith(" ") else tokens[:-1])
        if found is None:
            return Completion(_command_rows(offered, text), "line")
        command = found[0]
        return _Completer(command, text, tokens[len(command.name.split()) :], context).completion()
    except Refused:
        return Completion()


def _command_rows(offered: Iterable[Command], text: str) -> list[Row]:
    choices = [Choice(c.name.replace(" ", "-"), c.name, about=(f"{c.help}.",)) for c in offered]
    return [Row(choice, f"{choice.label} ") for _, choice in ranked(choices, text)]


def wants_more(command: Command, args: Mapping[str, object], context: Context[Frozen, object]) -> bool:
    """Whether the prompt should go on to an optional argument before it runs the line."""
    return any(p.ask and p.keyword not in args and p.ask(context._replace(args=args)) for p in command.args)


def _id_named(choices: Sequence[Choice], name: str) -> str:
    """A name that could be several, or none, stays as it was typed."""
    found = ranked(choices, name)
    closest = [choice.id for closeness, choice in found if closeness == found[0][0]]
    return closest[0] if len(closest) == 1 else name


def _known_names(param: Param, context: Context[Frozen, object], listed: Sequence[Choice]) -> list[Choice]:
    if not param.kind.is_a_name or not (context.query or {param.name, param.kind.noun} & {*_WHO_OR_WHERE}):
        return []
    starts = slug(context.query).split("-") if len(words_of(context.query)) > 1 else words_of(context.query)
    likely = (name for name in context.names() if all(map(" ".join(words_of(name)).count, starts)))
    names = [Choice(name if name.isalnum() else quoted(name), name) for name in dict.fromkeys(islice(likely, 200))]
    taken = {slug(choice.label or choice.id) for choice in listed}
    return [choice for _, choice in ranked(names, context.query) if not taken or slug(choice.label) not in taken]


class _Completer:
    def __init__(self, command: Command, text: str, tokens: Sequence[Token], context: Context[Frozen, object]) -> None:
        self.command, self.text, self.tokens, self.context = command, text, tokens, context
        self.mid_word = not text.endswith(" ")

    def completion(self) -> Completion:
        last = len(self.tokens) - self.mid_word
        for split in range(min(last, MOST_WORDS_IN_A_NAME * 3)):
            if (found := self._phrase_from(split)) is not None:
                return found
        if (spoken := self._spoken_number()) is not None:
            return spoken
        reader, reading = self._read_to(last)
        return Completion() if reading is None else self._at_word(reader, reading, last)

    def _spoken_number(self) -> Completion | None:
        """The number as typed is the only row, so that nothing can take its place."""
        if not (self.mid_word and self.tokens and (number := self.tokens[-1].text).isdigit()):
            return None
        (reader, reading), (_, before) = self._read_to(len(self.tokens)), self._read_to(len(self.tokens) - 1)
        param = reader.spoken
        if not (param and reading and param.keyword in reading.args) or (before and param.keyword in before.args):
            return None
        return Completion([Row(Choice(number, f"Against {number}"), f"{self.text} ")], param.kind.noun)

    def _read_to(self, split: int) -> tuple[Reader, Reading | None]:
        reader = Reader(self.command, self.text, self.tokens[:split], self.context)
        return reader, min(reader.readings(), key=lambda r: (-r.position, sum(r.closeness.values())), default=None)

    def _start(self, split: int) -> int:
        return self.tokens[split].start if split < len(self.tokens) else len(self.text)

    def _phrase_from(self, split: int) -> Completion | None:
        """The list for a name or free text that began at an earlier word, if one is still being typed."""
        reader, reading = self._read_to(split)
        phrase = self.tokens[split:]
        if reading is None or reading.position == len(reader.args) or phrase[0].key:
            return None
        param = reader.args[reading.position]
        if param.kind.takes == "rest":
            return self._at_word(reader, reading, split)
        query = self.text[self._start(split) :]
        if param.kind.takes == "words" and any(later.kind is COUNT for later in reader.args[reading.position :]):
            # Its list stays while more words could still make it one of those listed.
            near = ranked(param.kind.choices(reader.asked(reading)), query)
            return self._at_word(reader, reading, split) if near and (self.mid_word or near[0][0] > 1) else None
        if not isinstance(param.kind, Pick) or any(t.key for t in phrase):
            return None
        if any(t.text.lstrip("+-").isdigit() for t in phrase) and not param.kind.describes(query):
            return None
        choices = list(param.kind.choices(reader.asked(reading)._replace(query=query)))
        matches = ranked(choices, query)
        named_at_once = any(choice.id == phrase[0].text.lower() and not choice.line for choice in choices)
        if named_at_once and not (matches and len(phrase) > 1 and reading.position + 1 == len(reader.args)):
            return None
        settled = param.kind.settled([choice for _, choice in matches])
        if not self.mid_word and (settled or (matches and matches[0][0] == 0)):
            return None
        found = param.kind.found(choices, query)
        return Completion(self._rows(found, split), param.kind.noun) if found else None

    def _at_word(self, reader: Reader, reading: Reading, split: int) -> Completion:
        query = self.text[self._start(split) :]
        context = reader.asked(reading)._replace(query=query)
        unused = [p for p in self.command.params if p.form != "arg" and p.keyword not in reading.args]
        unused = [p for p in unused if query or not p.ask or p.ask(context)]
        if split < len(self.tokens) and (param := reader.options.get(self.tokens[split].key)):
            return Completion(self._option_rows(param, context, split), param.kind.noun)
        rows: list[Row] = []
        missing = reader.missing(reading)
        coming = reader.args[reading.position :] or ([missing] if missing else [])
        asks = missing is None and wants_more(self.command, reading.args, self.context)
        for param in coming:
            rows += self._argument_rows(param, context, split)
            if param.required and not (param.implied and query):
                break
        free_text = bool(coming) and coming[0].kind.takes == "rest"
        extras = self._extra_rows(unused, query, split) if (not query if free_text else missing is None) else []
        needed = asks and free_text
        # The last word of a name or a price may look like the start of an option.
        if missing is None and not needed and (not query or (extras and not rows and self._reads_as_typed())):
            go = Row(Choice("", "Leave it open" if asks else "Go ahead", style="good"), self.text, as_typed=True)
            rows.insert(len(rows) if asks else 0, go)
        wanted = coming[0].kind.noun if coming and (missing or asks or query) else ""
        last_needed = not any(param.required for param in coming[1:])
        options = [param.words for param in unused if param.name != ANYWAY.name and last_needed]
        return Completion(rows + extras, wanted, options)

    def _reads_as_typed(self) -> bool:
        return self._read_to(len(self.tokens))[1] is not None

    def _argument_rows(self, param: Param, context: Context[Frozen, object], split: int) -> list[Row]:
        kind = param.kind
        if isinstance(kind, Pick):
            return self._pick_rows(kind, context, self.text[: self._start(split)])
        listing = list(kind.choices(context)) if kind.takes == "rest" else kind.listing(context)
        if kind.takes == "rest" and listing:
            return self._rows(listing, split)
        return self._typed_rows(param, context, self.text[: self._start(split)], listing)

    def _option_rows(self, param: Param, context: Context[Frozen, object], split: int) -> list[Row]:
        name, _, value = context.query.partition("=")
        before, context = f"{self.text[: self._start(split)]}{name}=", context._replace(query=value)
        if isinstance(param.kind, Pick):
            return self._pick_rows(param.kind, context, before)
        return self._typed_rows(param, context, before, param.kind.listing(context))

    def _pick_rows(self, kind: Pick, context: Context[Frozen, object], before: str) -> list[Row]:
        earlier, comma, query = context.query.rpartition(",") if kind.many else ("", "", context.query)
        if query.lstrip("+-").isdigit():
            return []
        listing = kind.listing(context._replace(query=query))
        if not kind.many:
            return [Row(choice, choice.line or f"{before}{choice.id} ") for choice in listing]
        values = kind.values(context._replace(query=""))
        ticked = [_id_named(values, name) for name in earlier.split(",") if name]
        rows = []
        for choice in listing:
            on = choice.id in ticked
            if choice.line:
                rows += [Row(choice, choice.line)] * (not ticked)
            elif not (on and query):
                taken = earlier if ticked and not query else f"{earlier}{comma}{choice.id}"
                after = [id_ for id_ in ticked if id_ != choice.id] if on else [*ticked, choice.id]
                toggled = before + "".join(f"{id_}," for id_ in after)
                rows.append(Row(choice, f"{before}{taken} ", toggled=toggled, ticked=on))
        return rows

    def _typed_rows(
        self, param: Param, context: Context[Frozen, object], before: str, listing: list[Choice]
    ) -> list[Row]:
        """What was typed comes first if it will do, so that a suggestion never replaces it."""
        query, listing = context.query, [*listing, *_known_names(param, context, listing)]
        if query[:1] in ("+", "-"):
            listing = [choice for choice in listing if choice.id.startswith(query)]
        rows = [Row(choice, choice.line or f"{before}{choice.id} ") for choice in listing if choice.id != query]
        try:
            param.kind.read(query, context)
        except Refused:
            return rows
        same = next((choice for choice in listing if choice.id == query), Choice(query))
        return [Row(same, f"{self.text.rstrip()} "), *rows] if query else rows

    def _extra_rows(self, unused: Sequence[Param], query: str, split: int) -> list[Row]:
        before = self.text[: self._start(split)]
        rows = []
        for param in unused:
            if param.form == "bonus":
                if not query or query[0] in "+-":
                    context = self.context._replace(query=query)
                    rows += self._typed_rows(param, context, before, param.kind.listing(context))
            elif param.name.startswith(query.lower()):
                word = f"{param.name}=" if param.form == "option" else f"{param.name} "
                label = param.words[:1].upper() + param.words[1:]
                about = [f"{label}. To type it, write “{word.strip()}”."]
                rows.append(Row(Choice(word.strip(), label.partition(":")[0], about=about), before + word))
        return sorted(rows, key=lambda row: row.choice.id != query.lower())

    def _rows(self, choices: Iterable[Choice], split: int) -> list[Row]:
        before = self.text[: self._start(split)]
        return [Row(choice, choice.line or f"{before}{choice.id} ") for choice in choices]
