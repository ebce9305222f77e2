"""The open roll as a card: the dice, the outcome, and the choices that apply now."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.move import Refused, Unrolled
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed, sentence
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters import numbers
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.creatures import fighting, name_of, sheet
from gmscreen.games.daggerheart.effects import features
from gmscreen.games.daggerheart.fights import strikes
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.rolls import roll_changes, rolls, settling
from gmscreen.games.daggerheart.rolls.duality import edge_bonus
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Hit, Roll

_CALLS = "0123456789c-"
_DISCARD = Offer("escape", "discard", "discard")


class Trimmings(NamedTuple):
    """What a frame adds to the card."""

    what: str = ""
    way: str = ""
    style: str = "accent"
    notes: Sequence[StyledLine] = ()
    settle: str = "settle"
    first: Sequence[Offer] = ()
    last: Sequence[Offer] = ()


def roll_card(context: Context, roll: Roll, more: Trimmings | None = None) -> Card:
    campaign, more = context.campaign, more or Trimmings()
    who = listed(campaign.party[pc].name for pc in roll.rollers)
    named = more.what or rolls.name_roll(campaign, context.content, roll)
    what = named or ("reaction roll" if roll.reaction else "action roll")
    on = f" on {listed(name_of(campaign, who) for who in roll.on)}" if roll.on else ""
    title = f"{who} · {what}{f' ({more.way})' if more.way else ''}{on}"
    reasons = [dim(f"  {'; '.join(roll.reasons)}")] if roll.reasons else []
    if roll.throw.waiting:
        body: list[StyledLine] = [[Span(rolls.prospect(campaign, context.content, roll), "bold"), *reasons]]
        offers = [
            *typing("14 crit 9/4" if roll.reaction else "17h 13f crit 9/4", "type what they call", "said ", _CALLS),
            Offer("enter", "roll for them", "said"),
            _DISCARD,
        ]
    else:
        body = [[*_dice(context, roll), *reasons], _settling(context)]
        offers = list(_offers(context, roll, more))
    return Card(title, [*body, *more.notes], offers, more.style, alone=True)


def _dice(context: Context, roll: Roll) -> StyledLine:
    throw, result = roll.throw, rolls.outcome(context.campaign, context.content, roll)
    line: list[Span | str] = [f"{context.campaign.party[throw.pc].name}: "] if roll.partner else []
    if throw.hope_die:
        line += [Span(f" Hope {throw.hope_die} ", "hope chip"), " ", Span(f" Fear {throw.fear_die} ", "fear chip")]
        line += [f" {throw.modifier:+}"] * bool(throw.modifier)
        if throw.edge or throw.help_dice:
            line.append(f" {edge_bonus(throw.edge, throw.edge_die, throw.help_dice):+} (d6)")
        line.append(" = ")
    if throw.total is not None:
        line += [Span(str(throw.total), "bold"), f" against {rolls.bar_words(roll)}  "]
    words = rolls.outcome_words(context.campaign, context.content, roll)
    style = ("good" if result.success else "ill") if roll.reaction else "fear" if result.with_fear else "hope"
    return [*line, Span(words.upper(), f"bold {style}")]


def _settling(context: Context) -> StyledLine:
    """What Enter will do, less the result that the card already shows."""
    move = Move(context.campaign, context.content, None)
    try:
        settling.settle(move)
    except Unrolled:
        pass
    except Refused as refusal:
        return [Span(str(refusal), "ill")]
    events = move.events[1:]
    return [Span(f"{e.text} ", "bold accent" if e.tone == "banner" else e.tone) for e in events] or [
        dim("Nothing is gained.")
    ]


def _offers(context: Context, roll: Roll, more: Trimmings) -> Iterator[Offer]:
    campaign, content = context.campaign, context.content
    yield Offer("enter", more.settle, "settle")
    yield from more.first
    if roll_changes.hexer_of(campaign, content, roll):
        yield Offer("h", "twist the hex", "twist")
    if roll.other_throw:
        other = rolls.natural(roll.other_throw, roll.difficulty)
        yield Offer("o", f"{campaign.party[roll.other_throw.pc].name}'s {roll.other_throw.total}, {other}", "swap")
    yield from more.last
    if not roll.unrolled:
        yield Offer("r", "reroll", f"reroll {MORE}")
    yield _DISCARD


def typing(shown: str, label: str, start: str, keys: str = "0123456789") -> list[Offer]:
    """Offers by which any digit opens the prompt with itself typed after `start`. Only the first is a hint."""
    return [Offer(shown, label, f"{start}{MORE}"), *(Offer(key, "", f"{start}{key}{MORE}") for key in keys)]


def after_targeting(move: Move, roll: Roll) -> Card | None:
    """Only the GM knows whether the roll was an attack. The key shadows none of the usual ones."""
    for foe in (who for who in roll.on if who in move.campaign.foes and not roll.reaction):
        for id_, feature in sheet(move.campaign, move.content, foe).features.items():
            if feature.when == "targeted" and feature.effects and features.reminders_of(move.campaign, foe, id_):
                return Card("", offers=[Offer("N", f"it was an attack: {feature.name}", f"use {foe} {id_} {roll.pc}")])
    return None


def after_settling(move: Move, before: Campaign, roll: Roll) -> Card | None:
    """A hit asks for its damage, and a card that worked shows its text. A preview shows the roll instead."""
    campaign, answer = move.campaign, after_targeting(move, roll)
    able = {*fighting(campaign, move.content), *campaign.party} - {roll.pc, roll.partner}
    hit = [who for who in rolls.struck(before, move.content, roll) if who in able]
    result, thing = rolls.outcome(before, move.content, roll), rolls.card_of(before, move.content, roll)
    text: list[StyledLine] = [[line] for line in thing.ability.text.splitlines()] if thing else []
    answers = answer.offers if answer else ()
    theirs = roll.sent and asks.waiting(campaign, Hit, roll.pc)
    if move.previewing or theirs or not (roll.attack and hit and roll.pc in campaign.party):
        if not theirs and thing and text and result.success and not move.previewing:
            return Card(
                thing.ability.name,
                text,
                [*_unaimed(move, roll, thing, result.critical), *answers],
                "good",
                follows=True,
            )
        # With no card in front of it, the feature is already named among those recalled.
        return answer and answer._replace(offers=[offer._replace(label="") for offer in answers])
    hero, names = campaign.party[roll.pc], listed(name_of(campaign, who) for who in hit)
    body, offers = _damage(move, roll, thing, hit, result.critical)
    title = f"{hero.name} hits {names}" if roll.declared or roll.partner else f"If it was an attack, it hits {names}"
    return Card(title, [*body, *text], [*offers, *answers], "good", follows=True)


def _unaimed(move: Move, roll: Roll, thing: Held, critical: bool) -> list[Offer]:
    """An attack that named no target can still have its damage rolled."""
    hero = move.campaign.party.get(roll.pc)
    if roll.on or roll.reaction or not (hero and thing.ability.attack and fighting(move.campaign, move.content)):
        return []
    damage = strikes.damage_of(hero, move.content, roll.weapon, thing)
    line = f"hit {roll.pc} {_source(roll, thing, critical)} {MORE}"
    return [Offer("enter", f"roll {damage.name}, {damage}", line)] if damage else []


def _source(roll: Roll, thing: Held | None, critical: bool) -> str:
    source = f"card={thing.id}" if thing and not strikes.with_a_weapon(thing) else f"weapon={roll.weapon}"
    return source + " critical" * critical


def _damage(
    move: Move, roll: Roll, thing: Held | None, hit: Sequence[str], critical: bool
) -> tuple[list[StyledLine], list[Offer]]:
    """The ways to deal it, and what to know first."""
    campaign, targets = move.campaign, ",".join(hit)
    hero = campaign.party[roll.pc]
    damage = strikes.damage_of(hero, move.content, roll.weapon, thing)
    weapon, spell = hero.weapons.get(roll.weapon), thing and thing.ability.roll == "spellcast"
    kinds = damage.types if damage else weapon.types if weapon else ("mag",) if spell else ()
    types = "".join(f"{kind} " for kind in kinds) * ("mag" in kinds)
    halved = strikes.halved(roll, thing, hit)
    half = f"half={','.join(halved)} " * bool(halved)
    offers = typing("0-9", "type the damage", f"damage {targets} {half}{types}")
    offers += [Offer("9m", "means 9 magic damage", f"damage {targets} {half}mag {MORE}")] * (not types)
    body: list[StyledLine] = [[dim("Both roll damage, and it counts as one sum.")]] * bool(roll.partner)
    if halved:
        body.append([dim(f"The screen halves it for {listed(name_of(campaign, who) for who in halved)}.")])
    adds = "the most that the damage dice can show"
    team = [campaign.party[pc] for pc in roll.rollers if pc in campaign.party]
    line = f"hit {roll.pc} {targets} {half}"
    if roll.partner and all(each.weapons and each.proficiency for each in team):
        line += f"with={roll.partner}{' critical' * critical}"
        offers.append(Offer("enter", f"roll {listed(next(iter(each.weapons.values())).name for each in team)}", line))
    elif damage:
        line += _source(roll, thing, critical)
        offers.append(Offer("enter", f"roll {damage.name}, {damage}", line))
        offers += [Offer("M", "roll it as magic", f"{line} deals=mag")] * damage.either_type
        offers += [Offer("+", "roll it with more", f"{line} plus={MORE}")] * numbers.is_built(hero)
        body += [[dim(sentence("; ".join(damage.notes)))]] if damage.notes else []
        adds = f"{damage.dice.dice_maximum}, the most on the dice"
    if critical:
        body.append([Span(f"A critical adds {adds}.", "bold hope"), dim(" Count it in what you type.")])
    return body, offers
