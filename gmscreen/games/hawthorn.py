"""Hawthorn, put together for the shell."""

from gmscreen.commands.hawthorn import looks, odds, seating, sight, status, verbs
from gmscreen.commands.hawthorn.card import card
from gmscreen.commands.hawthorn.keys import KEYS
from gmscreen.commands.registry import Command, registry
from gmscreen.content.hawthorn import lore_for, problems
from gmscreen.games import Game, Place, Question
from gmscreen.rules.hawthorn import checks
from gmscreen.rules.hawthorn.cards import Lore
from gmscreen.rules.hawthorn.state import Campaign


def _hindrance(campaign: Campaign, command: Command) -> str | None:
    if command.topic == verbs.TURN.name:
        return verbs.hindrance(campaign, lore_for(campaign), command)
    return seating.hindrance(campaign, command) if command.topic == seating.SEATING.name else None


GAME: Game[Campaign, Lore] = Game(
    id="hawthorn",
    state=Campaign,
    lore=lore_for,
    check=checks.check,
    commands=registry(seating.SEATING, verbs.TURN, odds.ODDS, looks.LOOKS),
    keys=KEYS,
    place=lambda campaign: Place(1, status.whereabouts(campaign)),
    status=status.status,
    status_lines=status.status_lines,
    questions=(Question("Who are the heroes?", "hero add", hint=seating.ADDING_HINT),),
    select=sight.mend_selection,
    hindrance=_hindrance,
    card=card,
    problems=problems,
    opening=lambda campaign: f"{campaign.name}: mist lies on the forest.",
    findable=looks.findable,
)
