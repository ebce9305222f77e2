"""First-time set-up, drawn as a page of the almanac."""

from gmscreen.controller.setup import FIRST_NAME, NOTES, TUTORIAL_KEY, Setup
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.widgets.box import rule
from gmscreen.widgets.fitting import Row, centre, fit, wrap_all
from gmscreen.widgets.prompt import typed_line

_WIDTH = 72
_THORN = "─┬──┴─✦─┬──┴─✦─┬──┴─"


def setup_rows(setup: Setup, width: int, height: int) -> list[Row]:
    outer = min(_WIDTH, width)
    inner = outer - 6
    head = [
        [],
        centre([Span(_THORN, "good"), Span("  g m s c r e e n  ", "heading"), Span(_THORN[::-1], "good")], inner),
        [],
    ]
    rows = [*head, *wrap_all(_answered(setup), inner)[-6:], [], *wrap_all(_question(setup, inner), inner)]
    rows += [[]] * (min(height - 2, 19) - len(rows))
    if len(setup.answers) == 1:
        offer = " teaches the screen in five minutes."
        rows[-2] = [dim("New here? "), Span(TUTORIAL_KEY.title(), "key"), dim(offer)]
    step = [dim(f"{len(setup.answers)} of {len(setup.questions)}")]
    keys = [
        Span("Enter", "key"),
        dim(" go on  "),
        Span("Esc", "key"),
        dim(" back" if len(setup.answers) > 1 else " leave"),
    ]
    sides = ([Span("│  ", "frame"), *fit(row, inner), Span("  │", "frame")] for row in rows)
    box = [rule([Span("A new campaign", "heading")], outer, "╭╮", step), *sides, rule(keys, outer, "╰╯")]
    return [*[list[Span]()] * max(0, (height - len(box)) // 2), *(centre(row, width) for row in box)]


def _answered(setup: Setup) -> list[StyledLine]:
    lines: list[StyledLine] = []
    for question, answers in zip(setup.questions, setup.answers[:-1], strict=False):
        labels = {choice.id: choice.label for choice in question.choices}
        lines.append([Span("✓ ", "good hang"), dim(f"{question.ask} "), _names(answers, labels) or "Nobody yet"])
    return lines


def _names(answers: list[str], labels: dict[str, str]) -> str:
    names = [labels.get(a) or " ".join(word for word in a.split() if "=" not in word) for a in answers]
    return ("; " if any("," in name for name in names) else ", ").join(names)


def _question(setup: Setup, width: int) -> list[StyledLine]:
    question, given = setup.question, setup.answers[-1]
    lines: list[StyledLine] = [[Span(question.ask, "bold")], []]
    for index, choice in enumerate(question.choices):
        chosen = index == setup.highlight
        row = [
            Span(" ▸ " if chosen else "   ", "accent"),
            Span(f"{index + 1} ", "key"),
            Span(f"{choice.label:<18}"),
            dim(choice.detail),
        ]
        lines.append(fit(row, width, "row" if chosen else "", str(index + 1)))
    if not question.choices:
        lines += [[Span(f"   {_names(given, {})}", "good")]] * bool(given)
        blank = FIRST_NAME if not question.line else "Enter on an empty line when that is everyone"
        blank = "Enter on an empty line if you do not" if question is NOTES else blank
        lines += [
            [*typed_line(setup.editor, width), Span("" if setup.editor.text else blank, "faint")],
            [],
            [dim(question.hint)],
        ]
    return [*lines, [Span(setup.refusal, "bold ill")]]
