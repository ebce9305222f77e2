"""Reading, naming and changing PCs and adversaries, which share one set of ids."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Adversary, Rule
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import LastAction, Settled
from gmscreen.games.daggerheart.state.pc import PC
from gmscreen.games.daggerheart.state.scene import Foe, Standing

UNCONSCIOUS = "unconscious"


def creature(campaign: Campaign, who: str) -> PC | Foe:
    return campaign.party.get(who) or campaign.foes[who]


def is_creature(campaign: Campaign, who: str) -> bool:
    return who in campaign.party or who in campaign.foes


def name_of(campaign: Campaign, who: str) -> str:
    """Anyone who is no PC or adversary goes by the name that the GM typed."""
    if who in campaign.foes:
        return shown(campaign)[who]
    found = campaign.party.get(who) or campaign.departed.get(who)
    return found.name if found else who


def block_of(campaign: Campaign, content: Content, kind: str) -> Adversary:
    return campaign.blocks.get(kind) or content.adversaries[kind]


def sheet(campaign: Campaign, content: Content, foe: str) -> Adversary:
    """The adversary's block, with the GM's changes and what its conditions give it."""
    present = campaign.foes[foe]
    block = block_of(campaign, content, present.block)
    if present.changes:
        block = replace(block, **{key: value for key, value in asdict(present.changes).items() if value is not None})
    for condition, gained in block.defences.items():
        if any(effect.condition == condition for effect in standing_on(campaign, foe).values()):
            resists, immune = dict.fromkeys(block.resists + gained.resists), dict.fromkeys(block.immune + gained.immune)
            block = replace(block, resists=tuple(resists), immune=tuple(immune))
    return block


def slots(campaign: Campaign, content: Content, who: str) -> tuple[int | None, int | None]:
    """HP and Stress slots."""
    holder = campaign.party.get(who) or sheet(campaign, content, who)
    return holder.hp, holder.stress


def is_down(campaign: Campaign, content: Content, who: str) -> bool:
    hp, _ = slots(campaign, content, who)
    return hp is not None and creature(campaign, who).hp_marked >= hp


def adversaries(campaign: Campaign, content: Content) -> list[str]:
    """Those in the scene, standing or defeated."""
    return [foe for foe in campaign.foes if not is_place(campaign, content, foe)]


def fighting(campaign: Campaign, content: Content) -> list[str]:
    blocks = {kind: block_of(campaign, content, kind) for kind in {each.block for each in campaign.foes.values()}}
    standing = []
    for foe, present in campaign.foes.items():
        block = sheet(campaign, content, foe) if present.changes else blocks[present.block]
        if not block.environment and (block.hp is None or present.hp_marked < block.hp):
            standing.append(foe)
    return standing


def is_place(campaign: Campaign, content: Content, who: str) -> bool:
    """An environment in play is kept with the adversaries, but is none."""
    return who in campaign.foes and block_of(campaign, content, campaign.foes[who].block).environment


def need_a_creature(move: Move, who: str, lack: str) -> None:
    if is_place(move.campaign, move.content, who):
        raise Refused(f"{name_of(move.campaign, who)} is an environment, and {lack}. You can still use its features.")


def standing_on(campaign: Campaign, who: str) -> dict[str, Standing]:
    return {id_: effect for id_, effect in campaign.standing.items() if effect.on == who}


def ruled(campaign: Campaign, who: str, rule: Rule) -> list[str]:
    """The standing effects that put this rule on somebody."""
    return [id_ for id_, effect in standing_on(campaign, who).items() if effect.rule == rule]


def locked_hp(campaign: Campaign, who: str) -> int:
    return sum(effect.locked_hp for effect in standing_on(campaign, who).values())


def on_paper(campaign: Campaign, who: str) -> bool:
    """Whether the true counts are on a player's sheet, so that ours say nothing."""
    return who in campaign.party and campaign.settings.sheets == "players"


def is_blazing(campaign: Campaign, pc: str) -> bool:
    return bool(asks.waiting(campaign, LastAction, pc))


def conditions(campaign: Campaign, content: Content, who: str) -> list[str]:
    laid = [effect.condition for effect in standing_on(campaign, who).values() if effect.condition]
    if is_creature(campaign, who) and not on_paper(campaign, who):
        _, stress = slots(campaign, content, who)
        if stress and creature(campaign, who).stress_marked >= stress:
            laid.append("vulnerable")
    return list(dict.fromkeys(laid))


def why_never(campaign: Campaign, content: Content, who: str, condition: str) -> str:
    """Why this condition cannot be laid on them, if it cannot."""
    lit = [campaign.standing[id_].text for id_ in ruled(campaign, who, "lit") if condition == "hidden"]
    if lit or (who in campaign.foes and condition in sheet(campaign, content, who).never):
        return f"{name_of(campaign, who)} cannot be {titled(condition)}{f' while {lit[0]}' if lit else ''}."
    return ""


def need_awake(move: Move, *pcs: str) -> None:
    for pc in pcs:
        if is_unconscious(move.campaign, pc):
            move.want(f"{name_of(move.campaign, pc)} is unconscious until an ally clears an HP, or a long rest.")


def is_unconscious(campaign: Campaign, who: str) -> bool:
    return any(effect.condition == UNCONSCIOUS for effect in standing_on(campaign, who).values())


def in_sight(campaign: Campaign, who: str) -> bool:
    """Whether the players may hear what happens to this one."""
    return who in campaign.party or (who in campaign.foes and campaign.foes[who].revealed)


def seen_names(campaign: Campaign) -> dict[str, str]:
    """What the players call each revealed adversary. Its number does not count a twin that they have not seen."""
    names = shown(campaign)
    parts = {foe: re.fullmatch(r"(.+?)(?: ([0-9]{1,3}))?", name, re.DOTALL) for foe, name in names.items()}
    places = {foe: (found[1].casefold(), int(found[2] or 1)) for foe, found in parts.items() if found}
    unseen = [place for foe, place in places.items() if not campaign.foes[foe].revealed]
    seen = {foe: name for foe, name in names.items() if campaign.foes[foe].revealed}
    for foe in seen.keys() & places.keys():
        stem, number = places[foe]
        if below := len({each for other, each in unseen if other == stem and 0 < each < number}):
            seen[foe] = seen[foe].rpartition(" ")[0] + f" {number - below}" * (number - below > 1)
    return seen


def seen_name(campaign: Campaign, who: str) -> str:
    """Empty unless the players know of them."""
    return campaign.party[who].name if who in campaign.party else seen_names(campaign).get(who, "")


def keep_result(move: Move, pc: str, result: Settled) -> None:
    """It stays on their phone until their next, so it names no adversary."""
    move.update(results=put(move.campaign.results, pc, result))


def change(move: Move, who: str, **changes: Any) -> None:
    campaign = move.campaign
    if who in campaign.party:
        move.update(party=put(campaign.party, who, replace(campaign.party[who], **changes)))
    else:
        move.update(foes=put(campaign.foes, who, replace(campaign.foes[who], **changes)))


def use_up(move: Move, **changes: Any) -> None:
    move.update(used=replace(move.campaign.used, **changes))


def set_turn(move: Move, **changes: Any) -> None:
    move.update(turn=replace(move.campaign.turn, **changes))


def _numbered(wanted: str, taken: Container[str]) -> str:
    name, number = wanted, 1
    while name.casefold() in taken:
        number += 1
        name = f"{re.sub(r' [0-9]+$', '', wanted)} {number}"
    return name


def free_name(campaign: Campaign, foe: str, wanted: str) -> str:
    # No adversary is shown under the name of another, or of a PC.
    """`wanted`, with a number if somebody else goes by it."""
    others = [name for id_, name in shown(campaign).items() if id_ != foe]
    return _numbered(wanted, {name.casefold() for name in (*others, *(pc.name for pc in campaign.party.values()))})


def shown(campaign: Campaign) -> Mapping[str, str]:
    """Each adversary's name. A file may hold twins, and then the later one gets a number."""
    foes = tuple((id_, foe.name) for id_, foe in campaign.foes.items())
    return _apart(foes, tuple(pc.name for pc in campaign.party.values()))


@lru_cache(maxsize=4)
def _apart(foes: tuple[tuple[str, str], ...], pcs: tuple[str, ...]) -> Mapping[str, str]:
    given = {name.casefold() for name in pcs}
    written = given | {name.casefold() for _, name in foes}
    names = {}
    for id_, name in foes:
        names[id_] = _numbered(name, given | written) if name.casefold() in given else name
        given.add(names[id_].casefold())
    return names


def keep_apart(move: Move, before: Campaign) -> None:
    """Write the numbers down, so that none shifts when its twin leaves."""
    earlier, foes = shown(before), move.campaign.foes
    twins = {id_: earlier[id_] for id_, foe in before.foes.items() if id_ in foes and foes[id_].name == foe.name}
    _write(move, twins)
    for id_, name in shown(move.campaign).items():
        if name != (old := move.campaign.foes[id_].name):
            move.say(f"The adversary {old} is now called {name}, to tell the two apart.", "aside")
    _write(move, shown(move.campaign))


def _write(move: Move, names: Mapping[str, str]) -> None:
    foes = move.campaign.foes
    if renamed := {id_: replace(foes[id_], name=name) for id_, name in names.items() if name != foes[id_].name}:
        move.update(foes={**foes, **renamed})
