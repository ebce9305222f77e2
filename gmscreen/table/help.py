"""Help: the first keys and the thing in hand, and a key further on all the keys, the lines and the prompt."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, zip_longest

from gmscreen.engine import kinds
from gmscreen.engine.cards import MENU, MORE, Card, Key, Offer, key_name
from gmscreen.engine.move import Move
from gmscreen.engine.parsing import named_command, tokens_of
from gmscreen.engine.registry import Command, Topic, optional
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, StyledLine, dim, heading, joined, plain
from gmscreen.engine.words import listed, sentence, slug
from gmscreen.table import menu
from gmscreen.table.common import EVERY_GAME, Host

_WIDTH = 76
"""A page's inside at 80 columns. Rows are broken here so that no key is parted from its words."""
_FEW = 3
_SHOWN = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_ANY_TIME = "Any time"
_PAGES = {
    "keys": "The first keys",
    "all-keys": "Every key",
    "lines": "Lines by topic",
    "prompt": "The prompt",
    "config": "Your own keys",
}
_FURTHER = [
    Offer("l", "lines", "help lines", named="every-line,-by-topic"),
    Offer("p", "the prompt", "help prompt"),
    Offer("k", "change keys", "help config"),
]
_PROMPT = (
    "Most keys open the prompt, which asks for one thing at a time. Type a few letters, or use ↑ and ↓.",
    "Enter takes the highlighted row and does what the preview beside it says.",
    "Tab takes the row and lists what else you can add, such as a modifier.",
    "Where a list takes several, Space ticks a row.",
    "Esc goes back one step, with nothing changed.",
    "In an empty prompt, ↑ brings back the lines that you played earlier.",
    "Every move is saved as you make it, and can be undone.",
)


def commands(table: Host) -> Topic:
    topic = Topic(EVERY_GAME)

    def pages(context: kinds.Context[Frozen, object]) -> list[kinds.Choice]:
        topics = dict.fromkeys(command.topic for command in table.commands.values())
        return [kinds.Choice(*each) for each in (_PAGES | {slug(name): name for name in topics}).items()]

    which = optional("topic", kinds.Pick("topic", pages), ask=lambda _: True)

    @topic.command("help", "List the keys and lines", which, query=True)
    def help_(move: Move[Frozen, object], topic: str = "") -> Card:
        if topic == "keys" and table.game.first_keys:
            return _first_page(table)
        return _all_keys(table) if topic in ("keys", "all-keys") else _page(topic, table.keys, table.commands)

    return topic


def _page(name: str, keys: Sequence[Key], commands: Mapping[str, Command]) -> Card:
    """Any page but the first. With no name, it is the whole of help, as the shell prints it."""
    if name == "lines":
        return _topics(commands)
    if name == "prompt":
        return Card("Help: the prompt", [[text] for text in _PROMPT], page=True)
    if name == "config":
        return Card("Help: your own keys", _config(keys), page=True)
    if chosen := [command for command in commands.values() if slug(command.topic) == name]:
        body: list[StyledLine] = [[dim("To play one of these, type it at the prompt or click its name.")]]
        return Card(f"Help: {chosen[0].topic}", [*body, *map(_line, chosen)], page=True)
    body = [*_key_rows(keys, commands), [], heading("The prompt"), [" ".join(_PROMPT)]]
    for topic, together in groupby(commands.values(), key=lambda command: command.topic):
        body += [[], heading(topic), *([*_line(c), dim(" " + " ".join(map(str, c.params)))] for c in together)]
    return Card("Help: everything", [*body, [], heading("Your own keys"), *_config(keys)], page=True)


def _first_page(table: Host) -> Card:
    keys, first = table.keys_now(), table.game.first_keys
    labels = {key.id: key.label for key in keys}
    cells = [
        _row(_names([key for key in keys if key.key and key.label == labels[id_] and key.id != "undo-too"]), words)
        for id_, words in first.items()
    ]
    body = [heading("These keys run an evening"), *_two_columns(cells)]
    opens = next((key_name(key.key) for key in keys if key.line == MENU and key.key), "ctrl+p")
    if (card := table.card()) and any(key_name(offer.key) == opens for offer in card.offers):
        opens = "ctrl+p"
    body += [[], _row(opens, "Everything else is in the menu. Type a word there to find it.")]
    return Card("Help", [*body, *_in_hand(table)], [Offer("a", "all the keys", "help all-keys"), *_FURTHER], page=True)


def _in_hand(table: Host) -> list[StyledLine]:
    """The card that waits, or else whatever is selected."""
    if (card := table.card()) and card.title:
        rows: list[StyledLine] = [[], heading(f"“{card.title}” waits at the foot of the screen")]
        for offer in (offer for offer in card.offers if offer.label.strip()):
            found = named_command(table.commands, tokens_of(offer.line))
            rows.append([*_row(key_name(offer.key), sentence(offer.label)), dim(f" {found[0].help}." if found else "")])
        return rows
    kind, name = next(iter(table.game.in_hand(table.context).items()), ("", ""))
    if not kind:
        return []
    own = [item for item in menu.items(table) if item.about == kind and item.key]
    return [[], heading(f"Selected: {name}"), *(_row(key_name(item.key), item.words) for item in own)]


def _row(key: str, words: str) -> StyledLine:
    return [Span(f"{key:<6} ", "key hang"), words]


def _two_columns(cells: Sequence[StyledLine]) -> list[StyledLine]:
    half = -(-len(cells) // 2)
    pairs = zip_longest(cells[:half], cells[half:], fillvalue=())
    return [[*left, " " * max(1, _WIDTH // 2 - len(plain(left))), *right] for left, right in pairs]


def _all_keys(table: Host) -> Card:
    body = _key_rows(table.keys_now(), table.commands)
    outside = [("players CAMPAIGN", "the players' view")] * bool(table.game.players)
    outside += [("export CAMPAIGN --players", "the recap"), ("tutorial", "a short lesson")]
    cells: list[StyledLine] = [[Span(f"gmscreen {name}", "key"), f" for {what}"] for name, what in outside]
    return Card("Help: every key", [*body, *_rows(_headed("In another terminal", cells))], _FURTHER, page=True)


def _key_rows(keys: Sequence[Key], commands: Mapping[str, Command]) -> list[StyledLine]:
    """A key's task is the topic of the line that it runs. Tasks with few keys share rows."""
    tasks: dict[str, dict[str, list[Key]]] = {}
    for key in keys:
        if key.key:
            found = named_command(commands, tokens_of(key.line))
            task = found[0].topic if found and found[0].topic != commands["help"].topic else _ANY_TIME
            tasks.setdefault(task, {}).setdefault(key.label, []).append(key)
    cells = {task: [_cell(*each) for each in labels.items()] for task, labels in tasks.items()}
    always: list[StyledLine] = [*cells.pop(_ANY_TIME, []), [Span("ctrl+p", "key"), " the menu, even beside a card"]]
    few = {task: joined(_headed(task, own), "  ") for task, own in cells.items() if len(own) <= _FEW}
    small = {task: row for task, row in few.items() if len(plain(row)) <= _WIDTH}
    large = [row for task, own in cells.items() if task not in small for row in _rows(_headed(task, own))]
    return [*large, *_rows(small.values(), indent=""), *_rows(_headed(_ANY_TIME, always))]


def _names(keys: Sequence[Key]) -> str:
    names = [_SHOWN.get(key.key) or key_name(key.key) for key in keys]
    in_a_row = len(keys) > 2 and "".join(names) in "123456789"
    return f"{names[0]}-{names[-1]}" if in_a_row else " ".join(names)


def _cell(label: str, keys: Sequence[Key]) -> StyledLine:
    return [Span(_names(keys), "key"), f" {label}"]


def _headed(task: str, cells: Sequence[StyledLine]) -> list[StyledLine]:
    return [[Span(f"{task}: ", "heading"), *cells[0]], *cells[1:]]


def _rows(cells: Iterable[StyledLine], indent: str = "  ") -> list[StyledLine]:
    rows: list[StyledLine] = []
    for cell in cells:
        if rows and len(plain([*rows[-1], "  ", *cell])) <= _WIDTH:
            rows[-1] = [*rows[-1], "  ", *cell]
        else:
            rows.append([indent * bool(rows), *cell])
    return rows


def _topics(commands: Mapping[str, Command]) -> Card:
    body: list[StyledLine] = []
    for topic, together in groupby(commands.values(), key=lambda command: command.topic):
        names = listed((command.name for command in together), most=2)
        body.append([Span(f"{topic:<26} ", "heading hang", f"help {slug(topic)}"), dim(names)])
    return Card("Help: lines by topic", body, [Offer("enter", "choose a topic", f"help {MORE}")], page=True)


def _line(command: Command) -> StyledLine:
    return [Span(f"{command.name:<19} ", "key hang", f"{command.name} {MORE}"), f"{command.help}."]


def _config(keys: Sequence[Key]) -> list[StyledLine]:
    return [
        ['To change a key, name it under [keys] in your config, as in help = "f1".'],
        ['A choice on a card goes under [cards], by its words, as in extra-box = "x".'],
        ["gmscreen --help says where that file is. These are the names for [keys]."],
        [],
        joined(([f"{key.id}\N{NO-BREAK SPACE}", Span(key_name(key.key) or "unbound", "key")] for key in keys), "   "),
    ]
