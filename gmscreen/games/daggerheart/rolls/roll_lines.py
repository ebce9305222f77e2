"""Lines that open, change and close a roll."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import BONUS, DICE, Param, Topic, arg, flag, option, optional
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart import asks, picks
from gmscreen.games.daggerheart.characters.kit import use_picks
from gmscreen.games.daggerheart.fights import strikes
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls import casting, outcomes, roll_changes, rolls, settling
from gmscreen.games.daggerheart.rolls.duality import Attempt, Called, Outcome, Trait, in_words
from gmscreen.games.daggerheart.rolls.roll_card import after_settling
from gmscreen.games.daggerheart.state.asks import Reaction, Roll

ROLLS = Topic("Rolls")
OPEN_ROLL = Topic("An open roll")


def experiences(context: picks.Context) -> Iterable[Choice]:
    reacting = (
        ask.pc for id_, ask in asks.waiting(context.campaign, Reaction).items() if context.args.get("ask", id_) == id_
    )
    hero = context.campaign.party.get(context.args.get("pc") or next(reacting, ""))
    known = hero.experiences if hero else {}
    return [Choice(slug(name), name, f"{bonus:+}, for 1 Hope", value=name) for name, bonus in known.items()]


def _helpers(context: picks.Context) -> Iterable[Choice]:
    return sorted(picks.pcs(context), key=lambda pc: pc.id == context.args.get("pc"))


def _bare_result(text: str) -> Called:
    """A letter or two could be the start of a surname, so a critical is spelt out further."""
    return rolls.called("" if text.isalpha() and len(text) < len("crit") else text)


def _critical(context: picks.Context) -> Iterable[Choice]:
    return [Choice("crit", "Critical", style="hope")] * bool(context.query)


CALLED = Kind("called result", rolls.called)
RESULT = optional("result", Kind("result or option", _bare_result, _critical))
SAID = option("said", CALLED, "as the player calls it: 17h, 13f, crit")
DC = option("dc", picks.DIFFICULTY, "the Difficulty")._replace(follows=RESULT.name)
TRAIT = option("trait", picks.TRAIT, "the trait to add")
EDGE = (flag("adv", "advantage"), flag("dis", "disadvantage"))
EXP = option(
    "exp",
    Pick("Experience", experiences, "This PC has no Experience yet. Add one on their sheet.").several(),
    "Experiences, 1 Hope each",
)
HELP = option("help", picks.Present("PC", _helpers, picks.NO_PC).several(), "allies who Help, 1 Hope each")
CARD = option("card", use_picks.ROLLABLE, "a card")._replace(ask=use_picks.has_any_to_roll)
DECLARED = (
    RESULT,
    BONUS,
    *EDGE,
    EXP,
    HELP,
    DICE,
    SAID,
)


def offering_cards(attacks: bool) -> tuple[Param, ...]:
    """`DECLARED`, with the PC's cards in its first list. `attacks` is for a line that finds its own targets."""
    kind = RESULT.kind.suggesting(lambda context: [*_critical(context), *use_picks.card_rows(context, attacks)])
    return (RESULT._replace(kind=kind), *DECLARED[1:])


def attempt(
    on: tuple[str, ...] = (),
    dc: int | None = None,
    trait: Trait | None = None,
    bonus: int = 0,
    adv: bool = False,
    dis: bool = False,
    exp: tuple[str, ...] = (),
    help: tuple[str, ...] = (),
    said: Called | None = None,
    luck: bool = False,
    result: Called | None = None,
    card: str = "",
) -> Attempt:
    if result and said:
        raise Refused("The result is given twice. Leave one of them out.")
    return Attempt(dc, trait, bonus, adv, dis, on, exp, help, result or said, luck, at_once=bool(result), card=card)


def conclude(move: Move, tried: Attempt) -> Card | None:
    """Settle the roll just opened, if it was called outright and leaves nothing to choose."""
    opened = rolls.the_open_roll(move.campaign.roll)
    if not tried.at_once or opened.other_throw or settling.has_choices(move.campaign, move.content, opened):
        return None
    rolls.unshow(move)
    return settle(move)


@ROLLS.command(
    "roll",
    "Make an action or reaction roll",
    arg("pc", picks.PC),
    CARD,
    DC,
    TRAIT,
    option("on", picks.TARGETS, "whom it is against"),
    flag("reaction", "a reaction roll: no Hope or Fear"),
    *offering_cards(attacks=False),
)
def roll(move: Move, pc: str, reaction: bool = False, **declared: Any) -> Card | None:
    return open_plain(move, pc, reaction, attempt(**declared))


def open_plain(move: Move, pc: str, reaction: bool, tried: Attempt, **frames: object) -> Card | None:
    move.selected["pc"] = pc
    if tried.card:
        opened = casting.declare(move, pc, tried, reaction)
    else:
        opened = rolls.declare(move, pc, tried, rolls.edges_for(move, pc, tried, reaction), reaction)
        # Only the GM knows whether this is an attack.
        held_back = in_words(strikes.attack_boosts(move.campaign.party[pc], move.content, "")) * opened.attack
        reasons = (*opened.reasons, *(f"not counted, unless you make it an attack: {each}" for each in held_back))
        opened = replace(opened, reasons=reasons)
    rolls.open_roll(move, replace(opened, **frames), tried.said)
    return conclude(move, tried)


@ROLLS.command(
    "report",
    "Pick the outcome, in words, of a roll that a player has judged",
    arg("pc", picks.PC),
    arg("outcome", outcomes.InWords()),
    CARD,
)
def report(move: Move, pc: str, outcome: Outcome, card: str = "") -> Card | None:
    move.selected["pc"] = pc
    settling.report(move, pc, outcome, card=card and casting.ready(move, pc, card).id)
    return outcomes.after_picking(move.campaign, pc, outcome)


@OPEN_ROLL.command(
    "said",
    "Give the result that the player calls; with none, roll for them",
    optional("result", Kind(CALLED.noun, rolls.called, takes="rest")),
    DICE,
)
def said(move: Move, result: Called | None = None) -> None:
    if not rolls.the_open_roll(move.campaign.roll).throw.waiting:
        raise Refused("This roll has its result. Change it with reroll, or undo.")
    if result is None:
        move.foresee("Rolls for them.")
    rolls.cast(move, result)


@OPEN_ROLL.command("settle", "Settle the roll", DICE._replace(ask=lambda context: False))
def settle(move: Move) -> Card | None:
    opened, before = thrown(move), move.campaign
    settling.settle(move)
    return after_settling(move, before, opened)


def thrown(move: Move) -> Roll:
    """The open roll, rolled for them if they have not called it."""
    if rolls.the_open_roll(move.campaign.roll).throw.waiting:
        rolls.cast(move, None)
    return rolls.the_open_roll(move.campaign.roll)


OPEN_ROLL.command("twist", "A hexer marks a Stress: a Hexed PC's roll with Hope becomes with Fear")(roll_changes.twist)
OPEN_ROLL.command("swap", "Take a tag team's other result")(roll_changes.swap)
OPEN_ROLL.command("discard", "Drop the roll, with nothing changed")(settling.discard)


@OPEN_ROLL.command(
    "reroll",
    "Roll the dice again",
    optional("which", kinds.one_of("die", ["both", "hope", "fear"])),
    RESULT,
    DICE,
    SAID,
)
def reroll(move: Move, which: Literal["both", "hope", "fear"] = "both", **called: Any) -> None:
    roll_changes.reroll(move, which, attempt(**called).said)
