"""The party as a strip of seats, and the pieces that every drawing of a PC is made of."""

from collections.abc import Sequence
from itertools import zip_longest

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.daggerheart.creatures import conditions, locked_hp, standing_on
from gmscreen.games.daggerheart.fights.spotlight import overlooked
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.games.daggerheart.picks import Context
from gmscreen.widgets.fitting import Row, clip, first_that_fits, fit, flow, grid, width_of
from gmscreen.widgets.pane import Pane

_BANKED = {"advantage": "adv", "disadvantage": "dis", "exposed": "exposed", "curdle": "curdled", "sure": "sure"}
_NAME = 12
# Labels, and the letters allowed to a name and to a condition.
_WORDINGS = (
    ((" Hope ", " Stress ", " HP ", " Armor "), _NAME, 99),
    ((" Hope ", " St ", " HP ", " Armor "), 8, 99),
    ((" Hope ", " St ", " HP ", " Ar "), 8, 4),
    ((" H", " S", " HP", " A"), 8, 6),
    ((" H", " S", " HP", " A"), 5, 4),
)


def seat_rows(view: Context, width: int, roomy: bool) -> int:
    """A row each for a small party. A larger one shares rows and, given room, has one more for a frame's extras."""
    seats = len(view.campaign.party)
    return max(1, seats) if seats <= 2 + roomy else len(shared_rows(view, width)) + roomy


def shared_rows(view: Context, width: int, armor: bool = False) -> list[Row]:
    """The fullest wording that keeps to two rows, or with Armor to two PCs a row."""
    party = view.campaign.party
    for labels, letters, tag in _WORDINGS:
        seats = [
            [*seat_name(view, pc, letters), *_counts(view, pc, labels, armor), *tags(view, pc, tag)] for pc in party
        ]
        if len(rows := flow(seats, width)) <= max(2, armor * (len(party) + 1) // 2):
            break
    columns = -(-len(seats) // len(rows))
    return grid(seats, columns, width, down=False) if max(map(width_of, seats)) < width // columns else rows


def seat_name(view: Context, pc: str, letters: int) -> Row:
    seat, chosen = list(view.campaign.party).index(pc) + 1, pc == view.selected.get("pc")
    name = [
        Span("▸" if chosen else " ", "accent"),
        Span(str(seat), "key"),
        Span(f" {view.campaign.party[pc].name}", "bold"),
    ]
    return [Span(s.text, f"row {s.style}" if chosen else s.style, f"select {pc}") for s in clip(name, letters + 3)]


def tags(view: Context, pc: str, letters: int = 99) -> StyledLine:
    campaign = view.campaign
    banked = [_BANKED[effect.rule] for effect in standing_on(campaign, pc).values() if effect.rule in _BANKED]
    words = [*map(titled, conditions(campaign, view.content, pc)), *banked]
    return [Span(f" {tag[:letters]}", "bold ill" if tag.istitle() else "accent", f"sheet {pc}") for tag in words]


def _counts(view: Context, pc: str, labels: tuple[str, str, str, str], armor: bool) -> StyledLine:
    hero, locked = view.campaign.party[pc], locked_hp(view.campaign, pc)
    if not sheet_pages.keeps_counts(view.campaign):
        return [Span(f" †{locked} HP locked" * bool(locked), "ill")]
    hp = f"{hero.hp - hero.hp_marked} left" + "†" * bool(locked)
    counts = [
        ("hope", labels[0], [Span(str(hero.hope), "bold hope")]),
        ("stress", labels[1], sheet_pages.slots(hero.stress_marked, hero.stress, "stress", most=0)),
        ("hp", labels[2], [Span(hp, "bold ill")]) if hero.hp_marked else ("hp", " ", [dim("unhurt")]),
        *[("armor", labels[3], sheet_pages.slots(hero.armor_marked, hero.armor, "fend", most=6))]
        * (armor and hero.armor > 0),
    ]
    return [
        span._replace(click=f"{line} {pc} {MORE}") for line, label, count in counts for span in (dim(label), *count)
    ]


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
    armor = False

    def extras(self, view: kinds.Context[C, K], pc: str, room: int) -> StyledLine:
        """What a frame shows of a PC in the room that is left."""
        return []

    def draw(self, view: kinds.Context[C, K], width: int, height: int) -> Sequence[StyledLine]:
        party = view.campaign.party
        if not party:
            return self.nobody()
        if len(party) <= height:
            return [
                [*row, *self.extras(view, pc, width - width_of(row) - 1)]
                for pc, row in zip(party, self._row_each(view, width), strict=True)
            ]
        rows = shared_rows(view, width, self.armor)
        pc = view.selected["pc"]
        lead = [dim(f" {party[pc].name}: ")]
        return [*rows, [*lead, *self.extras(view, pc, width - width_of(lead) - 1)]]

    def _row_each(self, view: Context, width: int) -> list[StyledLine]:
        """Boxes in columns if they leave room for the conditions, and otherwise numbers."""
        party = view.campaign.party
        letters = min(_NAME, max(width_of([hero.name]) for hero in party.values()))
        tracks = [sheet_pages.pc_tracks(view.campaign, pc, self.armor) for pc in party]
        widths = [max(map(width_of, column)) + 1 + (width >= 100) for column in zip_longest(*tracks, fillvalue=())]
        counts: list[StyledLine] = [
            [" ", *(span for cell, own in zip(row, widths, strict=False) for span in fit(cell, own))] for row in tracks
        ]
        needed = letters + 4 + sum(widths) + max(width_of(tags(view, pc)) for pc in party)
        if needed > width or not (self.armor or width >= 100):
            counts = [[*_counts(view, pc, _WORDINGS[0][0], self.armor), " "] for pc in party]
        rows: list[StyledLine] = []
        for pc, own in zip(party, counts, strict=True):
            row = [*fit(seat_name(view, pc, letters), letters + 3), *own]
            forms = [[*tags(view, pc), *waiting(view, pc)], *(tags(view, pc, n) for n in (99, 6, 4))]
            states = first_that_fits(forms, width - width_of(row))
            rows.append([*row, *states, " " * max(0, min(1 + bool(states), width - width_of([*row, *states])))])
        return rows


class FightersPane(SeatsPane[C, K]):
    """The seats below a fight."""

    armor = True
