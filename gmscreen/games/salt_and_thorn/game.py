"""Salt and Thorn, put together for the shell: the core, and the frame over it."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from gmscreen.engine.cards import Card, Key, Offer
from gmscreen.engine.evenings import Hanging
from gmscreen.engine.game import PlayersSide, Question
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Event, Refused, facts_in
from gmscreen.engine.registry import Command, Topic
from gmscreen.games.daggerheart.game import ADDING_HINT, TABLE_QUESTIONS, Core
from gmscreen.games.daggerheart.rolls.roll_card import roll_card
from gmscreen.games.salt_and_thorn import checks, facts, status
from gmscreen.games.salt_and_thorn.book import book_lines, query_lines, setting_lines
from gmscreen.games.salt_and_thorn.charms import charm_card, charm_lines, learning_lines, pantry_lines, sent_lines
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.country import country_lines
from gmscreen.games.salt_and_thorn.country.country import villages
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.keys import BAR, FIRST_KEYS, KEYS, arrows_now
from gmscreen.games.salt_and_thorn.last_night import (
    attempts,
    closing,
    ending_lines,
    ending_pages,
    endings,
    refusal_lines,
)
from gmscreen.games.salt_and_thorn.library import LIBRARY, reference_cards
from gmscreen.games.salt_and_thorn.players import public
from gmscreen.games.salt_and_thorn.players.handout import handout
from gmscreen.games.salt_and_thorn.reckoning import reckoning_lines
from gmscreen.games.salt_and_thorn.state import Campaign, Move
from gmscreen.games.salt_and_thorn.taboos import taboo_lines
from gmscreen.games.salt_and_thorn.wards import return_lines, ward_lines
from gmscreen.games.salt_and_thorn.year import debt_lines, gate_lines, previously_card, year_lines

if TYPE_CHECKING:
    from gmscreen.engine.hindsight import Account, Keepsake, Past
    from gmscreen.engine.paper import Sheet


class SaltAndThorn(Core[Campaign, Content]):
    id = "salt-and-thorn"
    state = Campaign
    keys, first_keys, bar = KEYS, FIRST_KEYS, BAR
    ways_to_roll = "charm or roll"
    questions = (
        Question("How fast should the Reckoning fill?", "set boxes", setting_lines.BOXES_CHOICES),
        Question("Who crosses the Hedge?", "pc add", hint=ADDING_HINT),
        *TABLE_QUESTIONS,
    )
    new_options = MappingProxyType({"boxes": "set boxes", "year": "set year"})
    players = PlayersSide(public.project, handout)
    looks_back = True
    check = staticmethod(checks.check)
    select = staticmethod(query_lines.mend_selection)
    status_lines = staticmethod(status.status_lines)
    gauges = staticmethod(status.gauges)
    status = staticmethod(status.status)

    def topics(self) -> list[Topic]:
        rolls, open_roll, *rest = super().topics()
        return [
            *(charm_lines.CHARMS, rolls, open_roll, reckoning_lines.RECKONING, taboo_lines.TABOOS, *rest),
            *(charm_lines.ROLLS, charm_lines.OPEN_ROLL, charm_lines.FIGHTS, ward_lines.FOES, ward_lines.BLOCKS),
            *(
                learning_lines.PARTY,
                gate_lines.PARTY,
                learning_lines.RESTS,
                learning_lines.QUERIES,
                year_lines.TIME,
                ending_lines.LAST_NIGHT,
                book_lines.BOOK,
                query_lines.QUERIES,
            ),
            *(setting_lines.SETTINGS, debt_lines.DEBTS, country_lines.COUNTRY, pantry_lines.PANTRY),
            *(sent_lines.ROLLS, sent_lines.OPEN_ROLL),
            *(return_lines.FOES, return_lines.RESTS, return_lines.TIME),
        ]

    def opening(self, campaign: Campaign) -> str:
        new = campaign.session == campaign.scene == 1
        lead = (
            "The GM's book has session zero and the opening night."
            if new
            else "The next mark, charm or taboo is yours."
        )
        return f"{super().opening(campaign)} {lead}"

    def subjects(self, campaign: Campaign) -> Mapping[str, bool]:
        # A taboo that is hidden again leaves `taboos`, and must not count as having left play.
        taboos = {f"taboo {id_}": campaign.taboos.get(id_) == "learned" for id_ in self.content(campaign).taboos}
        return {**super().subjects(campaign), **taboos}

    def retold(self, was: Sequence[Event], now: Sequence[Event]) -> Iterable[str]:
        pairs = zip(facts_in(was, facts.CameDue), facts_in(now, facts.CameDue), strict=False)
        changed = [(old.type.title(), new.type.title()) for old, new in pairs if old.type != new.type]
        return [*super().retold(was, now), *(f"the Reckoning came due as {new}, not {old}" for old, new in changed)]

    def hanging(self, campaign: Campaign) -> Hanging:
        return previously_card.hanging(campaign, self.content(campaign))

    def greeting(self, campaign: Campaign) -> Card | None:
        if campaign.session > 1 or campaign.scene > 1 or campaign.story.stopped:
            return super().greeting(campaign)
        zero = Offer("Z", "session zero", "show card session-zero")
        return Card("", offers=[zero, Offer("B", "the opening night at Bramblewick", "show card opening")])

    def keys_now(self, context: Context, keys: Sequence[Key]) -> Sequence[Key]:
        return super().keys_now(context, arrows_now(context, keys))

    def why_blocked(self, campaign: Campaign, command: Command) -> str | None:
        return refusal_lines.why_over(campaign, command) or super().why_blocked(campaign, command)

    def admit(self, move: Move, command: Command, args: Mapping[str, object]) -> None:
        if command.name == "send" and args.get("charm") and endings.broken(move.campaign):
            raise Refused(endings.BROKEN)
        # Somebody who is away has an epilogue too.
        if command.name != "epilogue":
            super().admit(move, command, args)

    def aftermath(self, move: Move, before: Campaign) -> None:
        super().aftermath(move, before)
        attempts.follow(move)
        if endings.broken(move.campaign) and move.campaign is not before:
            closing.unpick(move)

    def own_card(self, context: Context) -> Card | None:
        roll = context.campaign.roll
        if roll:
            return sent_lines.with_offer(context, roll, roll_card(context, roll, charm_card.trimmings(context, roll)))
        return (
            sent_lines.unleashing_card(context)
            or super().own_card(context)
            or ending_pages.night_card(context.campaign, context.content)
        )

    def names(self, campaign: Campaign) -> Iterable[str]:
        return [name for each in villages(campaign).values() for name in (each.name, each.wise) if name]

    def findable(self, context: Context) -> Iterable[Choice]:
        return [*query_lines.findable(context), *super().findable(context), *book_lines.findable(context)]

    def paper(self, campaign: Campaign, content: Content) -> "Sequence[Sheet]":
        from gmscreen.games.salt_and_thorn.book.paper_pages import sheets

        return sheets(campaign, content, self.cards())

    def account(self, campaign: Campaign, past: "Past") -> "Account":
        from gmscreen.games.salt_and_thorn.last_night.account import account

        return account(campaign, self.content(campaign), past)

    def keepsake(self, campaign: Campaign, past: "Past") -> "Keepsake":
        from gmscreen.games.salt_and_thorn.last_night.keepsake_page import keepsake

        return keepsake(campaign, self.content(campaign), past)


GAME = SaltAndThorn(LIBRARY, reference_cards)
