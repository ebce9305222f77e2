"""The four decks. All their chance comes from the campaign's seed, so undo and reopening change no draw.

What a move has `shown` is named by where it lay, so that whether a replay is refused never turns on a hidden face.
"""

from collections.abc import Callable, Sequence
from zlib import crc32

from gmscreen.engine.move import put
from gmscreen.games.hawthorn.designs import DECK_SIZE, DECKS
from gmscreen.games.hawthorn.state import Campaign, Move, Pile

_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def _mixed(number: int) -> int:
    """SplitMix64's output function. Being our own, it deals alike in every version of Python."""
    number = ((number ^ number >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    number = ((number ^ number >> 27) * 0x94D049BB133111EB) & _MASK
    return number ^ number >> 31


def seeded(move: Move, among: Sequence[str] = ()) -> Callable[[int], int]:
    """A die for one shuffle or deal."""
    move.stop_preview()
    move.shown.append(f"shuffle {move.campaign.shuffles} of {crc32(repr((move.campaign.seed, *among)).encode())}")
    state = _mixed((_mixed(move.campaign.seed) + move.campaign.shuffles * _STRIDE) & _MASK)
    move.update(shuffles=move.campaign.shuffles + 1)
    return _die(state)


def fated(campaign: Campaign, line: str) -> Callable[[int], int]:
    """The die for this move from this position. Another move has another, so undo shows nothing of what it holds."""
    return _die(_mixed(_mixed(campaign.seed) ^ _mixed(campaign.rolls << 32 | crc32(line.encode()))))


def _die(state: int) -> Callable[[int], int]:
    def die(sides: int) -> int:
        nonlocal state
        state = (state + _STRIDE) & _MASK
        return _mixed(state) % sides + 1

    return die


def pick(move: Move, choices: Sequence[str]) -> str:
    return choices[seeded(move, choices)(len(choices)) - 1]


def shuffled(move: Move, cards: Sequence[str]) -> tuple[str, ...]:
    die, order = seeded(move, cards), list(cards)
    for last in range(len(order) - 1, 0, -1):
        other = die(last + 1) - 1
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def left(campaign: Campaign, pile: Pile) -> int:
    """How many cards could still be taken, with a reshuffle."""
    return len(campaign.decks.get(pile, ())) + len(campaign.discards.get(pile, ()))


def take(move: Move, pile: Pile, count: int, to: str = "the table") -> tuple[str, ...]:
    """Up to `count` from the top. The discards are shuffled in beneath if the deck is too short."""
    if count <= 0:
        return ()
    move.stop_preview()
    deck, discards = move.campaign.decks.get(pile, ()), move.campaign.discards.get(pile, ())
    if len(deck) < count and discards:
        deck += shuffled(move, discards)
        move.update(discards=put(move.campaign.discards, pile, ()))
        move.announce(f"The {pile} discards are reshuffled.", "aside")
    # A replay draws from where the move first did, so a card whose draw was taken out stays on top.
    depth = len(deck) if pile == "land" else int(move.look_up(f"{pile} {len(move.shown)}", lambda: str(len(deck))))
    top = max(0, len(deck) - depth)
    taken = deck[top : top + count]
    move.shown += [f"{pile} {len(deck) - at}, {card}, to {to}" for at, card in enumerate(taken, top)]
    move.update(decks=put(move.campaign.decks, pile, deck[:top] + deck[top + count :]))
    if pile != "land":
        move.update(backs={**move.campaign.backs, **dict.fromkeys(taken, pile)})
    return taken


def discard(move: Move, card: str) -> None:
    _onto(move, move.campaign.backs[card], (card,))


def discard_lands(move: Move, *lands: str) -> None:
    _onto(move, "land", lands)


def _onto(move: Move, pile: Pile, cards: tuple[str, ...]) -> None:
    discards = move.campaign.discards
    move.update(discards=put(discards, pile, discards.get(pile, ()) + cards))


def less(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """Without one copy of this card."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def cards_by_place(campaign: Campaign) -> dict[str, dict[str, int]]:
    """For `land`: deck, table, discards, faded. For each other deck: deck, hands, faded, discards."""

    def piled(pile: Pile, **elsewhere: int) -> dict[str, int]:
        deck = len(campaign.decks.get(pile, ())) if campaign.round else DECK_SIZE
        return {"deck": deck, **elsewhere, "discards": len(campaign.discards.get(pile, ()))}

    heroes = campaign.heroes.values()
    held = [campaign.backs.get(card) for hero in heroes for card in hero.hand]
    faded = [
        campaign.backs.get(card)
        for hero in heroes
        for card in (*hero.spells, hero.quest, *(each.construct for each in hero.realm))
    ]
    return {
        "land": piled("land", table=len(campaign.lands), faded=sum(len(hero.realm) for hero in heroes)),
        **{deck: piled(deck, hands=held.count(deck), faded=faded.count(deck)) for deck in DECKS},
    }
