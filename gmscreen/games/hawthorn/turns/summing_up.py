"""What a bot did in its turn, worked out from each of its moves and the game on either side of it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.engine.words import counted, listed
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.facts import BotsTurn, Deed
from gmscreen.games.hawthorn.fights import sides
from gmscreen.games.hawthorn.forest import mist
from gmscreen.games.hawthorn.forest.hexes import around
from gmscreen.games.hawthorn.heroes.heroes import short_name
from gmscreen.games.hawthorn.state import Action, Campaign, Hero, actor, people

_LAID_DOWN = {designs.Construct: "build", designs.Spell: "learn", designs.Quest: "take-up"}


class Reply(NamedTuple):
    """One move, and where its events lie among the whole line's."""

    before: Campaign
    after: Campaign
    places: range
    action: Action | None = None
    """If a bot chose it."""


def summed_up(replies: Sequence[Reply], content: Content, resumed: bool, room: int) -> BotsTurn:
    """The replies are all from one turn."""
    who, last = replies[0].before.turn, replies[-1].after
    stood = [replies[0].before.heroes[who].at, *(at for reply in replies for at in _hexes(reply, who))]
    deeds = [deed for reply in replies for deed in _deeds(reply, content, who)]
    # Only the place where it now stands is named.
    going = [
        at for at, deed in enumerate(deeds) if deed.kind in ("walk", "jump", "lose", "fall", "flee", "fade", "invade")
    ]
    if going and deeds[going[-1]].kind in ("walk", "jump"):
        deeds[going[-1]] = replace(deeds[going[-1]], what=_place(last, content, who))
    deeds = [deed for deed in deeds if deed.kind != "jump" or deed.what]
    if last.fight and last.fight.kind != "hero":
        deeds.append(Deed("fighting", sides.name(last, content, False)))
    path = tuple(at for at, _ in groupby(stood))
    return BotsTurn(who, short_name(last, who), path, tuple(deeds), resumed, room)


def _place(campaign: Campaign, content: Content, who: str) -> str:
    hero = campaign.heroes[who]
    return "their hedge" if hero.at == hero.hedge else mist.named(campaign, content, hero.at)


def _hexes(reply: Reply, who: str) -> Iterator[str]:
    """A step may end in a defeat, and so at home."""
    if reply.action and reply.action.verb == "move":
        yield around(reply.before.heroes[who].at)[reply.action.args[0]]
    yield reply.after.heroes[who].at


def _deeds(reply: Reply, content: Content, who: str) -> Iterator[Deed]:
    before, after, action = reply.before, reply.after, reply.action
    was, now = before.heroes[who], after.heroes[who]
    if action and actor(before) == who:
        yield from _chosen(reply, action, content, who)
    if (fight := before.fight) and not (after.fight and after.fight.dungeon == fight.dungeon):
        foe = short_name(before, fight.foe) if fight.kind == "hero" else sides.name(before, content, False)
        if action and action.verb == "flee":
            yield Deed("flee" if actor(before) == who else "rout", foe)
        elif fight.kind == "hero":
            torn = before.heroes[fight.foe].realm[len(after.heroes[fight.foe].realm) :]
            if not (torn and fight.invasion):
                yield Deed("rout" if _won(reply, who) else "fall", foe)
            yield from (Deed("tear", content.land(faded.land).name) for faded in torn)
        else:
            yield Deed("beat" if _won(reply, who) else "lose", foe)
    if now.level > was.level:
        yield Deed("level", str(now.level))
    if was.quest and not now.quest and not (action and action.verb == "abandon"):
        yield Deed("quest", content.card(was.quest).name)


def _won(reply: Reply, who: str) -> bool:
    """A loser wakes at their hedge with no more experience, and a winner stays, unless they were invading."""
    was, now = reply.before.heroes[who], reply.after.heroes[who]
    return now.experience > was.experience or now.at != now.hedge


def _chosen(reply: Reply, action: Action, content: Content, who: str) -> Iterator[Deed]:
    before, after, verb, what = reply.before, reply.after, action.verb, "".join(action.args[:1])
    was, now = before.heroes[who], after.heroes[who]
    match verb:
        case "move" if (owner := mist.hedges(before).get(around(was.at)[what], who)) != who:
            yield Deed("invade", f"{short_name(before, owner)}'s hedge")
        case "move":
            yield Deed("walk")
        case "attack" if what in before.heroes:
            yield Deed("attack", short_name(before, what))
        case "extract":
            gained = (held - was.cache.get(good, 0) for good, held in now.cache.items() if good == what)
            yield Deed("extract", what, sum(gained))
        case "fade":
            faded = content.land(before.lands[was.at]) if what == "land" else content.creature(was.beaten)
            yield Deed("fade", faded.name)
        case "befriend":
            yield Deed("befriend", content.creature(was.met).name)
        case "prank":
            yield Deed("prank", content.human(what).name)
        case "delve":
            yield Deed("dungeon")
        case "lock" | "draw":
            yield Deed(verb)
        case "play" if kind := _LAID_DOWN.get(type(content.card(what))):
            yield Deed(kind, content.card(what).name)
        case "play" | "cast":
            yield _card_used(reply, verb, content.card(what).name)
            yield from [Deed("jump")] * (now.at != was.at and not before.fight)


def _card_used(reply: Reply, verb: str, name: str) -> Deed:
    """What it cost a person is always told."""
    before, after = reply.before, reply.after
    rivals = (id_ for id_ in people(before) if id_ != actor(before))
    lost = ((id_, _toll(before.heroes[id_], after.heroes[id_])) for id_ in rivals)
    tolls = [f"{short_name(before, id_)} {toll}" for id_, toll in lost if toll]
    if len(tolls) > 1:
        return Deed("harry", f"{name} on everyone")
    return Deed("harry", f"{name} ({tolls[0]})") if tolls else Deed(verb, name)


def _toll(was: Hero, now: Hero) -> str:
    lost = [f"{was.health - now.health} health"] * (now.health < was.health)
    lost += [f"{held - left} {good}" for good, held in was.cache.items() if (left := now.cache.get(good, 0)) < held]
    lost += [counted(len(was.hand) - len(now.hand), "card")] * (len(now.hand) < len(was.hand))
    lost += [counted(now.snared - was.snared, "point")] * (now.snared > was.snared)
    lost += [counted(len(was.realm) - len(now.realm), "land")] * (len(now.realm) < len(was.realm))
    moved = "was sent home" if now.at == now.hedge else "was moved"
    return listed([f"lost {listed(lost)}"] * bool(lost) + [moved] * (now.at != was.at))
