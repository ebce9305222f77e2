"""Drawing, and playing each of the five kinds of card."""

from collections.abc import Callable, Iterator

from gmscreen.engine.move import Refused
from gmscreen.engine.words import counted
from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.decks import effects, piles
from gmscreen.games.hawthorn.designs import Deck, Effect
from gmscreen.games.hawthorn.fights import sides
from gmscreen.games.hawthorn.forest import realm
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import HAND, Args, Move, Plan, Seat, Verb, seat_of


def _draw(seat: Seat, wanted: str, _second: str) -> Plan:
    hero = seat.hero
    deck: Deck = "mundane" if wanted == "mundane" else hero.alignment
    if deck != wanted:
        raise Refused(f"{hero.name} may draw only from the {hero.alignment} and mundane decks.")
    if len(hero.hand) >= HAND:
        raise Refused(f"{hero.name} already holds {HAND} cards, which is the most.")
    if not piles.left(seat.campaign, deck):
        raise Refused(f"No {deck} card is left to draw.")
    return Plan(f"Draw from the {deck} deck", seat.costs.draw, lambda move: heroes.draw(move, seat.who, deck, 1))


def _aims(seat: Seat, id_: str, all_: tuple[Effect, ...]) -> list[Args]:
    if seat.campaign.fight or not designs.aimed(all_):
        return [(id_,)]
    return [(id_, rival) for rival in seat.campaign.heroes if rival != seat.who]


def _aim(seat: Seat, card: designs.Mischief | designs.Spell, rival: str) -> str:
    """Refuses the wrong time or target. Gives the words that name the target."""
    fight, timing = seat.campaign.fight, designs.timing(card.effects)
    if timing == ("turn" if fight else "fight"):
        raise Refused(f"{card.name} works only {'outside' if fight else 'in'} a fight.")
    if fight or not designs.aimed(card.effects):
        return ""
    if rival == seat.who or rival not in seat.campaign.heroes:
        raise Refused(f"{card.name} must be aimed at a rival.")
    return f" on {seat.campaign.heroes[rival].name}"


def _held(seat: Seat, id_: str) -> designs.Card:
    if id_ not in seat.hero.hand:
        raise Refused(f"{seat.hero.name} holds no {'such ' if id_ else ''}card.")
    return seat.content.card(id_)


def _playable(seat: Seat) -> Iterator[Args]:
    for id_ in dict.fromkeys(seat.hero.hand):
        card = seat.content.card(id_)
        if isinstance(card, designs.Mischief):
            yield from _aims(seat, id_, card.effects)
        elif isinstance(card, designs.Construct):
            yield from ((id_, land) for land in realm.lands_of(seat.hero))
        else:
            yield (id_,)


def _play(seat: Seat, id_: str, target: str) -> Plan:
    card, hero, who = _held(seat, id_), seat.hero, seat.who
    if seat.campaign.fight and not isinstance(card, designs.Mischief):
        raise Refused("Only mischief cards and held spells can be used in a fight.")

    def plan(verb: str, does: str, rest: str, then: Callable[[Move], None]) -> Plan:
        def act(move: Move) -> None:
            heroes.change(move, who, hand=piles.less(hero.hand, id_))
            # Which one is left out: only its owner can amend it to another.
            move.shown.append(f"a card of seat {seat_of(move.campaign, who)}")
            move.announce(f"{hero.name} {does} {card.name}{rest}.")
            then(move)

        return Plan(f"{verb} {card.name}{rest}", card.points, act, {} if isinstance(card, designs.Spell) else card.cost)

    if isinstance(card, designs.Quest):
        if hero.quest:
            raise Refused(f"{hero.name} already has a quest. Complete it, or abandon it.")
        return plan("Take up", "takes up", "", lambda move: heroes.change(move, who, quest=id_, progress=0))
    if isinstance(card, designs.Spell):
        most = seat.content.hero(hero.card).spells
        if len(hero.spells) >= most:
            raise Refused(f"{hero.name} can hold only {counted(most, 'spell')}. Abandon one first.")
        return plan("Learn", "learns", "", lambda move: heroes.change(move, who, spells=(*hero.spells, id_)))
    if isinstance(card, designs.Construct):
        index, land = realm.vacancy(seat, target, "construct"), seat.content.land(target)
        if card.needs and card.needs not in (land.dweomer, land.resource):
            raise Refused(f"{card.name} needs a faded {card.needs} land.")

        def build(move: Move) -> None:
            heroes.change(move, who, realm=realm.settled(hero, index, construct=id_))
            heroes.did(move, who, "build")

        return plan("Build", "builds", f" on {land.name}", build)

    def spend(move: Move) -> None:
        heroes.did(move, who, "mischief")
        if isinstance(card, designs.EventCard):
            effects.on_everyone(move, card.effects)
        else:
            effects.work(move, who, card.effects, target)
        # Last, so that a card that draws cannot draw itself.
        piles.discard(move, id_)

    return plan(
        "Play", "plays", _aim(seat, card, target) if isinstance(card, designs.Mischief) else " on everyone", spend
    )


def _castable(seat: Seat) -> Iterator[Args]:
    for id_ in dict.fromkeys(seat.hero.spells):
        if isinstance(spell := seat.content.card(id_), designs.Spell):
            yield from _aims(seat, id_, spell.effects)


def _cast(seat: Seat, id_: str, rival: str) -> Plan:
    spell = seat.content.card(id_)
    if id_ not in seat.hero.spells or not isinstance(spell, designs.Spell):
        raise Refused(f"{seat.hero.name} has learnt no {'such ' if id_ else ''}spell. Play one from the hand first.")
    what = spell.name + _aim(seat, spell, rival)
    boosts = any(isinstance(effect, designs.Boost) for effect in spell.effects)
    if boosts and id_ in sides.stance(seat.campaign, sides.is_movers(seat.campaign, seat.who)).boosts:
        raise Refused(f"{spell.name} is already at work in this fight, and does not stack with itself.")

    def act(move: Move) -> None:
        if boosts:
            mover = sides.is_movers(move.campaign, seat.who)
            sides.shift(move, mover, boosts=(*sides.stance(move.campaign, mover).boosts, id_))
        move.announce(f"{seat.hero.name} casts {what}.")
        heroes.did(move, seat.who, "cast")
        effects.work(move, seat.who, spell.effects, rival)

    return Plan(f"Cast {what}", 0, act, spell.cost)


def _discard(seat: Seat, id_: str, _second: str) -> Plan:
    def act(move: Move) -> None:
        heroes.change(move, seat.who, hand=piles.less(seat.hero.hand, id_))
        piles.discard(move, id_)
        move.announce(f"{seat.hero.name} discards a card.")

    return Plan(f"Discard {_held(seat, id_).name}", 0, act)


def _in_fade(seat: Seat) -> list[Args]:
    return [(id_,) for id_ in dict.fromkeys((*seat.hero.spells, seat.hero.quest)) if id_]


def _abandon(seat: Seat, id_: str, _second: str) -> Plan:
    hero, name = seat.hero, seat.content.card(id_).name
    if not id_ or (id_ != hero.quest and id_ not in hero.spells):
        raise Refused(f"{hero.name} has no {'such ' if id_ else ''}spell or quest to abandon.")

    def act(move: Move) -> None:
        if id_ == hero.quest:
            heroes.change(move, seat.who, quest="", progress=0)
        else:
            heroes.change(move, seat.who, spells=piles.less(hero.spells, id_))
        piles.discard(move, id_)
        move.announce(f"{hero.name} abandons {name}.")

    return Plan(f"Abandon {name}", 0, act)


VERBS = {
    "play": Verb(_play, _playable, "any", from_hand=True),
    "cast": Verb(_cast, _castable, "any"),
    "draw": Verb(_draw, lambda seat: [(seat.hero.alignment,), ("mundane",)], "any"),
    "discard": Verb(_discard, lambda seat: [(id_,) for id_ in dict.fromkeys(seat.hero.hand)], from_hand=True),
    "abandon": Verb(_abandon, _in_fade),
}
