"""Lines that open, change and close a roll."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card, Offer, RefusedWith
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.words import listed, slug
from gmscreen.games.daggerheart.rules.classes import Domain
from gmscreen.games.daggerheart.rules.duality import CRITICAL, Outcome, Trait
from gmscreen.games.salt_and_thorn.commands import arguments
from gmscreen.games.salt_and_thorn.commands.roll_prompts import after_targeting, after_working, ask_whom
from gmscreen.games.salt_and_thorn.rules import charms, roll_changes, rolls, settling, unworking
from gmscreen.games.salt_and_thorn.rules.content import Face
from gmscreen.games.salt_and_thorn.rules.creatures import name_of
from gmscreen.games.salt_and_thorn.rules.state import Day, Move, Reaction

ROLLS = Topic("Rolls")
OPEN_ROLL = Topic("An open roll")


def _experiences(context: arguments.Context) -> Iterable[Choice]:
    reacting = (ask.pc for ask in context.campaign.asks if isinstance(ask, Reaction))
    hero = context.campaign.party.get(context.args.get("pc") or next(reacting, ""))
    known = hero.experiences if hero else {}
    return [Choice(slug(name), name, f"{bonus:+}, for 1 Hope", value=name) for name, bonus in known.items()]


def _helpers(context: arguments.Context) -> Iterable[Choice]:
    return sorted(arguments.pcs(context), key=lambda pc: pc.id == context.args.get("pc"))


def _ways(context: arguments.Context) -> Iterable[Choice]:
    roll = context.campaign.roll
    charm = context.content.charms.get(roll.charm if roll else context.args.get("charm", ""))
    ways = [way for working in (charm.fair, charm.foul, charm.great) for way in working.ways] if charm else []
    if charm and any(map(charms.unmakes, (charm.fair, charm.foul, charm.great))):
        bearers = {laid.on for laid in context.campaign.standing.values()}
        ways += unworking.workings_on(context.campaign, bearers | {c.on for c in context.campaign.countdowns.values()})
    return [Choice(way) for way in dict.fromkeys(ways)]


CALLED = Kind("called result", rolls.called)
WAY = option("way", Pick("way", _ways, "This charm is worked only one way."), "which of the face's uses")
SAID = option("said", CALLED, "as the player calls it: 17h, 13f, crit")
DC = option("dc", arguments.DIFFICULTY, "the Difficulty")
TRAIT = option("trait", arguments.TRAIT, "the trait to add")
EDGE = (flag("adv", "advantage"), flag("dis", "disadvantage"))
EXP = option(
    "exp",
    Pick("Experience", _experiences, "Give the PC one with: experience PC NAME.").several(),
    "Experiences, 1 Hope each",
)
_HELPERS = Pick("PC", _helpers, arguments.NO_PC).several()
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
    arg("pc", arguments.PC),
    arg("charm", arguments.CHARM),
    DC,
    TRAIT,
    arguments.AIMED,
    flag("forced", "without its observance: disadvantage"),
    flag("waive", "claim the Wish: no observance, and advantage"),
    option("face", arguments.FACE, "Fair or Foul"),
    *DECLARED,
    arguments.NPC,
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
        charms.open_charm(
            move, pc, charm, attempt(arguments.targets(move, on, npc), **declared), face, forced, waive, way
        )
    except charms.Unlearned as refusal:
        raise offer_to_learn(refusal) from refusal


@ROLLS.command(
    "roll",
    "Make an action or reaction roll",
    arg("pc", arguments.PC),
    DC,
    TRAIT,
    option("on", arguments.TARGETS, "whom it is against"),
    flag("reaction", "no Hope or Fear"),
    option("domain", arguments.DOMAIN, "a domain card: marks on a critical"),
    *DECLARED,
)
def roll(move: Move, pc: str, domain: Domain | None = None, reaction: bool = False, **declared: Any) -> None:
    move.selected["pc"] = pc
    tried = attempt(**declared)
    opened = rolls.declare(move, pc, tried, rolls.edges_for(move, pc, tried, reaction), reaction)
    rolls.open_roll(move, replace(opened, domain=domain), tried.said)


def _outcomes(context: arguments.Context) -> Iterable[Choice]:
    results = [Outcome(success, with_fear) for success in (True, False) for with_fear in (False, True)]
    for number, result in enumerate([*results, CRITICAL], 1):
        id_ = "critical" if result.critical else slug(str(result).replace(" with", ""))
        words = str(result)[0].upper() + str(result)[1:]
        yield Choice(id_, words, style="fear" if result.with_fear else "hope", key=str(number), value=result)
    yield Choice("domain", "Critical on a domain card", style="hope", key="6", line="crit …")


@ROLLS.command(
    "report", "Report a roll that a player made", arg("pc", arguments.PC), arg("outcome", Pick("outcome", _outcomes))
)
def report(move: Move, pc: str, outcome: Outcome) -> None:
    move.selected["pc"] = pc
    settling.report(move, pc, outcome)


@ROLLS.command(
    "crit",
    "Report a critical on a domain card",
    arg("domain", arguments.DOMAIN),
    optional("pc", arguments.PC, ask=lambda context: bool(context.campaign.party)),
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
    option("due", arguments.DAY, "keep the price as a debt"),
    DICE,
    arg("price", kinds.text("price")),
)
def bargain(move: Move, price: str, due: Day | None = None) -> None:
    roll_changes.bargain(move, price, due)


OPEN_ROLL.command("sweeten", "Claim the Wish: a charm rolled with Fear becomes with Hope")(roll_changes.sweeten)
OPEN_ROLL.command("sour", "Sour a Cursed PC's success with Hope")(roll_changes.sour)
OPEN_ROLL.command("twist", "A hexer marks a Stress: a Hexed PC's roll with Hope becomes with Fear")(roll_changes.twist)
OPEN_ROLL.command("swap", "Take a tag team's other result")(roll_changes.swap)
OPEN_ROLL.command("discard", "Drop the roll, with nothing changed")(settling.discard)


@OPEN_ROLL.command(
    "reroll", "Roll the dice again", optional("which", kinds.one_of("die", ["both", "hope", "fear"])), DICE, SAID
)
def reroll(move: Move, which: Literal["both", "hope", "fear"] = "both", said: rolls.Called | None = None) -> None:
    roll_changes.reroll(move, which, said)


@OPEN_ROLL.command(
    "aim",
    "Say whom the charm falls on. The dice stand",
    optional("on", arguments.TARGETS, ask=lambda context: True),
    arguments.NPC,
    WAY,
)
def aim(move: Move, on: tuple[str, ...] = (), npc: str = "", way: str = "") -> None:
    opened = rolls.the_open_roll(move.campaign)
    if not opened.charm:
        raise Refused("Only a charm is aimed.")
    way = charms.way_of(move.content.charms[opened.charm].face(opened.face), way or opened.way)
    aimed = arguments.targets(move, on, npc) or (opened.on if way != opened.way else ())
    bars = {who: bar for who, bar in opened.bars.items() if who in aimed}
    attack = opened.face == "foul" and bool(aimed)
    move.update(roll=replace(opened, on=aimed, way=way, bars=bars, attack=attack))
    move.say(f"Aimed at {listed(name_of(move.campaign, who) for who in aimed) or 'nobody'}{f': {way}' if way else ''}.")
