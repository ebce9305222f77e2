"""A hinge-day's page: its festival, and what this campaign brings to it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, TypeVar
from zlib import crc32

import msgspec
from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, StyledLine, dim, heading
from gmscreen.engine.words import sentence
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.salt_and_thorn.charms.curses import CURSED
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.state import FIRST_VILLAGE, Campaign, Day, Debt, Move, Village
from gmscreen.games.salt_and_thorn.wards.returns import coming_back
from gmscreen.games.salt_and_thorn.year import gate, year
from gmscreen.games.salt_and_thorn.year.year import DAY_NAMES
from gmscreen.games.shipped import shipped

T = TypeVar("T")
Need = Literal["debt", "curse", "breach", "elsewhere"]
_DAYS = list(DAY_NAMES)
_HAPPENINGS, _MOST_DRAWN = 3, 2


class Happening(Frozen):
    name: str
    text: str
    needs: Need | None = None
    offer: tuple[str, str] | None = None
    """A label and its line."""


class Festival(Frozen):
    festival: str
    about: str
    customs: tuple[str, ...]
    aloud: tuple[str, ...]
    comers: str
    """Who comes back, beside what the party has left unlaid."""
    happenings: tuple[Happening, ...]
    teind: tuple[str, ...] = ()


@cache
def festivals() -> dict[Day, Festival]:
    return msgspec.convert(shipped("salt_and_thorn", "days"), dict[Day, Festival])


def _one(campaign: Campaign, day: Day, among: Sequence[T]) -> T:
    """No dice, so that a page read ahead is the page on the day."""
    return among[crc32(f"{campaign.name} {day}".encode()) % len(among)]


def _known_villages(campaign: Campaign) -> dict[str, Village]:
    """Drawing the map adds villages that the party has never heard of."""
    villages = country.villages(campaign).items()
    return {id_: each for id_, each in villages if each.wise or id_ in (FIRST_VILLAGE, campaign.village)}


def _due_by(campaign: Campaign, day: Day) -> dict[str, Debt]:
    by = _DAYS[: _DAYS.index(day) + 1]
    return {id_: debt for id_, debt in campaign.debts.items() if not debt.paid and debt.due in by}


def _matter(campaign: Campaign, content: Content, day: Day) -> dict[Need, list[dict[str, str]]]:
    """For each need, the ways in which the campaign can fill its blanks."""
    debts = _due_by(campaign, day) or {id_: d for id_, d in campaign.debts.items() if not d.paid and not d.due}
    return {
        "debt": [{"id": id_, "debtor": year.parties(campaign, d)[0], "price": d.price} for id_, d in debts.items()],
        "curse": [
            {"id": id_, "who": name_of(campaign, laid.on), "source": _curse_words(laid.origin.source)}
            for id_, laid in campaign.standing.items()
            if laid.condition == CURSED and laid.on in campaign.here
        ],
        "breach": [
            {"id": id_, "who": name_of(campaign, held.by) or "the party", "taboo": content.taboos[held.taboo].name}
            for id_, held in campaign.held.items()
        ],
        "elsewhere": [
            {"id": id_, "other": village.name, "other_wise": country.wise_of(village)}
            for id_, village in country.villages(campaign).items()
            if id_ != campaign.village
        ],
    }


def _curse_words(source: str) -> str:
    return f"the curse ({source})" if source else "the curse"


def happenings(campaign: Campaign, content: Content, day: Day) -> list[Happening]:
    matter, stock = _matter(campaign, content, day), festivals()[day].happenings
    here = country.villages(campaign)[campaign.village or FIRST_VILLAGE]
    place = {"village": here.name, "wise": country.wise_of(here)}
    drawn = [
        _filled(each, place | _one(campaign, day, matter[each.needs]))
        for each in stock
        if each.needs and matter[each.needs]
    ][:_MOST_DRAWN]
    plain = [_filled(each, place) for each in stock if not each.needs]
    first = _one(campaign, day, range(len(plain)))
    return [*drawn, *plain[first:], *plain[:first]][:_HAPPENINGS]


def _filled(happening: Happening, blanks: Mapping[str, str]) -> Happening:
    blanks = {**blanks, **{name.capitalize(): words[:1].upper() + words[1:] for name, words in blanks.items()}}
    offer = happening.offer and (happening.offer[0], happening.offer[1].format_map(blanks))
    return replace(happening, text=happening.text.format_map(blanks), offer=offer)


def latest_day(campaign: Campaign) -> Day:
    now = campaign.year
    return max([year.CROSSING_DAY, *now.kept, *year.due_days(now)], key=_DAYS.index)


def teind_for(campaign: Campaign, day: Day) -> tuple[str, str] | None:
    """If he has taken none: what he might take at that season, and the line that takes it."""
    takings = festivals()[day].teind
    had_one = any(debt.teind and id_ not in campaign.year.earlier_teinds for id_, debt in campaign.debts.items())
    if not takings or campaign.year.ending or had_one:
        return None
    taken = _one(campaign, day, takings)
    id_, village = _one(campaign, day, list(_known_villages(campaign).items()))
    return f"He might take {taken} from {village.name}.", f"teind from={id_} {taken} {MORE}"


def _falling_due(campaign: Campaign, day: Day) -> Iterator[StyledLine]:
    for id_, debt in _due_by(campaign, day).items():
        late = [dim(f" Due at {DAY_NAMES[debt.due]}.")] if debt.due and debt.due != day else []
        yield [Span(sentence(year.debt_words(campaign, debt)), "ill", f"show debt {id_}"), *late]


def _gate(campaign: Campaign, day: Day) -> str:
    if day == year.CROSSING_DAY:
        return "It lets them in today, and nobody out. It can next open at Midsummer."
    if day not in year.GREAT_HINGES:
        opens = next(later for later in _DAYS[_DAYS.index(day) :] if later in year.GREAT_HINGES)
        return f"It stays shut on a cross-quarter. It can next open at {DAY_NAMES[opens]}."
    words = sentence(gate.words(replace(campaign, year=replace(campaign.year, today=day))))
    return words if campaign.year.today == day else f"If it were today, as the ledger stands: {words}"


def _keyed(key: str, *words: Span | str, line: str = "") -> StyledLine:
    return [Span(f"{key} ", "key hang", line) if line else Span("· ", "dim hang"), *words]


def _spaced(paragraphs: Iterable[StyledLine]) -> list[StyledLine]:
    return [row for paragraph in paragraphs for row in ([], paragraph)][1:]


def day_page(move: Move, day: Day, ours: bool = False) -> Card:
    campaign, name, festival = move.campaign, DAY_NAMES[day], festivals()[day]
    own = move.prepared(name)
    offers: list[Offer] = []
    parts: dict[str, Sequence[StyledLine]] = {}
    if own and not ours:
        parts["From your prep"] = own[1] or [[dim("Nothing is written here yet.")]]
    else:
        parts["To read aloud"] = _spaced([Span(words, "italic")] for words in festival.aloud)
        parts["The custom"] = _spaced([words] for words in festival.customs)
    due = list(_falling_due(campaign, day))
    parts["What falls due"] = due or [[dim("Nothing in your book falls due.")]]
    over = day in (year.CROSSING_DAY, *campaign.year.kept) and day != campaign.year.today
    back = list(zip("456789", [] if over else coming_back(campaign), strict=False))
    parts["Who comes back"] = [[festival.comers], *(_keyed(key, words, line=line) for key, (words, line) in back)]
    offers += [Offer(key, "", line, f"comes-back-{key}") for key, (_, line) in back]
    parts["The gate"] = [[_gate(campaign, day)]]
    if teind := teind_for(campaign, day):
        parts["There has been no Teind"] = [_keyed("t", teind[0], line=teind[1])]
        offers.append(Offer("t", "the Teind", teind[1]))
    rows = []
    for number, each in enumerate(happenings(campaign, move.content, day), 1):
        label, line = each.offer or ("", "")
        hint = [dim(f" Press {number} to {label}.")] if line else []
        rows.append(_keyed(str(number), Span(f"{each.name}. ", "bold"), each.text, *hint, line=line))
        offers += [Offer(str(number), "", line, f"happening-{number}")] if line else []
    parts["What could happen"] = _spaced(rows)

    if campaign.year.today is None and day in year.due_days(campaign.year):
        offers.append(Offer("b", "begin the day", f"hinge begin {day}"))
    if due:
        offers.append(Offer("p", "pay", f"debt pay {MORE}"))
    if own:
        how = f"Your scene “{name}” takes the place of our festival."
        offers.append(Offer("e", "edit yours", f"entry edit scenes {own[0]}"))
        offers.append(Offer("o", "read yours" if ours else "read ours", f"show day {day}" + " ours" * (not ours)))
    else:
        how = f"To put your own festival here, write a scene called “{name}” in your notebook."
        offers.append(Offer("e", "write your own", "entry add scenes"))
    body = [row for title, part in parts.items() for row in (heading(title), *part, [])]
    body.append([dim(f"This page is gmscreen's invention, and no part of the frame. {how}")])
    title = name if own and not ours else f"{name}: {festival.festival}"
    return Card(title, body, [*offers, Offer("r", "another day", f"show day {MORE}")], page=True)


def findable() -> Iterable[Choice]:
    for day, each in festivals().items():
        about = [each.about, *each.customs]
        yield Choice(day, DAY_NAMES[day], each.festival, about=about, line=f"show day {day}")
