"""A Ward's remedies, the charms and materials that answer it, and what happens when it is presented."""

import re
from collections.abc import Mapping
from typing import Literal

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed, slug, words_of
from gmscreen.games.daggerheart.blocks.blocks import rewrite
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.creatures import ruled, sheet, standing_on
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.state import Reaction
from gmscreen.games.frame_terms import Remedy, Ward
from gmscreen.games.salt_and_thorn.content import Charm, Content
from gmscreen.games.salt_and_thorn.state import Campaign, Move

_BETWEEN_REMEDIES = re.compile(r"[·,;:.()]|\bbut\b", re.IGNORECASE)
# "Not iron" names iron only to rule it out.
_DENIAL = re.compile(r"\b(?:not|no|never|nor|neither|except)\b.*", re.IGNORECASE)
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


def remedies(ward: Ward, content: Content) -> tuple[Remedy, ...]:
    """A Ward that lists none has those of the built-in Ward with its text, or else the parts of its text."""
    charms, found = content.charms, list(ward.remedies or content.built_in_remedies().get(ward.text, ()))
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
    )


def who_can_use(campaign: Campaign, content: Content, remedy: Remedy) -> list[str]:
    """The names of the PCs who are here and know a charm for it."""
    return [
        hero.name
        for hero in campaign.party.values()
        if not hero.away and any(_answers(remedy, id_, content.charms[id_]) for id_ in hero.charms)
    ]


Answer = Literal["break-off", "go-around", "drop-seeming", "give-up"]
WARD_ANSWERS: dict[Answer, str] = {
    "break-off": "break off",
    "go-around": "go around",
    "drop-seeming": "drop its seeming",
    "give-up": "give up what it came for",
}


def present_ward(move: Move, foe: str, answer: Answer | None) -> None:
    name, ward = move.campaign.foes[foe].name, sheet(move.campaign, move.content, foe).ward
    if ward is None:
        raise Refused(f"{name} has no Ward. Beasts and Folk never do, unless you write one.")
    must = WARD_ANSWERS[answer] if answer else listed(WARD_ANSWERS.values(), "or")
    move.say(f"{name} meets its Ward, and must {must}.", "good")
    tracks.drive_off(move, foe)
    if answer == "drop-seeming":
        own = (id_ for id_, effect in standing_on(move.campaign, foe).items() if effect.origin.by == foe)
        standing.end(move, *(id_ for id_ in own if move.campaign.standing[id_].rule != "festering"))
    elif answer == "give-up":
        tracks.release(move, foe)


def ward_bearers(campaign: Campaign, content: Content, block: Adversary) -> dict[str, list[str]]:
    """The names of PCs who know a charm that answers this Ward, with those charms' names."""
    bearers = {
        hero.name: [content.charms[id_].name for id_ in hero.charms if answers_ward(block, id_, content.charms[id_])]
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


def steadied_by(campaign: Campaign, content: Content, ask: Reaction) -> list[str]:
    """What gives advantage on this reaction, if it is a working that forces it."""
    if ask.origin.by in campaign.foes and not is_uncanny(campaign, content, ask.origin.by):
        return []
    return [campaign.standing[id_].origin.source for id_ in ruled(campaign, ask.pc, "steadfast")][:1]
