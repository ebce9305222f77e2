"""The party as a strip of seats, and the pieces that every drawing of a PC is made of."""

from collections.abc import Sequence

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.commands import sheets
from gmscreen.games.daggerheart.commands.arguments import Context
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.games.daggerheart.rules.creatures import conditions, locked_hp, standing_on
from gmscreen.widgets.fitting import Row, clip, fit, flow, grid, width_of
from gmscreen.widgets.pane import Pane

_BANKED = {"advantage": "adv", "disadvantage": "dis", "exposed": "exposed", "curdle": "curdled", "sure": "sure"}
_NAME = 12
# Labels, and the letters allowed to a name and to a condition.
_WORDINGS = (
    ((" Hope ", " Stress ", " HP "), _NAME, 99),
    ((" Hope ", " St ", " HP "), 8, 99),
    ((" H", " S", " HP"), 8, 6),
    ((" H", " S", " HP"), 5, 4),
)


def seat_rows(view: Context, width: int, roomy: bool) -> int:
    """A row each for a small party. A larger one shares rows and, given room, has one more for a frame's extras."""
    seats = len(view.campaign.party)
    return max(1, seats) if seats <= 2 + roomy else len(_shared_rows(view, width)) + roomy


def _shared_rows(view: Context, width: int) -> list[Row]:
    """The fullest wording that keeps to two rows."""
    party = view.campaign.party
    for labels, letters, tag in _WORDINGS:
        seats = [[*seat_name(view, pc, letters), *_counts(view, pc, labels), *tags(view, pc, tag)] for pc in party]
        if len(rows := flow(seats, width)) <= 2:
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


def _counts(view: Context, pc: str, labels: tuple[str, str, str]) -> StyledLine:
    hero, locked = view.campaign.party[pc], locked_hp(view.campaign, pc)
    hp = f"{hero.hp_marked}/{hero.hp}" + "†" * bool(locked)
    counts = (
        ("hope", str(hero.hope), "hope"),
        ("stress", f"{hero.stress_marked}/{hero.stress}", "stress"),
        ("hp", hp, "ill"),
    )
    return [
        span
        for label, (line, count, style) in zip(labels, counts, strict=True)
        for span in (
            Span(label, "dim", f"{line} {pc} {MORE}"),
            Span(count, "dim" if count[:2] == "0/" else f"bold {style}", f"{line} {pc} {MORE}"),
        )
    ]


def tracks(view: Context, pc: str) -> list[StyledLine]:
    hero, locked = view.campaign.party[pc], locked_hp(view.campaign, pc)
    return [
        sheets.track("Hope", hero.hope, hero.most_hope, "hope", f"hope {pc}"),
        sheets.track("Stress", hero.stress_marked, hero.stress, "stress", f"stress {pc}"),
        [
            *sheets.track("HP", hero.hp_marked, hero.hp, "ill", f"hp {pc}"),
            Span(f" †{locked} locked" * bool(locked), "ill"),
        ],
    ]


class PCsPane(Pane[C, K]):
    nobody_yet = "Nobody is in the party yet."

    def slice(self, view: kinds.Context[C, K]) -> object:
        return view.campaign.party, view.campaign.standing, view.selected.get("pc")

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
        letters = min(_NAME, max(width_of([hero.name]) for hero in party.values()))
        if len(party) <= height:
            lines: list[StyledLine] = [
                [*fit(seat_name(view, pc, letters), letters + 4), *self._wide(view, pc, width), *tags(view, pc), "  "]
                for pc in party
            ]
            return [
                [*row, *self.extras(view, pc, width - width_of(row) - 1)] for pc, row in zip(party, lines, strict=True)
            ]
        rows = _shared_rows(view, width)
        pc = view.selected["pc"]
        lead = [dim(f" {party[pc].name}: ")]
        return [*rows, [*lead, *self.extras(view, pc, width - width_of(lead) - 1)]]

    @staticmethod
    def _wide(view: Context, pc: str, width: int) -> StyledLine:
        return joined(tracks(view, pc), "  ") if width >= 100 else _counts(view, pc, ("Hope ", "  Stress ", "  HP "))
