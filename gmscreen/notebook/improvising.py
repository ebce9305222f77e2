"""The lines and keys for improvising. What they draw on is loaded when it is first used."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Key, Offer
from gmscreen.engine.move import Move, Refused, facts_in
from gmscreen.engine.parsing import quoted
from gmscreen.engine.registry import DICE, Topic, arg, option, optional
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, dim
from gmscreen.engine.words import slug
from gmscreen.games import folder_of
from gmscreen.notebook.facts import Kept
from gmscreen.notebook.host import Host
from gmscreen.notebook.prep import TITLES, Section

if TYPE_CHECKING:
    from gmscreen.engine.improvising import Improviser

KEYS = [
    Key(
        ";",
        "improvise",
        "make something up",
        "make-up",
        words="Make something up: improvise a person or a place, or roll on a table",
    ),
    Key("Y", "gm-moves", "GM moves", "gm-moves", words="List the GM moves that are live now"),
]
_NOUNS: dict[Section, str] = {"people": "person", "places": "place"}
_WHAT = kinds.Pick("kind", kinds.fixed(kinds.Choice(noun, value=section) for section, noun in _NOUNS.items()))


def _improviser(host: Host) -> "Improviser":
    found: Improviser = import_module(f"gmscreen.games.{folder_of(host.game.id)}.improvising").IMPROVISER
    return found


def with_a_cue(keys: Sequence[Key]) -> list[Key]:
    """After a roll that hands the GM a move, its key is offered."""
    return [key._replace(cue=True) if key.id == "gm-moves" else key for key in keys]


def _names_used(host: Host) -> Iterator[str]:
    yield from _improviser(host).names(host.context.campaign)
    yield from host.notebook.names()
    # The journal remembers those that have since left the prep file.
    for entry in host.store.history.do(lambda history: history.telling(Kept)):
        yield from (kept.name for kept in facts_in(entry.events, Kept))


def _make_up(host: Host, move: Move[Frozen, object], section: Section, name: str = "") -> tuple[str, str]:
    from gmscreen.notebook import making_up

    move.foresee(f"Makes up {f'the rest of {name}' if name else f'a {_NOUNS[section]}'}.")
    move.stop_preview()
    stock, person = _improviser(host).stock(), section == "people"
    name = name or making_up.fresh_name(stock, person, _names_used(host), move.chance)
    return name, making_up.describe(stock, person, move.chance)


def _keep(host: Host, move: Move[Frozen, object], section: Section, name: str, text: str) -> None:
    host.notebook.add(move, section, name, text)
    move.record(Kept(name, TITLES[section], text))


def _offered(host: Host, move: Move[Frozen, object], section: Section, typed: str = "") -> Card:
    name, text = _make_up(host, move, section, typed)
    noun = _NOUNS[section]
    offers = [
        Offer("enter", "keep", f"keep {noun} about={quoted(text)} {name}"),
        Offer("space", "try again", f"make-up {noun} {typed}".strip()),
        Offer("n", "keep under another name", f"keep {noun} about={quoted(text)} {MORE}"),
    ]
    return Card(f"A {noun}", [[Span(name, "bold accent")], [text]], offers)


def offer(host: Host, move: Move[Frozen, object], section: Section) -> Card | None:
    """Somebody or somewhere made up. Away from the screen there is nobody to ask, so it is kept."""
    if host.on_screen:
        return _offered(host, move, section)
    _keep(host, move, section, *_make_up(host, move, section))
    return None


def _tables(host: Host) -> dict[str, kinds.Choice]:
    """The GM's own come first, and take the place of ours by the same name."""
    tables = {id_: kinds.Choice(id_, entry.title, "yours") for id_, entry in host.notebook.prep.under("tables").items()}
    for id_, ours in _improviser(host).stock().tables.items():
        tables.setdefault(id_, kinds.Choice(id_, ours.name, f"{len(ours.rows)} rows"))
    return tables


def _menu(host: Host) -> Card:
    tables = _tables(host)
    ids = dict.fromkeys([*_improviser(host).at_hand(host.context.campaign), *host.notebook.prep.under("tables")])
    offers = [
        Offer("1", "A person", "make-up person"),
        Offer("2", "A place", "make-up place"),
        *(Offer(key, tables[id_].label, f"table {id_}") for key, id_ in zip("3456789", ids, strict=False)),
        Offer("0", "Any table", f"table {MORE}"),
    ]
    return Card("Make something up", offers=offers)


def commands(host: Host) -> Topic:
    topic = Topic("Improvising")
    name = kinds.name()

    @topic.command(
        "make-up", "Offer a person, a place or a table", optional("kind", _WHAT), optional("name", name), query=True
    )
    def make_up(move: Move[Frozen, object], kind: Section | None = None, name: str = "") -> Card:
        return _offered(host, move, kind, name) if kind else _menu(host)

    about = option("about", kinds.Kind("description"), "what is known of them")

    @topic.command("keep", "Keep a person or place that was made up", arg("kind", _WHAT), about, arg("name", name))
    def keep(move: Move[Frozen, object], kind: Section, name: str, about: str = "") -> None:
        _keep(host, move, kind, name, about)

    tables = kinds.Pick("table", lambda _: _tables(host).values())

    @topic.command("table", "Roll on a table, yours or one of the game's", arg("table", tables), DICE)
    def table(move: Move[Frozen, object], table: str) -> Card:
        from gmscreen.notebook.rolling import Roller

        roller = Roller(move, host.notebook.prep, _improviser(host).stock())
        if not (found := roller.table(table)):
            raise Refused(f"There is no table called {slug(table)}.")
        move.foresee(f"Rolls on {found.name}, for your eyes alone.")
        row = roller.roll(found)
        move.say(f"{found.name}: {row}")
        move.say(working := f"({'; '.join(roller.working)})")
        move.fold([len(move.events) - 1])
        return Card(found.name, [[row], [dim(working)]], [Offer("space", "roll again", f"table {table}")])

    page = optional("page", kinds.number("page", 1, 999, ()))

    @topic.command("gm-moves", "List the GM moves that are live now", page, query=True)
    def gm_moves(move: Move[Frozen, object], page: int = 1) -> Card:
        from gmscreen.notebook.gm_moves import card

        return card(host, _improviser(host), page)

    return topic
