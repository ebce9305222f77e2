"""What must agree within a campaign, so that a hand edit cannot break the rules that read it."""

from collections.abc import Collection, Iterable, Iterator

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import WrongValue
from gmscreen.engine.words import listed, slug
from gmscreen.games.daggerheart.rules.dice import expression
from gmscreen.games.salt_and_thorn.rules.content import (
    Adversary,
    Charm,
    Content,
    Daunt,
    Effect,
    Hasten,
    Lay,
    Save,
    Start,
    Strike,
    Taboo,
)
from gmscreen.games.salt_and_thorn.rules.country import LANDMARKS
from gmscreen.games.salt_and_thorn.rules.creatures import sheet
from gmscreen.games.salt_and_thorn.rules.state import PC, Campaign, Roll


def _at_most(key: str, value: int, top: int | None) -> None:
    if top is not None and value > top:
        raise WrongValue(key, f"is {value}, but must be from 0 to {top}")


def _among(key: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise WrongValue(key, f"names {value!r}, but must be one of: {listed(known, 'or', 30) or 'nothing yet'}")


def _dice(key: str, text: str) -> None:
    try:
        expression(text or "0")
    except Refused as refusal:
        raise WrongValue(key, f"is {text!r}, but must be a number or dice, such as 2d8+3") from refusal


def check_effects(key: str, effects: Iterable[Effect]) -> None:
    for effect in effects:
        match effect:
            case Start(start=dice, then=then) | Strike(damage=dice, then=then):
                _dice(key, dice or ("none" if isinstance(effect, Start) else ""))
                check_effects(key, then)
            case Save():
                check_effects(key, (*effect.failure, *effect.success))
            case Daunt():
                _dice(key, effect.hope or "none")


def check_block(key: str, block: Adversary) -> None:
    for name in ("atk", "damage", "horde_damage"):
        _dice(f"{key}.{name}", getattr(block, name))
    for id_, feature in block.features.items():
        check_effects(f"{key}.features.{id_}.effects", feature.effects)


def _within(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, and all that they lead to."""
    for effect in effects:
        yield effect
        for name in ("then", "failure", "success"):
            yield from _within(getattr(effect, name, ()))


def check_entry(key: str, entry: Charm | Taboo | Adversary) -> None:
    """That the rules can play something which the GM wrote."""
    if isinstance(entry, Adversary):
        check_block(key, entry)
        lists = {f"{key}.features.{id_}.effects": feature.effects for id_, feature in entry.features.items()}
    elif isinstance(entry, Charm):
        lists = {f"{key}.{face}.effects": getattr(entry, face).effects for face in ("fair", "foul", "great")}
    else:
        lists = {f"{key}.effects": entry.effects}
    for at, effects in lists.items():
        check_effects(at, effects)
        for effect in _within(effects):
            if isinstance(effect, Strike) and not isinstance(entry, Adversary):
                raise WrongValue(f"{at}.do", "is 'attack', but only an adversary attacks; try wound")
            if effect.way and not (isinstance(entry, Charm) and effect in effects):
                raise WrongValue(f"{at}.way", "is only for a charm's own effects")
            if isinstance(effect, Lay) and not slug(effect.condition):
                raise WrongValue(f"{at}.condition", "must hold a letter or digit")
            if isinstance(effect, Save) and not effect.traits:
                raise WrongValue(f"{at}.traits", "must name at least one trait")
            if isinstance(effect, Start) and any(isinstance(later, Hasten) for later in _within(effect.then)):
                raise WrongValue(f"{at}.then", "cannot hasten, since a countdown would then set itself off")


def check(campaign: Campaign, content: Content) -> None:
    track = campaign.reckoning
    if len(track.marks) >= track.size:
        raise WrongValue("reckoning.marks", f"holds {len(track.marks)}, but must hold at most {track.size - 1}")
    if len(set(campaign.wishes)) < len(campaign.wishes):
        raise WrongValue("wishes", "names a type twice, but only one Wish of a type can stand")
    _at_most("year.left", campaign.year.left, campaign.year.length)
    for table in ("party", "departed"):
        for id_, hero in getattr(campaign, table).items():
            _check_pc(f"{table}.{id_}", hero, content)
    for id_, block in campaign.blocks.items():
        check_block(f"blocks.{id_}", block)
    for kind in Content._fields if campaign.copies else ():
        for id_, entry in getattr(campaign.copies, kind).items():
            check_entry(f"copies.{kind}.{id_}", entry)
    _check_foes(campaign, content)
    _check_references(campaign, content)
    _check_country(campaign, content)
    if campaign.roll:
        _check_roll(campaign, content, campaign.roll)


def _check_pc(key: str, hero: PC, content: Content) -> None:
    _at_most(f"{key}.hope", hero.hope, hero.most_hope)
    for track in ("hp", "stress", "armor"):
        _at_most(f"{key}.{track}_marked", getattr(hero, f"{track}_marked"), getattr(hero, track))
    if hero.thresholds and hero.thresholds[0] > hero.thresholds[1]:
        major, severe = hero.thresholds
        raise WrongValue(f"{key}.thresholds", f"is [{major}, {severe}], but Major comes first: [{severe}, {major}]")
    for id_, known in hero.charms.items():
        _among(f"{key}.charms", id_, content.charms)
        if not known.faces or len(set(known.faces)) < len(known.faces):
            raise WrongValue(f"{key}.charms.{id_}.faces", "must hold fair, foul or both, once each")


def _check_foes(campaign: Campaign, content: Content) -> None:
    for id_, foe in campaign.foes.items():
        if id_ in campaign.party:
            raise WrongValue(f"foes.{id_}", "has a PC's id, but PCs and adversaries share one set of ids")
        if foe.block not in campaign.blocks:
            _among(f"foes.{id_}.block", foe.block, content.adversaries)
        block = sheet(campaign, content, id_)
        if foe.changes:
            check_block(f"foes.{id_}.changes", block)
        _at_most(f"foes.{id_}.hp_marked", foe.hp_marked, block.hp)
        _at_most(f"foes.{id_}.stress_marked", foe.stress_marked, block.stress)


def _check_references(campaign: Campaign, content: Content) -> None:
    for id_ in campaign.taboos:
        _among("taboos", id_, content.taboos)
    for id_, breach in campaign.held.items():
        _among(f"held.{id_}.taboo", breach.taboo, content.taboos)
    for ask in campaign.asks:
        _among("asks", ask.pc, campaign.party)
        check_effects("asks", [effect for name in ("then", "failure", "success") for effect in getattr(ask, name, ())])
    for id_, countdown in campaign.countdowns.items():
        _at_most(f"countdowns.{id_}.left", countdown.left, countdown.start)
        _dice(f"countdowns.{id_}.dice", countdown.dice)
        check_effects(f"countdowns.{id_}.then", countdown.then)
    for id_, encounter in campaign.encounters.items():
        for kind in encounter.foes.keys() - campaign.blocks.keys():
            _among(f"encounters.{id_}.foes", kind, content.adversaries)


def _check_country(campaign: Campaign, content: Content) -> None:
    for id_, village in campaign.villages.items():
        for charm in village.teaches:
            _among(f"villages.{id_}.teaches", charm, content.charms)
    if campaign.map is None:
        return
    if len(campaign.map.water) < 2:
        raise WrongValue("map.water", "must hold at least two rows: where the water comes in, and where it leaves")
    if missing := [id_ for id_ in LANDMARKS if id_ not in campaign.map.places]:
        raise WrongValue("map.places", f"lacks {listed(missing)}, but must hold every landmark")
    spots = {f"map.places.{id_}": spot for id_, spot in campaign.map.places.items()}
    spots |= {f"villages.{id_}.at": village.at for id_, village in campaign.villages.items() if village.at}
    first: dict[object, str] = {}
    for key, spot in spots.items():
        if first.setdefault(spot, key) != key:
            raise WrongValue(key, f"is the same as {first[spot]}, but two places cannot share a spot")


def _check_roll(campaign: Campaign, content: Content, roll: Roll) -> None:
    for who in roll.bars:
        _among("roll.bars", who, roll.on)
    throws = [throw for throw in (roll.throw, roll.other_throw) if throw]
    for pc in (roll.pc, *roll.helpers, *filter(None, [roll.partner]), *(throw.pc for throw in throws)):
        _among("roll.pc", pc, campaign.party)
    if roll.charm or roll.waived or "sweetened" in roll.turns:
        _among("roll.charm", roll.charm, content.charms)
