"""Opening a duality roll, and reading it."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused, facts_in
from gmscreen.engine.words import listed, percent, sentence
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.creatures import is_blazing, name_of, need_awake, ruled, sheet
from gmscreen.games.daggerheart.effects.prerequisites import Cause, judge
from gmscreen.games.daggerheart.facts import RollShown
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.party.tracks import afford_hope
from gmscreen.games.daggerheart.rolls import duality, helping
from gmscreen.games.daggerheart.rolls.advantage import Edge, Edges
from gmscreen.games.daggerheart.rolls.duality import CRITICAL, Attempt, Called, Mood, Outcome
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import AnyRoll, LastAction, Roll, Throw

TAG_TEAM_COST = 3
NO_ROLL = "No roll is open."


def called(text: str) -> Called:
    word = "".join(text.lower().split())
    if word and "critical".startswith(word):
        return Called()
    if found := re.fullmatch(r"(-?\d{1,3})(?:with)?(h|hope|f|fear)", word):
        return Called(int(found[1]), found[2][0] == "f")
    if re.fullmatch(r"-?\d{1,3}", word):
        return Called(int(word), None)
    if re.fullmatch(r"\d{1,2}(/\d{1,2})+", word):
        return Called(dice=tuple(map(int, word.split("/"))))
    raise Refused("A called result is 17h (with Hope), 13f (with Fear), crit, or the dice with Hope first: 9/4.")


def foe_difficulty(move: Move, foe: str) -> int | None:
    return sheet(move.campaign, move.content, foe).difficulty if foe in move.campaign.foes else None


def edges_for(
    move: Move,
    pc: str,
    attempt: Attempt,
    reaction: bool = False,
    hostile: bool = True,
    also: Callable[[str], list[Edge]] = lambda target: [],
) -> Edges:
    """A friend's Vulnerable or Hidden has no bearing on a roll made to help them."""
    if attempt.luck and not ruled(move.campaign, pc, "lucky"):
        raise Refused(f"{move.campaign.party[pc].name} has no luck banked. For advantage of any other kind, use adv.")
    against = [who for who in attempt.on if hostile or who not in move.campaign.party]
    edges = Edges(attempt.advantage, attempt.disadvantage)
    if attempt.claimed_edge:
        (edges.advantages if attempt.claimed_edge > 0 else edges.disadvantages).append("the player's call")
    return edges.gather(move, pc, against, reaction, attempt.luck, also)


def _bars(move: Move, pc: str, attempt: Attempt, attack: bool, usual: int) -> dict[str, int]:
    """What the roll must meet against each target: an adversary's Difficulty, or for an attack a PC's Evasion."""
    party = move.campaign.party
    known = {
        who: (party[who].evasion if attack and who != pc else None) if who in party else foe_difficulty(move, who)
        for who in attempt.on
    }
    return {} if attempt.difficulty else {who: bar or usual for who, bar in known.items()}


def declare(
    move: Move, pc: str, attempt: Attempt, edges: Edges, reaction: bool = False, hostile: bool = True, usual: int = 0
) -> Roll:
    """The roll as it stands before the dice. `usual` is its Difficulty when nothing else gives one."""
    campaign = move.campaign
    hero = campaign.party[pc]
    if attempt.helpers and reaction:
        raise Refused("Nobody can Help with a reaction roll.")
    if pc in attempt.helpers:
        raise Refused(f"{hero.name} cannot Help their own roll. Name an ally.")
    need_awake(move, pc, *attempt.helpers)
    attack = hostile and not reaction and any(who != pc for who in attempt.on)
    usual = attempt.difficulty or usual or campaign.settings.difficulty
    bars = _bars(move, pc, attempt, attack, usual)
    modifier = (hero.trait(attempt.trait) if attempt.trait else 0) + attempt.bonus
    modifier += sum(hero.experiences[name] for name in attempt.experiences)
    modifier += sum(amount for _, amount in attempt.boosts)
    reasons = duality.in_words((*attempt.boosts, *((name, hero.experiences[name]) for name in attempt.experiences)))
    reasons += [f"{campaign.party[helper].name} helps" for helper in attempt.helpers]
    reasons += [] if reaction else _cautions(move, attempt.on, Cause(trait=attempt.trait))
    return move.content.frame.roll(
        pc,
        min(bars.values(), default=usual),
        Throw(pc, modifier, edges.net),  # type: ignore[arg-type]
        attempt.trait,
        reaction,
        on=attempt.on,
        bars=bars if len(set(bars.values())) > 1 else {},
        attack=attack,
        anyway=move.anyway,
        reasons=(*edges.reasons, *edges.notes, *reasons),
        spends=tuple(edges.spends),
        experiences=attempt.experiences,
        helpers=attempt.helpers,
    )


def _cautions(move: Move, targets: Sequence[str], cause: Cause) -> list[str]:
    """The features that bear on a roll against these. Whether it is an attack is the GM's call."""
    features = (
        feature
        for who in filter(move.campaign.foes.__contains__, targets)
        for feature in sheet(move.campaign, move.content, who).features.values()
        if feature.when == "targeted" and not judge(move.campaign, move.content, who, feature, (), cause).lack
    )
    return list(dict.fromkeys(f"{feature.name}: {feature.text.removesuffix('.')}" for feature in features))


def hope_owed(roll: Roll) -> dict[str, int]:
    """What each PC pays when the roll is settled."""
    owed = {roll.pc: len(roll.experiences) + TAG_TEAM_COST * bool(roll.partner)} | dict.fromkeys(roll.helpers, 1)
    return {pc: hope for pc, hope in owed.items() if hope}


def open_roll(move: Move, roll: Roll, said: Called | None, more_hope: int = 0) -> None:
    if not (roll.reaction or roll.unrolled or is_blazing(move.campaign, roll.pc)):
        roll = helping.joined(move, roll)
    owed = hope_owed(roll)
    owed[roll.pc] = owed.get(roll.pc, 0) + more_hope
    for pc, hope in owed.items():
        afford_hope(move, pc, hope)
    blazing = is_blazing(move.campaign, roll.pc) and not roll.reaction
    if blazing:
        if LastAction(roll.pc, struck=True) in move.campaign.asks.values():
            raise Refused(f"{move.campaign.party[roll.pc].name} has made their last action. Only its damage is left.")
        roll = replace(roll, throw=Throw(roll.pc, called="critical"), other_throw=None)
    asks.add(move, roll)
    if roll.unrolled or blazing:
        show(move, roll)
        return
    move.foresee(prospect(move.campaign, move.content, roll), "good")
    if said is None and not move.given:
        move.foresee(
            f"If they rolled, type {'the total' if roll.reaction else '17h (Hope), 13f (Fear) or crit'}.", "aside"
        )
    for reason in roll.reasons:
        move.foresee(sentence(reason), "aside")
    if said is None and not move.given and move.campaign.settings.dice == "players":
        move.say(f"Waiting for {move.campaign.party[roll.pc].name} to call the roll.", "aside")
    else:
        cast(move, said)


def prospect(campaign: Campaign, content: Content, roll: Roll) -> str:
    """The terms and the odds, owning up to whatever is only a default."""
    modifier = f"{roll.throw.modifier:+}"
    adds = f"{roll.trait.title()} {modifier}" if roll.trait else f"{modifier} (no trait given)"
    own_difficulty = (thing := card_of(campaign, content, roll)) and thing.ability.difficulty
    usual = " (the default Difficulty)" * (
        not (roll.on or own_difficulty) and roll.difficulty == campaign.settings.difficulty
    )
    return f"{adds} against {bar_words(roll)}{usual}: {odds_words(roll)}."


def bar_words(roll: Roll) -> str:
    return listed(map(str, sorted(set(roll.bars.values())))) or str(roll.difficulty)


def struck(campaign: Campaign, content: Content, roll: Roll) -> list[str]:
    """The targets that the roll succeeds against."""
    total, success = roll.throw.total, outcome(campaign, content, roll).success
    whatever_the_bar = total is None or natural(roll.throw, roll.difficulty).critical
    return [
        who
        for who in roll.on
        if (success and (whatever_the_bar or (total or 0) >= roll.bars.get(who, 0))) or who in roll.certain
    ]


def hit_words(campaign: Campaign, content: Content, roll: Roll) -> str:
    """Empty unless it goes one way against some targets, and the other way against the rest."""
    hit = struck(campaign, content, roll)
    if len(hit) in (0, len(roll.on)):
        return ""
    hits, misses = (listed(name_of(campaign, who) for who in roll.on if (who in hit) == kind) for kind in (True, False))
    return f"It hits {hits}, and misses {misses}."


def odds_words(roll: Roll) -> str:
    throws = [throw for throw in (roll.throw, roll.other_throw) if throw]
    missed = 1.0
    for throw in throws:
        helpers = len(roll.helpers) * (throw.pc == roll.pc)
        missed *= 1 - duality.chance_of_success(roll.difficulty - throw.modifier, throw.edge, helpers)
    return f"{percent(1 - missed)} to succeed"


def the_open_roll(roll: AnyRoll | None) -> AnyRoll:
    if roll is None:
        raise Refused(NO_ROLL)
    return roll


def cast(move: Move, said: Called | None) -> None:
    """Fill in the open roll's dice: as called, as given, or by the program."""
    roll = the_open_roll(move.campaign.roll)
    if said and said.with_fear is None and not roll.reaction:
        raise Refused(f"Is that {said.total} with Hope or with Fear? Add h or f, as in {said.total}h.")
    if said and not said.dice:
        with_ = "critical" if said.total is None else "fear" if said.with_fear else "hope"
        total = helping.with_help(move, roll, said.total)
        roll = replace(roll, throw=replace(roll.throw, total=total, called=with_), other_throw=None, aided=0)
    else:
        move.given = list(said.dice) if said else move.given
        roll = replace(roll, throw=_thrown(move, roll.throw, len(roll.helpers)))
        if roll.other_throw:
            # The sort is stable, so the initiator's throw wins a tie.
            worse, better = sorted(
                (_thrown(move, roll.other_throw, 0), roll.throw),
                key=lambda throw: (
                    natural(throw, roll.difficulty).progress * 2 - natural(throw, roll.difficulty).with_fear
                ),
            )
            roll = replace(roll, throw=better, other_throw=worse)
    show(move, roll)


def _thrown(move: Move, throw: Throw, helpers: int) -> Throw:
    hope_die, fear_die = move.roll(12), move.roll(12)
    edge_die = move.roll(6) if throw.edge else 0
    help_dice = (*throw.help_dice, *(move.roll(6) for _ in range(helpers - len(throw.help_dice))))
    total = hope_die + fear_die + throw.modifier + duality.edge_bonus(throw.edge, edge_die, help_dice)
    return Throw(throw.pc, throw.modifier, throw.edge, hope_die, fear_die, edge_die, help_dice, total)


def with_dice(throw: Throw, hope_die: int, fear_die: int) -> Throw:
    """The same throw with other duality dice, recounted."""
    rest = (throw.total or 0) - (throw.hope_die or 0) - (throw.fear_die or 0)
    return replace(throw, hope_die=hope_die, fear_die=fear_die, total=rest + hope_die + fear_die, called=None)


def show(move: Move, roll: Roll) -> None:
    asks.add(move, roll)
    move.record(RollShown(sentence(result_words(move.campaign, move.content, roll)), bool(roll.throw.hope_die)))
    if hits := hit_words(move.campaign, move.content, roll):
        move.record(RollShown(hits))


def unshow(move: Move) -> None:
    """For a roll that is settled in the same move, which says it all again. Real dice stay on record."""
    move.events = [event for event in move.events if all(shown.has_dice for shown in facts_in([event], RollShown))]


def natural(throw: Throw, difficulty: int) -> Outcome:
    """What the dice say, before anything changes it."""
    if throw.hope_die and throw.fear_die:
        return duality.judge(throw.hope_die, throw.fear_die, throw.total or 0, difficulty)
    if throw.called == "critical":
        return CRITICAL
    return Outcome((throw.total or 0) >= difficulty if throw.success is None else throw.success, throw.called == "fear")


def curdled_by(campaign: Campaign, roll: Roll) -> str | None:
    """The standing effect that curdles this roll, if it is a critical."""
    if roll.reaction or not natural(roll.throw, roll.difficulty).critical:
        return None
    return next(iter(ruled(campaign, roll.throw.pc, "curdle") + ruled(campaign, "", "curdle")), None)


def outcome(campaign: Campaign, content: Content, roll: Roll) -> Outcome:
    result = (
        Outcome(success=True, with_fear=True) if curdled_by(campaign, roll) else natural(roll.throw, roll.difficulty)
    )
    return content.frame.adjust_outcome(roll, result._replace(with_fear=True) if "twisted" in roll.turns else result)


def outcome_words(campaign: Campaign, content: Content, roll: Roll) -> str:
    result = outcome(campaign, content, roll)
    if roll.unrolled:
        return "it lands with no roll"
    if roll.reaction:
        return "critical success" if result.critical else "success" if result.success else "failure"
    if own := content.frame.call_outcome(roll, result):
        return own
    return f"a critical curdled to {result}" if curdled_by(campaign, roll) else str(result)


def mood(campaign: Campaign, content: Content, roll: Roll) -> Mood:
    result = outcome(campaign, content, roll)
    if roll.reaction or roll.unrolled:
        return "hope" if result.success else "ill"
    return "fear" if result.with_fear else "hope"


def result_words(campaign: Campaign, content: Content, roll: Roll) -> str:
    throw = roll.throw
    dice = f"Hope {throw.hope_die}, Fear {throw.fear_die}: " if throw.hope_die else ""
    total = "" if throw.total is None else f"{throw.total} against {bar_words(roll)}, "
    return f"{dice}{total}{outcome_words(campaign, content, roll)}"


def card_of(campaign: Campaign, content: Content, roll: Roll) -> Held | None:
    return uses.find(campaign.party[roll.pc], content, roll.card) if roll.card else None


def name_roll(campaign: Campaign, content: Content, roll: Roll) -> str:
    """What is being attempted, if it has a name."""
    thing = card_of(campaign, content, roll)
    return thing.ability.name if thing else content.frame.name_roll(content, roll)


def who_and_what(campaign: Campaign, content: Content, roll: Roll, with_trait: bool = False) -> str:
    who = " and ".join(campaign.party[pc].name for pc in roll.rollers)
    what = name_roll(campaign, content, roll) or "reacting" * roll.reaction
    if with_trait and not what:
        what = (roll.trait or "").title()
    return f"{who}, {what}" if what else who
