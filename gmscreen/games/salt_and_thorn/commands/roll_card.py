"""The open roll as a card: the dice, the outcome, and the choices that apply now."""

from collections.abc import Iterator

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.move import Move, Refused, Unrolled
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.rules.duality import edge_bonus
from gmscreen.games.salt_and_thorn.commands.arguments import Context
from gmscreen.games.salt_and_thorn.rules import charms, roll_changes, rolls, settling, unworking
from gmscreen.games.salt_and_thorn.rules.claims import WISH_COST
from gmscreen.games.salt_and_thorn.rules.content import needs_target
from gmscreen.games.salt_and_thorn.rules.creatures import name_of
from gmscreen.games.salt_and_thorn.rules.state import Roll

_COST_KEYS: dict[settling.Cost, tuple[str, str]] = {
    "demand": ("d", "demands more"),
    "astray": ("a", "goes astray"),
    "box": ("m", "extra box"),
}
_DISCARD = Offer("escape", "discard", "discard")


def roll_card(context: Context, roll: Roll) -> Card:
    campaign = context.campaign
    charm = context.content.charms.get(roll.charm)
    who = listed(campaign.party[pc].name for pc in (roll.pc, roll.partner) if pc)
    what = f"{charm.name}, {roll.face.title()}" if charm else "reaction roll" if roll.reaction else "action roll"
    on = f" on {listed(name_of(campaign, who) for who in roll.on)}" if roll.on else ""
    title = f"{who} · {what}{f' ({roll.way})' if roll.way else ''}{on}"
    reasons = [dim(f"  {'; '.join(roll.reasons)}")] if roll.reasons else []
    if roll.throw.waiting:
        body: list[StyledLine] = [[Span(f"{rolls.terms(roll)}: {rolls.odds_words(roll)}.", "bold"), *reasons]]
        if charm and not roll.waived:
            body.append([charms.observance_words(charm, campaign.party[roll.pc].charms.get(roll.charm))])
        offers = [
            Offer("17h 13f crit 9/4", "type what they call", f"said {MORE}"),
            *(Offer(key, "", f"said {key}{MORE}") for key in "0123456789c-"),
            Offer("enter", "roll for them", "said"),
            _DISCARD,
        ]
    else:
        body = [[*_dice(context, roll), *reasons], _settling(context)]
        if charm and rolls.outcome(campaign, roll).success:
            body.append([Span(charm.face(roll.face).text, "italic")])
        offers = list(_offers(context, roll))
    return Card(title, body, offers, charm.type if charm else "accent", alone=True)


def _dice(context: Context, roll: Roll) -> StyledLine:
    throw, result = roll.throw, rolls.outcome(context.campaign, roll)
    line: list[Span | str] = [f"{context.campaign.party[throw.pc].name}: "] if roll.partner else []
    if throw.hope_die:
        line += [Span(f" Hope {throw.hope_die} ", "hope chip"), " ", Span(f" Fear {throw.fear_die} ", "fear chip")]
        line += [f" {throw.modifier:+}"] * bool(throw.modifier)
        if throw.edge or throw.help_dice:
            line.append(f" {edge_bonus(throw.edge, throw.edge_die, throw.help_dice):+} (d6)")
        line.append(" = ")
    if throw.total is not None:
        line += [Span(str(throw.total), "bold"), f" against {rolls.bar_words(roll)}  "]
    words = rolls.outcome_words(context.campaign, roll)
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


def _offers(context: Context, roll: Roll) -> Iterator[Offer]:
    campaign, content = context.campaign, context.content
    costly = settling.takes_a_cost(campaign, roll)
    yield Offer("enter", "settle: draws notice" if costly else "settle", "settle")
    if costly:
        yield from (Offer(key, label, f"settle cost={cost}") for cost, (key, label) in _COST_KEYS.items())
    if cures := settling.cures(campaign, roll):
        names = listed(dict.fromkeys(campaign.standing[id_].origin.source for id_ in cures))
        yield Offer("l", f"lift instead: {names}", "settle cure")
    prices = settling.tutelage_prices(campaign, content, roll)
    if "marks" in prices:
        yield Offer("t", "tutelage for 2 marks", "settle tutelage=marks")
    if "cursed" in prices:
        yield Offer("c", "tutelage for Cursed", "settle tutelage=cursed")
    if roll_changes.why_no_bargain(roll) is None:
        if roll.throw.hope_die:
            after = roll_changes.bargained(roll)
            gain = (
                "boxcars"
                if roll.throw.hope_die == 12
                else "succeeds"
                if rolls.outcome(campaign, after).success
                else "fails"
            )
            yield Offer("b", f"Bargain ({after.throw.total}, {gain})", f"bargain {MORE}")
        else:
            yield Offer("b", "Bargain", f"bargain dice={MORE}")
    if roll_changes.why_no_sweeten(campaign, content, roll) is None:
        yield Offer("w", f"Sweeten ({WISH_COST} Hope)", "sweeten")
    if roll_changes.why_no_sour(campaign, content, roll) is None:
        yield Offer("s", "sour the luck", "sour")
    if roll_changes.hexer_of(campaign, content, roll):
        yield Offer("h", "twist the hex", "twist")
    if roll.other_throw:
        other = rolls.natural(roll.other_throw, roll.difficulty)
        yield Offer("o", f"{campaign.party[roll.other_throw.pc].name}'s {roll.other_throw.total}, {other}", "swap")
    if roll.charm and rolls.outcome(campaign, roll).success:
        yield from _aiming(context, roll)
    if not roll.unrolled:
        yield Offer("r", "reroll", f"reroll {MORE}")
    yield _DISCARD


def _aiming(context: Context, roll: Roll) -> Iterator[Offer]:
    working = context.content.charms[roll.charm].face(roll.face)
    sufferer = roll.face == "fair" and any(effect.fair for effect in context.campaign.standing.values())
    yield Offer("o", "on whom" if not roll.on and (sufferer or needs_target(working.effects)) else "", f"aim {MORE}")
    ways = list(unworking.workings_on(context.campaign, roll.on)) if charms.unmakes(working) else working.ways
    if len(ways) > 1:
        other = ways[((ways.index(roll.way) if roll.way in ways else 0) + 1) % len(ways)]
        yield Offer("v", f"{other.replace('-', ' ')} instead", f"aim way={other}")
