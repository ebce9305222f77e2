"""What a player asks for from their phone, and the GM grants: a Bargain at their price, and a great working."""

from collections.abc import Iterator
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, flag, option
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks, picks
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.daggerheart.fights import pending
from gmscreen.games.daggerheart.rolls import roll_lines, rolls, sent, sent_lines
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.charms import bargains, charm_card, charm_lines, charms
from gmscreen.games.salt_and_thorn.charms.charm_lines import WAY
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.last_night.attempts import at_his_table
from gmscreen.games.salt_and_thorn.reckoning import reckoning_lines
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST, need_wish
from gmscreen.games.salt_and_thorn.state import Move, Roll, SentRoll, Unleashing

ROLLS, OPEN_ROLL = Topic(roll_lines.ROLLS.name), Topic(roll_lines.OPEN_ROLL.name)

OPEN_ROLL.command("send bargain", "Name a price as a phone does, to be judged", arg("price", kinds.text("price")))(
    bargains.offer
)
OPEN_ROLL.command(
    "judge bargain",
    "Take the price that the player has named",
    option("due", frame_picks.DAY, "a day, to keep the price as a debt"),
    flag("drop", "refuse it"),
)(bargains.answer_offer)


_JUDGE = sent_lines.SENT["judge"]
_DC = _JUDGE.params[0]


def _against(context: Context) -> Iterator[Choice]:
    """A charm's first row settles it too, and the second leaves it open."""
    first, *rest = _DC.kind.choices(context)
    if any(isinstance(each, SentRoll) and each.charm for each in sent.queue(context.campaign)[:1]):
        line = first.line or f"judge {first.id}"
        yield first._replace(line=f"{line} settle")
        first = Choice("open", "The same, left open", line=line)
    yield from (first, *rest)


_SETTLE = flag("settle", "settle a charm too, unless there is more to choose")._replace(ask=lambda context: False)


@ROLLS.override(_JUDGE._replace(params=(_DC._replace(kind=_DC.kind.suggesting(_against)), *_JUDGE.params[1:], _SETTLE)))
def judge(move: Move, settle: bool = False, **terms: Any) -> Card | None:
    card, roll = sent_lines.judge(move, **terms), move.campaign.roll
    if settle and roll and roll.charm and not charm_card.is_undecided(move.campaign, move.content, roll):
        rolls.unshow(move)
        return charm_lines.settle(move)
    return card


@ROLLS.command(
    "send unleash",
    "Ask for a great working as a phone does, to be judged",
    arg("pc", picks.PC),
    arg("charm", frame_picks.CHARM),
    frame_picks.AIMED,
)
def send_unleash(move: Move, pc: str, charm: str, on: tuple[str, ...] = ()) -> None:
    name, asked = move.campaign.party[pc].name, move.content.charms[charm]
    if asks.waiting(move.campaign, Unleashing, pc):
        raise Refused(f"A great working of {name}'s is waiting already.")
    need_wish(move.campaign, asked.type)
    charms.face_to_work(move, pc, charm, None)
    asks.add(move, Unleashing(pc, charm, on=on))
    move.say(f"{name} asks to unleash {asked.name}.", "aside")


@ROLLS.command(
    "judge unleash",
    "Let the great working that a player has asked for go ahead",
    frame_picks.AIMED,
    picks.NPC,
    WAY,
    flag("drop", "refuse it"),
    picks.ASK,
)
def judge_unleash(
    move: Move, on: tuple[str, ...] = (), npc: str = "", way: str = "", drop: bool = False
) -> Card | None:
    asked = asks.answer(move, Unleashing, "No great working is waiting.")
    if drop:
        move.say(f"{move.campaign.party[asked.pc].name}'s great working is set aside. Nothing changed.")
        return None
    return reckoning_lines.unleash(move, asked.pc, asked.charm, on if on or npc else asked.on, npc, way)


def with_offer(context: Context, roll: Roll, card: Card) -> Card:
    """The open roll's card, while the player's price waits."""
    campaign = context.campaign
    if not (roll.offered and roll.throw.hope_die) or bargains.why_no_bargain(campaign, roll):
        return card
    after = bargains.bargained(roll)
    comes_to = f"It would come to {after.throw.total}, {rolls.outcome_words(campaign, context.content, after)}."
    price: StyledLine = [Span(f"They offer a Bargain, for “{roll.offered}”. ", "bold ill"), dim(comes_to)]
    offers = [
        Offer("enter", "take the price", "judge bargain"),
        Offer("b", "name another", f"bargain {MORE}"),
        *[Offer("d", "keep it as a debt", f"judge bargain due={MORE}")] * (not at_his_table(campaign)),
        Offer("escape", "refuse it", "judge bargain drop"),
    ]
    return card._replace(body=[card.body[0], price], offers=offers)


def unleashing_card(context: Context) -> Card | None:
    campaign = context.campaign
    if pending.pressing(campaign):
        return None
    for id_, asked in asks.waiting(campaign, Unleashing).items():
        hero, charm = campaign.party[asked.pc], context.content.charms[asked.charm]
        on = f" on {listed(name_of(campaign, who) for who in asked.on)}" * bool(asked.on)
        needs = charms.observance_words(charm, hero.charms.get(asked.charm))
        offers = [
            Offer("enter", f"go ahead ({WISH_COST} Hope)", "judge unleash"),
            Offer("o", "on whom", f"judge unleash on={MORE}"),
            *[Offer("v", "which way", f"judge unleash way={MORE}")] * (len(charm.great.ways) > 1),
            Offer("escape", "refuse it", "judge unleash drop"),
        ]
        title = f"{hero.name} · unleash {charm.name}{on} · from their phone"
        return Card(title, [[charm.great.text], [dim(needs)]], offers, charm.type, ask=id_)
    return None
