"""What the frame adds to an open roll's card, and what a working leaves for the GM to decide."""

from collections.abc import Iterator

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.content import needs_target
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.rolls import roll_changes, rolls
from gmscreen.games.daggerheart.rolls.roll_card import Trimmings
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn.charms import bargains, charms, curses, own_effects, workings
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST
from gmscreen.games.salt_and_thorn.state import Campaign, Move, Roll

_CURE_KEYS = "LKJ"


def ask_whom(move: Move, pc: str, id_: str, face: Face | None, way: str) -> Card | None:
    """For a working that is made with nobody named, and has no usual target. With no face, it is the great working."""
    charm = move.content.charms[id_]
    if not charms.lacks_a_target(move.campaign, move.content, pc, id_, face, way):
        return None
    line = f"effect {pc} {id_} {f'face={face}' if face else 'great'}{f' way={way}' if way else ''}"
    offers = [
        Offer("enter", "a PC or adversary", f"{line} on={MORE}"),
        Offer("N", "somebody with no sheet", f"{line} npc={MORE}"),
    ]
    return Card(f"Whom does {charm.name} fall on?", offers=offers, style=charm.type, follows=True)


def after_working(move: Move, roll: Roll, astray: bool = False) -> Card | None:
    campaign = move.campaign
    offers = []
    if astray and move.content.charms[roll.charm].face(roll.face).effects:
        offers.append(Offer("N", "let it fall on somebody", f"effect {roll.pc} {roll.charm} face={roll.face} on=…"))
    elif roll.face == "fair":
        cures = dict.fromkeys(id_ for who in roll.on for id_ in curses.curable(campaign, who))
        for key, id_ in zip(_CURE_KEYS, cures, strict=False):
            effect = campaign.standing[id_]
            offers.append(Offer(key, f"lift {effect.text} ({effect.origin.source})", f"end {id_}"))
            move.say(f"A Fair face may lift this: {standing.describe(campaign, effect)}.", "good")
    return Card("", offers=offers) if offers else None


_COST_KEYS: dict[workings.Cost, tuple[str, str]] = {
    "demand": ("d", "demands more"),
    "astray": ("a", "goes astray"),
    "box": ("m", "extra box"),
}


def trimmings(context: Context, roll: Roll) -> Trimmings:
    campaign, content = context.campaign, context.content
    more = Trimmings(way=roll.way, first=() if roll.throw.waiting else list(_choices(campaign, content, roll)))
    if (charm := content.charms.get(roll.charm)) is None:
        return more
    more = more._replace(what=f"{charm.name}, {roll.face.title()}", style=charm.type)
    belief = [[Span(charm.belief, "italic")]] if charm.belief else []
    if roll.throw.waiting:
        needs = charms.observance_words(charm, campaign.party[roll.pc].charms.get(roll.charm))
        return more._replace(notes=[*belief, *([] if roll.waived else [[Span(needs)]])])
    if not rolls.outcome(campaign, content, roll).success:
        return more._replace(notes=[*_explained(campaign, content, roll), *belief])
    return more._replace(
        notes=[[Span(charm.face(roll.face).text)], *_explained(campaign, content, roll), *belief],
        settle="settle: draws notice" if workings.takes_a_cost(campaign, content, roll) else "settle",
        last=list(_aiming(context, roll)),
    )


def is_undecided(campaign: Campaign, content: Content, roll: Roll) -> bool:
    """Whether a charm's roll could still be changed for the better or the worse. Its usual cost will do."""
    if roll.throw.waiting or roll.other_throw or roll_changes.hexer_of(campaign, content, roll):
        return True
    # Whether the Bargain would be enough is left out, since that would give the Difficulty away.
    tempted = roll.throw.hope_die == 12 or not rolls.outcome(campaign, content, roll).success
    return bool(
        (tempted and bargains.why_no_bargain(campaign, roll) is None)
        or bargains.why_no_sweeten(campaign, content, roll) is None
        or bargains.why_no_sour(campaign, content, roll) is None
        or workings.cures(campaign, content, roll)
        or workings.tutelage_prices(campaign, content, roll)
        or len(_ways(campaign, content, roll)) > 1
    )


def _ways(campaign: Campaign, content: Content, roll: Roll) -> list[str]:
    working = content.charms[roll.charm].face(roll.face)
    return list(own_effects.workings_on(campaign, roll.on) if charms.unmakes(working) else working.ways)


def _explained(campaign: Campaign, content: Content, roll: Roll) -> Iterator[StyledLine]:
    if bargains.why_no_bargain(campaign, roll) is None:
        yield [dim("Bargain: for a price, their Fear die becomes 12, and you gain a Fear.")]
    elif "bargained" in roll.turns and rolls.outcome(campaign, content, roll).critical:
        yield [dim("Boxcars are two 12s: a critical, bought with a Bargain.")]
    if bargains.why_no_sweeten(campaign, content, roll) is None:
        yield [dim("Sweeten: they claim the Wish, and the roll is with Hope instead.")]


def _choices(campaign: Campaign, content: Content, roll: Roll) -> Iterator[Offer]:
    if workings.takes_a_cost(campaign, content, roll):
        yield from (Offer(key, label, f"settle cost={cost}") for cost, (key, label) in _COST_KEYS.items())
    if cures := workings.cures(campaign, content, roll):
        names = listed(dict.fromkeys(campaign.standing[id_].origin.source for id_ in cures))
        yield Offer("l", f"lift instead: {names}", "settle cure")
    prices = workings.tutelage_prices(campaign, content, roll)
    if "marks" in prices:
        yield Offer("t", "tutelage for 2 marks", "settle tutelage=marks")
    if "cursed" in prices:
        yield Offer("c", "tutelage for Cursed", "settle tutelage=cursed")
    if bargains.why_no_bargain(campaign, roll) is None and roll.throw.hope_die:
        after = bargains.bargained(roll)
        gain = "succeeds" if rolls.outcome(campaign, content, after).success else "fails"
        gain = "a critical" if roll.throw.hope_die == 12 else gain
        yield Offer("b", f"Bargain (to {after.throw.total}, {gain})", f"bargain {MORE}")
    elif bargains.why_no_bargain(campaign, roll) is None:
        yield Offer("b", "Bargain", f"bargain dice={MORE}")
    if bargains.why_no_sweeten(campaign, content, roll) is None:
        yield Offer("w", f"Sweeten ({WISH_COST} Hope)", "sweeten")
    if bargains.why_no_sour(campaign, content, roll) is None:
        yield Offer("s", "sour the luck", "sour")


def _aiming(context: Context, roll: Roll) -> Iterator[Offer]:
    working = context.content.charms[roll.charm].face(roll.face)
    sufferer = roll.face == "fair" and any(effect.fair for effect in context.campaign.standing.values())
    yield Offer("o", "on whom" if not roll.on and (sufferer or needs_target(working.effects)) else "", f"aim {MORE}")
    ways = _ways(context.campaign, context.content, roll)
    if len(ways) > 1:
        other = ways[((ways.index(roll.way) if roll.way in ways else 0) + 1) % len(ways)]
        yield Offer("v", f"{other.replace('-', ' ')} instead", f"aim way={other}")
