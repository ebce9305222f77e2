"""What a hand-edited campaign and a designer's cards must agree on, beyond the type of each value."""

import re

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import WrongValue
from gmscreen.engine.words import listed
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.designs import DECK_SIZE, Ability, Content, Design, Effect, Values
from gmscreen.games.hawthorn.fights import dice, sides
from gmscreen.games.hawthorn.forest import mist
from gmscreen.games.hawthorn.forest.hexes import HEDGES, NEXUS, TAVERN
from gmscreen.games.hawthorn.state import FEWEST_HEROES, HAND, MOST_FADED, Campaign, Fight, Hero

_HEX = re.compile(r"(0|-?[1-9][0-9]{0,8}),(0|-?[1-9][0-9]{0,8})")


def check(campaign: Campaign, content: Content) -> None:
    """A design that has gone is no fault: the `Content` has a stand-in for it."""
    _check_map(campaign)
    for who, hero in campaign.heroes.items():
        _check_hero(campaign, hero, f"heroes.{who}")
    for key in ("turn", "holder", "winner"):
        if (who := getattr(campaign, key)) and who not in campaign.heroes:
            raise WrongValue(key, "names no hero")
    if bool(campaign.round) != bool(campaign.turn):
        raise WrongValue("turn", "must name a hero from round 1, and nobody before")
    if campaign.round and len(campaign.heroes) < FEWEST_HEROES:
        raise WrongValue("heroes", f"must hold at least {FEWEST_HEROES} once the game has started")
    if campaign.fight:
        _check_fight(campaign, campaign.fight)
    for card, pile in campaign.backs.items():
        if pile == "land":
            raise WrongValue(f"backs.{card}", "must be seelie, unseelie or mundane")
    for name, places in piles.cards_by_place(campaign).items():
        if (total := sum(places.values())) != DECK_SIZE:
            raise WrongValue(f"decks.{name}", f"adds up to {total} with the cards elsewhere, not {DECK_SIZE}")
    for pile, deck in (*campaign.decks.items(), *campaign.discards.items()):
        if "" in deck:
            raise WrongValue(f"decks.{pile}", "or its discards hold a card with no name")


def _check_map(campaign: Campaign) -> None:
    hedges = mist.hedges(campaign)
    if len(hedges) < len(campaign.heroes) or not hedges.keys() <= set(HEDGES):
        raise WrongValue("heroes", f"must each have their own hedge, from {listed(map(repr, HEDGES))}")
    for at, land in campaign.lands.items():
        if not _HEX.fullmatch(at) or not land:
            raise WrongValue(f"lands.{at}", 'must be keyed like "2,-1", and name a land')
        if at in (NEXUS, TAVERN) or at in hedges:
            raise WrongValue(f"lands.{at}", "lies on the nexus, the tavern or a hedge")
    if len(campaign.lands.keys() & set(campaign.veiled)) < len(campaign.veiled):
        raise WrongValue("veiled", "must name lands on the table, once each")
    for id_, human in campaign.humans.items():
        if not mist.is_tile(campaign, human.at):
            raise WrongValue(f"humans.{id_}.at", "is no tile on the table")


def _check_hero(campaign: Campaign, hero: Hero, key: str) -> None:
    if not mist.is_tile(campaign, hero.at) or hero.at in campaign.veiled:
        raise WrongValue(f"{key}.at", "is no face-up tile on the table")
    if not hero.health:
        raise WrongValue(f"{key}.health", "must be at least 1")
    if len(hero.hand) > HAND:
        raise WrongValue(f"{key}.hand", f"holds more than {HAND} cards")
    if len(hero.realm) > MOST_FADED or not all(faded.land for faded in hero.realm):
        raise WrongValue(f"{key}.realm", f"must hold at most {MOST_FADED} lands, each with a name")
    if (hero.met or hero.dungeon) and hero.at not in campaign.lands:
        raise WrongValue(f"{key}.at", "must be a land, to have met a creature or found a dungeon")
    if hero.locking and hero.at != NEXUS:
        raise WrongValue(f"{key}.locking", "is true away from the nexus")
    laid = filter(None, (hero.quest, *(faded.construct for faded in hero.realm)))
    if any(card not in campaign.backs for card in (*hero.hand, *hero.spells, *laid)):
        raise WrongValue(key, "has a card whose deck is missing from backs")


def _check_fight(campaign: Campaign, fight: Fight) -> None:
    if not campaign.turn:
        raise WrongValue("fight", "cannot come before the start")
    foes = {"hero": campaign.heroes.keys() - {campaign.turn}, "human": campaign.humans.keys(), "creature": {fight.foe}}
    if fight.foe not in foes[fight.kind]:
        raise WrongValue("fight.foe", f"names no other {fight.kind} in the game")
    if fight.kind != "hero" and (fight.invasion or fight.step != "mover-strikes"):
        raise WrongValue("fight.kind", "must be hero for an invasion, or for any step but mover-strikes")
    if fight.meddler and fight.meddler not in campaign.heroes.keys() - {campaign.turn, sides.hero_of(campaign, False)}:
        raise WrongValue("fight.meddler", "names no hero outside the fight")
    if not sides.health(campaign, False):
        raise WrongValue("fight.health", "must be at least 1")
    if fight.retreat and not mist.is_tile(campaign, fight.retreat):
        raise WrongValue("fight.retreat", "is no tile on the table")
    if fight.dungeon and (fight.kind != "creature" or campaign.heroes[campaign.turn].at not in campaign.lands):
        raise WrongValue("fight.dungeon", "needs a creature, and a hero on a land")
    for key, stance in (("fight.mover", fight.mover), ("fight.other", fight.other)):
        try:
            dice.pool(stance.defence)
            if not dice.pool(stance.attack):
                raise WrongValue(f"{key}.attack", "needs a die")
        except Refused as error:
            raise WrongValue(key, f"is wrong: {error}") from error


_BOONS = (designs.Gain, designs.Heal, designs.Draw, designs.Learn, designs.Hasten)
_IN_A_FIGHT = (designs.Boost, designs.Hinder, designs.Shield, designs.Harm)
_ON_EVERYONE = (*_BOONS, designs.Travel, designs.Harm, designs.Spoil, designs.Muddle, designs.Snare, designs.Banish)


def check_design(design: Design | Values, key: str) -> None:
    """Raises WrongValue, naming a value under `key`."""
    match design:
        case Values():
            for name in ("extract_dice", "ally_dice", "tavern_dice"):
                _dice(getattr(design, name), f"{key}.{name}")
            if design.levels[0] > design.levels[1]:
                raise WrongValue(f"{key}.levels", "must not fall")
        case designs.Land():
            _dice(design.rate, f"{key}.rate")
        case designs.Combatant():
            for attack, defence in zip(design.attack, design.defence, strict=True):
                _dice(defence, f"{key}.defence")
                if not _dice(attack, f"{key}.attack"):
                    raise WrongValue(f"{key}.attack", "needs a die at every level")
            _abilities(design.abilities, key)
        case designs.Construct():
            _abilities(design.abilities, key)
        case designs.Quest():
            _only(design.reward, _BOONS, f"{key}.reward")
            _goal(design.goal, f"{key}.goal.of")
            if design.goal.away and design.goal.deed in ("hold", "tavern"):
                raise WrongValue(f"{key}.goal.away", f"means nothing for {design.goal.deed}")
        case designs.EventCard():
            _only(design.effects, _ON_EVERYONE, f"{key}.effects")
        case designs.Mischief() | designs.Spell():
            if designs.timing(design.effects) == "fight":
                _only(design.effects, _BOONS + _IN_A_FIGHT, f"{key}.effects")


def _dice(text: str, key: str) -> str:
    try:
        return dice.pool(text)
    except Refused as error:
        raise WrongValue(key, f"is wrong: {error}") from error


def _only(effects: tuple[Effect, ...], allowed: tuple[type, ...], key: str) -> None:
    for effect in effects:
        if not isinstance(effect, allowed):
            raise WrongValue(key, f"holds {effect.__struct_config__.tag}, which cannot work there")
        if isinstance(effect, designs.Boost):
            _dice(effect.dice, key)


def _abilities(abilities: tuple[Ability, ...], key: str) -> None:
    for ability in abilities:
        _only(ability.effects, _IN_A_FIGHT if ability.when == "fight" else _BOONS, f"{key}.abilities")


def _goal(goal: designs.Goal, key: str) -> None:
    if goal.deed == "hold" and not goal.of:
        raise WrongValue(key, "is missing: say what must be held")
    if goal.deed in ("defeat", "befriend", "fade-creature"):
        if goal.of in designs.RESOURCES:
            raise WrongValue(key, "must be a dweomer, since creatures have no resource")
    elif goal.of and goal.deed not in ("explore", "extract", "fade-land", "hold"):
        raise WrongValue(key, f"means nothing for {goal.deed}")
