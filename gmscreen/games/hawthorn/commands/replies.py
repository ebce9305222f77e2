"""Making a move at the table, and all that follows before a person must decide again."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.move import Event, Refused
from gmscreen.engine.text import Span, StyledLine
from gmscreen.engine.words import listed
from gmscreen.games.hawthorn.rules import meddling, moves, piles, sides
from gmscreen.games.hawthorn.rules.state import Campaign, Move, actor, people

_PATIENCE = 300
"""A designer's free card may let a bot go round in circles. After this many moves in one turn, it only passes."""
_MOST_REPLIES = 3000
_FITS_THE_FOOT = 150
_STYLES = {"plain": "", "good": "good", "ill": "ill", "aside": "dim", "banner": "accent bold"}


class Reply(NamedTuple):
    turn: str
    """Whose turn it fell in."""
    events: Sequence[Event]


def perform(move: Move, verb: str, args: Sequence[str] = (), given: list[int] | None = None) -> None:
    """With dice that the position fixes, so that undo rerolls nothing. A preview still stops at the first."""
    before, rolled = move.campaign, False
    # `extract` and `extract fire` may be one move, so only a step's way tells moves apart.
    fated = piles.fated(before, " ".join((verb, *args)) if verb == "move" else verb)

    def die(sides_: int) -> int:
        nonlocal rolled
        rolled = True
        return fated(sides_)

    inner = Move(before, move.content, None if move.previewing else die)
    inner.events, inner.given = move.events, given or []
    moves.perform(inner, verb, args)
    move.campaign = inner.campaign
    move.update(rolls=before.rolls + rolled)
    if move.campaign.fight and _standing(move.campaign) != _standing(before):
        sides.change(move, pressing=())


def _standing(campaign: Campaign) -> object:
    """What, by changing, stops those who are fighting on."""
    return campaign.fight and [(sides.health(campaign, side), sides.stance(campaign, side)) for side in (True, False)]


def _passing(campaign: Campaign) -> str:
    fight = campaign.fight
    return "end" if not fight else "done" if fight.meddler else "defend" if "defends" in fight.step else "strike"


def fight_on(move: Move) -> None:
    who, fight = actor(move.campaign), sides.fight_of(move.campaign)
    move.foresee(f"{move.campaign.heroes[who].name} fights on until someone is hurt, or a card or spell is used.")
    sides.change(move, pressing=(*fight.pressing, who))
    perform(move, _passing(move.campaign))


def follow(move: Move, holder: str) -> Card | None:
    """The bots' moves, and the blows of those who are fighting on. `holder` had the laptop before."""
    replies = [Reply(move.campaign.turn, list(move.events))]
    bots: dict[str, None] = {}
    this_turn = 0
    while who := actor(move.campaign):
        campaign, told = move.campaign, len(move.events)
        hero, fight = campaign.heroes[who], campaign.fight
        if not hero.bot and not (fight and who in fight.pressing):
            break
        if hero.bot:
            move.foresee(f"Then the computer plays for {hero.name}.", "aside")
            bots[hero.name] = None
        move.stop_preview()
        if len(replies) > _MOST_REPLIES or not people(campaign):
            raise Refused("The computer would play on for ever, so the move was not made.")
        if hero.bot and (watcher := _watcher(campaign)):
            meddling.meddle(move, watcher)
        elif hero.bot and this_turn < _PATIENCE:
            _bot_moves(move, who)
        else:
            perform(move, _passing(campaign))
        this_turn = this_turn + 1 if move.campaign.turn == campaign.turn else 0
        replies.append(Reply(campaign.turn, move.events[told:]))
    # The laptop need not be passed to someone who has it still.
    if who and (people(move.campaign) == [who] or (who == holder and len(replies) > 1)):
        move.update(holder=who)
    if len(replies) == 1 or sum(len(event.text) + 1 for event in move.events) <= _FITS_THE_FOOT:
        return None
    return _page(f"What {listed(bots)} did" if bots else "The fight, blow by blow", replies)


def _watcher(campaign: Campaign) -> str:
    asked = campaign.fight.meddled if campaign.fight else ()
    return next((who for who in meddling.onlookers(campaign) if campaign.heroes[who].watching and who not in asked), "")


def _bot_moves(move: Move, who: str) -> None:
    from gmscreen.games.hawthorn.playtest.bots import choose

    move.update(holder=who)
    verb, *args = choose(move.campaign, move.content, move.campaign.heroes[who].bot).split()
    perform(move, verb, args)
    move.update(holder="")


def _page(title: str, replies: Sequence[Reply]) -> Card:
    """A line for each move, and a gap between turns. With a title of its own, `do` would print it all a second time."""
    body: list[StyledLine] = [[Span(title, "accent bold")], []]
    for last, reply in zip((replies[0], *replies), replies, strict=False):
        body += [[]] * (reply.turn != last.turn)
        if reply.events:
            body.append([Span(f"{event.text} ", _STYLES[event.tone]) for event in reply.events])
    return Card("", body, [Offer("enter", "back to the board", "pan back")], page=True, alone=True)
