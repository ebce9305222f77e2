"""Claiming Wishes and Woes."""

from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.move import Refused, put
from gmscreen.games.daggerheart.blocks.blocks import need_fear, rewrite
from gmscreen.games.daggerheart.creatures import block_of, name_of, standing_on, use_up
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.party.tracks import spend_fear, spend_hope
from gmscreen.games.daggerheart.state.scene import Origin, Standing
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.content import Content, Type
from gmscreen.games.salt_and_thorn.reckoning.reckoning import add_woes
from gmscreen.games.salt_and_thorn.state import Campaign, Move
from gmscreen.games.salt_and_thorn.year import year

WISH_COST = 3
WOE_COST = 1


class WoeMove(NamedTuple):
    glance: str
    text: str
    """What is left standing."""
    telling: str
    """The whole move, for the GM who must now make it."""
    until: str = ""


WOE_MOVES: dict[Type, WoeMove] = {
    "fend": WoeMove(
        "a ward fails",
        "a ward or threshold fails, or turns",
        "Choose something that protects them. A ward now works against its keeper, or a doorway lets the dark in.",
    ),
    "blight": WoeMove(
        "a sickness",
        "a sickness or curse no rest will clear",
        "Say who is stricken, and how. Only a Fair face, an atonement or undoing the cause will lift it.",
        "a Fair face, amends, or the cause undone",
    ),
    "boon": WoeMove(
        "luck curdles",
        "the next critical curdles to Fear",
        "The next critical that any PC rolls this session is only a success with Fear.",
        "a critical, or the session's end",
    ),
    "bind": WoeMove(
        "held fast",
        "a door, road, person or vow holds fast",
        "Choose one: a door will not open, a road will not let them leave it, "
        "somebody cannot move, or a promise must be kept.",
    ),
    "ken": WoeMove(
        "party watched",
        "something watches the party",
        "Decide what is watching. It sees them wherever they go, until they ward themselves against it.",
        "they are warded",
    ),
    "guise": WoeMove(
        "a false face",
        "someone they know is not who they seem",
        "Choose a face they trust. That person wears a mask, has been replaced, or was never there at all.",
    ),
}


def need_wish(campaign: Campaign, type_: Type) -> None:
    if type_ not in campaign.wishes:
        raise Refused(f"No {type_.title()} Wish stands. One is minted when the Reckoning comes due on {type_.title()}.")


def claim_wish(move: Move, pc: str, type_: Type) -> None:
    need_wish(move.campaign, type_)
    move.update(wishes=tuple(wish for wish in move.campaign.wishes if wish != type_))
    move.record(facts.WishClaimed(type_, pc))
    spend_hope(move, pc, WISH_COST)


def claim_woe(move: Move, type_: Type, on: str = "") -> None:
    if not move.campaign.woes.get(type_):
        raise Refused(f"No {type_.title()} Woe stands. One comes from the Reckoning, or from a taboo.")
    if on and type_ == "boon":
        raise Refused("A Boon Woe curdles the whole party's next critical. Claim it on nobody.")
    woe = WOE_MOVES[type_]
    add_woes(move, type_, -1)
    move.record(facts.WoeClaimed(type_, woe.text), "ill")
    move.say(woe.telling, "aside")
    spend_fear(move, WOE_COST)
    origin = Origin(f"{type_.title()} Woe", public=True)
    if type_ == "boon":
        effect = Standing(woe.text, rule="curdle", woe=type_, until=woe.until, ends="session", origin=origin)
    elif type_ == "bind" and on:
        effect = Standing("Restrained", on, "restrained", woe=type_, origin=origin)
        move.say(f"{name_of(move.campaign, on)} is Restrained.", "ill", public=on in move.campaign.party)
    else:
        effect = Standing(woe.text, on, woe=type_, until=woe.until, fair=type_ == "blight", origin=origin)
    if type_ == "fend" and on:
        standing.end(move, *protections(move.campaign, move.content, on)[:1])
    standing.stand(move, effect)
    use_up(move, claimed_woe=True)


def protections(campaign: Campaign, content: Content, on: str | None = None) -> list[str]:
    """What a Fend Woe could undo, the latest first: on one bearer, or else anywhere."""

    def protects(effect: Standing) -> bool:
        charm = content.charms.get(effect.origin.charm)
        fends = charm and charm.type == "fend" and effect.origin.face != "foul" and not effect.on
        return bool(fends) or effect.rule in ("warded", "nameless", "steadfast")

    laid = campaign.standing if on is None else standing_on(campaign, on)
    return [id_ for id_, effect in laid.items() if protects(effect)][::-1]


def worsen(move: Move) -> None:
    used = move.campaign.used
    if used.worse:
        raise Refused("A Woe has already ticked the Year this session. To tick it regardless: year -1.")
    if not used.claimed_woe:
        raise RefusedWith(Refused("No Woe has been claimed this session."), Offer("enter", "claim one", f"woe {MORE}"))
    use_up(move, worse=True)
    move.announce("The countryside is the worse for it.", "ill")
    year.tick(move)


def type_feature(move: Move, kind: str, id_: str, type_: Type | None) -> None:
    features = block_of(move.campaign, move.content, kind).features
    feature = replace(features[id_], type=type_)
    need_fear(feature)
    rewrite(move, kind, features=put(features, id_, feature))
    if type_:
        move.say(f"{feature.name} is {type_.title()}: 1 Fear less while a {type_.title()} Woe stands.")
    else:
        move.say(f"{feature.name} has no type now.")
