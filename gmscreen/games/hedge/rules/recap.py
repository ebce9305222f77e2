"""What both Hedge games tell in the players' recap."""

from gmscreen.engine.evenings import Telling

TELLINGS = (
    Telling(r"(.+) joins the travellers\.", "{0} joined the travellers.", gathers=True),
    Telling(r"(.+) leaves the travellers\.", "{0} left the travellers.", gathers=True),
)
