"""The Year read back from its facts, in the Goodman's voice. His words are ours."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gmscreen.engine.hindsight import Account, Column, Happened, Past, Reading
from gmscreen.engine.words import listed, sentence, titled
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.last_night.account_debts import Ledger
from gmscreen.games.salt_and_thorn.state import Campaign

_NUMBERS = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def this_year(past: Past) -> Past:
    starts = [n for n, each in enumerate(past.happened) if each.event.tells(facts.YearBegan)]
    return past._replace(happened=past.happened[starts[-1] :]) if starts else past


def account(campaign: Campaign, content: Content, past: Past) -> Account:
    year = this_year(past)
    ledger, uncounted = Ledger(campaign, past, year), _uncounted(campaign, past, year)
    columns = [
        Column(
            "Charms",
            "First, what was borrowed. I was glad to lend it.",
            list(_charms(campaign, content, year, whole=not uncounted)),
            "Of charms I have nothing to read. There is no hurry.",
        ),
        Column(
            "Bargains",
            "Next, what you asked me for. You named these prices yourselves.",
            list(ledger.bargains()),
            "Of Bargains I have nothing to read. The offer stands.",
        ),
        Column(
            "Taboos",
            "Then the breakages. I am sure that you meant no harm. It makes no difference to the sum.",
            [*_taboos(campaign, year), *_held(campaign, content)],
            "Of breakages I shall say nothing for now.",
        ),
        Column(
            "Debts",
            "I keep other people's books as well. It all comes to me in the end.",
            list(ledger.debts()),
            "Your other debts we may leave for another time.",
        ),
        Column(
            "The Teind",
            "Some of it I took early, as is my right.",
            list(ledger.teinds()),
            "Of my tithe I shall say only that it is my right.",
        ),
        Column(
            "Wishes",
            "Last, my little presents. I did not say that they were free.",
            list(_wishes(campaign, year)),
            "Of Wishes I have nothing to read. I shall go on leaving them out for you.",
        ),
    ]
    if campaign.year.ending:
        closing = "That was the account, and it is ruled off. You will notice that I have not thanked you."
    elif campaign.year.left:
        closing = "That is how we stand today. Do not get up. There is a good deal of room left on the page."
    else:
        closing = "That is the account. I believe you will find it correct. Now: how did you mean to pay?"
    opening = "Sit, do. You have come a long way, and I have kept everything. Stop me if you hear a mistake."
    return Account("The Goodman's account", opening, columns, closing, uncounted)


def _uncounted(campaign: Campaign, past: Past, year: Past) -> str:
    """An earlier release left tales with no facts, and a campaign that has lost its history has neither."""
    what = "charms worked, Bargains paid on the spot, taboos broken and Wishes taken"
    if early := [each.session for each in year.happened if not each.event.fact]:
        return f"Not counted: the {what} before gmscreen was upgraded, in or after session {max(early)}."
    if year is past and any(hero.charms for hero in campaign.party.values()) and not any(past.facts(facts.Learned)):
        return f"Not counted: the {what} before this journal began."
    return ""


def _times(number: int) -> str:
    return ("once", "twice")[number - 1] if number < 3 else f"{_NUMBERS[number - 3] if number < 13 else number} times"


def _name(campaign: Campaign, pc: str, otherwise: str) -> str:
    hero = campaign.party.get(pc) or campaign.departed.get(pc)
    return hero.name if hero else otherwise


def _charms(campaign: Campaign, content: Content, year: Past, whole: bool) -> Iterator[Reading]:
    workings: list[tuple[facts.Worked | facts.Unleashed, bool]] = [(fact, True) for fact, _ in year.facts(facts.Worked)]
    workings += [(fact, each.told) for fact, each in year.facts(facts.Unleashed)]
    heroes = {**campaign.party, **campaign.departed}
    names = {fact.pc: fact.name for fact, _ in workings}
    called = {fact.charm: fact.called for fact, _ in workings}

    def words(pc: str, counts: Counter[str]) -> str:
        name, known = _name(campaign, pc, names.get(pc, "")), heroes[pc].charms if pc in heroes else {}
        worked = [f"{called[id_]} {_times(number)}" for id_, number in counts.most_common()]
        idle = [content.charms[id_].name for id_ in known if id_ not in counts and id_ in content.charms]
        said = [f"{name} worked {listed(worked, most=99)}."] * bool(worked)
        if idle:
            unused = f", and has not worked {'it' if len(idle) == 1 else 'them'} this Year" * whole
            said.append(f"{name} {'also ' * bool(worked)}knows {listed(idle, most=99)}{unused}.")
        return " ".join(said) or f"{name} has no charm of mine."

    for pc in dict.fromkeys([*heroes, *names]):
        own = [(fact.charm, told) for fact, told in workings if fact.pc == pc]
        if own or pc in campaign.party or heroes[pc].charms:
            yield Reading(words(pc, Counter(id_ for id_, _ in own)), words(pc, Counter(i for i, told in own if told)))


def _tallied(deeds: Sequence[tuple[str, Happened]]) -> Iterator[Reading]:
    """What is told and what is held back are counted apart, so that a number gives nothing away."""
    alike: dict[tuple[str, bool], list[Happened]] = {}
    for words, each in deeds:
        alike.setdefault((words, each.told), []).append(each)
    for (words, told), group in alike.items():
        text = sentence(words + f", {_times(len(group))}" * (len(group) > 1))
        yield Reading(text, text * told, [(each.row, each.event.tale) for each in group])


def _taboos(campaign: Campaign, year: Past) -> Iterator[Reading]:
    def words(fact: facts.TabooBroken) -> str:
        name = fact.name if fact.by_a_foe else _name(campaign, fact.by, fact.name)
        return f"{fact.called}: broken{name and f' by {name}'}"

    return _tallied([(words(fact), each) for fact, each in year.facts(facts.TabooBroken)])


def _held(campaign: Campaign, content: Content) -> Iterator[Reading]:
    for breach in campaign.held.values():
        by = breach.by and f" by {name_of(campaign, breach.by)}"
        yield Reading(f"{content.taboos[breach.taboo].name}: broken{by}, and not yet sprung.", "")


def _wishes(campaign: Campaign, year: Past) -> Iterator[Reading]:
    return _tallied(
        [
            (f"{_name(campaign, fact.pc, titled(fact.pc))} accepted a {fact.type.title()} Wish", each)
            for fact, each in year.facts(facts.WishClaimed)
        ]
    )
