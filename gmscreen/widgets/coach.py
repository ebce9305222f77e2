"""The coach's strip, at the very foot of the screen."""

from gmscreen.controller.coach import Coach
from gmscreen.engine.cards import key_name
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.widgets.fitting import Row, fit, spread, width_of, wrap, wrap_all


def coach_rows(coach: Coach, width: int) -> list[Row]:
    lesson, advice, inner = coach.lesson, coach.advice(), width - 3
    title = f" {coach.step + 1}/{len(coach.tutorial.lessons)} {lesson.title} " if lesson else " The end "
    todo: Row = [Span(title, "accent chip"), Span(" ")]
    if advice.typed:
        todo += [Span("Type ", "bold"), Span(advice.typed.strip(), "key"), Span(" and press ", "bold")]
    else:
        todo.append(Span("Press ", "bold"))
    todo += [_key(advice.key), Span(f" to {advice.why}." if advice.why else ".", "bold")]
    skip = [Span(" "), _key(coach.skip_key), dim(" skip")] if lesson else []
    story = wrap([lesson.story] if lesson else _ending(coach), inner)
    if width_of([*todo, *skip]) <= inner:
        rows = [*story, spread(todo, skip, inner)]
    else:
        rows = [*story, *wrap_all([[*todo, *skip]], inner)]
    return [[Span("▌ ", "accent"), *fit(row, inner + 1, "row")] for row in rows]


def _key(key: str) -> Span:
    return Span(key.title() if key.startswith("ctrl+") or key in ("up", "down") else key_name(key), "key")


def _ending(coach: Coach) -> StyledLine:
    keys: StyledLine = [" ", _key(key), " lists the keys."] if (key := coach.key_for("help")) else []
    own: StyledLine = ["For a campaign of your own, run ", Span("gmscreen setup", "key"), "."]
    return [coach.tutorial.ending, *keys, " ", *(["Your own campaign is next."] if coach.in_setup else own)]
