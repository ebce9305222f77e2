"""What happens on a walk that the recap tells."""

from gmscreen.engine.facts import Fact


class Walked(Fact):
    who: str
    """Their names, or `The travellers` for the whole party."""
    trod: str
    place: str


class WalkBegan(Walked):
    to: str
    words = "{who} set out along {trod}, from {place} towards {to:stop}"
    tale = "{who} set out along {trod}, from {place} towards {to}"


class MilestoneReached(Walked):
    words, tale = "{who} came to {place}, on {trod:stop}", "{who} came to {place}, on {trod}"


class WalkEnded(Walked):
    words, tale = "{who} followed {trod} to {place}, and the walk is over.", "{who} followed {trod} to {place}"


class TurnedBack(Walked):
    words, tale = "{who} turned back at {place:stop}", "{who} turned back at {place}"


class WalkStopped(Walked):
    words, tale = "{who} stopped at {place}, and the walk is over.", "{who} went no further along {trod} than {place}"


class Strayed(Walked):
    words, tale = "{who} strayed from {trod} at {place:stop}", "{who} strayed from {trod} at {place}"


class Rejoined(Walked):
    words, tale = "{who} joined {trod} at {place:stop}", "{who} joined {trod} at {place}"
