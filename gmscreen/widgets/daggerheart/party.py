"""The party as a table: a row for each PC, and a second for the rest of the sheet when there is room."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.daggerheart.creatures import locked_hp
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import PC
from gmscreen.widgets.daggerheart.empty import in_the_middle
from gmscreen.widgets.daggerheart.seats import AWAY, PCsPane, seat_name, tags, waiting
from gmscreen.widgets.fitting import Row, fit, width_of

_HEADINGS = ("", "Hope", "Stress", "HP", "Armor", "Evasion", "Thresholds")
# Boxes or numbers, the gap, the letters allowed to a name, and whether there is room for long headings and thresholds.
_FORMS = (
    (True, 3, 20, True),
    (True, 2, 12, True),
    (True, 2, 12, False),
    (True, 1, 10, False),
    (False, 2, 10, False),
    (False, 1, 8, False),
)
_FOR_CONDITIONS = 8
_NONE = [Span("–", "faint")]


def _track(marked: int, slots: int, style: str, line: str, boxes: bool) -> StyledLine:
    if not slots:
        return _NONE
    return sheet_pages.slots(marked, slots, style, line, 12 * boxes, "unhurt" * (style == "ill"))


def _cells(view: Context, pc: str, boxes: bool, letters: int) -> list[StyledLine]:
    hero = view.campaign.party[pc]
    return [
        seat_name(view, pc, letters),
        _track(hero.hope, hero.most_hope, "hope", f"hope {pc}", boxes),
        _track(hero.stress_marked, hero.stress, "stress", f"stress {pc}", boxes),
        [
            *_track(hero.hp_marked, hero.hp, "ill", f"hp {pc}", boxes),
            Span("†" * bool(locked_hp(view.campaign, pc)), "ill"),
        ],
        _track(hero.armor_marked, hero.armor, "fend", f"armor {pc}", boxes),
        _NONE if hero.evasion is None else [Span(str(hero.evasion), "bold")],
        [f"{hero.thresholds[0]}/{hero.thresholds[1]}"] if hero.thresholds else _NONE,
    ]


def _table(view: Context, width: int) -> list[Row]:
    """The headings and a row each, in the fullest form that leaves room for the conditions."""
    party = view.campaign.party
    counts = sheet_pages.keeps_counts(view.campaign)
    for boxes, gap, letters, whole in _FORMS:
        headings = _HEADINGS if whole else (*_HEADINGS[:5], "Ev")
        cells: list[list[StyledLine]] = [
            [[dim(text)] for text in headings],
            *(_cells(view, pc, boxes, letters) for pc in party),
        ]
        if not counts:
            cells = [[row[0], *row[5:]] for row in cells]
        widths = [max(map(width_of, column)) + gap for column in zip(*cells, strict=False)]
        widths[-1] -= gap
        if sum(widths) + _FOR_CONDITIONS <= width:
            break
    rows = [[span for cell, own in zip(row, widths, strict=False) for span in fit(cell, own)] for row in cells]
    room = width - sum(widths)
    seats = (
        [*fit(seat_name(view, pc, letters), widths[0]), AWAY] if hero.away else [*row, *_states(view, pc, room)]
        for (pc, hero), row in zip(party.items(), rows[1:], strict=True)
    )
    return [rows[0], *seats]


def _states(view: Context, pc: str, room: int) -> Row:
    forms = [[*tags(view, pc), *waiting(view, pc)], *(tags(view, pc, letters) for letters in (99, 6, 4))]
    return fit(next((form for form in forms if width_of(form) <= room), forms[-1]), room)


def _rest_of_sheet(hero: PC, width: int) -> StyledLine:
    if hero.away:
        return []
    parts = [
        f"Level {hero.level} {titled(hero.class_)}".strip(),
        *(f"{name} {bonus:+}" for name, bonus in hero.experiences.items()),
        *(
            f"{trait.title()} {bonus:+}"
            for trait, bonus in sorted(hero.rolled_traits.items(), key=lambda each: -each[1])
        ),
    ]
    while len(parts) > 1 and width_of([" · ".join(parts)]) > width - 4:
        parts.pop()
    return [dim("   " + " · ".join(parts))]


class PartyPane(PCsPane[Campaign, Content]):
    heading = "Party"
    pad = 0

    def hints(self, view: Context) -> Sequence[StyledLine]:
        names = {"hope": "Hope", "stress": "Stress", "hp": "HP", "condition": "condition", "pc-sheet": "sheet"}
        if not sheet_pages.keeps_counts(view.campaign):
            names = {"condition": "condition", "pc-sheet": "sheet"}
        return [self.hint(id_, label) for id_, label in {**names, "add-pc": "add"}.items() if view.campaign.party]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        party = view.campaign.party
        if not party:
            return in_the_middle(self.nobody(), width, height)
        headings, *rows = _table(view, width - 1)
        each = min(3, height // len(party))
        if each < 3 and 2 * len(party) >= height:
            return [headings, *rows]
        seats = ([row, _rest_of_sheet(hero, width), []][:each] for row, hero in zip(rows, party.values(), strict=True))
        return [headings, *(line for seat in seats for line in seat)][:height]
