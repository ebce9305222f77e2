"""What must agree within a campaign, so that a hand edit cannot break the rules that read it."""

from collections.abc import Collection, Iterable, Sequence

from gmscreen.engine.schema import WrongValue
from gmscreen.engine.words import listed, slug
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart import content as does
from gmscreen.games.daggerheart.characters.entries.option_checks import (
    check_character,
    check_dice,
    check_one_die,
    check_option,
)
from gmscreen.games.daggerheart.characters.entries.options import KINDS
from gmscreen.games.daggerheart.content import Adversary, Attack, Effect, Lay, ReactionRoll, StartCountdown
from gmscreen.games.daggerheart.content import within as within
from gmscreen.games.daggerheart.creatures import sheet
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import OPEN_ROLL, Aid, Aimed, AskOfAPC, Hit, Roll, Unchosen
from gmscreen.games.daggerheart.state.pc import PC

MOST_MOVES = 20


def at_most(key: str, value: int, top: int | None) -> None:
    if top is not None and value > top:
        raise WrongValue(key, f"is {value}, but must be from 0 to {top}")


def among(key: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise WrongValue(key, f"names {value!r}, but must be one of: {listed(known, 'or', 30) or 'nothing yet'}")


def check_effects(key: str, effects: Iterable[Effect]) -> None:
    for effect in within(effects):
        match effect:
            case Attack(damage=dice) | does.Strain(dice=dice) | does.Rally(dice=dice):
                check_dice(key, dice)
            case (
                StartCountdown(start=dice)
                | does.Daunt(hope=dice)
                | does.GainFear(amount=dice)
                | does.Boost(damage=dice)
            ):
                check_dice(key, dice or "none")
            case does.Summon():
                check_dice(key, effect.count or "none")
                if not (effect.adversary or effect.choice):
                    raise WrongValue(f"{key}.adversary", "must be a stat block's id, unless choice says what may come")
            case does.Menu() if not 1 <= len(effect.moves) <= MOST_MOVES:
                raise WrongValue(f"{key}.moves", f"must hold from 1 to {MOST_MOVES} moves")


def check_block(key: str, block: Adversary) -> None:
    for name in ("atk", "damage", "horde_damage", "reduces"):
        check_dice(f"{key}.{name}", getattr(block, name))
    for id_, feature in block.features.items():
        check_effects(f"{key}.features.{id_}.effects", feature.effects)
        for name in ("during", "spent"):
            if other := getattr(feature.only, name):
                among(f"{key}.features.{id_}.only.{name}", other, block.features)
        for effect in within(feature.effects):
            if isinstance(effect, does.Refresh):
                among(f"{key}.features.{id_}.effects.feature", effect.feature, block.features)


def check_adversary(key: str, block: Adversary) -> None:
    """That the rules can play something which the GM wrote."""
    check_block(key, block)
    for id_, feature in block.features.items():
        check_written(f"{key}.features.{id_}.effects", feature.effects, attacks=True)


def check_written(key: str, effects: Sequence[Effect], attacks: bool = False, ways: bool = False) -> None:
    check_effects(key, effects)
    for effect in within(effects):
        if isinstance(effect, Attack) and not attacks:
            raise WrongValue(f"{key}.do", "is 'attack', but only an adversary attacks; try wound")
        if isinstance(effect, Lay) and not slug(effect.condition):
            raise WrongValue(f"{key}.condition", "must hold a letter or digit")
        if isinstance(effect, ReactionRoll) and not effect.traits:
            raise WrongValue(f"{key}.traits", "must name at least one trait")
        later = within(effect.then) if isinstance(effect, StartCountdown) else ()
        frame_terms.check_effect(key, effect, ways and effect in effects, later)


def check(campaign: Campaign, content: Content) -> None:
    for table in ("party", "departed"):
        for id_, hero in getattr(campaign, table).items():
            _check_pc(f"{table}.{id_}", hero)
            check_character(f"{table}.{id_}", hero, content)
    for kind in KINDS:
        for id_, entry in getattr(campaign.copies, kind, {}).items():
            check_option(f"copies.{kind}.{id_}", entry)
    for id_, block in campaign.blocks.items():
        check_block(f"blocks.{id_}", block)
    for id_, block in campaign.copies.adversaries.items() if campaign.copies else ():
        check_adversary(f"copies.adversaries.{id_}", block)
    _check_foes(campaign, content)
    _check_references(campaign, content)
    if campaign.roll:
        _check_roll(campaign, campaign.roll)


def _check_pc(key: str, hero: PC) -> None:
    at_most(f"{key}.hope", hero.hope, hero.most_hope)
    for track in ("hp", "stress", "armor"):
        at_most(f"{key}.{track}_marked", getattr(hero, f"{track}_marked"), getattr(hero, track))
    if hero.thresholds and hero.thresholds[0] > hero.thresholds[1]:
        major, severe = hero.thresholds
        raise WrongValue(f"{key}.thresholds", f"is [{major}, {severe}], but Major comes first: [{severe}, {major}]")
    for id_, weapon in hero.weapons.items():
        check_one_die(f"{key}.weapons.{id_}.damage", weapon.damage)
        if not weapon.types:
            raise WrongValue(f"{key}.weapons.{id_}.types", "must name phy, mag or both")


def _check_foes(campaign: Campaign, content: Content) -> None:
    for id_, foe in campaign.foes.items():
        if id_ in campaign.party:
            raise WrongValue(f"foes.{id_}", "has a PC's id, but PCs and adversaries share one set of ids")
        if foe.block not in campaign.blocks:
            among(f"foes.{id_}.block", foe.block, content.adversaries)
        block = sheet(campaign, content, id_)
        if foe.changes:
            check_block(f"foes.{id_}.changes", block)
        at_most(f"foes.{id_}.hp_marked", foe.hp_marked, block.hp)
        at_most(f"foes.{id_}.stress_marked", foe.stress_marked, block.stress)


def _check_references(campaign: Campaign, content: Content) -> None:
    for id_, ask in campaign.asks.items():
        if isinstance(ask, AskOfAPC):
            among(f"asks.{id_}.pc", ask.pc, campaign.party)
        if isinstance(ask, Aid):
            among(f"asks.{id_}.ally", ask.ally, campaign.party)
        for who in ask.on if isinstance(ask, Aimed) else ():
            among(f"asks.{id_}.on", who, {**campaign.party, **campaign.foes})
        if isinstance(ask, Hit) and not (ask.on and ask.types):
            raise WrongValue(f"asks.{id_}", "must name whom it hit, and a type of damage")
        if isinstance(ask, Roll) != (id_ == OPEN_ROLL):
            raise WrongValue(f"asks.{id_}", f"is wrong: the open roll, and nothing else, goes under asks.{OPEN_ROLL}")
        held = [effect for name in (*does.BRANCHES, "effects") for effect in getattr(ask, name, ())]
        check_effects(f"asks.{id_}", [does.Menu(moves=ask.moves)] if isinstance(ask, Unchosen) else held)
    for id_, countdown in campaign.countdowns.items():
        at_most(f"countdowns.{id_}.left", countdown.left, countdown.start)
        check_dice(f"countdowns.{id_}.dice", countdown.dice)
        check_effects(f"countdowns.{id_}.then", countdown.then)
    for id_, encounter in campaign.encounters.items():
        for kind in encounter.foes.keys() - campaign.blocks.keys():
            among(f"encounters.{id_}.foes", kind, content.adversaries)


def _check_roll(campaign: Campaign, roll: Roll) -> None:
    for who in roll.bars:
        among("asks.roll.bars", who, roll.on)
    throws = [throw for throw in (roll.throw, roll.other_throw) if throw]
    for pc in (roll.pc, *roll.helpers, *filter(None, [roll.partner]), *(throw.pc for throw in throws)):
        among("asks.roll.pc", pc, campaign.party)
