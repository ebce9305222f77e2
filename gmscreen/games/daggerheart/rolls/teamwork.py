"""Rolls with more to them: group actions, tag teams, breaking free, and reactions that a feature forces."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Escape
from gmscreen.games.daggerheart.creatures import is_unconscious, need_awake, ruled, standing_on
from gmscreen.games.daggerheart.effects import effects, standing
from gmscreen.games.daggerheart.fights import foes, strikes
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls import casting, rolls, settling
from gmscreen.games.daggerheart.rolls.duality import Attempt, Called, Trait
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Reaction, Roll

Verdict = Literal["passed", "failed", "critical"]


def _best_trait(campaign: Campaign, pc: str, among: Sequence[Trait]) -> Trait:
    return max(among, key=lambda trait: campaign.party[pc].trait(trait))


def _react(move: Move, pc: str, attempt: Attempt, helped_by: Sequence[str] = ()) -> Verdict:
    """A whole reaction roll. It goes the way of any other, so that it can give nothing that they do not."""
    edges = rolls.edges_for(move, pc, attempt, reaction=True)
    edges.advantages += helped_by
    # Somebody else's roll may be open meanwhile.
    opened = move.campaign.roll
    asks.add(move, rolls.declare(move, pc, attempt, edges, reaction=True))
    told = len(move.events)
    rolls.cast(move, attempt.said)
    del move.events[told:]
    result = rolls.outcome(move.campaign, move.content, rolls.the_open_roll(move.campaign.roll))
    settling.settle(move)
    if opened:
        asks.add(move, opened)
    return "critical" if result.critical else "passed" if result.success else "failed"


def _declared(move: Move, pc: str, attempt: Attempt) -> Roll:
    if attempt.card:
        return casting.declare(move, pc, attempt)
    return rolls.declare(move, pc, attempt, rolls.edges_for(move, pc, attempt))


def group_action(
    move: Move,
    leader: str,
    attempt: Attempt,
    others: Sequence[str],
    traits: Mapping[str, Trait],
    passed: int | None,
    failed: int | None,
    totals: Sequence[int] = (),
) -> None:
    """With `passed` or `failed` the players have made their own reaction rolls. `traits` are by PC, and "" for all."""
    if leader in others:
        raise Refused("The leader makes the action roll, so leave them out of those who join in.")
    if totals and (passed, failed) != (None, None):
        raise Refused("Give their totals, or how many passed and failed, but not both.")
    if attempt.card and not attempt.difficulty:
        attempt = attempt._replace(difficulty=casting.ready(move, leader, attempt.card).ability.difficulty)
    if passed is None and failed is None:
        others = others or [pc for pc in move.campaign.here if pc != leader and not is_unconscious(move.campaign, pc)]
        if absent := [move.campaign.party[pc].name for pc in traits if pc and pc not in others]:
            raise Refused(f"A trait is given for {listed(absent)}, who is not among those who join in.")
        if not others:
            raise Refused("A group action needs more than one PC.")
        names = listed(move.campaign.party[pc].name for pc in others)
        move.foresee(f"Reaction rolls for {names}: +1 to the leader for each success, -1 for each failure.")
        if totals and len(totals) != len(others):
            raise Refused(f"Give one total each for {names}, in that order, with slashes between.")
        calls = {pc: Called(total, None) for pc, total in zip(others, totals, strict=False)}
        # Real dice are the leader's.
        given, move.given = move.given, []
        chosen = {pc: traits.get(pc) or traits.get("") or attempt.trait for pc in others}
        theirs = Attempt(attempt.difficulty, on=attempt.on)
        verdicts = [_react(move, pc, theirs._replace(trait=chosen[pc], said=calls.get(pc))) for pc in others]
        move.given, move.rolled, failed = given, [], verdicts.count("failed")
        passed = len(verdicts) - failed
    bonus = (passed or 0) - (failed or 0)
    attempt = attempt._replace(bonus=attempt.bonus + bonus)
    roll = _declared(move, leader, attempt)
    rolls.open_roll(move, replace(roll, reasons=(*roll.reasons, f"the group {bonus:+}")), attempt.said)


def _armed(move: Move, pc: str, attempt: Attempt) -> Attempt:
    """A tag team against somebody is an attack."""
    hero = move.campaign.party[pc]
    added = strikes.attack_boosts(hero, move.content, strikes.weapon_for(hero, attempt.trait))
    return attempt._replace(boosts=added) if attempt.on else attempt


def tag_team(move: Move, pc: str, partner: str, attempt: Attempt, partner_trait: Trait | None) -> None:
    if pc == partner:
        raise Refused("A tag team takes two different PCs.")
    if partner in attempt.helpers:
        raise Refused(f"{move.campaign.party[partner].name} is rolling too, and so cannot Help. Name a third PC.")
    if pc in move.campaign.used.tag_team:
        move.want(f"{move.campaign.party[pc].name} has already begun a tag team this session. The other PC may.")
    trait = partner_trait or attempt.trait
    if attempt.card:
        casting.ready(move, pc, attempt.card, rolls.TAG_TEAM_COST + len(attempt.experiences))
        # The card gives only its holder a trait, so the other attacks with their weapon's.
        ally = move.campaign.party[partner]
        if not trait and attempt.on and (weapon := strikes.weapon_for(ally, None)):
            trait = ally.weapons[weapon].trait
    theirs = Attempt(attempt.difficulty, trait, 0, attempt.advantage, attempt.disadvantage, attempt.on)
    second = _declared(move, partner, _armed(move, partner, theirs))
    roll = _declared(move, pc, _armed(move, pc, attempt))
    move.foresee(f"{move.campaign.party[pc].name} pays {rolls.TAG_TEAM_COST} Hope. Both roll, and one result stands.")
    roll = replace(roll, partner=partner, other_throw=second.throw, spends=(*roll.spends, *second.spends))
    rolls.open_roll(move, roll, attempt.said)


def holds_on(campaign: Campaign, pc: str) -> list[str]:
    """Those that a roll can break come first."""
    holds = {id_: effect for id_, effect in standing_on(campaign, pc).items() if effect.condition == "restrained"}
    return sorted(holds, key=lambda id_: not (holds[id_].escape or Escape()).roll)


def break_free(move: Move, pc: str, attempt: Attempt) -> None:
    holds, name = holds_on(move.campaign, pc), move.campaign.party[pc].name
    if not holds:
        raise Refused(f"{name} is not Restrained.")
    hold = move.campaign.standing[holds[0]]
    escape, how = hold.escape or Escape(), f"{hold.origin.source} holds {name} {standing.terms(hold)}."
    if not escape.roll:
        move.want(f"No roll breaks this hold. {how}")
    if attempt.trait and attempt.trait not in (escape.traits or (attempt.trait,)):
        move.want(f"{attempt.trait.title()} does not break this hold. {how}")
    move.foresee(how, "aside")
    tokens = sum(each.tokens for each in standing_on(move.campaign, pc).values() if each.origin == hold.origin)
    own = escape.difficulty and min(999, escape.difficulty + tokens)
    difficulty = attempt.difficulty or own or rolls.foe_difficulty(move, hold.origin.by)
    trait = attempt.trait or _best_trait(move.campaign, pc, escape.traits or ("strength",))
    attempt = attempt._replace(difficulty=difficulty, trait=trait)
    rolls.open_roll(move, replace(_declared(move, pc, attempt), frees=holds[0]), attempt.said)


def roll_against_experience(move: Move, pc: str, foe: str, experience: str, attempt: Attempt) -> None:
    usual = rolls.foe_difficulty(move, foe) or move.campaign.settings.difficulty
    attempt = attempt._replace(difficulty=max(1, min(999, usual + foes.draw_on(move, foe, experience))))
    # It may as well be a roll to creep past.
    roll = rolls.declare(move, pc, attempt, rolls.edges_for(move, pc, attempt), hostile=False)
    rolls.open_roll(move, roll, attempt.said)


def answer_reaction(move: Move, verdict: Verdict | None, attempt: Attempt) -> None:
    ask = asks.answer(move, Reaction, "No reaction roll is waiting. For any other: roll PC reaction.")
    if verdict and attempt.at_once:
        raise Refused("Give the total or the verdict, but not both.")
    if verdict is None:
        trait = attempt.trait or (_best_trait(move.campaign, ask.pc, ask.traits) if ask.traits else None)
        if not attempt.said:
            move.foresee(f"Rolls for {move.campaign.party[ask.pc].name} against {ask.difficulty}.")
        if steadied := move.content.frame.reaction_advantages(move.campaign, move.content, ask):
            move.say(f"With advantage: {listed(steadied)}.", "aside")
        verdict = _react(move, ask.pc, attempt._replace(difficulty=ask.difficulty, trait=trait), steadied)
    else:
        standing.drop(move, *ruled(move.campaign, ask.pc, "disadvantage"))
        move.announce(
            f"{move.campaign.party[ask.pc].name}'s reaction: {verdict}.", "ill" if verdict == "failed" else "good"
        )
    # A critical escapes even what a success would suffer.
    effects.apply(move, {"failed": ask.failure, "passed": ask.success, "critical": ()}[verdict], ask.origin, [ask.pc])


def third_time(move: Move, pc: str) -> None:
    banked = ruled(move.campaign, pc, "sure")
    if not banked:
        raise Refused(f"{move.campaign.party[pc].name} has no sure success banked.")
    need_awake(move, pc)
    standing.drop(move, banked[0])
    move.announce(f"{move.campaign.party[pc].name} succeeds with no roll.", "good")
