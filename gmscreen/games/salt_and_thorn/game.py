"""Salt and Thorn, put together for the shell: the core, and the frame over it."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from gmscreen.content.salt_and_thorn import reference_cards
from gmscreen.content.salt_and_thorn.library import LIBRARY
from gmscreen.engine.cards import Card, Key, Offer
from gmscreen.engine.evenings import Hanging
from gmscreen.engine.game import PlayersSide, Question
from gmscreen.engine.kinds import Choice
from gmscreen.engine.registry import Topic
from gmscreen.games.daggerheart.commands.roll_card import roll_card
from gmscreen.games.daggerheart.game import ADDING_HINT, TABLE_QUESTIONS, Core
from gmscreen.games.salt_and_thorn.commands import (
    book,
    charm_card,
    charm_rolls,
    country,
    debts,
    frame_settings,
    learning,
    pantry,
    previously,
    queries,
    reckoning,
    status,
    taboos,
    ward_lines,
    year,
)
from gmscreen.games.salt_and_thorn.commands.frame_arguments import Context
from gmscreen.games.salt_and_thorn.commands.handout import handout
from gmscreen.games.salt_and_thorn.commands.keys import KEYS, arrows_now
from gmscreen.games.salt_and_thorn.rules import checks, public, recap
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.country import villages
from gmscreen.games.salt_and_thorn.rules.state import Campaign

if TYPE_CHECKING:
    from gmscreen.engine.paper import Sheet


class SaltAndThorn(Core[Campaign, Content]):
    id = "salt-and-thorn"
    state = Campaign
    keys = KEYS
    ways_to_roll = "charm or roll"
    questions = (
        Question("How fast should the Reckoning fill?", "set boxes", frame_settings.BOXES_CHOICES),
        Question("Who crosses the Hedge?", "pc add", hint=ADDING_HINT),
        *TABLE_QUESTIONS,
    )
    new_options = MappingProxyType({"boxes": "set boxes", "year": "set year"})
    players = PlayersSide(public.project, handout, recap.retold)
    tellings = recap.TELLINGS
    check = staticmethod(checks.check)
    select = staticmethod(queries.mend_selection)
    status_lines = staticmethod(status.status_lines)
    status = staticmethod(status.status)

    def topics(self) -> list[Topic]:
        rolls, open_roll, *rest = super().topics()
        return [
            *(charm_rolls.CHARMS, rolls, open_roll, reckoning.RECKONING, taboos.TABOOS, *rest),
            *(charm_rolls.ROLLS, charm_rolls.OPEN_ROLL, charm_rolls.FIGHTS, ward_lines.FOES, ward_lines.BLOCKS),
            *(learning.PARTY, learning.RESTS, learning.QUERIES, year.TIME, book.BOOK, queries.QUERIES),
            *(frame_settings.SETTINGS, debts.DEBTS, country.COUNTRY, pantry.PANTRY),
        ]

    def opening(self, campaign: Campaign) -> str:
        new = campaign.session == campaign.scene == 1
        lead = (
            "The GM's book has session zero and the opening night."
            if new
            else "The next mark, charm or taboo is yours."
        )
        return f"{super().opening(campaign)} {lead}"

    def hanging(self, campaign: Campaign) -> Hanging:
        return previously.hanging(campaign, self.content(campaign))

    def greeting(self, campaign: Campaign) -> Card | None:
        if campaign.session > 1 or campaign.scene > 1 or campaign.story.stopped:
            return super().greeting(campaign)
        zero = Offer("Z", "session zero", "show card session-zero")
        return Card("", offers=[zero, Offer("B", "the opening night at Bramblewick", "show card opening")])

    def keys_now(self, context: Context, keys: Sequence[Key]) -> Sequence[Key]:
        return super().keys_now(context, arrows_now(context, keys))

    def own_card(self, context: Context) -> Card | None:
        roll, now = context.campaign.roll, context.campaign.year
        if roll:
            return roll_card(context, roll, charm_card.trimmings(context, roll))
        return super().own_card(context) or (None if now.left or now.ending else year.endings_card())

    def names(self, campaign: Campaign) -> Iterable[str]:
        return [name for each in villages(campaign).values() for name in (each.name, each.wise) if name]

    def findable(self, context: Context) -> Iterable[Choice]:
        return [*queries.findable(context), *super().findable(context), *book.findable(context)]

    def paper(self, campaign: Campaign, content: Content) -> "Sequence[Sheet]":
        from gmscreen.games.salt_and_thorn.commands.paper import sheets

        return sheets(campaign, content, self.cards())


GAME = SaltAndThorn(LIBRARY, reference_cards)
