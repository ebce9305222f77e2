"""The rolls that a player sends, and those that they are asked for."""

from operator import le

from gmscreen.engine.phones import FLAG, TEXT, Args, Permit, Told, need
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.games.daggerheart.players import asked, turn
from gmscreen.games.daggerheart.players.kit import Use
from gmscreen.games.daggerheart.players.own import Own
from gmscreen.games.daggerheart.players.public import Public
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state import Campaign

_DICE = {"dice": "([1-9]|1[0-2])/([1-9]|1[0-2])(/[0-9])?"}
TARGETS = ".{1,2000}"
_DAMAGE = {
    "plus": "([1-9]d(4|6|8|10|12|20))?([+-][1-9][0-9]?)?",
    "mag": FLAG,
    "dice": "[1-9][0-9]{0,2}(/[1-9][0-9]{0,2}){0,29}",
}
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
    need_hope(me, len(used) + more_hope)
    _need_dice(args, ("adv" in args) - ("dis" in args) + more_edge)


def need_able(me: Own) -> None:
    need(not me.away, "The GM has you down as away. Ask them to bring you back.")
    need(me.awake, "You are unconscious until an ally clears an HP, or a long rest.")


def need_no_roll(table: Public) -> None:
    need(not (table.roll and table.roll.open), "A roll is still open. Try again once the GM has settled it.")


def need_hope(me: Own, cost: int) -> None:
    if me.hero.sheet:
        need(me.hero.sheet.hope.filled >= cost, f"That costs {cost} Hope, and you have {me.hero.sheet.hope.filled}.")


def need_targets(me: Own, args: Args, foes_only: bool = False) -> None:
    """One that is hidden is refused in the same words as one that never was."""
    seen = {each.id for each in me.turn.targets if each.foe or not foes_only}
    need("on" not in args or set(args["on"].split(",")) <= seen, "That target is no longer there. Choose again.")


def aimed(campaign: Campaign, content: Content, pc: str, args: Args) -> Args:
    ids = {each.id: id_ for id_, each in turn.targets(campaign, content).items()}
    return (
        {**args, "on": ",".join(ids[each] for each in dict.fromkeys(args["on"].split(",")))} if "on" in args else args
    )


def ready(me: Own, id_: str | None) -> Use:
    """One of their cards, features or items that nothing keeps them from using."""
    kit = me.kit
    rows = (*kit.loadout, *kit.vault, *kit.features, *kit.gear, *kit.items, *filter(None, [kit.beastform]))
    use = next((use for row in rows for use in row.uses if use.id == id_), None)
    if use is None:
        raise Told("You no longer have that at hand.")
    need(not use.why, use.why)
    return use


def may_send(me: Own, table: object, args: Args, more_hope: int = 0, more_edge: int = 0) -> None:
    need_able(me)
    need(not me.sent, "Your last roll is still waiting for the GM.")
    need_targets(me, args, foes_only="weapon" in args)
    need("reaction" not in args or "on" not in args)
    if "weapon" in args:
        need(any(each.id == args["weapon"] for each in me.turn.arms), "That weapon is no longer on your sheet.")
        need("on" in args, "Choose whom you attack.")
    if "card" in args:
        if not (cast := ready(me, args["card"]).cast):
            raise Told("That takes no roll.")
        more_hope += cast.hope
    _need_terms(me, args, more_hope, more_edge)


def _may_help(me: Own, table: object, args: Args) -> None:
    need_able(me)
    ally = next((each for each in me.turn.allies if each.id == args.get("ally")), None)
    if ally is None:
        raise Told("You cannot Help them just now.")
    need(not me.turn.helping, f"You are helping {me.turn.helping} already.")
    need(not ally.judged, f"It is too late: {ally.name}'s roll has been judged.")
    need_hope(me, 1)


def _may_withdraw(me: Own, table: object, args: Args) -> None:
    need(me.turn.helping, "You are not helping anybody.")


def _may_roll_damage(me: Own, table: object, args: Args) -> None:
    if not isinstance(me.waiting, asked.SeenHit):
        raise Told("No hit is waiting for its damage.")
    need(args.get("plus") != "" and ("mag" not in args or me.waiting.either_type))
    if "dice" in args:
        faces = [*map(int, args["dice"].split("/"))]
        dice = me.waiting.dice + expression(args.get("plus", "0")).dice
        need(len(faces) == len(dice) and all(map(le, faces, dice)), f"Give each die of {me.waiting.damage}.")


def _may_say(me: Own, table: object, args: Args) -> None:
    if not isinstance(me.waiting, asked.AskedRoll):
        raise Told("No roll is waiting for your dice.")
    _need_dice(args, me.waiting.edge)


def _may_react(me: Own, table: object, args: Args) -> None:
    if not isinstance(me.waiting, asked.SeenReaction):
        raise Told("No reaction roll is waiting for you.")
    need(args.get("trait") in (None, *(me.waiting.traits or TRAITS)), "This reaction calls for another trait.")
    _need_terms(me, args)


PERMITS = {
    "send": Permit(
        lambda args: "Roll",
        {**_DECLARED, "reaction": FLAG, "on": TARGETS, "weapon": TEXT, "card": TEXT},
        may_send,
        "pc",
        reads=aimed,
    ),
    "send damage": Permit(lambda args: "Roll damage", _DAMAGE, _may_roll_damage, "pc", answers=True),
    "aid": Permit(lambda args: "Help", {"ally": TEXT, "die": "[1-6]"}, _may_help, "pc", turns_a_roll=True),
    "aid drop": Permit(lambda args: "Do not Help", {}, _may_withdraw, "pc", turns_a_roll=True),
    "said": Permit(lambda args: "Roll", _DICE, _may_say, answers=True),
    "react": Permit(lambda args: "React", _DECLARED, _may_react, answers=True),
}
