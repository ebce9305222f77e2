"""Making a move at the table, and all that follows before a person must decide again."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.move import Event
from gmscreen.engine.text import Span, StyledLine, event_line
from gmscreen.engine.words import listed
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.fights import fights, sides
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.state import Campaign, Move, actor, people
from gmscreen.games.hawthorn.turns import moves

_PATIENCE = 300
"""A designer's free card may let a bot go round in circles. After this many moves in one turn, it only passes."""
_MOST_REPLIES = 3000
"""Then the computer waits for `onward`, in case its game would never end."""
_FITS_THE_FOOT, _FITS_A_FIGHT = 150, 300


class Reply(NamedTuple):
    """One move, and where its events lie among the whole line's."""

    before: Campaign
    after: Campaign
    places: range

    @property
    def idle(self) -> bool:
        """Whether it was a blow that changed nothing."""
        was, now = self.before, self.after
        if not (was.fight and now.fight) or was.fight.meddler or now.fight.meddler:
            return False
        return was.heroes == now.heroes and _standing(was) == _standing(now)


def begin(move: Move) -> Campaign:
    """The game before a line. A replay takes up chance where the line first did, whatever has gone from before it."""
    for count in ("rolls", "shuffles"):
        move.update(**{count: int(move.look_up(count, partial(str, getattr(move.campaign, count))))})
    return move.campaign


def perform(move: Move, verb: str, args: Sequence[str] = (), given: list[int] | None = None) -> None:
    """With dice that the position fixes, so that undo rerolls nothing. A preview still stops at the first."""
    before, told, by_hand = move.campaign, len(move.events), len(given or ())
    # `extract` and `extract fire` may be one move, so only a step's way tells moves apart.
    line = " ".join((verb, *args)) if verb == "move" else verb
    inner = Move(before, move.content, None if move.previewing else piles.fated(before, line))
    inner.events, inner.shown, inner.given = move.events, move.shown, given or []
    inner.outside = move.outside
    moves.perform(inner, verb, args)
    move.campaign = inner.campaign
    move.fallen += inner.fallen
    # One face means other things in other colours.
    colours = [die.colour for event in move.events[told:] for side in event.dice for die in side][by_hand:]
    move.shown += [f"roll {before.rolls}, {line}, die {nth}, {colour}" for nth, colour in enumerate(colours)]
    move.update(rolls=before.rolls + (len(inner.fallen) > by_hand))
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


def follow(move: Move, before: Campaign, one_round: bool = False) -> Card | None:
    """The bots' moves, and the blows of those who are fighting on, after the move that was made from `before`."""
    replies = [Reply(before, move.campaign, range(len(move.events)))]
    first_round, this_turn = move.campaign.round, 0
    while (who := actor(move.campaign)) and len(replies) <= _MOST_REPLIES:
        campaign, told = move.campaign, len(move.events)
        hero, fight = campaign.heroes[who], campaign.fight
        if not (hero.bot or (fight and who in fight.pressing)) or (one_round and campaign.round > first_round):
            break
        if hero.bot:
            move.foresee(f"Then the computer plays for {hero.name}.", "aside")
        move.stop_preview()
        if hero.bot and (watcher := _watcher(campaign)):
            fights.meddle(move, watcher)
        elif hero.bot and this_turn < _PATIENCE:
            _bot_moves(move, who, len(replies))
        else:
            perform(move, _passing(campaign))
        this_turn = this_turn + 1 if move.campaign.turn == campaign.turn else 0
        replies.append(Reply(campaign, move.campaign, range(told, len(move.events))))
    # The laptop need not be passed to someone who has it still.
    if who and (people(move.campaign) == [who] or (who == before.holder and len(replies) > 1)):
        move.update(holder=who)
    return _tell(move, replies) if len(replies) > 1 else None


def _tell(move: Move, replies: Sequence[Reply]) -> Card | None:
    """At the foot if it fits, and otherwise on a page, with only how it ended left at the foot."""
    events, whole = move.events, list(move.events)
    # One miss is worth telling. A run of them is not, nor a swing that has since been answered.
    idle = (at for reply in replies[:-1] if reply.idle for at in reply.places)
    move.fold([at for at in idle if len(replies) > 3 or not events[at].dice])
    room = _FITS_A_FIGHT if all(reply.before.fight for reply in replies) else _FITS_THE_FOOT
    if sum(len(event.text) + 1 for event in events if not event.folded) <= room:
        return None
    kept = {at for at in replies[-1].places if events[at].tone != "aside"}
    kept.update([at for at, event in enumerate(events) if event.tone == "banner"][-1:])
    move.fold(at for at in range(len(events)) if at not in kept)
    return _page(whole, replies)


def _watcher(campaign: Campaign) -> str:
    asked = campaign.fight.meddled if campaign.fight else ()
    return next((who for who in fights.onlookers(campaign) if campaign.heroes[who].watching and who not in asked), "")


def _bot_moves(move: Move, who: str, nth: int) -> None:
    from gmscreen.games.hawthorn.playtest.bots import decide

    move.update(holder=who)
    action = decide(move.campaign, move.content, move.campaign.heroes[who].bot)
    assert action
    # Whatever it chooses tells something of its hand.
    move.shown.append(" ".join((f"reply {nth},", action.verb, *action.args)))
    perform(move, action.verb, action.args)
    move.update(holder="")


def _page(events: Sequence[Event], replies: Sequence[Reply]) -> Card:
    """A line for each move, barred in the colour of whoever made it, and a gap between turns."""
    body: list[StyledLine] = []
    bots: dict[str, None] = {}
    for reply in replies:
        campaign, who = reply.before, actor(reply.before)
        if who and campaign.heroes[who].bot:
            bots[campaign.heroes[who].name] = None
        told = [events[at] for at in reply.places if not events[at].folded]
        if campaign.turn != reply.after.turn:
            # The world's doings between turns are nobody's move.
            body += [[], event_line(told)] if body else [event_line(told)]
        elif told:
            body.append([Span("▎ ", f"{sheets.colour(campaign, who)} hang"), *event_line(told)])
    title = f"What {listed(bots)} did" if bots else "The fight, blow by blow"
    return Card(title, body, [Offer("enter", "back to the board", "pan back")], page=True, alone=True)
