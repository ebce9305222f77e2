"""Changeling: the Lost, second edition, put together for the shell."""

from gmscreen.commands.changeling import conditions, reference, status, terms, trods, turns
from gmscreen.commands.changeling.card import card
from gmscreen.commands.changeling.keys import KEYS
from gmscreen.commands.hedge import party, time, topics
from gmscreen.commands.registry import Command, registry
from gmscreen.games import Game, Place, Question
from gmscreen.rules.changeling import aftermath, checks
from gmscreen.rules.changeling.state import Campaign


def _hindrance(campaign: Campaign, command: Command) -> str | None:
    needs_one = command.topic in (terms.TERMS.name, turns.TURNS.name) and command.name not in ("chase", "bedlam")
    return "No chase is on. State a goal to start one." if needs_one and campaign.chase is None else None


GAME: Game[Campaign, None] = Game(
    id="changeling",
    state=Campaign,
    lore=lambda campaign: None,
    check=checks.check,
    commands=registry(
        terms.TERMS, turns.TURNS, conditions.CONDITIONS, trods.TRODS, *topics.TOPICS, reference.REFERENCE
    ),
    keys=KEYS,
    place=lambda campaign: Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}"),
    status=status.status,
    status_lines=status.status_lines,
    questions=(
        Question("Who walks the Hedge?", "pc add", hint=party.ADDING_HINT),
        Question("Who rolls the travellers' dice?", "set dice", time.DICE_CHOICES),
    ),
    select=party.mend_selection,
    hindrance=_hindrance,
    aftermath=aftermath.follow,
    card=card,
    opening=lambda campaign: f"{campaign.name}: the Hedge is waiting.",
    findable=lambda asking: [*reference.findable(), *trods.findable(asking)],
)
