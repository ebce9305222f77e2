"""Degeneration of Clarity and Integrity. Each roll waits in a queue, so that the table can make it with real dice."""

from collections.abc import Iterable

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Check, Move, Sin
from gmscreen.games.fates_harvest.tables import sin_dice
from gmscreen.games.fates_harvest.ways.clock import change_stay
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import answer, awaited


def rating(campaign: Campaign, pc: str) -> tuple[str, int]:
    traveller = campaign.party[pc]
    return ("Integrity", traveller.integrity) if traveller.has_integrity else ("Clarity", traveller.clarity)


def ruin(campaign: Campaign, pc: str) -> facts.Ruined | None:
    """None while they have some Integrity or Clarity left."""
    traveller, (trait, dots) = campaign.party[pc], rating(campaign, pc)
    if dots or not (traveller.has_integrity or traveller.max_clarity):
        return None
    return facts.Ruined(traveller.name, trait, public=campaign.travels(pc))


def commit(move: Move, pc: str, level: int, what: str = "", quiet: bool = False) -> None:
    """`quiet` is for a sin that a rule brings: it goes unmentioned unless a roll comes of it."""
    campaign, stay = move.campaign, move.campaign.inside.get(pc)
    name, (trait, dots) = campaign.called(pc), rating(campaign, pc)
    if quiet and pc in campaign.npcs:
        return
    if stay and trait == "Integrity":
        change_stay(move, pc, sins=(*stay.sins, Sin(level, what)))
        move.say(f"{name}'s level {level} sin waits for the exit.")
    elif level <= dots:
        owed = campaign.numbered(Check(pc, "sin", level, what, bool(stay and stay.adrift)))
        move.update(checks=(*campaign.checks, *owed))
        move.say(f"{name} risks {trait} for a level {level} sin: a roll is owed.", "ill")
    elif not quiet:
        move.say(f"Level {level} is above {name}'s {trait} of {dots}: no roll.")


def fall_due(move: Move, pc: str, sins: Iterable[Sin]) -> None:
    """A mortal's saved sins, gravest first."""
    for sin in sorted(sins, key=lambda sin: sin.level):
        commit(move, pc, sin.level, sin.what)


def title(campaign: Campaign, check: Check) -> str:
    name = campaign.called(check.pc)
    if check.kind == "sin":
        return f"{name} against degeneration"
    return f"{name} against a derangement" if check.kind == "derangement" else f"{name} to notice the drain"


def pool(campaign: Campaign, check: Check) -> Working:
    if check.kind == "sin":
        working = Working("pool", sin_dice(check.level), f"for a level {check.level} sin")
        return campaign.disheartened(check.pc, working.plus(-check.adrift, "no anchor"))
    return campaign.disheartened(check.pc, Working("pool", check.level, rating(campaign, check.pc)[0]))


def _take(move: Move) -> Check:
    """The first that is owed or, when a move is played again, the one that it first answered."""
    checks = move.campaign.checks
    if not checks:
        raise Refused("No check is owed.")
    at = next((at for at, check in enumerate(checks) if awaited(check.key) in move.answering), 0)
    answer(move, checks[at].key)
    move.update(checks=checks[:at] + checks[at + 1 :])
    return checks[at]


def roll(move: Move, got: Throw | None = None) -> None:
    check = _take(move)
    pc, name = check.pc, move.campaign.called(check.pc)
    passed = rolls.roll(
        move, title(move.campaign, check), pool(move.campaign, check), got=got, by=pc, passive=True
    ).successes
    trait, dots = rating(move.campaign, pc)
    public = move.campaign.travels(pc)
    if check.kind == "notice" and passed:
        move.record(facts.Noticed(name, public=public))
        move.update(checks=tuple(c for c in move.campaign.checks if (c.pc, c.kind) != (pc, "notice")))
    elif check.kind == "notice":
        move.say(f"{name} only feels weary, and does not notice this dot go.")
    elif passed:
        move.say(f"{name} keeps {trait} {dots}." if check.kind == "sin" else "No derangement.")
    elif check.kind == "sin":
        left = max(0, dots - 1)
        travellers.change(move, pc, **{trait.lower(): left})
        move.record(facts.Degenerated(name, trait, left, public=public), "ill")
        move.update(checks=(*move.campaign.numbered(Check(pc, "derangement", left)), *move.campaign.checks))
    else:
        body = move.campaign.body(pc)
        move.update(bodies=put(move.campaign.bodies, pc, replace(body, derangements=body.derangements + 1)))
        move.record(facts.Deranged(name, public=public), "ill")


def skip(move: Move) -> None:
    check = _take(move)
    move.say(f"Not rolled: {title(move.campaign, check)}.")


def pass_over(move: Move) -> None:
    """A sin that has come to be above the rating needs no roll."""
    while move.campaign.checks and (check := move.campaign.checks[0]).kind == "sin":
        trait, dots = rating(move.campaign, check.pc)
        if check.level <= dots:
            return
        move.update(checks=move.campaign.checks[1:])
        move.say(f"The level {check.level} sin is now above {trait} {dots}, and is passed over.")
