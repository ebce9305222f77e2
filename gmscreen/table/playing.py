"""Running one line on a campaign. Nothing here touches a file."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from gmscreen.engine.cards import Card
from gmscreen.engine.evenings import note_revelations
from gmscreen.engine.game import AnyGame
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Dice, Event, Move, Refused, Unrolled
from gmscreen.engine.parsing import named_command, parse, tokens_of
from gmscreen.engine.registry import ANYWAY, DICE, Command
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import clean, counted


class Played(NamedTuple):
    campaign: Frozen
    events: Sequence[Event] = ()
    card: Card | None = None
    selected: Mapping[str, str] = {}
    moved: bool = False
    """False when the line only looked something up."""


class Preview(NamedTuple):
    events: Sequence[Event] = ()
    card: Card | None = None
    refusal: Refused | None = None


def fair_dice(sides: int) -> int:
    return random.randint(1, sides)


def read(
    game: AnyGame, commands: Mapping[str, Command], line: str, context: Context[Frozen, object]
) -> tuple[Command, dict[str, object]]:
    found = named_command(commands, tokens_of(line))
    if found and found[0].name in game.commands and (why := game.why_blocked(context.campaign, found[0])):
        raise Refused(why)
    return parse(commands, line, context)


def make(game: AnyGame, command: Command, args: dict[str, Any], move: Move[Frozen, object]) -> Played:
    before: Any = move.campaign
    move.anyway = args.pop(ANYWAY.name, False)
    move.given = list(args.pop(DICE.name, ()))
    card = command.run(move, **args)
    game.aftermath(move, before)
    if game.has_a_gm:
        note_revelations(move, before.story)
    if card is None and not move.previewing and (offer := game.afterthought(move, before)):
        card = Card("", offers=[offer], follows=True)
    if move.given:
        move.say(f"{counted(len(move.given), 'given die was', 'given dice were')} not needed.", "aside")
    return Played(move.campaign, tuple(move.events), card, move.selected, not command.query)


def play(
    game: AnyGame, campaign: Frozen, line: str, dice: Dice = fair_dice, selected: Mapping[str, str] = {}
) -> Played:
    """One of the game's own lines, as a pure function. Raises Refused."""
    context = Context(campaign, game.content(campaign), selected)
    context = context._replace(selected=game.select(context))
    command, args = read(game, game.commands, clean(line), context)
    return make(game, command, args, Move(campaign, context.content, dice, context.selected))


def foresee(move: Move[Frozen, object], attempt: Callable[[], Played]) -> Preview:
    try:
        played = attempt()
    except Unrolled:
        return Preview(move.events)
    except Refused as refusal:
        return Preview(refusal=refusal)
    return Preview(played.events, played.card)
