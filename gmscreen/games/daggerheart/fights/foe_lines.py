"""Lines for adversaries in the scene."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer, RefusedWith
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import quoted
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.engine.words import fresh_id, listed, slug
from gmscreen.games.daggerheart import asks, picks
from gmscreen.games.daggerheart.blocks.sheet_pages import cost_words
from gmscreen.games.daggerheart.content import needs_target
from gmscreen.games.daggerheart.creatures import fighting, is_down, name_of, need_a_creature, set_turn, sheet
from gmscreen.games.daggerheart.effects import effects, features
from gmscreen.games.daggerheart.fights import feature_lines, foes, harm, pending, presence
from gmscreen.games.daggerheart.fights.attacks import Aim
from gmscreen.games.daggerheart.fights.cue_cards import KEYS
from gmscreen.games.daggerheart.fights.damage import DamageType, halved
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import death
from gmscreen.games.daggerheart.rolls.roll_lines import EDGE
from gmscreen.games.daggerheart.state import MOST_FOES
from gmscreen.games.daggerheart.state.asks import Hit

FOES = Topic("Adversaries")
HOW_MANY = kinds.number("number", 1, MOST_FOES, range(1, 13))


def point_at(move: Move, foe: str) -> None:
    move.selected |= {"foe": foe, "pane": "adversaries"}


@FOES.command(
    "add", "Add an adversary, or several of a kind", arg("adversary", picks.ADVERSARY), optional("number", HOW_MANY)
)
def add(move: Move, adversary: str, number: int = 1) -> None:
    point_at(move, effects.bring_in(move, adversary, number)[0])


def ask_for_thresholds(refusal: harm.NoThresholds) -> RefusedWith:
    return RefusedWith(
        refusal,
        Offer("t", "give thresholds", f"pc edit {refusal.pc} thresholds={MORE}"),
        Offer("h", "mark HP", f"hp {refusal.pc} +{MORE}"),
    )


class Amount(NamedTuple):
    points: int
    phy: bool
    mag: bool

    def __str__(self) -> str:
        return f"{self.points}{'p' * self.phy}{'m' * self.mag}"


def _read_amount(text: str) -> Amount:
    found = re.fullmatch(r"(?:\+?0*([0-9]{1,4}))((?:p|phy|physical|m|mag|magic){0,2})", text.lower())
    if not found:
        raise Refused(f"The damage is a whole number from 0 to 9999, such as 9, or 9m for magic, not “{text}”.")
    return Amount(int(found[1]), "p" in found[2], "m" in found[2])


def _hits_a_minion(context: picks.Context) -> bool:
    campaign = context.campaign
    return any(
        who in campaign.foes and sheet(campaign, context.content, who).minion for who in context.args.get("who", ())
    )


HALF = option("half", picks.WHO.several(), "those of them who take only half")


def need_among(move: Move, half: Sequence[str], targets: Sequence[str]) -> None:
    if others := [name_of(move.campaign, who) for who in half if who not in targets]:
        raise Refused(f"Only a target can take half, so name {listed(others)} among the targets too.")


@FOES.command(
    "damage",
    "Deal damage to one, several or all, and turn it into HP; 9m is magic",
    arg("who", picks.FOES_FIRST),
    arg("amount", Kind("damage", _read_amount, kinds.plain_choices(range(1, 41)))),
    flag("mag", "magic damage"),
    flag("phy", "physical damage, the default"),
    flag("armor", "the PC marks an Armor Slot"),
    flag("direct", "armor cannot reduce it"),
    HALF,
    option("spill", picks.FOE.several(), "the Minions that overkill reaches")._replace(ask=_hits_a_minion),
    flag("alone", "overkill reaches no other Minion")._replace(ask=_hits_a_minion),
)
def damage(
    move: Move,
    who: tuple[str, ...],
    amount: Amount,
    phy: bool = False,
    mag: bool = False,
    direct: bool = False,
    armor: bool = False,
    spill: tuple[str, ...] | None = None,
    alone: bool = False,
    half: tuple[str, ...] = (),
    by: str = "",
) -> None:
    phy, mag = phy or amount.phy, mag or amount.mag
    types: tuple[DamageType, ...] = ("phy", "mag") if phy and mag else ("mag",) if mag else ("phy",)
    present = move.campaign.foes
    struck = [each for each in who if each in present]
    if spill and alone:
        raise Refused("Overkill cannot both stay with one Minion and reach others. Give alone or spill=, not both.")
    need_among(move, half, who)
    whole = [foe for foe in struck if foe not in half]
    harm.damage_foes(move, whole, amount.points, types, () if alone else spill, by)
    # Overkill may have reached one of them already.
    if rest := [foe for foe in struck if foe in half and not is_down(move.campaign, move.content, foe)]:
        harm.damage_foes(move, rest, halved(amount.points), types, () if alone or spill else None, by)
    try:
        for pc in (each for each in who if each not in struck):
            harm.damage_pc(move, pc, halved(amount.points) if pc in half else amount.points, types, direct, armor)
    except harm.NoThresholds as refusal:
        raise ask_for_thresholds(refusal) from refusal
    if not move.answered:
        # The player said it aloud, so their phone must not deal it again.
        dealer = by or "".join(move.campaign.turn.attack[:1])
        asks.drop_all(move, Hit, lambda hit: hit.pc == dealer and set(hit.on) & set(struck))
    death.burn_out(move, struck_only=True)
    if struck:
        set_turn(move, partner="")
        picks.untick(move, struck)
        left = fighting(move.campaign, move.content)
        alike = [foe for foe in left if move.campaign.foes[foe].block == present[struck[0]].block]
        point_at(move, next(iter([foe for foe in struck if foe in left] + alike + left), struck[0]))


def _features(context: picks.Context) -> Iterable[Choice]:
    foe = context.args["foe"]
    own = sheet(context.campaign, context.content, foe).features
    for id_, feature in sorted(own.items(), key=lambda entry: entry[1].kind == "passive" and not entry[1].fear):
        waits = feature.kind != "passive" and features.why_not(context.campaign, context.content, foe, id_)
        yield Choice(
            id_,
            feature.name,
            "not now" if waits else cost_words(context.campaign, context.content, feature),
            "dim" if waits else context.content.frame.pages.tint(feature),
            [feature.text],
        )


def _wants_a_target(context: picks.Context) -> bool:
    feature = sheet(context.campaign, context.content, context.args["foe"]).features[context.args["feature"]]
    named = "on" in context.args or "npc" in context.args
    return not named and not features.applies_itself(feature) and needs_target(feature.effects)


def _victims(context: picks.Context) -> Iterable[Choice]:
    party, here = context.campaign.party, context.campaign.here
    everyone = Choice(fresh_id("party", party), "The whole party", rank=1, value=tuple(here))
    return [*picks.pcs(context), *([everyone] if len(here) > 1 else [])]


_VICTIMS = picks.Present("PC", _victims, picks.NO_PC).several()


def _flat(named: Iterable[Any]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(pc for each in named for pc in ([each] if isinstance(each, str) else each)))


_INTERRUPT = flag("interrupt", "cut in on the players, for 1 Fear")
_TURN = (flag("spotlight", "it takes the spotlight, unless it holds it"), _INTERRUPT)


def _take_turn(move: Move, foe: str, interrupt: bool, line: str, acting: bool = True) -> None:
    """`line` is what was asked for, so that one key can pay for it."""
    try:
        foes.take_turn(move, foe, interrupt, acting)
    except foes.PlayersTurn as refusal:
        raise RefusedWith(refusal, Offer("enter", "interrupt for 1 Fear", f"{line} interrupt")) from refusal


def _spelt(move: Move, aim: Aim, **options: object) -> str:
    """The end of a line, from its values."""
    options |= {"count": aim.joining, "dice": "/".join(map(str, move.given))}
    words = [f"{name}={quoted(str(value))}" for name, value in options.items() if value]
    return " ".join(
        [*words, *["adv"] * aim.advantage, *["dis"] * aim.disadvantage, *[f"{aim.bonus:+}"] * bool(aim.bonus)]
    )


@FOES.command(
    "use",
    "Use a feature, and pay for it",
    arg("foe", picks.FOE),
    arg("feature", Pick("feature", _features, "It has none.")),
    optional("pc", _VICTIMS, ask=_wants_a_target),
    picks.ON,
    picks.NPC,
    option("count", HOW_MANY, "how many Minions join in"),
    BONUS,
    *EDGE,
    DICE,
    *_TURN,
)
def use(
    move: Move,
    foe: str,
    feature: str,
    pc: tuple[Any, ...] = (),
    on: tuple[str, ...] = (),
    npc: str = "",
    count: int | None = None,
    bonus: int = 0,
    adv: bool = False,
    dis: bool = False,
    spotlight: bool = False,
    interrupt: bool = False,
) -> Card | None:
    point_at(move, foe)
    aim, named = Aim(bonus, adv, dis, count), _flat((*pc, *on))
    used = sheet(move.campaign, move.content, foe).features[feature]
    recalled = features.reminders_of(move.campaign, foe, feature)
    in_turn = (spotlight or interrupt) and (used.kind == "action" or (used.when == "attacking" and not recalled))
    if in_turn and not foes.holds_spotlight(move.campaign, foe):
        _take_turn(move, foe, interrupt, f"use {foe} {feature} {_spelt(move, aim, on=','.join(named), npc=npc)}")
        if not foes.can_act(move, foe):
            return None
    foes.use_feature(move, foe, feature, picks.targets(move, named, npc), aim)
    if in_turn:
        foes.share_spotlight(move, foe, used, count)
    offers = [] if used.effects else feature_lines.offers_in(move.campaign, move.content, foe, used, named)
    if offers and pending.questions(move.campaign):
        # What waits keeps its card and its digits.
        return Card("", offers=[offer._replace(key=key) for key, offer in zip(KEYS, offers, strict=False)])
    return Card(f"{used.name}: its rolls", offers=offers, follows=True) if offers else None


def _experiences(context: picks.Context) -> Iterable[Choice]:
    known = sheet(context.campaign, context.content, context.args["foe"]).experiences if "foe" in context.args else {}
    return [Choice(slug(name), name, f"{bonus:+}, for 1 Fear", value=name) for name, bonus in known.items()]


EXPERIENCE = Pick("Experience", _experiences, "It has none.")


@FOES.command(
    "attack",
    "An adversary attacks",
    arg("foe", picks.FOE),
    optional("pc", _VICTIMS, ask=lambda context: bool(context.campaign.party)),
    *EDGE,
    option("exp", EXPERIENCE, "an Experience, for 1 Fear"),
    BONUS,
    DICE._replace(help="the d20 or two, then the damage dice"),
    *_TURN,
)
def attack(
    move: Move,
    foe: str,
    pc: tuple[Any, ...] = (),
    adv: bool = False,
    dis: bool = False,
    bonus: int = 0,
    exp: str | None = None,
    spotlight: bool = False,
    interrupt: bool = False,
) -> None:
    point_at(move, foe)
    aim, named = Aim(bonus, adv, dis), _flat(pc)
    need_a_creature(move, foe, "makes no attack")
    if (spotlight or interrupt) and not foes.holds_spotlight(move.campaign, foe):
        _take_turn(move, foe, interrupt, f"attack {foe} {','.join(named)} {_spelt(move, aim, exp=slug(exp or ''))}")
        if not foes.can_act(move, foe):
            return
    foes.attack(move, foe, named, aim, exp)


@FOES.command(
    "spotlight",
    "Spotlight an adversary: 1 Fear after the first of a GM turn",
    arg("foe", picks.FOE),
    flag("ask", "stop first, if that would interrupt the players"),
    _INTERRUPT,
)
def give_spotlight(move: Move, foe: str, ask: bool = False, interrupt: bool = False) -> None:
    point_at(move, foe)
    if ask or interrupt:
        _take_turn(move, foe, interrupt, f"spotlight {foe}", acting=False)
    else:
        foes.spotlight(move, foe)


@FOES.command("dismiss", "One adversary, several or all leave the scene", arg("foe", picks.ROWS))
def dismiss(move: Move, foe: tuple[str, ...]) -> None:
    presence.dismiss(move, *foe)
