"""The frame's keys, each among the core's where help lists it."""

from collections.abc import Sequence

from gmscreen.engine.cards import Key
from gmscreen.games.daggerheart import keys as core
from gmscreen.games.daggerheart.frame import with_additions
from gmscreen.games.daggerheart.keys import has_the_screen
from gmscreen.games.salt_and_thorn.frame_picks import Context

_AFTER = {
    "roll": [Key("c", "charm", "charm", "charm {pc} …", words="{pc} works a charm")],
    "strike": [Key("l", "learn", "learn a charm", "learn {pc} …", words="{pc} learns a charm")],
    "add-pc": [
        Key("m", "mark", "mark", "mark …", words="Mark a box of the Reckoning"),
        Key("M", "unmark", "unmark", "unmark"),
        Key("w", "wish", "Wish", "wish …", words="The party claims a Wish"),
        Key("o", "woe", "Woe", "woe …", words="Claim a Woe for 1 Fear"),
        Key(
            "O",
            "worse",
            "Woe ticks Year",
            "worse",
            words="A claimed Woe leaves the countryside worse, and ticks the Year",
        ),
    ],
    "spend-fear": [
        Key("t", "taboo", "taboo", "show taboo …", words="Read a taboo, or break it"),
        Key("up", "previous-taboo", "browse taboos", "step taboo -1"),
        Key("down", "next-taboo", "browse taboos", "step taboo +1"),
    ],
    "book": [Key("y", "year", "Year", "year …", words="Tick the Year, or begin a hinge-day")],
    "use": [Key("W", "ward", "its Ward", "ward {foe} …", words="{foe} meets its Ward")],
}
KEYS = with_additions(core.KEYS, lambda key: key.id, _AFTER)
FIRST_KEYS = {
    "seat-1": "Select a PC",
    "roll": core.FIRST_KEYS["roll"],
    "charm": "Work a charm",
    "taboo": "Read a taboo, or break it",
    "mark": "Mark the Reckoning",
    "gain-fear": "Gain a Fear",
    "add": "Add an adversary",
    "previous-taboo": "Select an adversary or a taboo",
    **{id_: core.FIRST_KEYS[id_] for id_ in ("damage", "attack", "undo", "journal")},
}
BAR = ("roll", "charm", "damage", "attack", "taboo", "mark", "add", "gain-fear")
_IN_A_FIGHT = {"previous-taboo": "step foe -1", "next-taboo": "step foe +1"}


def arrows_now(context: Context, keys: Sequence[Key]) -> Sequence[Key]:
    """The arrows leave the taboos for the roster while it has the screen."""
    if not has_the_screen(context):
        return keys
    return [
        key._replace(label="select a foe", line=_IN_A_FIGHT[key.id]) if key.id in _IN_A_FIGHT else key for key in keys
    ]
