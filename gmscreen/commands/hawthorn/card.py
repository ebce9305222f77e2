"""The card that leads the game: seating, the hand-over, an encounter, a fight and the win."""

from collections.abc import Iterator

from gmscreen.commands.cards import MORE, Card, Offer
from gmscreen.commands.hawthorn import marks, sight
from gmscreen.commands.hawthorn.sight import Asking
from gmscreen.ink import Line, Span, dim
from gmscreen.rules.hawthorn import dice, wording
from gmscreen.rules.hawthorn.state import FEWEST_HEROES, MOST_HEROES, Fight, Hero, Stance, actor, hand_open
from gmscreen.words import counted, percent

_ALL = Offer("m", "all moves", f"moves {MORE}")
_END = Offer("t", "end turn", "end")


def card(asking: Asking) -> Card | None:
    campaign = asking.campaign
    if campaign.winner:
        return _won(asking)
    hero = sight.acting(campaign)
    if hero is None:
        return _seating(len(campaign.heroes))
    if campaign.fight:
        return _fight(asking, campaign.fight, hero)
    if not sight.showing(asking):
        offer = Offer("enter", f"{hero.name} is ready: show the hand", _showing_line(asking))
        return Card(f"Pass the laptop to {hero.name}", (), [offer], marks.colour(campaign, actor(campaign)))
    return _encounter(asking, hero)


def _showing_line(asking: Asking) -> str:
    return "uncover" if hand_open(asking.campaign) else "ready"


def _seating(seated: int) -> Card:
    add, start = Offer("A", "add a hero", f"hero add {MORE}"), Offer("enter", "start", "start")
    if seated < FEWEST_HEROES:
        return Card("Seat two to four heroes", (), [add._replace(key="enter"), Offer("?", "help", "help")])
    mix = Offer("M", "choose an opening hand's mix", f"hero mix {MORE}")
    return Card(f"{seated} heroes are seated", (), [start, *[add] * (seated < MOST_HEROES), mix])


def _won(asking: Asking) -> Card:
    campaign = asking.campaign
    hero = campaign.heroes[campaign.winner]
    body = [[f"The forest is the {hero.alignment} court's, after {counted(campaign.round, 'round')}."]]
    offers = [Offer("i", "the realms", "heroes"), Offer("j", "journal", "journal"), Offer("q", "quit", "quit")]
    return Card(f"{hero.name} wins", body, offers, "good")


def _offer(asking: Asking, key: str, label: str, verb: str, *first: str) -> Iterator[Offer]:
    """Nothing, if it is not legal. With several ways to do it, the key opens their list."""
    ways = [action for action in sight.actions(asking, verb) if action.args[: len(first)] == first]
    if len(ways) == 1 and verb not in ("play", "cast"):
        yield Offer(key, label + f" ({ways[0].cost})" * bool(ways[0].cost), sight.line_of(ways[0]))
    elif ways:
        yield Offer(key, label, " ".join((verb, *first, MORE)))


def _encounter(asking: Asking, hero: Hero) -> Card | None:
    campaign, lore = asking.campaign, asking.lore
    offers = [
        *_offer(asking, "l", "lock the nexus", "lock"),
        *_offer(asking, "y", "befriend", "befriend"),
        *_offer(asking, "k", "attack", "attack"),
        *_offer(asking, "P", "prank", "prank"),
        *_offer(asking, "v", "delve", "delve"),
        *_offer(asking, "F", "fade it", "fade", "creature"),
    ]
    if not offers:
        return None
    keys, body = {offer.key for offer in offers}, list[Line]()
    if "l" in keys:
        title = "The nexus can be locked"
    elif hero.met or "F" in keys:
        creature = lore.creature(hero.met or hero.beaten)
        title, body = f"{creature.name}, {'a possible ally' if hero.met else 'beaten'}", [[dim(wording.text(creature))]]
    elif "v" in keys:
        title = f"A dungeon: {counted(lore.values.dungeon_fights, 'fight')}, and a hoard"
    else:
        here = [lore.human(id_).name for id_, human in campaign.humans.items() if human.at == hero.at]
        here += [other.name for other in campaign.heroes.values() if other.at == hero.at and other is not hero]
        title = f"Also here: {', '.join(here)}"
    return Card(title, body, [*offers, _ALL, _END])


def _fight(asking: Asking, fight: Fight, hero: Hero) -> Card:
    campaign, lore = asking.campaign, asking.lore
    mover = campaign.heroes[campaign.turn]
    if fight.kind == "hero":
        name, health = campaign.heroes[fight.foe].name, campaign.heroes[fight.foe].health
    else:
        name, health = (lore.creature if fight.kind == "creature" else lore.human)(fight.foe).name, fight.health
    width = min(16, max(len(name), len(mover.name)))
    body = [
        _side(asking, mover.name.ljust(width), mover.health, fight.mover, fight.other),
        _side(asking, name.ljust(width), health, fight.other, fight.mover),
    ]
    offers = [
        *_offer(asking, "enter", "strike", "strike"),
        *_offer(asking, "enter", "defend", "defend"),
        *([] if sight.showing(asking) else [Offer("y", f"show {hero.name}'s hand", _showing_line(asking))]),
        *_offer(asking, "p", "play", "play"),
        *_offer(asking, "c", "cast", "cast"),
        *_offer(asking, "F", "flee", "flee"),
        _ALL,
    ]
    if fight.kind == "hero":
        doing = "defends" if fight.step.endswith("defends") else "strikes"
        title = f"{'Invasion' if fight.invasion else 'Duel'}: {hero.name} {doing}"
    else:
        where = f"Dungeon, {counted(fight.dungeon, 'fight')} left" if fight.dungeon else "Fight"
        title = f"{where}: {name}, level {fight.level}"
    return Card(title, body, offers, "ill")


def _side(asking: Asking, name: str, health: int, own: Stance, other: Stance) -> Line:
    chances = dice.odds(own.attack, other.defence, asking.lore.values.leftover_balanced)
    return [
        Span(f"{name}  ", "bold"),
        Span(f"♥{health:<2} ", "ill"),
        dim("attack "),
        f"{own.attack or 'none':<8}  ",
        dim("defence "),
        f"{own.defence or 'none':<8}  ",
        dim(f"{percent(float(1 - chances[0]))} to hit" + f", shield {own.shield}" * bool(own.shield)),
    ]
