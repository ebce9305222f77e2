"""What settling a roll means under the frame: a charm's price, its effect, and the marks."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters.entries.options import Domain, DomainCard
from gmscreen.games.daggerheart.creatures import change, conditions, ruled, set_turn, use_up
from gmscreen.games.daggerheart.effects import effects, standing
from gmscreen.games.daggerheart.party.tracks import gain_fear
from gmscreen.games.daggerheart.rolls import roll_changes, rolls, settling
from gmscreen.games.daggerheart.rolls.duality import CRITICAL, Outcome
from gmscreen.games.daggerheart.state.scene import Origin
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.charms import charms, curses
from gmscreen.games.salt_and_thorn.charms.charms import know
from gmscreen.games.salt_and_thorn.content import DOMAIN_TYPES, Content
from gmscreen.games.salt_and_thorn.last_night import attempts
from gmscreen.games.salt_and_thorn.reckoning import reckoning
from gmscreen.games.salt_and_thorn.reckoning.claims import claim_wish
from gmscreen.games.salt_and_thorn.state import Campaign, Debt, Move, Roll
from gmscreen.games.salt_and_thorn.year import debts

Cost = Literal["notice", "demand", "astray", "box"]
Tutelage = Literal["marks", "cursed"]
COSTS: dict[Cost, str] = {
    "notice": "it draws notice",
    "demand": "it will demand more",
    "astray": "it goes astray",
    "box": "an extra box",
}


def takes_a_cost(campaign: Campaign, content: Content, roll: Roll) -> bool:
    return bool(roll.charm) and rolls.outcome(campaign, content, roll) == Outcome(success=True, with_fear=True)


def tutelage_prices(campaign: Campaign, content: Content, roll: Roll) -> tuple[Tutelage, ...]:
    known = campaign.party[roll.pc].charms.get(roll.charm)
    if (
        not known
        or len(known.faces) > 1
        or rolls.outcome(campaign, content, roll) != Outcome(success=False, with_fear=True)
    ):
        return ()
    return ("marks",) if curses.CURSED in conditions(campaign, content, roll.pc) else ("marks", "cursed")


def cures(campaign: Campaign, content: Content, roll: Roll) -> list[str]:
    if not (roll.charm and roll.face == "fair" and rolls.outcome(campaign, content, roll).success):
        return []
    return list(
        dict.fromkeys(id_ for who in rolls.struck(campaign, content, roll) for id_ in curses.curable(campaign, who))
    )


def boxes(campaign: Campaign, content: Content, roll: Roll) -> int:
    """What a charm's roll marks, before any cost or tutelage."""
    bargain_box = "bargained" in roll.turns and campaign.settings.bargain_box == "always"
    return 1 + rolls.outcome(campaign, content, roll).critical + bargain_box


def settle(move: Move, cost: Cost | None = None, tutelage: Tutelage | None = None, cure: bool = False) -> None:
    """With `cure`, a Fair face lifts what it can from its targets, in place of its own effect."""
    roll = roll_changes.thrown_roll(move.campaign.roll)
    _check_choices(move, roll, cost, tutelage)
    if cure and not cures(move.campaign, move.content, roll):
        raise Refused("Only a successful Fair face lifts anything, and only from a sufferer that it is aimed at.")
    asks.add(move, replace(roll, cost=cost, tutelage=tutelage, cure=cure))
    settling.settle(move)


def pay(move: Move, roll: Roll) -> None:
    if roll.waived or "sweetened" in roll.turns:
        claim_wish(move, roll.pc, move.content.charms[roll.charm].type)
    if roll.charm and not roll.waived:
        charms.use_materials(move, move.content.charms[roll.charm])
    name = move.campaign.party[roll.pc].name
    if roll.due:
        debts.owe(move, Debt(roll.price, name, debts.GOODMAN, roll.due, pc=roll.pc, bargain=True))
    elif roll.price and attempts.at_his_table(move.campaign):
        attempts.stake(move, roll.pc, roll.price)
    elif roll.price:
        move.record(facts.BargainPaid(roll.pc, name, roll.price))
    if "soured" in roll.turns:
        use_up(move, soured=(*move.campaign.used.soured, roll.throw.pc))


def _domain(campaign: Campaign, content: Content, roll: Roll) -> Domain | None:
    """A feature, a weapon or an item has none."""
    thing = rolls.card_of(campaign, content, roll)
    return roll.domain or (thing.entry.domain if thing and isinstance(thing.entry, DomainCard) else None)


def follow(move: Move, before: Campaign, roll: Roll) -> None:
    if roll.charm:
        cost = roll.cost or ("notice" if takes_a_cost(before, move.content, roll) else None)
        _work(move, before, roll, cost, roll.tutelage, roll.cure)
    elif (domain := _domain(before, move.content, roll)) and rolls.outcome(before, move.content, roll).critical:
        reckoning.mark(move, DOMAIN_TYPES[domain], 1, "criticals")
    if not roll.charm and "bargained" in roll.turns and (extra := min(1, boxes(before, move.content, roll) - 1)):
        # With no charm to give its type, a stake is a promise.
        reckoning.mark(move, "bind", extra, "other")


def _check_choices(move: Move, roll: Roll, cost: Cost | None, tutelage: Tutelage | None) -> None:
    if cost and not takes_a_cost(move.campaign, move.content, roll):
        raise Refused("A cost lands only on a charm's success with Fear. Settle this one without it.")
    prices = tutelage_prices(move.campaign, move.content, roll)
    if tutelage and not prices:
        raise Refused("The Goodman teaches only when a charm fails with Fear and its other face is unknown.")
    if tutelage and tutelage not in prices:
        raise Refused("A PC who is already Cursed can pay only in marks.")


def _work(move: Move, before: Campaign, roll: Roll, cost: Cost | None, tutelage: Tutelage | None, cure: bool) -> None:
    content = move.content
    charm, result, hit = (
        move.content.charms[roll.charm],
        rolls.outcome(before, content, roll),
        rolls.struck(before, content, roll),
    )
    _remember(move, roll, demands=cost == "demand")
    if cost:
        move.say(f"The cost: {COSTS[cost]}.", "ill")
    if not result.success:
        move.announce("It twists: the GM moves through the charm." if result.with_fear else "It fizzles.", "aside")
    if cure:
        standing.end(move, *(id_ for id_ in cures(before, content, roll) if id_ in move.campaign.standing))
    elif (result.success or hit) and cost != "astray":
        charms.take_effect(move, roll.pc, roll.charm, roll.face, hit, roll.way)
    if result.success and charm.face(roll.face).once_a_session:
        use_up(move, workings=(*move.campaign.used.workings, f"{roll.pc} {roll.charm}"))
    move.record(facts.Worked(roll.pc, before.party[roll.pc].name, roll.charm, charm.name), "aside")
    move.fold([-1])
    if tutelage:
        move.record(facts.Tutored(roll.pc, before.party[roll.pc].name), "ill")
        charms.awaken(move, roll.pc, roll.charm)
    if tutelage == "cursed":
        standing.lay(move, roll.pc, curses.CURSED, Origin("the Goodman's tutelage", public=True), "they atone")
    reckoning.mark(
        move, charm.type, boxes(before, content, roll) + (cost == "box") + 2 * (tutelage == "marks"), "charms"
    )


def _remember(move: Move, roll: Roll, demands: bool) -> None:
    if known := move.campaign.party[roll.pc].charms.get(roll.charm):
        difficulty = roll.difficulty if roll.remember_difficulty else known.difficulty
        known = replace(known, trait=roll.trait, difficulty=difficulty, demands=known.demands + demands)
        know(move, roll.pc, roll.charm, known)
        change(move, roll.pc, last_charm=roll.charm)


def report_domain_critical(move: Move, domain: Domain, pc: str | None) -> None:
    if pc:
        settling.report(move, pc, CRITICAL, domain=domain)
        return
    move.announce(f"A critical on a card of the {domain.title()} domain.")
    result = CRITICAL
    if curdles := ruled(move.campaign, "", "curdle"):
        result = Outcome(success=True, with_fear=True)
        standing.drop(move, curdles[0])
        move.announce(f"It curdles to {result}.", "ill")
        gain_fear(move)
    else:
        reckoning.mark(move, DOMAIN_TYPES[domain], 1, "criticals")
    effects.tick_on_roll(move, result)
    set_turn(move, spotlights=(), free=())
