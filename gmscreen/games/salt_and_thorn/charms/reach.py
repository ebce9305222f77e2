"""Whom a working can touch, and whom it falls on when nobody is named."""

from collections.abc import Sequence

from gmscreen.games.daggerheart.creatures import conditions, fighting, name_of, ruled, sheet
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn.charms.curses import CURSED, curable, is_a_curse
from gmscreen.games.salt_and_thorn.content import Charm, Content, Touches, Working
from gmscreen.games.salt_and_thorn.state import Campaign, Move

_ONLY: dict[Touches, str] = {
    "shapeshifter": "bites only a shapeshifter, and {} is not known to be one",
    "true-soul": "sickens only somebody who is no shapeshifter, and {} is one",
    "uncanny": "stops only the dead, the fae and the ill-wished, and {} is not known to be any of those",
    "creature": "masters only a wild or uncanny creature, and {} is not known to be one",
    "living": "calls only the living, and {} is one of the Dead",
}


def _shifts_shape(campaign: Campaign, content: Content, who: str) -> bool:
    by_nature = who in campaign.foes and sheet(campaign, content, who).shapeshifter
    return by_nature or bool(ruled(campaign, who, "seeming"))


def can_touch(campaign: Campaign, content: Content, working: Working, who: str) -> bool:
    """Somebody with no sheet may be anything, though only the GM can call them a shapeshifter."""
    nature = sheet(campaign, content, who).nature.lower() if who in campaign.foes else "folk" * (who in campaign.party)
    match working.touches:
        case "shapeshifter":
            return _shifts_shape(campaign, content, who)
        case "true-soul":
            return not _shifts_shape(campaign, content, who)
        case "uncanny":
            return nature not in ("beast", "folk") or CURSED in conditions(campaign, content, who)
        case "creature":
            return nature != "folk"
        case "living":
            return nature != "dead"
    return True


def need_to_aim(move: Move, charm: Charm, face: Face, targets: Sequence[str]) -> None:
    """Any Fair face can be worked over a sufferer, to lift what ails them."""
    others = [who for who in targets if not (face == "fair" and curable(move.campaign, who))]
    need_to_touch(move, charm.name, charm.face(face), others)


def need_to_touch(move: Move, name: str, working: Working, targets: Sequence[str]) -> None:
    for who in targets:
        if working.touches and not can_touch(move.campaign, move.content, working, who):
            move.want(f"Worked this way, {name} {_ONLY[working.touches].format(name_of(move.campaign, who))}.")


def usual_targets(campaign: Campaign, content: Content, pc: str, charm: str, working: Working) -> list[str]:
    present = fighting(campaign, content)
    match working.usually:
        case "self":
            return [pc]
        case "party":
            return campaign.here
        case "disguised":
            return [foe for foe in present if ruled(campaign, foe, "seeming")]
        case "shapeshifters":
            return [foe for foe in present if _shifts_shape(campaign, content, foe)]
        case "victims":
            own = (c for c in campaign.countdowns.values() if (c.origin.by, c.origin.charm) == (pc, charm))
            return [countdown.on for countdown in own if countdown.on and is_a_curse(countdown.then)]
        case "pursuer" if len(present) == 1 and can_touch(campaign, content, working, present[0]):
            return present
    return []


def wants_a_name(campaign: Campaign, content: Content, working: Working) -> bool:
    """One that finds its own targets is whole without any, unless there are several pursuers to choose from."""
    return not working.usually or (working.usually == "pursuer" and bool(fighting(campaign, content)))
