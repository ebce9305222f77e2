"""What follows from any move, however it came about."""

from gmscreen.games.daggerheart.rules import copies, effects, recap
from gmscreen.games.daggerheart.rules.creatures import fighting, is_down
from gmscreen.games.daggerheart.rules.state import Campaign, Move


def follow(move: Move, before: Campaign) -> None:
    _fall(move, before)
    copies.keep(move)
    recap.note_comings_and_goings(move, before)


def _fall(move: Move, before: Campaign) -> None:
    """An adversary's last HP sets off its features, whether a blade, a spell or its own Stress marked it."""
    if move.campaign.foes is before.foes:
        return
    standing = fighting(before, move.content)
    while fallen := [
        foe for foe in standing if foe in move.campaign.foes and is_down(move.campaign, move.content, foe)
    ]:
        standing = [foe for foe in standing if foe not in fallen]
        for foe in fallen:
            effects.trigger(move, foe, "defeated")
