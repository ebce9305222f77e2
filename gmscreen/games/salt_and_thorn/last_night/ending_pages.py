"""The last night's cards: the choice, each ending as a scene, the race, and the closed book."""

from collections.abc import Iterable, Iterator

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim, heading, labelled
from gmscreen.engine.words import counted, listed, sentence
from gmscreen.games.salt_and_thorn.charms.curses import CURSED
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.last_night import attempts, closing
from gmscreen.games.salt_and_thorn.last_night.endings import BROKEN, ENDINGS, broken, closed, finale
from gmscreen.games.salt_and_thorn.state import Campaign, Ending, LastNight, Way
from gmscreen.games.salt_and_thorn.year.year import debt_words

_OURS = dim("The frame only names this ending. The scene is ours, and your homebrew can rewrite any part of it.")


def _points(texts: Iterable[str]) -> list[StyledLine]:
    return [[Span("· ", "dim hang"), text] for text in texts]


def _aloud(text: str) -> list[StyledLine]:
    return [heading("Read aloud"), [Span(text, "italic")]]


def night_card(campaign: Campaign, content: Content) -> Card | None:
    """What the last night calls for now."""
    if closed(campaign):
        return _closed_card(campaign)
    if campaign.year.ending:
        return None
    if night := campaign.last_night:
        return (_verdict_card if night.won or night.lost else _race_card)(campaign, content, night)
    return None if campaign.year.left else choice_card()


def choice_card() -> Card:
    body = [
        [Span(f"{close.name:<20}", "bold", f"show ending {id_}"), dim(close.text)] for id_, close in ENDINGS.items()
    ]
    return Card("THE GREAT RECKONING", body, [Offer("G", "choose the ending", f"show ending {MORE}")], "fear")


def scene_page(campaign: Campaign, content: Content, ending: Ending) -> Card:
    scene, night = finale(content, ending), campaign.last_night
    body = [[scene.asks], [], *_aloud(scene.aloud), []]
    if ending != "enclosure":
        body += [heading("How it is decided"), *_deciding(campaign, content, ending), []]
    body += [heading("Who could stand the price"), [scene.who]]
    body += [] if ending == "enclosure" else _points(_bearers(campaign, content, ending))
    debts = [sentence(debt_words(campaign, debt)) for debt in campaign.debts.values() if not debt.paid]
    body += [[], heading("Debts still unpaid"), *(_points(debts) or [[dim("None is unpaid.")]])]
    if campaign.story.revealed:
        body += [[], heading("Secrets that they have learned"), *_points(campaign.story.revealed)]
    body += [[], [Span(" GM ONLY ", "fear chip"), dim(" Not to be read aloud.")], *_points(scene.secrets)]
    if scene.failure:
        body += [[], heading("If they fail"), [f"{scene.failure} Then the Hedge grows."]]
    offers = []
    if not campaign.year.ending:
        if ending != "enclosure" and not (night and night.way == ending and not night.lost):
            offers.append(Offer("b", "begin it", f"ending run {ending}" + f" {MORE}" * bool(night)))
        offers.append(Offer("c", "close the book on it", f"ending {ending} {MORE}"))
    offers += [Offer("s", "the stone", "show card beating-the-bounds")] * (ending == "call-in")
    offers.append(Offer("k", "your own secrets", "notebook secrets"))
    offers.append(Offer("r", "another ending", f"show ending {MORE}"))
    title = f"{ENDINGS[ending].name} · {scene.name}"
    return Card(title, [*body, [], [_OURS]], offers, "fear", page=True, again=f"show ending {ending}")


def _deciding(campaign: Campaign, content: Content, way: Way) -> Iterator[StyledLine]:
    theirs, his = attempts.races(campaign, content, way)
    yield [
        "Call for action rolls. Successes tick the countdown ",
        Span(f"{theirs.name} ({theirs.start})", "bold hope"),
        ", and failures and Fear tick the countdown ",
        Span(f"{his.name} ({his.start})", "bold fear"),
        ". The first to run out decides it.",
    ]
    for number, step in enumerate(finale(content, way).steps, 1):
        yield [Span(f"{number}. ", "dim hang"), step]
    if way == "out-bargain":
        debts, woes, marks = attempts.party_debts(campaign), sum(campaign.woes.values()), campaign.reckoning.marks
        owed = listed([counted(len(debts), "unpaid debt"), counted(woes, "Woe"), counted(len(marks), "mark")])
        yield [
            f"The party's {owed} make their countdown {attempts.weight(campaign)} longer: "
            f"1 for each debt, Woe or two marks, up to {attempts.MOST_WEIGHT}."
        ]
        yield [
            "Here any action roll but a weapon's can take a Bargain. Its price is a stake, which ticks their "
            "countdown once more. They get every stake back if they win, and he keeps them all if they do not."
        ]


def _bearers(campaign: Campaign, content: Content, way: Way) -> Iterator[str]:
    """Those who are deepest in his book come first."""
    debts = attempts.party_debts(campaign)
    owing = {pc: [debt.price for debt in debts if debt.pc == pc] for pc in campaign.here}
    for pc in sorted(owing, key=lambda pc: -len(owing[pc]) - len(campaign.party[pc].charms)):
        hero = campaign.party[pc]
        charms = listed(content.charms[id_].name for id_ in hero.charms)
        cursed = any(each.on == pc and each.condition == CURSED for each in campaign.standing.values())
        parts = [
            charms and f"{'would lose' if way == 'break' else 'has borrowed'} {charms}",
            f"still owes {listed(owing[pc])}" if owing[pc] else "",
            "is Cursed" * cursed,
        ]
        yield sentence(f"{hero.name} {'; '.join(filter(None, parts)) or 'has had nothing from him, which he prizes'}")
    strangers = []
    for village in country.villages(campaign).values():
        taken = listed(debt.price for debt in campaign.debts.values() if debt.teind and debt.debtor == village.name)
        if not (village.wise or village.price or taken):
            strangers.append(village.name)
            continue
        who = f"{village.wise} of {village.name}" if village.wise else country.wise_of(village)
        asks = f"will ask {village.price}" if village.price else "will want something for it"
        yield sentence(f"{who} {asks}" + f". That village has paid a Teind already: {taken}" * bool(taken))
    if strangers:
        yield f"Somebody from {listed(strangers, 'or')} might, though the party hardly knows them."


def _race_card(campaign: Campaign, content: Content, night: LastNight) -> Card:
    theirs, his = campaign.countdowns.get(night.progress), campaign.countdowns.get(night.consequence)
    steps = finale(content, night.way).steps
    score = [
        Span(f"{each.name}: {each.left} left.  ", style)
        for each, style in ((theirs, "bold hope"), (his, "bold fear"))
        if each
    ]
    body: list[StyledLine] = [score or [dim("Its countdowns were dropped, so it is for you to decide.")]]
    if theirs:
        body.append([steps[min(len(steps) - 1, max(0, theirs.start - theirs.left) * len(steps) // theirs.start)]])
    offers = [Offer("G", "read the scene", f"show ending {night.way}"), Offer("N", "give it up", f"ending stop {MORE}")]
    return Card(ENDINGS[night.way].name, [*body, *_stakes(night)], offers, "fear", follows=True)


def _stakes(night: LastNight) -> list[StyledLine]:
    return [labelled("Staked", "; ".join(each.price for each in night.stakes))] * bool(night.stakes)


def _verdict_card(campaign: Campaign, content: Content, night: LastNight) -> Card:
    win = Offer("G", "close the book on it", f"ending {night.way} {MORE}")
    lose = Offer("N" if night.won else "G", "the Hedge grows", f"ending enclosure {MORE}")
    if not night.lost:
        # Enter only shows what closing will do, and is not offered where the GM has a choice to make.
        words, offers = "They have done it.", [win._replace(key="enter"), win._replace(label="")]
    elif night.won:
        words, offers = "Both ran out on one roll. Give them the ending at a bitter cost, or let it slip.", [win, lose]
    else:
        words = finale(content, night.way).failure
        offers = [lose, Offer("N", "let them try another way", f"show ending {MORE}")]
    return Card(ENDINGS[night.way].name, [[words], *_stakes(night)], offers, "fear", follows=True)


def _next_epilogue(campaign: Campaign, key: str) -> list[Offer]:
    return [
        Offer(key, f"{closing.heroes(campaign)[pc].name}'s epilogue", f"epilogue {pc} {MORE}", "next-epilogue")
        for pc in closing.untold(campaign)[:1]
    ]


def _closed_card(campaign: Campaign) -> Card:
    offers = [Offer("G", "the last page", "endings"), *_next_epilogue(campaign, "N")]
    return Card("The book is closed", offers=offers, style="fear", follows=True)


def last_page(campaign: Campaign, content: Content, ending: Ending) -> Card:
    body = [*_aloud(finale(content, ending).closing), [], heading("Epilogues")]
    for pc, hero in closing.heroes(campaign).items():
        gone = "went home" if hero.crossed else "died" if hero.fate == "dead" else "left the party"
        fate = f"({gone}) " * (pc in campaign.departed)
        told = campaign.epilogues.get(pc) or dim(f"{fate}What became of them?")
        body.append([Span(hero.name, "bold", f"epilogue {pc} {MORE}"), "  ", told])
    over = "Rolls, fights, rests, charms and the ledger are over. Notes, undo, corrections and exports go on."
    body += [[], [dim(f"{BROKEN} All else can still be played." if broken(campaign) else over)]]
    offers = [
        *_next_epilogue(campaign, "enter"),
        Offer("e", "any epilogue", f"epilogue {MORE}"),
        *[Offer("m", "the map", "country")] * (ending == "enclosure"),
        *[Offer("y", "a new Year", f"year new {MORE}")] * closed(campaign),
    ]
    return Card(f"The book is closed · {ENDINGS[ending].name}", body, offers, "fear", page=True, again="endings")
