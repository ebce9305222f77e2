"""Where the travellers are between chases, and who is still out there."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import listed
from gmscreen.games.changeling.chases import terms
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import Campaign
from gmscreen.games.shipped import stock_of
from gmscreen.widgets.fitting import clip, wrap_all
from gmscreen.widgets.pane import Pane


def _scenery(campaign: Campaign) -> list[StyledLine]:
    """Something to describe, which holds still for the scene."""
    rows = stock_of("hedge").tables["scenery"].rows
    return [[dim("They might see: "), Span(rows[(7 * campaign.session + campaign.scene) % len(rows)], "italic")]]


def _in_two_rows(place: str, names: Sequence[str], width: int) -> list[StyledLine]:
    each = max(4, width // len(names) - 2)
    who = joined((clip([dim(name)], each) for name in names), ", ")
    return [clip([Span(place, "bold blight")], width), clip(who, width)]


class PlacePane(Pane[Campaign, None]):
    heading = "The place"

    def slice(self, view: Context) -> object:
        campaign = view.campaign
        return (
            campaign.party,
            campaign.standings,
            campaign.opponents,
            campaign.story.scene,
            campaign.session,
            campaign.scene,
        )

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("chase", "new goal"), self.hint("whereabouts", "say where")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        campaign, places = view.campaign, dict[str, list[str]]()
        for pc, traveller in campaign.party.items():
            if place := campaign.carried(pc).place:
                places.setdefault(place, []).append(traveller.name)
        here: list[StyledLine] = [[Span(campaign.story.scene, "bold accent")]] * bool(campaign.story.scene)
        whole: list[StyledLine] = [
            [Span(place, "bold blight"), dim(f" · {listed(names)}")] for place, names in places.items()
        ]
        if len(wrap_all([*here, *whole], width)) + len(campaign.opponents) > height:
            # Two rows a place, so that nobody's is out of sight.
            whole = [row for place, names in places.items() for row in _in_two_rows(place, names, width)]
        here += whole
        foes: list[StyledLine] = [
            [dim("Still out there: "), Span(each.opponent.name, "bold ill"), dim(f", {terms.kept_summary(each)}")]
            for each in campaign.opponents.values()
        ]
        nowhere = [[dim("Nobody gets anywhere in the Hedge without a goal, and every goal is a chase.")]]
        parts = (here or nowhere, foes, _scenery(campaign))
        blocks = [wrap_all(part, width) for part in parts if part]
        while sum(map(len, blocks)) > height and len(blocks) > 1 + bool(foes):
            blocks.pop()
        air = [list[Span]()] * (sum(map(len, blocks)) + len(blocks) - 1 <= height)
        return [row for block in blocks for row in (*air, *block)][len(air) :]
