"""The party as a strip of seats, and the pieces that every drawing of a PC is made of."""

from collections.abc import Sequence

from textual.geometry import Size

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.daggerheart.creatures import conditions, locked_hp, standing_on
from gmscreen.games.daggerheart.fights.spotlight import overlooked
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.games.daggerheart.picks import Context
from gmscreen.widgets.fitting import Row, clip, first_that_fits, fit, grid, width_of
from gmscreen.widgets.pane import Pane

_BANKED = {"advantage": "adv", "disadvantage": "dis", "exposed": "exposed", "curdle": "curdled", "sure": "sure"}
AWAY = Span("away", "italic faint")
_NAME = 12
_SHARED_SEAT = 40
_FOR_CONDITIONS = 10


def has_a_row_each(view: Context, size: Size) -> bool:
    return len(view.campaign.party) <= max(5, size.height // 4 - 1)


def seat_rows(view: Context, size: Size) -> int:
    """It depends on the terminal and the party's size alone, so the party keeps its shape."""
    across = 1 if has_a_row_each(view, size) else max(2, size.width // _SHARED_SEAT)
    return max(1, -(-len(view.campaign.party) // across))


def seat_name(view: Context, pc: str, letters: int) -> Row:
    seat, chosen = list(view.campaign.party).index(pc) + 1, pc == view.selected.get("pc")
    hero = view.campaign.party[pc]
    name = [
        Span("▸" if chosen else " ", "accent"),
        Span(str(seat), "faint" if hero.away else "key"),
        Span(f" {hero.name}", "faint" if hero.away else "bold"),
    ]
    return [Span(s.text, f"row {s.style}" if chosen else s.style, f"select {pc}") for s in clip(name, letters + 3)]


def tags(view: Context, pc: str, letters: int = 99) -> StyledLine:
    campaign = view.campaign
    banked = [_BANKED[effect.rule] for effect in standing_on(campaign, pc).values() if effect.rule in _BANKED]
    words = [*map(titled, conditions(campaign, view.content, pc)), *banked]
    return [Span(f" {tag[:letters]}", "bold ill" if tag.istitle() else "accent", f"sheet {pc}") for tag in words]


def _cells(view: Context, pc: str, most_boxes: int, terse: bool) -> list[StyledLine]:
    """Evasion and the tracks. One with more slots than `most_boxes` is a number."""
    hero, locked = view.campaign.party[pc], locked_hp(view.campaign, pc)
    evasion = [
        dim("Ev" if terse else "Ev "),
        Span("–", "faint") if hero.evasion is None else Span(str(hero.evasion), "bold"),
    ]
    if not sheet_pages.keeps_counts(view.campaign):
        return [evasion, [Span(f"†{locked} HP locked" * bool(locked), "ill")]]

    def track(label: str, line: str, marked: int, slots: int, style: str) -> StyledLine:
        click = f"{line} {pc}"
        count = sheet_pages.slots(marked, slots, style, click, most_boxes)
        if slots > most_boxes:
            words = str(marked) if line == "hope" else f"{marked}/{slots}"
            count = [Span(words, f"bold {style}" if marked else "dim", f"{click} {MORE}")]
        return [Span(label, "dim", f"{click} {MORE}"), *count] if slots else []

    hope, stress, hp, armor = ("H", "S", "HP", "A") if terse else ("Hope ", "Stress ", "HP ", "Armor ")
    return [
        evasion,
        track(hope, "hope", hero.hope, hero.most_hope, "hope"),
        track(stress, "stress", hero.stress_marked, hero.stress, "stress"),
        [*track(hp, "hp", hero.hp_marked, hero.hp, "ill"), Span("†" * bool(locked), "ill")],
        track(armor, "armor", hero.armor_marked, hero.armor, "fend"),
    ]


def _seats(view: Context, width: int) -> list[Row]:
    """In columns, with boxes where they fit. Conditions have what is left, so that they move nothing."""
    party, gap = view.campaign.party, 1 + (width >= 100)
    longest = max(width_of([hero.name]) for hero in party.values())
    for most_boxes, letters, terse in (
        (12, 2 * _NAME if width >= 110 else _NAME, False),
        (12, _NAME, False),
        (12, 8, False),
        (8, 8, False),
        (6, 8, False),
        (8, 8, True),
        (0, 8, False),
        (0, 8, True),
        (0, 5, True),
    ):
        cells = [_cells(view, pc, most_boxes, terse) for pc in party]
        widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
        names = min(letters, longest) + 3
        if names + sum(own + gap for own in widths if own) + (5 if terse else _FOR_CONDITIONS) <= width:
            break
    rows = []
    for (pc, hero), own in zip(party.items(), cells, strict=True):
        row = fit(seat_name(view, pc, names - 3), names)
        if hero.away:
            rows.append([*row, Span(" " * gap), AWAY])
            continue
        row += [
            span for cell, wide in zip(own, widths, strict=True) if wide for span in (Span(" " * gap), *fit(cell, wide))
        ]
        forms = [[*tags(view, pc), *waiting(view, pc)], *(tags(view, pc, n) for n in (99, 6, 4))]
        rows.append(clip([*row, *first_that_fits(forms, width - width_of(row))], width))
    return rows


def waiting(view: Context, pc: str) -> StyledLine:
    if pc not in overlooked(view.campaign):
        return []
    words = "waited longest" if pc in view.campaign.turn.acted else "has not acted"
    return [dim(" · " if tags(view, pc) else " "), Span(words, "italic accent")]


class PCsPane(Pane[C, K]):
    nobody_yet = "Nobody is in the party yet."

    def slice(self, view: kinds.Context[C, K]) -> object:
        campaign = view.campaign
        return campaign.party, campaign.standing, campaign.settings, campaign.turn.acted, view.selected.get("pc")

    def nobody(self) -> list[StyledLine]:
        return [[dim(f" {self.nobody_yet} "), *self.hint("add-pc", "adds a PC")]]


class SeatsPane(PCsPane[C, K]):
    framed = False

    def extras(self, view: kinds.Context[C, K], pc: str, room: int) -> StyledLine:
        """What a frame shows of a PC in the room that is left."""
        return []

    def draw(self, view: kinds.Context[C, K], width: int, height: int) -> Sequence[StyledLine]:
        party = view.campaign.party
        if not party:
            return self.nobody()
        if len(party) > height:
            across = -(-len(party) // height)
            return grid(_seats(view, width // across), across, width)
        return [
            row if hero.away else [*row, "  ", *self.extras(view, pc, width - width_of(row) - 3)]
            for (pc, hero), row in zip(party.items(), _seats(view, width), strict=True)
        ]
