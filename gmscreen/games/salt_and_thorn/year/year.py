"""The Wheel of the Year, and its hinge-days."""

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.move import Count, Refused, put
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart.effects.standing import expire
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.last_night.endings import ENDINGS
from gmscreen.games.salt_and_thorn.reckoning.reckoning import count_ticks
from gmscreen.games.salt_and_thorn.state import Campaign, Day, Debt, Move, Year
from gmscreen.games.salt_and_thorn.year import gate

DAY_NAMES: dict[Day, str] = {
    "lady-day": "Lady Day",
    "may-day": "May Day",
    "midsummer": "Midsummer",
    "lammas": "Lammas",
    "michaelmas": "Michaelmas",
    "halloween": "Hallowe'en",
    "midwinter": "Midwinter",
}
CROSSING_DAY: Day = "lady-day"
GREAT_HINGES: tuple[Day, ...] = ("lady-day", "midsummer", "michaelmas", "midwinter")


def calendar(year: Year) -> dict[Day, int]:
    """The ticks left at which each day falls. A short Year has no room for some cross-quarters."""
    spans = len(DAY_NAMES) - 1
    even = {day: (2 * year.length * (spans - index) + spans) // (2 * spans) for index, day in enumerate(DAY_NAMES)}
    ticks = {**even, **year.moved}
    great = {ticks[day] for day in GREAT_HINGES}
    return {day: tick for day, tick in ticks.items() if day in GREAT_HINGES or day in year.moved or tick not in great}


def _to_come(year: Year) -> list[tuple[Day, int]]:
    days = [(day, tick) for day, tick in calendar(year).items() if day != CROSSING_DAY and day not in year.kept]
    return sorted(days, key=lambda entry: -entry[1])


def due_days(year: Year) -> list[Day]:
    """Days whose tick has been reached but which have not begun, oldest first."""
    return [day for day, tick in _to_come(year) if tick >= year.left]


def next_day(year: Year) -> tuple[Day, int] | None:
    """The next day not yet reached, and the ticks until it."""
    return next(((day, year.left - tick) for day, tick in _to_come(year) if tick < year.left), None)


def tick(move: Move) -> None:
    if move.campaign.year.left and not move.campaign.year.ending:
        count_year(move, Count(-1, relative=True))


def count_year(move: Move, count: Count) -> None:
    before = move.campaign.year
    wanted = count.applied(before.left, before.length, "The Year")
    year = replace(before, left=min(wanted, before.length))
    lost = f"; {wanted - year.left} is lost past its length" if wanted > year.left else ""
    move.announce(f"The Year turns: {year.left} left{lost}.")
    count_ticks(move, before.left - year.left)
    _turn_to(move, year)


def set_length(move: Move, length: int) -> None:
    """Ticks already spent stay spent."""
    before = move.campaign.year
    left = max(0, length - (before.length - before.left))
    move.announce(f"The Year is {counted(length, 'tick')} long: {left} left.")
    _turn_to(move, replace(before, length=length, left=left, moved={}))


def move_day(move: Move, day: Day, left: int) -> None:
    year = move.campaign.year
    if left > year.length:
        raise Refused(f"The Year runs from {year.length} to 0.")
    move.announce(f"{DAY_NAMES[day]} now falls at {left} left.")
    _turn_to(move, replace(year, moved=put(year.moved, day, left)))


def _turn_to(move: Move, year: Year) -> None:
    before = move.campaign.year
    move.update(year=year)
    for day in due_days(year):
        if day not in due_days(before):
            move.announce(f"{DAY_NAMES[day]} is due.", "banner" if year.left else "plain")
    if before.left and not year.left:
        if year.today != "midwinter":
            nightfall(move)
        move.record(facts.GreatReckoning(), "banner")
        ways = (close.name.lower() for id_, close in ENDINGS.items() if id_ != "enclosure")
        move.say(f"Four endings: {'; '.join(ways)}.", "aside")


def begin_day(move: Move, day: Day | None) -> None:
    year = move.campaign.year
    if year.today:
        raise RefusedWith(
            Refused(f"It is still {DAY_NAMES[year.today]}. End it first."), Offer("enter", "end the day", "hinge end")
        )
    day = day or next(iter(due_days(year)), None)
    if day is None:
        raise Refused("No hinge-day is due. Name one, such as Midsummer, to begin it early.")
    move.update(year=replace(year, today=day, kept=tuple(dict.fromkeys((*year.kept, day)))))
    move.record(facts.Dawned(day, DAY_NAMES[day]), "banner")
    move.announce(f"{gate.words(move.campaign)}.")
    expire(move, "hinge")
    for debt in debts_due(move.campaign).values():
        move.say(f"Falls due: {debt_words(move.campaign, debt)}.", "ill")


def end_day(move: Move) -> None:
    year = move.campaign.year
    if year.today is None:
        raise RefusedWith(Refused("No hinge-day has begun."), Offer("enter", "begin one", f"hinge begin {MORE}"))
    shuts = " The Hedge shuts." * (gate.is_open(move.campaign) and not move.campaign.year.ending)
    move.update(year=replace(year, today=None))
    move.announce(f"{DAY_NAMES[year.today]} is over.{shuts}")
    for debt in debts_due(move.campaign).values():
        move.say(f"Still owed: {debt_words(move.campaign, debt)}.", "ill")


def nightfall(move: Move) -> None:
    """A hinge-day lasts one day."""
    if move.campaign.year.today:
        end_day(move)


def debts_due(campaign: Campaign) -> dict[str, Debt]:
    """Unpaid debts whose day has begun, or has been passed over for a later one."""
    days = list(DAY_NAMES)
    reached = max(map(days.index, campaign.year.kept), default=-1)
    return {id_: d for id_, d in campaign.debts.items() if not d.paid and d.due and days.index(d.due) <= reached}


def parties(campaign: Campaign, debt: Debt) -> tuple[str, str]:
    """The names of its debtor and its creditor."""
    heroes = {**campaign.party, **campaign.departed}
    debtor, creditor = heroes.get(debt.pc), heroes.get(debt.to_pc)
    return debtor.name if debtor else debt.debtor, creditor.name if creditor else debt.creditor


def debt_words(campaign: Campaign, debt: Debt) -> str:
    debtor, creditor = parties(campaign, debt)
    if debt.teind:
        return f"the Teind takes {debt.price} from {debtor}"
    return f"{debtor} owes {f'{creditor} ' if creditor else ''}{debt.price}"
