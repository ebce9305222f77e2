"""The page with the code to scan, the link and the seats."""

from functools import lru_cache

import segno

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim, heading, joined
from gmscreen.engine.words import counted
from gmscreen.table.hosting import Hosting

_SEATS = {"connected": ("●", "good"), "away": ("◐", "dim"), "free": ("○", "faint")}


@lru_cache(maxsize=2)
def code_for(link: str) -> tuple[bytes, ...]:
    """A row of bytes for each row of a QR code, with 1 for dark."""
    # Capitals make it small enough for 80×24, but some cameras take HTTP:// for plain text.
    parts = ["http", link.removeprefix("http").upper()]
    code = segno.make_qr(parts, error="l")  # type: ignore[arg-type]
    return tuple(bytes(row) for row in code.matrix_iter(border=4))


def phones_page(phones: Hosting, keeps_sheets: bool, tv: bool) -> Card:
    link, televisions = phones.tv_link if tv else phones.link, phones.server.room.televisions()
    if tv:
        lead = "Open this in the TV's browser. It shows the table, and can change nothing."
    else:
        lead = "Each player scans this, on the same Wi-Fi as you, and taps their PC's name."
    body: list[StyledLine] = [[lead], [], [Span(link, "bold accent")], []]
    if phones.out_of_reach:
        body += [[Span(f"{phones.out_of_reach}, then press a.", "ill")], []]
    body.append(heading("Seats"))
    seats = phones.seats().values()
    for state, (mark, style) in _SEATS.items():
        if names := [[name] for name, own in seats if own == state]:
            body.append([Span(f"{mark} {state.title():<10}", f"{style} hang"), *joined(names, ", ")])
    body += [[dim("Nobody is in the party yet.")]] * (not seats)
    body += [[Span(f"● {counted(televisions, 'TV is', 'TVs are')} watching", "good")]] * bool(televisions)
    body += [] if tv else [[], heading("For a TV, which can only watch"), [phones.tv_link]]
    offers = [
        Offer("t", "the players' code" if tv else "the TV's code", "phones" if tv else "phones tv"),
        Offer("f", "free a seat", f"phones free {MORE}"),
        Offer("r", "renew the links", f"phones renew {MORE}"),
        Offer("a", "try another address", "phones address"),
        Offer("x", "stop serving", "phones stop"),
    ]
    if not keeps_sheets:
        body += [[], [dim("The players keep their sheets on paper, so the phones show no Hope, Stress or HP.")]]
        offers.append(Offer("s", "keep the sheets here", "set sheets screen"))
    adapter = next((each.adapter for each in phones.addresses if each.host == phones.server.host), "")
    if not phones.out_of_reach:
        advice = "No luck? Allow Python through the firewall, or put everyone on a phone's hotspot."
        body += [[], [dim(f"{advice} This address is that of {adapter}.")]]
    again = "phones tv" if tv else "phones"
    title = "The TV" if tv else "The players' phones"
    return Card(title, body, offers, page=True, alone=True, again=again, code=code_for(link))
