"""Wishes and Woes by type: what stands, what a claim costs and does, and which claims still hold."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.games.daggerheart.state.scene import Standing
from gmscreen.games.salt_and_thorn.content import TYPES, Content, Type, type_of
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST, WOE_COST, WOE_MOVES
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.widgets.fitting import first_that_fits, width_of, wrap
from gmscreen.widgets.pane import Pane


def _holding(campaign: Campaign) -> dict[str, Standing]:
    return {id_: effect for id_, effect in campaign.standing.items() if effect.woe}


class WishesPane(Pane[Campaign, Content]):
    heading = "Wishes and Woes"
    pad = 0

    def slice(self, view: Context) -> object:
        return view.campaign.wishes, view.campaign.woes, _holding(view.campaign)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("wish", "✦ Wish"), self.hint("woe", "● Woe")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        margin = " " * (width > 30)
        width -= 2 * len(margin)
        rows = [_row(view.campaign, number, type_, width) for number, type_ in enumerate(TYPES, 1)]
        wish, woe = Span(f"✦ {WISH_COST} Hope", "hope"), Span(f"● {WOE_COST} Fear", "fear")
        claims = [[wish, dim(text)] for text in (" to unleash, waive or sweeten a charm", " claims a Wish")]
        costs: list[StyledLine] = [
            first_that_fits(claims, width),
            first_that_fits(
                [[woe, dim(t)] for t in (" makes a standing Woe happen", " makes a Woe happen", " claims a Woe")], width
            ),
        ]
        held = self._held(view.campaign, width, height - len(rows) - 2)
        if width_of(costs[0]) > width or len(rows) + len(held) + 2 > height:
            costs = [[wish, "  ", woe]] if held else [[wish, "  ", woe], [dim("claims a Wish or a Woe")]]
        gap: list[StyledLine] = [[]] * (len(rows) + len(costs) + len(held) < height)
        return [[margin, *row] for row in (*rows, *gap, *costs, *held)]

    @staticmethod
    def _held(campaign: Campaign, width: int, room: int) -> Sequence[StyledLine]:
        held = [
            (Span(str(e.woe).title(), f"bold {e.woe}", f"end {id_} {MORE}"), e) for id_, e in _holding(campaign).items()
        ]
        lead = Span("Claimed: ", "accent hang")
        whole = [
            row
            for name, e in held
            for row in wrap([lead, name, f", {WOE_MOVES[type_of(e.woe) or 'fend'].glance}"], width)
        ]
        return (
            whole if len(whole) <= room or not held else wrap([lead, *joined(([name] for name, _ in held), " ")], width)
        )


def _row(campaign: Campaign, number: int, type_: Type, width: int) -> StyledLine:
    woes, wish, woe = campaign.woes.get(type_, 0), type_ in campaign.wishes, WOE_MOVES[type_]
    beads = "·" if not woes else "●" * woes if woes < 3 else f"●{woes}"
    claim = f"woe {type_} {MORE}" if woes else ""
    head = [
        Span(f"{number} ", "faint"),
        Span(f"{type_.title():<7}", f"bold {type_}", f"mark {type_}"),
        Span("✦ ", "bold hope", f"wish {type_} {MORE}") if wish else Span("· ", "faint"),
        Span(f"{beads:<3}" + " " * (width > 27), "fear" if woes else "faint", claim),
    ]
    roomy = width - width_of(head) >= max(len(each.text) for each in WOE_MOVES.values())
    return [*head, Span(woe.text if roomy else woe.glance, "" if woes else "faint", claim)]
