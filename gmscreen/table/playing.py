"""Running one line on a campaign. Nothing here touches a file."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from gmscreen.engine.actions import Action, action_of
from gmscreen.engine.cards import Card
from gmscreen.engine.game import AnyGame
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Dice, Event, Move, Refused, Unrolled
from gmscreen.engine.parsing import Call, named_command, parse, tokens_of
from gmscreen.engine.registry import ANYWAY, DICE, Command
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import clean, counted

ASK = "ask"
"""The option by which a line names what it answers."""


class Played(NamedTuple):
    campaign: Frozen
    events: Sequence[Event] = ()
    card: Card | None = None
    selected: Mapping[str, str] = {}
    moved: bool = False
    """False when the line only looked something up."""
    action: Action | None = None


class Preview(NamedTuple):
    events: Sequence[Event] = ()
    card: Card | None = None
    refusal: Refused | None = None


def fair_dice(sides: int) -> int:
    return random.randint(1, sides)


def need_unblocked(game: AnyGame, campaign: Frozen, command: Command) -> None:
    if command.name in game.commands and (why := game.why_blocked(campaign, command)):
        raise Refused(why)


def read(game: AnyGame, commands: Mapping[str, Command], line: str, context: Context[Frozen, object]) -> Call:
    if found := named_command(commands, tokens_of(line)):
        need_unblocked(game, context.campaign, found[0])
    return parse(commands, line, context)


def make(game: AnyGame, call: Call, move: Move[Frozen, object]) -> Played:
    before: Any = move.campaign
    command, args = call.command, dict(call.args)
    move.anyway = args.pop(ANYWAY.name, False)
    move.given = list(args.pop(DICE.name, ()))
    if any(param.name == ASK and param.form == "option" for param in command.params) and ASK in args:
        move.answering = [f"asks.{args.pop(ASK)}"]
    move.answered += game.answers(before, command) if command.name in game.commands else ()
    if command.name in game.commands and not command.query:
        game.admit(move, command, args)
    card = command.run(move, **args)
    game.aftermath(move, before)
    _note_comings_and_goings(game, move, before)
    if card is None and not move.previewing and (offer := game.afterthought(move, before)):
        card = Card("", offers=[offer], follows=True)
    if move.given:
        move.say(f"{counted(len(move.given), 'given die was', 'given dice were')} not needed.", "aside")
    if move.by:
        move.events.insert(0, Event(f"From {before.party[move.by].name}'s phone:", "aside"))
    action = None if command.query else action_of(call, move, before, game.actor(before, command))
    return Played(move.campaign, tuple(move.events), card, move.selected, not command.query, action)


def _note_comings_and_goings(game: AnyGame, move: Move[Frozen, object], before: Frozen) -> None:
    """Once a thing is gone, only the journal knows whether it went in secret."""
    if move.events and move.campaign is not before and not move.previewing:
        was, now = game.subjects(before), game.subjects(move.campaign)
        enter = (*move.events[0].enter, *(subject for subject in now if subject not in was))
        leave = tuple(subject for subject, known in was.items() if known and subject not in now)
        move.events[0] = replace(move.events[0], enter=enter, leave=leave)


def play(
    game: AnyGame, campaign: Frozen, line: str, dice: Dice = fair_dice, selected: Mapping[str, str] = {}
) -> Played:
    """One of the game's own lines, as a pure function. Raises Refused."""
    context = Context(campaign, game.content(campaign), selected)
    context = context._replace(selected=game.select(context))
    call = read(game, game.commands, clean(line), context)
    return make(game, call, Move(campaign, context.content, dice, context.selected))


def foresee(move: Move[Frozen, object], attempt: Callable[[], Played]) -> Preview:
    try:
        played = attempt()
    except Unrolled:
        return Preview(move.events)
    except Refused as refusal:
        return Preview(refusal=refusal)
    return Preview(played.events, played.card)
