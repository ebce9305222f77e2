"""The tutorial: one evening on the road home, with the twelve keys and the menu."""

from collections.abc import Callable

from gmscreen.engine.lessons import Do, Lesson, Tutorial
from gmscreen.games.daggerheart.state import MOST_FEAR
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Campaign

_PARTY = {"wren": "pc add Wren evasion=10 thresholds=7/14", "odo": "pc add Odo evasion=9 thresholds=8/15"}
_CHARM = "salt-at-the-back"
_LEARN = f"learn wren {_CHARM}"
_TABOO = "never-thank-them"
_MARK = Do("mark", "mark ken", "mark a box")
_FEAR = Do("gain-fear", "fear +1", "gain a Fear")
_ADD_REDCAPS = Do("add", "add redcap 2", "add adversaries")


def _as(pc: str, now: Context) -> Do | None:
    """What it takes to have a PC selected."""
    party = now.campaign.party
    if pc not in party:
        return Do("line", _PARTY[pc], f"bring {pc.title()} back")
    seat = list(party).index(pc) + 1
    return None if now.selected.get("pc") == pc else Do(f"seat-{seat}", f"seat {seat}", f"select {party[pc].name}")


def _charm(now: Context) -> Do:
    if first := _as("wren", now):
        return first
    if _CHARM not in now.campaign.party["wren"].charms:
        return Do("learn", _LEARN, "teach Wren the charm")
    return Do("charm", f"charm wren {_CHARM}", "roll a charm")


def _woe(now: Context) -> Do:
    waiting = next((type_ for type_, count in now.campaign.woes.items() if count), None)
    if waiting is None:
        return _MARK._replace(why="mark boxes until a Woe waits")
    return Do("menu", f"woe {waiting}", "open the menu") if now.campaign.fear else _FEAR


def _with_a_redcap(now: Context, then: Callable[[str], Do]) -> Do:
    """The last that is unhurt, once it is selected."""
    foes = now.campaign.foes
    foe = next((id_ for id_ in reversed(list(foes)) if foes[id_].block == "redcap" and not foes[id_].hp_marked), "")
    if not foe:
        return _ADD_REDCAPS
    return then(foe) if now.selected.get("foe") == foe else Do("next-taboo", "step foe +1", f"select {foes[foe].name}")


def _damage(now: Context) -> Do:
    return _with_a_redcap(now, lambda foe: Do("damage", f"damage {foe} 9", "deal damage"))


def _attack(now: Context) -> Do:
    turn = now.campaign.turn
    if (turn.spotlights or turn.players_turn) and not now.campaign.fear:
        return _FEAR
    return _as("wren", now) or _with_a_redcap(
        now, lambda foe: Do("attack", f"attack {foe} spotlight wren", "have it attack Wren")
    )


def _put_right(now: Context) -> Do:
    return Do("journal", "journal", "open the journal", takes_out="damage") if _harm(now.campaign) else _damage(now)


def _harm(now: Campaign) -> int:
    return sum(foe.hp_marked for foe in now.foes.values())


def _more(count: Callable[[Campaign], int]) -> Callable[[Campaign, Campaign], bool]:
    return lambda before, now: count(now) > count(before)


TUTORIAL = Tutorial(
    "The Road Home",
    ("set boxes 6", *_PARTY.values(), _LEARN, "fear 3", "seat 1"),
    (
        Lesson(
            "Mark a box",
            "Dusk. Wren peers through a gap in the Hedge, and something peers back. Such meddling marks the"
            " Reckoning, at the top left. Prying is of the type Ken.",
            lambda _: _MARK,
            _more(lambda now: sum(sum(pace.marks.values()) for pace in now.pace.values())),
        ),
        Lesson(
            "Take a call",
            "Odo looks for the path, and you set a Difficulty of 12. His player calls “fourteen with Hope”. The screen"
            " takes it as it is spoken.",
            lambda now: _as("odo", now) or Do("roll", "roll odo 14h 12", "take his roll"),
            lambda before, now: now.settled_roll is not None and now.settled_roll != before.settled_roll,
        ),
        Lesson(
            "Gain a Fear",
            "He finds the path, and the light goes. Help yourself to a Fear, and watch it in the top row.",
            lambda now: _FEAR if now.campaign.fear < MOST_FEAR else Do("spend-fear", "fear -1", "make room for one"),
            _more(lambda now: now.fear),
        ),
        Lesson(
            "Undo",
            "“I rolled with Hope,” says his player, and so he did. No harm is done: any move can be taken back, and"
            " the one before it too.",
            lambda now: Do("undo", "undo", "take the last move back") if now.campaign.fear > 3 else _FEAR,
            None,
        ),
        Lesson(
            "Roll a charm",
            "Footsteps follow Wren down the lane, so she throws salt over her shoulder. This time the screen rolls"
            " the dice, and nothing counts until you settle the roll.",
            _charm,
            lambda before, now: bool(before.roll and before.roll.charm and not now.roll),
        ),
        Lesson(
            "Break a taboo",
            "A small grey man holds the gate for her, and Wren, well brought up, thanks him. Nobody has told her"
            " that the Fair Folk must never be thanked.",
            lambda now: _as("wren", now) or Do("taboo", f"show taboo {_TABOO}", "open a taboo", f"taboo {_TABOO}"),
            _more(lambda now: sum(pace.marks.get("taboos", 0) for pace in now.pace.values())),
        ),
        Lesson(
            "Fill the Reckoning",
            "The grey man is gone, the birds have stopped, and still Wren looks back. Keep marking boxes: when the"
            " last one fills, the Reckoning comes due.",
            lambda _: _MARK,
            _more(lambda now: sum(pace.came_due for pace in now.pace.values())),
        ),
        Lesson(
            "Use the menu",
            "It has come due, and left you a Woe, shown as ● at the top, to claim for 1 Fear. You need no key for"
            " that: the menu has everything, and a word finds it.",
            _woe,
            lambda before, now: now.fear < before.fear and sum(now.woes.values()) < sum(before.woes.values()),
        ),
        Lesson(
            "Start a fight",
            "The Woe stands until you end it, and worse is coming. Iron boots ring on the road: two Redcaps have"
            " caught up with them.",
            lambda _: _ADD_REDCAPS,
            _more(lambda now: len(now.foes)),
        ),
        Lesson(
            "Strike",
            "Wren swings her lantern at the second, and her player calls out 9 damage. Give the screen the number,"
            " and it reads the thresholds and marks the Hit Points.",
            _damage,
            _more(_harm),
        ),
        Lesson(
            "Attack",
            "The other's cap is drying, and he means to wet it. One key gives him the spotlight, rolls against Wren's"
            " Evasion and works out the damage.",
            _attack,
            _more(lambda now: len(now.turn.spotlights)),
        ),
        Lesson(
            "Put it right",
            "“Wait,” says Wren's player, “my swing missed.” In the journal you can change an older move, or take it"
            " out. All that came after it keeps its dice.",
            _put_right,
            lambda before, now: _harm(now) < _harm(before),
            mends=True,
        ),
    ),
    "They run, and are home by cockcrow. Play on here if you like: none of it is kept.",
)
