"""What goes into the players' keepsake: only what the recap tells, and what their own view shows."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec.structs import replace

from gmscreen.engine.facts import Fact
from gmscreen.engine.hindsight import Happened, Keepsake, Past
from gmscreen.engine.move import facts_in
from gmscreen.engine.text import StyledLine
from gmscreen.engine.words import sentence, titled
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.country import map_page
from gmscreen.games.salt_and_thorn.last_night.account import account
from gmscreen.games.salt_and_thorn.last_night.endings import ENDINGS
from gmscreen.games.salt_and_thorn.state import FIRST_VILLAGE, PC, Campaign
from gmscreen.games.salt_and_thorn.year.year import CROSSING_DAY, DAY_NAMES


def keepsake(campaign: Campaign, content: Content, past: Past) -> Keepsake:
    heroes, ending = {**campaign.party, **campaign.departed}, campaign.year.ending
    left_out = [
        pc for pc, told in {fact.pc: each.told for fact, each in past.facts(facts.Epilogue)}.items() if not told
    ]
    unwritten = ("Not yet written", "The book lies open, and the last page is still clean.")
    return Keepsake(
        campaign.name,
        "A Year beyond the Thornhedge" if ending else "The Year so far, beyond the Thornhedge",
        [(hero.name, _who(hero)) for hero in heroes.values()],
        [(title, story) for title, story in _years(past) if story],
        account(campaign, content, past).aloud(),
        "The Old Country",
        *_map(campaign, past),
        (ENDINGS[ending].name, sentence(ENDINGS[ending].text)) if ending else unwritten,
        [(heroes[pc].name, words) for pc, words in campaign.epilogues.items() if pc in heroes and pc not in left_out],
    )


def _who(hero: PC) -> str:
    fate = {"dead": "who died", "retired": "who left the party"}.get(hero.fate or "")
    if hero.crossed:
        fate = f"who went home at {DAY_NAMES[hero.crossed]}"
    return ", ".join(filter(None, [titled(hero.class_), hero.player and f"played by {hero.player}", fate]))


def _years(past: Past) -> Iterator[tuple[str, list[str]]]:
    starts = [0, *(n for n, each in enumerate(past.happened) if each.event.tells(facts.YearBegan))]
    for number, (start, end) in enumerate(pairwise([*starts, len(past.happened)]), 1):
        for title, story in _seasons(past._replace(happened=past.happened[start:end]), over=number < len(starts)):
            yield f"Year {number}: {title}" if starts[1:] else title, story


def _seasons(year: Past, over: bool) -> Iterator[tuple[str, list[str]]]:
    def story(season: list[Happened]) -> list[str]:
        return [year.tell([each.event for each in own]) for _, own in groupby(season, lambda each: each.session)]

    # The headings tell the hinge-days, and the latest Year's ending has a page of its own.
    elsewhere: list[type[Fact]] = [facts.Dawned] if over else [facts.Dawned, facts.BookClosed, facts.Epilogue]
    since, season = DAY_NAMES[CROSSING_DAY], list[Happened]()
    for each in year.happened:
        for dawn in facts_in([each.event], facts.Dawned):
            if dawn.name != since:
                yield f"{since} to {dawn.name}", story(season)
                since, season = dawn.name, []
        if each.told and not any(map(each.event.tells, elsewhere)):
            season.append(each)
    yield since if since == DAY_NAMES["midwinter"] else f"From {since}", story(season)


def _map(campaign: Campaign, past: Past) -> tuple[list[StyledLine], list[StyledLine]]:
    """With no village that they have not been to, and no word of what haunts where."""
    if not (campaign.map or campaign.taken_in):
        return [], []
    seen = {FIRST_VILLAGE, *(fact.village for fact, each in past.facts(facts.Arrived) if each.told)}
    villages = {id_: village for id_, village in campaign.villages.items() if id_ in seen}
    drawing, notes = map_page.drawn(replace(campaign, villages=villages), campaign.map)
    return drawing, [*(map_page.plain_legend() if campaign.map else ()), *notes]
