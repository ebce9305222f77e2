"""Before the game: the heroes, their opening hands, and the start."""

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Command, Topic, arg, option
from gmscreen.games.hawthorn.commands.sight import Context
from gmscreen.games.hawthorn.rules import moves, wording
from gmscreen.games.hawthorn.rules.cards import ALIGNMENTS, Alignment
from gmscreen.games.hawthorn.rules.state import FEWEST_HEROES, HAND, MOST_HEROES, Campaign, Move

SEATING = Topic("Before the game")
ADDING_HINT = "Two to four. Give a name, then seelie or unseelie: Wren seelie."


def _hero_cards(context: Context) -> list[Choice]:
    return [
        Choice(id_, card.name, card.alignment, about=[wording.text(card)])
        for id_, card in context.content.heroes.items()
        if context.args.get("alignment", card.alignment) == card.alignment
    ]


_HERO = Pick("hero", lambda context: [Choice(id_, hero.name) for id_, hero in context.campaign.heroes.items()])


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


def why_blocked(campaign: Campaign, command: Command) -> str | None:
    if campaign.round:
        return "The game has already started."
    if command.name == "hero add" and len(campaign.heroes) >= MOST_HEROES:
        return f"All {MOST_HEROES} hedges are taken."
    if command.name == "start" and len(campaign.heroes) < FEWEST_HEROES:
        return f"A game needs {FEWEST_HEROES} to {MOST_HEROES} heroes. Add a hero first."
    return None
