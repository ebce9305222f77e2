"""What the two Changeling games answer alike."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from gmscreen.engine.cards import Card, Key
from gmscreen.engine.evenings import after_a_wrap
from gmscreen.engine.game import Game, Place
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Event, Move, Refused, facts_in, without
from gmscreen.engine.registry import Command
from gmscreen.games.hedge import table_lines, wounds
from gmscreen.games.hedge.dice import extended, extended_lines, roll_lines
from gmscreen.games.hedge.facts import PoolRolled
from gmscreen.games.hedge.keys import Moment, in_hand, keys_at
from gmscreen.games.hedge.state import C, awaited

TOPICS = (roll_lines.ROLLS, extended_lines.EXTENDED, table_lines.PARTY, table_lines.TIME)
"""In the order that help lists them."""
_RESULTS = {
    "dramatic": "a dramatic failure",
    "failure": "a failure",
    "success": "a success",
    "exceptional": "exceptional",
}


class HedgeGame(Game[C, None]):
    has_a_gm = True
    in_hand = staticmethod(in_hand)

    def content(self, campaign: C) -> None:
        return None

    def greeting(self, campaign: C) -> Card | None:
        task = campaign.extended
        under_way = {"Under way": [f"{task.name}: {extended.progress(task)}"] if task else []}
        return after_a_wrap(
            campaign.story, campaign.session, campaign.scene, lambda: {**self.hanging(campaign), **under_way}
        )

    def after_a_gap(self, campaign: C) -> Card | None:
        return self.greeting(campaign)

    def place(self, campaign: C) -> Place:
        return Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}", campaign.scene)

    @abstractmethod
    def moment(self, campaign: C, /) -> Moment: ...

    @abstractmethod
    def apt(self, campaign: C, pc: str, /) -> Mapping[str, object]: ...

    def keys_now(self, context: Context[C, None], keys: Sequence[Key]) -> Sequence[Key]:
        campaign, pc = context.campaign, context.selected.get("pc", "")
        return keys_at(self.moment(campaign), self.apt(campaign, pc) if pc in campaign.party else {}, keys)

    def calls_for_a_gm_move(self, events: Sequence[Event]) -> bool:
        return any(roll.against_the_players for roll in facts_in(events, PoolRolled)[-1:])

    def answers(self, campaign: C, command: Command) -> Sequence[str]:
        if command.name in ("extended press", "extended boon"):
            return [awaited("choice")]
        return ["extended"] if command.name in ("extended roll", "extended end") else []

    def aftermath(self, move: Move[C, None], before: C) -> None:
        if move.answering and not set(move.answered) <= set(move.answering):
            raise Refused("Something else would be on the screen in place of what it answered.")
        wounds.follow(move, before)

    def retold(self, was: Sequence[Event], now: Sequence[Event]) -> Iterable[str]:
        return [
            f"the roll “{new.label}” is {_RESULTS[new.result]}, not {_RESULTS[old.result]}"
            for old, new in zip(facts_in(was, PoolRolled), facts_in(now, PoolRolled), strict=False)
            if old.label == new.label and old.result != new.result
        ]

    def select(self, context: Context[C, None]) -> Mapping[str, str]:
        party, selected = context.campaign.party, context.selected
        if selected.get("pc") in party:
            return selected
        return without(selected, "pc") | ({"pc": next(iter(party))} if party else {})
