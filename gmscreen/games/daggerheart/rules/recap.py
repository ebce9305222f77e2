"""Which announcements may still go in the players' recap, since the GM can hide again what was shown by mistake."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from gmscreen.engine.evenings import Telling
from gmscreen.engine.move import Event
from gmscreen.games.daggerheart.rules.state import Campaign, Move

TELLINGS = (
    Telling(r"(.+) joins the party\.", "{0} joined the party.", gathers=True),
    Telling(r"(.+) rejoins the party\.", "{0} came back to the party.", gathers=True),
    Telling(r"The players know of (.+)\.", "The party faced {0}.", gathers=True),
    Telling(r"(.+) is defeated\.", "The party defeated {0}.", gathers=True),
    Telling(r"(.+) has marked the last HP, and must make a death move\.", "{0} fell."),
    Telling(r"(.+) chooses Blaze of Glory\.", "{0} went out in a blaze of glory."),
    Telling(r"(.+) chooses Risk It All\.", "{0} risked it all."),
    Telling(r"(.+) chooses Avoid Death\.", "{0} clung to life."),
    Telling(r"The Hope die shows \d+: a scar .*", "It left a scar."),
    Telling(r"(.+) dies\.", "{0} died."),
    Telling(r"(.+) retires\.", "{0} left the party."),
    Telling(r"(.+) runs out\.", "Time ran out: {0}"),
    Telling(r"A long rest\.", "The party took a long rest."),
    Telling(r"Some days go by\.", "Some days went by."),
)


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


def fought_unseen(move: Move, before: Campaign) -> str | None:
    """An adversary that this move attacked or damaged, and that the recap would have to leave out."""
    campaign, roll = move.campaign, before.roll
    if campaign.roll or (campaign.foes is before.foes and not roll):
        return None
    # A roll that was settled is announced, and one that was discarded is not.
    attacked = roll.on if roll and roll.attack and any(e.text == campaign.last_roll for e in move.events) else ()
    hurt = [id_ for id_, foe in campaign.foes.items() if foe.hp_marked > before.foes.get(id_, foe).hp_marked]
    return next((id_ for id_ in (*attacked, *hurt) if id_ in campaign.foes and not campaign.foes[id_].revealed), None)


def retold(
    campaign: Campaign,
    moves: Sequence[Sequence[Event]],
    also_known: Iterable[str] = (),
    harmless: Callable[[str], bool] = bool,
) -> list[list[Event]]:
    """What is left of each move. It works back from today, because an id can pass from one thing to the next.

    `harmless` judges, by its words, an event that does not say what it is about.
    """
    known = {*also_known, *(subject for subject, public in _in_play(campaign).items() if public)}
    told = []
    for events in reversed(moves):
        known.update(subject for event in events for subject in event.leave)
        public = (event for event in events if event.public)
        told.append([e for e in public if (harmless(e.text) if e.about is None else known.issuperset(e.about))])
        known.difference_update(subject for event in events for subject in event.enter)
    return told[::-1]
