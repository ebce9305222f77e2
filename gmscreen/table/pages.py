"""The pages that every game has: help, the journal, the notes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from gmscreen.engine.cards import MORE, Card, Key, key_name
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Event
from gmscreen.engine.registry import Command
from gmscreen.engine.text import Span, StyledLine, dim, heading, joined
from gmscreen.storage.history import Entry

LONGEST = 500
_KEY_COLUMNS = 3


def event_line(events: Iterable[Event]) -> StyledLine:
    return joined(
        ([Span(event.text, "bold accent" if event.tone == "banner" else event.tone)] for event in events), " "
    )


def entry_line(entry: Entry) -> StyledLine:
    if entry.undone:
        return [Span(" ".join(event.text for event in entry.events), "faint strike"), Span(" (undone)", "faint")]
    return event_line(entry.events)


def journal(entries: Sequence[Entry], words: str) -> Card:
    body: list[StyledLine] = []
    for place, together in groupby(reversed(entries), key=lambda entry: entry.place):
        body += [heading(place.capitalize()), *([Span("· ", "faint hang"), *entry_line(e)] for e in together), []]
    if len(entries) == LONGEST:
        body.append([dim(f"These are the latest {LONGEST}. Search finds older ones.")])
    title = f"Journal: “{words}”" if words else "Journal, newest first"
    return Card(title, body or [[dim("No move matches.")]], page=True)


def notes(lines: Sequence[str], file_name: str) -> Card:
    return Card(
        f"Notes: {file_name}", [[Span(line)] for line in lines[-LONGEST:]] or [[dim("No note yet.")]], page=True
    )


def found(choices: Sequence[Choice], words: str) -> Card:
    body: list[StyledLine] = [
        [Span(c.label, "bold", c.line), dim(f"  {c.detail}  "), " ".join(c.about)] for c in choices[:LONGEST]
    ]
    return Card(f"Search: “{words}”", body or [[dim("Nothing matches.")]], page=True)


def help_page(keys: Sequence[Key], commands: Mapping[str, Command]) -> Card:
    bound = [key for key in keys if key.key]
    cells = [_key_cell(label, list(together)) for label, together in groupby(bound, key=lambda key: key.label)]
    cells.append([Span(f"{'ctrl+p':>8} ", "key"), "command palette"])
    height = -(-len(cells) // _KEY_COLUMNS)
    body: list[StyledLine] = [[span for cell in cells[row::height] for span in cell] for row in range(height)]
    body += [
        [],
        heading("The prompt"),
        ["Type a few letters, or use ↑ ↓. Enter takes the highlighted row and does what the preview says. Tab takes"
         " it and goes on to the options. Where a list takes several, Space ticks a row. Esc goes back one step with"
         " nothing changed. In an empty prompt, ↑ recalls earlier lines. Every move is saved as you make it."],
    ]  # fmt: skip
    for topic, together in groupby(commands.values(), key=lambda command: command.topic):
        body += [[], heading(topic)]
        for command in together:
            name = Span(f"{command.name:<19} ", "key hang", f"{command.name} {MORE}")
            body.append([name, f"{command.help}. ", dim(" ".join(map(str, command.params)))])
    body += [
        [],
        heading("Your own keys"),
        ["Change any of these under [keys] in your config file. gmscreen --help says where it is."],
    ]
    body.append(
        joined(([f"{key.id}\N{NO-BREAK SPACE}", Span(key_name(key.key) or "unbound", "key")] for key in keys), "   ")
    )
    return Card("Help", body, page=True)


def _key_cell(label: str, keys: Sequence[Key]) -> StyledLine:
    names = [key_name(key.key) for key in keys]
    shown = f"{names[0]}-{names[-1]}" if len(keys) > 2 and _in_a_row(keys) else " ".join(names)
    return [Span(f"{shown:>8} ", "key"), f"{label:<16}"]


def _in_a_row(keys: Sequence[Key]) -> bool:
    return "".join(key.key for key in keys) in "123456789"
