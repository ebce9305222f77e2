"""The foot of the screen with no prompt open: the last move, any banner or card, what is offered, and the key bar."""

from collections.abc import Sequence
from itertools import takewhile

from gmscreen.controller import Controller
from gmscreen.controller.keymap import CLOSE
from gmscreen.engine.cards import Card, Key, Offer, key_name
from gmscreen.engine.move import Event
from gmscreen.engine.text import Span, StyledLine, event_line, event_lines, joined, spans
from gmscreen.storage.history import Entry
from gmscreen.widgets.box import rule
from gmscreen.widgets.fitting import Row, at_most, centre, clip, flow, spread, width_of, wrap, wrap_all

_ALWAYS = ("menu", "menu-too", "undo", "help")


def offer_line(offer: Offer) -> StyledLine:
    return [
        Span(key_name(offer.key), "key", offer.line),
        Span(f" {offer.label}".rstrip(), "", offer.line),
    ]


def dock(controller: Controller, width: int, least: int, most: int) -> list[Row]:
    """From `least` to `most` rows."""
    inner = width - 2
    card, offers = None if controller.page else controller.card, controller.offers
    card = card if card and card.title else None
    front = controller.page or card
    covers = front and (front.alone or (front is controller.passing and not front.follows))
    events = _events(controller) if controller.notice or controller.broken or not covers else []
    phones = [] if controller.notice or controller.broken or covers else _from_phones(controller)
    banners = _banners([*events, *(event for entry in phones for event in entry.events)], width)
    keys = _offers(controller, card, offers, inner) + (
        [] if controller.page else [_key_bar(controller, card, offers, inner)]
    )
    # Long names would cut off the end of a title, which has the target or the thresholds.
    heading, *run_on = (wrap([card.title], width - 8) if card else []) or [[]]
    boxed = [*run_on, *wrap_all(card.body, inner)] if card else []
    room = most - len(banners) - len(keys) - 1
    rest = [event for event in events if event.tone != "banner"]
    told, free = wrap_all(event_lines(rest), inner), max(1, room - len(boxed))
    # The GM may be reading their own last move aloud, so the phones' take at most half of its room.
    joining = _phone_rows(phones, bool(card), max(free - len(told), free // 2), inner)
    told = [*at_most(told, free - len(joining), inner), *joining]
    if card and card.side_by_side and len(boxed) > room - len(told):
        boxed = [*run_on, *(clip(line, inner) for line in card.body)]
    boxed = at_most(boxed, room - len(told), inner)
    if card:
        words = "".join(span.text for span in heading) if run_on else card.title
        title = rule([Span(f" {words} ", f"{card.style} chip")], width, style=card.style)
        # The card keeps to the foot, so that it holds still however long the last move is.
        spare = least - len(banners) - len(told) - 1 - len(boxed) - len(keys)
        earlier = [] if banners or covers else _earlier(controller, spare, inner)
        rows = [*banners, *[list[Span]()] * (spare - len(earlier)), *_indented([*earlier, *told]), title]
        rows += _indented(boxed)
    else:
        spare = least - len(keys) - len(told) - max(1, len(banners))
        # The rule gives way to the words, so that the panes seldom have to move.
        rows = [
            *(banners or [rule((), width)] * (spare >= 0)),
            *_indented([*([] if banners or covers else _earlier(controller, spare, inner)), *told]),
        ]
    return [*rows, *[list[Span]()] * (least - len(rows) - len(keys)), *_indented(keys)]


def _indented(rows: Sequence[Row]) -> list[Row]:
    return [[Span(" "), *row] for row in rows]


def _events(controller: Controller) -> Sequence[Event]:
    if controller.broken:
        return [Event(f"{controller.broken} Mend it in your editor, and play goes on.", "ill"), *controller.notice]
    return controller.notice or [event for entry in _own(controller) for event in entry.events if not event.folded]


def _own(controller: Controller) -> list[Entry]:
    """The GM's last move, if there is one."""
    return [entry for entry in controller.table.recent if not entry.receipt][-1:]


def _from_phones(controller: Controller) -> list[Entry]:
    """Each player's latest move since the GM's own, the newest first."""
    latest: dict[str, Entry] = {}
    for entry in takewhile(lambda entry: entry.receipt, reversed(controller.table.recent)):
        latest.setdefault(entry.by, entry)
    return list(latest.values())


def _phone_rows(newest_first: Sequence[Entry], beside_a_card: bool, height: int, width: int) -> list[Row]:
    """A move of asides alone, such as a roll that waits, is left for the card to tell."""
    rows: list[Row] = []
    for entry in newest_first:
        events = [event for event in entry.events if not event.folded and event.tone != "banner"]
        if not beside_a_card or any(event.tone != "aside" for event in events):
            rows = [*at_most(wrap(event_line(events), width), height - len(rows), width), *rows]
    return rows


def _banners(events: Sequence[Event], width: int) -> list[Row]:
    texts = list(dict.fromkeys(event.text for event in events if event.tone == "banner"))[-3:]
    rows = [row for text in texts for row in wrap([f"✦ {text.removesuffix('.').upper()} ✦"], width - 2)]
    return [centre(row, width, "accent chip") for row in rows]


def _earlier(controller: Controller, count: int, width: int) -> list[Row]:
    """Spare rows show the moves before the last."""
    told = () if controller.notice else (*_own(controller), *_from_phones(controller))
    moves = [e for e in controller.table.recent if e.stands and e not in told]
    return [
        clip([Span(" ".join(e.text for e in entry.events if not e.folded), "faint")], width)
        for entry in moves[-count:]
        if count > 0
    ]


def _offers(controller: Controller, card: Card | None, given: Sequence[Offer], width: int) -> list[Row]:
    offers = [offer for offer in given if offer.label]
    if controller.page:
        offers += [Offer("↑ ↓", "choose" if controller.page.stops else "scroll", ""), Offer("escape", "close", CLOSE)]
    elif card and card is controller.passing:
        offers.append(Offer("escape", "close", CLOSE))
    elif not card:
        cues = (key for key in controller.table.keys_now() if key.cue and key.key)
        offers += [_offered(controller, key) for key in cues if all(key.key != offer.key for offer in offers)]
    if not controller.page and any(map(_went_ahead, _from_phones(controller))):
        refusing = (key for key in controller.table.keys_now() if key.id == "refuse" and key.key)
        offers += [_offered(controller, key) for key in refusing if all(key.key != offer.key for offer in offers)]
    return flow(map(offer_line, offers), width)


def _went_ahead(entry: Entry) -> bool:
    """A player's answer that needed no word from the GM."""
    answered = entry.stands and entry.action and entry.action.answers
    return bool(answered) and any(event.tone != "aside" for event in entry.events)


def _offered(controller: Controller, key: Key) -> Offer:
    return Offer(key.key, key.label, controller.filled(key.line))


def _key_bar(controller: Controller, card: Card | None, offers: Sequence[Offer], width: int) -> Row:
    """Always the last row. A key fades while a card has another use for it, or an open roll holds it up."""
    table, taken = controller.table, {offer.key for offer in offers}
    taken |= {"enter"} if card and card is controller.passing else set()

    def hint(key: Key) -> StyledLine:
        command = table.game.commands.get(key.line.partition(" ")[0])
        if key.key in taken or (command and table.game.why_blocked(table.campaign, command)):
            return [Span(f"{key_name(key.key)} {key.label}", "faint")]
        return [span._replace(style=span.style or "dim") for span in spans(offer_line(_offered(controller, key)))]

    hinted = [key for key in table.keys_now() if key.hint and key.key]
    always = joined((hint(key) for key in hinted if key.id in _ALWAYS), "  ")
    now = flow((hint(key) for key in hinted if key.id not in _ALWAYS), width - width_of(always) - 2)
    return spread(now[0] if now else [], always, width)
