"""An open form: its fields in rows, and under them the help for the one with the cursor."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from gmscreen.controller.form import GO_TO, SEND, SUGGEST, Form
from gmscreen.engine.forms import Field
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import clean
from gmscreen.widgets.box import rule
from gmscreen.widgets.fitting import Row, at_most, centre, fit, flow, width_of, window, wrap, wrap_all

_WIDEST = 84
_CURSOR = "accent chip"


def form_rows(form: Form, width: int, height: int) -> list[Row]:
    outer = min(_WIDEST, width)
    margin = 2 if outer >= 72 else 1
    inner = outer - 2 - 2 * margin
    told = 3 if height >= 20 else 2
    room = height - 3 - told
    for air in (2, 1, 0):
        body, focus = _body(form, inner, air)
        if len(body) <= room:
            break
    notes = at_most(_notes(form, inner, told), told, inner)

    def framed(rows: Sequence[StyledLine]) -> list[Row]:
        edge, gap = Span("│", "frame"), Span(" " * margin)
        return [[edge, gap, *fit(row, inner), gap, edge] for row in rows]

    box = [
        rule([Span(form.form.title, "heading")], outer, "╭╮", [dim("↑ ↓ more")] * (len(body) > room)),
        *framed([body[y] for y in window(len(body), focus, room)]),
        rule([], outer, "├┤"),
        *framed([*notes, *[list[Span]()] * (told - len(notes))]),
        rule(_keys(form), outer, "╰╯"),
    ]
    above = (height - len(box)) // 2
    return [centre(box[y - above] if 0 <= y - above < len(box) else [], width) for y in range(height)]


def _keys(form: Form) -> StyledLine:
    field, action = form.field, form.form.action
    onward = [("Tab" if field.lines > 1 else "Enter", "next", "tab")] if field else []
    keys = [*onward, (SEND if field else "Enter", action, SEND), ("Esc", "leave", "escape")]
    spans = [
        s for key, does, click in keys for s in (Span("  "), Span(key, "key", click), Span(f" {does}", "dim", click))
    ]
    return spans[1:]


def _body(form: Form, width: int, air: int) -> tuple[list[Row], int]:
    """The rows, and which has the cursor. The more `air`, the more blank rows."""
    rows: list[Row] = []
    focus, implied = 0, form.implied
    for number, part in enumerate(form.form.parts):
        rows += [[]] * bool(air and (number or air > 1 or len(form.form.parts) == 1))
        if part.heading:
            rows.append([Span(f"{part.heading} ", "bold"), Span("─" * (width - cell_len(part.heading) - 1), "frame")])
        for index, fields in enumerate(part.rows):
            rows += [[]] * bool(index and air > 1)
            focus = len(rows) + max(field.lines for field in fields) // 2 if form.field in fields else focus
            rows += _side_by_side(form, fields, implied, width)
    action = form.form.action
    button = Span(f"  {action[:1].upper()}{action[1:]}  ", "row accent" if form.field else _CURSOR, SEND)
    rows += [*[list[Span]()] * bool(air), centre([Span("  " if form.field else "▸ ", "accent"), button, "  "], width)]
    return rows, focus if form.field else len(rows) - 1


def _side_by_side(form: Form, fields: Sequence[Field], implied: Mapping[str, str], width: int) -> list[Row]:
    alike = [row for row in form.form.rows if len(row) == len(fields)]
    labels = [max(cell_len(row[x].label) for row in alike) + 1 for x in range(len(fields))]
    labels[0] = max(cell_len(row[0].label) for row in form.form.rows) + 1
    gap = 3 if width >= 70 else 1
    each, over = divmod(width - sum(labels) - gap * (len(fields) - 1), len(fields))
    rows: list[Row] = [[] for _ in range(max(field.lines for field in fields))]
    for x, field in enumerate(fields):
        click, wide = f"{GO_TO}{field.name}", each + (x < over)
        style = "bold ill" if field.name in form.wrong else "key" if field is form.field else "label"
        box = _entry(form, field, implied.get(field.name, ""), wide)
        ground = "row" if field is form.field or field.lines > 1 else ""
        if not ground:
            # Dotted, since shaded fields on neighbouring rows would run together.
            used = width_of(box[0])
            box = [[*box[0], Span((" " * bool(used) + "·" * wide)[: max(0, wide - used)], "faint")]]
        for y, row in enumerate(rows):
            row += [Span(" " * gap * bool(x)), *fit([Span("" if y else field.label, style, click)], labels[x])]
            row += fit(box[y] if y < len(box) else [], wide, ground if y < field.lines else "", click)
    return rows


def _entry(form: Form, field: Field, implied: str, width: int) -> list[Row]:
    editor, here = form.editors[field.name], field is form.field
    style = "bold ill" if field.name in form.wrong else "bold"
    if not editor.text:
        cursor = [Span(implied[:1] or " ", _CURSOR)] * here
        return [[*cursor, Span(implied[here:], "italic good")]]
    if not here:
        lines = map(clean, editor.text.split("\n"))
        shown = wrap_all([[line] for line in lines], width) if field.lines > 1 else [[Span(editor.text, style)]]
        return at_most(shown, field.lines, width)
    if form.replacing:
        return [[Span(editor.text, _CURSOR)]]
    if field.lines > 1:
        return _paragraphs(editor.before, editor.after, width, field.lines)
    before = editor.before[-width:]
    if before != editor.before or cell_len(before) > width - 1 - bool(editor.after):
        while before and cell_len(before) > width - 2 - bool(editor.after):
            before = before[1:]
        before = f"…{before}"
    return [[Span(before, style), Span(editor.after[:1] or " ", _CURSOR), Span(editor.after[1:], style)]]


def _paragraphs(before: str, after: str, width: int, height: int) -> list[Row]:
    (*above, left), (right, *below) = map(clean, before.split("\n")), map(clean, after.split("\n"))
    # A plain space would be dropped at the end of a row, and the cursor with it.
    cursor = Span(right[:1].strip() or "\N{NO-BREAK SPACE}", _CURSOR)
    rows = wrap_all([*([line] for line in above), [left, cursor, right[1:]], *([line] for line in below)], width)
    focus = next(y for y, row in enumerate(rows) if any(span.style == _CURSOR and span.text for span in row))
    return [rows[y] for y in window(len(rows), focus, height)]


def _notes(form: Form, width: int, height: int) -> list[Row]:
    field = form.field
    if form.leaving:
        return wrap([Span("Esc again throws away what you typed. ", "bold ill"), "Any other key keeps it."], width)
    if form.refusal:
        return wrap([Span(form.refusal, "bold ill")], width)
    wrong = [each for each in form.fields if each.name in form.wrong]
    if wrong:
        named = field if field and field in wrong else wrong[0]
        why = wrap([Span(f"{named.label}: ", "bold ill"), Span(form.wrong[named.name], "ill")], width)
        help = _help(form, width, height - len(why))
        return why + help if len(why) + len(help) <= height else why
    return _help(form, width, height)


def _help(form: Form, width: int, height: int) -> list[Row]:
    field = form.field
    if field is None:
        return wrap([dim("Enter finishes the form, and the arrows go back into it.")], width)
    told = wrap([field.help], width)
    # A run of numbers tells the GM nothing that the help does not.
    words = [choice.id for choice in form.suggestions if any(map(str.isalpha, choice.id))]
    offered = flow(([Span(word, "accent", f"{SUGGEST}{word}")] for word in words), width)
    return offered if len(told) + len(offered) > height >= len(offered) else told + offered
