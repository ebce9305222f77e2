"""What `gmscreen status` says. Anyone may run it, so it names no card in a hand, a deck or the mist."""

from collections.abc import Iterator

from msgspec import to_builtins

from gmscreen.engine.text import plain
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.designs import DWEOMERS, RESOURCES, Content
from gmscreen.games.hawthorn.forest import mist
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import Campaign, Hero, actor

_PUBLIC = (
    *("name", "alignment", "card", "hedge", "at", "health", "level", "experience", "points", "cache"),
    *("spells", "quest", "progress", "realm", "ally", "met", "dungeon", "locking"),
)


def status(campaign: Campaign, content: Content) -> dict[str, object]:
    return {
        "round": campaign.round,
        "turn": campaign.turn or None,
        "actor": actor(campaign) or None,
        "winner": campaign.winner or None,
        "heroes": {id_: _hero(hero) for id_, hero in campaign.heroes.items()},
        "humans": to_builtins(campaign.humans),
        "fight": to_builtins(campaign.fight),
        "lands": {at: land for at, land in campaign.lands.items() if at not in campaign.veiled},
        "veiled": list(campaign.veiled),
        "cards": piles.cards_by_place(campaign),
    }


def _hero(hero: Hero) -> dict[str, object]:
    return {name: to_builtins(getattr(hero, name)) for name in _PUBLIC} | {
        "hand": len(hero.hand),
        "bot": hero.bot or None,
    }


def gauges(campaign: Campaign, content: Content) -> dict[str, object]:
    found: dict[str, object] = {"Round": campaign.round}
    for key, who in (("The turn", campaign.turn), ("The winner", campaign.winner)):
        found[key] = campaign.heroes[who].name if who else "nobody"
    for hero in campaign.heroes.values():
        own: dict[str, object] = {
            "place": mist.named(campaign, content, hero.at),
            "health": hero.health,
            "level": hero.level,
            "experience": hero.experience,
            "mischief points": hero.points,
            "cards in hand": len(hero.hand),
            "faded lands": len(hero.realm),
            "spells": len(hero.spells),
            "quest": content.card(hero.quest).name if hero.quest else "none",
            **{str(good): hero.cache.get(good, 0) for good in (*DWEOMERS, *RESOURCES)},
        }
        found |= {hero.name: True, **{f"{hero.name}'s {name}": value for name, value in own.items()}}
    return found | ({"The fight": True} if campaign.fight else {})


def whereabouts(campaign: Campaign) -> str:
    return f"round {campaign.round}" if campaign.round else "before the start"


def status_lines(campaign: Campaign, content: Content) -> Iterator[str]:
    if campaign.winner:
        yield f"{campaign.heroes[campaign.winner].name} has won."
    elif campaign.turn:
        yield f"It is {campaign.heroes[campaign.turn].name}'s turn."
    for who in campaign.heroes:
        yield from map(plain, sheets.sheet(Context(campaign, content, {}), who))
    for pile, places in piles.cards_by_place(campaign).items() if campaign.round else ():
        yield f"{pile.capitalize()} cards: {', '.join(f'{place} {count}' for place, count in places.items())}"
