"""Lines and the page for debts and the Teind."""

import re
from collections.abc import Callable, Iterable, Mapping

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import Incomplete, quoted, unquoted
from gmscreen.engine.registry import Param, Topic, arg, flag, option, optional
from gmscreen.engine.text import Span, StyledLine, dim, heading
from gmscreen.engine.words import sentence, slug
from gmscreen.games.daggerheart import picks
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.country.country_lines import VILLAGE
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Campaign, Day, Debt, Move
from gmscreen.games.salt_and_thorn.year import debts
from gmscreen.games.salt_and_thorn.year.year import DAY_NAMES, debt_words, debts_due, parties

DEBTS = Topic("Debts")


def owed(campaign: Campaign) -> dict[str, Debt]:
    """Unpaid debts, soonest first."""
    days = [*DAY_NAMES, None]
    unpaid = [(id_, debt) for id_, debt in campaign.debts.items() if not debt.paid]
    return dict(sorted(unpaid, key=lambda entry: days.index(entry[1].due)))


def debt_choice(campaign: Campaign, id_: str, debt: Debt) -> Choice:
    when = "Teind" if debt.teind else "paid" if debt.paid else DAY_NAMES[debt.due] if debt.due else "no day"
    about = [sentence(debt_words(campaign, debt))]
    return Choice(id_, debt.price, f"{parties(campaign, debt)[0]} · {when}", about=about, home="debts")


def _people(context: Context) -> Iterable[Choice]:
    campaign = context.campaign
    names = [*(village.wise for village in country.villages(campaign).values()), debts.GOODMAN]
    names += [debt.creditor for debt in campaign.debts.values()]
    return [Choice(quoted(name), name) for name in dict.fromkeys(names) if name]


def _who(campaign: Campaign, typed: str) -> tuple[str, str]:
    """A PC's id and name; anybody else as typed. A name that has passed from one PC to another means its bearer."""
    party = campaign.party
    named = (pc for pc, hero in party.items() if slug(hero.name) == slug(typed))
    pc = typed if typed in party else next(named, slug(typed))
    return (pc, party[pc].name) if pc in party else ("", typed)


def _read_free_text(text: str) -> str:
    if stray := re.search(r"\b(by|to|due|price|from)=", text, re.IGNORECASE):
        raise Refused(f"{stray[0]} goes before the free text, and a name of several words goes in double quotes.")
    if not unquoted(text).strip():
        raise Refused("There is nothing between the quotes.")
    return unquoted(text)


_NONE_OWED = "Nothing is owed. Debts are recorded in the GM's book."


def _among(found: Callable[[Campaign], Mapping[str, Debt]]) -> Param:
    def choices(context: Context) -> list[Choice]:
        return [debt_choice(context.campaign, *entry) for entry in found(context.campaign).items()]

    return arg("debt", Pick("debt", choices, _NONE_OWED))


_OWED, _ANY = _among(owed), _among(lambda campaign: campaign.debts)


@DEBTS.command(
    "debt add",
    "Record a price or a promise still to be paid",
    # One word or in quotes, or a name would swallow the price after it.
    option("by", Kind("debtor", kinds.read_name, lambda a: [*picks.pcs(a), *_people(a)]), "who owes it"),
    option("to", Kind("creditor", kinds.read_name, lambda a: [*_people(a), *picks.pcs(a)]), "who is owed"),
    option("due", frame_picks.DAY, "the hinge-day it falls due"),
    option("price", kinds.text("price"), "what is owed; or just type it"),
    flag("hidden", "kept from the debtor's phone", trails=True),
    optional("what", Kind("price", _read_free_text, takes="rest"), ask=lambda context: "price" not in context.args),
)
def add(
    move: Move,
    by: str = "",
    to: str = "",
    due: Day | None = None,
    price: str = "",
    what: str = "",
    hidden: bool = False,
) -> Card | None:
    if price and what:
        raise Refused(f"The price is given twice: “{price}” and “{what}”.")
    if not (price or what):
        raise Incomplete("Type what is owed. Tab adds who owes it, to whom, and the day it falls due.")
    (pc, debtor), (to_pc, creditor) = _who(move.campaign, by), _who(move.campaign, to)
    id_ = debts.owe(move, Debt(price or what, debtor or "the party", creditor, due, pc=pc, to_pc=to_pc, hidden=hidden))
    offers = [Offer("B", "name the day it falls due", f"debt due {id_} {MORE}")] * (not due)
    # A debt is the GM's secret until they say otherwise.
    told = Offer("=", "put it in the players' recap", "recap tick")
    return Card("", offers=[*offers, told], follows=True)


@DEBTS.command("debt pay", "A debt is paid", _OWED)
def pay(move: Move, debt: str) -> None:
    debts.pay(move, debt)


@DEBTS.command("debt due", "Put a debt off to another hinge-day, or give it one", _OWED, arg("day", frame_picks.DAY))
def put_off(move: Move, debt: str, day: Day) -> None:
    debts.put_off(move, debt, day)


DEBTS.command("debt hide", "Keep a debt from its debtor's phone, or show it there", _OWED)(debts.hide)


@DEBTS.command("debt strike", "Strike a debt or a Teind out of the book", _ANY)
def strike(move: Move, debt: str) -> None:
    debts.strike_out(move, debt)


def _nothing_yet(context: Context) -> Iterable[Choice]:
    about = ["Say in your own words what he takes, such as a child, a harvest or a name, and press Enter."]
    return [] if context.query else [Choice("", "Type what he takes", about=about)]


@DEBTS.command(
    "teind",
    "The Goodman takes his tithe early",
    option("from", VILLAGE, "the village; this one if none is named"),
    arg("taken", Kind("thing taken", _read_free_text, _nothing_yet, takes="rest")),
)
def teind(move: Move, taken: str, from_: str = "") -> None:
    known = country.villages(move.campaign)
    village = known.get(from_ or move.campaign.village)
    debts.take_teind(move, taken, village.name if village else "the country")


def _row(when: str, style: str, words: str, click: str = "") -> StyledLine:
    return [Span(f"{when:<12}", f"{style} hang"), Span(sentence(words), "" if click else style, click)]


@DEBTS.command("debts", "Open the debts and the Teind", query=True)
def debts_page(move: Move) -> Card:
    campaign = move.campaign
    due, unpaid = debts_due(campaign), owed(campaign)
    parts: dict[str, list[StyledLine]] = {"Due now": [], "Owed": [], "The Teind": [], "Paid": []}
    for id_, debt in unpaid.items():
        day, style = DAY_NAMES[debt.due] if debt.due else "no day", "ill" if id_ in due else "accent"
        row = _row(day, style, debt_words(campaign, debt), f"debt pay {id_} {MORE}")
        parts["Due now" if id_ in due else "Owed"].append([*row, *[dim("  hidden")] * debt.hidden])
    for debt in campaign.debts.values():
        if debt.paid and debt.teind:
            parts["The Teind"].append(_row("taken", "fear", f"{debt.price}, from {debt.debtor}"))
        elif debt.paid:
            parts["Paid"].append(_row("paid", "dim", debt_words(campaign, debt)))
    body = [line for title, rows in parts.items() if rows for line in (heading(title), *rows, [])]
    if not unpaid:
        body[:0] = [[dim("Nothing is owed. A debt is also recorded when a Bargain or a lesson has a due date.")], []]
    offers = [
        Offer("a", "add", f"debt add {MORE}"),
        *[Offer("p", "pay", f"debt pay {MORE}"), Offer("d", "put off", f"debt due {MORE}")] * bool(unpaid),
        *[Offer("h", "hide or show", f"debt hide {MORE}")] * any(debt.pc for debt in unpaid.values()),
        *[Offer("x", "strike out", f"debt strike {MORE}")] * bool(campaign.debts),
        Offer("t", "the Teind", f"teind {MORE}"),
    ]
    return Card("Debts", body[:-1], offers, page=True)


@DEBTS.command("show debt", "Read one debt", _ANY, query=True)
def show_debt(move: Move, debt: str) -> Card:
    found = move.campaign.debts[debt]
    state = (
        "Taken" if found.teind else "Paid" if found.paid else f"Due at {DAY_NAMES[found.due]}" if found.due else "Owed"
    )
    offers = [Offer("p", "pay", f"debt pay {debt}"), Offer("d", "put off", f"debt due {debt} {MORE}")] * (
        not found.paid
    )
    return Card(state, [[sentence(debt_words(move.campaign, found))]], [*offers, Offer("b", "all debts", "debts")])
