"""What the two Changeling games answer alike."""

from collections.abc import Mapping, Sequence

from gmscreen.engine.cards import Card
from gmscreen.engine.evenings import after_a_wrap
from gmscreen.engine.game import Game, Place
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Event, without
from gmscreen.games.hedge.rules import extended
from gmscreen.games.hedge.rules.state import C


class HedgeGame(Game[C, None]):
    has_a_gm = True

    def content(self, campaign: C) -> None:
        return None

    def greeting(self, campaign: C) -> Card | None:
        task = campaign.extended
        under_way = {"Under way": [f"{task.name}: {extended.progress(task)}"] if task else []}
        return after_a_wrap(
            campaign.story, campaign.session, campaign.scene, lambda: {**self.hanging(campaign), **under_way}
        )

    def after_a_gap(self, campaign: C) -> Card | None:
        return self.greeting(campaign)

    def place(self, campaign: C) -> Place:
        return Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}", campaign.scene)

    def calls_for_a_gm_move(self, events: Sequence[Event]) -> bool:
        return False

    def select(self, context: Context[C, None]) -> Mapping[str, str]:
        party, selected = context.campaign.party, context.selected
        if selected.get("pc") in party:
            return selected
        return without(selected, "pc") | ({"pc": next(iter(party))} if party else {})
