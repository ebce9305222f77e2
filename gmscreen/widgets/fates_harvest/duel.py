"""The two duellists, face to face."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, labelled, pips
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign, Duel
from gmscreen.games.fates_harvest.tables import ENDINGS
from gmscreen.games.hedge import travellers as bodies
from gmscreen.widgets.fitting import centre, first_that_fits, fit, wrap_all
from gmscreen.widgets.hedge import health
from gmscreen.widgets.pane import Pane


def _side(campaign: Campaign, duel: Duel, pc: str, width: int) -> list[StyledLine]:
    traveller, body, track = campaign.party[pc], campaign.body(pc), campaign.track(pc)
    up = pc == duel.up and not duel.loser
    state = (" lost" if pc == duel.loser else " won") if duel.loser else " broken, -2 dice" * campaign.is_broken(pc)
    cost = Span(f" {track.cost}" * bool(track.cost), "ill")
    drawn, count = labelled("Health", *health.boxes(track)), labelled("Wounds", f"{track.marked} of {track.boxes}")
    will = labelled("Willpower", *pips(traveller.willpower, traveller.max_willpower, "hope", "●○"))
    return [
        [
            # The pointer belongs to the selected traveller, who may be someone else.
            Span("† " * up + traveller.name, "bold accent" if up else "bold"),
            Span(state, "good" if state == " won" else "ill"),
        ],
        first_that_fits([[*drawn, cost], [*health.boxes(track), cost], drawn, count], width),
        first_that_fits([will, labelled("Willpower", str(traveller.willpower))], width),
        [dim("Wyrd "), str(campaign.wyrd(pc)), dim("  Glamour "), str(traveller.glamour)],
        [dim("Defense "), str(bodies.defense(campaign, pc).value), dim("  armour "), str(body.armor)],
    ]


class DuelPane(Pane[Campaign, None]):
    heading = "Duel"

    def slice(self, view: Context) -> object:
        return view.campaign.duel, view.campaign.party, view.campaign.bodies

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("duel", "new duel"), self.hint("body", "Health and armour")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        campaign, duel = view.campaign, view.campaign.duel
        if duel is None:
            return wrap_all([[dim("The briars are still.")], self.hint("duel", "begins a duel")], width)
        half = max(1, (width - 3) // 2)
        sides = zip(*(_side(campaign, duel, pc, half) for pc in duel.sides), strict=True)
        when = "over" if duel.loser else f"round {duel.turns // 2 + 1}"
        terms = centre([Span("† ", "ill"), f"{ENDINGS[duel.ending]} · {when}", Span(" †", "ill")], width)
        rows = [[*fit(left, half), Span(" │ ", "frame"), *fit(right, half)] for left, right in sides]
        return [terms, *[list[Span]()] * (height > len(rows) + 1), *rows]
