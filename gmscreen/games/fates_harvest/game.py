"""Fate's Harvest, put together for the shell."""

from collections.abc import Iterable

from gmscreen.engine.game import Question
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.registry import registry
from gmscreen.games.fates_harvest.commands import (
    cards,
    clock,
    duels,
    gates,
    keys,
    others,
    reference,
    status,
    traces,
    ways,
)
from gmscreen.games.fates_harvest.rules import recap, upkeep
from gmscreen.games.fates_harvest.rules.state import Campaign
from gmscreen.games.hedge.commands import keys as shared_keys
from gmscreen.games.hedge.commands import time, topics
from gmscreen.games.hedge.game import HedgeGame


class FatesHarvest(HedgeGame[Campaign]):
    id = "fates-harvest"
    state = Campaign
    check = staticmethod(upkeep.check)
    commands = registry(
        gates.GATES,
        clock.CLOCK,
        ways.SEARCH,
        ways.TRAVEL,
        gates.MORTALS,
        clock.SINS,
        traces.TRACES,
        duels.DUELS,
        others.OTHERS,
        *topics.TOPICS,
        reference.REFERENCE,
    )
    keys = (*keys.KEYS, *shared_keys.KEYS)
    status_lines = staticmethod(status.status_lines)
    status = staticmethod(status.status)
    questions = (
        Question("Who goes into the Hedge?", "pc add", hint="A name is enough. Or: Ash wyrd=3, or Bram kind=mortal"),
        Question("Who rolls the travellers' dice?", "set dice", time.DICE_CHOICES),
        Question("Which rows for time inside help shaping?", "set shaping", traces.STAY_CHOICES),
    )
    aftermath = staticmethod(upkeep.follow)
    card = staticmethod(cards.card)
    hanging = staticmethod(recap.hanging)

    def opening(self, campaign: Campaign) -> str:
        if campaign.inside:
            return f"{campaign.name}, in mid-play. The hours are passing."
        return f"{campaign.name} begins, on this side of the Hedge."

    def findable(self, context: Context[Campaign, None]) -> Iterable[Choice]:
        return reference.findable()


GAME = FatesHarvest()
