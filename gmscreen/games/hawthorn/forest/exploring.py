"""Moving through the forest, and what can be done with what is found there."""

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed, percent
from gmscreen.games.hawthorn.decks import effects
from gmscreen.games.hawthorn.designs import Land
from gmscreen.games.hawthorn.fights import dice, fights
from gmscreen.games.hawthorn.forest import humans, mist
from gmscreen.games.hawthorn.forest.hexes import DIRECTIONS, around
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import Args, Move, Plan, Seat, Verb

_WAYS = [(way,) for way in DIRECTIONS]


def _foresee(move: Move, rolled: str, *outcomes: str) -> None:
    """The chance that the best die fails, succeeds or is exceptional."""
    if move.previewing:
        chances = [0.0] * 3
        for result, chance in dice.results(rolled).items():
            chances[2 if result.exceptional else 1 if result.successes else 0] += float(chance)
        told = (f"{outcome} {percent(chance)}" for outcome, chance in zip(outcomes, chances, strict=True) if chance)
        move.foresee(f"{dice.spoken(rolled).capitalize()}: {', '.join(told)}.")


def _move(seat: Seat, way: str, _second: str) -> Plan:
    campaign, content, who, hero, costs = seat
    if way not in DIRECTIONS:
        raise Refused(f"Move {listed(DIRECTIONS, 'or')}.")
    to = around(hero.at)[way]
    if not mist.is_tile(campaign, to):
        raise Refused("There is only mist that way.")
    where = mist.named(campaign, content, to)
    owner = who if to in campaign.lands else mist.hedges(campaign).get(to, who)

    def act(move: Move) -> None:
        move.announce(f"{hero.name} {'moves to' if owner == who else 'invades'} {where}.")
        land = content.land(campaign.lands[to]) if to in campaign.lands else None
        if land and to not in campaign.veiled:
            _foresee(move, land.rate, "empty", f"a level {land.level} creature", "a dungeon")
            if deep := heroes.depth(hero, content, to):
                move.foresee(f"That deep in the forest, a creature gives {deep} more experience.")
        mist.place(move, who, to)
        if land:
            heroes.did(move, who, "explore", land.dweomer, land.resource)
            _encounter(move, who, land, hero.at)
        elif owner != who:
            fights.begin(move, "hero", owner, retreat=hero.at)

    return Plan(f"{'Move to' if owner == who else 'Invade'} {where}", costs.move + costs.invade * (owner != who), act)


def _encounter(move: Move, who: str, land: Land, came_from: str) -> None:
    (result, drawn), told = dice.throw(land.rate, move.roll), len(move.events)
    hero = move.campaign.heroes[who]
    if result.exceptional:
        heroes.change(move, who, dungeon=True)
        move.announce(f"{hero.name} finds a dungeon.", "good")
    elif not result.successes or not (id_ := fights.native(move, land)):
        move.announce("Nothing stirs.", "aside")
    elif move.content.creature(id_).alignment == hero.alignment:
        heroes.change(move, who, met=id_)
        move.announce(f"{hero.name} meets {move.content.creature(id_).name}, who may be befriended, attacked or left.")
    else:
        fights.begin(move, "creature", id_, land.level, came_from)
    move.show_dice(told, drawn)


def land_here(seat: Seat, to: str) -> Land:
    if seat.hero.at not in seat.campaign.lands:
        raise Refused(f"{seat.hero.name} must be on a land to {to}.")
    return seat.content.land(seat.campaign.lands[seat.hero.at])


def _goods(seat: Seat) -> list[Args]:
    if seat.hero.at not in seat.campaign.lands:
        return []
    land = land_here(seat, "extract")
    return [(good,) for good in (land.dweomer, land.resource) if good]


def _extract(seat: Seat, wanted: str, _second: str) -> Plan:
    land, values = land_here(seat, "extract"), seat.content.values
    good = land.resource if land.resource and wanted == land.resource else land.dweomer
    if good != wanted:
        raise Refused(f"{land.name} has only {listed(filter(None, (land.dweomer, land.resource)))}.")

    def act(move: Move) -> None:
        # Not dweomer, which spells turn into points: a turn would never end.
        deep = heroes.depth(seat.hero, seat.content) if good == land.resource else 0
        plain, best = values.extract_success + deep, values.extract_exceptional + deep
        _foresee(move, values.extract_dice, "nothing", f"{plain} {good}", f"{best} {good}")
        result, drawn = dice.throw(values.extract_dice, move.roll)
        amount = best if result.exceptional else plain if result.successes else 0
        move.announce(f"{seat.hero.name} extracts {amount or 'no'} {good}.", "good" if amount else "plain")
        move.show_dice(-1, drawn)
        if amount:
            heroes.gain(move, seat.who, good, amount)
            heroes.did(move, seat.who, "extract", good)
            effects.trigger(move, seat.who, "extract")

    return Plan(f"Try to extract {good}", seat.costs.extract, act)


def _befriend(seat: Seat, _first: str, _second: str) -> Plan:
    hero = seat.hero
    if not hero.met:
        raise Refused(f"{hero.name} has met no {hero.alignment} creature here.")
    creature = seat.content.creature(hero.met)

    def act(move: Move) -> None:
        heroes.change(move, seat.who, ally=hero.met, met="")
        heroes.did(move, seat.who, "befriend", creature.dweomer)
        move.announce(f"{creature.name} will follow {hero.name} into one fight.", "good")

    instead = f", in place of {seat.content.creature(hero.ally).name}" if hero.ally else ""
    return Plan(f"Befriend {creature.name}{instead}", seat.costs.befriend, act)


def _delve(seat: Seat, _first: str, _second: str) -> Plan:
    if not seat.hero.dungeon:
        raise Refused(f"{seat.hero.name} has found no dungeon here.")

    def act(move: Move) -> None:
        heroes.change(move, seat.who, dungeon=False)
        move.announce(f"{seat.hero.name} goes down into the dungeon.")
        fights.go_deeper(move, seat.content.values.dungeon_fights)

    return Plan("Enter the dungeon", seat.costs.delve, act)


def _humans(seat: Seat) -> list[Args]:
    return [(id_,) for id_, human in seat.campaign.humans.items() if human.at == seat.hero.at]


def _prank(seat: Seat, id_: str, _second: str) -> Plan:
    if (id_,) not in _humans(seat):
        raise Refused(f"There is no {'such ' if id_ else ''}human here.")
    name = seat.content.human(id_).name

    def act(move: Move) -> None:
        move.announce(f"{seat.hero.name} pranks {name}.")
        humans.drive_off(move, seat.who, id_)

    return Plan(f"Prank {name}", seat.costs.prank, act)


VERBS = {
    "move": Verb(_move, lambda seat: _WAYS),
    "extract": Verb(_extract, _goods),
    "befriend": Verb(_befriend, lambda seat: [()] if seat.hero.met else []),
    "delve": Verb(_delve, lambda seat: [()] if seat.hero.dungeon else []),
    "prank": Verb(_prank, _humans),
}
