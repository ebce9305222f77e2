"""The card that leads the game: seating, the hand-over, an encounter, a fight and the win."""

from collections.abc import Iterator

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted, percent
from gmscreen.games.hawthorn.commands import marks, sight
from gmscreen.games.hawthorn.commands.sight import Context
from gmscreen.games.hawthorn.rules import dice, wording
from gmscreen.games.hawthorn.rules.state import FEWEST_HEROES, MOST_HEROES, Fight, Hero, Stance, actor, hand_open

_ALL = Offer("m", "all moves", f"moves {MORE}")
_END = Offer("t", "end turn", "end")


def card(context: Context) -> Card | None:
    campaign = context.campaign
    if campaign.winner:
        return _won(context)
    hero = sight.acting(campaign)
    if hero is None:
        return _seating(len(campaign.heroes))
    if campaign.fight:
        return _fight(context, campaign.fight, hero)
    if not sight.showing(context):
        offer = Offer("enter", f"{hero.name} is ready: show the hand", _showing_line(context))
        return Card(f"Pass the laptop to {hero.name}", (), [offer], marks.colour(campaign, actor(campaign)))
    return _encounter(context, hero)


def _showing_line(context: Context) -> str:
    return "uncover" if hand_open(context.campaign) else "ready"


def _seating(seated: int) -> Card:
    add, start = Offer("A", "add a hero", f"hero add {MORE}"), Offer("enter", "start", "start")
    if seated < FEWEST_HEROES:
        return Card("Seat two to four heroes", (), [add._replace(key="enter"), Offer("?", "help", "help")])
    mix = Offer("M", "choose an opening hand's mix", f"hero mix {MORE}")
    return Card(f"{seated} heroes are seated", (), [start, *[add] * (seated < MOST_HEROES), mix])


def _won(context: Context) -> Card:
    campaign = context.campaign
    hero = campaign.heroes[campaign.winner]
    body = [[f"The forest is the {hero.alignment} court's, after {counted(campaign.round, 'round')}."]]
    offers = [Offer("i", "the realms", "heroes"), Offer("j", "journal", "journal"), Offer("q", "quit", "quit")]
    return Card(f"{hero.name} wins", body, offers, "good")


def _offer(context: Context, key: str, label: str, verb: str, *first: str) -> Iterator[Offer]:
    """Nothing, if it is not legal. With several ways to do it, the key opens their list."""
    ways = [action for action in sight.actions(context, verb) if action.args[: len(first)] == first]
    if len(ways) == 1 and verb not in ("play", "cast"):
        yield Offer(key, label + f" ({ways[0].cost})" * bool(ways[0].cost), sight.line_of(ways[0]))
    elif ways:
        yield Offer(key, label, " ".join((verb, *first, MORE)))


def _encounter(context: Context, hero: Hero) -> Card | None:
    campaign, content = context.campaign, context.content
    offers = [
        *_offer(context, "l", "lock the nexus", "lock"),
        *_offer(context, "y", "befriend", "befriend"),
        *_offer(context, "k", "attack", "attack"),
        *_offer(context, "P", "prank", "prank"),
        *_offer(context, "v", "delve", "delve"),
        *_offer(context, "F", "fade it", "fade", "creature"),
    ]
    if not offers:
        return None
    keys, body = {offer.key for offer in offers}, list[StyledLine]()
    if "l" in keys:
        title = "The nexus can be locked"
    elif hero.met or "F" in keys:
        creature = content.creature(hero.met or hero.beaten)
        title, body = f"{creature.name}, {'a possible ally' if hero.met else 'beaten'}", [[dim(wording.text(creature))]]
    elif "v" in keys:
        title = f"A dungeon: {counted(content.values.dungeon_fights, 'fight')}, and a hoard"
    else:
        here = [content.human(id_).name for id_, human in campaign.humans.items() if human.at == hero.at]
        here += [other.name for other in campaign.heroes.values() if other.at == hero.at and other is not hero]
        title = f"Also here: {', '.join(here)}"
    return Card(title, body, [*offers, _ALL, _END])


def _fight(context: Context, fight: Fight, hero: Hero) -> Card:
    campaign, content = context.campaign, context.content
    mover = campaign.heroes[campaign.turn]
    if fight.kind == "hero":
        name, health = campaign.heroes[fight.foe].name, campaign.heroes[fight.foe].health
    else:
        name, health = (content.creature if fight.kind == "creature" else content.human)(fight.foe).name, fight.health
    width = min(16, max(len(name), len(mover.name)))
    body = [
        _side(context, mover.name.ljust(width), mover.health, fight.mover, fight.other),
        _side(context, name.ljust(width), health, fight.other, fight.mover),
    ]
    offers = [
        *_offer(context, "enter", "strike", "strike"),
        *_offer(context, "enter", "defend", "defend"),
        *([] if sight.showing(context) else [Offer("y", f"show {hero.name}'s hand", _showing_line(context))]),
        *_offer(context, "p", "play", "play"),
        *_offer(context, "c", "cast", "cast"),
        *_offer(context, "F", "flee", "flee"),
        _ALL,
    ]
    if fight.kind == "hero":
        doing = "defends" if fight.step.endswith("defends") else "strikes"
        title = f"{'Invasion' if fight.invasion else 'Duel'}: {hero.name} {doing}"
    else:
        where = f"Dungeon, {counted(fight.dungeon, 'fight')} left" if fight.dungeon else "Fight"
        title = f"{where}: {name}, level {fight.level}"
    return Card(title, body, offers, "ill")


def _side(context: Context, name: str, health: int, own: Stance, other: Stance) -> StyledLine:
    chances = dice.odds(own.attack, other.defence, context.content.values.leftover_balanced)
    return [
        Span(f"{name}  ", "bold"),
        Span(f"{health} health  ", "ill"),
        dim(f"{percent(float(1 - chances[0]))} to hit with "),
        *marks.pool(own.attack),
        dim(", defence "),
        *marks.pool(own.defence),
        dim(f", shield {own.shield}" * bool(own.shield)),
    ]
