"""What follows from any move, however it came about."""

from msgspec.structs import replace

from gmscreen.engine.move import facts_in
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.blocks import copies
from gmscreen.games.daggerheart.characters import rebuilding
from gmscreen.games.daggerheart.characters.growing import advancing
from gmscreen.games.daggerheart.characters.kit import beastforms
from gmscreen.games.daggerheart.creatures import fighting, is_down
from gmscreen.games.daggerheart.effects import effects, features
from gmscreen.games.daggerheart.effects.prerequisites import Cause
from gmscreen.games.daggerheart.facts import Reminded, RollSettled
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Aid, Aimed, Hit


def follow(move: Move, before: Campaign) -> None:
    features.lapse(move, before)
    _count_wounds(move, before)
    _hurt(move, before)
    _fall(move, before)
    beastforms.end_for_the_fallen(move)
    advancing.follow(move, before)
    rebuilding.catch_up(move)
    _lose_aim(move, before)
    copies.keep(move)
    # What happened is read first.
    move.events.sort(key=lambda event: event.tells(Reminded))


def _lose_aim(move: Move, before: Campaign) -> None:
    """What the players have sent outlasts neither its target nor, for Help and a hit, its scene."""
    campaign = move.campaign
    over = (campaign.session, campaign.scene) != (before.session, before.scene)
    asks.drop_all(move, Aid, lambda aid: over or aid.ally not in campaign.here)
    for id_, ask in asks.waiting(campaign, Aimed).items():
        there = {*campaign.party, *fighting(campaign, move.content)} if ask.on else set()
        left = tuple(who for who in ask.on if who in there)
        if isinstance(ask, Hit) and (over or not left):
            asks.drop(move, id_)
        elif left != ask.on:
            asks.revise(move, id_, replace(ask, on=left))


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
            if not move.content.frame.ended_outright(move, foe):
                effects.trigger(move, foe, "defeated", cause=Cause(before=before))
            effects.trigger_others(move, foe, "ally-falls")
    move.content.frame.foes_changed(move, before)


def fought_unseen(move: Move, before: Campaign) -> str | None:
    """An adversary that this move attacked or damaged, and that the recap would have to leave out."""
    foes = move.campaign.foes
    attacked = [foe for roll in facts_in(move.events, RollSettled) for foe in roll.attacked]
    if move.campaign.roll or (foes is before.foes and not attacked):
        return None
    hurt = [id_ for id_, foe in foes.items() if foe.hp_marked > before.foes.get(id_, foe).hp_marked]
    return next((id_ for id_ in (*attacked, *hurt) if id_ in foes and not foes[id_].revealed), None)
