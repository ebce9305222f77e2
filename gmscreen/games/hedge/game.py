"""What the two Changeling games answer alike, and the keys that both have."""

from collections.abc import Iterable, Mapping, Sequence

from gmscreen.engine.cards import Card, Key
from gmscreen.engine.evenings import after_a_wrap
from gmscreen.engine.game import Game, Place
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Event, Move, Refused, facts_in, without
from gmscreen.engine.registry import Command
from gmscreen.games.hedge import table_lines
from gmscreen.games.hedge.dice import extended, extended_lines, roll_lines
from gmscreen.games.hedge.facts import PoolRolled
from gmscreen.games.hedge.state import MOST_TRAVELLERS, C, awaited

SHARED_KEYS = [
    *(Key(str(seat), f"seat-{seat}", "pick traveller", f"seat {seat}") for seat in range(1, MOST_TRAVELLERS + 1)),
    Key("p", "pool", "roll dice", "pool …", hint=True),
    Key("r", "roll", "roll traits", "roll {pc} …"),
    Key("R", "other-roll", "other rolls", "rolls …"),
    Key("P", "add-pc", "add a traveller", "pc add …"),
    Key("i", "pc-sheet", "their sheet", "sheet {pc}"),
    Key("L", "clarity", "Clarity", "clarity {pc} …"),
    Key("W", "willpower", "Willpower", "willpower {pc} …"),
    Key("G", "glamour", "Glamour", "glamour {pc} …"),
    Key("I", "integrity", "Integrity", "integrity {pc} …"),
    Key("s", "scene", "next scene", "scene", waits=True),
    Key("S", "session", "next session", "session", waits=True),
]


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

    def calls_for_a_gm_move(self, events: Sequence[Event]) -> bool:
        return any(roll.against_the_players for roll in facts_in(events, PoolRolled)[-1:])

    def answers(self, campaign: C, command: Command) -> Sequence[str]:
        if command.name in ("extended press", "extended boon"):
            return [awaited("choice")]
        return ["extended"] if command.name in ("extended roll", "extended end") else []

    def aftermath(self, move: Move[C, None], before: C) -> None:
        if move.answering and not set(move.answered) <= set(move.answering):
            raise Refused("Something else would be on the screen in place of what it answered.")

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
