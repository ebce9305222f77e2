"""The open prompt: the pick list beside the preview, and the line under them."""

from collections.abc import Sequence

from rich.cells import cell_len

from gmscreen.controller.controller import TAKE_ROW
from gmscreen.controller.editor import Editor
from gmscreen.controller.prompt import FINDING, Prompt
from gmscreen.engine.cards import MORE, RefusedWith
from gmscreen.engine.completion import Row as Pick
from gmscreen.engine.parsing import Incomplete, named_command, tokens_of
from gmscreen.engine.text import Excerpt, Reading, Span, StyledLine, dim, event_line
from gmscreen.engine.words import listed
from gmscreen.table import Preview
from gmscreen.widgets.box import rule
from gmscreen.widgets.dock import offer_line
from gmscreen.widgets.fitting import Row, at_most, clip, fit, spread, width_of, window, wrap_all


def prompt_rows(prompt: Prompt, width: int, height: int) -> list[Row]:
    completion, picks = prompt.completion, prompt.completion.rows
    at = min(prompt.highlight, len(picks) - 1)
    finding = completion.wanted == FINDING and prompt.in_menu
    rows = (_menu if finding else _picks_and_preview)(prompt, at, width, height - 2)
    asked = "What now?" if finding else completion.wanted
    title = [Span(asked[:1].upper() + asked[1:], "heading")] if asked else []
    title += [dim(f" {at + 1} of {len(picks)}")] * (len(picks) > height - 2 and not finding)
    hints = [
        *[("Space", "tick")] * prompt.ticking,
        ("Enter", "go"),
        *[("Tab", "more")] * (not finding),
        ("Esc", "back"),
    ]
    keys = [span for key, does in hints for span in (Span(f" {key}", "key"), dim(f" {does} "))]
    typed = typed_line(prompt.editor, width - 1)
    hint = _options_hint(completion.options, width - width_of(typed) - 3)
    typed += [dim(" Type a word to find anything, or use ↑ and ↓.")] if finding and not prompt.editor.text else []
    return [rule(title, width, right=keys, style="accent"), *rows, spread(typed, hint, width)]


def has_reading(prompt: Prompt) -> bool:
    """Whether it lists entries with texts of their own. It goes by the list, so that the arrows do not resize it."""
    return any(isinstance(text, Reading) for pick in prompt.completion.rows[:20] for text in pick.choice.about)


def _options_hint(options: Sequence[str], room: int) -> StyledLine:
    """As many of the first three as there is room for."""
    for count in range(min(3, len(options)), 0, -1):
        named = [option.partition(":")[0].partition(",")[0] for option in options[:count]]
        words = listed([*named, *["more"] * (len(options) > count)], "or")
        if width_of(hint := [Span("Tab", "key"), dim(f" for {words} ")]) <= room:
            return hint
    return []


def _menu(prompt: Prompt, at: int, width: int, room: int) -> list[Row]:
    """Each row with its key, and under them what Enter will do."""
    picks = prompt.completion.rows
    choice = picks[at].choice
    column = min(width, 72)
    if cell_len(choice.label) + 10 > column:
        foot: StyledLine = [Span(f"{choice.label}.", "italic")]
    elif choice.line.endswith(MORE):
        foot = [Span("Enter", "key"), dim(" asks for the rest.")]
    else:
        preview = prompt.preview()
        opens = [dim(f"opens “{preview.card.title}”.")] if preview.card and preview.card.title else []
        told = [opens] if opens and not preview.events else _preview(prompt, preview._replace(card=None), apart=False)
        foot = [Span("Enter: ", "key"), *(told[0] or [dim(f"{choice.detail}.")])]
    rest = at_most(wrap_all([foot], width - 4), 2, width - 4)
    rows = []
    for index in window(len(picks), at, room - 2):
        choice, chosen = picks[index].choice, index == at
        line = [Span(" ▸ " if chosen else "   ", "accent"), Span(choice.label)]
        row = spread(line, [Span(f" {choice.value} ", "key")], column)
        rows.append(fit(row, column, "row bold" if chosen else "", f"{TAKE_ROW}{index}"))
    return [*rows, *[list[Span]()] * (room - len(rows) - len(rest)), *([Span("   "), *row] for row in rest)]


def _picks_and_preview(prompt: Prompt, at: int, width: int, room: int) -> list[Row]:
    picks, foreseen = prompt.completion.rows, prompt.preview()
    shown = window(len(picks), at, room)
    widest = max((width_of(_label(pick)) + cell_len(pick.choice.detail) + 5 for pick in picks[:60]), default=0)
    left = min(max(widest, 22), width // 2) if picks else 0
    right = width - left - (3 if picks else 2)
    for apart in (True, False):
        if len(preview := wrap_all(_preview(prompt, foreseen, apart), right)) <= room:
            break
    if len(preview) > room and picks and has_reading(prompt):
        # What the move will do gives way to the entry's text, down to two rows.
        first, *rest = _preview(prompt, foreseen, apart=False) or [[]]
        text = wrap_all(rest, right)
        preview = [*at_most(wrap_all([first], right), max(2, room - len(text)), right), *text]
    preview = at_most(preview, room, right)
    rows = []
    for y in range(room):
        pick = _pick(picks[shown[y]], shown[y], shown[y] == at, left) if y < len(shown) else fit([], left)
        rows.append([*pick, Span("│ " if picks else " ", "frame"), *(preview[y] if y < len(preview) else [])])
    return rows


def _label(pick: Pick) -> StyledLine:
    choice = pick.choice
    tick = [Span("✓ ", "bold good") if pick.ticked else Span("· ", "faint")] * bool(pick.toggled)
    return [*tick, Span(f"{choice.key} " if choice.key else "", "key"), Span(choice.label or choice.id, choice.style)]


def _pick(pick: Pick, index: int, highlighted: bool, width: int) -> Row:
    label = [Span(" ▸ " if highlighted else "   ", "accent"), *_label(pick)]
    detail = clip([dim(f" {pick.choice.detail} ")], max(0, width - width_of(label)))
    return fit(spread(label, detail, width), width, "row bold" if highlighted else "", f"{TAKE_ROW}{index}")


def _preview(prompt: Prompt, preview: Preview, apart: bool) -> list[StyledLine]:
    """With `apart`, each event has a row of its own."""
    if prompt.refusal:
        return [[Span(prompt.refusal, "bold ill")]]
    row = prompt.row
    about = [line for text in row.choice.about for line in text.splitlines()] if row else []
    lines: list[StyledLine] = [[Span(text, "italic")] for text in about if text]
    if row and any(isinstance(text, Excerpt) for text in row.choice.about):
        return lines
    if preview.card and preview.card.title:
        return list(preview.card.body[:12]) if not (row and row.choice.id in ("note", "move") and lines) else lines
    refusal = preview.refusal
    if isinstance(refusal, Incomplete):
        found = named_command(prompt.table.commands, tokens_of(prompt.line))
        return lines or [
            [f"{found[0].help}." if found else ""],
            [dim(str(refusal).partition(". ")[0].rstrip(".") + ".")],
        ]
    if refusal:
        ways = [offer_line(offer) for offer in refusal.offers] if isinstance(refusal, RefusedWith) else []
        return [[Span(str(refusal), "ill")], *([dim("Enter, then "), *way] for way in ways), *lines]
    events = [event for event in preview.events if not (row and event.text in row.choice.about)]
    if row:
        told = " ".join(event.text for event in events).casefold()
        lines = [[Span(text, "italic")] for text in about if text.casefold() not in told]
    return [*(event_line([event]) for event in events), *lines] if apart else [event_line(events), *lines]


def typed_line(editor: Editor, width: int) -> Row:
    """The line with its cursor, slid along so that the cursor stays in view."""
    before, room = editor.before[-width:], max(4, width - 5)
    if cell_len(before) > room or before != editor.before:
        while cell_len(before) > room - 1:
            before = before[1:]
        before = f"…{before}"
    cursor = Span(editor.after[:1] or " ", "accent chip")
    return clip([Span(" › ", "key"), Span(before, "bold"), cursor, Span(editor.after[1:], "bold")], width)
