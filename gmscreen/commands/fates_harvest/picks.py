"""The kinds of thing that this game's lines hold."""

import re
from collections.abc import Callable
from typing import Any

from gmscreen.commands import kinds
from gmscreen.commands.hedge.picks import PC, traveller_choices
from gmscreen.commands.kinds import Choice, Kind, Pick
from gmscreen.commands.registry import Topic, arg
from gmscreen.rules.fates_harvest.state import Campaign
from gmscreen.rules.fates_harvest.tables import CHANGES, DAY, ENDINGS, HOUR, PACES, WEEK, duration
from gmscreen.rules.move import Refused

Asking = kinds.Asking[Campaign, Any]
_UNITS = {"m": 1, "h": HOUR, "": HOUR, "d": DAY, "w": WEEK}


def _read_time(text: str) -> int:
    part = r"([0-9]{1,3}(?:\.[0-9]{1,2})?)([mhdw]|$)"
    if not re.fullmatch(f"(?:{part}){{1,4}}", text.lower()):
        raise Refused(f"A time is like 10m, 3h, 1h30m, 2d or 1w, not “{text}”.")
    return round(sum(float(number) * _UNITS[unit] for number, unit in re.findall(part, text.lower())))


def _travellers(noun: str, likely: Callable[[Asking, str], bool]) -> Pick:
    """The likely ones come first. The rest can still be named, so that a rule can say why not."""

    def choices(asking: Asking) -> list[Choice]:
        return [choice._replace(rank=not likely(asking, choice.id)) for choice in traveller_choices(asking)]

    return Pick(noun, choices, PC.none)


def _gates(asking: Asking) -> list[Choice]:
    return [
        Choice(id_, gate.name, "blocked" if gate.blocked else "open" if gate.open_for else gate.key)
        for id_, gate in asking.campaign.gates.items()
    ]


def menu(topic: Topic, name: str, help: str, rows: Callable[[Asking], list[tuple[str, str, str]]]) -> None:
    """A line that lists other lines: each row is a label, a detail and a line."""

    def choices(asking: Asking) -> list[Choice]:
        return [Choice(label.lower().replace(" ", "-"), label, more, line=line) for label, more, line in rows(asking)]

    topic.menu(name, help, arg("choice", kinds.menu("choice", choices)))


TIME = Kind("time", _read_time, kinds.plain_choices(["1h", "10m", "30m", "3h", "8h", "1d", "1w"]))
INSIDER = _travellers("traveller", lambda asking, pc: pc in asking.campaign.inside and pc not in asking.args.values())
OUTSIDER = _travellers("traveller", lambda asking, pc: pc not in asking.campaign.inside)
FAE = _travellers("changeling", lambda asking, pc: asking.campaign.is_fae(pc))
MORTAL = _travellers("mortal", lambda asking, pc: not asking.campaign.is_fae(pc))
GATE = Pick("gate", _gates, "There is no gate yet. Make or add one first.")
MARK = Pick(
    "ruler",
    lambda asking: [Choice(id_, mark.ruler, mark.domain) for id_, mark in asking.campaign.marks.items()],
    "No ruler has a mark yet. Add one first.",
)
FAMILIARITY = kinds.one_of("ground", {id_: f"{duration(time)}: {words}" for id_, (time, words) in PACES.items()})
CHANGE = kinds.one_of("change", {id_: f"{dice:+}: {words}" for id_, (dice, words) in CHANGES.items()})
ENDING = kinds.one_of("ending", ENDINGS)
