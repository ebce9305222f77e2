"""What each effect does. `wording.py` says the same in words."""

from gmscreen.engine.words import counted
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.designs import Effect
from gmscreen.games.hawthorn.fights import sides
from gmscreen.games.hawthorn.forest import humans, mist
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, distance
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import Move


def work(move: Move, who: str, effects: tuple[Effect, ...], rival: str = "") -> None:
    for effect in effects:
        if move.campaign.fight and isinstance(effect, designs.FightEffect | designs.Harm):
            sides.sway(move, sides.is_movers(move.campaign, who), effect)
        elif isinstance(effect, designs.OwnEffect):
            _own(move, who, effect)
        elif rival:
            _against(move, who, rival, effect)


def on_everyone(move: Move, effects: tuple[Effect, ...]) -> None:
    for who in move.campaign.heroes:
        work(move, who, effects, rival=who)


def trigger(move: Move, who: str, when: str) -> None:
    for ability in heroes.abilities(move.campaign.heroes[who], move.content):
        if ability.when == when:
            work(move, who, ability.effects)


def reward_quests(move: Move) -> None:
    for who, hero in move.campaign.heroes.items():
        quest = move.content.cards.get(hero.quest)
        if isinstance(quest, designs.Quest) and heroes.progress(hero, move.content)[0] >= quest.goal.count:
            move.announce(f"{hero.name} completes {quest.name}.", "good")
            heroes.change(move, who, quest="", progress=0)
            piles.discard(move, hero.quest)
            work(move, who, quest.reward)


def _own(move: Move, who: str, effect: designs.OwnEffect) -> None:
    hero, amount = move.campaign.heroes[who], effect.amount
    match effect:
        case designs.Gain():
            move.announce(f"{hero.name} gains {heroes.heap(heroes.gain(move, who, effect.what, amount))}.", "good")
        case designs.Heal():
            heroes.heal(move, who, amount)
        case designs.Draw():
            heroes.draw(move, who, hero.alignment, amount)
        case designs.Learn():
            heroes.learn(move, who, amount)
        case designs.Hasten():
            heroes.change(move, who, points=hero.points + amount)
            move.announce(f"{hero.name} gains {counted(amount, 'mischief point')}.", "good")
        case designs.Travel():
            _send(move, who, {"nexus": NEXUS, "tavern": TAVERN, "hedge": hero.hedge}[effect.to])
        case designs.Scare():
            abroad = move.campaign.humans
            if not abroad:
                move.announce("There is no human to scare.", "aside")
            for id_ in sorted(abroad, key=lambda id_: distance(hero.at, abroad[id_].at))[:amount]:
                humans.drive_off(move, who, id_)


def _against(move: Move, who: str, rival: str, effect: Effect) -> None:
    victim, amount = move.campaign.heroes[rival], effect.amount
    match effect:
        case designs.Harm():
            health = max(1, victim.health - amount)
            heroes.change(move, rival, health=health)
            move.announce(f"{victim.name} is left with {health} health.", "ill")
        case designs.Steal():
            taken = heroes.lose(move, rival, effect.what, amount)
            for good in taken:
                heroes.gain(move, who, good, 1)
            move.announce(f"{move.campaign.heroes[who].name} takes {heroes.heap(taken)} from {victim.name}.", "ill")
        case designs.Spoil():
            move.announce(f"{victim.name} loses {heroes.heap(heroes.lose(move, rival, effect.what, amount))}.", "ill")
        case designs.Muddle():
            hand = victim.hand
            move.announce(f"{victim.name} discards {counted(min(amount, len(hand)), 'card')}.", "ill")
            for card in piles.shuffled(move, hand)[:amount]:
                hand = piles.less(hand, card)
                piles.discard(move, card)
            heroes.change(move, rival, hand=hand)
        case designs.Snare():
            heroes.change(move, rival, snared=victim.snared + amount)
            move.announce(f"{victim.name} will have {counted(amount, 'mischief point')} less.", "ill")
        case designs.Banish():
            _send(move, rival, victim.hedge)


def _send(move: Move, who: str, at: str) -> None:
    move.announce(f"{move.campaign.heroes[who].name} goes to {mist.named(move.campaign, move.content, at)}.")
    mist.place(move, who, at)
