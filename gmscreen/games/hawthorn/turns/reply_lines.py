"""Making a move at the table, and all that follows before a person must decide again."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from gmscreen.engine.move import event_of
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.fights import fights, sides
from gmscreen.games.hawthorn.state import Action, Campaign, Move, actor, people
from gmscreen.games.hawthorn.turns import moves
from gmscreen.games.hawthorn.turns.summing_up import Reply, summed_up

_PATIENCE = 300
"""A designer's free card may let a bot go round in circles. After this many moves in one turn, it only passes."""
_MOST_REPLIES = 3000
"""Then the computer waits for `onward`, in case its game would never end."""
_ONE_LINE, _TWO_LINES = 78, 150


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


def follow(move: Move, before: Campaign, one_round: bool = False) -> None:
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
        action = None
        if hero.bot and (watcher := _watcher(campaign)):
            fights.meddle(move, watcher)
        elif hero.bot and this_turn < _PATIENCE:
            action = _bot_moves(move, who, len(replies))
        else:
            perform(move, _passing(campaign))
        this_turn = this_turn + 1 if move.campaign.turn == campaign.turn else 0
        replies.append(Reply(campaign, move.campaign, range(told, len(move.events)), action))
    # The laptop need not be passed to someone who has it still.
    if who and (people(move.campaign) == [who] or (who == before.holder and len(replies) > 1)):
        move.update(holder=who)
    if len(replies) > 1:
        _tell(move, replies)


def _tell(move: Move, replies: Sequence[Reply]) -> None:
    """Each bot's turn is summed up, and its events are left to the journal. A fight with a person is told in full."""
    events, own = move.events, replies[0]
    # One miss is worth telling. A run of them is not, nor a swing that has since been answered.
    idle = (at for reply in replies[:-1] if _idle(reply) for at in reply.places)
    move.fold([at for at in idle if len(replies) > 3 or not events[at].dice])
    turns = [list(run) for turn, run in groupby(replies[1:], key=_bots_turn) if turn]
    if not turns:
        return
    if own.before.turn != own.after.turn:
        # A new game keeps its first words.
        move.fold(own.places[not own.before.round :])
    move.fold(at for turn in turns for reply in turn for at in reply.places)
    last = turns[-1][-1]
    if last.before.turn != last.after.turn and (last.after.winner or last.after.turn in people(last.after)):
        for at in last.places:
            events[at] = replace(events[at], folded=events[at].tone == "aside")
    room = _TWO_LINES if len(turns) < 3 else _ONE_LINE
    # Of a whole game played out, only the last round is summed up.
    for turn in reversed(turns[-len(move.campaign.heroes) :]):
        resumed = turn is turns[0] and bool(own.before.fight)
        summary = event_of(summed_up(turn, move.content, resumed, room))
        events.insert(turn[0].places.start, replace(summary, sums_up=True))


def _bots_turn(reply: Reply) -> tuple[int, str] | None:
    """The turn that it belongs to, unless a person has a part in it."""
    campaign, fight = reply.before, reply.before.fight
    with_a_person = fight and fight.kind == "hero" and not campaign.heroes[fight.foe].bot
    meddling = reply.after.fight and reply.after.fight.meddler
    return (
        None if with_a_person or meddling or not campaign.heroes[campaign.turn].bot else (campaign.round, campaign.turn)
    )


def _idle(reply: Reply) -> bool:
    """Whether it was a blow that changed nothing."""
    was, now = reply.before, reply.after
    if not (was.fight and now.fight) or was.fight.meddler or now.fight.meddler:
        return False
    return was.heroes == now.heroes and _standing(was) == _standing(now)


def _watcher(campaign: Campaign) -> str:
    asked = campaign.fight.meddled if campaign.fight else ()
    return next((who for who in fights.onlookers(campaign) if campaign.heroes[who].watching and who not in asked), "")


def _bot_moves(move: Move, who: str, nth: int) -> Action:
    from gmscreen.games.hawthorn.playtest.bots import decide

    move.update(holder=who)
    action = decide(move.campaign, move.content, move.campaign.heroes[who].bot)
    assert action
    # Whatever it chooses tells something of its hand.
    move.shown.append(" ".join((f"reply {nth},", action.verb, *action.args)))
    perform(move, action.verb, action.args)
    move.update(holder="")
    return action
