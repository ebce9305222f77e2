"""The tutorial: one evening on the road home."""

from collections.abc import Callable

from gmscreen.engine.lessons import Do, Lesson, Tutorial
from gmscreen.games.salt_and_thorn.state import Campaign

_WREN = "pc add Wren evasion=10 thresholds=7/14"
_CHARM = "salt-at-the-back"
_LEARN = f"learn wren {_CHARM}"
_TABOO = "never-thank-them"
_FEAR = Do("gain-fear", "fear +1", "gain the Fear that this costs")
_ADD_WREN = Do("line", _WREN, "bring Wren back")
_ADD_REDCAP = Do("add", "add redcap", "add an adversary")


def _mark(_: Campaign) -> Do:
    return Do("mark", "mark ken", "mark a box")


def _charm(now: Campaign) -> Do:
    if "wren" not in now.party:
        return _ADD_WREN
    if _CHARM not in now.party["wren"].charms:
        return Do("learn", _LEARN, "teach Wren the charm")
    return Do("charm", f"charm wren {_CHARM}", "roll a charm")


def _taboo(now: Campaign) -> Do:
    if "wren" not in now.party:
        return _ADD_WREN
    return Do("taboo", f"show taboo {_TABOO}", "open a taboo", then=f"taboo {_TABOO}")


def _woe(now: Campaign) -> Do:
    waiting = next((type_ for type_, count in now.woes.items() if count), None)
    if waiting is None:
        return _mark(now)._replace(why="mark boxes until a Woe waits")
    return Do("woe", f"woe {waiting}", "claim a Woe") if now.fear else _FEAR


def _unhurt(now: Campaign) -> str:
    return next((id_ for id_, foe in now.foes.items() if foe.block == "redcap" and not foe.hp_marked), "")


def _attack(now: Campaign) -> Do:
    if "wren" not in now.party:
        return _ADD_WREN
    if not (foe := _unhurt(now)):
        return _ADD_REDCAP
    if (now.turn.spotlights or now.turn.players_turn) and not now.fear:
        return _FEAR
    return Do("attack", f"attack {foe} spotlight wren", "have it attack Wren")


def _damage(now: Campaign) -> Do:
    return Do("damage", f"damage {foe} 9", "deal damage") if (foe := _unhurt(now)) else _ADD_REDCAP


def _undo(now: Campaign) -> Do:
    return Do("undo", "undo", "take the last move back") if _harm(now) else _damage(now)


def _harm(now: Campaign) -> int:
    return sum(foe.hp_marked for foe in now.foes.values())


def _more(count: Callable[[Campaign], int]) -> Callable[[Campaign, Campaign], bool]:
    return lambda before, now: count(now) > count(before)


TUTORIAL = Tutorial(
    "The Road Home",
    ("set boxes 6", _WREN, _LEARN, "fear 3"),
    (
        Lesson(
            "Mark a box",
            "Dusk. Wren peers through a gap in the Hedge, and something peers back. Such meddling marks the"
            " Reckoning, at the top left. Prying is of the type Ken.",
            _mark,
            _more(lambda now: sum(sum(pace.marks.values()) for pace in now.pace.values())),
        ),
        Lesson(
            "Roll a charm",
            "Footsteps follow her down the lane, so she throws salt over her shoulder. The screen rolls the dice,"
            " and nothing counts until you settle the roll.",
            _charm,
            lambda before, now: bool(before.roll and before.roll.charm and not now.roll),
        ),
        Lesson(
            "Break a taboo",
            "A small grey man holds the gate for her, and Wren, well brought up, thanks him. Nobody has told her"
            " that the Fair Folk must never be thanked.",
            _taboo,
            _more(lambda now: sum(pace.marks.get("taboos", 0) for pace in now.pace.values())),
        ),
        Lesson(
            "Fill the Reckoning",
            "The grey man is gone, the birds have stopped, and still Wren looks back. Keep marking boxes: when the"
            " last one fills, the Reckoning comes due.",
            _mark,
            _more(lambda now: sum(pace.came_due for pace in now.pace.values())),
        ),
        Lesson(
            "Claim a Woe",
            "It has come due, and its marks have left you a Woe, shown as ● at the top. A Woe waits until you"
            " spend 1 Fear on it. This seems a good moment.",
            _woe,
            lambda before, now: now.fear < before.fear and sum(now.woes.values()) < sum(before.woes.values()),
        ),
        Lesson(
            "Start a fight",
            "The Woe stands until you end it, and worse is coming. Iron boots ring on the road: a Redcap has"
            " caught up with her.",
            lambda _: _ADD_REDCAP,
            _more(lambda now: len(now.foes)),
        ),
        Lesson(
            "Attack",
            "His cap is drying, and he means to wet it. One key gives him the spotlight, rolls against Wren's"
            " Evasion and works out the damage.",
            _attack,
            _more(lambda now: len(now.turn.spotlights)),
        ),
        Lesson(
            "Strike back",
            "Wren swings her lantern, and her player calls out 9 damage. Give the screen the number, and it"
            " reads the thresholds and marks the Hit Points.",
            _damage,
            _more(_harm),
        ),
        Lesson(
            "Undo",
            "“Wait,” says her player, “I read the wrong die.” No harm done: any move can be taken back, and"
            " the one before it too.",
            _undo,
            None,
        ),
    ),
    "Wren runs, and is home by cockcrow. Play on here if you like: none of it is kept.",
)
