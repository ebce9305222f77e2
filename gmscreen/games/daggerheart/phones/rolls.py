"""The rolls that a player sends, and those that they are asked for."""

from gmscreen.engine.phones import FLAG, Args, Permit, Told, need
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.games.daggerheart.players import own
from gmscreen.games.daggerheart.players.own import Own

_DICE = {"dice": "([1-9]|1[0-2])/([1-9]|1[0-2])(/[0-9])?"}
_DECLARED = {
    "trait": "|".join(TRAITS),
    "bonus": r"-[1-9]|\+(1?[0-9]|20)",
    "adv": FLAG,
    "dis": FLAG,
    "exp": ".+",
    **_DICE,
}


def _need_dice(args: Args, edge: int) -> None:
    """With none, the table rolls."""
    if "dice" in args:
        faces = [int(face) for face in args["dice"].split("/")]
        fit = len(faces) == (3 if edge else 2) and all(1 <= face <= 6 for face in faces[2:])
        need(fit, "Give your Hope die and your Fear die" + (", and the d6." if edge else "."))


def _need_terms(me: Own, args: Args, more_hope: int = 0, more_edge: int = 0) -> None:
    used = args["exp"].split(",") if "exp" in args else []
    need(len({*map(slug, me.numbers.experiences)} & {*used}) == len(used), "That Experience is not on your sheet.")
    if me.hero.sheet:
        hope, cost = me.hero.sheet.hope.filled, len(used) + more_hope
        need(hope >= cost, f"That costs {cost} Hope, and you have {hope}.")
    _need_dice(args, ("adv" in args) - ("dis" in args) + more_edge)


def may_send(me: Own, table: object, args: Args, more_hope: int = 0, more_edge: int = 0) -> None:
    need(not me.away, "The GM has you down as away. Ask them to bring you back.")
    need(not me.sent, "Your last roll is still waiting for the GM.")
    need(me.awake, "You are unconscious until an ally clears an HP, or a long rest.")
    _need_terms(me, args, more_hope, more_edge)


def _may_say(me: Own, table: object, args: Args) -> None:
    if not isinstance(me.waiting, own.AskedRoll):
        raise Told("No roll is waiting for your dice.")
    _need_dice(args, me.waiting.edge)


def _may_react(me: Own, table: object, args: Args) -> None:
    if not isinstance(me.waiting, own.SeenReaction):
        raise Told("No reaction roll is waiting for you.")
    need(args.get("trait") in (None, *(me.waiting.traits or TRAITS)), "This reaction calls for another trait.")
    _need_terms(me, args)


PERMITS = {
    "send": Permit(lambda args: "Roll", {**_DECLARED, "reaction": FLAG}, may_send, "pc"),
    "said": Permit(lambda args: "Roll", _DICE, _may_say, answers=True),
    "react": Permit(lambda args: "React", _DECLARED, _may_react, answers=True),
}
