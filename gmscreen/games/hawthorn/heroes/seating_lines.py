"""Before the game: the heroes, their opening hands, and the start."""

from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import unquoted
from gmscreen.engine.registry import ANYWAY, Command, Topic, arg, option, optional
from gmscreen.engine.words import slug
from gmscreen.games.hawthorn import sight
from gmscreen.games.hawthorn.decks import wording
from gmscreen.games.hawthorn.designs import ALIGNMENTS, Alignment
from gmscreen.games.hawthorn.heroes import seating
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import FEWEST_HEROES, HAND, MOST_HEROES, Bot, Campaign, Move
from gmscreen.games.hawthorn.turns import reply_lines

SEATING = Topic("Before the game")
ADDING_HINT = (
    "Two to four, such as Wren seelie. For the computer to play one, end it with bot or hard: Mab unseelie bot."
)
_LEVEL = Pick("level", kinds.fixed([Choice("easy", "Easy bot"), Choice("hard", "Hard bot")]))
_BOT_WORDS = ("bot", "easy", "hard")
_BOT_NAMES = ("Mab", "Puck", "Oberon", "Titania")


class _LastWord(Pick):
    """Lists the alignments, but reads a bot's words too. As flags, those would be lost from names such as Hard Tom."""

    def values(self, context: kinds.Context[Any, Any]) -> list[Choice]:
        return [*self.choices(context), *(Choice(word, word, rank=1) for word in _BOT_WORDS)]


def _read_seat(name: str, last: str) -> tuple[str, Alignment, Bot]:
    """The name has taken every word but the last."""
    said = set()
    while last in _BOT_WORDS:
        said.add(last)
        name, _, last = name.rstrip().rpartition(" ")
        last = last.lower()
    alignment = next((each for each in ALIGNMENTS if last and each.startswith(last)), None)
    if not (name and alignment):
        raise Refused("Give a name, then seelie or unseelie, then bot: Mab unseelie bot.")
    if said >= {"easy", "hard"}:
        raise Refused("A bot is easy or hard, not both.")
    return unquoted(name.strip()), alignment, "hard" if "hard" in said else "easy" if said else ""


def _hero_cards(context: Context) -> list[Choice]:
    return [
        Choice(id_, card.name, card.alignment, about=[wording.text(card)])
        for id_, card in context.content.heroes.items()
        if context.args.get("alignment", card.alignment) in (card.alignment, *_BOT_WORDS)
    ]


_HERO = Pick("hero", lambda context: [Choice(id_, hero.name) for id_, hero in context.campaign.heroes.items()])


@SEATING.command(
    "hero add",
    "Seat a hero. End with bot, easy or hard for the computer to play it",
    arg("name", kinds.name()),
    arg("alignment", _LastWord("alignment", kinds.one_of("alignment", ALIGNMENTS).choices)),
    option("card", Pick("hero card", _hero_cards), "which hero card"),
)
def hero_add(move: Move, name: str, alignment: str, card: str | None = None) -> None:
    name, court, bot = _read_seat(name, alignment)
    seating.add_hero(move, name, court, card, bot)


@SEATING.command("hero bot", "Seat a rival for the computer to play", arg("level", _LEVEL))
def hero_bot(move: Move, level: Bot) -> None:
    seated = move.campaign.heroes
    name = next(name for name in _BOT_NAMES if slug(name) not in seated)
    alignment = min(reversed(ALIGNMENTS), key=[hero.alignment for hero in seated.values()].count)
    seating.add_hero(move, name, alignment, bot=level)


@SEATING.command(
    "hero card", "Give a seated hero another hero card", arg("hero", _HERO), arg("card", Pick("hero card", _hero_cards))
)
def hero_card(move: Move, hero: str, card: str) -> None:
    seating.choose_card(move, hero, card)


@SEATING.command(
    "hero mix",
    "Choose how many of the opening seven come from a hero's own deck",
    arg("hero", _HERO),
    arg("own", kinds.number("number of cards", 0, HAND)),
)
def hero_mix(move: Move, hero: str, own: int) -> None:
    seating.choose_mix(move, hero, own)


@SEATING.command("start", "Shuffle, deal and begin")
def start(move: Move) -> None:
    before = reply_lines.begin(move)
    seating.start(move)
    reply_lines.follow(move, before)


@SEATING.command(
    "onward",
    "Where the computer plays every hero, have it play one round, or all that are left",
    optional("rounds", kinds.one_of("stretch", ("one", "all"))),
)
def onward(move: Move, rounds: str = "one") -> None:
    before = reply_lines.begin(move)
    if not before.round:
        seating.start(move)
    reply_lines.follow(move, before, one_round=rounds == "one")


@SEATING.command("rematch", "Play again with the same heroes", ANYWAY)
def rematch(move: Move) -> None:
    reply_lines.begin(move)
    seating.rematch(move)
    reply_lines.follow(move, Campaign(move.campaign.name))


def why_blocked(campaign: Campaign, command: Command) -> str | None:
    if command.name == "rematch":
        return None if campaign.round else "No game has been played yet."
    if command.name == "onward":
        if campaign.winner:
            return "The game is over."
        if not sight.bots_to_play(campaign):
            return "The computer takes its turns as part of your moves. This is for a table of bots alone."
        if campaign.round:
            return None
    if campaign.round:
        return "The game has already started."
    if command.name in ("hero add", "hero bot") and len(campaign.heroes) >= MOST_HEROES:
        return f"All {MOST_HEROES} hedges are taken."
    if command.name in ("start", "onward") and len(campaign.heroes) < FEWEST_HEROES:
        return f"A game needs {FEWEST_HEROES} to {MOST_HEROES} heroes. Add a hero first."
    return None
