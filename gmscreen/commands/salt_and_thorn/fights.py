"""Lines for what a fight asks of the PCs."""

from collections.abc import Iterable
from typing import Any, get_args

from gmscreen.commands import kinds
from gmscreen.commands.cards import MORE
from gmscreen.commands.kinds import Choice, Kind, Pick
from gmscreen.commands.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.commands.salt_and_thorn import picks
from gmscreen.commands.salt_and_thorn.foes import EXPERIENCE, ask_for_thresholds
from gmscreen.commands.salt_and_thorn.rolls import DC, DECLARED, EDGE, EXP, SAID, TRAIT, WAY, attempt
from gmscreen.rules.daggerheart.dice import expression
from gmscreen.rules.daggerheart.duality import Trait
from gmscreen.rules.move import Refused
from gmscreen.rules.salt_and_thorn import asks, charms, death, foes, harm, teamwork
from gmscreen.rules.salt_and_thorn.attacks import Aim
from gmscreen.rules.salt_and_thorn.creatures import ruled
from gmscreen.rules.salt_and_thorn.lore import Face
from gmscreen.rules.salt_and_thorn.state import MOST_PCS, Move
from gmscreen.words import slug

FIGHTS = Topic("Fights and other rolls")
_AGAINST = option("on", picks.WHO.several(), "whom it is against")


def _other_rolls(asking: picks.Asking) -> Iterable[Choice]:
    campaign, pc, foe = asking.campaign, asking.selected.get("pc"), asking.selected.get("foe")
    rows = [("Any dice, such as 2d8+3", "dice")]
    if pc:
        rows += [
            ("Reaction roll", f"roll {pc} reaction"),
            ("Group action", f"group {pc}"),
            ("Tag team", f"tag {pc}"),
            *[("Break free", f"free {pc}")] * bool(teamwork.holds_on(campaign, pc)),
            *[("Succeed with no roll", f"sure {pc}")] * bool(ruled(campaign, pc, "sure")),
            ("A charm's effect, with no roll", f"effect {pc}"),
            ("Death move", f"death {pc}"),
        ]
    if foe:
        name = campaign.foes[foe].name
        rows += [(f"{name}'s reaction roll", f"resist {foe}"), (f"Against {name}'s Experience", f"oppose {foe}")]
    return [
        Choice(slug(label), label, key=str(n % 10) * (n < 11), line=f"{line} {MORE}")
        for n, (label, line) in enumerate(rows, 1)
    ]


FIGHTS.menu("rolls", "List the other kinds of roll", arg("kind", kinds.menu("kind of roll", _other_rolls)))


_USUAL_DICE = kinds.plain_choices(["d4", "d6", "d8", "d10", "d12", "d20", "2d6", "2d8", "2d10", "2d12", "d100"])


@FIGHTS.command(
    "dice",
    "Roll any dice, with no effect on the campaign",
    arg("expression", Kind("dice", str, _USUAL_DICE, "rest")),
    looks=True,
)
def roll_dice(move: Move, **given: str) -> None:
    text = given["expression"]
    dice = expression(text)
    move.foresee("{} to {}.".format(*dice.span))
    rolled = dice.roll(move.chance)
    move.say(f"{text}: {rolled.total}", "good")
    move.say(f"({', '.join(map(str, rolled.faces))})", "aside")


@FIGHTS.command(
    "take",
    "The waiting blow lands",
    optional("hp", kinds.number("HP marked", 0, 4)),
    flag("armor", "the PC marks an Armor Slot"),
)
def take(move: Move, hp: int | None = None, armor: bool = False) -> None:
    try:
        harm.take_blow(move, armor, hp)
    except harm.NoThresholds as refusal:
        raise ask_for_thresholds(refusal) from refusal


@FIGHTS.command(
    "react",
    "Answer the waiting reaction roll; with no verdict, roll it",
    optional("verdict", kinds.one_of("verdict", get_args(teamwork.Verdict))),
    TRAIT,
    BONUS,
    *EDGE,
    EXP,
    DICE,
    SAID,
)
def react(move: Move, verdict: teamwork.Verdict | None = None, **declared: Any) -> None:
    teamwork.answer_reaction(move, verdict, attempt(**declared))


@FIGHTS.command("skip", "Drop the waiting blow, reaction or downtime", flag("all", "everything but face-projects"))
def skip(move: Move, all: bool = False) -> None:
    asks.skip(move, all)


_DEATH_MOVES = [
    Choice(id_, name, about=[text], key=str(n)) for n, (id_, (name, text)) in enumerate(death.DEATH_MOVES.items(), 1)
]


@FIGHTS.command(
    "death",
    "Make a death move",
    arg("pc", picks.PC),
    arg("choice", Pick("death move", kinds.fixed(_DEATH_MOVES))),
    option("stress", kinds.number("share", 0, 11), "the share for Stress"),
    DICE,
)
def death_move(move: Move, pc: str, choice: death.Choice, stress: int = 0) -> None:
    death.face_death(move, pc, choice, stress)


def _their_traits(asking: picks.Asking) -> Iterable[Choice]:
    yield from (Choice(trait, trait.title(), "all of them", value=("", trait)) for trait in picks.TRAITS)
    for pc, hero in asking.campaign.party.items():
        for trait in picks.TRAITS if pc != asking.args.get("pc") else ():
            modifier = f"{hero.traits.get(trait, 0):+}"
            yield Choice(f"{pc}-{trait}", f"{hero.name} {trait.title()}", modifier, rank=1, value=(pc, trait))


@FIGHTS.command(
    "group",
    "A group action: the others react, and the leader rolls",
    arg("pc", picks.PC),
    DC,
    TRAIT,
    option("with", picks.PC.several(), "who joins in; everyone unless you say"),
    option("theirs", Pick("trait", _their_traits).several(), "their traits, as in tam-finesse,pip-agility"),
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
    **declared: Any,
) -> None:
    if len(dict(theirs)) < len(theirs):
        raise Refused("Each PC rolls one trait. Say whose is whose, as in theirs=tam-finesse,pip-agility.")
    teamwork.group_action(move, pc, attempt(**declared), with_, dict(theirs), passed, failed)


_PARTNER = Pick(
    "partner", lambda asking: [pc for pc in picks.pcs(asking) if pc.id != asking.args["pc"]], "It takes two PCs."
)


@FIGHTS.command(
    "tag",
    "A tag team roll, for 3 Hope",
    arg("pc", picks.PC),
    arg("partner", _PARTNER),
    DC,
    TRAIT,
    option("theirs", picks.TRAIT, "the partner's trait, if another"),
    _AGAINST,
    *(DICE._replace(help="the first PC's dice, then the partner's") if each is DICE else each for each in DECLARED),
)
def tag(move: Move, pc: str, partner: str, theirs: Trait | None = None, **declared: Any) -> None:
    teamwork.tag_team(move, pc, partner, attempt(**declared), theirs)


@FIGHTS.command("free", "An action roll to break free of being Restrained", arg("pc", picks.PC), DC, TRAIT, *DECLARED)
def free(move: Move, pc: str, **declared: Any) -> None:
    teamwork.break_free(move, pc, attempt(**declared))


FIGHTS.command("sure", "Spend a banked success", arg("pc", picks.PC))(teamwork.third_time)


@FIGHTS.command(
    "effect",
    "Apply what a charm's face does, with no roll and no mark",
    arg("pc", picks.PC),
    arg("charm", picks.CHARM),
    picks.ON,
    option("face", picks.FACE, "Fair or Foul"),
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
    move.announce(f"{move.lore.charms[charm].name} takes effect.")
    charms.take_effect(move, pc, charm, None if great else face, picks.targets(move, on, npc), way)


@FIGHTS.command(
    "resist",
    "An adversary's reaction roll",
    arg("foe", picks.FOE),
    arg("difficulty", picks.DIFFICULTY),
    option("exp", EXPERIENCE, "an Experience, for 1 Fear"),
    BONUS,
    *EDGE,
    DICE,
)
def resist(
    move: Move, foe: str, difficulty: int, exp: str | None = None, bonus: int = 0, adv: bool = False, dis: bool = False
) -> None:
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
def oppose(move: Move, foe: str, experience: str, pc: str, **declared: Any) -> None:
    teamwork.roll_against_experience(move, pc, foe, experience, attempt((foe,), **declared))
