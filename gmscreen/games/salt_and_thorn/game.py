"""Salt and Thorn, put together for the shell."""

from collections.abc import Iterable
from types import MappingProxyType

from gmscreen.content.salt_and_thorn import library
from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.game import Game, Place, PlayersSide, Question
from gmscreen.engine.kinds import Choice
from gmscreen.engine.registry import Command, registry
from gmscreen.games.salt_and_thorn.commands import (
    blocks,
    book,
    countdowns,
    country,
    debts,
    encounters,
    fights,
    foes,
    importing,
    pantry,
    party,
    queries,
    reckoning,
    reference,
    rests,
    rolls,
    settings,
    status,
    taboos,
    year,
)
from gmscreen.games.salt_and_thorn.commands.arguments import Context
from gmscreen.games.salt_and_thorn.commands.handout import handout
from gmscreen.games.salt_and_thorn.commands.keys import KEYS
from gmscreen.games.salt_and_thorn.commands.pending_cards import ask_card
from gmscreen.games.salt_and_thorn.commands.roll_card import roll_card
from gmscreen.games.salt_and_thorn.rules import aftermath, checks, public, recap
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.state import Campaign


class SaltAndThorn(Game[Campaign, Content]):
    id = "salt-and-thorn"
    state = Campaign
    content = staticmethod(library.content_for)
    problems = staticmethod(library.problems)
    check = staticmethod(checks.check)
    commands = registry(
        rolls.ROLLS,
        rolls.OPEN_ROLL,
        reckoning.RECKONING,
        taboos.TABOOS,
        party.PARTY,
        foes.FOES,
        fights.FIGHTS,
        blocks.BLOCKS,
        encounters.ENCOUNTERS,
        importing.IMPORTING,
        rests.RESTS,
        countdowns.COUNTDOWNS,
        year.TIME,
        book.BOOK,
        debts.DEBTS,
        country.COUNTRY,
        pantry.PANTRY,
        reference.REFERENCE,
        queries.QUERIES,
        settings.SETTINGS,
    )
    keys = KEYS
    status_lines = staticmethod(status.status_lines)
    status = staticmethod(status.status)
    questions = (
        Question("How fast should the Reckoning fill?", "set boxes", settings.BOXES_CHOICES),
        Question(
            "Who crosses the Hedge?",
            "pc add",
            hint="A name is enough. Or: Wren class=ranger thresholds=7/14",
        ),
        Question("Who rolls the PCs' dice?", "set dice", settings.DICE_CHOICES),
        Question("Who keeps the PCs' sheets?", "set sheets", settings.SHEETS_CHOICES),
    )
    new_options = MappingProxyType({"boxes": "set boxes", "year": "set year"})
    select = staticmethod(queries.mend_selection)
    aftermath = staticmethod(aftermath.follow)
    players = PlayersSide(public.project, handout, recap.retold)

    def place(self, campaign: Campaign) -> Place:
        return Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}")

    def why_blocked(self, campaign: Campaign, command: Command) -> str | None:
        own = command.topic == rolls.OPEN_ROLL.name
        if campaign.roll is None:
            return "No roll is open. Open one with charm or roll." if own else None
        if own or command.query or command.name == "hope":
            return None
        return f"{campaign.party[campaign.roll.pc].name}'s roll is still open. Settle it or discard it first."

    def card(self, context: Context) -> Card | None:
        campaign = context.campaign
        if campaign.roll:
            return roll_card(context, campaign.roll)
        return ask_card(context) or (year.endings_card() if not (campaign.year.left or campaign.year.ending) else None)

    def opening(self, campaign: Campaign) -> str:
        if campaign.session == campaign.scene == 1:
            return f"{campaign.name} begins. The GM's book has the opening night."
        return f"{campaign.name}, in mid-play. The next mark, charm or taboo is yours."

    def after_a_gap(self, campaign: Campaign) -> Card:
        offer = Offer("S", f"begin session {campaign.session + 1}", "session")
        return Card(
            "Welcome back",
            [[f"Session {campaign.session} was a while ago. Any other key carries on with it."]],
            [offer],
        )

    def findable(self, context: Context) -> Iterable[Choice]:
        return [*queries.findable(context), *book.findable(context)]


GAME = SaltAndThorn()
