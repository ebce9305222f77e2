"""Choosing and bringing back an earlier version of a campaign."""

import time

from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import Step
from gmscreen.storage.store import Store

LATEST_LISTED = 20


def _steps(store: Store) -> list[Step]:
    return store.history.do(lambda history: history.steps()) if store.history.there else []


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
    kept = store.restore(step, words)
    if store.unsaved:
        raise Unusable(f"{store.path} cannot be written: {store.unsaved}.")
    return words + (f" The damaged file is kept as {kept.name}." if kept else "")
