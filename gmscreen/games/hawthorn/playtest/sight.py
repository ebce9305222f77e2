"""What a bot may know: the game with every hidden card taken out, and the chances that follow from it."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import DECK_SIZE, RESOURCES, Combatant, Content, Effect
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.fights.sides import joined
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, around
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import Campaign, Hero, actor


class Sight:
    def __init__(self, campaign: Campaign, content: Content) -> None:
        self.who = actor(campaign)
        self.me = campaign.heroes[self.who]
        self.rivals = {
            id_: replace(hero, hand=("",) * len(hero.hand)) for id_, hero in campaign.heroes.items() if id_ != self.who
        }
        self.lands = {at: content.land(id_) for at, id_ in campaign.lands.items() if at not in campaign.veiled}
        self.humans, self.fight, self.round = campaign.humans, campaign.fight, campaign.round
        self.turn, self.my_turn = campaign.turn, campaign.turn == self.who
        self.content, self.values, self.card = content, content.values, content.hero(self.me.card)
        quest = content.cards.get(self.me.quest)
        self.quest = quest if isinstance(quest, designs.Quest) else None
        self.wounds = self.card.health - self.me.health
        self.purse = sum(self.me.cache.get(good, 0) for good in RESOURCES)
        self.lands_short = max(0, self.values.lock_lands - len(self.me.realm))
        self.green = self.me.level < self.values.lock_level
        """Whether it still needs experience."""
        self.ready = self.qualified(self.me)
        self.endgame = self.ready or any(rival.locking for rival in self.rivals.values())
        self.needs_rest = self.me.health <= 2 and self.wounds > 0 and self.values.hedge_healing > 0

    @cached_property
    def usual_fade(self) -> float:
        """What a land of the deck costs, on average."""
        return sum(land.fade * land.copies for land in self.content.lands.values()) / DECK_SIZE

    @cached_property
    def _rounds_for(self) -> tuple[float, float]:
        """A guess at how long its levels will take, and its lands."""
        owed = max(0, self.usual_fade * self.lands_short - self.purse)
        return self.experience_short(self.me) / 3.5, self.lands_short + owed / (2.5 + len(self.me.realm))

    @property
    def rounds_left(self) -> float:
        return max(self._rounds_for)

    @property
    def work_left(self) -> float:
        """In rounds, the experience and resources that it has yet to find."""
        return sum(self._rounds_for) - self.lands_short

    @cached_property
    def lag(self) -> float:
        """Towards 1 if it is lands that hold it back, and towards -1 if it is levels."""
        levels, lands = self._rounds_for
        return (lands - levels) / (lands + levels + 2)

    def depth(self, at: str = "") -> int:
        return heroes.depth(self.me, self.content, at)

    def unseen(self, at: str) -> int:
        """How many lands a step to this hex would turn face up."""
        hedges = [hero.hedge for hero in (self.me, *self.rivals.values())]
        return sum(near not in self.lands and near not in (NEXUS, TAVERN, *hedges) for near in around(at).values())

    def experience_short(self, hero: Hero) -> int:
        if hero.level >= self.values.lock_level:
            return 0
        return max(0, self.values.levels[self.values.lock_level - 2] - hero.experience)

    def qualified(self, hero: Hero) -> bool:
        return hero.level >= self.values.lock_level and len(hero.realm) >= self.values.lock_lands

    def threat(self, hero: Hero) -> float:
        """How much it is worth to set this rival back."""
        if hero.locking:
            return 100
        if self.qualified(hero):
            return 4 if hero.at == NEXUS else 1.5
        return 0.5 + (hero.level + len(hero.realm)) / 10

    def odds_against(self, foe: Combatant, level: int, health: int) -> float:
        """How many times over it would expect to outlast this foe, by the printed dice."""
        mine, theirs = self.me.level - 1, level - 1
        dealt = blow(self.card.attack[mine], foe.defence[theirs])
        return outlasts(self.me.health, dealt, health, blow(foe.attack[theirs], self.card.defence[mine]))

    def odds_against_rival(self, rival: Hero) -> float:
        return self.odds_against(self.content.hero(rival.card), rival.level, rival.health)


@lru_cache(maxsize=4096)
def blow(attack: str, defence: str) -> float:
    """The mean damage."""
    return float(dice.mean(dice.odds(attack, defence)))


@lru_cache(maxsize=64)
def chances(rolled: str) -> tuple[float, float]:
    """That the best die is a plain success, and that it is exceptional."""
    results = dice.results(rolled)
    best = sum(chance for result, chance in results.items() if result.exceptional)
    return float(1 - results[dice.Result()] - best), float(best)


def outlasts(health: int, dealt: float, foes_health: int, taken: float) -> float:
    return health * dealt / max(foes_health * taken, 0.01)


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
            case designs.Harm():
                foe = foe._replace(health=foe.health - effect.amount)
            case designs.Shield():
                user = user._replace(health=user.health + effect.amount)
            case designs.Heal():
                user = user._replace(health=user.health + min(effect.amount, max(0, wounds)))
            case designs.Boost(side="attack"):
                user = user._replace(attack=joined(user.attack, effect.dice))
            case designs.Boost():
                user = user._replace(defence=joined(user.defence, effect.dice))
            case designs.Hinder(side="attack"):
                letters = dice.pool(foe.attack)
                foe = foe._replace(attack=dice.written(letters[: -effect.amount] or letters[:1]))
            case designs.Hinder():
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
