"""What came up in one game, read from the position before and after each move."""

from collections import Counter
from dataclasses import dataclass, field

from gmscreen.games.hawthorn.rules.state import Action, Campaign


@dataclass
class Tally:
    actions: Counter[str] = field(default_factory=Counter)
    """By verb, with `invade`, `fade-land` and `fade-creature` told apart."""
    creature_fights: Counter[str] = field(default_factory=Counter)
    """Won, lost and fled."""
    duels: list[int] = field(default_factory=list)
    """The strikes in each."""
    first_to_lock: int | None = None
    """Its seat."""

    def count(self, before: Campaign, action: Action, after: Campaign) -> None:
        verb, was, now = action.verb, before.fight, after.fight
        if verb == "ready":
            return
        invaded = verb == "move" and now and now.invasion
        self.actions["invade" if invaded else f"fade-{action.args[0]}" if verb == "fade" else verb] += 1
        if verb == "lock" and self.first_to_lock is None:
            self.first_to_lock = list(before.heroes).index(before.turn)
        if not was:
            if now and now.kind == "hero":
                self.duels.append(0)
        elif was.kind == "hero":
            self.duels[-1] += verb == "strike"
        elif was.kind == "creature" and (not now or now.dungeon != was.dungeon):
            # Only the winner of a fight with a creature is still on its land.
            stayed = after.heroes[before.turn].at == before.heroes[before.turn].at
            self.creature_fights["fled" if verb == "flee" else "won" if stayed else "lost"] += 1
