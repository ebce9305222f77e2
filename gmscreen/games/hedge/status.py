"""What `gmscreen status` says of either Hedge game."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from gmscreen.engine.move import without
from gmscreen.engine.words import listed, titled
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import extended, rolls
from gmscreen.games.hedge.state import ATTRIBUTES, SKILLS, Campaign


def status(campaign: Campaign) -> dict[str, Any]:
    shared = ("name", "session", "scene", "party", "last_roll", "extended")
    told = {name: to_builtins(getattr(campaign, name)) for name in shared}
    if told["last_roll"]:
        told["last_roll"] = without(told["last_roll"], "of_extended", "working_in_words", "number")
    return told


def status_lines(campaign: Campaign) -> Iterator[str]:
    yield from map(travellers.summary, campaign.party.values())
    for pc in campaign.party:
        if (track := campaign.track(pc)).marked:
            yield f"{campaign.called(pc)} has {track}."
    if last := campaign.last_roll:
        yield f"Last roll: {last.label}, {rolls.outcome(last.successes, last.result)}."
    if campaign.extended:
        yield f"{campaign.extended.name}: {extended.progress(campaign.extended)}."


def gauges(campaign: Campaign) -> dict[str, object]:
    found: dict[str, object] = {"the session": campaign.session, "the scene": campaign.scene}
    for pc, traveller in campaign.party.items():
        own = {trait.title(): getattr(traveller, trait) for trait in ("clarity", "willpower", "glamour", "integrity")}
        own |= {f"{damage} damage": count for damage, count in campaign.track(pc).counts.items()}
        own["state"] = campaign.track(pc).plight or "conscious"
        found |= {traveller.name: True} | {f"{traveller.name}'s {label}": count for label, count in own.items()}
    if action := campaign.extended:
        found |= {f"“{action.name}”": True, f"the successes of “{action.name}”": action.total}
        found |= {f"the rolls of “{action.name}”": action.rolls, f"the goal of “{action.name}”": action.goal}
    return found


def sheet_gauges(campaign: Campaign) -> dict[str, object]:
    """These seldom move, and so come after a game's own."""
    found: dict[str, object] = {"the campaign's name": campaign.name, "who rolls": f"the {campaign.dice}"}
    for pc, traveller in campaign.party.items():
        own: dict[str, object] = {titled(trait): traveller.dots(trait) for trait in (*ATTRIBUTES, *SKILLS)}
        own |= {"kind": traveller.kind, "Wyrd": traveller.wyrd, "Speed": traveller.speed}
        own |= {"Initiative": traveller.initiative, "Specialties": listed(map(titled, traveller.specialties)) or "none"}
        own |= {"maximum Clarity": traveller.max_clarity, "maximum Willpower": traveller.max_willpower}
        own |= {"Health": campaign.health(pc).value, "Defense": travellers.defense(campaign, pc).value}
        own["armour"] = campaign.body(pc).armor
        found |= {f"{traveller.name}'s {label}": value for label, value in own.items()}
    return found
