"""The card and the lines for rolls that the players send from their phones."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Literal

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks, picks
from gmscreen.games.daggerheart.creatures import fighting, sheet
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.rolls import sent
from gmscreen.games.daggerheart.rolls.duality import in_words
from gmscreen.games.daggerheart.rolls.roll_lines import CARD, EDGE, EXP, HELP, ROLLS, TRAIT, attempt, conclude
from gmscreen.games.daggerheart.state import SentRoll

SENT = Topic(ROLLS.name)


def declared(pc: str, reaction: bool = False, **terms: Any) -> SentRoll:
    """With no dice yet."""
    tried = attempt(**terms)
    edge: Literal[-1, 0, 1] = 0 if tried.advantage == tried.disadvantage else 1 if tried.advantage else -1
    return SentRoll(pc, (), tried.trait, tried.bonus, edge, tried.experiences, reaction, card=tried.card)


def _against(context: Context) -> Iterable[Choice]:
    """The usual Difficulty, then the adversaries with the selected one first, then any other."""
    campaign, content = context.campaign, context.content
    usual = campaign.settings.difficulty
    with suppress(Refused, IndexError):
        usual = sent.rehearse(campaign, content, sent.queue(campaign)[0]).difficulty
    yield Choice(str(usual), detail="the usual")
    for foe in sorted(fighting(campaign, content), key=lambda foe: foe != context.selected.get("foe")):
        if difficulty := sheet(campaign, content, foe).difficulty:
            yield Choice(foe, f"On {campaign.foes[foe].name}", str(difficulty), line=f"judge on={foe}")
    yield Choice("drop", "Drop the roll", line="judge drop")
    yield from (choice for choice in picks.DIFFICULTY.choices(context) if choice.id != str(usual))


@SENT.command(
    "judge",
    "Set the Difficulty of the next roll that a phone sent",
    optional("dc", picks.DIFFICULTY.suggesting(_against), ask=lambda context: "on" not in context.args),
    option("on", picks.TARGETS, "whom it is against"),
    TRAIT,
    BONUS,
    *EDGE,
    HELP,
    picks.ASK,
)
def judge(move: Move, **terms: Any) -> Card | None:
    sent.take_up(move, tried := attempt(**terms)._replace(at_once=True))
    return conclude(move, tried)


SENT.command("judge drop", "Drop the next roll that a phone sent, with nothing changed", picks.ASK)(sent.drop)


@SENT.command(
    "send",
    "Roll as a phone does, to be judged later",
    arg("pc", picks.PC),
    TRAIT,
    flag("reaction", "a reaction roll: no Hope or Fear"),
    BONUS,
    *EDGE,
    EXP,
    CARD,
    DICE,
)
def send(move: Move, pc: str, **terms: Any) -> None:
    sent.send(move, declared(pc, **terms))


def with_sent(context: Context, card: Card | None) -> Card | None:
    """A card that is there already keeps its place and its keys. A roll asks only for an idle Enter."""
    campaign = context.campaign
    if not (waiting := sent.queue(campaign)):
        return card
    names = [campaign.party[each.pc].name for each in waiting]
    if card and card.title:
        free = all(offer.key != "enter" for offer in card.offers)
        offer = Offer("enter", f"{names[0]}'s roll", f"judge {MORE}")
        return card._replace(
            body=[*card.body, [dim(f"Waiting, from the phones: {listed(names)}.")]],
            offers=[*card.offers, *[offer] * free],
        )
    roll = waiting[0]
    body = [[*_dice(context, roll), *[Span(f"  Then {listed(names[1:])}.", "accent")] * (len(names) > 1)]]
    title = f"{names[0]} · {sent.what(context.content, roll)} · from their phone"
    return Card(
        title,
        body,
        [Offer("enter", "set the Difficulty", f"judge {MORE}"), *(card.offers if card else ())],
        "hope",
        ask=next(iter(asks.waiting(campaign, SentRoll))),
    )


def _dice(context: Context, roll: SentRoll) -> StyledLine:
    hope_die, fear_die, *edge_die = roll.dice
    hero = context.campaign.party[roll.pc]
    terms = [f"{roll.trait.title()} {hero.trait(roll.trait):+}"] if roll.trait else []
    terms += [f"{name} {hero.experiences[name]:+}" for name in sent.experiences(context.campaign, roll)]
    terms += in_words(roll.boosts)
    terms += [f"a modifier of {roll.bonus:+}"] * bool(roll.bonus)
    terms += [f"{'advantage' if roll.net_edge > 0 else 'disadvantage'} {face * roll.net_edge:+}" for face in edge_die]
    return [
        *(Span(f" Hope {hope_die} ", "hope chip"), " ", Span(f" Fear {fear_die} ", "fear chip"), "  "),
        Span(
            f"{sent.total(context.campaign, roll)}, {sent.call(roll)}",
            "bold" if roll.reaction else f"bold {'fear' if fear_die > hope_die else 'hope'}",
        ),
        dim(f" ({', '.join(terms)})" if terms else ""),
    ]
