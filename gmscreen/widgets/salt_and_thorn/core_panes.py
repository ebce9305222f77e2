"""What the frame adds to the core's adversaries and standing effects."""

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, spans
from gmscreen.games.daggerheart.creatures import sheet
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_pages import ward_line
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.games.salt_and_thorn.wards import wards
from gmscreen.widgets.daggerheart import foe_sheet, standing
from gmscreen.widgets.fitting import Row, first_that_fits, flow, wrap

_WARD_ROWS = 3


def ward_rows(view: Context, width: int) -> list[Row]:
    """Every remedy of the selected adversary. Those that the party can use are ticked and, given room, say who can."""
    campaign, content, foe = view.campaign, view.content, view.selected["foe"]
    block = sheet(campaign, content, foe)
    if block.ward is None:
        words = [
            span._replace(style=span.style.replace("hang", ""))
            for span in spans(ward_line(campaign, content, block, foe))
        ]
        return [] if block.environment else wrap(words, width)
    chip = Span(" WARD ", "ward chip", f"ward {foe} {MORE}")
    users = [(each.name, wards.who_can_use(campaign, content, each)) for each in wards.remedies(block.ward, content)]
    room = width - len(chip.text) - 1
    for named in (3, 1, 0):
        items = (first_that_fits([_remedy(name, who, n) for n in range(named, -1, -1)], room) for name, who in users)
        rows = flow(items, room, " · ")
        if len(rows) <= _WARD_ROWS:
            break
    return [[Span(" " * len(chip.text)) if n else chip, Span(" "), *row] for n, row in enumerate(rows or [[]])]


def _remedy(name: str, who: list[str], named: int) -> StyledLine:
    if not who:
        return [Span(name, "ward")]
    names = ", ".join(who[:named]) + f" +{len(who) - named}" * (len(who) > named)
    return [Span(f"✓ {name}", "bold good"), dim(f" ({names})" * bool(named))]


class FoeSheetPane(foe_sheet.FoeSheetPane[Campaign, Content]):
    fight_hints = (("ward", "Ward"),)

    def pinned(self, view: Context, width: int) -> list[Row]:
        return ward_rows(view, width)

    def slice(self, view: Context) -> object:
        known = [(hero.name, hero.away, hero.charms) for hero in view.campaign.party.values()]
        return super().slice(view), view.campaign.woes, known


class StandingPane(standing.StandingPane[Campaign, Content]):
    listed_here = "Curses, claimed Woes, held breaches and what charms leave behind"

    def slice(self, view: Context) -> object:
        return super().slice(view), view.campaign.held, view.campaign.debts, view.campaign.year
