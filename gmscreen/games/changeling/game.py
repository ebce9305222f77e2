"""Changeling: the Lost, second edition, put together for the shell."""

from collections.abc import Iterable, Mapping, Sequence

from gmscreen.engine.game import Question
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.move import Event
from gmscreen.engine.registry import Command, registry
from gmscreen.games.changeling import condition_lines, picks, reference_lines, status, tilts, upkeep
from gmscreen.games.changeling.chases import chase_lines, trod_lines
from gmscreen.games.changeling.chases.chase_card import card
from gmscreen.games.changeling.facts import Worsened
from gmscreen.games.changeling.keys import FIRST_KEYS, KEYS, apt, moment
from gmscreen.games.changeling.state import Campaign, Move
from gmscreen.games.changeling.walks import route, walk_lines
from gmscreen.games.hedge import table_lines, wound_lines
from gmscreen.games.hedge.dice import roll_lines
from gmscreen.games.hedge.game import TOPICS, HedgeGame
from gmscreen.games.hedge.state import awaited


def _is_of_a_chase(command: Command) -> bool:
    lasting = ("chase", "bedlam", "opponent forget", "rescue", "steady")
    return command.topic in (chase_lines.TERMS.name, chase_lines.TURNS.name) and command.name not in lasting


def _is_of_a_walk(command: Command) -> bool:
    return command.topic == walk_lines.WALKS.name and command.name != "walk start"


class Changeling(HedgeGame[Campaign]):
    id = "changeling"
    state = Campaign
    check = staticmethod(upkeep.check)
    commands = registry(
        chase_lines.TERMS,
        chase_lines.TURNS,
        condition_lines.CONDITIONS,
        condition_lines.CARRIED,
        wound_lines.topic(picks.ANYBODY),
        trod_lines.TRODS,
        walk_lines.WALKS,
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
        Question("Who walks the Hedge?", "pc add", hint=table_lines.ADDING_HINT),
        Question("Who rolls the travellers' dice?", "set dice", table_lines.DICE_CHOICES),
    )
    card = staticmethod(card)

    def why_blocked(self, campaign: Campaign, command: Command) -> str | None:
        if _is_of_a_walk(command) and campaign.walk is None:
            return route.NO_WALK
        blocked = _is_of_a_chase(command) and campaign.chase is None
        return "No chase is on. State a goal to start one." if blocked else None

    def answers(self, campaign: Campaign, command: Command) -> Sequence[str]:
        if _is_of_a_walk(command):
            return ["walk"]
        if command.name == "switch":
            return [awaited("other chases")]
        # These say so themselves, since they may turn to another chase first.
        if campaign.chase and _is_of_a_chase(command) and command.name not in ("run", "pass", "edge"):
            return [awaited(campaign.chase.key)]
        return super().answers(campaign, command)

    def admit(self, move: Move, command: Command, args: Mapping[str, object]) -> None:
        """The dice that both Hedge games share know nothing of Tilts."""
        super().admit(move, command, args)
        action, roller = move.campaign.extended, args.get("pc") or args.get("by")
        if command.name == "extended roll" and action:
            roller = action.by
        elif command.topic != roll_lines.ROLLS.name:
            return
        tilts.allow(move, str(roller or ""), bool(args.get("willpower")))

    def aftermath(self, move: Move, before: Campaign) -> None:
        super().aftermath(move, before)
        upkeep.follow(move, before)

    def calls_for_a_gm_move(self, events: Sequence[Event]) -> bool:
        return super().calls_for_a_gm_move(events) or any(event.tells(Worsened) for event in events)

    def opening(self, campaign: Campaign) -> str:
        return f"{campaign.name}: the Hedge is waiting."

    def findable(self, context: Context[Campaign, None]) -> Iterable[Choice]:
        return [*reference_lines.findable(), *trod_lines.findable(context)]


GAME = Changeling()
