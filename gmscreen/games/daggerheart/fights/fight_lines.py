"""Lines for what a fight asks of the PCs."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart import asks, picks
from gmscreen.games.daggerheart.checks import MOST_MOVES
from gmscreen.games.daggerheart.creatures import is_blazing, ruled
from gmscreen.games.daggerheart.fights import foes, harm, pending, strikes
from gmscreen.games.daggerheart.fights.attacks import Aim
from gmscreen.games.daggerheart.fights.damage import DAMAGE_TYPE_NAMES, DamageType, halved
from gmscreen.games.daggerheart.fights.foe_lines import EXPERIENCE, HALF, Amount, ask_for_thresholds, damage, need_among
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import death
from gmscreen.games.daggerheart.rolls import casting, rolls, teamwork
from gmscreen.games.daggerheart.rolls.dice import Expression, expression
from gmscreen.games.daggerheart.rolls.duality import Called, Trait
from gmscreen.games.daggerheart.rolls.roll_lines import (
    CARD,
    DC,
    DECLARED,
    EDGE,
    EXP,
    SAID,
    TRAIT,
    attempt,
    conclude,
    offering_cards,
)
from gmscreen.games.daggerheart.state import MOST_PCS
from gmscreen.games.daggerheart.state.asks import Blow, Split
from gmscreen.games.daggerheart.state.scene import Origin

FIGHTS = Topic("Fights and other rolls")
_AGAINST = option("on", picks.WHO.several(), "whom it is against")


def _other_rolls(context: picks.Context) -> Iterable[Choice]:
    campaign, pc, foe = context.campaign, context.selected.get("pc"), context.selected.get("foe")
    rows = [("Any dice, such as 2d8+3", "dice")]
    if pc:
        rows += [
            ("Reaction roll", f"roll {pc} reaction"),
            ("Group action", f"group {pc}"),
            ("Tag team", f"tag {pc}"),
            *[("Break free", f"free {pc}")] * bool(teamwork.holds_on(campaign, pc)),
            *[("Succeed with no roll", f"sure {pc}")] * bool(ruled(campaign, pc, "sure")),
            *context.content.frame.pages.other_rolls(pc),
            ("Death move", f"death {pc}"),
        ]
    if foe:
        name = campaign.foes[foe].name
        rows += [(f"{name}'s reaction roll", f"resist {foe}"), (f"Against {name}'s Experience", f"oppose {foe}")]
    called = {f"group {pc}": f"group {pc} totals={MORE}"} if campaign.settings.dice == "players" else {}
    return [
        Choice(slug(label), label, key=str(n % 10) * (n < 11), line=called.get(line, f"{line} {MORE}"))
        for n, (label, line) in enumerate(rows, 1)
    ]


FIGHTS.menu("rolls", "List the other kinds of roll", arg("kind", kinds.menu("kind of roll", _other_rolls)))


_USUAL_DICE = kinds.plain_choices(["d4", "d6", "d8", "d10", "d12", "d20", "2d6", "2d8", "2d10", "2d12", "d100"])


@FIGHTS.command(
    "dice",
    "Roll any dice, with no effect on the campaign",
    arg("expression", Kind("dice", str, _USUAL_DICE, "rest")),
    query=True,
)
def roll_dice(move: Move, **given: str) -> None:
    text = given["expression"]
    dice = expression(text)
    move.foresee("{} to {}.".format(*dice.span))
    rolled = dice.roll(move.chance)
    move.say(f"{text}: {rolled.total}", "good")
    move.say(f"({', '.join(map(str, rolled.faces))})", "aside")


def _weapons(context: picks.Context) -> Iterable[Choice]:
    hero = context.campaign.party.get(context.args.get("pc", ""))
    return (
        [Choice(id_, w.name, strikes.damage_words(hero, context.content, w)) for id_, w in strikes.arms(hero).items()]
        if hero
        else []
    )


WEAPON = option("weapon", Pick("weapon", _weapons, "They have none."), "a weapon other than their first")


@FIGHTS.command(
    "strike",
    "A PC attacks the ticked adversaries, or the selected one",
    arg("pc", picks.PC),
    CARD,
    option("on", picks.TARGETS, "other targets"),
    WEAPON,
    DC,
    TRAIT,
    *offering_cards(attacks=True),
)
def strike(move: Move, pc: str, on: tuple[str, ...] = (), weapon: str | None = None, **declared: Any) -> Card | None:
    move.selected["pc"] = pc
    ticked = picks.ticked(kinds.Context(move.campaign, move.content, move.selected))
    selected = [foe for foe in move.campaign.foes if foe == move.selected.get("foe")]
    if not on and (on := tuple(ticked or selected)):
        move.pinned["on"] = ",".join(on)
    tried = attempt(on, **declared)
    if tried.card:
        casting.open_roll(move, pc, tried, weapon=weapon, strike=True)
    else:
        strikes.strike(move, pc, tried, weapon)
    return conclude(move, tried)


_PARTNER = picks.Present(
    "partner",
    lambda context: [pc for pc in picks.pcs(context) if pc.id != context.args.get("pc")],
    "It takes two PCs.",
)


def _read_extra(text: str) -> Expression:
    if min((extra := expression(text)).dice, default=1) < 0:
        raise Refused("Extra damage cannot take dice away.")
    return extra


_USUAL_EXTRAS = kinds.plain_choices(["d4", "d6", "d8", "d10", "d12", "2d6", "2d8", *range(1, 6)])
PLUS = option("plus", Kind("extra damage", _read_extra, _USUAL_EXTRAS), "more damage, as in d6, 2d8 or 3")


@FIGHTS.command(
    "hit",
    "Roll the damage of a PC's weapon or card, and deal it; after a tag team, both weapons as one blow",
    arg("pc", picks.PC),
    arg("targets", picks.TARGETS),
    WEAPON,
    CARD._replace(help="the card or feature whose damage it is"),
    PLUS,
    HALF,
    flag("critical", "add the most that the dice can show"),
    option("with", _PARTNER, "the other PC of a tag team"),
    flag("alone", "leave out the tag team's other PC"),
    option("deals", kinds.one_of("damage type", DAMAGE_TYPE_NAMES).several(), "physical or magic, if not the weapon's"),
    DICE,
)
def hit(
    move: Move,
    pc: str,
    targets: tuple[str, ...],
    weapon: str | None = None,
    critical: bool = False,
    with_: str = "",
    alone: bool = False,
    deals: tuple[DamageType, ...] = (),
    card: str = "",
    plus: Expression | None = None,
    half: tuple[str, ...] = (),
) -> None:
    partner = "" if alone else with_ or strikes.teammate(move.campaign, pc, targets)
    thing = casting.rolled_with(move.campaign.party[pc], move.content, card) if card else None
    own = strikes.armed(move, pc, weapon, thing, deals).plus(plus)
    team = [(pc, own), *([(partner, strikes.armed(move, partner, None, deals=deals))] if partner else [])]
    need_among(move, half, targets)
    points = strikes.roll_damage(move, team, critical or is_blazing(move.campaign, pc))
    for who in filter(move.campaign.party.__contains__, targets):
        # A PC gets it as a blow, to answer with armor.
        asks.add(move, Blow(who, halved(points) if who in half else points, Origin(own.name), own.types))
    if struck := tuple(who for who in targets if who in move.campaign.foes):
        amount = Amount(points, "phy" in own.types, "mag" in own.types)
        damage(move, struck, amount, half=tuple(who for who in half if who in struck), by=pc)
    death.last_action_made(move, pc)


@FIGHTS.command(
    "take",
    "The waiting blow lands",
    optional("hp", kinds.number("HP marked", 0, 4)),
    flag("armor", "the PC marks an Armor Slot"),
    picks.ASK,
)
def take(move: Move, hp: int | None = None, armor: bool = False) -> None:
    try:
        harm.take_blow(move, armor, hp)
    except harm.NoThresholds as refusal:
        raise ask_for_thresholds(refusal) from refusal


def _total(text: str) -> Called:
    if not text[:1].isdigit():
        raise Refused("Give their total, such as 14, or one of passed, failed and critical.")
    return rolls.called(text)


@FIGHTS.command(
    "react",
    "Answer the waiting reaction roll; with no total or verdict, roll it",
    optional("verdict", kinds.one_of("total or verdict", get_args(teamwork.Verdict))),
    optional("result", Kind("total", _total)),
    TRAIT,
    BONUS,
    *EDGE,
    EXP,
    DICE,
    SAID,
    picks.ASK,
)
def react(move: Move, verdict: teamwork.Verdict | None = None, **declared: Any) -> None:
    teamwork.answer_reaction(move, verdict, attempt(**declared))


@FIGHTS.command(
    "skip", "Drop the waiting blow, reaction or downtime", flag("all", "everything but projects"), picks.ASK
)
def skip(move: Move, all: bool = False) -> None:
    pending.skip(move, all)


@FIGHTS.command("befall", "Say whom a waiting effect falls on", arg("who", picks.ANY_OF_THEM), picks.ASK)
def befall(move: Move, who: tuple[str, ...]) -> None:
    pending.aim(move, who)


@FIGHTS.command(
    "choose", "Choose from a feature's waiting moves", arg("number", kinds.number("move", 1, MOST_MOVES)), picks.ASK
)
def choose(move: Move, number: int) -> None:
    pending.choose(move, number)


FIGHTS.command("pass", "Let a waiting effect, or the recalled features, go by", picks.ASK)(pending.let_pass)

_SHARE = kinds.number("share for Stress", 0, 11)
_DEATH_MOVES = [
    Choice(id_, name, about=[text], key=str(n)) for n, (id_, (name, text)) in enumerate(death.DEATH_MOVES.items(), 1)
]


@FIGHTS.command(
    "death",
    "Make a death move",
    arg("pc", picks.PC),
    arg("choice", Pick("death move", kinds.fixed(_DEATH_MOVES))),
    optional("rolled", kinds.FACES),
    option("stress", _SHARE, "the share for Stress"),
    flag("split", "share out the Hope die once it is seen"),
    DICE,
)
def death_move(
    move: Move, pc: str, choice: death.Fate, rolled: Sequence[int] = (), stress: int = 0, split: bool = False
) -> None:
    if choice == "risk" and len(rolled) == 1:
        raise Refused("Risk It All takes both dice, Hope first, as in 9/4.")
    move.given += rolled
    death.face_death(move, pc, choice, None if split else stress)


@FIGHTS.command(
    "split",
    "Say how much of Risk It All's Hope die clears Stress; the rest clears HP",
    arg("stress", _SHARE),
    picks.ASK,
)
def split_it(move: Move, stress: int) -> None:
    death.share_out(move, asks.answer(move, Split, "No Hope die is waiting to be shared out."), stress)


def _their_traits(context: picks.Context) -> Iterable[Choice]:
    yield from (Choice(trait, trait.title(), "all of them", value=("", trait)) for trait in picks.TRAITS)
    for pc, hero in context.campaign.party.items():
        for trait in picks.TRAITS if pc != context.args.get("pc") and not hero.away else ():
            modifier = f"{hero.trait(trait):+}"
            yield Choice(f"{pc}-{trait}", f"{hero.name} {trait.title()}", modifier, rank=1, value=(pc, trait))


_TOTALS = kinds.FACES.suggesting(lambda _: (), "totals from the others, as in 14/9")


@FIGHTS.command(
    "group",
    "A group action: the others react, and the leader rolls",
    arg("pc", picks.PC),
    CARD._replace(help="the leader's card"),
    DC,
    TRAIT,
    option("with", picks.Present("PC", picks.pcs, picks.NO_PC).several(), "who joins in; everyone unless you say"),
    option("theirs", Pick("trait", _their_traits).several(), "their traits, as in tam-finesse,pip-agility"),
    option("totals", _TOTALS, "the totals that they call, as in 14/9"),
    option("passed", kinds.number("number", 0, MOST_PCS), "reactions that the players passed"),
    option("failed", kinds.number("number", 0, MOST_PCS), "reactions that the players failed"),
    _AGAINST,
    *DECLARED,
)
def group(
    move: Move,
    pc: str,
    with_: tuple[str, ...] = (),
    theirs: tuple[tuple[str, Trait], ...] = (),
    passed: int | None = None,
    failed: int | None = None,
    totals: Sequence[int] = (),
    **declared: Any,
) -> Card | None:
    if len(dict(theirs)) < len(theirs):
        raise Refused("Each PC rolls one trait. Say whose is whose, as in theirs=tam-finesse,pip-agility.")
    teamwork.group_action(move, pc, tried := attempt(**declared), with_, dict(theirs), passed, failed, totals)
    return conclude(move, tried)


@FIGHTS.command(
    "tag",
    "A tag team roll, for 3 Hope",
    arg("pc", picks.PC),
    arg("partner", _PARTNER),
    CARD._replace(help="the first PC's card"),
    DC,
    TRAIT,
    option("theirs", picks.TRAIT, "the partner's trait, if another"),
    _AGAINST,
    *(DICE._replace(help="the first PC's dice, then the partner's") if each is DICE else each for each in DECLARED),
)
def tag(move: Move, pc: str, partner: str, theirs: Trait | None = None, **declared: Any) -> Card | None:
    teamwork.tag_team(move, pc, partner, tried := attempt(**declared), theirs)
    return conclude(move, tried)


@FIGHTS.command("free", "An action roll to break free of being Restrained", arg("pc", picks.PC), DC, TRAIT, *DECLARED)
def free(move: Move, pc: str, **declared: Any) -> Card | None:
    teamwork.break_free(move, pc, tried := attempt(**declared))
    return conclude(move, tried)


FIGHTS.command("sure", "Spend a banked success", arg("pc", picks.PC))(teamwork.third_time)


@FIGHTS.command(
    "resist",
    "An adversary's reaction roll",
    arg("foe", picks.FOE),
    arg("difficulty", picks.DIFFICULTY),
    optional("rolled", kinds.FACES.suggesting(lambda _: (), "d20")),
    option("exp", EXPERIENCE, "an Experience, for 1 Fear"),
    BONUS,
    *EDGE,
    DICE,
)
def resist(
    move: Move,
    foe: str,
    difficulty: int,
    rolled: Sequence[int] = (),
    exp: str | None = None,
    bonus: int = 0,
    adv: bool = False,
    dis: bool = False,
) -> None:
    move.given += rolled
    foes.resist(move, foe, difficulty, exp, Aim(bonus, adv, dis))


@FIGHTS.command(
    "oppose",
    "Spend 1 Fear to add an adversary's Experience to the Difficulty of a PC's roll",
    arg("foe", picks.FOE),
    arg("experience", EXPERIENCE),
    arg("pc", picks.PC),
    TRAIT,
    *DECLARED,
)
def oppose(move: Move, foe: str, experience: str, pc: str, **declared: Any) -> Card | None:
    teamwork.roll_against_experience(move, pc, foe, experience, tried := attempt((foe,), **declared))
    return conclude(move, tried)
