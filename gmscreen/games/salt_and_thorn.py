"""Salt and Thorn, put together for the shell."""

from gmscreen.commands.cards import Card, Offer
from gmscreen.commands.registry import Command, registry
from gmscreen.commands.salt_and_thorn import (
    blocks,
    book,
    countdowns,
    country,
    debts,
    encounters,
    fights,
    foes,
    importing,
    ledger,
    looks,
    pantry,
    party,
    reference,
    rests,
    rolls,
    settings,
    status,
    taboos,
    year,
)
from gmscreen.commands.salt_and_thorn.ask_cards import ask_card
from gmscreen.commands.salt_and_thorn.handout import handout
from gmscreen.commands.salt_and_thorn.keys import KEYS
from gmscreen.commands.salt_and_thorn.picks import Asking
from gmscreen.commands.salt_and_thorn.roll_card import roll_card
from gmscreen.content.salt_and_thorn import library
from gmscreen.games import Game, Place, Question
from gmscreen.rules.salt_and_thorn import aftermath, checks, public, recap
from gmscreen.rules.salt_and_thorn.lore import Lore
from gmscreen.rules.salt_and_thorn.state import Campaign


def _hindrance(campaign: Campaign, command: Command) -> str | None:
    own = command.topic == rolls.OPEN_ROLL.name
    if campaign.roll is None:
        return "No roll is open. Open one with charm or roll." if own else None
    if own or command.looks or command.name == "hope":
        return None
    return f"{campaign.party[campaign.roll.pc].name}'s roll is still open. Settle it or discard it first."


def _card(asking: Asking) -> Card | None:
    campaign = asking.campaign
    if campaign.roll:
        return roll_card(asking, campaign.roll)
    return ask_card(asking) or (year.endings_card() if not (campaign.year.left or campaign.year.ending) else None)


def _opening(campaign: Campaign) -> str:
    if campaign.session == campaign.scene == 1:
        return f"{campaign.name} begins. The GM's book has the opening night."
    return f"{campaign.name}, in mid-play. The next mark, charm or taboo is yours."


def _after_a_gap(campaign: Campaign) -> Card:
    offer = Offer("S", f"begin session {campaign.session + 1}", "session")
    return Card(
        "Welcome back", [[f"Session {campaign.session} was a while ago. Any other key carries on with it."]], [offer]
    )


GAME: Game[Campaign, Lore] = Game(
    id="salt-and-thorn",
    state=Campaign,
    lore=library.lore_for,
    problems=library.problems,
    check=checks.check,
    commands=registry(
        rolls.ROLLS,
        rolls.OPEN_ROLL,
        ledger.LEDGER,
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
        looks.LOOKS,
        settings.SETTINGS,
    ),
    keys=KEYS,
    place=lambda campaign: Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}"),
    status=status.status,
    status_lines=status.status_lines,
    questions=(
        Question("How fast should the Reckoning fill?", "set boxes", settings.BOXES_CHOICES),
        Question(
            "Who crosses the Hedge?",
            "pc add",
            hint="A name is enough. Or: Wren class=ranger thresholds=7/14",
        ),
        Question("Who rolls the PCs' dice?", "set dice", settings.DICE_CHOICES),
        Question("Who keeps the PCs' sheets?", "set sheets", settings.SHEETS_CHOICES),
    ),
    new_options={"boxes": "set boxes", "year": "set year"},
    select=looks.mend_selection,
    hindrance=_hindrance,
    aftermath=aftermath.follow,
    card=_card,
    opening=_opening,
    public=public.project,
    handout=handout,
    retold=recap.retold,
    after_a_gap=_after_a_gap,
    findable=lambda asking: [*looks.findable(asking), *book.findable(asking)],
)
