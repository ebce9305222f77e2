"""Lines that roll a charm, and what the frame adds to any roll."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict, replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Offer, RefusedWith
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import DICE, Topic, arg, flag, option, optional
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks, picks
from gmscreen.games.daggerheart.characters.entries.options import Domain
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.daggerheart.fights import fight_lines
from gmscreen.games.daggerheart.rolls import outcomes, roll_changes, rolls, sent, sent_lines
from gmscreen.games.daggerheart.rolls import roll_lines as core
from gmscreen.games.daggerheart.rolls.roll_card import after_settling, after_targeting
from gmscreen.games.daggerheart.rolls.roll_lines import DC, DECLARED, TRAIT, attempt
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.charms import bargains, charms, own_effects, reach, workings
from gmscreen.games.salt_and_thorn.charms.charm_card import after_working, ask_whom
from gmscreen.games.salt_and_thorn.frame_picks import Context, swapped
from gmscreen.games.salt_and_thorn.state import Campaign, Day, Move, SentRoll, Unleashing

ROLLS, OPEN_ROLL, FIGHTS = Topic(core.ROLLS.name), Topic(core.OPEN_ROLL.name), Topic(fight_lines.FIGHTS.name)
CHARMS = Topic(ROLLS.name)
"""Apart, so that it can come first in every list."""
LUCK = flag("luck", "spend a Penny Found, for advantage")
_DOMAIN = option("domain", frame_picks.DOMAIN, "the domain of the card used: a critical marks the Reckoning")._replace(
    ask=lambda context: "card" not in context.args
)

for _name in ("strike", "group", "tag", "free", "oppose"):
    FIGHTS.override(fight_lines.FIGHTS[_name], {"said": [LUCK]})(fight_lines.FIGHTS[_name].run)


@ROLLS.override(core.ROLLS["roll"], {"reaction": [_DOMAIN], "said": [LUCK]})
def roll(move: Move, pc: str, domain: Domain | None = None, reaction: bool = False, **declared: Any) -> Card | None:
    return core.open_plain(move, pc, reaction, attempt(**declared), domain=domain)


_ON_A_DOMAIN_CARD = Choice("domain", "Critical on a domain card", style="hope", key="6", line="crit …")
ROLLS.override(swapped(core.ROLLS["report"], arg("outcome", outcomes.InWords(_ON_A_DOMAIN_CARD))))(core.report)


@OPEN_ROLL.override(core.OPEN_ROLL["reroll"])
def reroll(move: Move, **given: Any) -> None:
    if "bargained" in roll_changes.thrown_roll(move.campaign.roll).turns:
        raise Refused("A bargained roll stands. Undo the Bargain to reroll it.")
    core.reroll(move, **given)
    asks.add(move, replace(rolls.the_open_roll(move.campaign.roll), offered=""))


def _usual(campaign: Campaign, pc: str) -> str:
    """The charm that they last worked, or else the only one that they know."""
    hero = campaign.party[pc]
    return hero.last_charm if hero.last_charm in hero.charms else "".join(hero.charms) * (len(hero.charms) == 1)


def _ways(context: Context) -> Iterable[Choice]:
    roll = context.campaign.roll
    usual = _usual(context.campaign, context.args["pc"]) if "pc" in context.args else ""
    usual = usual or next((each.charm for each in asks.waiting(context.campaign, Unleashing).values()), "")
    charm = context.content.charms.get(roll.charm if roll else context.args.get("charm", usual))
    ways = [way for working in (charm.fair, charm.foul, charm.great) for way in working.ways] if charm else []
    if charm and any(map(charms.unmakes, (charm.fair, charm.foul, charm.great))):
        bearers = {laid.on for laid in context.campaign.standing.values()}
        ways += own_effects.workings_on(
            context.campaign, bearers | {c.on for c in context.campaign.countdowns.values()}
        )
    return [Choice(way) for way in dict.fromkeys(ways)]


WAY = option("way", Pick("way", _ways, "This charm is worked only one way."), "which of the face's uses")


def offer_to_learn(refusal: charms.Unlearned) -> RefusedWith:
    face = f" face={refusal.face}" if refusal.face else ""
    return RefusedWith(refusal, Offer("l", "learn it", f"learn {refusal.pc} {refusal.charm}{face} …"))


@CHARMS.command(
    "charm",
    "Roll a charm. With only a result, it is their last",
    arg("pc", picks.PC),
    arg("charm", frame_picks.CHARM)._replace(implied=lambda context: _usual(context.campaign, context.args["pc"])),
    DC,
    TRAIT,
    frame_picks.AIMED,
    flag("forced", "without its observance: disadvantage"),
    flag("waive", "claim the Wish: no observance, and advantage"),
    option("face", frame_picks.FACE, "Fair or Foul"),
    *DECLARED,
    LUCK,
    picks.NPC,
    WAY,
)
def charm(
    move: Move,
    pc: str,
    charm: str = "",
    face: Face | None = None,
    forced: bool = False,
    waive: bool = False,
    on: tuple[str, ...] = (),
    npc: str = "",
    way: str = "",
    **declared: Any,
) -> None:
    move.selected["pc"] = pc
    if not charm:
        charm = move.pinned["charm"] = _usual(move.campaign, pc)
        move.foresee(f"{move.content.charms[charm].name}.")
    try:
        charms.open_charm(move, pc, charm, attempt(picks.targets(move, on, npc), **declared), face, forced, waive, way)
    except charms.Unlearned as refusal:
        raise offer_to_learn(refusal) from refusal


_WORKED = (
    option("charm", frame_picks.CHARM, "the charm that it works"),
    *(param for param in CHARMS["charm"].params if param.name in ("face", "forced", "waive")),
)


@ROLLS.override(sent_lines.SENT["send"], {"reaction": _WORKED})
def send(
    move: Move, pc: str, charm: str = "", face: Face = "fair", forced: bool = False, waive: bool = False, **terms: Any
) -> None:
    roll, hero = sent_lines.declared(pc, **terms), move.campaign.party[pc]
    if charm:
        if charm not in hero.charms or face not in hero.charms[charm].faces:
            raise Refused(f"{hero.name} has not learned the {face.title()} face of {move.content.charms[charm].name}.")
        if roll.card:
            raise Refused("A roll works a charm or a card, but not both.")
        if roll.reaction or roll.weapon:
            raise Refused(f"A charm is never {'a reaction' if roll.reaction else 'worked with a weapon'}.")
        roll = replace(roll, trait=roll.trait or hero.charms[charm].trait)
    elif forced or waive:
        raise Refused("Only a charm can be forced or waived. Say which it is.")
    sent.send(move, SentRoll(**asdict(roll), charm=charm, face=face, forced=forced, waive=waive))


@ROLLS.command(
    "crit",
    "Report a critical on a domain card",
    arg("domain", frame_picks.DOMAIN),
    optional("pc", picks.PC, ask=lambda context: bool(context.campaign.party)),
)
def crit(move: Move, domain: Domain, pc: str | None = None) -> None:
    workings.report_domain_critical(move, domain, pc)


_ON_SETTLING = (
    option("cost", kinds.one_of("cost", workings.COSTS), "what a success with Fear costs"),
    option("tutelage", kinds.one_of("price", {"marks": "2 more marks", "cursed": "Cursed"}), "the Goodman's price"),
    flag("cure", "a Fair face lifts a curse in place of its own effect"),
    *core.OPEN_ROLL["settle"].params,
)


@OPEN_ROLL.override(core.OPEN_ROLL["settle"]._replace(params=_ON_SETTLING))
def settle(
    move: Move, cost: workings.Cost | None = None, tutelage: workings.Tutelage | None = None, cure: bool = False
) -> Card | None:
    core.thrown(move)
    opened, before = rolls.the_open_roll(move.campaign.roll), move.campaign
    worked = opened.charm and rolls.outcome(move.campaign, move.content, opened).success
    unaimed = worked and not opened.on and cost != "astray"
    whom = ask_whom(move, opened.pc, opened.charm, opened.face, opened.way) if unaimed else None
    workings.settle(move, cost, tutelage, cure)
    if not opened.charm:
        return after_settling(move, before, opened)
    if opened.pc not in move.campaign.party:
        return None
    card = after_working(move, opened, astray=cost == "astray") if worked else None
    return whom or card or after_targeting(move, opened)


def _no_price_yet(context: Context) -> Iterable[Choice]:
    if context.query:
        return []
    about = ["Say in your own words what the Bargain costs, or take one of these, and press Enter."]
    campaign = context.campaign
    ideas = frame_picks.suggested("bargain-prices", (campaign.session, campaign.scene, campaign.roll))
    return [Choice("", "Type the price", about=about), *ideas]


def _dice_so_far(context: Context) -> Iterable[Choice]:
    about = ["Give the two dice that they rolled, Hope first. Enter then asks for the price."]
    return [Choice(context.query, context.query, about=about)] * bool(context.query)


@OPEN_ROLL.command(
    "bargain",
    "Name a price, and turn the Fear die to 12",
    option("due", frame_picks.DAY, "a day, to keep the price as a debt"),
    DICE._replace(kind=kinds.FACES.suggesting(_dice_so_far, "two dice, Hope first, as in 9/4")),
    arg("price", kinds.text("price").suggesting(_no_price_yet)),
)
def bargain(move: Move, price: str, due: Day | None = None) -> None:
    bargains.bargain(move, price, due)


OPEN_ROLL.command("sweeten", "Claim the Wish: a charm rolled with Fear becomes with Hope")(bargains.sweeten)
OPEN_ROLL.command("sour", "Sour a Cursed PC's success with Hope")(bargains.sour)


@OPEN_ROLL.command(
    "aim",
    "Say whom the charm falls on. The dice stand",
    optional("on", picks.TARGETS, ask=lambda context: True),
    picks.NPC,
    WAY,
)
def aim(move: Move, on: tuple[str, ...] = (), npc: str = "", way: str = "") -> None:
    opened = rolls.the_open_roll(move.campaign.roll)
    if not opened.charm:
        raise Refused("Only a charm is aimed.")
    charm = move.content.charms[opened.charm]
    way = charms.way_of(charm.face(opened.face), way or opened.way)
    aimed = picks.targets(move, on, npc) or (opened.on if way != opened.way else ())
    reach.need_to_aim(move, charm, opened.face, aimed)
    opened = replace(opened, anyway=opened.anyway or move.anyway)
    bars = {who: bar for who, bar in opened.bars.items() if who in aimed}
    attack = opened.face == "foul" and bool(aimed)
    asks.add(
        move,
        replace(opened, on=aimed, way=way, bars=bars, attack=attack, certain=charms.laid_open(move.campaign, aimed)),
    )
    move.say(f"Aimed at {listed(name_of(move.campaign, who) for who in aimed) or 'nobody'}{f': {way}' if way else ''}.")


def _likeliest_first(context: Context) -> list[Choice]:
    """A Foul face is seldom meant for the party."""
    pcs, foes = [*picks.pcs(context)], [*picks.foes(context)]
    return foes + pcs if context.args.get("face") == "foul" else pcs + foes


@FIGHTS.command(
    "effect",
    "Apply what a charm's face does, with no roll and no mark",
    arg("pc", picks.PC),
    arg("charm", frame_picks.CHARM),
    picks.ON._replace(kind=Pick(picks.WHO.noun, _likeliest_first, picks.NO_PC).several()),
    option("face", frame_picks.FACE, "Fair or Foul"),
    flag("great", "its great working"),
    picks.NPC,
    WAY,
)
def effect(
    move: Move,
    pc: str,
    charm: str,
    on: tuple[str, ...] = (),
    face: Face | None = None,
    great: bool = False,
    npc: str = "",
    way: str = "",
) -> None:
    face = charms.face_to_work(move, pc, charm, face)
    move.announce(f"{move.content.charms[charm].name} takes effect.")
    charms.take_effect(move, pc, charm, None if great else face, picks.targets(move, on, npc), way)
