"""What the two Changeling games answer alike."""

from collections.abc import Mapping

from gmscreen.engine.game import Game, Place
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import without
from gmscreen.games.hedge.rules.state import C


class HedgeGame(Game[C, None]):
    has_a_gm = True

    def content(self, campaign: C) -> None:
        return None

    def place(self, campaign: C) -> Place:
        return Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}")

    def select(self, context: Context[C, None]) -> Mapping[str, str]:
        party, selected = context.campaign.party, context.selected
        if selected.get("pc") in party:
            return selected
        return without(selected, "pc") | ({"pc": next(iter(party))} if party else {})
