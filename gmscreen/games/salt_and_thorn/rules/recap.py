"""Which announcements may still go in the players' recap, since the GM can hide again what was shown by mistake."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Event
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.state import Campaign, Move

_TOGGLED = re.compile(r"(.+) is (hidden from|kept from|shown to) the players\.|The players know of (.+)\.")


def _in_play(campaign: Campaign) -> dict[str, bool]:
    """Each subject that an event can be about, and whether the players know of it."""
    countdowns = {f"countdown {id_}": each.public for id_, each in campaign.countdowns.items()}
    return countdowns | {f"foe {id_}": foe.revealed for id_, foe in campaign.foes.items()}


def note_comings_and_goings(move: Move, before: Campaign) -> None:
    """Once a thing is gone, only the journal knows whether it went in secret."""
    if not move.events or (move.campaign.foes is before.foes and move.campaign.countdowns is before.countdowns):
        return
    was, now = _in_play(before), _in_play(move.campaign)
    enter = tuple(subject for subject in now if subject not in was)
    leave = tuple(subject for subject, known in was.items() if known and subject not in now)
    move.events[0] = replace(move.events[0], enter=enter, leave=leave)


def retold(campaign: Campaign, content: Content, moves: Sequence[Sequence[Event]]) -> list[list[Event]]:
    """What is left of each move. It works back from today, because an id can pass from one thing to the next."""
    known = {subject for subject, public in _in_play(campaign).items() if public}
    known |= {f"taboo {id_}" for id_, state in campaign.taboos.items() if state == "learned"}
    harmless = _by_its_words(campaign, content, moves)
    told = []
    for events in reversed(moves):
        known.update(subject for event in events for subject in event.leave)
        public = (event for event in events if event.public)
        told.append([e for e in public if (harmless(e.text) if e.about is None else known.issuperset(e.about))])
        known.difference_update(subject for event in events for subject in event.enter)
    return told[::-1]


def _by_its_words(campaign: Campaign, content: Content, moves: Sequence[Sequence[Event]]) -> Callable[[str], bool]:
    """For events that do not say what they are about: the names last hidden, in the journal or in the campaign."""
    toggles = (_TOGGLED.fullmatch(event.text) for events in moves for event in events)
    hidden = {found[1] or found[3]: found[2] for found in toggles if found}
    hidden |= {each.name: "" if each.public else "hidden from" for each in campaign.countdowns.values()}
    hidden |= {foe.name: "" if foe.revealed else "kept from" for foe in campaign.foes.values()}
    shown = [hero.name for hero in campaign.party.values()] + [f.name for f in campaign.foes.values() if f.revealed]
    shown += [content.charms[id_].name for hero in campaign.party.values() for id_ in hero.charms]
    names = [taboo.name for id_, taboo in content.taboos.items() if campaign.taboos.get(id_) != "learned"]
    names += [name for name, how in hidden.items() if how == "kept from"]
    patterns = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in names if not any(name in other for other in shown)]
    patterns += [
        rf"^{re.escape(name)}(: \d| starts at| runs out)" for name, how in hidden.items() if how == "hidden from"
    ]
    secret = re.compile("|".join(patterns) or "(?!)")
    return lambda words: not secret.search(words)
