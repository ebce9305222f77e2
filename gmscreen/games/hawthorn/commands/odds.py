"""The exact odds of one strike."""

from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import Kind, plain_choices
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.hawthorn.rules import dice
from gmscreen.games.hawthorn.rules.state import Move

ODDS = Topic("Odds")
_BAR = 20
_USUAL = plain_choices(f"{count}{colour}" for count in (1, 2, 3) for colour in dice.FACES)


def _read(text: str) -> str:
    return dice.written(dice.pool(text))


@ODDS.command(
    "odds",
    "The chance of each damage, as in odds 3g 2y, or odds 2g1r 1y",
    arg("attack", Kind("attack dice", _read, _USUAL)),
    arg("defence", Kind("defence dice", _read, _USUAL)),
    query=True,
)
def odds(move: Move, attack: str, defence: str) -> Card:
    chances = dice.odds(attack, defence, move.content.values.leftover_balanced)
    mean, widest = dice.mean(chances), max(len(str(chance)) for chance in chances)
    body: list[StyledLine] = [
        [
            f"{damage} damage ".rjust(9 + (len(chances) > 10)),
            Span(f"{float(chance):>7.2%}  ", "bold"),
            dim(f"{chance!s:<{widest}}  "),
            Span("■" * round(chance * _BAR), "accent"),
        ]
        for damage, chance in enumerate(chances)
    ]
    body.append(["Average damage ", Span(f"{float(mean):.3f}", "bold"), dim(f" ({mean})")])
    return Card(f"{dice.spoken(attack).capitalize()} against {dice.spoken(defence)}", body, page=len(body) > 7)
