"""A roll made with a card, a spell or a feature. Nothing is paid or counted until it is settled."""

from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.engine.words import listed, sentence
from gmscreen.games.daggerheart.characters import boosts
from gmscreen.games.daggerheart.characters.abilities import Held, spellcast_trait
from gmscreen.games.daggerheart.characters.entries.options import Boost, Options
from gmscreen.games.daggerheart.characters.kit import uses, using
from gmscreen.games.daggerheart.creatures import name_of, on_paper
from gmscreen.games.daggerheart.fights import strikes
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.duality import Attempt, Boosts, Trait
from gmscreen.games.daggerheart.state.asks import Roll, SentRoll
from gmscreen.games.daggerheart.state.pc import PC


class Terms(NamedTuple):
    """What a PC rolls with."""

    trait: Trait | None
    added: Boosts
    weapon: str
    attack: bool
    lack: str
    """Why it has no trait, if it should have one."""


def _parts_that_roll(hero: PC, book: Options, thing: Held) -> list[Held]:
    if thing.ability.roll or thing.ability is not thing.entry:
        return []
    theirs = uses.at_hand(hero, book) if thing.id in uses.at_hand(hero, book) else None
    parts = (theirs or uses.of_entries(book, thing.kind, [thing.source])).values()
    return [each for each in parts if each.entry is thing.entry and each.ability.roll]


def rolled_with(hero: PC, book: Options, id_: str) -> Held:
    """A card that has no roll of its own stands for the one spell on it that has."""
    parts = _parts_that_roll(hero, book, thing := uses.named(hero, book, id_))
    return parts[0] if len(parts) == 1 else thing


def terms_of(
    hero: PC, book: Options, thing: Held, trait: Trait | None = None, weapon: str | None = None, strike: bool = False
) -> Terms:
    """A `trait` that is given wins. With `strike`, a card that has no roll goes with an attack by their weapon."""
    ability = thing.ability
    kind = ability.roll or ("spellcast" if thing.is_a_spell else "weapon" if strike else None)
    attack = ability.attack or (strike and kind == "weapon")
    wielded = lack = ""
    if kind == "weapon" or (attack and thing.kind == "beastforms"):
        wielded = weapon or strikes.weapon_for(hero, trait) or strikes.weapon_for(hero, None)
    elif attack and thing.kind == "weapons":
        wielded = next((id_ for id_, each in hero.weapons.items() if each.gear == thing.source), "")
    if kind == "spellcast":
        trait, lack = trait or spellcast_trait(hero, book), "no Spellcast trait"
    elif kind == "weapon":
        trait, lack = trait or (strikes.arms(hero)[wielded].trait if wielded else None), "no weapon with a trait"
    else:
        trait = trait or kind
    applies: dict[Boost, bool] = {"attack": attack, "spellcast": kind == "spellcast"}
    added = boosts.to(
        hero, book, list(filter(applies.get, applies)), strikes.arms(hero)[wielded].gear if wielded else ""
    )
    lack = f"{hero.name}'s sheet has {lack}, so no trait is added" if lack and not trait else ""
    return Terms(trait, added, wielded, attack, lack)


def ready(move: Move, pc: str, id_: str, more_hope: int = 0) -> Held:
    """What they roll with, if they can. `more_hope` is what the rest of the roll costs them."""
    thing = rolled_with(move.campaign.party[pc], move.content, id_)
    using.need_ready(move, pc, thing)
    if thing.ability.paid == "always":
        using.afford(move, pc, thing.ability)
        tracks.afford_hope(move, pc, thing.ability.hope + more_hope)
    return thing


def declared(move: Move, sent: SentRoll) -> SentRoll:
    """A phone's roll with what its card gives, so that the player sees their whole total."""
    thing = ready(move, sent.pc, sent.card, len(sent.experiences))
    terms = terms_of(
        move.campaign.party[sent.pc], move.content, thing, sent.trait, sent.weapon or None, bool(sent.weapon)
    )
    added = () if sent.reaction else terms.added
    return replace(sent, card=thing.id, card_name=thing.ability.name, trait=terms.trait, boosts=added)


def declare(
    move: Move, pc: str, attempt: Attempt, reaction: bool = False, weapon: str | None = None, strike: bool = False
) -> Roll:
    """As `rolls.declare`, with all that the attempt's card gives."""
    hero, book = move.campaign.party[pc], move.content
    thing = ready(move, pc, attempt.card, len(attempt.experiences))
    ability, terms = thing.ability, terms_of(hero, book, thing, attempt.trait, weapon, strike)
    attack = terms.attack and not reaction and bool(attempt.on)
    if attack or (strike and not attempt.on):
        strikes.need_targets(move, pc, attempt.on)
    strikes.need_hands(move, hero, terms.weapon)
    if attack:
        move.say(f"{hero.name} attacks {listed(name_of(move.campaign, who) for who in attempt.on)}.")
    doubts = [terms.lack] * bool(terms.lack)
    if spells := [each.ability.name for each in _parts_that_roll(hero, book, thing)]:
        doubts.append(f"no spell's own cost or Difficulty is counted unless you name it: {listed(spells, 'or')}")
    attempt = attempt._replace(
        trait=terms.trait, difficulty=attempt.difficulty or ability.difficulty, boosts=() if reaction else terms.added
    )
    hostile = attack or bool(ability.damage) or not ability.roll
    roll = rolls.declare(move, pc, attempt, rolls.edges_for(move, pc, attempt, reaction, hostile), reaction, hostile)
    costs = [f"it costs {cost}" for cost in [uses.cost_words(ability)] if cost]
    arms = [f"with {strikes.arms(hero)[terms.weapon].name}"] if terms.weapon else []
    reasons = (*arms, *roll.reasons, *costs, *doubts)
    # A called roll may be settled at once, and then its reasons are never seen.
    for doubt in doubts if attempt.at_once and not move.previewing else ():
        move.say(sentence(doubt), "aside")
    return replace(roll, reasons=reasons, card=thing.id, declared=attack, weapon=terms.weapon)


def open_roll(
    move: Move, pc: str, attempt: Attempt, reaction: bool = False, weapon: str | None = None, strike: bool = False
) -> None:
    rolls.open_roll(move, declare(move, pc, attempt, reaction, weapon, strike), attempt.said)


def pay(move: Move, pc: str, thing: Held) -> None:
    """What it costs however the roll goes."""
    if thing.ability.paid == "always":
        using.pay(move, pc, thing.ability)
    if thing.ability.counted == "always":
        using.count(move, pc, thing)


def pay_for_success(move: Move, pc: str, thing: Held) -> None:
    """The Hope that the roll has just given can pay for it."""
    ability = thing.ability
    if ability.paid == "on-a-success":
        lack = "" if on_paper(move.campaign, pc) else uses.why_unaffordable(move.campaign.party[pc], ability)
        if lack and not move.anyway:
            move.announce(f"{lack} So nothing is paid, and what it would buy does not happen.", "ill")
            return
        using.pay(move, pc, ability)
    if ability.counted == "on-a-success":
        using.count(move, pc, thing)


def pay_for_a_hit(move: Move, pc: str, weapon_id: str) -> None:
    """A weapon's own price, which has to be paid even with no Stress left to mark."""
    hero = move.campaign.party[pc]
    gear = hero.weapons[weapon_id].gear if weapon_id in hero.weapons else ""
    for each in boosts.standing(hero, move.content):
        if each.ability.paid == "on-every-hit" and (each.kind != "weapons" or each.source == gear):
            move.announce(f"{each.entry.name} takes its price.", "aside")
            using.pay(move, pc, replace(each.ability, stress=0))
            if each.ability.stress:
                tracks.mark_stress(move, pc, each.ability.stress)
