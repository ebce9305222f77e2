"""A move as data: who made it, its command and arguments, and the dice that fell."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

import msgspec

from gmscreen.engine.kinds import Choice, Context, Pick
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.parsing import Call, unquoted
from gmscreen.engine.registry import ANYWAY, DICE, Command, Param
from gmscreen.engine.schema import Frozen


class Action(Frozen, omit_defaults=True):
    """A *thing* is a key of one of the campaign's tables, as in `foes.redcap`, or a table that comes and goes."""

    command: str
    args: Mapping[str, str] = {}
    """As `Call.spelt`."""
    line: str = ""
    """As `gmscreen do` would take it, with its dice if the line can hold them."""
    by: str = ""
    """The PC whose player made it, or nobody for the GM."""
    dice: tuple[tuple[int, int], ...] = ()
    """The sides and the face of each."""
    answers: tuple[str, ...] = ()
    """The things that were waiting for it."""
    made: tuple[str, ...] = ()
    """The things that it brought about."""
    outside: Mapping[str, str] = {}
    """What it read from outside the campaign."""
    shown: tuple[str, ...] = ()
    actor: str = ""
    """As `Game.actor`."""
    secret: bool = False
    """As `Move.secret`."""


def action_of(call: Call, move: Move[Frozen, object], before: Frozen, actor: str) -> Action:
    args, rolled = {**call.spelt, **move.pinned}, "/".join(map(str, move.rolled or ()))
    holds_dice = rolled and any(param.name == DICE.name and param.form == "option" for param in call.command.params)
    line = spell(call.command, args | {DICE.name: rolled} if holds_dice else args)
    made = tuple(_made(before, move.campaign))
    answers, shown = tuple(dict.fromkeys(move.answered)), tuple(move.shown)
    name, dice = call.command.name, tuple(move.fallen)
    return Action(name, args, line, move.by, dice, answers, made, move.outside, shown, actor, move.secret)


def _params(command: Command) -> dict[str, Param]:
    return {param.name: param for param in (ANYWAY, *command.params)}


def spell(command: Command, args: Mapping[str, str]) -> str:
    """The line for these arguments, in their own order but for free text, which has to come last."""
    params, words = _params(command), [command.name]
    # One that was pinned comes last in `args`, and has to stand in its place among the bare words.
    bare = iter(param.name for param in command.args if param.name in args)
    names = [next(bare) if params[name] in command.args else name for name in args]
    for name in sorted(names, key=lambda name: params[name].form == "arg" and params[name].kind.takes == "rest"):
        words.append({"option": f"{name}={args[name]}", "flag": name}.get(params[name].form, args[name]))
    return " ".join(words)


def bind(
    command: Command,
    spelt: Mapping[str, str],
    context: Context[Frozen, object],
    known_as: Callable[[Choice], str] = lambda choice: choice.id,
) -> Call:
    """The call for stored arguments. Only an exact id will do, so that nothing falls on somebody else."""
    params, args, now = _params(command), dict[str, object](), {}
    if unknown := spelt.keys() - params.keys():
        raise Refused(f"“{command.name}” no longer takes {min(unknown)}.")
    if missing := [param for param in command.args if param.required and param.name not in spelt]:
        raise Refused(f"It still needs the {missing[0].kind.noun}.")
    for name, text in spelt.items():
        param, asked = params[name], context._replace(args=dict(args))
        if param.form == "flag":
            args[param.keyword], ids = True, ""
        elif isinstance(param.kind, Pick):
            choices = {known_as(choice): choice for choice in param.kind.values(asked)}
            wanted = text.split(",") if param.kind.many else [text]
            if gone := [id_ for id_ in wanted if id_ not in choices]:
                raise Refused(f"There is no {param.kind.noun} “{gone[0]}”.")
            args[param.keyword], ids = param.kind.taken([choices[id_] for id_ in wanted])
        else:
            is_free_text = param.form == "arg" and param.kind.takes == "rest"
            args[param.keyword], ids = param.kind.take(text if is_free_text else unquoted(text), asked)
        now[name] = ids or text
    return Call(command, args, now)


def _made(before: Frozen, after: Frozen) -> Iterator[str]:
    for name in _tables(type(after)):
        was, now = getattr(before, name), getattr(after, name)
        if now is was:
            continue
        if isinstance(now, dict):
            yield from (f"{name}.{id_}" for id_ in now if id_ not in was)
        elif was is None:
            yield name


@cache
def _tables(state: type[Frozen]) -> list[str]:
    fields = msgspec.structs.fields(state)
    return [*(field.name for field in fields if field.default is None or field.default_factory is dict), *state.derived]


def exists(campaign: Frozen, thing: str) -> bool:
    table, _, id_ = thing.partition(".")
    found = getattr(campaign, table, None)
    return found is not None and (not id_ or id_ in found)
