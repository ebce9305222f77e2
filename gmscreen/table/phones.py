"""The GM's lines and key for the players' phones. Nothing of the server is loaded until one is used."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Key
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.schema import Frozen
from gmscreen.table.common import Host

if TYPE_CHECKING:
    from gmscreen.table.hosting import Hosting
    from gmscreen.web.access import Access

KEYS = [Key("I", "phones", "invite them", "phones", words="Invite the players' phones")]


class Serving(Host, Protocol):
    """What these lines need of the table."""

    phones: "Hosting | None"
    phones_changed: Callable[[], None] | None

    @property
    def campaign(self) -> Any: ...
    def serve(self) -> "Hosting": ...
    def stop_serving(self) -> None: ...


def commands(table: Serving) -> Topic:
    topic = Topic("The players' phones")

    def serving() -> "Hosting":
        if table.phones is None:
            raise Refused("Nothing is being served to the phones.")
        return table.phones

    def access() -> "Access":
        from gmscreen.table.hosting import access_to

        found = table.phones.access if table.phones else access_to(table)
        found.refresh()
        return found

    def change_access(change: Callable[["Access"], None]) -> None:
        change(found := access())
        if found.unsaved:
            trouble = f"{found.path.parent} cannot be written"
            if table.phones is None:
                raise Refused(f"{trouble}, so the links and seats are as they were.")
            table.store.notices.append(f"{trouble}, so the old links and seats come back when you next serve.")

    def page(tv: bool = False) -> Card | None:
        from gmscreen.table.phones_page import phones_page

        return phones_page(table.phones, table.campaign.settings.sheets == "screen", tv) if table.phones else None

    def then_the_page(work: Callable[[], object], tv: bool = False) -> Callable[[], Card | None]:
        def errand() -> Card | None:
            work()
            return page(tv)

        return errand

    def show(move: Move[Frozen, object], tv: bool) -> Card | None:
        if table.phones and table.phones.server.running:
            return page(tv)
        if table.phones_changed is None:
            raise Refused("That needs the screen. To serve the phones without it, run gmscreen serve.")
        move.foresee("Starts serving this campaign on the local network, and shows the code to scan.")
        move.errand = then_the_page(table.serve, tv)
        return None

    topic.command("phones", "Invite the players' phones: show the code to scan, and who is connected", query=True)(
        lambda move: show(move, tv=False)
    )
    topic.command("phones tv", "Show the link for a TV, which can only watch", query=True)(
        lambda move: show(move, tv=True)
    )

    def taken(context: kinds.Context[Frozen, object]) -> list[kinds.Choice]:
        seats = access().kept.seats
        return [kinds.Choice(pc, hero.name) for pc, hero in table.campaign.party.items() if pc in seats]

    @topic.command(
        "phones free",
        "Free a PC's seat, so that another phone can take it",
        arg("pc", kinds.Pick("seat", taken, "No phone has a seat.")),
        query=True,
    )
    def free(move: Move[Frozen, object], pc: str) -> None:
        move.say(f"{table.campaign.party[pc].name}'s seat is free for any phone that has the link.")
        move.errand = then_the_page(lambda: change_access(lambda found: found.free(pc)))

    @topic.command("phones renew", "Make new links, and shut out whoever has the old ones", query=True)
    def renew(move: Move[Frozen, object]) -> None:
        move.say("Both links are new, and every seat is free. Everyone scans again.")
        move.errand = then_the_page(lambda: change_access(lambda found: found.renew()))

    @topic.command("phones address", "Serve at the laptop's next address", query=True)
    def address(move: Move[Frozen, object]) -> None:
        phones = serving()

        def step() -> None:
            if not phones.next_address():
                move.say("This laptop has no other address. Is it on the players' Wi-Fi?", "ill")

        move.foresee("The link changes, so everyone scans again.")
        move.errand = then_the_page(step)

    @topic.command("phones stop", "Stop serving the phones", query=True)
    def stop(move: Move[Frozen, object]) -> None:
        serving()
        move.say("The phones are cut off. Their seats and the link are kept for next time.")
        move.errand = table.stop_serving

    return topic
