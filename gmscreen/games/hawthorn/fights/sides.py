"""The two sides of a fight, alike whether hero, creature or human. `mover` says which is meant."""

from msgspec.structs import replace

from gmscreen.games.hawthorn.designs import Boost, Combatant, Content, FightEffect, Harm, Hinder, Shield
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import Campaign, Fight, Move, Stance


def fight_of(campaign: Campaign) -> Fight:
    assert campaign.fight
    return campaign.fight


def change(move: Move, **changes: object) -> None:
    move.update(fight=replace(fight_of(move.campaign), **changes))


def hero_of(campaign: Campaign, mover: bool) -> str:
    """Empty for a creature or a human."""
    fight = fight_of(campaign)
    return campaign.turn if mover else fight.foe if fight.kind == "hero" else ""


def is_movers(campaign: Campaign, who: str) -> bool:
    """Whether this hero's spells and cards work for the mover."""
    fight = fight_of(campaign)
    return fight.helping if who == fight.meddler else who == campaign.turn


def card(campaign: Campaign, content: Content, mover: bool) -> Combatant:
    if who := hero_of(campaign, mover):
        return content.hero(campaign.heroes[who].card)
    fight = fight_of(campaign)
    return content.creature(fight.foe) if fight.kind == "creature" else content.human(fight.foe)


def name(campaign: Campaign, content: Content, mover: bool) -> str:
    who = hero_of(campaign, mover)
    return campaign.heroes[who].name if who else card(campaign, content, mover).name


def level(campaign: Campaign, mover: bool) -> int:
    who = hero_of(campaign, mover)
    return campaign.heroes[who].level if who else fight_of(campaign).level


def health(campaign: Campaign, mover: bool) -> int:
    who = hero_of(campaign, mover)
    return campaign.heroes[who].health if who else fight_of(campaign).health


def stance(campaign: Campaign, mover: bool) -> Stance:
    return fight_of(campaign).mover if mover else fight_of(campaign).other


def shift(move: Move, mover: bool, **changes: object) -> None:
    change(move, **{"mover" if mover else "other": replace(stance(move.campaign, mover), **changes)})


def joined(some: str, more: str) -> str:
    return dice.written(dice.in_order(dice.pool(some) + dice.pool(more))[-dice.MOST_DICE :])


def wound(move: Move, mover: bool, amount: int) -> None:
    whose = name(move.campaign, move.content, mover)
    shield = stance(move.campaign, mover).shield
    if stopped := min(shield, amount):
        shift(move, mover, shield=shield - stopped)
        move.announce(f"{whose} ignores {stopped} damage.")
    if amount > stopped:
        left = max(0, health(move.campaign, mover) - amount + stopped)
        if who := hero_of(move.campaign, mover):
            heroes.change(move, who, health=left)
        else:
            change(move, health=left)
        move.announce(f"{whose} takes {amount - stopped} damage, and has {left} health.", "ill" if who else "good")


def sway(move: Move, mover: bool, effect: FightEffect | Harm) -> None:
    """An effect used by this side."""
    campaign, content = move.campaign, move.content
    match effect:
        case Harm():
            wound(move, not mover, effect.amount)
        case Shield():
            shift(move, mover, shield=stance(campaign, mover).shield + effect.amount)
            move.announce(f"{name(campaign, content, mover)} will ignore {effect.amount} damage.")
        case Boost():
            _rolls(move, mover, effect.side, joined(getattr(stance(campaign, mover), effect.side), effect.dice))
        case Hinder():
            letters = dice.pool(getattr(stance(campaign, not mover), effect.side))
            kept = max(len(letters) - effect.amount, 1 if effect.side == "attack" else 0)
            _rolls(move, not mover, effect.side, dice.written(letters[:kept]))


def _rolls(move: Move, mover: bool, side: str, rolled: str) -> None:
    shift(move, mover, **{side: rolled})
    move.announce(f"{name(move.campaign, move.content, mover)}'s {side} is now {dice.spoken(rolled)}.")
