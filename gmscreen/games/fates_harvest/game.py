"""Fate's Harvest, put together for the shell."""

from collections.abc import Iterable, Mapping, Sequence

from gmscreen.engine.game import Question
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.move import Move
from gmscreen.engine.registry import Command, registry
from gmscreen.games.fates_harvest import cards, reference_lines, status, upkeep
from gmscreen.games.fates_harvest.deeds import deed_lines
from gmscreen.games.fates_harvest.keys import FIRST_KEYS, KEYS, apt, moment
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.games.fates_harvest.ways import gate_lines, way_lines
from gmscreen.games.hedge import table_lines, wound_lines
from gmscreen.games.hedge.game import TOPICS, HedgeGame
from gmscreen.games.hedge.picks import PC
from gmscreen.games.hedge.state import awaited


class FatesHarvest(HedgeGame[Campaign]):
    id = "fates-harvest"
    state = Campaign
    check = staticmethod(upkeep.check)
    commands = registry(
        gate_lines.GATES,
        way_lines.CLOCK,
        way_lines.SEARCH,
        way_lines.TRAVEL,
        gate_lines.MORTALS,
        way_lines.SINS,
        deed_lines.TRACES,
        deed_lines.DUELS,
        deed_lines.OTHERS,
        wound_lines.topic(PC),
        *TOPICS,
        reference_lines.REFERENCE,
    )
    keys, first_keys = KEYS, FIRST_KEYS
    moment = staticmethod(moment)
    apt = staticmethod(apt)
    hanging = staticmethod(status.hanging)
    gauges = staticmethod(status.gauges)
    status_lines = staticmethod(status.status_lines)
    status = staticmethod(status.status)
    questions = (
        Question("Who goes into the Hedge?", "pc add", hint="A name is enough. Or: Ash wyrd=3, or Bram kind=mortal"),
        Question("Who rolls the travellers' dice?", "set dice", table_lines.DICE_CHOICES),
        Question("Which rows for time inside help shaping?", "set shaping", deed_lines.STAY_CHOICES),
    )
    card = staticmethod(cards.card)

    def answers(self, campaign: Campaign, command: Command) -> Sequence[str]:
        match command.name.split():
            case ["duel" | "seek", "start"] | ["travel", "start" | "find"]:
                return []
            case ["seek", "next"]:
                return [awaited("other searches")]
            case ["seek", _] if campaign.search:
                return [awaited(campaign.search.key)]
            case ["duel", _] if campaign.duel:
                return [awaited(campaign.duel.key)]
            case ["travel", _]:
                return ["journey"]
            case ["gate", "turn"]:
                return [awaited("open gate")]
        return super().answers(campaign, command)

    def admit(self, move: Move[Campaign, None], command: Command, args: Mapping[str, object]) -> None:
        super().admit(move, command, args)
        upkeep.place_everyone(move)

    def aftermath(self, move: Move[Campaign, None], before: Campaign) -> None:
        super().aftermath(move, before)
        upkeep.follow(move, before)

    def opening(self, campaign: Campaign) -> str:
        if campaign.inside:
            return f"{campaign.name}, in mid-play. The hours are passing."
        return f"{campaign.name} begins, on this side of the Hedge."

    def findable(self, context: Context[Campaign, None]) -> Iterable[Choice]:
        return reference_lines.findable()


GAME = FatesHarvest()
