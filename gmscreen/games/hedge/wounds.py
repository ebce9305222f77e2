"""Taking and healing wounds, and what follows, for anyone who has a Health track."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted
from gmscreen.games.hedge import facts, travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.health import DAMAGES, Damage, Track
from gmscreen.games.hedge.state import SIZE, C, Campaign, Play

_BLEEDING = "That is another wound each minute, until somebody tends them."


def _mark(move: Play[C], who: str, track: Track) -> None:
    move.campaign = move.campaign.marking(who, track)


def hurt(move: Play[C], who: str, wounds: int, damage: Damage) -> None:
    was, name = move.campaign.track(who), move.campaign.called(who)
    _mark(move, who, track := was.hurt(damage, wounds))
    upgraded = ", with too few boxes free" * (was.marked + wounds > was.boxes)
    move.say(f"{name} takes {wounds} {damage} damage{upgraded}, and has {track}.", "ill")
    _tell_plight(move, who, was)


def heal(move: Play[C], who: str, wounds: int, damage: Damage | None = None) -> None:
    """The least wounds mend first, unless a kind is named."""
    was, name = move.campaign.track(who), move.campaign.called(who)
    counts, left = was.counts, wounds
    for each in [damage] if damage else DAMAGES:
        mended = min(left, counts[each])
        counts[each], left = counts[each] - mended, left - mended
    if left == wounds:
        raise Refused(f"{name} has no {f'{damage} ' if damage else ''}wounds to heal.")
    if was.plight == "dead":
        move.want(f"{name} is dead.")
    _mark(move, who, track := was.having(counts))
    move.say(f"{name} heals {counted(wounds - left, 'wound')}, and has {track}.", "good")
    _tell_plight(move, who, was)


def set_wounds(move: Play[C], who: str, given: dict[Damage, int], was: Track) -> None:
    """`was` is the track from before the line, which may have changed their Health too."""
    stored, name = move.campaign.as_stored(who), move.campaign.called(who)
    # Wounds that the line heals are gone before a smaller Health can make the rest worse.
    if stored.boxes != was.boxes:
        stored = stored.having({each: min(now, given.get(each, now)) for each, now in stored.counts.items()})
        given = {each: count for each, count in given.items() if count > stored.counts[each]}
    fitted = stored.fitted()
    _mark(move, who, track := fitted.set_to(given))
    spilled = sum((fitted.counts | given).values()) > track.boxes or (stored != fitted and stored.boxes != was.boxes)
    if spilled:
        move.say(f"That is more wounds than boxes, so {name} has {track}.", "ill")
    else:
        move.say(f"{name} has {track}.")
    _tell_plight(move, who, was)


def guard(campaign: Campaign, pc: str) -> str:
    return f"{campaign.health(pc)}; {travellers.defense(campaign, pc)}; armour {campaign.body(pc).armor}."


def set_body(move: Play[C], pc: str, **changes: Any) -> None:
    was = move.campaign.track(pc)
    body = replace(move.campaign.body(pc), **without(changes, *DAMAGES))
    move.update(bodies=put(move.campaign.bodies, pc, body))
    move.say(f"{move.campaign.called(pc)}: {guard(move.campaign, pc)}")
    set_wounds(move, pc, {each: changes[each] for each in DAMAGES if each in changes}, was)


def _tell_plight(move: Play[C], who: str, was: Track) -> None:
    plight, name = move.campaign.track(who).plight, move.campaign.called(who)
    if plight == was.plight != "reeling":
        return
    if plight == "dead":
        move.record(facts.Died(name), "ill")
    elif plight == "bleeding out":
        move.record(facts.BledOut(name), "ill")
        move.say(_BLEEDING, "aside")
    elif plight == "reeling":
        move.say(f"{name} must roll Stamina each turn to stay conscious.", "ill")
    elif was.down and not plight:
        move.record(facts.CameRound(name), "good")


def stay_conscious(move: Play[C], who: str, got: Throw | None = None) -> None:
    campaign = move.campaign
    track, name = campaign.track(who), campaign.called(who)
    if track.plight != "reeling":
        raise Refused(f"Only one whose last box holds bashing damage rolls to stay conscious. {name} has {track}.")
    stamina = campaign.party[who].dots("stamina") if who in campaign.party else max(1, track.boxes - SIZE)
    throw = rolls.roll(move, f"{name} to stay conscious", Working("pool", stamina, "Stamina"), got=got, by=who)
    _mark(move, who, track._replace(bearing="awake" if throw.successes else "fainted"))
    if throw.successes:
        move.say(f"{name} stays conscious for this turn.")
    else:
        move.record(facts.Fainted(name), "ill")


def bleeding(campaign: Campaign) -> list[str]:
    """The travellers who are bleeding out, the nearest to death first."""
    found = [pc for pc in campaign.party if campaign.travels(pc) and campaign.track(pc).plight == "bleeding out"]
    return sorted(found, key=lambda pc: campaign.track(pc).lethal)


def bleed(move: Play[C]) -> None:
    if not bleeding(move.campaign):
        raise Refused("No traveller is bleeding out.")
    for pc in bleeding(move.campaign):
        hurt(move, pc, 1, "lethal")


def tend(move: Play[C], who: str) -> None:
    track, name = move.campaign.track(who), move.campaign.called(who)
    if track.plight != "bleeding out":
        raise Refused(f"{name} is not bleeding out.")
    _mark(move, who, track._replace(bearing="tended"))
    move.record(facts.Tended(name), "good")


def follow(move: Play[C], before: C) -> None:
    """After any move: Stamina may have changed Health, a turn may be spent, and time may have passed."""
    campaign = move.campaign
    if campaign is before:
        return
    for pc in [pc for pc in campaign.bodies if pc in campaign.party and pc in before.party]:
        was, track = before.track(pc), campaign.track(pc)
        if track.marked and track.boxes != was.boxes and campaign.body(pc) == before.body(pc):
            set_wounds(move, pc, {}, was)
        elif was.plight == track.plight == "bleeding out" and campaign.moment != before.moment:
            move.say(f"{campaign.called(pc)} is still bleeding out. {_BLEEDING}", "ill")
    last = campaign.last_roll
    by = last.by if last and last is not before.last_roll else ""
    if before.track(by).bearing == (track := move.campaign.track(by)).bearing == "awake":
        _mark(move, by, track._replace(bearing=""))


def track_status(track: Track) -> dict[str, Any]:
    counts = {str(damage): count for damage, count in track.counts.items()}
    return {"health": track.boxes, **counts, "wound_penalty": track.penalty, "plight": track.plight or None}


def body_status(campaign: Campaign, pc: str) -> dict[str, Any]:
    stored = without(to_builtins(campaign.body(pc)), "bearing")
    return stored | track_status(campaign.track(pc)) | {"defense": travellers.defense(campaign, pc).value}
