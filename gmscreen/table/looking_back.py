"""The lines that read a whole campaign back: its account, and the players' keepsake."""

from collections.abc import Iterator
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Key, Offer, Stop
from gmscreen.engine.hindsight import Account, Past, Reading
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import Span, StyledLine, dim, heading
from gmscreen.notebook import recap
from gmscreen.notebook.evening import save_beside
from gmscreen.notebook.facts import RowTicked
from gmscreen.notebook.host import Host

LOOKING_BACK = "Looking back"
KEYS: list[Key] = []
_MISSPELT = "This waits until the misspelt key in the campaign file is corrected, since a secret could get out."


def commands(host: Host) -> Topic:
    topic = Topic(LOOKING_BACK)
    kept: list[tuple[object, Past]] = []

    def past() -> Past:
        """Read once for each version, since a list asks again at every letter."""
        if not kept or kept[0][0] is not host.store.version:
            journal = host.store.history.do(lambda history: history.journal())
            kept[:] = [(host.store.version, recap.past(host.game, host.context.campaign, journal))]
        return kept[0][1]

    def account() -> Account:
        return host.game.account(host.context.campaign, past())

    def need_no_misspelling() -> None:
        if host.store.version.near_misses:
            raise Refused(_MISSPELT)

    @topic.command("account", "Read the Goodman's account of the Year", query=True)
    def read(move: Move[Any, Any]) -> Card:
        return _gms_page(account())

    @topic.command("account aloud", "Read the account aloud: only what the players know", query=True)
    def aloud(move: Move[Any, Any]) -> Card:
        need_no_misspelling()
        return _page_to_read(account().aloud())

    def tickable() -> dict[str, Reading]:
        return {each.rows[0][0]: each for column in account().columns for each in column.entries if each.rows}

    def choices(context: kinds.Context[Any, Any]) -> Iterator[kinds.Choice]:
        for id_, entry in tickable().items():
            yield kinds.Choice(id_, entry.text, "told" if entry.aloud == entry.text else "held back")

    which = arg("entry", kinds.Pick("entry", choices, "The account has no such entry yet."))

    @topic.command("account tick", "Let the players hear an entry of the account, or hold it back", which)
    def tick(move: Move[Any, Any], entry: str) -> None:
        found = tickable()[entry]
        for row, tale in found.rows:
            move.record(RowTicked(row, tale, found.aloud != found.text))
        move.fold(range(1, len(move.events)))

    @topic.command("keepsake", "Save the players' keepsake beside the campaign, as a page to print", query=True)
    def keepsake(move: Move[Any, Any]) -> None:
        def save() -> None:
            from gmscreen.paper.keepsake import page

            data = page(host.game.keepsake(host.context.campaign, past())).encode()
            move.say(save_beside(host, "keepsake", "keepsake", "html", data), "good")

        need_no_misspelling()
        move.errand = save

    return topic


def _gms_page(account: Account) -> Card:
    body: list[StyledLine] = [[dim("The players hear what is ticked. The rest is for you alone.")], []]
    body += [[dim(account.uncounted)], []] * bool(account.uncounted)
    stops = []
    for column in account.columns:
        body += [heading(column.title), *[[dim("Nothing is entered.")]] * (not column.entries)]
        for entry in column.entries:
            known, line = entry.aloud == entry.text, f"account tick {entry.rows[0][0]}" if entry.rows else ""
            stops.append(Stop(len(body), [Offer("space", "hold it back" if known else "let it in", line)] * bool(line)))
            if known:
                body.append([Span("✓ ", "good hang", line), entry.text])
            else:
                mark = Span("  partly held back" if entry.aloud else "  held back", "accent", line)
                body.append([Span("· ", "dim hang", line), dim(entry.text), mark])
        body.append([])
    offers = [Offer("a", "read it aloud", "account aloud"), Offer("s", "save the keepsake", "keepsake")]
    return Card(account.title, body[:-1], offers, page=True, again="account", stops=stops)


def _page_to_read(account: Account) -> Card:
    body: list[StyledLine] = [[Span(account.opening, "italic")], []]
    for column in account.columns:
        body += [heading(column.title), [Span(column.lead if column.entries else column.blank, "italic")]]
        for entry in column.entries:
            body.append([Span("  ", "hang"), entry.text])
        body.append([])
    body += [[dim(account.uncounted)], []] * bool(account.uncounted)
    body.append([Span(account.closing, "italic")])
    offers = [Offer("a", "your own page", "account"), Offer("s", "save the keepsake", "keepsake")]
    return Card(f"{account.title}, to read aloud", body, offers, "fear", page=True, again="account aloud")
