"""Lines for the last night."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.last_night import attempts, closing, ending_pages
from gmscreen.games.salt_and_thorn.last_night.endings import ENDINGS
from gmscreen.games.salt_and_thorn.state import Ending, Move

LAST_NIGHT = Topic("The last night")
_CHOICES = [Choice(id_, close.name, about=[close.text]) for id_, close in ENDINGS.items()]
_ENDING = arg("ending", Pick("ending", kinds.fixed(_CHOICES)))
_WAY = arg("way", Pick("ending", kinds.fixed([each for each in _CHOICES if each.id != "enclosure"])))


def _last_page(move: Move) -> Card | None:
    ending = move.campaign.year.ending
    return ending_pages.last_page(move.campaign, move.content, ending) if ending else None


@LAST_NIGHT.command("endings", "Show the Great Reckoning's endings, or the one that closed the book", query=True)
def endings(move: Move) -> Card:
    return _last_page(move) or ending_pages.choice_card()


@LAST_NIGHT.command("show ending", "Read an ending as a scene to run", _ENDING, query=True)
def show(move: Move, ending: Ending) -> Card:
    return ending_pages.scene_page(move.campaign, move.content, ending)


@LAST_NIGHT.command(
    "ending",
    "Close the book with an ending",
    _ENDING,
    option("parish", kinds.name("parish"), "the parish that the Hedge takes in, if it grows")._replace(
        ask=lambda context: context.args.get("ending") == "enclosure"
    ),
)
def close(move: Move, ending: Ending, parish: str = "") -> Card | None:
    closing.close(move, ending, parish)
    return None if move.previewing else _last_page(move)


LAST_NIGHT.command("ending run", "The party tries for an ending: start its two countdowns", _WAY)(attempts.begin)
LAST_NIGHT.command("ending stop", "The party gives up the ending that it was trying for")(attempts.give_up)
LAST_NIGHT.command("ending reopen", "Open the closed book again, and play on")(closing.reopen)


def _heroes(context: Context) -> Iterable[Choice]:
    told = context.campaign.epilogues
    for pc, hero in sorted(closing.heroes(context.campaign).items(), key=lambda entry: entry[0] in told):
        yield Choice(pc, hero.name, "told" * (pc in told), about=[told[pc]] if pc in told else [])


@LAST_NIGHT.command(
    "epilogue",
    "Tell what became of a PC, in your words or their player's",
    arg("pc", Pick("PC", _heroes, "There is no PC to tell of.")),
    arg("text", kinds.text("epilogue")),
)
def epilogue(move: Move, pc: str, text: str) -> Card | None:
    closing.tell_epilogue(move, pc, text)
    return None if move.previewing else _last_page(move)


LAST_NIGHT.command("year new", "Begin a new Year, once the book is closed")(closing.new_year)
