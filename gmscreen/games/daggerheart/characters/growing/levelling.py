"""Going up a level, alone or as a party."""

from collections.abc import Sequence
from typing import Any

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.characters import rebuilding
from gmscreen.games.daggerheart.characters.growing import dues
from gmscreen.games.daggerheart.characters.numbers import MOST_PROFICIENCY, entered
from gmscreen.games.daggerheart.creatures import change
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.classes import tier_of


def level_up(move: Move, pc: str) -> None:
    if not move.by and move.campaign.party[pc].went_up == move.campaign.session:
        move.want(_gone_up(move, [pc]))
    _gain_a_level(move, pc)
    dues.say_what_is_left(move, pc)


def _gone_up(move: Move, pcs: Sequence[str]) -> str:
    who = listed(f"{move.campaign.party[pc].name} (level {move.campaign.party[pc].level})" for pc in pcs)
    return f"{who} went up already, from {'their phones' if pcs[1:] else 'their phone'}."


def _ahead(move: Move, pcs: Sequence[str]) -> list[str]:
    """Those whose players have taken the level that the party is about to get, and not merely caught up."""
    party = move.campaign.party
    if others := [party[pc].level for pc in pcs if not party[pc].went_up]:
        return [pc for pc in pcs if party[pc].went_up and party[pc].level > min(others)]
    return [pc for pc in pcs if party[pc].went_up == move.campaign.session]


def _gain_a_level(move: Move, pc: str) -> None:
    """Numbers that were entered rise too, as they would on paper."""
    hero = move.campaign.party[pc]
    if hero.level == 10:
        raise Refused(f"{hero.name} is level 10, the highest.")
    level, own = hero.level + 1, entered(hero, move.content)
    new_tier = tier_of(level) > tier_of(hero.level)
    raised: dict[str, Any] = {"level": level, "due": dues.on_reaching(hero, level)}
    raised["went_up"] = move.campaign.session if move.by else 0
    if hero.thresholds and "thresholds" in own:
        raised["thresholds"] = tuple(min(999, threshold + 1) for threshold in hero.thresholds)
    if hero.proficiency and "proficiency" in own:
        raised["proficiency"] = min(MOST_PROFICIENCY, hero.proficiency + new_tier)
    now = rebuilding.put_down(move, pc, rebuilding.rebuilt(hero, move.content, raised))
    if now.thresholds and now.worked_out:
        move.announce(
            "{} reaches level {}, with thresholds {} and {}.".format(hero.name, level, *now.thresholds), "good"
        )
    else:
        move.announce(f"{hero.name} reaches level {level}; both thresholds rise by 1.", "good")
    if new_tier:
        move.announce(f"Tier {tier_of(level)}, and a new Experience.", "good")
        if now.proficiency and now.proficiency == hero.proficiency:
            move.announce(f"Proficiency stays at {now.proficiency}, the highest.")
        else:
            move.announce(f"Proficiency rises {f'to {now.proficiency}' if now.proficiency else 'by 1'}.", "good")


def level_up_all(move: Move, pcs: Sequence[str]) -> None:
    party = move.campaign.party
    highest = [pc for pc in pcs if party[pc].level == 10]
    if len(highest) == len(pcs):
        raise Refused("Everyone who is here is level 10, the highest.")
    rising = [pc for pc in pcs if pc not in highest]
    if (ahead := _ahead(move, rising)) == rising:
        move.want(_gone_up(move, ahead))
        ahead = []
    for pc in ahead:
        change(move, pc, went_up=0)
    if ahead:
        move.say(f"Passed over: {_gone_up(move, ahead)}")
    rising = [pc for pc in rising if pc not in ahead]
    for pc in rising:
        _gain_a_level(move, pc)
    dues.say_what_is_left(move, *rising)
    if highest:
        move.say(f"Passed over at level 10, the highest: {listed(party[pc].name for pc in highest)}.")
