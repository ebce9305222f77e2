"""Before the first turn: heroes, hedges and opening hands."""

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import clean, listed, slug
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.designs import DECK_SIZE, Alignment
from gmscreen.games.hawthorn.forest import mist
from gmscreen.games.hawthorn.forest.hexes import HEDGES
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import FEWEST_HEROES, HAND, MOST_HEROES, PILES, Bot, Campaign, Hero, Move
from gmscreen.games.hawthorn.turns import moves

LONGEST_NAME = 40
_SEEDS = 10**9


def add_hero(move: Move, name: str, alignment: Alignment, card: str | None = None, bot: Bot = "") -> None:
    """Seat a hero, whose id is the slug of its name. With no card, it takes the first free one of its alignment."""
    _before_the_start(move)
    name, seated = clean(name).strip(), move.campaign.heroes
    who = slug(name)
    if not who or len(name) > LONGEST_NAME:
        raise Refused(f"A hero's name needs a letter or digit, and at most {LONGEST_NAME} characters.")
    if who in seated:
        raise Refused(f"{seated[who].name} is already playing.")
    if len(seated) >= MOST_HEROES:
        raise Refused(f"There are only {MOST_HEROES} hedges.")
    suited = [id_ for id_, each in move.content.heroes.items() if each.alignment == alignment]
    if not suited:
        raise Refused(f"There is no {alignment} hero card.")
    if card and card not in suited:
        raise Refused(f"The {alignment} hero cards are {listed(suited)}.")
    card = card or min(suited, key=[hero.card for hero in seated.values()].count)
    design = move.content.hero(card)
    hedge = next(at for at in HEDGES if at not in mist.hedges(move.campaign))
    move.update(heroes=put(seated, who, Hero(name, alignment, card, hedge, hedge, design.health, bot=bot)))
    played = f", played by the computer ({bot})" * bool(bot)
    move.announce(f"{name} joins as {design.name}, of the {alignment}{played}.")
    # Seeded now, so that undoing `start` deals the same again.
    if not move.previewing:
        move.update(seed=int(move.look_up("seed", lambda: str(move.campaign.seed or _new_seed(move)))))


def _new_seed(move: Move) -> int:
    """It foretells every card, so it is kept from among the move's dice, which an export prints."""
    seed = move.chance(_SEEDS)
    move.fallen.pop()
    return seed


def choose_card(move: Move, who: str, card: str) -> None:
    """Before the start: another hero card, whose alignment the hero takes."""
    _before_the_start(move)
    design = move.content.hero(card)
    heroes.change(move, who, card=card, alignment=design.alignment, health=design.health)
    move.announce(f"{move.campaign.heroes[who].name} will play as {design.name}, of the {design.alignment}.")


def choose_mix(move: Move, who: str, own: int) -> None:
    """Before the start: how many of this hero's opening seven come from its own deck. The rest are mundane."""
    _before_the_start(move)
    if who not in move.campaign.heroes:
        raise Refused("There is no such hero.")
    if not 0 <= own <= HAND:
        raise Refused(f"A hand is {HAND} cards, so choose from 0 to {HAND}.")
    hero = move.campaign.heroes[who]
    heroes.change(move, who, opening_own=own)
    move.announce(f"{hero.name} will open with {own} {hero.alignment} and {HAND - own} mundane.")


def start(move: Move) -> None:
    _before_the_start(move)
    seated, values = move.campaign.heroes, move.content.values
    if len(seated) < FEWEST_HEROES:
        raise Refused(f"Hawthorn needs {FEWEST_HEROES} to {MOST_HEROES} heroes: hero add NAME seelie or unseelie.")
    decks = {pile: move.content.deck(pile) for pile in PILES}
    for pile, deck in decks.items():
        if len(deck) != DECK_SIZE:
            raise Refused(f"The {pile} deck adds up to {len(deck)}, not {DECK_SIZE}.")
    move.announce("The decks are shuffled, and the mist parts.")
    dealt = len(move.events)
    move.update(decks={pile: piles.shuffled(move, deck) for pile, deck in decks.items()})
    for who, hero in seated.items():
        own = values.opening_own if hero.opening_own is None else hero.opening_own
        cache = {good: count for good, count in values.starting_cache.items() if count}
        heroes.change(move, who, cache=cache, health=move.content.hero(hero.card).health)
        heroes.draw(move, who, hero.alignment, own)
        heroes.draw(move, who, "mundane", HAND - own)
        mist.unveil(move, hero.hedge)
    move.fold(range(dealt, len(move.events)))
    moves.begin_round(move)


def rematch(move: Move) -> None:
    """The same heroes and a new deal. Everyone moves up a seat, so that another goes first."""
    old = move.campaign
    if not old.winner:
        move.want("This game is not over, and a rematch would give it up.")
    first, *rest = old.heroes.values()
    move.announce(f"A rematch, and {rest[0].name} goes first.")
    move.campaign = Campaign(old.name, seed=piles.seeded(move)(_SEEDS))
    for hero in (*rest, first):
        design = move.content.heroes.get(hero.card)
        card = hero.card if design and design.alignment == hero.alignment else None
        add_hero(move, hero.name, hero.alignment, card, hero.bot)
        move.fold([-1])
        heroes.change(move, list(move.campaign.heroes)[-1], opening_own=hero.opening_own, watching=hero.watching)
    start(move)


def _before_the_start(move: Move) -> None:
    if move.campaign.round:
        raise Refused("The game has already started.")
