"""Fading lands and creatures into a hero's realm, and locking the nexus to it."""

from msgspec.structs import replace

from gmscreen.engine.move import Refused, without
from gmscreen.engine.words import counted
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.forest import mist
from gmscreen.games.hawthorn.forest.exploring import land_here
from gmscreen.games.hawthorn.forest.hexes import NEXUS
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import MOST_FADED, Args, Faded, Hero, Move, Plan, Seat, Verb


def lands_of(hero: Hero) -> list[str]:
    return list(dict.fromkeys(faded.land for faded in hero.realm))


def vacancy(seat: Seat, land: str, part: str) -> int:
    """Which faded land of this name has room for a `creature` or a `construct`. Two may share a name."""
    hero = seat.hero
    if land not in lands_of(hero):
        raise Refused(f"{hero.name} has faded no {'such ' if hero.realm else ''}land.")
    for index, faded in enumerate(hero.realm):
        if faded.land == land and not getattr(faded, part):
            return index
    raise Refused(f"{seat.content.land(land).name} already has a {part}.")


def settled(hero: Hero, index: int, **changes: object) -> tuple[Faded, ...]:
    return (*hero.realm[:index], replace(hero.realm[index], **changes), *hero.realm[index + 1 :])


def harvest(move: Move, who: str) -> None:
    hero, values, goods = move.campaign.heroes[who], move.content.values, []
    for faded in hero.realm:
        land = move.content.land(faded.land)
        for good in (land.dweomer, land.resource):
            if good:
                goods += heroes.gain(
                    move, who, good, values.sacred_yield if land.kind == "sacred" else values.land_yield
                )
    if goods:
        move.announce(f"{hero.name}'s realm yields {heroes.heap(goods)}.", "good")


def may_lock(hero: Hero, content: Content) -> bool:
    """Whether it is strong enough, wherever it stands."""
    return hero.level >= content.values.lock_level and len(hero.realm) >= content.values.lock_lands


def _fadeable(seat: Seat) -> list[Args]:
    hero = seat.hero
    land: list[Args] = [("land",)] if hero.at in seat.campaign.lands else []
    return land + [("creature", home) for home in lands_of(hero) if hero.beaten]


def _fade(seat: Seat, what: str, home: str) -> Plan:
    if what not in ("land", "creature", ""):
        raise Refused("Fade land, or fade creature.")
    return _fade_creature(seat, home) if what == "creature" else _fade_land(seat)


def _fade_land(seat: Seat) -> Plan:
    campaign, _, who, hero, costs = seat
    if len(hero.realm) >= MOST_FADED:
        raise Refused(f"{hero.name} already has {MOST_FADED} faded lands, which is the most.")
    land = land_here(seat, "fade it")
    if sum(other.at == hero.at for other in campaign.heroes.values()) > 1:
        raise Refused("A land cannot be faded while a rival stands on it.")

    def act(move: Move) -> None:
        heroes.change(move, who, realm=(*hero.realm, Faded(campaign.lands[hero.at])))
        move.update(lands=without(campaign.lands, hero.at))
        heroes.did(move, who, "fade-land", land.dweomer, land.resource)
        move.announce(f"{hero.name} fades {land.name}, and returns to their hedge.", "banner")
        mist.lose_humans(move)
        mist.place(move, who, hero.hedge)

    return Plan(f"Fade {land.name}", costs.fade_land, act, {"resource": land.fade})


def _fade_creature(seat: Seat, home: str) -> Plan:
    hero = seat.hero
    if not hero.beaten:
        raise Refused(f"{hero.name} has defeated no creature here.")
    creature, land = seat.content.creature(hero.beaten), seat.content.land(home)
    if creature.alignment != hero.alignment:
        raise Refused(f"{creature.name} is {creature.alignment}, and {hero.name} is {hero.alignment}.")
    if home not in lands_of(hero) or land.dweomer != creature.dweomer:
        raise Refused(f"{creature.name} needs a faded {creature.dweomer} land with no creature on it.")
    index = vacancy(seat, home, "creature")

    def act(move: Move) -> None:
        heroes.change(move, seat.who, realm=settled(hero, index, creature=hero.beaten), beaten="")
        heroes.did(move, seat.who, "fade-creature", creature.dweomer)
        move.announce(f"{hero.name} fades {creature.name} into {land.name}.", "good")

    return Plan(f"Fade {creature.name} into {land.name}", seat.costs.fade_creature, act)


def _lock(seat: Seat, _first: str, _second: str) -> Plan:
    hero, values = seat.hero, seat.content.values
    if hero.at != NEXUS or not may_lock(hero, seat.content):
        lands = counted(values.lock_lands, "faded land")
        raise Refused(f"To lock the nexus, stand on it at level {values.lock_level} with {lands}.")
    if hero.locking:
        raise Refused(f"{hero.name} is already locking the nexus, and must hold it until their next turn.")

    def act(move: Move) -> None:
        heroes.change(move, seat.who, locking=True)
        move.announce(f"{hero.name} is locking the nexus, and wins by holding it until their next turn.", "banner")
        if values.lock_frees:
            move.foresee(f"A broken hold would cost {counted(values.lock_frees, 'faded land')}.")

    return Plan("Lock the nexus", seat.costs.lock, act)


VERBS = {"fade": Verb(_fade, _fadeable), "lock": Verb(_lock, lambda seat: [()] if seat.hero.at == NEXUS else [])}
