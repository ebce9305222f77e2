"""A Ward's remedies, the charms and materials that answer it."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from gmscreen.engine.words import fresh_id, listed, slug, words_of
from gmscreen.games.daggerheart.blocks.blocks import rewrite
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.creatures import ruled, sheet
from gmscreen.games.daggerheart.state.asks import Reaction
from gmscreen.games.frame_terms import Deed, Remedy, Ward
from gmscreen.games.salt_and_thorn.content import Charm, Content
from gmscreen.games.salt_and_thorn.state import Campaign, Known, Move

_BETWEEN_REMEDIES = re.compile(r"[·,;:.()]|\bbut\b", re.IGNORECASE)
# "Not iron" names iron only to rule it out.
_DENIAL = re.compile(r"\b(?:not|no|never|nor|neither|except)\b.*", re.IGNORECASE)
_ALL_AT_ONCE = re.compile(r"\b(?:together|at once)\b|,.*\band\b", re.IGNORECASE)
_FEW_WORDS = 6


def read_ward(text: str, charms: Mapping[str, Charm]) -> Ward:
    remedies = [f"-{'-'.join(words_of(_DENIAL.sub('', part)))}-" for part in _BETWEEN_REMEDIES.split(text)]

    def named(id_: str) -> bool:
        return any(f"-{id_.removesuffix('s')}{plural}-" in remedy for remedy in remedies for plural in ("", "s"))

    materials = dict.fromkeys(material for charm in charms.values() for material in charm.materials)
    return Ward(
        text,
        tuple(id_ for id_, charm in charms.items() if named(slug(charm.name))),
        tuple(filter(named, materials)),
    )


def is_uncanny(campaign: Campaign, content: Content, who: str) -> bool:
    """Beasts and Folk have no Ward, and what they do is no working."""
    return who in campaign.foes and sheet(campaign, content, who).ward is not None


def answers_ward(block: Adversary, id_: str, charm: Charm) -> bool:
    ward = block.ward
    return ward is not None and (_answers(ward, id_, charm) or any(_answers(r, id_, charm) for r in ward.remedies))


def _answers(what: Ward | Remedy, id_: str, charm: Charm) -> bool:
    return id_ in what.charms or not set(charm.materials).isdisjoint(what.materials)


def up_to_date(ward: Ward, content: Content) -> Ward:
    """A copy of a built-in Ward that does not say what it does is given the built-in one's remedies."""
    if ward.does or any(each.does for each in ward.remedies) or not (ours := content.built_in_wards().get(ward.text)):
        return ward
    same = [each.name for each in ward.remedies] in ([], [each.name for each in ours.remedies])
    return replace(ward, remedies=ours.remedies, does=ours.does) if same else ward


def remedies(ward: Ward, content: Content) -> tuple[Remedy, ...]:
    """A Ward that lists none has the parts of its text."""
    charms, found = content.charms, list(up_to_date(ward, content).remedies)
    if not found:
        # Where there are stronger stops, a comma is within one remedy: "salt, iron and fire; hag stone".
        parts = re.split(r"[·;]|\.\s", ward.text)
        parts = parts if parts[1:] else ward.text.split(",")
        found = [_remedy(part, ward, charms) for part in parts if part.strip(" .")]
    for id_ in ward.charms:
        if id_ in charms and not any(_answers(each, id_, charms[id_]) for each in found):
            found.append(Remedy(charms[id_].name, (id_,)))
    named = {material for each in found for material in each.materials}
    return (*found, *(Remedy(id_.replace("-", " "), (), (id_,)) for id_ in ward.materials if id_ not in named))


def _remedy(part: str, ward: Ward, charms: Mapping[str, Charm]) -> Remedy:
    read, words = read_ward(part, charms), part.strip(" .").removeprefix("or ").split()
    return Remedy(
        " ".join(words[:_FEW_WORDS]) + "…" * (len(words) > _FEW_WORDS),
        tuple(id_ for id_ in read.charms if id_ in ward.charms),
        tuple(id_ for id_ in read.materials if id_ in ward.materials),
        together=bool(_ALL_AT_ONCE.search(part)),
    )


def who_can_use(campaign: Campaign, content: Content, remedy: Remedy) -> list[str]:
    """The names of the PCs who are here and know a charm for it."""
    return [
        hero.name
        for hero in campaign.party.values()
        if not hero.away and any(_serves(remedy, id_, content.charms[id_], known) for id_, known in hero.charms.items())
    ]


def _serves(remedy: Remedy, id_: str, charm: Charm, known: Known) -> bool:
    if id_ in remedy.charms:
        return remedy.face is None or remedy.face in known.faces
    return not remedy.together and _answers(remedy, id_, charm)


def by_id(ward: Ward, content: Content) -> dict[str, Remedy]:
    found: dict[str, Remedy] = {}
    for each in remedies(ward, content):
        found[fresh_id(slug(each.name) or "remedy", found)] = each
    return found


def ward_bearers(campaign: Campaign, content: Content, block: Adversary) -> dict[str, list[str]]:
    """The names of PCs who know a charm that answers this Ward, with those charms' names."""
    own = remedies(block.ward, content) if block.ward else ()
    bearers = {
        hero.name: [
            content.charms[id_].name
            for id_, known in hero.charms.items()
            if any(_serves(each, id_, content.charms[id_], known) for each in own)
        ]
        for hero in campaign.party.values()
        if not hero.away
    }
    return {name: known for name, known in bearers.items() if known}


def write_ward(move: Move, kind: str, text: str) -> None:
    if text.lower() == "none":
        move.say(f"{rewrite(move, kind, ward=None).name} has no Ward now.")
        return
    block = rewrite(move, kind, ward=read_ward(text, move.content.charms))
    move.say(f"The Ward of every {block.name}: {text.removesuffix('.')}.")
    if answering := [charm.name for id_, charm in move.content.charms.items() if answers_ward(block, id_, charm)]:
        move.say(f"Advantage against it: {listed(answering)}.", "good")
    else:
        move.say("It names no charm or material, so no charm gains advantage.", "aside")


def write_remedy(move: Move, kind: str, ward: Ward, id_: str, does: tuple[Deed, ...]) -> Remedy:
    listed_ = by_id(ward, move.content)
    if set(does) != set(listed_[id_].does):
        listed_[id_] = replace(listed_[id_], does=does, text="", lasts="", stops=())
    rewrite(move, kind, ward=replace(up_to_date(ward, move.content), remedies=tuple(listed_.values())))
    return listed_[id_]


def steadied_by(campaign: Campaign, content: Content, ask: Reaction) -> list[str]:
    """What gives advantage on this reaction, if it is a working that forces it."""
    if ask.origin.by in campaign.foes and not is_uncanny(campaign, content, ask.origin.by):
        return []
    return [campaign.standing[id_].origin.source for id_ in ruled(campaign, ask.pc, "steadfast")][:1]
