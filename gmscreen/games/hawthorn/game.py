"""Hawthorn, put together for the shell."""

from gmscreen.engine.game import Game, Place, Question
from gmscreen.engine.registry import Command, registry
from gmscreen.games.hawthorn.commands import odds, queries, seating, sight, status, verbs
from gmscreen.games.hawthorn.commands.card import card
from gmscreen.games.hawthorn.commands.keys import KEYS
from gmscreen.games.hawthorn.library.library import content_for, problems
from gmscreen.games.hawthorn.rules import checks, state
from gmscreen.games.hawthorn.rules.cards import Content
from gmscreen.games.hawthorn.rules.state import Campaign


class Hawthorn(Game[Campaign, Content]):
    id = "hawthorn"
    state = Campaign
    content = staticmethod(content_for)
    check = staticmethod(checks.check)
    commands = registry(seating.SEATING, verbs.TURN, odds.ODDS, queries.QUERIES)
    keys = KEYS
    status_lines = staticmethod(status.status_lines)
    status = staticmethod(status.status)
    questions = (Question("Who are the heroes?", "hero add", hint=seating.ADDING_HINT),)
    select = staticmethod(sight.mend_selection)
    card = staticmethod(card)
    problems = staticmethod(problems)
    gauges = staticmethod(status.gauges)
    in_hindsight = staticmethod(sight.in_hindsight)
    findable = staticmethod(queries.findable)

    def place(self, campaign: Campaign) -> Place:
        return Place(1, status.whereabouts(campaign))

    def why_blocked(self, campaign: Campaign, command: Command) -> str | None:
        if command.topic == verbs.TURN.name:
            return verbs.why_blocked(campaign, content_for(campaign), command)
        return seating.why_blocked(campaign, command) if command.topic == seating.SEATING.name else None

    def answers(self, campaign: Campaign, command: Command) -> tuple[str, ...]:
        return ("fight",) if command.name in verbs.IN_A_FIGHT else ()

    def actor(self, campaign: Campaign, command: Command) -> str:
        who = state.actor(campaign)
        return f"seat {state.seat_of(campaign, who)}" if who and command.topic == verbs.TURN.name else ""

    def opening(self, campaign: Campaign) -> str:
        return f"{campaign.name}: mist lies on the forest."


GAME = Hawthorn()
