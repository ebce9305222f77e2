"""A hero's numbers: caches, health, experience, hand and quest progress."""

import textwrap
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.engine.words import counted, listed
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.designs import DWEOMERS, RESOURCES, Ability, Content, Deck, Deed, Good, Quest, Stuff
from gmscreen.games.hawthorn.forest.hexes import distance
from gmscreen.games.hawthorn.state import HAND, Campaign, Hero, Move, seat_of

_SHORT_NAME = 16
_SORTS: dict[str, tuple[Good, ...]] = {
    "resource": RESOURCES,
    "dweomer": DWEOMERS,
    **{good: (good,) for good in RESOURCES + DWEOMERS},
}


def change(move: Move, who: str, **changes: object) -> None:
    heroes = move.campaign.heroes
    move.update(heroes=put(heroes, who, replace(heroes[who], **changes)))


def short_name(campaign: Campaign, who: str) -> str:
    """The first words of a long name, if no other hero's begins with them."""
    name = campaign.heroes[who].name
    words = textwrap.shorten(name, _SHORT_NAME, placeholder="").split() if len(name) > _SHORT_NAME else []
    while words and words[-1].islower():
        words.pop()
    short = " ".join(words)
    return short if sum(hero.name.startswith(short) for hero in campaign.heroes.values()) == 1 and short else name


def abilities(hero: Hero, content: Content) -> Iterator[Ability]:
    """Its own, and those of its ally, its faded creatures and its constructs."""
    yield from content.hero(hero.card).abilities
    if hero.ally:
        yield from content.creature(hero.ally).abilities
    for faded in hero.realm:
        if faded.creature:
            yield from content.creature(faded.creature).abilities
        if faded.construct:
            yield from getattr(content.card(faded.construct), "abilities", ())


def depth(hero: Hero, content: Content, at: str = "") -> int:
    """What the forest adds to its rewards, here or `at` another hex, for being far from its hedge."""
    return sum(distance(at or hero.at, hero.hedge) >= hexes for hexes in content.values.depths)


def holding(hero: Hero, what: Stuff) -> int:
    return sum(hero.cache.get(good, 0) for good in _SORTS[what])


def affords(hero: Hero, cost: Mapping[Stuff, int]) -> bool:
    for what, amount in cost.items():
        # Named goods are paid first, so they cannot also count as "any".
        named = sum(cost.get(good, 0) for good in _SORTS[what] if good != what)
        if holding(hero, what) < amount + named:
            return False
    return True


def pay(move: Move, who: str, points: int, cost: Mapping[Stuff, int]) -> None:
    if points:
        change(move, who, points=move.campaign.heroes[who].points - points)
    for what in sorted(cost, key=lambda what: len(_SORTS[what])):
        lose(move, who, what, cost[what])


def gain(move: Move, who: str, what: Stuff, amount: int) -> list[Good]:
    cache, gained = dict(move.campaign.heroes[who].cache), []
    for _ in range(amount):
        good = min(_SORTS[what], key=lambda good: cache.get(good, 0))
        cache[good] = cache.get(good, 0) + 1
        gained.append(good)
    change(move, who, cache=cache)
    return gained


def lose(move: Move, who: str, what: Stuff, amount: int) -> list[Good]:
    """As much of it as the hero has."""
    hero = move.campaign.heroes[who]
    cache, lost = dict(hero.cache), []
    for _ in range(min(amount, holding(hero, what))):
        good = max(_SORTS[what], key=lambda good: cache.get(good, 0))
        cache[good] -= 1
        lost.append(good)
    change(move, who, cache={good: count for good, count in cache.items() if count})
    return lost


def lose_lands(move: Move, who: str, count: int) -> None:
    """The last that it faded, with whatever is on them."""
    for _ in range(min(count, len(move.campaign.heroes[who].realm))):
        hero = move.campaign.heroes[who]
        freed = hero.realm[-1]
        change(move, who, realm=hero.realm[:-1])
        piles.discard_lands(move, freed.land)
        if freed.construct:
            piles.discard(move, freed.construct)
        move.announce(f"{move.content.land(freed.land).name} is torn from {hero.name}'s realm.", "banner")


def heap(goods: list[Good]) -> str:
    return listed(f"{goods.count(good)} {good}" for good in dict.fromkeys(goods)) or "nothing"


def heal(move: Move, who: str, amount: int) -> None:
    hero = move.campaign.heroes[who]
    health = min(hero.health + amount, move.content.hero(hero.card).health)
    if health > hero.health:
        change(move, who, health=health)
        move.announce(f"{hero.name} heals to {health}.", "good")


def learn(move: Move, who: str, amount: int) -> None:
    hero = move.campaign.heroes[who]
    total = hero.experience + amount
    level = max(hero.level, 1 + sum(total >= needed for needed in move.content.values.levels))
    change(move, who, experience=total, level=level)
    move.announce(f"{hero.name} gains {amount} experience, and has {total}.", "good")
    if level > hero.level:
        move.announce(f"{hero.name} reaches level {level}.", "banner")


def forget(move: Move, who: str) -> None:
    """Lose the experience gained since the last level."""
    hero = move.campaign.heroes[who]
    kept = (0, *move.content.values.levels)[hero.level - 1]
    if hero.experience > kept:
        change(move, who, experience=kept)
        move.announce(f"{hero.name} loses {hero.experience - kept} experience.", "ill")


def draw(move: Move, who: str, deck: Deck, count: int) -> None:
    hero = move.campaign.heroes[who]
    count = min(count, HAND - len(hero.hand), piles.left(move.campaign, deck))
    if count > 0:
        move.announce(f"{hero.name} draws {counted(count, f'{deck} card')}.")
        change(move, who, hand=hero.hand + piles.take(move, deck, count, f"seat {seat_of(move.campaign, who)}"))


def did(move: Move, who: str, deed: Deed, *of: str | None) -> None:
    """Count a deed towards the hero's quest, which is paid once the action is over."""
    hero = move.campaign.heroes[who]
    quest = move.content.cards.get(hero.quest)
    if not isinstance(quest, Quest) or distance(hero.at, hero.hedge) < quest.goal.away:
        return
    if quest.goal.deed == deed and (not quest.goal.of or quest.goal.of in of):
        change(move, who, progress=hero.progress + 1)


def progress(hero: Hero, content: Content) -> tuple[int, int]:
    """How far the quest has come, and how far it must."""
    quest = content.cards.get(hero.quest)
    if not isinstance(quest, Quest):
        return 0, 1
    goal = quest.goal
    return holding(hero, goal.of) if goal.deed == "hold" and goal.of else hero.progress, goal.count
