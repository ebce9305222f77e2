"""A PC whose player misses a night. They keep their seat, and nothing falls on them."""

from collections.abc import Iterator, Mapping

from gmscreen.engine.cards import Offer, RefusedWith
from gmscreen.engine.kinds import Pick
from gmscreen.engine.move import Refused, Wanting
from gmscreen.engine.registry import Command
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import change
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state.asks import Aid, AskOfAPC, Downtime

_BOOKKEEPING = ("pc", "experience", "hope", "stress", "hp", "armor", "learn", "unlearn", "debt")
"""The first words of the lines that only keep a PC's sheet up to date."""
_NAMES_PCS = ("PC", "PC or adversary", "partner")


def go_away(move: Move, pc: str) -> None:
    hero = move.campaign.party[pc]
    if hero.away:
        raise Refused(f"{hero.name} is away already.")
    asks.drop(move, *asks.waiting(move.campaign, Downtime, pc), *asks.waiting(move.campaign, Aid, pc))
    if asks.waiting(move.campaign, AskOfAPC, pc):
        raise Refused(f"Something is still waiting for {hero.name}. Answer it first.")
    change(move, pc, away=True)
    move.say(f"{hero.name} is away, and sits out everything until they return.")


def come_back(move: Move, *pcs: str) -> None:
    for pc in pcs:
        change(move, pc, away=False)
    move.say(f"{listed(move.campaign.party[pc].name for pc in pcs)} {'is' if len(pcs) == 1 else 'are'} back.", "good")


def _ids(value: object) -> Iterator[object]:
    if isinstance(value, tuple):
        for each in value:
            yield from _ids(each)
    else:
        yield value


def need_here(move: Move, command: Command, args: Mapping[str, object]) -> None:
    if move.anyway or (command.name.split()[0] in _BOOKKEEPING and command.name != "pc use"):
        return
    picked = (p.keyword for p in command.params if isinstance(p.kind, Pick) and p.kind.noun in _NAMES_PCS)
    named = list(_ids(tuple(map(args.get, picked))))
    for pc, hero in move.campaign.party.items():
        if hero.away and pc in named:
            refusal = (Wanting if command.takes_anyway else Refused)(f"{hero.name} is away.")
            raise RefusedWith(refusal, Offer("B", f"bring {hero.name} back", f"pc return {pc}"))
