"""Lines that open, change and close a roll."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec.structs import replace

from gmscreen.commands import kinds
from gmscreen.commands.cards import Card, Offer, RefusedWith
from gmscreen.commands.kinds import Choice, Kind, Pick
from gmscreen.commands.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.commands.salt_and_thorn import picks
from gmscreen.commands.salt_and_thorn.follow_ups import after_targeting, after_working, ask_whom
from gmscreen.rules.daggerheart.classes import Domain
from gmscreen.rules.daggerheart.duality import CRITICAL, Outcome, Trait
from gmscreen.rules.move import Refused
from gmscreen.rules.salt_and_thorn import charms, rolls, settling, turns, unworking
from gmscreen.rules.salt_and_thorn.creatures import name_of
from gmscreen.rules.salt_and_thorn.lore import Face
from gmscreen.rules.salt_and_thorn.state import Day, Move, Reaction
from gmscreen.words import listed, slug

ROLLS = Topic("Rolls")
OPEN_ROLL = Topic("An open roll")


def _experiences(asking: picks.Asking) -> Iterable[Choice]:
    reacting = (ask.pc for ask in asking.campaign.asks if isinstance(ask, Reaction))
    hero = asking.campaign.party.get(asking.args.get("pc") or next(reacting, ""))
    known = hero.experiences if hero else {}
    return [Choice(slug(name), name, f"{bonus:+}, for 1 Hope", value=name) for name, bonus in known.items()]


def _helpers(asking: picks.Asking) -> Iterable[Choice]:
    return sorted(picks.pcs(asking), key=lambda pc: pc.id == asking.args.get("pc"))


def _ways(asking: picks.Asking) -> Iterable[Choice]:
    roll = asking.campaign.roll
    charm = asking.lore.charms.get(roll.charm if roll else asking.args.get("charm", ""))
    ways = [way for working in (charm.fair, charm.foul, charm.great) for way in working.ways] if charm else []
    if charm and any(map(charms.unmakes, (charm.fair, charm.foul, charm.great))):
        bearers = {laid.on for laid in asking.campaign.standing.values()}
        ways += unworking.workings_on(asking.campaign, bearers | {c.on for c in asking.campaign.countdowns.values()})
    return [Choice(way) for way in dict.fromkeys(ways)]


CALLED = Kind("called result", rolls.called)
WAY = option("way", Pick("way", _ways, "This charm is worked only one way."), "which of the face's uses")
SAID = option("said", CALLED, "as the player calls it: 17h, 13f, crit")
DC = option("dc", picks.DIFFICULTY, "the Difficulty")
TRAIT = option("trait", picks.TRAIT, "the trait to add")
EDGE = (flag("adv", "advantage"), flag("dis", "disadvantage"))
EXP = option(
    "exp",
    Pick("Experience", _experiences, "Give the PC one with: experience PC NAME.").several(),
    "Experiences, 1 Hope each",
)
_HELPERS = Pick("PC", _helpers, picks.NO_PC).several()
DECLARED = (
    BONUS,
    *EDGE,
    EXP,
    option("help", _HELPERS, "allies who Help, 1 Hope each"),
    DICE,
    SAID,
    flag("luck", "spend a Penny Found, for advantage"),
)


def attempt(
    on: tuple[str, ...] = (),
    dc: int | None = None,
    trait: Trait | None = None,
    bonus: int = 0,
    adv: bool = False,
    dis: bool = False,
    exp: tuple[str, ...] = (),
    help: tuple[str, ...] = (),
    said: rolls.Called | None = None,
    luck: bool = False,
) -> rolls.Attempt:
    return rolls.Attempt(dc, trait, bonus, adv, dis, on, exp, help, said, luck)


def offer_to_learn(refusal: charms.Unlearned) -> RefusedWith:
    face = f" face={refusal.face}" if refusal.face else ""
    return RefusedWith(refusal, Offer("l", "learn it", f"learn {refusal.pc} {refusal.charm}{face} …"))


@ROLLS.command(
    "charm",
    "Roll a charm",
    arg("pc", picks.PC),
    arg("charm", picks.CHARM),
    DC,
    TRAIT,
    picks.AIMED,
    flag("forced", "without its observance: disadvantage"),
    flag("waive", "claim the Wish: no observance, and advantage"),
    option("face", picks.FACE, "Fair or Foul"),
    *DECLARED,
    picks.NPC,
    WAY,
)
def charm(
    move: Move,
    pc: str,
    charm: str,
    face: Face | None = None,
    forced: bool = False,
    waive: bool = False,
    on: tuple[str, ...] = (),
    npc: str = "",
    way: str = "",
    **declared: Any,
) -> None:
    move.selected["pc"] = pc
    try:
        charms.open_charm(move, pc, charm, attempt(picks.targets(move, on, npc), **declared), face, forced, waive, way)
    except charms.Unlearned as refusal:
        raise offer_to_learn(refusal) from refusal


@ROLLS.command(
    "roll",
    "Make an action or reaction roll",
    arg("pc", picks.PC),
    DC,
    TRAIT,
    option("on", picks.TARGETS, "whom it is against"),
    flag("reaction", "no Hope or Fear"),
    option("domain", picks.DOMAIN, "a domain card: marks on a critical"),
    *DECLARED,
)
def roll(move: Move, pc: str, domain: Domain | None = None, reaction: bool = False, **declared: Any) -> None:
    move.selected["pc"] = pc
    tried = attempt(**declared)
    opened = rolls.declare(move, pc, tried, rolls.edges_for(move, pc, tried, reaction), reaction)
    rolls.open_roll(move, replace(opened, domain=domain), tried.said)


def _outcomes(asking: picks.Asking) -> Iterable[Choice]:
    results = [Outcome(success, with_fear) for success in (True, False) for with_fear in (False, True)]
    for number, result in enumerate([*results, CRITICAL], 1):
        id_ = "critical" if result.critical else slug(str(result).replace(" with", ""))
        words = str(result)[0].upper() + str(result)[1:]
        yield Choice(id_, words, style="fear" if result.with_fear else "hope", key=str(number), value=result)
    yield Choice("domain", "Critical on a domain card", style="hope", key="6", line="crit …")


@ROLLS.command(
    "report", "Report a roll that a player made", arg("pc", picks.PC), arg("outcome", Pick("outcome", _outcomes))
)
def report(move: Move, pc: str, outcome: Outcome) -> None:
    move.selected["pc"] = pc
    settling.report(move, pc, outcome)


@ROLLS.command(
    "crit",
    "Report a critical on a domain card",
    arg("domain", picks.DOMAIN),
    optional("pc", picks.PC, ask=lambda asking: bool(asking.campaign.party)),
)
def crit(move: Move, domain: Domain, pc: str | None = None) -> None:
    settling.report_domain_critical(move, domain, pc)


@OPEN_ROLL.command(
    "said",
    "Give the result that the player calls; with none, roll for them",
    optional("result", Kind(CALLED.noun, rolls.called, takes="rest")),
)
def said(move: Move, result: rolls.Called | None = None) -> None:
    if not rolls.the_open_roll(move.campaign).throw.waiting:
        raise Refused("This roll has its result. Change it with reroll, or undo.")
    if result is None:
        move.foresee("Rolls for them.")
    rolls.cast(move, result)


@OPEN_ROLL.command(
    "settle",
    "Settle the roll",
    option("cost", kinds.one_of("cost", settling.COSTS), "what a success with Fear costs"),
    option("tutelage", kinds.one_of("price", {"marks": "2 more marks", "cursed": "Cursed"}), "the Goodman's price"),
    flag("cure", "a Fair face lifts a curse in place of its own effect"),
)
def settle(
    move: Move, cost: settling.Cost | None = None, tutelage: settling.Tutelage | None = None, cure: bool = False
) -> Card | None:
    if rolls.the_open_roll(move.campaign).throw.waiting:
        rolls.cast(move, None)
    opened = rolls.the_open_roll(move.campaign)
    worked = opened.charm and rolls.outcome(move.campaign, opened).success
    unaimed = worked and not opened.on and cost != "astray"
    whom = ask_whom(move, opened.pc, opened.charm, opened.face, opened.way) if unaimed else None
    settling.settle(move, cost, tutelage, cure)
    card = after_working(move, opened, astray=cost == "astray") if worked else None
    return whom or card or after_targeting(move, opened)


@OPEN_ROLL.command(
    "bargain",
    "Name a price, and turn the Fear die to 12",
    option("due", picks.DAY, "keep the price as a debt"),
    DICE,
    arg("price", kinds.text("price")),
)
def bargain(move: Move, price: str, due: Day | None = None) -> None:
    turns.bargain(move, price, due)


OPEN_ROLL.command("sweeten", "Claim the Wish: a charm rolled with Fear becomes with Hope")(turns.sweeten)
OPEN_ROLL.command("sour", "Sour a Cursed PC's success with Hope")(turns.sour)
OPEN_ROLL.command("twist", "A hexer marks a Stress: a Hexed PC's roll with Hope becomes with Fear")(turns.twist)
OPEN_ROLL.command("swap", "Take a tag team's other result")(turns.swap)
OPEN_ROLL.command("discard", "Drop the roll, with nothing changed")(settling.discard)


@OPEN_ROLL.command(
    "reroll", "Roll the dice again", optional("which", kinds.one_of("die", ["both", "hope", "fear"])), DICE, SAID
)
def reroll(move: Move, which: Literal["both", "hope", "fear"] = "both", said: rolls.Called | None = None) -> None:
    turns.reroll(move, which, said)


@OPEN_ROLL.command(
    "aim",
    "Say whom the charm falls on. The dice stand",
    optional("on", picks.TARGETS, ask=lambda asking: True),
    picks.NPC,
    WAY,
)
def aim(move: Move, on: tuple[str, ...] = (), npc: str = "", way: str = "") -> None:
    opened = rolls.the_open_roll(move.campaign)
    if not opened.charm:
        raise Refused("Only a charm is aimed.")
    way = charms.way_of(move.lore.charms[opened.charm].face(opened.face), way or opened.way)
    aimed = picks.targets(move, on, npc) or (opened.on if way != opened.way else ())
    bars = {who: bar for who, bar in opened.bars.items() if who in aimed}
    attack = opened.face == "foul" and bool(aimed)
    move.update(roll=replace(opened, on=aimed, way=way, bars=bars, attack=attack))
    move.say(f"Aimed at {listed(name_of(move.campaign, who) for who in aimed) or 'nobody'}{f': {way}' if way else ''}.")
