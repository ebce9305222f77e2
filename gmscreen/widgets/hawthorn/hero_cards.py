"""Before the start: the hero cards that there are to choose from, and who has taken each."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import counted, sentence
from gmscreen.games.hawthorn.decks import wording
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import Campaign
from gmscreen.widgets.fitting import first_that_fits, width_of, wrap_all
from gmscreen.widgets.pane import Pane


class HeroCardsPane(Pane[Campaign, Content]):
    heading = "Hero cards"

    def slice(self, view: Context) -> object:
        return view.campaign.heroes, id(view.content)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("designs", "read one in full")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        roomy = _rows(view, width, full=True)
        return roomy if len(roomy) <= height else _rows(view, width, full=False)


def _rows(view: Context, width: int, full: bool) -> Sequence[StyledLine]:
    campaign, cards = view.campaign, view.content.heroes
    column = min(24, max((width_of([card.name]) for card in cards.values()), default=0)) + 2
    rows: list[StyledLine] = []
    for id_, card in cards.items():
        name = Span(card.name.ljust(column - 1) + " ", "bold hang", f"show {id_}")
        court = Span(card.alignment.ljust(9), "hope" if card.alignment == "seelie" else "guise")
        seats = [sheets.token(campaign, who, " ") for who, hero in campaign.heroes.items() if hero.card == id_]
        numbers: StyledLine = [name, court, f"{card.health} health, {counted(card.spells, 'spell')}  "]
        pools = (
            [*numbers, *_pools("attack ", card.attack[:levels]), *_pools("  defence ", card.defence[:levels])]
            for levels in (None, 1)
        )
        rows.append(first_that_fits(list(pools), width))
        margin = [*seats, Span(" " * max(1, column - width_of(seats)), "hang")]
        rows.append([*margin, dim(" ".join(sentence(wording.ability(each)) for each in card.abilities))])
        if full and card.flavour:
            rows.append([Span(" " * column, "hang"), Span(card.flavour, "italic faint")])
        rows += [[]] * full
    return wrap_all(rows[: len(rows) - full], width)


def _pools(label: str, by_level: Sequence[str]) -> StyledLine:
    return [dim(label), *joined(map(sheets.squares, by_level), dim(" › "))]
