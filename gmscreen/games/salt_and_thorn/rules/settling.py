"""Closing an open roll: pay, then award, then mark the Reckoning."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import sentence
from gmscreen.games.daggerheart.rules.classes import Domain
from gmscreen.games.daggerheart.rules.duality import CRITICAL, Outcome
from gmscreen.games.salt_and_thorn.rules import charms, debts, effects, reckoning, roll_changes, rolls, standing, tracks
from gmscreen.games.salt_and_thorn.rules.advantage import Edges
from gmscreen.games.salt_and_thorn.rules.claims import claim_wish
from gmscreen.games.salt_and_thorn.rules.content import DOMAIN_TYPES, Content
from gmscreen.games.salt_and_thorn.rules.creatures import change, conditions, know, need_awake, ruled, use_up
from gmscreen.games.salt_and_thorn.rules.currencies import gain_fear, gain_hope, spend_hope
from gmscreen.games.salt_and_thorn.rules.state import Campaign, Debt, Move, Origin, Roll, Throw

Cost = Literal["notice", "demand", "astray", "box"]
Tutelage = Literal["marks", "cursed"]
COSTS: dict[Cost, str] = {
    "notice": "it draws notice",
    "demand": "it will demand more",
    "astray": "it goes astray",
    "box": "an extra box",
}


def takes_a_cost(campaign: Campaign, roll: Roll) -> bool:
    return bool(roll.charm) and rolls.outcome(campaign, roll) == Outcome(success=True, with_fear=True)


def tutelage_prices(campaign: Campaign, content: Content, roll: Roll) -> tuple[Tutelage, ...]:
    known = campaign.party[roll.pc].charms.get(roll.charm)
    if not known or len(known.faces) > 1 or rolls.outcome(campaign, roll) != Outcome(success=False, with_fear=True):
        return ()
    return ("marks",) if standing.CURSED in conditions(campaign, content, roll.pc) else ("marks", "cursed")


def cures(campaign: Campaign, roll: Roll) -> list[str]:
    if not (roll.charm and roll.face == "fair" and rolls.outcome(campaign, roll).success):
        return []
    return list(dict.fromkeys(id_ for who in rolls.struck(campaign, roll) for id_ in standing.curable(campaign, who)))


def boxes(campaign: Campaign, roll: Roll) -> int:
    """What a charm's roll marks, before any cost or tutelage."""
    bargain_box = "bargained" in roll.turns and campaign.settings.bargain_box == "always"
    return 1 + rolls.outcome(campaign, roll).critical + bargain_box


def settle(move: Move, cost: Cost | None = None, tutelage: Tutelage | None = None, cure: bool = False) -> None:
    """With `cure`, a Fair face lifts what it can from its targets, in place of its own effect."""
    before = move.campaign
    roll = roll_changes.thrown_roll(before)
    result = rolls.outcome(before, roll)
    _check_choices(move, roll, cost, tutelage)
    if cure and not cures(before, roll):
        raise Refused("Only a successful Fair face lifts anything, and only from a sufferer that it is aimed at.")
    move.anyway |= roll.anyway
    _record(move, roll, result)
    standing.drop(move, *roll.spends, *filter(None, [rolls.curdled_by(before, roll)]))
    _pay(move, roll)
    acted = not (roll.reaction or roll.unrolled)
    if acted:
        _award(move, roll, result)
    for pc in filter(None, () if roll.reaction else (roll.pc, roll.partner)):
        standing.break_cover(move, pc, roll.on, roll.attack)
    if roll.charm:
        cost = cost or ("notice" if takes_a_cost(before, roll) else None)
        _work(move, before, roll, cost, tutelage, cure)
    elif roll.domain and result.critical:
        reckoning.mark(move, DOMAIN_TYPES[roll.domain], 1, "criticals")
    if result.success and roll.frees in move.campaign.standing:
        standing.end(move, roll.frees)
    if acted:
        # A countdown that this very working started waits for the next roll.
        effects.tick_on_roll(move, result, among=before.countdowns)
        use_up(move, spotlights=(), rallies=())


def _check_choices(move: Move, roll: Roll, cost: Cost | None, tutelage: Tutelage | None) -> None:
    if cost and not takes_a_cost(move.campaign, roll):
        raise Refused("A cost lands only on a charm's success with Fear. Settle this one without it.")
    prices = tutelage_prices(move.campaign, move.content, roll)
    if tutelage and not prices:
        raise Refused("The Goodman teaches only when a charm fails with Fear and its other face is unknown.")
    if tutelage and tutelage not in prices:
        raise Refused("A PC who is already Cursed can pay only in marks: settle tutelage=marks.")


def _record(move: Move, roll: Roll, result: Outcome) -> None:
    campaign = move.campaign
    who = " and ".join(campaign.party[pc].name for pc in (roll.pc, roll.partner) if pc)
    what = f", {move.content.charms[roll.charm].name}" if roll.charm else ", reacting" if roll.reaction else ""
    total = "" if roll.throw.total is None else f"{roll.throw.total}, "
    words = f"{who}{what}: {total}{rolls.outcome_words(campaign, roll)}."
    move.announce(words, "good" if result.success else "ill")
    if hits := rolls.hit_words(campaign, roll):
        move.say(hits)
    move.update(roll=None, last_roll=words)


def _pay(move: Move, roll: Roll) -> None:
    for pc, hope in rolls.hope_owed(roll).items():
        spend_hope(move, pc, hope)
    if roll.waived or "sweetened" in roll.turns:
        claim_wish(move, roll.pc, move.content.charms[roll.charm].type)
    if roll.charm and not roll.waived:
        charms.use_materials(move, move.content.charms[roll.charm])
    if roll.due:
        debts.owe(move, Debt(roll.price, move.campaign.party[roll.pc].name, "the Goodman", roll.due))
    elif roll.price:
        move.announce(sentence(f"The price is paid: {roll.price}"))
    if "twisted" in roll.turns and (
        hexer := roll_changes.hexer_of(move.campaign, move.content, _before_twisting(roll))
    ):
        tracks.pay_stress(move, hexer, 1)
    used = move.campaign.used
    if "soured" in roll.turns:
        use_up(move, soured=(*used.soured, roll.throw.pc))
    if roll.partner:
        use_up(move, tag_team=(*used.tag_team, roll.pc))


def _before_twisting(roll: Roll) -> Roll:
    return replace(roll, turns=roll.turns[: roll.turns.index("twisted")])


def _award(move: Move, roll: Roll, result: Outcome) -> None:
    rollers = [pc for pc in (roll.pc, roll.partner) if pc]
    for pc in rollers:
        if result.critical or not result.with_fear:
            gain_hope(move, pc)
        if result.critical:
            tracks.clear_stress(move, pc, 1)
    if result.with_fear:
        gain_fear(move, len(rollers))


def _work(move: Move, before: Campaign, roll: Roll, cost: Cost | None, tutelage: Tutelage | None, cure: bool) -> None:
    charm, result, hit = move.content.charms[roll.charm], rolls.outcome(before, roll), rolls.struck(before, roll)
    _remember(move, roll, demands=cost == "demand")
    if cost:
        move.say(f"The cost: {COSTS[cost]}.", "ill")
    if not result.success:
        move.announce("It twists: the GM moves through the charm." if result.with_fear else "It fizzles.", "aside")
    if cure:
        standing.end(move, *(id_ for id_ in cures(before, roll) if id_ in move.campaign.standing))
    elif (result.success or hit) and cost != "astray":
        charms.take_effect(move, roll.pc, roll.charm, roll.face, hit, roll.way)
    if result.success and charm.face(roll.face).once_a_session:
        use_up(move, workings=(*move.campaign.used.workings, f"{roll.pc} {roll.charm}"))
    if tutelage:
        move.announce("The Goodman teaches.", "ill")
        charms.awaken(move, roll.pc, roll.charm)
    if tutelage == "cursed":
        standing.lay(move, roll.pc, standing.CURSED, Origin("the Goodman's tutelage", public=True), "they atone")
    reckoning.mark(move, charm.type, boxes(before, roll) + (cost == "box") + 2 * (tutelage == "marks"), "charms")


def _remember(move: Move, roll: Roll, demands: bool) -> None:
    if known := move.campaign.party[roll.pc].charms.get(roll.charm):
        difficulty = roll.difficulty if roll.remember_difficulty else known.difficulty
        known = replace(known, trait=roll.trait, difficulty=difficulty, demands=known.demands + demands)
        know(move, roll.pc, roll.charm, known)
        change(move, roll.pc, last_charm=roll.charm)


def discard(move: Move) -> None:
    rolls.the_open_roll(move.campaign)
    move.update(roll=None)
    move.say("The roll is discarded. Nothing changed.")


def report(move: Move, pc: str, result: Outcome, domain: Domain | None = None) -> None:
    """A roll that the player made and judged. It stays open only while the GM may still sour or twist it."""
    need_awake(move, pc)
    called = "critical" if result.critical else "fear" if result.with_fear else "hope"
    throw = Throw(pc, called=called, success=result.success)  # type: ignore[arg-type]
    spends = tuple(Edges().gather(move, pc, ()).spends)
    roll = Roll(pc, move.campaign.settings.difficulty, throw, domain=domain, spends=spends, anyway=move.anyway)
    if roll_changes.hexer_of(move.campaign, move.content, roll) or not roll_changes.why_no_sour(
        move.campaign, move.content, roll
    ):
        rolls.show(move, roll)
    else:
        move.update(roll=roll)
        settle(move)


def report_domain_critical(move: Move, domain: Domain, pc: str | None) -> None:
    if pc:
        report(move, pc, CRITICAL, domain)
        return
    move.announce(f"A critical on a {domain.title()} card.")
    result = CRITICAL
    if curdles := ruled(move.campaign, "", "curdle"):
        result = Outcome(success=True, with_fear=True)
        standing.drop(move, curdles[0])
        move.announce(f"It curdles to {result}.", "ill")
        gain_fear(move)
    else:
        reckoning.mark(move, DOMAIN_TYPES[domain], 1, "criticals")
    effects.tick_on_roll(move, result)
    use_up(move, spotlights=(), rallies=())
