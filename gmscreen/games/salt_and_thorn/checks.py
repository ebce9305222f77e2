"""What must agree within the frame's part of a campaign."""

from collections.abc import Iterable
from typing import get_args

from gmscreen.engine.schema import WrongValue
from gmscreen.engine.words import listed, slug
from gmscreen.games.daggerheart import checks as core
from gmscreen.games.daggerheart.checks import among, at_most
from gmscreen.games.daggerheart.content import Adversary, Effect
from gmscreen.games.frame_terms import MintWoe
from gmscreen.games.salt_and_thorn.content import TYPES, Charm, Content, Finale, Taboo
from gmscreen.games.salt_and_thorn.country.country import LANDMARKS
from gmscreen.games.salt_and_thorn.state import PC, Campaign, Copies, Ending, SentRoll, Unleashing


def check_entry(key: str, entry: Charm | Taboo | Adversary) -> None:
    """That the rules can play something which the GM wrote."""
    if isinstance(entry, Adversary):
        core.check_adversary(key, entry)
        _check_types(key, entry)
        return
    faces = ("fair", "foul", "great") if isinstance(entry, Charm) else ()
    lists = {f"{key}.{face}": getattr(entry, face) for face in faces} or {key: entry}
    for at, holder in lists.items():
        core.check_written(f"{at}.effects", holder.effects, ways=bool(faces))
        _check_woes(f"{at}.effects", holder.effects)


def check_ending(key: str, entry: Finale) -> None:
    if slug(key.partition(".")[2]) not in get_args(Ending):
        raise WrongValue(key, f"is no ending. It must be {listed(get_args(Ending), 'or')}")


def _check_type(key: str, word: str | None) -> None:
    if word is not None and word not in TYPES:
        raise WrongValue(key, f"is {word!r}, but must be {listed(sorted(TYPES), 'or')}")


def _check_woes(key: str, effects: Iterable[Effect]) -> None:
    for effect in core.within(effects):
        if isinstance(effect, MintWoe):
            _check_type(f"{key}.type", effect.type)


def _check_types(key: str, block: Adversary) -> None:
    for id_, feature in block.features.items():
        _check_type(f"{key}.features.{id_}.type", feature.type)
        _check_woes(f"{key}.features.{id_}.effects", feature.effects)


def check(campaign: Campaign, content: Content) -> None:
    track, roll, copies = campaign.reckoning, campaign.roll, campaign.copies or Copies()
    if len(track.marks) >= track.size:
        raise WrongValue("reckoning.marks", f"holds {len(track.marks)}, but must hold at most {track.size - 1}")
    if len(set(campaign.wishes)) < len(campaign.wishes):
        raise WrongValue("wishes", "names a type twice, but only one Wish of a type can stand")
    at_most("year.left", campaign.year.left, campaign.year.length)
    core.check(campaign, content)
    for kind in ("adversaries", "charms", "taboos"):
        for id_, entry in getattr(copies, kind).items():
            check_entry(f"copies.{kind}.{id_}", entry)
    for id_, block in campaign.blocks.items():
        _check_types(f"blocks.{id_}", block)
    for id_, effect in campaign.standing.items():
        _check_type(f"standing.{id_}.woe", effect.woe)
    for charm in filter(
        None, (each.charm for each in campaign.asks.values() if isinstance(each, SentRoll | Unleashing))
    ):
        among("asks.charm", charm, content.charms)
    for table in ("party", "departed"):
        for id_, hero in getattr(campaign, table).items():
            _check_charms(f"{table}.{id_}.charms", hero, content)
    for id_ in campaign.taboos:
        among("taboos", id_, content.taboos)
    for id_, each in campaign.unlaid.items():
        if each.block not in campaign.blocks:
            among(f"unlaid.{id_}.block", each.block, content.adversaries)
    for id_, breach in campaign.held.items():
        among(f"held.{id_}.taboo", breach.taboo, content.taboos)
    if roll and (roll.charm or roll.waived or "sweetened" in roll.turns):
        among("asks.roll.charm", roll.charm, content.charms)
    _check_country(campaign, content)


def _check_charms(key: str, hero: PC, content: Content) -> None:
    for id_, known in hero.charms.items():
        among(key, id_, content.charms)
        if not known.faces or len(set(known.faces)) < len(known.faces):
            raise WrongValue(f"{key}.{id_}.faces", "must hold fair, foul or both, once each")


def _check_country(campaign: Campaign, content: Content) -> None:
    for id_, village in campaign.villages.items():
        for charm in village.teaches:
            among(f"villages.{id_}.teaches", charm, content.charms)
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
