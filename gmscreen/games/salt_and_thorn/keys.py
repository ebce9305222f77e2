"""The frame's keys, each among the core's where help lists it."""

from collections.abc import Sequence

from gmscreen.engine.cards import Key
from gmscreen.games.daggerheart import keys as core
from gmscreen.games.daggerheart.frame import with_additions
from gmscreen.games.daggerheart.keys import has_the_screen
from gmscreen.games.salt_and_thorn.frame_picks import Context

# The top panes are always in view and name their own keys, so those need no hint at the foot.
_AFTER = {
    "seat-8": [
        Key("c", "charm", "charm", "charm {pc} …", hint=True),
        Key("l", "learn", "learn a charm", "learn {pc} …"),
    ],
    "add-pc": [
        Key("m", "mark", "mark", "mark …"),
        Key("M", "unmark", "unmark", "unmark"),
        Key("w", "wish", "Wish", "wish …"),
        Key("o", "woe", "Woe", "woe …"),
        Key("O", "worse", "Woe ticks Year", "worse"),
    ],
    "spend-fear": [
        Key("t", "taboo", "taboo", "show taboo …", hint=True),
        Key("up", "previous-taboo", "browse taboos", "step taboo -1"),
        Key("down", "next-taboo", "browse taboos", "step taboo +1"),
    ],
    "book": [Key("y", "year", "Year", "year …")],
    "spotlight": [Key("W", "ward", "its Ward", "ward {foe} …")],
}
KEYS = with_additions(core.KEYS, lambda key: key.id, _AFTER)
_IN_A_FIGHT = {"previous-taboo": "step foe -1", "next-taboo": "step foe +1"}


def arrows_now(context: Context, keys: Sequence[Key]) -> Sequence[Key]:
    """The arrows leave the taboos for the roster while it has the screen."""
    if not has_the_screen(context):
        return keys
    return [
        key._replace(label="select a foe", line=_IN_A_FIGHT[key.id]) if key.id in _IN_A_FIGHT else key for key in keys
    ]
