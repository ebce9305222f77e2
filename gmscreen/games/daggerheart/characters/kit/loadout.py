"""Domain cards: taking them, and moving them between the loadout and the vault."""

from collections.abc import Sequence

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.characters.abilities import domains, reach
from gmscreen.games.daggerheart.characters.entries.catalogue import name_in
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.rebuilding import rebuild
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import PC

MOST_IN_A_LOADOUT = 5


class Unchosen(Refused):
    """The card has choices, and they are still to be made."""


class Full(Refused):
    """Another card has to leave the loadout first."""


def movable(hero: PC, book: Options) -> list[str]:
    """The cards that take a place in the loadout."""
    return [id_ for id_ in hero.loadout if not (id_ in book.cards and book.cards[id_].pinned)]


def recallable(hero: PC, book: Options) -> list[str]:
    return [id_ for id_ in hero.vault if id_ in book.cards and not book.cards[id_].permanent]


def is_full(hero: PC, book: Options) -> bool:
    return len(movable(hero, book)) >= MOST_IN_A_LOADOUT


def why_not_card(hero: PC, book: Options, id_: str) -> str:
    """What keeps them from taking it, if anything does."""
    card, own, highest = book.cards[id_], domains(hero, book), reach(hero, book, hero.level)
    if own and card.domain not in highest:
        theirs = listed(domain.title() for domain in dict.fromkeys([*own, *highest]))
        return f"{card.name} is of the {card.domain.title()} domain, and {hero.name} has {theirs}."
    if card.domain not in own and card.level > (half := highest.get(card.domain, card.level)):
        return f"{card.name} is level {card.level}, and {hero.name}'s second class reaches only level {half}."
    return f"{card.name} is level {card.level}, and {hero.name} is level {hero.level}." * (card.level > hero.level)


def take(move: Move, pc: str, id_: str, choose: Sequence[str] = (), instead: str = "") -> None:
    hero, card = move.campaign.party[pc], move.content.cards[id_]
    if id_ in hero.cards:
        raise Refused(f"{hero.name} has {card.name} already, in the {'vault' if id_ in hero.vault else 'loadout'}.")
    if reason := why_not_card(hero, move.content, id_):
        move.want(reason)
    if (old := move.content.cards.get(instead) if instead else None) and card.level > old.level:
        move.want(f"{old.name} can be exchanged only for a card of level {old.level} or lower.")
    if len(choose) != card.choose or not set(choose) <= card.choices.keys():
        if not card.choose:
            raise Refused(f"{card.name} has nothing to choose.")
        raise Unchosen(f"{card.name} gives {card.choose} of its {counted(len(card.choices), 'benefit')}. Say which.")
    loadout, vault = _less(hero.loadout, instead), _less(hero.vault, instead)
    chosen = without(hero.chosen, instead)
    takes = f"gives up {name_in(move.content, 'cards', instead)} and takes" if instead else "takes"
    full = len(_less(movable(hero, move.content), instead)) >= MOST_IN_A_LOADOUT and not card.pinned
    if card.permanent or full:
        where = "It stays in the vault for good" if card.permanent else "The loadout is full, so it goes to the vault"
        move.announce(f"{hero.name} {takes} {card.name}. {where}.", "good")
        vault = (*vault, id_)
    else:
        move.announce(f"{hero.name} {takes} {card.name} into the loadout.", "good")
        loadout = _in_place_of(hero.loadout, instead, id_)
    rebuild(move, pc, loadout=loadout, vault=vault, chosen=put(chosen, id_, tuple(choose)) if choose else chosen)


def give_up(move: Move, pc: str, id_: str) -> None:
    hero = move.campaign.party[pc]
    move.announce(f"{hero.name} gives up {name_in(move.content, 'cards', id_)}.")
    rebuild(move, pc, loadout=_less(hero.loadout, id_), vault=_less(hero.vault, id_), chosen=without(hero.chosen, id_))


def to_vault(move: Move, pc: str, id_: str) -> None:
    hero, name = move.campaign.party[pc], name_in(move.content, "cards", id_)
    if id_ not in movable(hero, move.content):
        raise Refused(
            f"{name} never leaves the loadout." if id_ in hero.loadout else f"{name} is in the vault already."
        )
    move.announce(f"{hero.name} moves {name} to the vault.")
    rebuild(move, pc, loadout=_less(hero.loadout, id_), vault=(*hero.vault, id_))


def is_resting(campaign: Campaign) -> bool:
    """From a rest until play resumes, which an action roll does as soon as it is opened."""
    return campaign.used.resting and not (campaign.roll and not campaign.roll.reaction)


def recall_cost(campaign: Campaign, book: Options, id_: str) -> int:
    return 0 if is_resting(campaign) else book.cards[id_].recall


def recall(move: Move, pc: str, id_: str, instead: str = "") -> None:
    hero, book = move.campaign.party[pc], move.content
    name = name_in(book, "cards", id_)
    if id_ not in recallable(hero, book):
        raise Refused(f"{name} {'is in the loadout already' if id_ in hero.loadout else 'cannot leave the vault'}.")
    if instead and instead not in movable(hero, book):
        raise Refused(f"{name_in(book, 'cards', instead)} has no place in the loadout to give up.")
    cost = recall_cost(move.campaign, book, id_)
    swap = f", and {name_in(book, 'cards', instead)} goes to the vault" if instead else ""
    free = " It costs nothing during a rest." * (cost < book.cards[id_].recall)
    move.announce(f"{hero.name} recalls {name}{swap}.{free}")
    tracks.pay_stress(move, pc, cost)
    if is_full(hero, book) and not (instead or book.cards[id_].pinned):
        raise Full(f"{hero.name}'s loadout is full. Say which card goes to the vault to make room for {name}.")
    vault = _in_place_of(hero.vault, id_, instead) if instead else _less(hero.vault, id_)
    rebuild(move, pc, loadout=_in_place_of(hero.loadout, instead, id_), vault=vault)


def _less(cards: Sequence[str], id_: str) -> tuple[str, ...]:
    return tuple(each for each in cards if each != id_)


def _in_place_of(cards: Sequence[str], old: str, new: str) -> tuple[str, ...]:
    return tuple(new if each == old else each for each in cards) if old in cards else (*cards, new)
