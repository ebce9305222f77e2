"""The card and the lines for rolls that the players send from their phones."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Literal

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks, picks
from gmscreen.games.daggerheart.creatures import fighting, name_of, sheet
from gmscreen.games.daggerheart.fights import strikes
from gmscreen.games.daggerheart.fights.fight_lines import WEAPON
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.rolls import helping, sent
from gmscreen.games.daggerheart.rolls.duality import in_words
from gmscreen.games.daggerheart.rolls.roll_lines import CARD, EDGE, EXP, HELP, ROLLS, TRAIT, attempt, conclude
from gmscreen.games.daggerheart.state.asks import SentRoll

SENT = Topic(ROLLS.name)


def declared(pc: str, reaction: bool = False, weapon: str = "", **terms: Any) -> SentRoll:
    """With no dice yet."""
    tried = attempt(**terms)
    edge: Literal[-1, 0, 1] = 0 if tried.advantage == tried.disadvantage else 1 if tried.advantage else -1
    return SentRoll(
        pc, (), tried.trait, tried.bonus, edge, tried.experiences, reaction, card=tried.card, weapon=weapon, on=tried.on
    )


def _names(context: Context, targets: Iterable[str]) -> str:
    return listed(name_of(context.campaign, who) for who in targets)


def _against(context: Context) -> Iterable[Choice]:
    """The player's target or the usual Difficulty, then the adversaries, the selected one first, then any other."""
    campaign, content = context.campaign, context.content
    usual = campaign.settings.difficulty
    with suppress(Refused, IndexError):
        usual = sent.rehearse(campaign, content, sent.queue(campaign)[0]).difficulty
    if aimed := next((each.on for each in sent.queue(campaign)), ()):
        yield Choice("aimed", f"On {_names(context, aimed)}", str(usual), line=f"judge on={','.join(aimed)}")
    else:
        yield Choice(str(usual), detail="the usual")
    for foe in sorted(fighting(campaign, content), key=lambda foe: foe != context.selected.get("foe")):
        if (foe,) != aimed and (difficulty := sheet(campaign, content, foe).difficulty):
            yield Choice(foe, f"On {campaign.foes[foe].name}", str(difficulty), line=f"judge on={foe}")
    for roll in sent.queue(campaign)[:1]:
        for aid in helping.offered(campaign, roll.pc).values():
            yield Choice(f"{aid.pc}-help", f"Refuse {name_of(campaign, aid.pc)}'s Help", line=f"aid drop {aid.pc}")
    yield Choice("drop", "Drop the roll", line="judge drop")
    yield from (choice for choice in picks.DIFFICULTY.choices(context) if aimed or choice.id != str(usual))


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
    option("on", picks.TARGETS, "whom it is against"),
    WEAPON._replace(help="what it attacks with"),
    flag("reaction", "a reaction roll: no Hope or Fear"),
    BONUS,
    *EDGE,
    EXP,
    CARD,
    DICE,
)
def send(move: Move, pc: str, **terms: Any) -> None:
    sent.send(move, declared(pc, **terms))


_ALLY = picks.Present(
    "PC", lambda context: [pc for pc in picks.pcs(context) if pc.id != context.args.get("pc")], "It takes two PCs."
)
SENT.command(
    "aid",
    "A PC will Help an ally's next action roll, for 1 Hope",
    arg("pc", picks.PC),
    arg("ally", _ALLY),
    option("die", kinds.number("d6", 1, 6), "their own d6"),
)(helping.offer)
SENT.command("aid drop", "Take back the Help that a PC has offered", arg("pc", picks.PC))(helping.withdraw)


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
    helpers = [aid.pc for aid in helping.offered(campaign, roll.pc).values() if not roll.reaction]
    body += [[Span(f"With Help from {_names(context, helpers)}, still to be added.", "good")]] * bool(helpers)
    weapon = strikes.arms(campaign.party[roll.pc]).get(roll.weapon)
    aim = f" on {_names(context, roll.on)}" * bool(roll.on) + (f" with {weapon.name}" if weapon else "")
    title = f"{names[0]} · {sent.what(context.content, roll)}{aim} · from their phone"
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
