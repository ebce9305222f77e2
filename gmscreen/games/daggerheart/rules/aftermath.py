"""What follows from any move, however it came about."""

from gmscreen.games.daggerheart.rules import copies, effects, features, recap
from gmscreen.games.daggerheart.rules.creatures import fighting, is_down
from gmscreen.games.daggerheart.rules.prerequisites import Cause
from gmscreen.games.daggerheart.rules.state import Campaign, Move


def follow(move: Move, before: Campaign) -> None:
    features.lapse(move, before)
    _count_wounds(move, before)
    _hurt(move, before)
    _fall(move, before)
    copies.keep(move)
    features.say_recalled_last(move)
    recap.note_comings_and_goings(move, before)


def _count_wounds(move: Move, before: Campaign) -> None:
    for foe in dict.fromkeys(each.origin.by for each in before.countdowns.values() if each.ticks == "wounds"):
        if foe in before.foes and foe in move.campaign.foes:
            marked = move.campaign.foes[foe].hp_marked - before.foes[foe].hp_marked
            effects.tick_owned(move, foe, "wounds", max(0, marked), before.countdowns)


def _hurt(move: Move, before: Campaign) -> None:
    for foe, now in move.campaign.foes.items() if move.campaign.foes is not before.foes else ():
        if foe in before.foes and now.hp_marked > before.foes[foe].hp_marked:
            effects.trigger(move, foe, "hurt")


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
            effects.trigger(move, foe, "defeated", cause=Cause(before=before))
            effects.trigger_others(move, foe, "ally-falls")
