"""Trying for an ending: two countdowns race, and at his table each Bargain is a stake."""

from msgspec.structs import replace

from gmscreen.engine.move import Refused, facts_in, without
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart.content import Ticks
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.facts import RanOut
from gmscreen.games.daggerheart.state.scene import Countdown
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.content import Content, Race
from gmscreen.games.salt_and_thorn.last_night.endings import ENDINGS, finale
from gmscreen.games.salt_and_thorn.state import Campaign, Debt, LastNight, Move, Stake, Way

MOST_WEIGHT = 6
"""Past this, the ledger would leave nothing to roll for."""
_MARKS_TO_A_TICK = 2


def need_the_night(move: Move) -> None:
    if left := move.campaign.year.left:
        move.want(f"The Great Reckoning is still {counted(left, 'tick')} away.")


def party_debts(campaign: Campaign) -> list[Debt]:
    whole_party = Debt("").debtor
    return [d for d in campaign.debts.values() if not d.paid and (d.pc or d.debtor.lower() == whole_party)]


def weight(campaign: Campaign) -> int:
    """What the ledger adds to out-bargaining him."""
    marks = -(-len(campaign.reckoning.marks) // _MARKS_TO_A_TICK)
    return min(MOST_WEIGHT, len(party_debts(campaign)) + sum(campaign.woes.values()) + marks)


def races(campaign: Campaign, content: Content, way: Way) -> tuple[Race, Race]:
    """The party's countdown, and his."""
    scene = finale(content, way)
    assert scene.progress and scene.consequence
    more = weight(campaign) if way == "out-bargain" else 0
    return replace(scene.progress, start=scene.progress.start + more), scene.consequence


def _start(move: Move, race: Race, ticks: Ticks) -> str:
    effects.start_countdown(move, Countdown(race.name, 1, 1, ticks), str(race.start))
    return list(move.campaign.countdowns)[-1]


def begin(move: Move, way: Way) -> None:
    need_the_night(move)
    if move.campaign.last_night:
        give_up(move)
    move.record(facts.EndingTried(way, ENDINGS[way].name), "banner")
    theirs, his = races(move.campaign, move.content, way)
    move.update(last_night=LastNight(way, _start(move, theirs, "progress"), _start(move, his, "consequence")))


def give_up(move: Move) -> None:
    if not (night := move.campaign.last_night):
        raise Refused("The party is not trying for an ending.")
    move.say(f"Given up: {ENDINGS[night.way].name}.")
    clear_the_table(move, won=False)
    move.update(last_night=None)


def clear_the_table(move: Move, won: bool) -> None:
    if not (night := move.campaign.last_night):
        return
    for each in night.stakes:
        fact = facts.StakeWonBack if won else facts.BargainPaid
        move.record(fact(each.pc, each.name, each.price), "good" if won else "ill")
    _stop(move, replace(night, stakes=()))


def _stop(move: Move, night: LastNight) -> None:
    running = without(move.campaign.countdowns, night.progress, night.consequence)
    move.update(countdowns=running, last_night=night)


def undecided(campaign: Campaign) -> LastNight | None:
    night = campaign.last_night
    return night if night and not (night.won or night.lost or campaign.year.ending) else None


def at_his_table(campaign: Campaign) -> bool:
    return bool((night := undecided(campaign)) and night.way == "out-bargain")


def stake(move: Move, pc: str, price: str) -> None:
    night, name = move.campaign.last_night, move.campaign.party[pc].name
    assert night
    move.update(last_night=replace(night, stakes=(*night.stakes, Stake(pc, name, price))))
    move.record(facts.Staked(pc, name, price), "ill")
    effects.tick(move, night.progress)


def follow(move: Move) -> None:
    """Note a countdown that has decided it. Closing the book is left to the GM."""
    if not (night := undecided(move.campaign)):
        return
    out = {each.countdown for each in facts_in(move.events, RanOut)}
    if night.progress in out or night.consequence in out:
        _stop(move, replace(night, won=night.progress in out, lost=night.consequence in out))
    if night.consequence in out and night.progress not in out:
        move.record(facts.EndingFailed(night.way, finale(move.content, night.way).failure), "ill")
