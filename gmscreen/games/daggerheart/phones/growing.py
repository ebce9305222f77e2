"""Building a PC and levelling them up. The rules say what is legal, in words that a player may hear."""

from gmscreen.engine.phones import TEXT, Args, Permit, need
from gmscreen.games.daggerheart.characters.growing.boxes import BOXES
from gmscreen.games.daggerheart.library.built_in import built_in
from gmscreen.games.daggerheart.phones.sheet import need_a_name
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.games.daggerheart.players.own import Own

_IDS = r"[^\s,]{1,80}(,[^\s,]{1,80}){0,11}"
_NAMES = ("keepsake", "experience", "second-experience")
_GEAR = ("primary", "secondary", "wears")
_PLAN = {
    **dict.fromkeys(("subclass", "ancestry", "community", *_GEAR, "potion", "cards"), _IDS),
    **dict.fromkeys(map(str, TRAITS), "-1|0|1|2"),
    **dict.fromkeys(_NAMES, TEXT),
}


def _may_build(me: Own, table: object, args: Args) -> None:
    for name in args.keys() & _NAMES:
        need_a_name(args[name])
    printed = built_in()
    need(all(args[name] in printed.weapons or args[name] in printed.armors for name in args.keys() & _GEAR))


def _may_level(me: Own, table: object, args: Args) -> None:
    need(not me.numbers.due, "You have a level's choices still to make.")
    need(me.numbers.level < 10, "You are level 10, the highest.")


def _may_choose(me: Own, table: object, args: Args) -> None:
    need(me.numbers.due, "You have nothing left to choose for this level.")


def _may_take_a_card(me: Own, table: object, args: Args) -> None:
    _may_choose(me, table, args)
    need("instead" in args or any(due.cards for due in me.numbers.due), "You have this level's card already.")


def _level_up(args: Args) -> str:
    return "Level up"


PERMITS = {
    "pc build": Permit(lambda args: "Build your PC", _PLAN, _may_build, "pc", in_a_save=True),
    "pc level": Permit(_level_up, {}, _may_level, "pc", in_a_save=True),
    "pc advance": Permit(
        _level_up,
        {"what": "|".join((*BOXES, "done")), **dict.fromkeys(("first", "second", "choose"), _IDS)},
        _may_choose,
        "pc",
        in_a_save=True,
    ),
    "pc card": Permit(
        _level_up, dict.fromkeys(("card", "choose", "instead"), _IDS), _may_take_a_card, "pc", in_a_save=True
    ),
}
