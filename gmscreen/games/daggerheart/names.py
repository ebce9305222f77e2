"""No adversary is shown under the name of another, or of a PC."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache

from msgspec.structs import replace

from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import Campaign


def _numbered(wanted: str, taken: Container[str]) -> str:
    name, number = wanted, 1
    while name.casefold() in taken:
        number += 1
        name = f"{re.sub(r' [0-9]+$', '', wanted)} {number}"
    return name


def free_name(campaign: Campaign, foe: str, wanted: str) -> str:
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
