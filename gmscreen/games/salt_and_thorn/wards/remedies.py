"""What a creature does when it meets its Ward, whether that is held up to it or worked as a charm."""

from collections.abc import Sequence
from typing import get_args

from gmscreen.engine.move import Refused, facts_in
from gmscreen.engine.words import listed, sentence, titled
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart.creatures import (
    change,
    conditions,
    in_sight,
    name_of,
    ruled,
    seen_name,
    sheet,
    standing_on,
)
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.fights import presence
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.state.scene import Origin, Standing
from gmscreen.games.frame_terms import Answer, Deed, Face, Remedy
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.charms.curses import CURSED
from gmscreen.games.salt_and_thorn.state import Move
from gmscreen.games.salt_and_thorn.wards import wards

ANSWERS: tuple[Answer, ...] = get_args(Answer)
MUST: dict[Deed, str] = {
    "break-off": "break off",
    "go-around": "go around",
    "drop-seeming": "drop its seeming",
    "give-up": "give up what it came for",
    "serve": "serve",
    "recoil": "suffer its own curse",
    "name-mistress": "give away its mistress",
    "flee": "flee the scene",
    "lay": "be laid for good",
}
"""In the order in which they are done, so that it is still there for all but the last."""


def must(does: Sequence[Deed]) -> str:
    return listed(MUST[deed] for deed in does) or listed((MUST[answer] for answer in ANSWERS), "or")


def removes(remedy: Remedy) -> bool:
    return "flee" in remedy.does or "lay" in remedy.does


def present(move: Move, foe: str, picked: str = "") -> None:
    """`picked` is one of its remedies, one of the four answers, or nothing."""
    name, ward = name_of(move.campaign, foe), sheet(move.campaign, move.content, foe).ward
    if ward is None:
        raise Refused(f"{name} has no Ward. Beasts and Folk never do, unless you write one.")
    own = wards.by_id(ward, move.content)
    if picked in own:
        meet(move, foe, own[picked])
        return
    answer = [each for each in ANSWERS if each == picked]
    move.say(f"{name} meets its Ward, and must {must(answer)}.", "good")
    tracks.drive_off(move, foe)
    _do(move, foe, Remedy("its Ward", does=tuple(answer)))
    if own and not picked:
        move.say(f"Its remedies: {'; '.join(each.name for each in own.values())}.", "aside")


def meet(move: Move, foe: str, remedy: Remedy) -> None:
    what = sentence(remedy.text or f"It must {must(remedy.does)}")
    move.say(f"{name_of(move.campaign, foe)} meets its Ward: {remedy.name}. {what}", "good")
    if not remedy.does:
        tracks.drive_off(move, foe)
    if remedy.lasts or remedy.stops:
        standing.stand(move, Standing(remedy.lasts or "held by its Ward", foe, ends="scene", origin=_origin(remedy)))
    _do(move, foe, remedy)


def set_off_by(move: Move, foe: str, charm: str, face: Face | None) -> Remedy | None:
    """With no face, it is the great working."""
    ward = sheet(move.campaign, move.content, foe).ward
    own = wards.remedies(ward, move.content) if ward else ()
    return next((each for each in own if charm in each.charms and (not face or each.face in (None, face))), None)


def charm_falls_short(move: Move, foe: str, id_: str) -> None:
    """For one that is aimed at it and sets off no remedy. It may still have put the Ward's material before it."""
    block, charm = sheet(move.campaign, move.content, foe), move.content.charms[id_]
    if block.ward is None or not wards.answers_ward(block, id_, charm):
        return
    for each in wards.remedies(block.ward, move.content):
        if id_ in each.charms and each.face:
            move.say(f"Its Ward answers only to the {each.face.title()} face of {charm.name}.", "aside")
        elif each.together and set(each.materials) & set(charm.materials):
            move.say(f"One charm is not enough for its Ward, which takes {each.name}.", "aside")
    _do(move, foe, Remedy(charm.name))


def stopped(move: Move, origin: Origin) -> bool:
    """Whether this is a feature that a remedy has put a stop to. It says so if it is."""
    campaign, foe = move.campaign, origin.by
    if foe not in campaign.foes or not (held := {each.origin for each in standing_on(campaign, foe).values()}):
        return False
    block = sheet(campaign, move.content, foe)
    used = {id_ for id_, feature in block.features.items() if feature.name == origin.source}
    for remedy in wards.remedies(block.ward, move.content) if block.ward else ():
        if used & set(remedy.stops) and _origin(remedy) in held:
            if (thwarted := facts.Thwarted(origin.source, remedy.name)) not in facts_in(move.events, facts.Thwarted):
                move.record(thwarted, "good")
            return True
    return False


def _origin(remedy: Remedy) -> Origin:
    return Origin(f"its Ward ({remedy.name})")


def _do(move: Move, foe: str, remedy: Remedy) -> None:
    ward = sheet(move.campaign, move.content, foe).ward
    does = {*remedy.does, *(wards.up_to_date(ward, move.content).does if ward else ())}
    for deed in MUST:
        if deed in does and foe in move.campaign.foes and not (deed == "flee" and "lay" in does):
            _deed(move, foe, deed, remedy)


def _deed(move: Move, foe: str, deed: Deed, remedy: Remedy) -> None:
    campaign = move.campaign
    match deed:
        case "break-off" | "go-around":
            tracks.drive_off(move, foe)
        case "drop-seeming":
            own = standing_on(campaign, foe).items()
            standing.end(move, *(id_ for id_, each in own if each.origin.by == foe and each.rule != "festering"))
        case "give-up":
            tracks.release(move, foe)
        case "serve":
            if not ruled(campaign, foe, "bridled"):
                terms = "the bridle is off, or it drops"
                standing.stand(
                    move, Standing("bridled and obedient", foe, rule="bridled", until=terms, origin=_origin(remedy))
                )
            tracks.release(move, foe)
        case "recoil":
            _recoil(move, foe, remedy)
        case "name-mistress":
            _name_mistress(move, foe)
        case "flee":
            _drive_off(move, foe)
        case "lay":
            _lay(move, foe, remedy)


def _mistress(move: Move, foe: str) -> str:
    """Her id if she is in the scene, or else her name. Empty if nobody sent it."""
    campaign, content = move.campaign, move.content
    block, present = sheet(campaign, content, foe), campaign.foes[foe]
    if not (kind := present.mistress or block.mistress):
        return ""
    who = frame_terms.sender(present, block, {id_: each.block for id_, each in campaign.foes.items()})
    hers = campaign.blocks.get(kind) or content.adversaries.get(kind)
    return who if who in campaign.foes else hers.name if hers else titled(kind)


def _recoil(move: Move, foe: str, remedy: Remedy) -> None:
    """A sending is itself its mistress's malice, so she suffers even when no curse stands."""
    mistress = _mistress(move, foe)
    sender = mistress or foe

    def is_sent(laid: Standing) -> bool:
        return laid.origin.by in (foe, sender) and (laid.condition == CURSED or laid.rule in ("hexed", "curdle"))

    sent = standing.where(move.campaign, is_sent)
    standing.end(move, *sent)
    if CURSED in conditions(move.campaign, move.content, sender):
        return
    if sent or mistress:
        standing.lay(move, sender, CURSED, _origin(remedy), "they take back their work")
    else:
        move.say("No curse of theirs stands, so nothing recoils.", "aside")


def _name_mistress(move: Move, foe: str) -> None:
    campaign, mistress = move.campaign, _mistress(move, foe)
    if not mistress:
        move.say("Tell the players who sent it.")
        return
    named = facts.MistressNamed(
        foe,
        name_of(campaign, foe),
        name_of(campaign, mistress),
        seen=seen_name(campaign, foe),
        public=in_sight(campaign, foe),
    )
    move.record(named, "good")
    if mistress in campaign.foes:
        _drive_off(move, mistress)


def _drive_off(move: Move, foe: str) -> None:
    seen = seen_name(move.campaign, foe)
    move.record(facts.DrivenOff(foe, name_of(move.campaign, foe), seen=seen, public=bool(seen)), "good")
    presence.slip_away(move, foe)


def _lay(move: Move, foe: str, remedy: Remedy) -> None:
    campaign = move.campaign
    seen = seen_name(campaign, foe)
    move.record(facts.LaidForGood(foe, name_of(campaign, foe), remedy.name, seen=seen, public=bool(seen)), "good")
    move.update(unlaid={id_: each for id_, each in campaign.unlaid.items() if each.foe != foe})
    tracks.release(move, foe)
    standing.end(move, *standing.where(move.campaign, lambda laid: laid.origin.by == foe and not laid.on))
    presence.forget(move, foe)
    if hp := sheet(campaign, move.content, foe).hp:
        change(move, foe, hp_marked=hp)
    else:
        presence.dismiss(move, foe)
