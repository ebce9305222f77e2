"""Rolls sent from the players' phones. Each waits its turn, until the GM says what it is against."""

from contextlib import suppress

from msgspec.structs import replace

from gmscreen.engine.move import Refused, Unrolled
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import need_awake
from gmscreen.games.daggerheart.fights import strikes
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.rolls import casting, duality, rolls
from gmscreen.games.daggerheart.rolls.duality import Attempt, Called, Mood
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Roll, SentRoll

_NONE = "No roll from a phone is waiting."


def queue(campaign: Campaign) -> list[SentRoll]:
    return list(asks.waiting(campaign, SentRoll).values())


def what(content: Content, sent: SentRoll) -> str:
    kind = "reaction" if sent.reaction else "attack" if sent.weapon else "roll"
    named = sent.card_name or content.frame.name_sent(content, sent)
    return named or (f"{titled(sent.trait)} {kind}" if sent.trait else kind)


def experiences(campaign: Campaign, sent: SentRoll) -> tuple[str, ...]:
    """The sheet may have changed while the roll waited."""
    return tuple(name for name in sent.experiences if name in campaign.party[sent.pc].experiences)


def total(campaign: Campaign, sent: SentRoll) -> int:
    """As the player would call it, before anything that only the GM knows of."""
    hero, (hope_die, fear_die, *edge_die) = campaign.party[sent.pc], sent.dice
    modifier = sent.bonus + (hero.trait(sent.trait) if sent.trait else 0)
    modifier += sum(hero.experiences[name] for name in experiences(campaign, sent))
    modifier += sum(amount for _, amount in sent.boosts)
    return hope_die + fear_die + modifier + duality.edge_bonus(sent.net_edge, sum(edge_die), ())


def call(sent: SentRoll) -> str:
    hope_die, fear_die, *_ = sent.dice
    if hope_die == fear_die:
        return "a critical"
    return "with neither Hope nor Fear" if sent.reaction else "with Hope" if hope_die > fear_die else "with Fear"


def mood(sent: SentRoll) -> Mood:
    hope_die, fear_die, *_ = sent.dice
    if sent.reaction and hope_die != fear_die:
        return "text"
    return "fear" if fear_die > hope_die else "hope"


def send(move: Move, sent: SentRoll) -> None:
    """Its dice fall now."""
    campaign = move.campaign
    if asks.waiting(campaign, SentRoll, sent.pc):
        raise Refused(f"A roll of {campaign.party[sent.pc].name}'s is waiting already. Judge it or drop it first.")
    need_awake(move, sent.pc)
    if sent.weapon and (sent.reaction or not sent.on or sent.pc in sent.on):
        raise Refused("An attack is an action roll on somebody else. Say whom with on=.")
    if sent.card:
        sent = casting.declared(move, sent)
    elif sent.weapon:
        hero = campaign.party[sent.pc]
        trait = sent.trait or strikes.arms(hero)[sent.weapon].trait
        sent = replace(sent, trait=trait, boosts=strikes.attack_boosts(hero, move.content, sent.weapon))
    move.foresee("Rolls now, and waits for you to set the Difficulty.")
    sent = replace(sent, dice=tuple(map(move.roll, (12, 12, 6) if sent.net_edge else (12, 12))))
    asks.add(move, sent)
    named = f"{campaign.party[sent.pc].name}'s {what(move.content, sent)}"
    move.say(f"{named} comes to {total(campaign, sent)}, {call(sent)}, and waits.", "aside")


def _open(move: Move, sent: SentRoll, terms: Attempt) -> None:
    attempt = terms._replace(
        on=terms.on or sent.on,
        trait=terms.trait or sent.trait,
        bonus=terms.bonus + sent.bonus,
        claimed_edge=sent.edge,
        experiences=experiences(move.campaign, sent),
        said=Called(dice=sent.dice),
    )
    if move.content.frame.open_sent(move, sent, attempt):
        return
    weapon, strike = sent.weapon or None, bool(attempt.on) and not sent.reaction
    if weapon not in (None, *strikes.arms(move.campaign.party[sent.pc])):
        raise Refused("The weapon that it was rolled with has left their sheet. Drop the roll.")
    if sent.card:
        casting.open_roll(move, sent.pc, attempt._replace(card=sent.card), sent.reaction, weapon, strike)
    elif strike:
        strikes.strike(move, sent.pc, attempt, weapon)
    else:
        edges = rolls.edges_for(move, sent.pc, attempt, sent.reaction)
        rolls.open_roll(move, rolls.declare(move, sent.pc, attempt, edges, sent.reaction), attempt.said)
    if (roll := rolls.the_open_roll(move.campaign.roll)).attack and (sent.card or weapon):
        asks.add(move, replace(roll, sent=True))


def rehearse(campaign: Campaign, content: Content, sent: SentRoll) -> Roll:
    """The roll that it would be with nothing added. Raises Refused if it could not be made."""
    move = Move(campaign, content, None)
    with suppress(Unrolled):
        _open(move, sent, Attempt())
    return rolls.the_open_roll(move.campaign.roll)


def take_up(move: Move, terms: Attempt) -> None:
    """Open the first that waits, with the player's dice. `terms` are what the GM adds."""
    sent = asks.answer(move, SentRoll, _NONE)
    move.selected["pc"] = sent.pc
    _open(move, sent, terms)


def drop(move: Move) -> None:
    sent = asks.answer(move, SentRoll, _NONE)
    move.say(f"{move.campaign.party[sent.pc].name}'s {what(move.content, sent)} is set aside. Nothing changed.")
