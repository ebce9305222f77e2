"""The effects that only the frame can apply."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import listed, slug, titled
from gmscreen.games.daggerheart import content as does
from gmscreen.games.daggerheart.content import Effect
from gmscreen.games.daggerheart.creatures import is_creature, name_of, standing_on
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.effects.effects import apply, reached_by, starting_number, tick
from gmscreen.games.daggerheart.state.scene import Countdown, Origin, Standing
from gmscreen.games.frame_terms import Hasten, MintWoe, Rebound, Unmake, Unwork
from gmscreen.games.salt_and_thorn.charms import curses
from gmscreen.games.salt_and_thorn.content import Content, type_of
from gmscreen.games.salt_and_thorn.reckoning.reckoning import mint_woe
from gmscreen.games.salt_and_thorn.state import Campaign, Move
from gmscreen.games.salt_and_thorn.wards.wards import is_uncanny


def apply_own(move: Move, effect: Effect, origin: Origin, targets: Sequence[str], way: str) -> bool:
    match effect:
        case MintWoe() if type_ := type_of(effect.type):
            mint_woe(move, type_)
        case does.StartCountdown(ticks="village"):
            tick_village(move, effect, origin, move.campaign.village)
        case Unwork():
            unwork(move, targets)
        case Hasten():
            for id_, countdown in move.campaign.countdowns.items():
                if countdown.origin == replace(origin, face=effect.face):
                    tick(move, id_, countdown.left)
        case Rebound():
            _rebound(move, effect, origin, reached_by(move, effect, origin, targets), targets)
        case Unmake() if reached := reached_by(move, effect, origin, targets):
            unmake(move, reached, way)
        case _:
            return False
    return True


def _rebound(move: Move, effect: Rebound, origin: Origin, victims: Sequence[str], named: Sequence[str]) -> None:
    before = move.campaign
    senders = [sender for who in victims for sender in turn_back(move, effect, who, named)]
    if move.campaign is before:
        move.say("There is no sender's curse to turn back, so nobody is Cursed.", "aside")
    apply(move, [does.Lay(condition=curses.CURSED, until=effect.until)], origin, list(dict.fromkeys(senders)))


def tick_village(move: Move, effect: does.StartCountdown, origin: Origin, village: str) -> None:
    """Each village keeps its own count, and a filled one is spent."""
    id_ = slug(f"{effect.name} {village}")
    if id_ not in move.campaign.countdowns:
        size = starting_number(move, effect.start)
        fresh = Countdown(
            effect.name, size, size, "village", hidden=True, village=village, then=effect.then, origin=origin
        )
        move.update(countdowns=put(move.campaign.countdowns, id_, fresh))
    if move.campaign.countdowns[id_].left:
        tick(move, id_)
    else:
        move.say(f"{effect.name} is already spent here.", "aside")


Laid = Standing | Countdown


def _is_a_curse(laid: Laid) -> bool:
    """One that somebody or something sent. A price that the PC took on is paid only on its own terms."""
    if not isinstance(laid, Standing) or laid.condition != curses.CURSED:
        return False
    return bool(laid.fair or laid.origin.charm or laid.origin.by or not laid.origin.public)


def _is_hostile(laid: Laid) -> bool:
    sent = isinstance(laid, Standing) and laid.rule in ("hexed", "curdle") and bool(laid.origin.by)
    return laid.origin.face == "foul" or _is_a_curse(laid) or sent


def unwork(move: Move, named: Collection[str]) -> None:
    campaign = move.campaign

    def is_here(laid: Laid) -> bool:
        return is_creature(campaign, laid.on) or laid.on in named or laid.since == (campaign.session, campaign.scene)

    if not standing.end_all(move, lambda laid: is_here(laid) and _is_a_working(campaign, move.content, laid)):
        move.say("No charm, curse or binding is recorded in this scene.", "aside")


def _is_a_working(campaign: Campaign, content: Content, laid: Laid) -> bool:
    if isinstance(laid, Countdown):
        return bool(laid.origin.charm)
    binding = laid.condition == "restrained" and (laid.woe or is_uncanny(campaign, content, laid.origin.by))
    return bool(laid.origin.charm or binding or laid.condition == curses.CURSED or _is_hostile(laid))


def workings_on(campaign: Campaign, targets: Collection[str]) -> dict[str, Origin]:
    """What could be the one in hand, by name: the harmful ones first, and the latest first of those."""
    every: list[Laid] = [*campaign.countdowns.values(), *campaign.standing.values()]
    found = [laid for laid in reversed(every) if laid.on in targets and (laid.origin.charm or _is_hostile(laid))]
    workings: dict[str, Origin] = {}
    for laid in sorted(found, key=lambda laid: not _is_hostile(laid)):
        workings.setdefault(slug(laid.origin.source), laid.origin)
    return workings


def unmake(move: Move, targets: Sequence[str], which: str) -> None:
    workings = workings_on(move.campaign, targets)
    names = listed(name_of(move.campaign, who) for who in targets)
    if which and which not in workings:
        raise Refused(f"No working called {titled(which)} is on {names}.")
    if not workings:
        move.say(f"No working is recorded on {names}.", "aside")
        return
    origin = workings[which or next(iter(workings))]
    if others := [each.source for each in workings.values() if each != origin]:
        move.say(f"The one in hand is {origin.source}, and not {listed(others, 'or')}.")
    standing.end_all(move, lambda laid: laid.origin == origin and laid.on in targets)


def turn_back(move: Move, effect: Rebound, who: str, named: Sequence[str]) -> list[str]:
    """End what was sent at somebody, and return its senders."""
    campaign, test = move.campaign, _is_hostile if effect.sendings else _is_a_curse
    every: list[Laid] = [*standing_on(campaign, who).values(), *campaign.countdowns.values()]
    sent = [laid for laid in every if laid.on == who and test(laid)]
    standing.end_all(move, sent.__contains__)
    senders: list[str] = []
    taboos = {taboo.name for taboo in move.content.taboos.values()}
    for origin in dict.fromkeys(laid.origin for laid in sent):
        if origin.source in taboos and not origin.by:
            move.say(f"Nobody sent the curse of {origin.source}, so nobody takes it.", "aside")
        elif found := _sender(campaign, origin) or named:
            senders += found
        else:
            move.say(f"No sender is recorded for the curse of {origin.source}, so nobody here takes it.", "aside")
    return senders


def _sender(campaign: Campaign, origin: Origin) -> list[str]:
    """One that has left the scene goes by its name, as anybody with no sheet does."""
    who = origin.by or slug(origin.source)
    if is_creature(campaign, who):
        return [who]
    return [name_of(campaign, who) if who in campaign.departed else titled(who)] if origin.by else []
