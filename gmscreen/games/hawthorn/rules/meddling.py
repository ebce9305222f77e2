"""A hero outside a fight steps in with spells, draws and cards. Nobody is asked, so nobody else is slowed."""

from gmscreen.engine.move import Refused
from gmscreen.games.hawthorn.rules import sides
from gmscreen.games.hawthorn.rules.plans import Plan, Seat, Verb
from gmscreen.games.hawthorn.rules.state import Campaign, Move, people


def onlookers(campaign: Campaign) -> list[str]:
    """The people who could step in now."""
    if not campaign.fight or campaign.fight.meddler:
        return []
    return [who for who in people(campaign) if who not in (campaign.turn, sides.hero_of(campaign, False))]


def meddle(move: Move, who: str, helping: bool = False) -> None:
    campaign = move.campaign
    hero = campaign.heroes[who]
    if hero.bot:
        raise Refused(f"The computer plays {hero.name}.")
    # A meddler may change sides.
    if who not in onlookers(campaign) and not (campaign.fight and campaign.fight.meddler == who):
        raise Refused(f"{hero.name} is not looking on at a fight.")
    meddled = tuple(dict.fromkeys((*sides.fight_of(campaign).meddled, who)))
    sides.change(move, meddler=who, helping=helping, meddled=meddled, pressing=())
    move.update(holder=who if campaign.holder == who else "")
    move.announce(f"{hero.name} may meddle, on the side of {sides.name(campaign, move.content, helping)}.")


def _done(seat: Seat, _first: str, _second: str) -> Plan:
    if not sides.fight_of(seat.campaign).meddler:
        raise Refused("Nobody is meddling.")

    def act(move: Move) -> None:
        sides.change(move, meddler="", helping=False)
        move.announce(f"{seat.hero.name} stands back.", "aside")

    return Plan("Stand back, and let the fight go on", 0, act)


DONE = Verb(_done, when="fight")
