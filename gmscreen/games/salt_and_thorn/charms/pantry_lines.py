"""Lines and the page for the pantry."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Count
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import Span, StyledLine, dim, heading
from gmscreen.games.salt_and_thorn.charms import charms
from gmscreen.games.salt_and_thorn.charms.charms import material_name
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Move

PANTRY = Topic("The pantry")


def _uses(content: Content, material: str) -> str:
    charms = [charm for charm in content.charms.values() if material in charm.materials]
    return ", ".join(charm.name + " (uses 1)" * (material in charm.consumes) for charm in charms)


def _counted(context: Context) -> Iterable[Choice]:
    for id_, stock in context.campaign.pantry.items():
        yield Choice(id_, material_name(id_), f"{stock} left", about=[_uses(context.content, id_)])


def _materials(context: Context) -> Iterable[Choice]:
    yield from _counted(context)
    for id_ in charms.materials(context.content):
        if id_ not in context.campaign.pantry:
            yield Choice(id_, material_name(id_), "not counted", about=[_uses(context.content, id_)])


@PANTRY.command(
    "pantry",
    "Count a material, or change its count",
    arg("material", Pick("material", _materials)),
    arg("count", kinds.COUNT),
)
def count_stock(move: Move, material: str, count: Count) -> None:
    charms.count_stock(move, material, count)


@PANTRY.command(
    "pantry stop", "Stop counting a material", arg("material", Pick("material", _counted, "None is counted."))
)
def stop_counting(move: Move, material: str) -> None:
    charms.stop_counting(move, material)


@PANTRY.command("show pantry", "Open the pantry", query=True)
def pantry_page(move: Move) -> Card:
    stocks = move.campaign.pantry
    body: list[StyledLine] = [
        [
            Span(f"{material_name(id_):<14}", "bold", f"pantry {id_} {MORE}"),
            Span(f"{stock or 'none':>4}  ", "hang accent" if stock else "hang ill"),
            dim(_uses(move.content, id_)),
        ]
        for id_, stock in stocks.items()
    ] or [[dim("Nothing is counted. c counts a material; at none, its charms cannot be worked.")]]
    if plenty := [material_name(id_).lower() for id_ in charms.materials(move.content) if id_ not in stocks]:
        body += [[], heading("Not counted, so never short"), [dim(", ".join(plenty))]]
    offers = [
        Offer("c", "count", f"pantry {MORE}"),
        *[Offer("x", "stop counting", f"pantry stop {MORE}")] * bool(stocks),
    ]
    return Card("The pantry", body, offers, page=True)
