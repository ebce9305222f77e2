"""Taking the shape of a beast, and changing back."""

from gmscreen.engine.move import Refused, put, without
from gmscreen.games.daggerheart.characters.abilities import Held, held
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.kit.gear import need_no_roll
from gmscreen.games.daggerheart.characters.rebuilding import rebuild
from gmscreen.games.daggerheart.characters.weapons import described
from gmscreen.games.daggerheart.creatures import is_down, is_unconscious, need_awake
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.state.pc import PC, Weapon


def ways(hero: PC, book: Options) -> list[Held]:
    """The features by which they can change, each with its own price. One with choices raises what is chosen."""
    return [each for each in held(hero, book) if "a-beastform" in each.ability.allows]


def why_not_form(hero: PC, book: Options, id_: str) -> str:
    """What keeps them from taking it, if anything does."""
    form = book.beastforms[id_]
    if hero.class_ in book.classes and not ways(hero, book):
        return f"{hero.name} has no feature that gives a Beastform."
    tier = tier_of(hero.level)
    return f"{form.name} is tier {form.tier}, and {hero.name} is tier {tier}." * (form.tier > tier)


def transform(move: Move, pc: str, id_: str, evolve: str = "") -> None:
    need_no_roll(move, pc)
    hero, book = move.campaign.party[pc], move.content
    form = book.beastforms[id_]
    if id_ == hero.beastform:
        raise Refused(f"{hero.name} has that form already.")
    if is_down(move.campaign, book, pc):
        raise Refused(f"{hero.name} has marked their last HP, and cannot hold a Beastform.")
    need_awake(move, pc)
    if reason := why_not_form(hero, book, id_):
        move.want(reason)
    fitting = (
        way for way in ways(hero, book) if (evolve in way.ability.choices if evolve else not way.ability.choices)
    )
    way = next(fitting, None)
    if evolve and not way:
        raise Refused(f"{hero.name} has no feature that raises a trait in a Beastform.")
    attack = Weapon(form.name, form.damage, form.trait, form.types)
    move.announce(f"{hero.name} takes a Beastform: {described(attack)}.")
    if way and way.ability.hope:
        tracks.spend_hope(move, pc, way.ability.hope)
    tracks.pay_stress(move, pc, (way.ability.stress if way else 0) + form.extra_stress)
    chosen = _unevolved(hero, book)
    weapons = {id_: attack, **without(hero.weapons, hero.beastform, id_)}
    rebuild(
        move, pc, beastform=id_, weapons=weapons, chosen=put(chosen, way.id, (evolve,)) if way and evolve else chosen
    )


def _unevolved(hero: PC, book: Options) -> dict[str, tuple[str, ...]]:
    return without(hero.chosen, *(way.id for way in ways(hero, book)))


def change_back(move: Move, pc: str) -> None:
    hero = move.campaign.party[pc]
    move.announce(f"{hero.name} drops out of their Beastform.")
    weapons = without(hero.weapons, hero.beastform)
    rebuild(move, pc, beastform="", weapons=weapons, chosen=_unevolved(hero, move.content))


def end_for_the_fallen(move: Move) -> None:
    for pc, hero in move.campaign.party.items():
        # Where the players count their own HP, only a death move tells of the last.
        if hero.beastform and (is_down(move.campaign, move.content, pc) or is_unconscious(move.campaign, pc)):
            change_back(move, pc)
