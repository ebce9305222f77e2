"""The party with its charms: in the strip of seats, and in a tab with everything."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.widgets.daggerheart import seats
from gmscreen.widgets.daggerheart.seats import seat_name, tags
from gmscreen.widgets.fitting import fit, flow, width_of, wrap

NOBODY_YET = "Nobody is in the Old Country."


def _charms(view: Context, pc: str) -> list[StyledLine]:
    lines: list[StyledLine] = []
    for id_, known in view.campaign.party[pc].charms.items():
        charm = view.content.charms[id_]
        project = [dim(f" (project: {known.project.left} to go)")] if known.project else []
        lines.append([Span(charm.name, charm.type, f"charm {pc} {id_} {MORE}"), *project])
    return lines


class SeatsPane(seats.SeatsPane[Campaign, Content]):
    nobody_yet = NOBODY_YET

    def extras(self, view: Context, pc: str, room: int) -> StyledLine:
        """As many charms as fit, and how many more there are."""
        charms = _charms(view, pc)
        if not charms:
            return (
                [dim("no charm yet: "), *self.hint("learn", "learns one")]
                if pc == view.selected["pc"] and room > 25
                else []
            )
        for count in range(len(charms), 0, -1):
            line = [*joined(charms[:count], dim(" · ")), dim(f" +{len(charms) - count}" * (count < len(charms)))]
            if width_of(line) <= room:
                return line
        return [dim(counted(len(charms), "charm"))] if room > 9 else []


class PartyPane(seats.PCsPane[Campaign, Content]):
    nobody_yet = NOBODY_YET
    heading = "Party"
    pad = 0

    def hints(self, view: Context) -> Sequence[StyledLine]:
        names = {"pc-sheet": "sheet", "hope": "Hope", "stress": "Stress", "hp": "HP", "learn": "learn", "add-pc": "add"}
        unkept = () if sheet_pages.keeps_counts(view.campaign) else ("hope", "stress", "hp")
        return [self.hint(id_, label) for id_, label in names.items() if id_ not in unkept]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        rows: list[StyledLine] = []
        for pc, hero in view.campaign.party.items():
            if hero.away:
                rows.append([*fit(seat_name(view, pc, 9), 13), seats.AWAY])
                continue
            items = [fit(seat_name(view, pc, 9), 12), *sheet_pages.pc_tracks(view.campaign, pc), tags(view, pc)]
            rows += flow(filter(None, items), width, " ")
            if charms := _charms(view, pc):
                rows += wrap([Span("   ", "hang"), *joined(charms, dim(" · "))], width)
        return rows or self.nobody()
