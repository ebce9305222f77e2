"""A fight from the first blow to what its end brings: experience, a hoard, or a land set free."""

from typing import Literal

from gmscreen.engine.move import Refused
from gmscreen.engine.words import counted, listed, percent
from gmscreen.games.hawthorn.decks import effects, piles
from gmscreen.games.hawthorn.designs import TOP_LEVEL, FightEffect, Harm, Land, Values
from gmscreen.games.hawthorn.fights import dice, sides
from gmscreen.games.hawthorn.forest import humans, mist
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import FEWEST_HEROES, Args, Campaign, Fight, Hero, Move, Plan, Seat, Verb, people


def begin(
    move: Move,
    kind: Literal["creature", "human", "hero"],
    foe: str,
    level: int = 1,
    retreat: str = "",
    dungeon: int = 0,
) -> None:
    content, who = move.content, move.campaign.turn
    move.update(fight=Fight(kind, foe, level, retreat=retreat, dungeon=dungeon))
    heroes.change(move, who, met="")
    if kind == "hero":
        rival = move.campaign.heroes[foe]
        heroes.change(move, foe, points=max(rival.points, content.values.defending_points))
        sides.change(move, level=rival.level, invasion=move.campaign.heroes[who].at == rival.hedge)
    else:
        sides.change(move, health=sides.card(move.campaign, content, False).health)
    for mover in (True, False):
        card, row = sides.card(move.campaign, content, mover), sides.level(move.campaign, mover) - 1
        hero = move.campaign.heroes.get(sides.hero_of(move.campaign, mover))
        attack = sides.joined(card.attack[row], content.values.ally_dice if hero and hero.ally else "")
        sides.shift(move, mover, attack=attack, defence=card.defence[row])
    campaign = move.campaign
    move.announce(
        f"{sides.name(campaign, content, True)} fights {sides.name(campaign, content, False)}: "
        f"level {sides.level(campaign, False)}, {sides.health(campaign, False)} health."
    )
    if kind == "hero" and (shield := lock_shield(campaign.heroes[foe], len(campaign.heroes), content.values)):
        sides.shift(move, False, shield=shield)
        move.announce(f"The nexus shields {campaign.heroes[foe].name} from {shield} damage.")
    for mover in (True, False):
        if sides.health(move.campaign, mover):
            _use_abilities(move, mover)
    settle(move)


def lock_shield(hero: Hero, players: int, values: Values) -> int:
    """Each rival gets a try at breaking a lock, so at a full table few would hold without it."""
    return values.lock_shield[players - FEWEST_HEROES] if hero.locking else 0


def native(move: Move, land: Land) -> str:
    """A creature of the land's dweomer, or failing that, any. Empty if the designer has made none."""
    creatures = move.content.creatures
    found = sorted(id_ for id_, each in creatures.items() if each.dweomer == land.dweomer) or sorted(creatures)
    return piles.pick(move, found) if found else ""


def go_deeper(move: Move, fights: int) -> None:
    """The next of a dungeon's fights, or its hoard."""
    who, values = move.campaign.turn, move.content.values
    hero = move.campaign.heroes[who]
    land = move.content.land(move.campaign.lands[hero.at])
    if fights and (creature := native(move, land)):
        begin(move, "creature", creature, min(TOP_LEVEL, land.level + values.dungeon_levels), dungeon=fights)
        return
    hoard = heroes.gain(move, who, "resource", values.dungeon_resources)
    heroes.did(move, who, "dungeon")
    move.announce(f"{hero.name} clears the dungeon, and finds {heroes.heap(hoard)}.", "good")


def settle(move: Move) -> None:
    """End the fight if one side has no health left."""
    campaign, fight = move.campaign, move.campaign.fight
    if not fight or (sides.health(campaign, True) and sides.health(campaign, False)):
        return
    mover = not sides.health(campaign, False)
    winner, loser = sides.hero_of(campaign, mover), sides.hero_of(campaign, not mover)
    names = sides.name(campaign, move.content, mover), sides.name(campaign, move.content, not mover)
    move.announce(f"{names[0]} defeats {names[1]}.", "ill" if loser else "good")
    move.update(fight=None)
    if winner:
        _win(move, winner, fight, sides.level(campaign, not mover))
    _part(move, winner, loser)
    if loser:
        heroes.forget(move, loser)
        heroes.change(move, loser, health=move.content.hero(campaign.heroes[loser].card).health)
        move.announce(f"{names[1]} wakes at their hedge, whole again.")
        mist.place(move, loser, campaign.heroes[loser].hedge)
    if mover and fight.invasion:
        _plunder(move, winner, loser)
    if mover and fight.dungeon:
        go_deeper(move, fight.dungeon - 1)


def _use_abilities(move: Move, mover: bool) -> None:
    if who := sides.hero_of(move.campaign, mover):
        effects.trigger(move, who, "fight")
        return
    for ability in sides.card(move.campaign, move.content, mover).abilities:
        for effect in ability.effects:
            if isinstance(effect, FightEffect | Harm):
                sides.sway(move, mover, effect)


def _win(move: Move, who: str, fight: Fight, level: int) -> None:
    values = move.content.values
    deep = heroes.depth(move.campaign.heroes[who], move.content) if fight.kind == "creature" else 0
    heroes.learn(move, who, level * values.experience * (values.dungeon_experience if fight.dungeon else 1) + deep)
    if fight.kind == "creature":
        heroes.change(move, who, beaten=fight.foe)
        heroes.did(move, who, "defeat", move.content.creature(fight.foe).dweomer)
    elif fight.kind == "human":
        humans.drive_off(move, who, fight.foe)
    else:
        heroes.did(move, who, "duel")
    effects.trigger(move, who, "win")


def _part(move: Move, *fighters: str) -> None:
    """An ally stays for one fight."""
    for who in fighters:
        if who and move.campaign.heroes[who].ally:
            heroes.change(move, who, ally="")


def _plunder(move: Move, invader: str, owner: str) -> None:
    heroes.lose_lands(move, owner, move.content.values.invasion_frees)
    # Left on the hedge with its owner, an invader could strip a whole realm in one turn.
    hero = move.campaign.heroes[invader]
    move.announce(f"The hedge casts {hero.name} home.")
    mist.place(move, invader, hero.hedge)


def _foresee(move: Move, mover: bool) -> None:
    if move.previewing:
        campaign = move.campaign
        attack, defence = sides.stance(campaign, mover).attack, sides.stance(campaign, not mover).defence
        chances = dice.odds(attack, defence, move.content.values.leftover_balanced)
        each = ", ".join(f"{amount} ({percent(float(chance))})" for amount, chance in enumerate(chances))
        move.foresee(
            f"{sides.name(campaign, move.content, mover)}, {dice.spoken(attack)} against {dice.spoken(defence)}: "
            f"damage {each}; {float(dice.mean(chances)):.1f} on average."
        )


def _told(result: dice.Result, plain: str, exceptional: str, neither: str) -> str:
    parts = zip(result, (plain, exceptional), strict=True)
    return listed(counted(number, noun) for number, noun in parts if number) or neither


def _blow(move: Move, mover: bool) -> None:
    campaign = move.campaign
    attack, striking = dice.throw(sides.stance(campaign, mover).attack, move.roll)
    defence, fending = dice.throw(sides.stance(campaign, not mover).defence, move.roll)
    move.announce(
        f"{sides.name(campaign, move.content, mover)} strikes: {_told(attack, 'hit', 'aimed hit', 'no hit')} "
        f"against {_told(defence, 'evasion', 'balanced evasion', 'no evasion')}."
    )
    move.show_dice(-1, striking, fending)
    sides.wound(move, not mover, dice.damage(attack, defence, move.content.values.leftover_balanced))


def _to_strike(seat: Seat) -> Fight:
    fight = sides.fight_of(seat.campaign)
    if fight.step.endswith("defends"):
        raise Refused(f"{seat.hero.name} must defend first.")
    return fight


def _strike(seat: Seat, _first: str, _second: str) -> Plan:
    fight, mover = _to_strike(seat), seat.who == seat.campaign.turn
    foe = sides.name(seat.campaign, seat.content, not mover)

    def act(move: Move) -> None:
        _foresee(move, mover)
        if fight.kind == "hero":
            sides.change(move, step="foe-defends" if mover else "mover-defends")
            move.announce(f"{seat.hero.name} swings at {foe}, who must defend.")
            return
        _foresee(move, False)
        _blow(move, True)
        if sides.health(move.campaign, False):
            _blow(move, False)

    return Plan(f"Strike {foe}", 0, act)


def _defend(seat: Seat, _first: str, _second: str) -> Plan:
    if not sides.fight_of(seat.campaign).step.endswith("defends"):
        raise Refused(f"It is {seat.hero.name}'s turn to strike.")
    mover = seat.who == seat.campaign.turn

    def act(move: Move) -> None:
        _foresee(move, not mover)
        _blow(move, not mover)
        sides.change(move, step="mover-strikes" if mover else "foe-strikes")

    return Plan(f"Defend against {sides.name(seat.campaign, seat.content, not mover)}", 0, act)


def _flee(seat: Seat, _first: str, _second: str) -> Plan:
    fight, mover = _to_strike(seat), seat.who == seat.campaign.turn
    if fight.invasion and not mover:
        raise Refused("Nobody flees from the defence of their own hedge.")
    to = (mover and fight.retreat) or seat.hero.hedge
    where = mist.named(seat.campaign, seat.content, to)

    def act(move: Move) -> None:
        _part(move, seat.who, sides.hero_of(move.campaign, not mover))
        move.update(fight=None)
        move.announce(f"{seat.hero.name} flees to {where}.")
        mist.place(move, seat.who, to)

    return Plan(f"Flee to {where}", seat.costs.flee, act)


def _foes(seat: Seat) -> list[Args]:
    campaign, hero = seat.campaign, seat.hero
    here = [who for who, other in campaign.heroes.items() if other.at == hero.at and who != seat.who]
    here += [id_ for id_, human in campaign.humans.items() if human.at == hero.at]
    return [(id_,) for id_ in dict.fromkeys([*here, hero.met]) if id_]


def _attack(seat: Seat, foe: str, _second: str) -> Plan:
    campaign, content, _, hero, costs = seat
    if foe != seat.who and foe in campaign.heroes and campaign.heroes[foe].at == hero.at:
        return Plan(f"Attack {campaign.heroes[foe].name}", costs.attack, lambda move: begin(move, "hero", foe))
    if foe in campaign.humans and campaign.humans[foe].at == hero.at:
        human = content.human(foe)
        return Plan(f"Attack {human.name}", costs.hunt, lambda move: begin(move, "human", foe, human.level))
    if foe and foe == hero.met:
        level = content.land(campaign.lands[hero.at]).level
        name = content.creature(foe).name
        return Plan(f"Attack {name}", costs.challenge, lambda move: begin(move, "creature", foe, level))
    raise Refused(f"There is nobody {'of that name ' if foe else ''}here to attack.")


VERBS = {
    "strike": Verb(_strike, when="fight"),
    "defend": Verb(_defend, when="fight"),
    "flee": Verb(_flee, when="fight"),
    "attack": Verb(_attack, _foes),
}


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
