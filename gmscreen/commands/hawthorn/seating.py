"""Before the game: the heroes, their opening hands, and the start."""

from gmscreen.commands import kinds
from gmscreen.commands.hawthorn.sight import Asking
from gmscreen.commands.kinds import Choice, Pick
from gmscreen.commands.registry import Command, Topic, arg, option
from gmscreen.rules.hawthorn import moves, wording
from gmscreen.rules.hawthorn.cards import ALIGNMENTS, Alignment
from gmscreen.rules.hawthorn.state import FEWEST_HEROES, HAND, MOST_HEROES, Campaign, Move

SEATING = Topic("Before the game")
ADDING_HINT = "Two to four. Give a name, then seelie or unseelie: Wren seelie."


def _hero_cards(asking: Asking) -> list[Choice]:
    return [
        Choice(id_, card.name, card.alignment, about=[wording.text(card)])
        for id_, card in asking.lore.heroes.items()
        if asking.args.get("alignment", card.alignment) == card.alignment
    ]


_HERO = Pick("hero", lambda asking: [Choice(id_, hero.name) for id_, hero in asking.campaign.heroes.items()])


@SEATING.command(
    "hero add",
    "Seat a hero",
    arg("name", kinds.name()),
    arg("alignment", kinds.one_of("alignment", ALIGNMENTS)),
    option("card", Pick("hero card", _hero_cards), "which hero card"),
)
def hero_add(move: Move, name: str, alignment: Alignment, card: str | None = None) -> None:
    moves.add_hero(move, name, alignment, card)


@SEATING.command(
    "hero mix",
    "Choose how many of the opening seven come from a hero's own deck",
    arg("hero", _HERO),
    arg("own", kinds.number("number of cards", 0, HAND)),
)
def hero_mix(move: Move, hero: str, own: int) -> None:
    moves.choose_mix(move, hero, own)


@SEATING.command("start", "Shuffle, deal and begin")
def start(move: Move) -> None:
    moves.start(move)


def hindrance(campaign: Campaign, command: Command) -> str | None:
    if campaign.round:
        return "The game has already started."
    if command.name == "hero add" and len(campaign.heroes) >= MOST_HEROES:
        return f"All {MOST_HEROES} hedges are taken."
    if command.name == "start" and len(campaign.heroes) < FEWEST_HEROES:
        return f"A game needs {FEWEST_HEROES} to {MOST_HEROES} heroes. Add one, as in: hero add Wren seelie."
    return None
