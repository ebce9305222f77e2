"""Whether a design makes sense, beyond the type of each value. The rules rely on it, so a loader must ask."""

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import WrongValue
from gmscreen.games.hawthorn.rules import cards, dice
from gmscreen.games.hawthorn.rules.cards import Ability, Design, Effect, Values

_BOONS = (cards.Gain, cards.Heal, cards.Draw, cards.Learn, cards.Hasten)
_IN_A_FIGHT = (cards.Boost, cards.Hinder, cards.Shield, cards.Harm)
_ON_EVERYONE = (*_BOONS, cards.Travel, cards.Harm, cards.Spoil, cards.Muddle, cards.Snare, cards.Banish)


def check_design(design: Design | Values, key: str) -> None:
    """Raises WrongValue, naming a value under `key`."""
    match design:
        case Values():
            for name in ("extract_dice", "ally_dice", "tavern_dice"):
                _dice(getattr(design, name), f"{key}.{name}")
            if design.levels[0] > design.levels[1]:
                raise WrongValue(f"{key}.levels", "must not fall")
        case cards.Land():
            _dice(design.rate, f"{key}.rate")
        case cards.Combatant():
            for attack, defence in zip(design.attack, design.defence, strict=True):
                _dice(defence, f"{key}.defence")
                if not _dice(attack, f"{key}.attack"):
                    raise WrongValue(f"{key}.attack", "needs a die at every level")
            _abilities(design.abilities, key)
        case cards.Construct():
            _abilities(design.abilities, key)
        case cards.Quest():
            _only(design.reward, _BOONS, f"{key}.reward")
            _goal(design.goal, f"{key}.goal.of")
        case cards.EventCard():
            _only(design.effects, _ON_EVERYONE, f"{key}.effects")
        case cards.Mischief() | cards.Spell():
            if cards.timing(design.effects) == "fight":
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
        if isinstance(effect, cards.Boost):
            _dice(effect.dice, key)


def _abilities(abilities: tuple[Ability, ...], key: str) -> None:
    for ability in abilities:
        _only(ability.effects, _IN_A_FIGHT if ability.when == "fight" else _BOONS, f"{key}.abilities")


def _goal(goal: cards.Goal, key: str) -> None:
    if goal.deed == "hold" and not goal.of:
        raise WrongValue(key, "is missing: say what must be held")
    if goal.deed in ("defeat", "befriend", "fade-creature"):
        if goal.of in cards.RESOURCES:
            raise WrongValue(key, "must be a dweomer, since creatures have no resource")
    elif goal.of and goal.deed not in ("explore", "extract", "fade-land", "hold"):
        raise WrongValue(key, f"means nothing for {goal.deed}")
