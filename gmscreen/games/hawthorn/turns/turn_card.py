"""The card that leads the game: seating, the hand-over, an encounter, a fight and the win."""

from collections.abc import Callable, Iterator

from gmscreen.engine.cards import MENU, MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim, plain
from gmscreen.engine.words import counted, percent
from gmscreen.games.hawthorn import sight
from gmscreen.games.hawthorn.decks import wording
from gmscreen.games.hawthorn.fights import dice, fights, sides
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.heroes.heroes import short_name
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import FEWEST_HEROES, MOST_HEROES, Campaign, Fight, Hero, Stance, actor, hand_open

_NARROWEST = 78
_ALL = Offer("m", "all moves", f"moves {MORE}")
_MENU = Offer("ctrl+p", "menu", MENU)
_END = Offer("t", "end turn", "end")
_ONWARD = (Offer("enter", "watch a round", "onward"), Offer("space", "play it out", "onward all"))


def card(context: Context) -> Card | None:
    """One that has its own use for Enter names the other way to the menu."""
    found = _card(context)
    if found and any(offer.key == "enter" for offer in found.offers):
        return found._replace(offers=[*found.offers, _MENU])
    return found


def _card(context: Context) -> Card | None:
    campaign = context.campaign
    if campaign.winner:
        return _won(context)
    hero = sight.acting(campaign)
    if hero is None:
        return _seating(campaign)
    if hero.bot:
        return Card(f"The computer is to play for {hero.name}", (), _ONWARD, sheets.colour(campaign, actor(campaign)))
    if campaign.fight:
        return _fight(context, campaign.fight, hero)
    if not sight.showing(context):
        offer = Offer(
            "enter", f"{short_name(campaign, actor(campaign))} is ready: show the hand", _showing_line(context)
        )
        return Card(f"Pass the laptop to {hero.name}", (), [offer], sheets.colour(campaign, actor(campaign)))
    return _encounter(context, hero)


def _showing_line(context: Context) -> str:
    return "uncover" if hand_open(context.campaign) else "ready"


def _seating(campaign: Campaign) -> Card:
    seated = len(campaign.heroes)
    add, bot = Offer("A", "add a hero", f"hero add {MORE}"), Offer("B", "add a bot", f"hero bot {MORE}")
    change = Offer("C", "change a hero's card", f"hero card {MORE}")
    if seated < FEWEST_HEROES:
        offers = [add._replace(key="enter"), bot._replace(label="play against the computer"), *[change] * seated]
        return Card("Seat two to four heroes", (), [*offers, Offer("?", "help", "help")])
    start = _ONWARD if sight.bots_to_play(campaign) else [Offer("enter", "start", "start")]
    mix = Offer("M", "opening hand", f"hero mix {MORE}")
    return Card(f"{seated} heroes are seated", (), [*start, *[add, bot] * (seated < MOST_HEROES), change, mix])


def _won(context: Context) -> Card:
    campaign = context.campaign
    hero = campaign.heroes[campaign.winner]
    body = [[f"The forest is the {hero.alignment} court's, after {counted(campaign.round, 'round')}."]]
    offers = [Offer("i", "the realms", "heroes"), Offer("j", "journal", "journal"), Offer("q", "quit", "quit")]
    return Card(f"{hero.name} wins", body, [Offer("R", "rematch", "rematch"), *offers], "good")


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
    rival = next((other for other in campaign.heroes.values() if other.locking and other is not hero), None)
    if rival:
        offers += [*_offer(context, "p", "play", "play"), *_offer(context, "c", "cast", "cast")]
        title = f"{rival.name} is locking the nexus: defeat or move them, or they win"
        return Card(title, (), [*offers, _ALL, _END], "ill")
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
    width = min(28, max(len(name), len(mover.name)))
    for drawn in (sheets.pool, sheets.squares):
        body = [
            _side(context, mover.name.ljust(width), mover.health, fight.mover, fight.other, drawn),
            _side(context, name.ljust(width), health, fight.other, fight.mover, drawn),
        ]
        if all(len(plain(row)) <= _NARROWEST for row in body):
            break
    offers = [
        *_offer(context, "enter", "strike", "strike"),
        *_offer(context, "enter", "defend", "defend"),
        Offer("enter", "stand back", "done") if fight.meddler else Offer("space", "fight on", "fight"),
        *([] if sight.showing(context) else [Offer("y", f"show {hero.name}'s hand", _showing_line(context))]),
        *_offer(context, "p", "play", "play"),
        *_offer(context, "c", "cast", "cast"),
        *_offer(context, "F", "flee", "flee"),
        *_meddling(context, fight),
    ]
    if fight.meddler:
        title = f"{hero.name} meddles, on the side of {sides.name(campaign, content, fight.helping)}"
    elif fight.kind == "hero":
        doing = "defends" if fight.step.endswith("defends") else "strikes"
        title = f"{'Invasion' if fight.invasion else 'Duel'}: {hero.name} {doing}"
    else:
        where = f"Dungeon, {counted(fight.dungeon, 'fight')} left" if fight.dungeon else "Fight"
        title = f"{where}: {name}, level {fight.level}"
    return Card(title, body, offers, "ill")


def _meddling(context: Context, fight: Fight) -> Iterator[Offer]:
    campaign = context.campaign
    if fight.meddler:
        yield from _offer(context, "r", "draw", "draw")
        other = sides.name(campaign, context.content, not fight.helping)
        yield Offer("S", f"side with {other}", f"meddle {fight.meddler} {'hinder' if fight.helping else 'help'}")
    elif len(onlookers := fights.onlookers(campaign)) > 1:
        yield Offer("M", "a rival meddles", f"meddle {MORE}")
    elif onlookers:
        yield Offer("M", f"{short_name(campaign, onlookers[0])} meddles", f"meddle {onlookers[0]}")


def _side(
    context: Context, name: str, health: int, own: Stance, other: Stance, drawn: Callable[[str], StyledLine]
) -> StyledLine:
    chances = dice.odds(own.attack, other.defence, context.content.values.leftover_balanced)
    return [
        Span(f"{name}  ", "bold"),
        Span(f"{health} health  ", "ill"),
        dim(f"{percent(float(1 - chances[0]))} to hit with "),
        *drawn(own.attack),
        dim(", defence "),
        *drawn(own.defence),
        dim(f", shield {own.shield}" * bool(own.shield)),
    ]
