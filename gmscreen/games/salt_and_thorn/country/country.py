"""The Old Country: its villages and their charm-wise, the ways through the Hedge, and the names on the map."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, fresh_id, listed, sentence, slug, titled
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.country import geography
from gmscreen.games.salt_and_thorn.state import FIRST_VILLAGE, Campaign, Course, Landmark, Map, Move, Village
from gmscreen.games.salt_and_thorn.year.debts import id_from

Feature = Literal[Landmark, Course]
LANDMARKS: tuple[Landmark, ...] = get_args(Landmark)
FEATURES: tuple[Feature, ...] = get_args(Feature)
FEWEST_VILLAGES, MOST_VILLAGES = 3, 12
TAKEN_IN = "taken-in-"
KNOWN_WAYS = (
    "Over a stile at dawn, salt in the left pocket",
    "Backwards through a gap in the thorn",
    "By the lychgate, while a funeral goes through",
)
# Parishes are named for what grows in their ditches.
_PARISHES = (
    "Nettleden", "Sloeford", "Teasel End", "Dockleigh", "Yarrowby", "Rushmere",
    "Tansy Cross", "Elderholt", "Sorrelby", "Vetchley", "Briarcote", "Sedgewell",
)  # fmt: skip


def villages(campaign: Campaign) -> dict[str, Village]:
    """The first village and the current one exist before anything is written about them."""
    found = {FIRST_VILLAGE: Village(titled(FIRST_VILLAGE)), **campaign.villages}
    if campaign.village:
        found.setdefault(campaign.village, Village(titled(campaign.village)))
    return found


def parishes_taken_in(campaign: Campaign) -> dict[str, str]:
    return {f"{TAKEN_IN}{number}": parish for number, parish in enumerate(campaign.taken_in, 1)}


def feature_name(map_: Map, id_: Feature) -> str:
    return map_.names.get(id_) or (id_ if id_ == "corpse-road" else id_.replace("-", " "))


def _keep(move: Move, id_: str, village: Village) -> None:
    move.update(villages=put(villages(move.campaign), id_, village))


def _need_new_name(campaign: Campaign, name: str, but: str = "") -> None:
    if any(slug(village.name) == slug(name) for id_, village in villages(campaign).items() if id_ != but):
        raise Refused(f"There is already a village called {name}.")


def add_village(move: Move, name: str) -> str:
    campaign, known = move.campaign, villages(move.campaign)
    _need_new_name(campaign, name)
    if len(known) >= MOST_VILLAGES:
        raise Refused(f"The country has room for {MOST_VILLAGES} villages. Rename one, or remove one first.")
    id_ = fresh_id(slug(name), {*known, *FEATURES})
    move.say(f"{name} joins the country.")
    spots = {each: village.at for each, village in known.items() if village.at}
    at = geography.village_spot(campaign.map, spots, move.chance) if campaign.map else None
    _keep(move, id_, Village(name, at=at))
    return id_


def remove_village(move: Move, id_: str) -> None:
    campaign, name = move.campaign, villages(move.campaign)[id_].name
    if id_ == campaign.village:
        raise RefusedWith(Refused(f"The party is in {name}."), Offer("enter", "move them first", f"village go {MORE}"))
    if id_ == FIRST_VILLAGE:
        raise Refused(f"{name} is the village by the stile, and stays. It can be renamed.")
    if any(breach.village == id_ for breach in campaign.held.values()):
        raise Refused(f"A breach is still held against {name}. Spring it or avert it first.")
    gone = [key for key, countdown in campaign.countdowns.items() if countdown.village == id_]
    move.update(villages=without(campaign.villages, id_), countdowns=without(campaign.countdowns, *gone))
    move.say(f"{name} leaves the book{', and its countdowns with it' * bool(gone)}.")


def go_to(move: Move, id_: str) -> None:
    known = villages(move.campaign)
    if id_ == move.campaign.village:
        raise Refused(f"The party is already in {known[id_].name}.")
    move.update(village=id_, villages=known)
    move.record(facts.Arrived(id_, known[id_].name))


def rename(move: Move, id_: str, name: str) -> None:
    """Ids stay as they are, because countdowns and held breaches go by them."""
    map_, known = move.campaign.map, villages(move.campaign)
    if id_ in known:
        _need_new_name(move.campaign, name, but=id_)
        _keep(move, id_, replace(known[id_], name=name))
        move.say(f"{known[id_].name} is now {name}.")
    elif id_ in (taken := parishes_taken_in(move.campaign)):
        move.update(taken_in=tuple(put(taken, id_, name).values()))
        move.say(f"{taken[id_]} is now {name}.")
    elif map_:
        move.update(map=replace(map_, names=put(map_.names, next(f for f in FEATURES if f == id_), name)))
        move.say(f"The {id_.replace('-', ' ')} is now {name}.")


def name_wise(move: Move, id_: str, name: str) -> None:
    village = villages(move.campaign)[id_]
    _keep(move, id_, replace(village, wise=name))
    move.say(f"The charm-wise of {village.name} is {name}.")


def wise_of(village: Village) -> str:
    return village.wise or f"the charm-wise of {village.name}"


def name_price(move: Move, id_: str, price: str) -> None:
    village = villages(move.campaign)[id_]
    _keep(move, id_, replace(village, price=price))
    move.say(sentence(f"{wise_of(village)} asks {price}"))


def toggle_teaching(move: Move, id_: str, charms: Sequence[str]) -> None:
    """Naming a charm that is already taught there takes it off the list."""
    village = villages(move.campaign)[id_]
    teaches = tuple(each for each in (*village.teaches, *charms) if (each in village.teaches) != (each in charms))
    _keep(move, id_, replace(village, teaches=teaches))
    names = listed(move.content.charms[each].name for each in teaches)
    move.say(sentence(f"{wise_of(village)} teaches {names or 'nothing'}"))


def add_way(move: Move, way: str) -> None:
    move.update(ways=put(move.campaign.ways, fresh_id(id_from(way, "way"), move.campaign.ways), way))
    move.say(sentence(f"A new way through the Hedge: {way}"))


def remove_way(move: Move, id_: str) -> None:
    move.say(sentence(f"Grown over: {move.campaign.ways[id_]}"))
    move.update(ways=without(move.campaign.ways, id_))


def draw_map(move: Move) -> None:
    """Drawing it again moves the places and changes nothing else."""
    before, known = move.campaign.map, villages(move.campaign)
    move.foresee("Moves every place. Names, charm-wise and countdowns stay." if before else "Draws the Old Country.")
    wanted = FEWEST_VILLAGES if before else FEWEST_VILLAGES - 1 + move.chance(3)
    while len(known) < wanted:
        taken = {*known, *(slug(village.name) for village in known.values())}
        unused = [name for name in _PARISHES if slug(name) not in taken]
        name = unused[move.chance(len(unused)) - 1]
        known[slug(name)] = Village(name)
    map_, spots = geography.survey(known, move.chance)
    move.update(
        map=replace(map_, names=before.names) if before else map_,
        villages={id_: replace(village, at=spots[id_]) for id_, village in known.items()},
    )
    move.say(f"The map is drawn{' again' * bool(before)}, with {counted(len(known), 'village')}.")
