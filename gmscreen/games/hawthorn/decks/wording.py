"""A design's rules in words, made from its data, so that a card cannot say one thing and do another."""

from collections.abc import Mapping

from gmscreen.engine.words import counted, listed, sentence
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Ability, Design, Effect, Goal, Stuff
from gmscreen.games.hawthorn.fights.dice import spoken

_WHEN = {
    "turn": "at the start of your turn",
    "fight": "as a fight begins",
    "win": "when you win a fight",
    "extract": "when you extract something",
}
_TIMING = {"turn": "on your turn", "fight": "in a fight", "any": "on your turn or in a fight"}
_DEEDS = {
    "explore": ("enter", "land"),
    "defeat": ("defeat", "creature"),
    "befriend": ("befriend", "creature"),
    "fade-land": ("fade", "land"),
    "fade-creature": ("fade", "creature"),
    "dungeon": ("clear", "dungeon"),
    "duel": ("defeat", "rival"),
    "human": ("prank, scare or defeat", "human"),
    "cast": ("cast", "spell"),
    "build": ("build", "construct"),
}


def text(design: Design) -> str:
    """What any design does, without its name or flavour."""
    match design:
        case designs.Quest():
            parts = [_paid(design, "take up"), goal(design.goal), f"reward: {effects(design.reward)}"]
        case designs.Mischief():
            parts = [_paid(design, "play"), f"{_TIMING[designs.timing(design.effects)]}: {effects(design.effects)}"]
        case designs.Spell():
            parts = [
                f"{price(design.points)} to hold" if design.points else "",
                f"{price(0, design.cost) or 'free'} to cast",
                f"{_TIMING[designs.timing(design.effects)]}: {effects(design.effects)}",
            ]
        case designs.EventCard():
            parts = [_paid(design, "play"), f"on your turn: {on_everyone(design)}"]
        case designs.Construct():
            where = f"build on a faded {design.needs + ' ' if design.needs else ''}land"
            parts = [_paid(design, "build"), where, *map(ability, design.abilities)]
        case designs.Land():
            parts = [
                ("sacred; " if design.kind == "sacred" else "")
                + listed(filter(None, (design.dweomer, design.resource))),
                f"encounters roll {spoken(design.rate)}, at level {design.level}",
                f"fades for {goods('resource', design.fade)}",
            ]
        case designs.Combatant():
            parts = [
                f"{design.health} health; attack by level: {', '.join(map(spoken, design.attack))}",
                f"defence by level: {', '.join(map(spoken, design.defence))}",
                f"holds {counted(design.spells, 'spell')}" if isinstance(design, designs.HeroCard) else "",
                *map(ability, design.abilities),
            ]
        case designs.Task():
            place = {"nexus": "the nexus", "hedge": "a hedge"}.get(design.seeks, f"a land with {design.seeks}")
            parts = [f"seeks {place} for {counted(design.rounds, 'round')}, and carries {design.carries}"]
        case _:
            parts = []
    return " ".join(sentence(part) for part in parts if part)


def on_everyone(card: designs.EventCard) -> str:
    return f"every hero {listed(_suffered(effect) for effect in card.effects)}"


def goods(what: str, amount: int) -> str:
    return counted(amount, what) if what == "resource" else f"{amount} {what}"


def price(points: int, cost: Mapping[Stuff, int] | None = None) -> str:
    """Such as `1 point, 2 fire`. Empty if it is free."""
    parts = [counted(points, "point")] if points else []
    return ", ".join(parts + [goods(what, amount) for what, amount in (cost or {}).items() if amount])


def ability(it: Ability) -> str:
    return f"{_WHEN[it.when]}, {effects(it.effects, in_a_fight=True)}"


def goal(it: Goal) -> str:
    return _deed(it) + (f", {it.away} or more hexes from your hedge" if it.away else "")


def _deed(it: Goal) -> str:
    times = {1: "once", 2: "twice"}.get(it.count, f"{it.count} times")
    match it.deed:
        case "hold":
            return f"hold {it.count} {it.of}"
        case "extract":
            return f"extract {it.of or 'anything'} {times}"
        case "tavern":
            return f"enter the tavern {times}"
        case "mischief":
            return f"play mischief or an event {times}"
    verb, noun = _DEEDS[it.deed]
    return f"{verb} {counted(it.count, f'{it.of} {noun}' if it.of else noun)}"


def effects(all_: tuple[Effect, ...], in_a_fight: bool = False) -> str:
    when = "fight" if in_a_fight else designs.timing(all_)
    other, parts = {"fight": "your opponent", "turn": "a rival", "any": "your opponent or a rival"}[when], []
    for effect in all_:
        parts.append(_done(effect, other, when == "fight"))
        if isinstance(effect, designs.RivalEffect) and when != "fight":
            other = "that rival"
    return "; ".join(parts) or "nothing happens"


def _paid(card: designs.Card, verb: str) -> str:
    cost = price(card.points, card.cost)
    return cost and f"{cost} to {verb}"


def _done(effect: Effect, other: str, in_a_fight: bool) -> str:
    amount = effect.amount
    match effect:
        case designs.Steal():
            return f"take {goods(effect.what, amount)} from {other}"
        case designs.Scare():
            return f"scare the nearest {'human' if amount == 1 else f'{amount} humans'} home, and take what they carry"
        case designs.Boost():
            return f"add {spoken(effect.dice)} to your {effect.side} for the fight"
        case designs.Hinder():
            dice = f"{effect.side} die" if amount == 1 else f"{amount} {effect.side} dice"
            return f"{other} loses their best {dice} for the fight{', but never the last' * (effect.side == 'attack')}"
        case designs.Shield():
            return f"ignore the next {amount} damage in the fight"
        case designs.Travel():
            return "go to your hedge" if effect.to == "hedge" else f"go to the {effect.to}"
        case designs.Harm() if in_a_fight:
            return f"{other} loses {amount} health"
    return f"{other} {_suffered(effect)}" if isinstance(effect, designs.RivalEffect) else _suffered(effect, s="")


def _suffered(effect: Effect, s: str = "s") -> str:
    """`s` ends the verb of a boon, which may be said to "you" as well."""
    amount = effect.amount
    match effect:
        case designs.Gain():
            return f"gain{s} {goods(effect.what, amount)}"
        case designs.Heal():
            return f"regain{s} {amount} health"
        case designs.Draw():
            return f"draw{s} {counted(amount, 'card')}"
        case designs.Learn():
            return f"gain{s} {amount} experience"
        case designs.Hasten():
            return f"gain{s} {counted(amount, 'mischief point')}"
        case designs.Harm():
            return f"loses {amount} health (never the last, outside a fight)"
        case designs.Spoil():
            return f"loses {goods(effect.what, amount)}"
        case designs.Muddle():
            return f"discards {counted(amount, 'card')} at random"
        case designs.Snare():
            return f"has {counted(amount, 'mischief point')} less next turn"
        case designs.Travel() if effect.to != "hedge":
            return f"goes to the {effect.to}"
        case designs.Travel() | designs.Banish():
            return "goes back to their hedge"
    return "is untouched"
