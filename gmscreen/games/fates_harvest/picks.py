"""The kinds of thing that this game's lines hold."""

import re
from collections.abc import Callable

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.games.fates_harvest.tables import CHANGES, DAY, ENDINGS, HOUR, PACES, WEEK, duration
from gmscreen.games.hedge.picks import PC, traveller_choices

Context = kinds.Context[Campaign, object]
_UNITS = {"m": 1, "h": HOUR, "d": DAY, "w": WEEK}
_PART = r"([0-9]{1,3}(?:\.[0-9]{1,2})?)(?:(m|h|d|w)(?:in(?:ute)?s?|(?:ou)?rs?|ays?|eeks?)?|$)"
_NEXT_SMALLER = {"": "h", "w": "d", "d": "h", "h": "m", "m": "m"}


def _read_time(text: str) -> int:
    """A bare number is hours, or else the next unit down, as in 1h30."""
    if not re.fullmatch(f"(?:{_PART}){{1,4}}", text.lower()):
        whose = " To name somebody in “wait” or “path”, put who= before the name." * text[:1].isalpha()
        raise Refused(f"A time is like 10m, 3h, 1h30m, 2d or 1w, not “{text}”.{whose}")
    minutes, unit = 0.0, ""
    for number, given in re.findall(_PART, text.lower()):
        unit = given or _NEXT_SMALLER[unit]
        minutes += float(number) * _UNITS[unit]
    return round(minutes)


def _read_finding(text: str) -> int:
    """Nobody who types 30 means that a path takes 30 hours to find."""
    if re.fullmatch("[0-9]{2,}", text):
        raise Refused(f"Is that minutes or hours? Write {text}m or {text}h.")
    return _read_time(text)


def _travellers(noun: str, likely: Callable[[Context, str], bool]) -> Pick:
    """The likely ones come first. The rest can still be named, so that a rule can say why not."""

    def choices(context: Context) -> list[Choice]:
        return [choice._replace(rank=not likely(context, choice.id)) for choice in traveller_choices(context)]

    return Pick(noun, choices, PC.none)


def _gates(context: Context) -> list[Choice]:
    return [
        Choice(id_, gate.name, "blocked" if gate.blocked else "open" if gate.open_for else gate.key, home="gates")
        for id_, gate in context.campaign.gates.items()
    ]


def menu(topic: Topic, name: str, help: str, rows: Callable[[Context], list[tuple[str, str, str]]]) -> None:
    """A line that lists other lines: each row is a label, a detail and a line."""

    def choices(context: Context) -> list[Choice]:
        return [Choice(label.lower().replace(" ", "-"), label, more, line=line) for label, more, line in rows(context)]

    topic.menu(name, help, arg("choice", kinds.menu("choice", choices)))


TIME = Kind("time", _read_time, kinds.plain_choices(["1h", "10m", "30m", "3h", "8h", "1d", "1w"]))
WALK = TIME.suggesting(kinds.plain_choices(["8h", "3h", "1h", "1d", "3d", "1w"]), "time it takes to walk")
FINDING = Kind(
    "time it takes to find the way", _read_finding, kinds.plain_choices(["30m", "10m", "1h", "2h", "3h", "8h"])
)
INSIDER = _travellers(
    "traveller", lambda context, pc: pc in context.campaign.inside and pc not in context.args.values()
)


def _apart_from(campaign: Campaign, pc: str, other: str) -> bool:
    return pc in campaign.inside and other in campaign.inside and pc not in campaign.company(other)


def _strays(context: Context, pc: str) -> bool:
    """Whether they are away from the largest group."""
    return _apart_from(context.campaign, pc, max(context.campaign.groups, key=len, default=[""])[0])


COMER = _travellers("traveller who comes back", _strays)
HOST = _travellers(
    "traveller whom they join", lambda context, pc: _apart_from(context.campaign, pc, context.args.get("pc", ""))
)
OUTSIDER = _travellers("traveller", lambda context, pc: pc not in context.campaign.inside)
DUELLIST = _travellers(
    "duellist",
    lambda context, pc: pc in (*context.campaign.inside, *context.campaign.npcs) and pc not in context.args.values(),
)
QUARRY = _travellers("quarry", lambda context, pc: pc in (*context.campaign.inside, *context.campaign.trails))
NPC = _travellers("NPC", lambda context, pc: pc in context.campaign.npcs)
FAE = _travellers("changeling", lambda context, pc: context.campaign.is_fae(pc))
MORTAL = _travellers("mortal", lambda context, pc: not context.campaign.is_fae(pc))
GATE = Pick("gate", _gates, "There is no gate yet. Make or add one first.")
MARK = Pick(
    "ruler",
    lambda context: [
        Choice(id_, mark.ruler, mark.domain, home="marks") for id_, mark in context.campaign.marks.items()
    ],
    "No ruler has a mark yet. Add one first.",
)
FAMILIARITY = kinds.one_of("ground", {id_: f"{duration(time)}: {words}" for id_, (time, words) in PACES.items()})
CHANGE = kinds.one_of("change", {id_: f"{dice:+}: {words}" for id_, (dice, words) in CHANGES.items()})
ENDING = kinds.one_of("ending", ENDINGS)
