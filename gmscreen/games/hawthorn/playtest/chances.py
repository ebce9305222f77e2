"""The chance of winning a fight that is fought to its end."""

from functools import lru_cache
from typing import NamedTuple

from gmscreen.games.hawthorn.rules import cards, dice
from gmscreen.games.hawthorn.rules.cards import Combatant, Effect
from gmscreen.games.hawthorn.rules.sides import joined

_MOST_HEALTH = 20
"""More is reckoned as this, which bounds the work."""


class Fighter(NamedTuple):
    health: int
    """With any shield."""
    attack: str
    defence: str


def printed(card: Combatant, level: int, health: int) -> Fighter:
    return Fighter(health, card.attack[level - 1], card.defence[level - 1])


def swayed(user: Fighter, foe: Fighter, effects: tuple[Effect, ...], wounds: int = 0) -> tuple[Fighter, Fighter]:
    for effect in effects:
        match effect:
            case cards.Harm():
                foe = foe._replace(health=foe.health - effect.amount)
            case cards.Shield():
                user = user._replace(health=user.health + effect.amount)
            case cards.Heal():
                user = user._replace(health=user.health + min(effect.amount, max(0, wounds)))
            case cards.Boost(side="attack"):
                user = user._replace(attack=joined(user.attack, effect.dice))
            case cards.Boost():
                user = user._replace(defence=joined(user.defence, effect.dice))
            case cards.Hinder(side="attack"):
                letters = dice.pool(foe.attack)
                foe = foe._replace(attack=dice.written(letters[: -effect.amount] or letters[:1]))
            case cards.Hinder():
                foe = foe._replace(defence=dice.written(dice.pool(foe.defence)[: -effect.amount]))
    return user, foe


def winning(first: Fighter, second: Fighter) -> float:
    """For the one who strikes first."""
    healths = min(first.health, _MOST_HEALTH), min(second.health, _MOST_HEALTH)
    return _winning(*healths, first.attack, first.defence, second.attack, second.defence)


@lru_cache(maxsize=4096)
def _damage(attack: str, defence: str) -> tuple[float, ...]:
    return tuple(map(float, dice.odds(attack, defence)))


@lru_cache(maxsize=1 << 16)
def _winning(mine: int, theirs: int, attack: str, defence: str, their_attack: str, their_defence: str) -> float:
    if mine <= 0 or theirs <= 0:
        return float(theirs <= 0)
    dealt, taken = _damage(attack, their_defence), _damage(their_attack, defence)
    total = sum(dealt[theirs:]) + sum(
        hit * hurt * _winning(mine - lost, theirs - won, attack, defence, their_attack, their_defence)
        for won, hit in enumerate(dealt[:theirs])
        for lost, hurt in enumerate(taken[:mine])
        if won or lost
    )
    # An exchange that hurts nobody is fought again.
    return total / (1 - dealt[0] * taken[0])
