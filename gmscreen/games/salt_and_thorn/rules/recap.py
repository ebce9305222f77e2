"""The frame's part in the players' recap: taboos, and journals whose events do not say what they are about."""

import re
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from gmscreen.engine.evenings import Telling
from gmscreen.engine.move import Event
from gmscreen.games.daggerheart.rules import recap as core
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.state import Campaign

_TOGGLED = re.compile(r"(.+) is (hidden from|kept from|shown to) the players\.|The players know of (.+)\.")
_SETTLED = re.compile(r".+: (-?\d+, )?.*(success|failure|critical).*", re.IGNORECASE)
_BARGAINED = re.compile(r"(.+ owes the Goodman .+), due at .+\.")

TELLINGS = (
    Telling(r"The price is paid: (.+)", "A Bargain was struck, and its price was paid: {0}"),
    Telling(r"Paid: (.+?) owes the Goodman (.+)", "{0} paid the Goodman what was owed: {1}"),
    Telling(r"(.+?) owes the Goodman (.+), due at (.+)\.", "{0} struck a Bargain, and owes the Goodman by {2}: {1}"),
    Telling(r"The party comes to (.+)\.", "The party came to {0}."),
    # An early journal has the teacher's price in the same sentence.
    Telling(r"(.+?) learns (the \w+ face of .+?)(?:, for .+)?", "{0} learned {1}"),
    Telling(r"(.+) starts on (the \w+ face of .+): \d+ to go\.", "{0} began to learn {1}."),
    Telling(r"The Goodman teaches\.", "A charm went wrong, and the Goodman gave a lesson."),
    Telling(r"(.+?) unleashes (.+?)\. .*", "{0} unleashed the great working of {1}."),
    Telling(r"The party has learned a taboo: (.+)\.", "The party learned a taboo: {0}."),
    Telling(r"(.+) is broken by (.+)\.", "{1} broke a taboo: {0}."),
    Telling(r"(.+) is broken\b.*", "A taboo was broken: {0}."),
    Telling(r"(.+?) is Cursed\b.*", "A curse fell on {0}.", gathers=True),
    Telling(r"The Reckoning comes due: (.+)", "The Reckoning came due, and left {0}"),
    Telling(r"The (\w+) Wish is claimed\.", "The party claimed the {0} Wish."),
    Telling(r"The unclaimed (\w+) Wish is lost\.", "The {0} Wish was lost unclaimed."),
    Telling(r"(An? \w+ Woe) is claimed: .*", "{0} came to pass."),
    Telling(r"(.+?) dawns\. .*", "{0} dawned."),
    Telling(r"The Great Reckoning has come\. .*", "The Great Reckoning came, and the Goodman opened his book."),
    Telling(r"The book closes\. (.+)", "The book closed. {0}"),
    *core.TELLINGS,
)


def retold(campaign: Campaign, content: Content, moves: Sequence[Sequence[Event]]) -> list[list[Event]]:
    learned = (f"taboo {id_}" for id_, state in campaign.taboos.items() if state == "learned")
    return core.retold(campaign, list(_said_aloud(moves)), learned, _by_its_words(campaign, content, moves))


def _said_aloud(moves: Sequence[Sequence[Event]]) -> Iterator[list[Event]]:
    """A player agrees to a Bargain's debt, and so knows of it and of its payment. Every other debt is the GM's."""
    payments: set[str] = set()
    for events in moves:
        settled = any(event.public and _SETTLED.fullmatch(event.text) for event in events)
        own = []
        for event in events:
            if bargain := settled and _BARGAINED.fullmatch(event.text):
                payments.add(f"Paid: {bargain[1]}".rstrip("."))
            # An early journal did not announce that an adversary was revealed.
            shown = event.about is None and event.text.startswith("The players know of ")
            known = bargain or shown or event.text.rstrip(".") in payments
            own.append(replace(event, public=True) if known else event)
        yield own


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
