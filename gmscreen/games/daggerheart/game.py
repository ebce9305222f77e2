"""Daggerheart, put together for the shell. A frame's game is a subclass."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from gmscreen.engine.cards import Card, Key, Offer
from gmscreen.engine.evenings import Hanging, after_a_wrap
from gmscreen.engine.game import Game, Muster, Place, PlayersSide, Question
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.move import Event, Move, facts_in
from gmscreen.engine.registry import Command, Topic, registry
from gmscreen.games.daggerheart import aftermath, checks, creatures, status
from gmscreen.games.daggerheart.blocks import block_lines
from gmscreen.games.daggerheart.blocks.bestiary import glances
from gmscreen.games.daggerheart.book import (
    book_lines,
    import_lines,
    option_lines,
    query_lines,
    reference_lines,
    setting_lines,
)
from gmscreen.games.daggerheart.characters.growing import growing_lines
from gmscreen.games.daggerheart.characters.kit import kit_lines, use_lines
from gmscreen.games.daggerheart.effects import condition_lines, countdown_lines
from gmscreen.games.daggerheart.encounters import encounter_lines
from gmscreen.games.daggerheart.encounters.muster_page import muster
from gmscreen.games.daggerheart.facts import RollSettled
from gmscreen.games.daggerheart.fights import fight_lines, foe_lines, hit_lines, pending
from gmscreen.games.daggerheart.fights.ask_cards import ask_card
from gmscreen.games.daggerheart.fights.cue_cards import with_cues
from gmscreen.games.daggerheart.frame import C, Content, K
from gmscreen.games.daggerheart.keys import ARROWS, BAR, FIRST_KEYS, KEYS, in_hand, keys_now
from gmscreen.games.daggerheart.library.built_in import built_in, reference_cards
from gmscreen.games.daggerheart.library.library import Library
from gmscreen.games.daggerheart.party import absence, party_lines
from gmscreen.games.daggerheart.players import public
from gmscreen.games.daggerheart.rests import rest_lines
from gmscreen.games.daggerheart.rolls import roll_lines, sent, sent_lines
from gmscreen.games.daggerheart.rolls.roll_card import roll_card
from gmscreen.games.daggerheart.rolls.rolls import NO_ROLL
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import OPEN_ROLL

if TYPE_CHECKING:
    from gmscreen.engine.paper import Sheet

TABLE_QUESTIONS = (
    Question("Who rolls the PCs' dice?", "set dice", setting_lines.DICE_CHOICES),
    Question("Who keeps the PCs' sheets?", "set sheets", setting_lines.SHEETS_CHOICES),
)
ADDING_HINT = "A name is enough. A class may follow it: Pip, rogue"
_BESIDE_A_ROLL = (
    "hope",
    "stress",
    "hp",
    "armor",
    "send",
    "send damage",
    "send unleash",
    "aid",
    "aid drop",
    "split",
    "take",
    "skip",
    "react",
    "pc edit",
    "pc arm",
    "pc disarm",
    "pc use",
    "pc unuse",
    "experience",
    "pc build",
    "pc level",
    "pc advance",
    *(command.name for command in kit_lines.KIT),
)
"""What the players go on doing while somebody's roll is open."""


class Core(Game[C, K]):
    has_a_gm = True
    ways_to_roll = "roll"
    bar: Sequence[str] = BAR

    def __init__(self, library: Library[K], cards: reference_lines.Cards) -> None:
        self.library, self.cards = library, cards
        self.commands = registry(*self.topics())

    def topics(self) -> list[Topic]:
        return [
            *(
                roll_lines.ROLLS,
                roll_lines.OPEN_ROLL,
                sent_lines.SENT,
                hit_lines.HITS,
                rest_lines.FEAR,
                party_lines.PARTY,
                growing_lines.GROWING,
                use_lines.USES,
                condition_lines.PARTY,
                kit_lines.KIT,
            ),
            *(foe_lines.FOES, fight_lines.FIGHTS, block_lines.BLOCKS),
            *(
                encounter_lines.ENCOUNTERS,
                import_lines.topic(self.library),
                rest_lines.RESTS,
                countdown_lines.COUNTDOWNS,
                rest_lines.TIME,
            ),
            *(
                book_lines.BOOK,
                reference_lines.topic(self.cards),
                option_lines.OPTIONS,
                query_lines.QUERIES,
                setting_lines.SETTINGS,
            ),
        ]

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
        return rest_lines.hanging(campaign, self.content(campaign))

    def greeting(self, campaign: C) -> Card | None:
        return after_a_wrap(campaign.story, campaign.session, campaign.scene, lambda: self.hanging(campaign))

    def after_a_gap(self, campaign: C) -> Card:
        if str(campaign.session) in campaign.story.stopped and (card := self.greeting(campaign)):
            return card
        offer = Offer("S", f"begin session {campaign.session + 1}", "session")
        words = f"Session {campaign.session} was a while ago. Any other key carries on with it."
        return Card("Welcome back", [[words]], [offer])

    def why_blocked(self, campaign: C, command: Command) -> str | None:
        own = command.topic == roll_lines.OPEN_ROLL.name
        if campaign.roll is None:
            return f"{NO_ROLL} Open one with {self.ways_to_roll}." if own else None
        if own or command.query or command.name in _BESIDE_A_ROLL:
            return None
        return f"{campaign.party[campaign.roll.pc].name}'s roll is still open. Settle it or discard it first."

    def answers(self, campaign: C, command: Command) -> Sequence[str]:
        return [f"asks.{OPEN_ROLL}"] if command.topic == roll_lines.OPEN_ROLL.name else []

    def admit(self, move: Move[C, K], command: Command, args: Mapping[str, object]) -> None:
        absence.need_here(move, command, args)

    def aftermath(self, move: Move[C, K], before: C) -> None:
        creatures.keep_apart(move, before)
        aftermath.follow(move, before)
        if move.campaign.session != before.session or move.campaign.story.stopped is not before.story.stopped:
            move.update(settled_roll=None, results={})

    def afterthought(self, move: Move[C, K], before: C) -> Offer | None:
        if choice := growing_lines.offer(move, before):
            return choice
        foe = aftermath.fought_unseen(move, before)
        return Offer("=", f"reveal {move.campaign.foes[foe].name} to the players", f"foe reveal {foe}") if foe else None

    def keys_now(self, context: Context[C, K], keys: Sequence[Key]) -> Sequence[Key]:
        return keys_now(context, keys, self.bar)

    def in_hand(self, context: Context[C, K]) -> Mapping[str, str]:
        return in_hand(context)

    def calls_for_a_gm_move(self, events: Sequence[Event]) -> bool:
        return any(roll.with_fear or not roll.success for roll in facts_in(events, RollSettled)[-1:])

    def subjects(self, campaign: C) -> Mapping[str, bool]:
        countdowns = {f"countdown {id_}": each.public for id_, each in campaign.countdowns.items()}
        return countdowns | {f"foe {id_}": foe.revealed for id_, foe in campaign.foes.items()}

    def gauges(self, campaign: C, content: K) -> Mapping[str, object]:
        return status.gauges(campaign, content)

    def retold(self, was: Sequence[Event], now: Sequence[Event]) -> Iterable[str]:
        pairs = zip(facts_in(was, RollSettled), facts_in(now, RollSettled), strict=False)
        return [
            f"the roll of {new.who} is a {new.outcome}, not a {old.outcome}"
            for old, new in pairs
            if old.outcome != new.outcome
        ]

    def select(self, context: Context[C, K]) -> Mapping[str, str]:
        return query_lines.mend_selection(context)

    def place(self, campaign: C) -> Place:
        return Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}", campaign.scene)

    def status(self, campaign: C, content: K) -> Mapping[str, object]:
        return status.status(campaign, content)

    def status_lines(self, campaign: C, content: K) -> Iterable[str]:
        return status.status_lines(campaign, content)

    def card(self, context: Context[C, K]) -> Card | None:
        campaign, card = context.campaign, self.own_card(context)
        waiting = [OPEN_ROLL] if campaign.roll else [*pending.questions(campaign), *pending.decisions(campaign)]
        return sent_lines.with_sent(
            context, card._replace(ask=waiting[0]) if card and waiting and not card.ask else card
        )

    def rolls_sent(self, campaign: C) -> int:
        return len(sent.queue(campaign))

    def own_card(self, context: Context[C, K]) -> Card | None:
        """What the table must answer, the phones' rolls aside."""
        return (
            roll_card(context, context.campaign.roll)
            if context.campaign.roll
            else with_cues(context, ask_card(context))
        )

    def creatures(self, context: Context[C, K]) -> Mapping[str, str]:
        blocks = glances(context.campaign, context.content)
        return {
            id_: block.name for id_, block in sorted(blocks.items(), key=lambda e: e[1].srd) if not block.environment
        }

    def muster(self, context: Context[C, K], numbers: Mapping[str, int]) -> Muster:
        return muster(context.campaign, context.content, numbers)

    def findable(self, context: Context[C, K]) -> Iterable[Choice]:
        return [*query_lines.findable(context), *reference_lines.findable(self.cards), *option_lines.findable(context)]

    def paper(self, campaign: C, content: K) -> "Sequence[Sheet]":
        from gmscreen.games.daggerheart.book.paper_pages import sheets

        return sheets(campaign, self.cards())

    def character_sheets(self, campaign: C, content: K) -> "Sequence[Sheet]":
        from gmscreen.games.daggerheart.book.character_paper_pages import sheet

        more = content.frame.pages.pc_on_paper
        return [sheet(hero, content, more(campaign, content, pc)) for pc, hero in campaign.party.items()]


class Daggerheart(Core[Campaign, Content]):
    id = "daggerheart"
    state = Campaign
    keys, first_keys = (*KEYS, *ARROWS), FIRST_KEYS
    questions = (Question("Who is in the party?", "pc add", hint=ADDING_HINT), *TABLE_QUESTIONS)
    players = PlayersSide(public.project, lambda seen: ())


GAME = Daggerheart(Library(built_in), reference_cards)
