"""Hawthorn, put together for the shell."""

from gmscreen.engine.game import Game, HiddenCards, Place, Question
from gmscreen.engine.registry import Command, registry
from gmscreen.games.hawthorn import checks, look_lines, showing, sight, state, status
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.heroes import seating_lines
from gmscreen.games.hawthorn.keys import FIRST_KEYS, KEYS, keys_now
from gmscreen.games.hawthorn.library import content_for, problems
from gmscreen.games.hawthorn.state import Campaign
from gmscreen.games.hawthorn.turns import turn_lines
from gmscreen.games.hawthorn.turns.turn_card import card


class Hawthorn(Game[Campaign, Content]):
    id = "hawthorn"
    state = Campaign
    content = staticmethod(content_for)
    check = staticmethod(checks.check)
    commands = registry(seating_lines.SEATING, turn_lines.TURN, look_lines.ODDS, look_lines.QUERIES)
    keys = KEYS
    first_keys = FIRST_KEYS
    keys_now = staticmethod(keys_now)
    gauges = staticmethod(status.gauges)
    status_lines = staticmethod(status.status_lines)
    status = staticmethod(status.status)
    questions = (Question("Who are the heroes?", "hero add", hint=seating_lines.ADDING_HINT),)
    select = staticmethod(sight.mend_selection)
    card = staticmethod(card)
    problems = staticmethod(problems)
    in_hindsight = staticmethod(sight.in_hindsight)
    hidden_cards = HiddenCards(showing.showed, ("discard",))
    findable = staticmethod(look_lines.findable)

    def place(self, campaign: Campaign) -> Place:
        return Place(1, status.whereabouts(campaign))

    def why_blocked(self, campaign: Campaign, command: Command) -> str | None:
        if command.topic == turn_lines.TURN.name:
            return turn_lines.why_blocked(campaign, content_for(campaign), command)
        return seating_lines.why_blocked(campaign, command) if command.topic == seating_lines.SEATING.name else None

    def answers(self, campaign: Campaign, command: Command) -> tuple[str, ...]:
        return ("fight",) if command.name in turn_lines.IN_A_FIGHT else ()

    def actor(self, campaign: Campaign, command: Command) -> str:
        who = state.actor(campaign)
        return f"seat {state.seat_of(campaign, who)}" if who and command.topic == turn_lines.TURN.name else ""

    def opening(self, campaign: Campaign) -> str:
        return f"{campaign.name}: mist lies on the forest."


GAME = Hawthorn()
