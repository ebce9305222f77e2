"""Changeling: the Lost, second edition, put together for the shell."""

from collections.abc import Iterable

from gmscreen.engine.game import Question
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.registry import Command, registry
from gmscreen.games.changeling.commands import conditions, reference, standings, status, terms, trods, turns
from gmscreen.games.changeling.commands.card import card
from gmscreen.games.changeling.commands.keys import KEYS
from gmscreen.games.changeling.rules import aftermath, checks, recap
from gmscreen.games.changeling.rules.state import Campaign
from gmscreen.games.hedge.commands import party, time, topics
from gmscreen.games.hedge.game import HedgeGame


class Changeling(HedgeGame[Campaign]):
    id = "changeling"
    state = Campaign
    check = staticmethod(checks.check)
    commands = registry(
        terms.TERMS,
        turns.TURNS,
        conditions.CONDITIONS,
        standings.STANDINGS,
        trods.TRODS,
        *topics.TOPICS,
        reference.REFERENCE,
    )
    keys = KEYS
    status_lines = staticmethod(status.status_lines)
    status = staticmethod(status.status)
    questions = (
        Question("Who walks the Hedge?", "pc add", hint=party.ADDING_HINT),
        Question("Who rolls the travellers' dice?", "set dice", time.DICE_CHOICES),
    )
    aftermath = staticmethod(aftermath.follow)
    card = staticmethod(card)
    hanging = staticmethod(recap.hanging)

    def why_blocked(self, campaign: Campaign, command: Command) -> str | None:
        needs_one = command.topic in (terms.TERMS.name, turns.TURNS.name) and command.name not in (
            "chase",
            "bedlam",
            "opponent forget",
        )
        return "No chase is on. State a goal to start one." if needs_one and campaign.chase is None else None

    def opening(self, campaign: Campaign) -> str:
        return f"{campaign.name}: the Hedge is waiting."

    def findable(self, context: Context[Campaign, None]) -> Iterable[Choice]:
        return [*reference.findable(), *trods.findable(context)]


GAME = Changeling()
