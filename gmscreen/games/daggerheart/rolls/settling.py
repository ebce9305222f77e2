"""Closing an open roll: pay, then award, then let the frame and the countdowns follow."""

from msgspec.structs import replace

from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Moment
from gmscreen.games.daggerheart.creatures import is_blazing, keep_result, need_awake, set_turn, use_up
from gmscreen.games.daggerheart.effects import effects, standing
from gmscreen.games.daggerheart.effects.prerequisites import Cause
from gmscreen.games.daggerheart.facts import RollSettled
from gmscreen.games.daggerheart.fights import hits, spotlight
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.party import death, tracks
from gmscreen.games.daggerheart.party.tracks import gain_fear, gain_hope, spend_hope
from gmscreen.games.daggerheart.rolls import casting, roll_changes, rolls
from gmscreen.games.daggerheart.rolls.advantage import Edges
from gmscreen.games.daggerheart.rolls.duality import CRITICAL, Outcome
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import OPEN_ROLL, Roll, Settled, Throw


def settle(move: Move) -> None:
    before = move.campaign
    roll = roll_changes.thrown_roll(before.roll)
    result = rolls.outcome(before, move.content, roll)
    move.anyway |= roll.anyway
    _record(move, roll, result)
    standing.drop(move, *roll.spends, *filter(None, [rolls.curdled_by(before, roll)]))
    _pay(move, roll)
    if card := rolls.card_of(before, move.content, roll):
        casting.pay(move, roll.pc, card)
    acted = not (roll.reaction or roll.unrolled)
    if acted:
        _award(move, roll, result)
    if card and result.success:
        casting.pay_for_success(move, roll.pc, card)
    if roll.weapon and result.success and acted:
        casting.pay_for_a_hit(move, roll.pc, roll.weapon)
    for pc in () if roll.reaction else roll.rollers:
        standing.break_cover(move, pc, roll.on, roll.attack)
    move.content.frame.follow_roll(move, before, roll)
    if result.success and roll.frees in move.campaign.standing:
        standing.end(move, roll.frees)
    if acted:
        # A countdown that this very roll started waits for the next roll.
        effects.tick_on_roll(move, result, among=before.countdowns)
        spotlight.after_roll(move, roll.rollers, result)
        _provoke(move, before, roll, result)
    hits.await_damage(move, roll, rolls.struck(before, move.content, roll), result.critical)
    if not roll.reaction:
        use_up(move, resting=False)
        # What a frame rolls for deals its own harm.
        death.last_action_made(move, roll.pc, roll.attack and not move.content.frame.name_roll(move.content, roll))


def _provoke(move: Move, before: Campaign, roll: Roll, result: Outcome) -> None:
    """What an action roll ends, ticks and sets off among the adversaries."""
    set_turn(move, attack=(roll.pc, *roll.on) if roll.attack else (), partner=roll.partner * roll.attack)
    for pc in roll.rollers:
        standing.expire_on(move, pc, "acts", before)
        if not result.with_fear:
            standing.expire_on(move, pc, "hope", before)
    if result.with_fear:
        standing.expire(move, "fear")
    cause = Cause(trait=roll.trait, total=roll.throw.total, critical=result.critical)
    if roll.attack:
        effects.tick_all(move, {"attack": 1}, before.countdowns)
    for foe in roll.on:
        effects.tick_owned(move, foe, "attacked", int(roll.attack), before.countdowns)
        effects.trigger(move, foe, "targeted", [roll.pc], cause=cause)
    moments: dict[Moment, bool] = {
        "pc-rolls": True,
        "pc-fear": result.with_fear,
        "pc-fails": not result.success,
        "pc-fails-with-fear": result.with_fear and not result.success,
    }
    for moment in filter(moments.get, moments):
        effects.trigger_others(move, "", moment, [roll.pc], cause=cause)


def _record(move: Move, roll: Roll, result: Outcome) -> None:
    campaign, content = move.campaign, move.content
    who, outcome = rolls.who_and_what(campaign, content, roll), rolls.outcome_words(campaign, content, roll)
    with_fear, attacked = result.with_fear and not roll.reaction, roll.on if roll.attack else ()
    fact = RollSettled(roll.pc, who, outcome, roll.throw.total, result.success, with_fear, attacked)
    move.record(fact, "good" if result.success else "ill")
    if whom := rolls.hit_words(campaign, content, roll):
        move.say(whom)
    seen = rolls.who_and_what(campaign, content, roll, with_trait=True)
    throw = roll.throw
    settled = Settled(seen, outcome, throw.total, throw.duality, throw.d6s, rolls.mood(campaign, content, roll))
    move.update(settled_roll=settled)
    for pc in roll.rollers:
        keep_result(move, pc, settled)
    asks.drop(move, OPEN_ROLL)


def _pay(move: Move, roll: Roll) -> None:
    for pc, hope in rolls.hope_owed(roll).items():
        spend_hope(move, pc, hope)
    move.content.frame.pay_for_roll(move, roll)
    if "twisted" in roll.turns and (
        hexer := roll_changes.hexer_of(move.campaign, move.content, _before_twisting(roll))
    ):
        tracks.pay_stress(move, hexer, 1)
    if roll.partner:
        use_up(move, tag_team=(*move.campaign.used.tag_team, roll.pc))


def _before_twisting(roll: Roll) -> Roll:
    return replace(roll, turns=roll.turns[: roll.turns.index("twisted")])


def _award(move: Move, roll: Roll, result: Outcome) -> None:
    for pc in roll.rollers:
        if result.critical or not result.with_fear:
            gain_hope(move, pc)
        if result.critical:
            tracks.clear_stress(move, pc, 1)
    if result.with_fear:
        gain_fear(move, len(roll.rollers))


def discard(move: Move) -> None:
    rolls.the_open_roll(move.campaign.roll)
    asks.drop(move, OPEN_ROLL)
    move.say("The roll is discarded. Nothing changed.")


def has_choices(campaign: Campaign, content: Content, roll: Roll) -> bool:
    return bool(roll_changes.hexer_of(campaign, content, roll)) or content.frame.holds_open(campaign, content, roll)


def report(move: Move, pc: str, result: Outcome, **frames: object) -> None:
    """A roll that the player made and judged. It stays open only while the GM may still change it."""
    need_awake(move, pc)
    result = CRITICAL if is_blazing(move.campaign, pc) else result
    called = "critical" if result.critical else "fear" if result.with_fear else "hope"
    throw = Throw(pc, called=called, success=result.success)  # type: ignore[arg-type]
    spends = tuple(Edges().gather(move, pc, ()).spends)
    roll = move.content.frame.roll(pc, move.campaign.settings.difficulty, throw, spends=spends, anyway=move.anyway)
    roll = replace(roll, **frames)
    if has_choices(move.campaign, move.content, roll):
        rolls.show(move, roll)
    else:
        asks.add(move, roll)
        settle(move)
