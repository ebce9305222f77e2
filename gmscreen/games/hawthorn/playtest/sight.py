"""What a bot may know: the game with every hidden card taken out, and what follows from it."""

from functools import lru_cache

from msgspec.structs import replace

from gmscreen.games.hawthorn.rules import dice
from gmscreen.games.hawthorn.rules.cards import RESOURCES, Combatant, Content
from gmscreen.games.hawthorn.rules.hexes import NEXUS
from gmscreen.games.hawthorn.rules.state import Campaign, Hero, actor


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
        self.wounds = self.card.health - self.me.health
        self.purse = sum(self.me.cache.get(good, 0) for good in RESOURCES)
        self.lands_short = max(0, self.values.lock_lands - len(self.me.realm))
        self.green = self.me.level < self.values.lock_level
        """Whether it still needs experience."""
        self.ready = self.qualified(self.me)
        self.endgame = self.ready or any(rival.locking for rival in self.rivals.values())
        self.needs_rest = self.me.health <= 2 and self.wounds > 0 and self.values.hedge_healing > 0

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


def outlasts(health: int, dealt: float, foes_health: int, taken: float) -> float:
    return health * dealt / max(foes_health * taken, 0.01)
