"""Looking back on a campaign: what a game is handed of its journal, and the account and keepsake that it makes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gmscreen.engine.move import Event, F, facts_in
from gmscreen.engine.text import StyledLine


class Happened(NamedTuple):
    """An event of a move that stands, with a fact or a tale."""

    row: str
    """Its id in the recap, if it has a tale."""
    event: Event
    told: bool
    """Whether the players' recap tells it."""
    session: int


class Past(NamedTuple):
    happened: Sequence[Happened]
    let_in: Mapping[str, str]
    """The rows that the GM has ticked in, each with its words at the time."""
    tell: Callable[[Sequence[Event]], str]
    """Some events as one paragraph of the recap."""

    def facts(self, kind: type[F]) -> Iterator[tuple[F, Happened]]:
        return ((facts_in([each.event], kind)[0], each) for each in self.happened if each.event.tells(kind))


class Reading(NamedTuple):
    """One entry of an account."""

    text: str
    aloud: str
    """As much of it as the players may hear."""
    rows: Sequence[tuple[str, str]] = ()
    """The ids and tales of the recap's rows that let it in or hold it back."""


class Column(NamedTuple):
    title: str
    lead: str
    entries: Sequence[Reading]
    blank: str
    """Said in place of the lead where there is no entry. It must be true whatever is held back."""


class Account(NamedTuple):
    title: str
    opening: str
    columns: Sequence[Column]
    closing: str
    uncounted: str = ""

    def aloud(self) -> "Account":
        """The players' version, which holds nothing else."""

        def heard(column: Column) -> Column:
            return column._replace(entries=[Reading(each.aloud, each.aloud) for each in column.entries if each.aloud])

        return self._replace(columns=[heard(column) for column in self.columns])


class Keepsake(NamedTuple):
    """Words for the players, and nothing of the GM's."""

    name: str
    subtitle: str
    party: Sequence[tuple[str, str]]
    seasons: Sequence[tuple[str, Sequence[str]]]
    account: Account
    map_title: str
    map: Sequence[StyledLine]
    legend: Sequence[StyledLine]
    ending: tuple[str, str]
    epilogues: Sequence[tuple[str, str]]
