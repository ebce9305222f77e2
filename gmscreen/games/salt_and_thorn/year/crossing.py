"""Going home through the Hedge."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.creatures import standing_on
from gmscreen.games.daggerheart.party import party
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.charms import projects
from gmscreen.games.salt_and_thorn.charms.curses import CURSED
from gmscreen.games.salt_and_thorn.state import Move
from gmscreen.games.salt_and_thorn.year import gate
from gmscreen.games.salt_and_thorn.year.year import DAY_NAMES, parties


def cross(move: Move, who: Sequence[str]) -> None:
    before = move.campaign
    day = "midwinter" if before.year.ending else before.year.today
    if day is None or not gate.is_open(before):
        raise Refused(f"{gate.words(before)}.")
    for pc in who:
        move.record(facts.Crossed(pc, before.party[pc].name, DAY_NAMES[day]), "good")
    for pc in who:
        _tell_debts(move, pc)
        _tell_undone(move, pc)
    for pc in who:
        party.give_up_seat(move, pc, fate="retired", crossed=day)
    if staying := [hero.name for hero in move.campaign.party.values()]:
        move.say(f"Still in the Old Country: {listed(staying)}.", "aside")
    else:
        _tell_debts(move, "")
        move.announce("None of the party is left in the Old Country.")


def _tell_debts(move: Move, pc: str) -> None:
    """With no PC, those of the whole party. They stay in the book, unpaid."""
    for id_, debt in move.campaign.debts.items():
        if debt.pc == pc and (pc or debt.debtor.lower() == "the party") and not debt.paid:
            # A PC's own debt is on their phone already. One of the party's is told only if it has been before.
            first = {} if debt.hidden else {"fact": facts.DebtOwed.__name__, "debt": id_}
            known = bool(pc) and not debt.hidden
            left = facts.LeftOwing(id_, *parties(move.campaign, debt), debt.price, echoes=first, public=known)
            move.record(left, "ill")


def _tell_undone(move: Move, pc: str) -> None:
    name = move.campaign.party[pc].name
    # What laid the curse may be a taboo that they never learned, so it goes unnamed.
    if any(effect.condition == CURSED for effect in standing_on(move.campaign, pc).values()):
        move.record(facts.LeftCursed(pc, name, echoes={"fact": facts.Cursed.__name__, "on": pc}), "ill")
    for charm in projects.begun(move.campaign, pc):
        move.record(facts.LeftUnlearned(pc, name, charm, move.content.charms[charm].name))


def come_back(move: Move, pc: str) -> None:
    hero = move.campaign.departed[pc]
    if hero.crossed:
        move.want(
            f"{hero.name} went home through the Hedge at {DAY_NAMES[hero.crossed]}, and would have to cross again."
        )
        move.update(departed=put(move.campaign.departed, pc, replace(hero, crossed=None)))
    party.come_back(move, pc)
