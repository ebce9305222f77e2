"""Goods, heroes and cards in signs and words, for the board, the panes, the pages and `status`."""

from collections import Counter

from gmscreen.engine.text import Span, StyledLine, dim, joined, labelled
from gmscreen.engine.words import counted, listed
from gmscreen.games.hawthorn import designs, sight
from gmscreen.games.hawthorn.decks import wording
from gmscreen.games.hawthorn.designs import TOP_LEVEL, Content
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import Campaign, Faded, Hero, seat_of

GOODS = {
    "fire": "bind",
    "water": "fend",
    "wind": "ward",
    "earth": "blight",
    "gold": "boon",
    "crystal": "guise",
    "stone": "dim",
}
HUMAN = Span("@", "bold text")
SACRED = Span("✦", "hope")
MIST = "░"
_SEATS = ("ken", "fear", "hope", "guise")


def named(good: str) -> Span:
    return Span(good, GOODS[good])


def pool(written: str) -> StyledLine:
    """In words, each in its dice's colour."""
    groups = dice.written(dice.pool(written)).split()
    return joined(([Span(dice.spoken(group), dice.COLOURS[group[-1]])] for group in groups), " ") or [dice.spoken("")]


def squares(written: str) -> StyledLine:
    """A coloured square for each die, where words would not fit."""
    return [Span("■", dice.COLOURS[colour]) for colour in dice.pool(written)] or [Span("none", "dim")]


def colour(campaign: Campaign, who: str) -> str:
    return _SEATS[(seat_of(campaign, who) - 1) % len(_SEATS)]


def token(campaign: Campaign, who: str, pad: str = "") -> Span:
    return Span(f"{pad}{seat_of(campaign, who)}{pad}", f"{colour(campaign, who)} chip")


def _held(hero: Hero) -> list[tuple[str, int]]:
    return [(good, count) for good in GOODS for kept, count in hero.cache.items() if kept == good and count]


def counts(hero: Hero) -> list[StyledLine]:
    return [[Span(f"{count} {good}", GOODS[good])] for good, count in _held(hero)]


def cache(hero: Hero, most: int = len(GOODS)) -> StyledLine:
    """The first `most` kinds by name, and a count of the rest."""
    shown, rest = joined(counts(hero)[:most], ", "), sum(count for _, count in _held(hero)[most:])
    return [*shown, Span(f" and {rest} more", "dim")] if rest else shown


def legend() -> list[StyledLine]:
    return [
        *([named(good)] for good in GOODS),
        [SACRED, Span(" sacred", "dim")],
        [Span("1", "ken chip"), Span(" hero", "dim")],
        [HUMAN, Span(" human", "dim")],
        [Span(MIST, "faint"), Span(" mist", "dim")],
    ]


KIND_COLOURS = {"quest": "hope", "mischief": "bind", "spell": "guise", "construct": "blight", "event": "fend"}


def experience(hero: Hero, content: Content) -> str:
    """With the total that the next level needs."""
    return f"{hero.experience}" + (f" of {content.values.levels[hero.level - 1]}" if hero.level < TOP_LEVEL else "")


def to_win(hero: Hero, content: Content) -> str:
    if hero.locking:
        return "hold the nexus until next turn"
    levels, lands = content.values.lock_level - hero.level, content.values.lock_lands - len(hero.realm)
    needs = [counted(levels, "more level")] * (levels > 0) + [counted(lands, "more faded land")] * (lands > 0)
    return listed(needs) if needs else "lock the nexus"


def faded(it: Faded, content: Content) -> StyledLine:
    land = content.land(it.land)
    on_it = [content.creature(it.creature).name] if it.creature else []
    on_it += [content.card(it.construct).name] if it.construct else []
    yields = listed(filter(None, (land.dweomer, land.resource)))
    return [land.name, dim(f" ({yields})"), *([dim(f" with {listed(on_it)}")] if on_it else [])]


def sheet(context: Context, who: str) -> list[StyledLine]:
    """All that is public of a hero."""
    campaign, content = context.campaign, context.content
    hero = campaign.heroes[who]
    card = content.hero(hero.card)
    rows: list[tuple[str, StyledLine]] = [
        ("Hero card", [f"{card.name}. {wording.text(card)}"]),
        (
            "Now",
            [
                f"{hero.health} of {card.health} health, level {hero.level}, {experience(hero, content)} experience,"
                f" {counted(hero.points, 'mischief point')}, {counted(len(hero.hand), 'card')} in hand"
            ],
        ),
        ("Cache", cache(hero) or [dim("empty")]),
        ("Realm", joined(faded(each, content) for each in hero.realm) or [dim("no land yet")]),
    ]
    held: list[tuple[str, designs.Design]] = [("Spell", content.card(id_)) for id_ in hero.spells]
    held += [("Creature", content.creature(each.creature)) for each in hero.realm if each.creature]
    held += [("Built", content.card(each.construct)) for each in hero.realm if each.construct]
    held += [("Ally", content.creature(hero.ally))] if hero.ally else []
    rows += [(label, [f"{design.name}. ", dim(wording.text(design))]) for label, design in held]
    if hero.quest:
        quest = content.card(hero.quest)
        rows.append(("Quest", [f"{quest.name}, {progress(hero, content)}. ", dim(wording.text(quest))]))
    rows.append(("To win", ["won" if campaign.winner == who else to_win(hero, content)]))
    name = Span(f" {hero.name}", f"bold {colour(campaign, who)}")
    return [
        [token(campaign, who, " "), name, dim(f", {hero.alignment}" + f", {hero.bot} bot" * bool(hero.bot))],
        *(labelled(f"  {label}", *line, width=12) for label, line in rows),
    ]


def progress(hero: Hero, content: Content) -> str:
    return "{} of {}".format(*heroes.progress(hero, content))


def gist(card: designs.Card) -> str:
    """What it does in the fewest words, with the price last."""
    match card:
        case designs.Quest():
            does = f"{wording.goal(card.goal)}: {wording.effects(card.reward)}"
        case designs.Construct():
            does = "; ".join(map(wording.ability, card.abilities)) + (f"; needs {card.needs}" if card.needs else "")
        case designs.EventCard():
            does = wording.on_everyone(card)
        case _:
            does = wording.effects(card.effects)
    price = wording.price(card.points, card.cost)
    return f"{does} ({price})" if price else does


def hand_names(context: Context) -> list[tuple[StyledLine, designs.Card]]:
    """Each design in the open hand once. One that can be played now is marked, and a click starts to play it."""
    playable = {action.args[0] for action in sight.actions(context, "play")}
    rows: list[tuple[StyledLine, designs.Card]] = []
    for id_, count in Counter(sight.hand(context)).items():
        card, now = context.content.card(id_), id_ in playable
        click = f"play {id_} …" if now else f"show {id_}"
        name = Span(card.name + f" ×{count}" * (count > 1), "bold" if now else "", click)
        rows.append(([Span("▸ " if now else "  ", "good hang", click), name], card))
    return rows


def kind(card: designs.Card) -> Span:
    return Span(designs.kind_of(card), KIND_COLOURS[designs.kind_of(card)])
