"""The map: lands are dealt around heroes, and the mist takes those left behind."""

from gmscreen.engine.move import without
from gmscreen.engine.words import counted
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, TAVERN_NAME, around
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import Campaign, Move


def hedges(campaign: Campaign) -> dict[str, str]:
    """Each hedge's owner, by hex."""
    return {hero.hedge: who for who, hero in campaign.heroes.items()}


def is_tile(campaign: Campaign, at: str) -> bool:
    return at in campaign.lands or at in (NEXUS, TAVERN) or at in hedges(campaign)


def named(campaign: Campaign, content: Content, at: str) -> str:
    """What anyone may call this tile."""
    if at in campaign.lands:
        return "a veiled land" if at in campaign.veiled else content.land(campaign.lands[at]).name
    if owner := hedges(campaign).get(at):
        return f"{campaign.heroes[owner].name}'s hedge"
    return {NEXUS: "the nexus", TAVERN: TAVERN_NAME}.get(at, "the mist")


def place(move: Move, who: str, at: str) -> None:
    """Put a hero on a tile, with no encounter. What it had found is left behind."""
    hero = move.campaign.heroes[who]
    if at != hero.at:
        break_lock(move, who)
        heroes.change(move, who, at=at, met="", beaten="", dungeon=False)
        if at == TAVERN:
            heroes.did(move, who, "tavern")
    unveil(move, at)


def break_lock(move: Move, who: str) -> None:
    hero = move.campaign.heroes[who]
    if hero.locking:
        heroes.change(move, who, locking=False)
        move.announce(f"{hero.name}'s hold on the nexus is broken.", "banner")
        heroes.lose_lands(move, who, move.content.values.lock_frees)


def unveil(move: Move, at: str) -> None:
    campaign, near = move.campaign, around(at).values()
    veiled = tuple(each for each in campaign.veiled if each != at and each not in near)
    if turned := len(campaign.veiled) - len(veiled):
        move.stop_preview()
        move.shown += [f"{campaign.lands[each]} at {each}" for each in campaign.veiled if each not in veiled]
        move.update(veiled=veiled)
        move.announce(f"The mist lifts from {counted(turned, 'land')}.", "aside")
    free = [] if at == TAVERN else [each for each in near if not is_tile(campaign, each)]
    if dealt := piles.take(move, "land", len(free)):
        move.update(lands={**campaign.lands, **dict(zip(free, dealt, strict=False))})
        move.announce(f"The forest deals {counted(len(dealt), 'land')}.", "aside")


def veil(move: Move) -> None:
    campaign = move.campaign
    kept = {
        at
        for hero in campaign.heroes.values()
        for at in (hero.at, *around(hero.at).values(), *around(hero.hedge).values())
    }
    gone = [at for at in campaign.veiled if at not in kept]
    veiled = tuple(at for at in campaign.lands if at not in kept and at not in gone)
    move.update(lands=without(campaign.lands, *gone), veiled=veiled)
    if veiled:
        move.announce(f"The mist veils {counted(len(veiled), 'land')}.", "aside")
    if gone:
        piles.discard_lands(move, *(campaign.lands[at] for at in gone))
        move.announce(f"The mist swallows {counted(len(gone), 'land')}.", "aside")
        lose_humans(move)


def lose_humans(move: Move) -> None:
    """A human goes with the land beneath them."""
    for id_, human in move.campaign.humans.items():
        if not is_tile(move.campaign, human.at):
            move.update(humans=without(move.campaign.humans, id_))
            move.announce(f"{move.content.human(id_).name} is lost in the mist.", "aside")
