"""Choosing and bringing back an earlier version of a campaign."""

import time

from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Event, Refused
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import Step
from gmscreen.storage.store import Store
from gmscreen.table import hidden

LATEST_LISTED = 20


def _steps(store: Store) -> list[Step]:
    if not store.history.there:
        return []
    steps = store.history.do(lambda history: history.steps())
    told = hidden.discreet(store, (step.entry for step in steps))
    return [step._replace(entry=entry) for step, entry in zip(steps, told, strict=True)]


def worth_listing(store: Store) -> list[Step]:
    """The latest versions and the start of each game session, newest first."""
    return [step for index, step in enumerate(_steps(store)) if index < LATEST_LISTED or step.opens_session]


def choices(store: Store) -> list[Choice]:
    return [Choice(str(step.number), detail=describe(step)) for step in worth_listing(store)]


def chosen(store: Store, number: int | None) -> Step:
    steps = _steps(store)
    if not steps:
        raise Refused(f"{store.path.name} has no usable history beside it, so there is nothing to restore from.")
    found = next((step for step in steps if number in (None, step.number)), None)
    if found is None:
        raise Refused(f"Version {number} is not kept. The latest is {steps[0].number}.")
    return found


def describe(step: Step) -> str:
    entry = step.entry
    when = time.strftime("%d %b %H:%M", time.localtime(entry.at))
    return f"{when}, {entry.place}, " + (f"after “{entry.line[:60]}”" if entry.line else "at the start")


def restore(store: Store, step: Step) -> str:
    """Hold the lock."""
    words = f"Restored version {step.number}: {describe(step)}."
    owned_up = [hidden.owning_up(*seen)] if (seen := hidden.shown_since(store, step)) else []
    kept = store.restore(step, (Event(words), *owned_up))
    if store.unsaved:
        raise Unusable(f"{store.path} cannot be written: {store.unsaved}.")
    words = " ".join([words, *(event.text for event in owned_up)])
    return words + (f" The damaged file is kept as {kept.name}." if kept else "")
