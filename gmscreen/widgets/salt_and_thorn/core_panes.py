"""What the frame adds to the core's adversaries and standing effects."""

from gmscreen.engine.text import Span, StyledLine
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.widgets.daggerheart import foe_sheet, roster, standing


class FoeSheetPane(foe_sheet.FoeSheetPane[Campaign, Content]):
    fight_hints = (("ward", "Ward"),)

    def slice(self, view: Context) -> object:
        known = [(hero.name, list(hero.charms)) for hero in view.campaign.party.values()]
        return super().slice(view), view.campaign.woes, known


class RosterPane(roster.RosterPane[Campaign, Content]):
    def nobody(self, view: Context) -> list[StyledLine]:
        return [[Span("Nothing walks abroad.", "italic dim")], self.hint("add", "adds an adversary")]


class StandingPane(standing.StandingPane[Campaign, Content]):
    listed_here = "Curses, claimed Woes, held breaches and what charms leave behind"

    def slice(self, view: Context) -> object:
        return super().slice(view), view.campaign.held, view.campaign.debts, view.campaign.year
