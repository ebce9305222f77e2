"""The adversaries in the scene, a row each, and below them how the spotlight and the Fear have gone."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.daggerheart.creatures import conditions, fighting, is_down, sheet
from gmscreen.games.daggerheart.fights import spotlight
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.games.daggerheart.state import MOST_FEAR, Campaign
from gmscreen.widgets.fitting import Row, clip, first_that_fits, fit, flow, width_of, window
from gmscreen.widgets.pane import Pane

IN_VIEW = 6
"""The rows that are kept before anything else has room."""
_LEAD = 3
_FOOT = 2
_LEAST_NAME = 9


class _Entry(NamedTuple):
    id: str
    name: str
    cells: list[StyledLine]
    """Difficulty, HP and Stress. One that is out of the fight has only the first."""
    states: list[Span]
    down: bool = False
    place: bool = False


def _hp(marked: int, hp: int | None, most_boxes: int) -> StyledLine:
    if hp is not None and hp > most_boxes:
        return [Span(f"{hp - marked} left", "bold ill" if marked else "dim")]
    return sheet_pages.slots(marked, hp, "ill", none="unhurt")


def _entry(view: picks.Context, foe: str, most_boxes: int) -> _Entry:
    campaign, content = view.campaign, view.content
    present, block = campaign.foes[foe], sheet(campaign, content, foe)
    difficulty = [Span(sheet_pages.number(block.difficulty).rjust(2), "bold")]
    if block.environment:
        return _Entry(foe, present.name, [difficulty], [Span("environment", "italic dim")], place=True)
    if is_down(campaign, content, foe):
        return _Entry(foe, present.name, [[]], [Span("defeated", "italic faint")], down=True)
    cells: list[StyledLine] = [
        difficulty,
        _hp(present.hp_marked, block.hp, most_boxes),
        sheet_pages.slots(present.stress_marked, block.stress, "stress", most=most_boxes),
    ]
    states = [Span(titled(state), "bold ill") for state in conditions(campaign, content, foe)]
    if spotlight.has_acted(campaign, foe):
        lit = campaign.turn.spotlights.count(foe)
        states.insert(0, Span(f"acted {lit}/{block.relentless}" if lit < block.relentless else "acted", "accent"))
    return _Entry(foe, present.name, cells, states)


def _name(name: str, width: int) -> str:
    """Its last word is kept, since that tells one of a kind from the next."""
    head, _, last = name.rpartition(" ")
    if width_of([name]) <= width or not head:
        return name
    if last.isdigit():
        return f"{_name(head, width - len(last) - 1)} {last}" if " " in head else _cut(head, last, width)
    return _cut(head, last, width)


def _cut(head: str, last: str, width: int) -> str:
    room = width - width_of([last]) - 1
    if room < 2:
        return "".join(span.text for span in clip([last], width))
    return "".join(span.text for span in clip([head], room)) + f" {last}"


def _states(states: Sequence[Span], room: int) -> StyledLine:
    """Whole words if they fit, then their starts, then how many more there are."""
    forms = [
        joined(([each._replace(text=each.text[:n]) if each.text.istitle() else each] for each in states), " ")
        for n in (99, 6, 4)
    ]
    counts = [[*forms[-1][: 2 * n - 1], Span(f"+{len(states) - n}", "bold ill")] for n in range(len(states) - 1, 0, -1)]
    return first_that_fits([*forms, *counts], room)


class _Table:
    """Columns as wide as the room allows. With no row of headings, each track bears its own label."""

    def __init__(self, view: picks.Context, foes: Sequence[str], width: int, height: int, labels: bool) -> None:
        self.view, self.width, self.ticked = view, width, picks.ticked(view)
        self.labels = ("", "HP ", "Stress ") if labels else ("", "", "")
        self.gap = 1 + (width >= 54)
        for most_boxes in (12, 8, 6):
            self.entries = [_entry(view, foe, most_boxes) for foe in foes]
            self.columns = [
                max([least, *(width_of(e.cells[n]) + len(label) for e in self.entries if n < len(e.cells))]) + self.gap
                for n, (least, label) in enumerate(zip((3, 2, 3), self.labels, strict=True))
            ]
            left = width - _LEAD - self.gap - sum(self.columns)
            if left >= _LEAST_NAME + 7:
                break
        longest = max(width_of([entry.name]) for entry in self.entries)
        states = max([len("acted"), *(width_of(e.states) + len(e.states) - 1 for e in self.entries if e.cells[1:])])
        if len(self.entries) + sum(bool(e.states and e.cells[1:]) for e in self.entries) + _FOOT <= height:
            # Conditions can have a second row, so names need not be cut for them.
            states = len("acted")
        self.names = min(longest, max(_LEAST_NAME, left - min(states, max(10, left // 2))))
        self.room = left - self.names

    def headings(self, note: str) -> Row:
        stress = "Stress" if self.columns[2] + self.room >= 6 else "St"
        return [
            *fit([dim(f" {note}")], _LEAD + self.names + self.gap - 1),
            *fit([dim("Diff")], self.columns[0] + 1),
            *fit([dim("HP")], self.columns[1]),
            dim(stress),
        ]

    def overflows(self, entry: _Entry) -> bool:
        return bool(entry.cells[1:]) and width_of(entry.states) + len(entry.states) - 1 > self.room

    def rows(self, entry: _Entry, two_rows: bool) -> list[Row]:
        chosen, ticked = entry.id == self.view.selected.get("foe"), entry.id in self.ticked
        box = Span("✓ " if ticked else "□ ", "bold good" if ticked else "faint", f"tick {entry.id}")
        name = Span(_name(entry.name, self.names), "faint strike" if entry.down else "bold" if chosen else "")
        row = [
            Span("▸" if chosen else " ", "accent"),
            Span("  ") if (entry.place or entry.down) and not ticked else box,
            *fit([name], self.names),
            Span(" " * self.gap),
        ]
        for label, cell, width in zip(self.labels, entry.cells, self.columns, strict=False):
            row += fit([dim(label), *cell], width)
        lines: list[StyledLine] = [[*row, *_states(entry.states, self.width - width_of(row))]]
        if two_rows and self.overflows(entry):
            lines = [row, [" " * (_LEAD + 1), *_states(entry.states, self.width - _LEAD - 1)]]
        return [fit(line, self.width, "row" * chosen, f"select {entry.id}") for line in lines]


def _waiting(campaign: Campaign, width: int) -> list[StyledLine]:
    names = [[Span(campaign.party[pc].name, "bold accent", f"select {pc}")] for pc in spotlight.overlooked(campaign)]
    leads = ("No spotlight lately: ", "No spotlight: ")
    forms = [[dim(lead), *joined(names, dim(", "))] for lead in leads]
    forms += [
        [dim(leads[1]), *joined(names[:n], dim(", ")), dim(f" +{len(names) - n}")] for n in (3, 2, 1) if names[n:]
    ]
    return [first_that_fits(forms, width)] if names else []


def _fear_spent(campaign: Campaign, width: int, room: int) -> Sequence[StyledLine]:
    """Given room, beside the whole guide, and otherwise beside the part of it that fits."""
    spent = campaign.used.fear_spent
    suits = kind, low, high = spotlight.fear_guide(spent)
    count = Span(f"{spent} Fear spent", "bold fear")
    guide = dict.fromkeys(map(spotlight.fear_guide, range(MOST_FEAR + 1)))
    steps = ([Span(f"{each[0]} {each[1]}–{each[2]}", "fear" if each == suits else "faint")] for each in guide)
    whole = flow([[count, dim(" this scene")], *steps], width, " · ")
    tellings = (f" this scene · {kind} scenes take {low}–{high}", f" · {kind} scene: {low}–{high}")
    return whole if len(whole) <= min(room, 2) else [first_that_fits([[count, dim(text)] for text in tellings], width)]


class RosterPane(Pane[C, K]):
    heading = "Adversaries"
    pad = 0

    def slice(self, view: Context[C, K]) -> object:
        campaign = view.campaign
        # An import can change the block of one that is already in the scene.
        blocks = [sheet(campaign, view.content, foe) for foe in campaign.foes]
        names = [(pc, campaign.party[pc].name) for pc in campaign.here]
        spent = campaign.turn, campaign.used.fear_spent
        return campaign.foes, blocks, campaign.standing, spent, campaign.encounters, names, view.selected, self.covered

    def hints(self, view: Context[C, K]) -> Sequence[StyledLine]:
        if not view.campaign.foes:
            return []
        names = {"next-foe": "next", "spotlight": "spotlight", "add": "add", "dismiss": "dismiss", "tick": "tick"}
        return [self.hint(id_, label) for id_, label in names.items()]

    def draw(self, view: Context[C, K], width: int, height: int) -> Sequence[StyledLine]:
        campaign = view.campaign
        if not campaign.foes:
            return []
        count = len(campaign.foes)
        least = min(count, IN_VIEW)
        headed = height > least or (count > height > 3)
        foes = list(campaign.foes)
        # Only those that could be in view are worked out, since a scene may hold dozens.
        near = window(count, foes.index(view.selected["foe"]), max(1, height))
        table = _Table(view, foes[near.start : near.stop], width, height - headed, labels=not headed and width >= 54)
        room = height - headed
        foot: list[StyledLine] = []
        if fighting(campaign, view.content):
            waiting = _waiting(campaign, width - 1)
            spare = room - count - sum(map(table.overflows, table.entries)) - len(waiting) - 1
            foot = [*waiting, *_fear_spent(campaign, width - 1, spare)][: max(0, room - least)]
        room -= len(foot)
        shown = window(count, foes.index(view.selected["foe"]), max(1, room))
        extra = room - len(shown)
        rows: list[StyledLine] = []
        chosen = 0
        for entry in (table.entries[n - near.start] for n in shown):
            chosen = len(rows) if entry.id == view.selected["foe"] else chosen
            own = table.rows(entry, extra > 0)
            extra -= len(own) - 1
            rows += own
        beyond = " ".join(f"{arrow}{n}" for arrow, n in (("▲", shown.start), ("▼", count - shown.stop)) if n)
        gap: list[StyledLine] = [[]] * extra
        # Rows slide up only as far as keeps the selected one clear of a card or the prompt.
        slide = min(chosen, max(0, headed + chosen + 1 - (height - self.covered)))
        rows, gap = rows[slide:], gap + [[]] * slide
        return [*[table.headings(beyond)] * headed, *rows, *gap, *([" ", *line] for line in foot)]

    def title(self, view: Context[C, K]) -> StyledLine:
        count, ticked = len(view.campaign.foes), len(picks.ticked(view))
        note = (
            Span(f"  {ticked} ticked", "bold good") if ticked else dim(f"  {count} in all" * (count > self.inside[1]))
        )
        title = super().title(view)
        return first_that_fits([[*title, note], title], self.inside[0] - 4)
