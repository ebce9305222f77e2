"""What the table has learnt between two moments of a game, which undo cannot make it forget."""

from collections import Counter

from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.games.hawthorn.designs import DECKS
from gmscreen.games.hawthorn.state import Campaign, actor, people


def showed(before: Campaign, after: Campaign) -> list[str]:
    if after.round and (not before.round or after.seed != before.seed):
        return ["the deal"]
    if _a_bot_played(before, after):
        return ["a bot's turn"]
    company = len(people(after)) > 1
    pairs = [(was, after.heroes[who]) for who, was in before.heroes.items() if who in after.heroes]
    things = {
        "lands": before.decks.get("land") != after.decks.get("land") or bool(_face_up(after) - _face_up(before)),
        "a creature": bool(_creatures(after) - _creatures(before) - {""}),
        "a drawn card": any(before.decks.get(deck) != after.decks.get(deck) for deck in DECKS),
        "a bot's card": any(was.bot and was.hand != now.hand for was, now in pairs),
        "a card from a hand": company and _a_card_was_played(before, after),
        "a hand": company and bool(after.holder) and after.holder != before.holder,
        "a roll of the dice": after.rolls != before.rolls,
    }
    found = [thing for thing, seen in things.items() if seen]
    return found or ["what chance had in store"] * (after.shuffles != before.shuffles)


def _a_bot_played(before: Campaign, after: Campaign) -> bool:
    order = list(before.heroes)
    if before.turn not in order or after.turn not in order:
        return False
    first, last = (each.round * len(order) + order.index(each.turn) for each in (before, after))
    return any(before.heroes[order[turn % len(order)]].bot for turn in range(first + 1, last + 1)[: len(order)])


def _a_card_was_played(before: Campaign, after: Campaign) -> bool:
    """A card that is only discarded changes nothing else."""
    was, now = before.heroes.get(actor(before)), after.heroes.get(actor(before))
    if not (was and now and Counter(was.hand) - Counter(now.hand)):
        return False
    return (
        replace(after, discards=before.discards, heroes=put(after.heroes, actor(before), replace(now, hand=was.hand)))
        != before
    )


def _face_up(campaign: Campaign) -> set[str]:
    return campaign.lands.keys() - set(campaign.veiled)


def _creatures(campaign: Campaign) -> set[str]:
    fight = campaign.fight
    met = {id_ for hero in campaign.heroes.values() for id_ in (hero.met, hero.beaten)}
    return met | {fight.foe if fight and fight.kind == "creature" else ""}
