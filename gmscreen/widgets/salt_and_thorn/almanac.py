"""The Reckoning, the Year, Wishes and Woes and the countdowns, folded into a few rows above a fight."""

from collections.abc import Sequence
from functools import partial

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.games.salt_and_thorn.content import TYPES, Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning.reckoning import one_short
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.games.salt_and_thorn.year import gate
from gmscreen.widgets.daggerheart.fight import folded
from gmscreen.widgets.fitting import Row
from gmscreen.widgets.pane import Pane
from gmscreen.widgets.salt_and_thorn.reckoning import running_here
from gmscreen.widgets.salt_and_thorn.wheel import day_words


def _reckoning(campaign: Campaign, terse: bool) -> StyledLine:
    track, mark = campaign.reckoning, f"mark {MORE}"
    marks = [Span("■", type_) if terse else Span(f" {type_.title()} ", f"{type_} chip") for type_ in track.marks]
    empty = ("□" if terse else " □") * (track.size - len(track.marks))
    warning = Span(" next is due" * one_short(campaign), "bold ill", mark)
    return [Span("Reckoning ", "heading", mark), *marks, Span(empty, "faint", mark), warning]


def _listed(label: str, style: str, items: Sequence[Span]) -> StyledLine:
    return [Span(f"{label} ", style), *(joined(([item] for item in items), " ") or [Span("none", "faint")])]


def _items(campaign: Campaign, terse: int) -> list[StyledLine]:
    day, state, style = day_words(campaign.year)
    year = [Span("Year ", "heading"), Span(f"{campaign.year.left} left", "bold")]
    if not terse or not state.startswith("in "):
        year += [dim(", "), Span(f"{day} {state}", style)]
    if gate.is_open(campaign):
        year += [dim(", "), Span("Hedge open", "bold good")]
    wishes = [Span(each.title(), each, f"wish {each} {MORE}") for each in TYPES if each in campaign.wishes]
    woes = [
        Span(each.title() + f"×{count}" * (count > 1), each, f"woe {each} {MORE}")
        for each in TYPES
        if (count := campaign.woes.get(each, 0))
    ]
    held = [Span(e.woe.title(), e.woe, f"end {id_} {MORE}") for id_, e in campaign.standing.items() if e.woe]
    return [
        _reckoning(campaign, terse == 2),
        [span._replace(click=f"year {MORE}") for span in year],
        _listed("Wishes", "bold hope", wishes),
        _listed("Woes", "bold fear", woes),
        *[_listed("Claimed", "accent", held)] * bool(held),
    ]


def almanac_rows(campaign: Campaign, width: int, most: int) -> list[Row]:
    return folded(partial(_items, campaign), running_here(campaign), width, most)


class AlmanacPane(Pane[Campaign, Content]):
    framed = False

    def slice(self, view: Context) -> object:
        return _items(view.campaign, 0), running_here(view.campaign)

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        return almanac_rows(view.campaign, width, height)
