"""The lines that an ending puts a stop to. Whatever looks up, corrects or answers what waits goes on working."""

from gmscreen.engine.registry import Command
from gmscreen.games.salt_and_thorn.last_night.endings import BROKEN, CLOSED, broken, closed
from gmscreen.games.salt_and_thorn.state import Campaign

_ENDS = ("ending", "ending run", "ending stop")
_OF_THE_COVENANT = (
    *("charm", "effect", "unleash", "learn", "project start", "project complete", "taboo", "spring", "avert"),
    *("send unleash", "judge unleash", "send bargain"),
    *("mark", "woe", "worse", "set woe", "set wish", "teind", "year", "set year", "hinge move"),
)
_OF_PLAY = (
    *("roll", "report", "send", "judge", "crit", "strike", "hit", "group", "tag", "free", "sure", "resist", "oppose"),
    *("aid", "send damage", "judge damage"),
    *("add", "add-together", "comeback", "improvise", "encounter start"),
    *("damage", "use", "attack", "spotlight", "foe deal", "foe force", "ward", "pc use"),
    *("rest", "interlude", "night", "fear", "countdown add", "countdown tick"),
)
STOPPED = frozenset((*_ENDS, *_OF_THE_COVENANT, *_OF_PLAY))


def why_over(campaign: Campaign, command: Command) -> str | None:
    if campaign.year.ending and command.name in _ENDS:
        return "The Year has had its ending. To choose another, undo it or type “ending reopen”."
    if broken(campaign) and command.name in (*_OF_THE_COVENANT, "wish"):
        return BROKEN
    if closed(campaign) and command.name in STOPPED:
        return f"{CLOSED} To play on, type “year new” or “ending reopen”."
    return None
