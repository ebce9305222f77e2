"""Daggerheart, put together for the shell. A frame's game is a subclass."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gmscreen.content.daggerheart import built_in, reference_cards
from gmscreen.content.daggerheart.library import Library
from gmscreen.engine.cards import Card, Key, Offer
from gmscreen.engine.evenings import Hanging, Telling, after_a_wrap
from gmscreen.engine.game import Game, Place, PlayersSide, Question
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.move import Event, Move
from gmscreen.engine.registry import Command, Topic, registry
from gmscreen.games.daggerheart.commands import (
    blocks,
    book,
    conditions,
    countdowns,
    encounters,
    fight_keys,
    fights,
    foes,
    importing,
    party,
    queries,
    reference,
    rests,
    rolls,
    scenes,
    sent_rolls,
    settings,
    status,
)
from gmscreen.games.daggerheart.commands.cues import with_cues
from gmscreen.games.daggerheart.commands.keys import KEYS
from gmscreen.games.daggerheart.commands.pending_cards import ask_card
from gmscreen.games.daggerheart.commands.roll_card import roll_card
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.games.daggerheart.renamed_features import with_features_renamed
from gmscreen.games.daggerheart.rules import aftermath, checks, names, public, recap
from gmscreen.games.daggerheart.rules.content import Content
from gmscreen.games.daggerheart.rules.rolls import NO_ROLL
from gmscreen.games.daggerheart.rules.state import Campaign

if TYPE_CHECKING:
    from gmscreen.engine.paper import Sheet

TABLE_QUESTIONS = (
    Question("Who rolls the PCs' dice?", "set dice", settings.DICE_CHOICES),
    Question("Who keeps the PCs' sheets?", "set sheets", settings.SHEETS_CHOICES),
)
ADDING_HINT = "A name is enough. A class may follow it: Pip, rogue"


class Core(Game[C, K]):
    has_a_gm = True
    ways_to_roll = "roll"
    tellings: Sequence[Telling] = recap.TELLINGS

    def __init__(self, library: Library[K], cards: reference.Cards) -> None:
        self.library, self.cards = library, cards
        self.commands = registry(*self.topics())

    def topics(self) -> list[Topic]:
        return [
            *(rolls.ROLLS, rolls.OPEN_ROLL, sent_rolls.SENT, scenes.FEAR, party.PARTY, conditions.PARTY),
            *(foes.FOES, fights.FIGHTS, blocks.BLOCKS),
            *(encounters.ENCOUNTERS, importing.topic(self.library), rests.RESTS, countdowns.COUNTDOWNS, scenes.TIME),
            *(book.BOOK, reference.topic(self.cards), queries.QUERIES, settings.SETTINGS),
        ]

    def up_to_date(self, tables: dict[str, Any]) -> dict[str, Any]:
        return with_features_renamed(tables)

    def content(self, campaign: C) -> K:
        return self.library.content_for(campaign)

    def check(self, campaign: C, content: K) -> None:
        checks.check(campaign, content)

    def problems(self) -> Iterable[str]:
        return self.library.problems()

    def opening(self, campaign: C) -> str:
        return (
            f"{campaign.name} begins." if campaign.session == campaign.scene == 1 else f"{campaign.name}, in mid-play."
        )

    def hanging(self, campaign: C) -> Hanging:
        return scenes.hanging(campaign, self.content(campaign))

    def greeting(self, campaign: C) -> Card | None:
        return after_a_wrap(campaign.story, campaign.session, campaign.scene, lambda: self.hanging(campaign))

    def after_a_gap(self, campaign: C) -> Card:
        if str(campaign.session) in campaign.story.stopped and (card := self.greeting(campaign)):
            return card
        offer = Offer("S", f"begin session {campaign.session + 1}", "session")
        words = f"Session {campaign.session} was a while ago. Any other key carries on with it."
        return Card("Welcome back", [[words]], [offer])

    def why_blocked(self, campaign: C, command: Command) -> str | None:
        own = command.topic == rolls.OPEN_ROLL.name
        if campaign.roll is None:
            return f"{NO_ROLL} Open one with {self.ways_to_roll}." if own else None
        if own or command.query or command.name == "hope":
            return None
        return f"{campaign.party[campaign.roll.pc].name}'s roll is still open. Settle it or discard it first."

    def aftermath(self, move: Move[C, K], before: C) -> None:
        names.keep_apart(move, before)
        aftermath.follow(move, before)
        if move.campaign.session != before.session or move.campaign.story.stopped is not before.story.stopped:
            move.update(last_roll="", settled_roll=None)

    def afterthought(self, move: Move[C, K], before: C) -> Offer | None:
        foe = recap.fought_unseen(move, before)
        return Offer("=", f"reveal {move.campaign.foes[foe].name} to the players", f"foe reveal {foe}") if foe else None

    def keys_now(self, context: Context[C, K], keys: Sequence[Key]) -> Sequence[Key]:
        return fight_keys.keys_now(context, keys)

    def calls_for_a_gm_move(self, campaign: C, events: Sequence[Event]) -> bool:
        against = campaign.last_roll.endswith(("with Fear.", "failure with Hope.", "failure."))
        return against and any(event.text == campaign.last_roll for event in events)

    def select(self, context: Context[C, K]) -> Mapping[str, str]:
        return queries.mend_selection(context)

    def place(self, campaign: C) -> Place:
        return Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}")

    def status(self, campaign: C, content: K) -> Mapping[str, object]:
        return status.status(campaign, content)

    def status_lines(self, campaign: C, content: K) -> Iterable[str]:
        return status.status_lines(campaign, content)

    def card(self, context: Context[C, K]) -> Card | None:
        return sent_rolls.with_sent(context, self.own_card(context))

    def rolls_sent(self, campaign: C) -> int:
        return len(campaign.sent_rolls)

    def own_card(self, context: Context[C, K]) -> Card | None:
        """What the table must answer, the phones' rolls aside."""
        return (
            roll_card(context, context.campaign.roll)
            if context.campaign.roll
            else with_cues(context, ask_card(context))
        )

    def findable(self, context: Context[C, K]) -> Iterable[Choice]:
        return [*queries.findable(context), *reference.findable(self.cards)]

    def paper(self, campaign: C, content: K) -> "Sequence[Sheet]":
        from gmscreen.games.daggerheart.commands.paper import sheets

        return sheets(campaign, self.cards())


class Daggerheart(Core[Campaign, Content]):
    id = "daggerheart"
    state = Campaign
    keys = (*KEYS, *fight_keys.ARROWS)
    questions = (Question("Who is in the party?", "pc add", hint=ADDING_HINT), *TABLE_QUESTIONS)
    players = PlayersSide(public.project, lambda seen: (), lambda campaign, _, moves: recap.retold(campaign, moves))


GAME = Daggerheart(Library(built_in), reference_cards)
