"""The frame's part in the players' recap: taboos, and journals whose events do not say what they are about."""

import re
from collections.abc import Callable, Sequence

from gmscreen.engine.move import Event
from gmscreen.games.daggerheart.rules import recap as core
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.state import Campaign

_TOGGLED = re.compile(r"(.+) is (hidden from|kept from|shown to) the players\.|The players know of (.+)\.")


def retold(campaign: Campaign, content: Content, moves: Sequence[Sequence[Event]]) -> list[list[Event]]:
    learned = (f"taboo {id_}" for id_, state in campaign.taboos.items() if state == "learned")
    return core.retold(campaign, moves, learned, _by_its_words(campaign, content, moves))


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
