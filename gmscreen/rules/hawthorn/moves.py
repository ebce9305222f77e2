"""The way in, for the prompt and for bots: what may be done now, and doing it.

| Verb | Args | When |
|---|---|---|
| ready | | the actor takes the laptop; until then `play` and `discard` are neither listed nor allowed |
| move | e, se, sw, w, nw or ne | onto a rival's hedge, it invades |
| extract | the land's dweomer or resource, such as `fire` | |
| draw | seelie, unseelie or mundane | in a fight too |
| play | a card; then a rival if it is aimed, or a faded land for a construct | any of the five kinds |
| cast | a held spell; then a rival if it is aimed | in a fight, neither takes a rival |
| discard | a card in the hand | free |
| abandon | a held spell, or the quest | free |
| fade | `land`; or `creature` and a faded land | the creature is `Hero.beaten` |
| attack | a rival, a human, or the creature `Hero.met` | on the same hex |
| befriend | | `Hero.met` |
| prank | a human | on the same hex |
| delve | | `Hero.dungeon` |
| lock | | on the nexus |
| strike, flee | | in a fight; a creature or human strikes back in the same move |
| defend | | a hero is struck at by a hero, and may first play or cast |
| end | | |

`perform` fills in a last arg that is left out, if only one would do.
"""

from collections.abc import Sequence

from gmscreen.rules.hawthorn.cards import Alignment, Lore
from gmscreen.rules.hawthorn.state import Action, Campaign, Move, actor, hand_open

__all__ = ["Action", "actor", "add_hero", "cards_by_place", "choose_mix", "hand_open", "legal", "perform", "start"]


def legal(campaign: Campaign, lore: Lore) -> list[Action]:
    """All that the actor may do. It is empty only before the start and after a win."""
    raise NotImplementedError


def perform(move: Move, verb: str, args: Sequence[str] = ()) -> None:
    """Do it for the actor, or refuse with the reason."""
    raise NotImplementedError


def add_hero(move: Move, name: str, alignment: Alignment, card: str | None = None) -> None:
    """Seat a hero, whose id is the slug of its name. With no card, it takes the first free one of its alignment."""
    raise NotImplementedError


def choose_mix(move: Move, who: str, own: int) -> None:
    """Before the start: how many of this hero's opening seven come from its own deck. The rest are mundane."""
    raise NotImplementedError


def start(move: Move) -> None:
    raise NotImplementedError


def cards_by_place(campaign: Campaign) -> dict[str, dict[str, int]]:
    """For `land`: deck, table, discards, faded. For each other deck: deck, hands, faded, discards."""
    raise NotImplementedError
