"""Lines and the page for the pantry."""

from collections.abc import Iterable

from gmscreen.commands import kinds
from gmscreen.commands.cards import MORE, Card, Offer
from gmscreen.commands.kinds import Choice, Pick
from gmscreen.commands.registry import Topic, arg
from gmscreen.commands.salt_and_thorn import picks
from gmscreen.ink import Line, Span, dim, heading
from gmscreen.rules.move import Count
from gmscreen.rules.salt_and_thorn import pantry
from gmscreen.rules.salt_and_thorn.lore import Lore
from gmscreen.rules.salt_and_thorn.pantry import material_name
from gmscreen.rules.salt_and_thorn.state import Move

PANTRY = Topic("The pantry")


def _uses(lore: Lore, material: str) -> str:
    charms = [charm for charm in lore.charms.values() if material in charm.materials]
    return ", ".join(charm.name + " (uses 1)" * (material in charm.consumes) for charm in charms)


def _counted(asking: picks.Asking) -> Iterable[Choice]:
    for id_, stock in asking.campaign.pantry.items():
        yield Choice(id_, material_name(id_), f"{stock} left", about=[_uses(asking.lore, id_)])


def _materials(asking: picks.Asking) -> Iterable[Choice]:
    yield from _counted(asking)
    for id_ in pantry.materials(asking.lore):
        if id_ not in asking.campaign.pantry:
            yield Choice(id_, material_name(id_), "not counted", about=[_uses(asking.lore, id_)])


@PANTRY.command(
    "pantry",
    "Count a material, or change its count",
    arg("material", Pick("material", _materials)),
    arg("count", kinds.COUNT),
)
def count_stock(move: Move, material: str, count: Count) -> None:
    pantry.count_stock(move, material, count)


@PANTRY.command(
    "pantry stop", "Stop counting a material", arg("material", Pick("material", _counted, "None is counted."))
)
def stop_counting(move: Move, material: str) -> None:
    pantry.stop_counting(move, material)


@PANTRY.command("show pantry", "Open the pantry", looks=True)
def pantry_page(move: Move) -> Card:
    stocks = move.campaign.pantry
    body: list[Line] = [
        [
            Span(f"{material_name(id_):<14}", "bold", f"pantry {id_} {MORE}"),
            Span(f"{stock or 'none':>4}  ", "hang accent" if stock else "hang ill"),
            dim(_uses(move.lore, id_)),
        ]
        for id_, stock in stocks.items()
    ] or [[dim("Nothing is counted. c counts a material; at none, its charms cannot be worked.")]]
    if plenty := [material_name(id_).lower() for id_ in pantry.materials(move.lore) if id_ not in stocks]:
        body += [[], heading("Not counted, so never short"), [dim(", ".join(plenty))]]
    offers = [
        Offer("c", "count", f"pantry {MORE}"),
        *[Offer("x", "stop counting", f"pantry stop {MORE}")] * bool(stocks),
    ]
    return Card("The pantry", body, offers, page=True)
