"""What adversaries do: taking the spotlight, attacking and using features."""

from collections.abc import Sequence

from gmscreen.engine.move import Refused, Wanting
from gmscreen.engine.words import percent
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Attack, Feature, Lay, needs_target
from gmscreen.games.daggerheart.creatures import fighting, is_down, set_turn, sheet
from gmscreen.games.daggerheart.effects import effects, features, standing
from gmscreen.games.daggerheart.fights import attacks
from gmscreen.games.daggerheart.fights.attacks import aimed
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.tracks import spend_fear
from gmscreen.games.daggerheart.rolls.advantage import Edges
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Reminder
from gmscreen.games.daggerheart.state.scene import FreeSpotlight, Origin

_AS_IT_FALLS = ("struck", "damaged", "major", "severe", "hurt", "defeated")


def need_fighting(move: Move, foe: str) -> None:
    if is_down(move.campaign, move.content, foe):
        raise Refused(f"{move.campaign.foes[foe].name} is defeated. To bring it back, clear one of its HP.")


def use_feature(move: Move, foe: str, id_: str, targets: Sequence[str], aim: attacks.Aim) -> None:
    feature = sheet(move.campaign, move.content, foe).features[id_]
    holds = any(isinstance(effect, Lay) and effect.condition == "restrained" for effect in feature.effects)
    # A reaction may be a dying blow, but the fallen hold nobody.
    if (feature.kind != "reaction" and feature.when not in _AS_IT_FALLS) or holds:
        need_fighting(move, foe)
    if why := features.why_not(move.campaign, move.content, foe, id_, targets, aimed(move, foe, targets, aim)):
        move.want(why)
    attacks.need_free_will(move, foe, targets)
    name = move.campaign.foes[foe].name
    if features.is_spent(move.campaign, foe, id_, feature):
        move.want(f"{name} has used {feature.name} as often as it can in one {feature.per}.")
    move.say(f"{name} uses {feature.name}.")
    cost = features.cost_of(move.campaign, move.content, feature)
    if feature.fear and (discount := move.content.frame.fear_discount(move.campaign, feature)):
        move.say(f"The {discount} takes 1 Fear off.", "aside")
        move.fold([-1])
    origin, pcs = Origin(feature.name, foe), [who for who in targets if who in move.campaign.party]
    rolled = next((effect for effect in feature.effects if isinstance(effect, Attack) and effect.roll), None)
    recalled = features.reminders_of(move.campaign, foe, id_)
    waiting = attacks.waiting_blows(move, foe) if recalled and feature.when == "attacking" else {}
    blows = {key: blow for key, blow in waiting.items() if blow.standard and blow.pc in pcs}
    on_a_hit = feature.paid == "hit" and rolled and features.spell(cost) and not blows
    (features.afford if on_a_hit else features.pay)(move, foe, cost)
    features.count_use(move, foe, id_, feature)
    answered = [each for each in recalled if set(each.targets) & set(targets)] or recalled
    asks.drop_all(move, Reminder, answered.__contains__)
    untargeted = needs_target(feature.effects) and not targets
    text_at = len(move.events)
    if has_text := feature.when != "used" or not feature.effects or feature.remind or untargeted:
        move.say(feature.text, "aside")
    # These have applied themselves already.
    if feature.when in ("hitting", "defeated") and features.applies_itself(feature) and not recalled:
        return
    if feature.one_at_a_time and targets:
        standing.end(move, *standing.where(move.campaign, lambda laid: laid.origin == origin))

    def attack(effect: Attack) -> None:
        if blows and effect is rolled and attacks.is_standard(effect):
            attacks.redeal(move, effect, origin, blows)
        else:
            effects.strike(move, effect, origin, targets, aim, cost if on_a_hit and effect is rolled else None)

    effects.apply(move, feature.effects, origin, targets, attack=attack)
    if has_text:
        # What came of it is read first.
        move.events.append(move.events.pop(text_at))


def attack(move: Move, foe: str, targets: Sequence[str], aim: attacks.Aim, experience: str | None) -> None:
    need_fighting(move, foe)
    block, present = sheet(move.campaign, move.content, foe), move.campaign.foes[foe]
    weapon = block.weapon or "an attack"
    how = f" with {weapon}" * bool(block.weapon) + " (weakened)" * attacks.weakened(block, present)
    move.say(f"{present.name} attacks{how}.")
    move.fold([-1])
    if experience:
        aim = aim._replace(bonus=aim.bonus + draw_on(move, foe, experience))
    effects.strike(move, Attack(), Origin(weapon, foe), targets, aim)
    attacks.lead_with_result(move)


def draw_on(move: Move, foe: str, experience: str) -> int:
    """An adversary's Experience costs 1 Fear."""
    bonus = sheet(move.campaign, move.content, foe).experiences[experience]
    move.say(f"{experience} adds {bonus:+}.", "aside")
    move.fold([-1])
    spend_fear(move)
    return bonus


def resist(move: Move, foe: str, difficulty: int, experience: str | None, aim: attacks.Aim) -> None:
    """An adversary's reaction roll: a d20, on which 20 always succeeds."""
    need_fighting(move, foe)
    bonus = aim.bonus + (draw_on(move, foe, experience) if experience else 0)
    edges = Edges(aim.advantage, aim.disadvantage).gather(move, foe, (), reaction=True)
    attacks.tell_edges(move, edges)
    move.foresee(f"{percent(float(attacks.chance_to_hit(difficulty - bonus, edges.net)))} to succeed.")
    _, face = attacks.d20(move, edges)
    standing.drop(move, *edges.spends)
    verdict = "succeeds" if face == 20 or face + bonus >= difficulty else "fails"
    move.say(f"{move.campaign.foes[foe].name} reacts: {face + bonus} against {difficulty}, and {verdict}.")


def spotlight(move: Move, foe: str, acting: bool = False) -> None:
    """The first of a GM turn is free. A PC's action roll ends the turn. `acting` is for a move that goes on to act."""
    need_fighting(move, foe)
    taken, name = move.campaign.turn.spotlights, move.campaign.foes[foe].name
    block, free = sheet(move.campaign, move.content, foe), list(move.campaign.turn.free)
    most, again = block.relentless, FreeSpotlight(foe, itself=True)
    call = again if again in free else next((each for each in free if _answers_to(move, foe, each)), None)
    if taken.count(foe) >= most and call != again:
        had = {0: "has no spotlight to take", 1: "has had its spotlight"}.get(most, f"has had all {most} spotlights")
        move.want(f"{name} {had} this GM turn.")
    tally = f" ({taken.count(foe) + 1} of {most})" * (most > 1 and call != again)
    move.say(f"{name} takes the spotlight{tally}.")
    move.fold([-1] * (acting and not tally and not block.slow))
    if call:
        free.remove(call)
        why = "It is owed this one" if call.itself else f"{move.campaign.foes[call.by].name} has called it"
        move.say(f"{why}: no Fear.", "aside")
    elif taken or block.ramp_up:
        spend_fear(move)
    set_turn(move, spotlights=(*taken, foe), free=tuple(free), players_turn=False)
    readied = move.campaign.turn.readied
    set_turn(move, halved=foe if call and call.half else "", attack=(), readied=tuple(x for x in readied if x != foe))
    if block.slow and foe not in readied:
        set_turn(move, readied=(*readied, foe))
        move.say("It is slow: describe what it prepares to do. It acts in its next spotlight.")
    effects.trigger(move, foe, "spotlight")
    if not block.environment:
        effects.trigger_others(move, foe, "ally-acts")


def can_act(move: Move, foe: str) -> bool:
    """Its spotlight may have gone on preparing, or on leaving the scene."""
    return foe in move.campaign.foes and foe not in move.campaign.turn.readied


class PlayersTurn(Wanting):
    """The GM would be cutting in."""


def take_turn(move: Move, foe: str, interrupt: bool, acting: bool) -> None:
    """A spotlight, with the Fear for cutting in when the last roll left it with the players."""
    need_fighting(move, foe)
    turn = move.campaign.turn
    if interrupt and not turn.spotlights:
        move.say("You interrupt.")
        spend_fear(move)
    elif turn.players_turn and not move.anyway:
        raise PlayersTurn("The players kept the spotlight. Interrupting costs 1 Fear, unless they gave you an opening.")
    spotlight(move, foe, acting)


def share_spotlight(move: Move, foe: str, feature: Feature, joining: int | None) -> None:
    """A Group Attack's Fear spotlights every Minion that joins in."""
    if foe not in move.campaign.foes or not any(isinstance(each, Attack) and each.group for each in feature.effects):
        return
    present, taken = move.campaign.foes, move.campaign.turn.spotlights
    alike = [other for other in fighting(move.campaign, move.content) if present[other].block == present[foe].block]
    rested = [other for other in alike if other not in taken]
    set_turn(move, spotlights=(*rested[: (joining or len(alike)) - 1], *taken))


def holds_spotlight(campaign: Campaign, foe: str) -> bool:
    """Whether it can act without taking a new one."""
    due = foe in campaign.turn.readied or FreeSpotlight(foe, itself=True) in campaign.turn.free
    return campaign.turn.spotlights[-1:] == (foe,) and not due


def _answers_to(move: Move, foe: str, call: FreeSpotlight) -> bool:
    leader = call.by
    if call.itself or leader == foe or leader not in move.campaign.foes:
        return False
    if call.anyone:
        return True
    return sheet(move.campaign, move.content, foe).nature == sheet(move.campaign, move.content, leader).nature
