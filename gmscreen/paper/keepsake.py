"""The players' keepsake, as a page to print. It is given their words, never the campaign."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gmscreen.engine.hindsight import Account, Keepsake
from gmscreen.engine.text import plain
from gmscreen.paper.chart import drawn
from gmscreen.paper.markup import document, tag

_SPRIGS = 30


def page(keepsake: Keepsake) -> str:
    party = (tag("li", tag("b", name), " ", tag("i", about)) for name, about in keepsake.party)
    cover = tag("header", _wreath(), tag("h1", keepsake.name), tag("p", keepsake.subtitle), tag("ul", *party))
    seasons = [tag("div.season", tag("h3", name), *(tag("p", p) for p in story)) for name, story in keepsake.seasons]
    name, words = keepsake.ending
    epilogues = (tag("blockquote", tag("h3", who), tag("p", text)) for who, text in keepsake.epilogues)
    return document(
        f"{keepsake.name}: a keepsake",
        "keepsake",
        cover,
        tag("section", tag("h2", "The story"), *(seasons or [tag("p.voice", "There is nothing to tell yet.")])),
        *_map(keepsake),
        tag("section.account", *_account(keepsake.account)),
        tag("section.ending", tag("h2", "The ending"), tag("p.title", name), tag("p.voice", words), *epilogues),
        tag("footer", _wreath()),
    )


def _map(keepsake: Keepsake) -> Iterator[Element]:
    if keepsake.map:
        keys = (tag("li", drawn([key[:1]], ""), plain(key[1:])) for key in keepsake.legend)
        chart = tag("figure", drawn(keepsake.map, keepsake.map_title))
        yield tag("section.map", tag("h2", keepsake.map_title), chart, tag("ul", *keys))


def _account(account: Account) -> Iterator[Element]:
    yield from (tag("h2", account.title), tag("p.voice", account.opening))
    for column in account.columns:
        lead = tag("p.lead", column.lead if column.entries else column.blank)
        yield tag("div.column", tag("h3", column.title), lead, *(tag("p.entry", each.text) for each in column.entries))
    yield tag("p.voice.closing", account.closing)
    if account.uncounted:
        yield tag("p.note", account.uncounted)


def _wreath() -> Element:
    """A ring of thorn in leaf and berry, round the eight spokes of the Wheel."""
    parts = []
    for strand in range(3):
        turns = [step * math.tau / 180 for step in range(180)]
        radii = [(turn, 74 + 4.5 * math.sin(10 * turn + strand * math.tau / 3)) for turn in turns]
        parts.append(tag("polygon", points=" ".join(f"{r * math.sin(a):.1f},{r * math.cos(a):.1f}" for a, r in radii)))
    for n in range(_SPRIGS):
        sprig = [tag("path.thorn", d="M-1-78l-3-12l6 12zM5-70l5 10l-2.5-10z")]
        if n % 3:
            sprig.append(
                tag("path.leaf", d="M4-78q-1-11 11-14q2 11-11 14z" if n % 3 == 1 else "M0-70q-9 2-9 12q10-2 9-12z")
            )
        else:
            sprig += [tag("circle.haw", cx=x, cy=y, r=2.3) for x, y in ((5, -83), (9.5, -81), (8.5, -86.5))]
        parts.append(tag("g", *sprig, transform=f"rotate({n * 360 / _SPRIGS})"))
    for n in range(8):
        spoke = "M0-7V-30M0-46l4 8l-4 8l-4-8z" if n % 2 == 0 else "M0-7V-34M0-42l2.5 4l-2.5 4l-2.5-4z"
        parts.append(tag("path.spoke" + ".great" * (n % 2 == 0), d=spoke, transform=f"rotate({n * 45})"))
    rings = (tag("circle.spoke", r=radius) for radius in (7, 24, 26))
    return tag("svg.wreath", *parts, *rings, viewBox="-100 -100 200 200", aria_hidden="true")
