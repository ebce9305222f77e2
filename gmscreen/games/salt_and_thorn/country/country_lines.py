"""Lines and pages for the country: its map, its villages and the ways through the Hedge."""

from collections.abc import Callable, Iterable
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.parsing import quoted
from gmscreen.engine.registry import Param, Topic, arg
from gmscreen.engine.text import Span, StyledLine, dim, heading, joined, labelled
from gmscreen.games.daggerheart import picks
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.country.map_page import map_lines
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Move, Village

COUNTRY = Topic("The country")


def village_choices(context: Context) -> list[Choice]:
    here = context.campaign.village
    choices = [
        Choice(id_, village.name, " · ".join(filter(None, ["here" * (id_ == here), village.wise])))
        for id_, village in country.villages(context.campaign).items()
    ]
    return picks.selected_first(choices, here)


def _elsewhere_first(context: Context) -> list[Choice]:
    return sorted(village_choices(context), key=lambda choice: choice.id == context.campaign.village)


def _places(context: Context) -> Iterable[Choice]:
    yield from village_choices(context)
    yield from (Choice(id_, name, "taken in") for id_, name in country.parishes_taken_in(context.campaign).items())
    if map_ := context.campaign.map:
        yield from (Choice(id_, country.feature_name(map_, id_)) for id_ in country.FEATURES)


def _charms(context: Context) -> Iterable[Choice]:
    taught = country.villages(context.campaign)[context.args["village"]].teaches
    for id_, charm in context.content.charms.items():
        yield frame_picks.charm_choice(
            id_, charm, "taught: take it off" if id_ in taught else "rare" if charm.rare else "charm"
        )


def _own_ways(context: Context) -> Iterable[Choice]:
    return [Choice(id_, way, home="ways") for id_, way in context.campaign.ways.items()]


VILLAGE = Pick("village", village_choices)
_VILLAGE, _ELSEWHERE = arg("village", VILLAGE), arg("village", Pick("village", _elsewhere_first))


@COUNTRY.command("country", "Open the map, the villages and the ways through the Hedge", query=True)
def country_page(move: Move) -> Card:
    campaign = move.campaign
    unmapped: list[StyledLine] = [[dim("No map yet. "), Span("d", "key", "map draw"), dim(" draws the Old Country.")]]
    drawn = map_lines(campaign, campaign.map) if campaign.map or campaign.taken_in else []
    body = [*drawn, *unmapped * (not campaign.map), [], heading("Villages")]
    for id_, village in country.villages(campaign).items():
        here = id_ == campaign.village
        name = Span(village.name, "bold accent" if here else "bold", f"show village {id_}")
        body.append(
            [Span("◉ " if here else "⌂ ", "accent hang" if here else "hang"), name, "  ", *_wise(move, village)]
        )
    body += [[], heading("Ways through the Hedge")]
    body += [[Span("· ", "dim hang"), way] for way in (*country.KNOWN_WAYS, *campaign.ways.values())]
    offers = [
        Offer("d", "redraw" if campaign.map else "draw the map", "map draw"),
        Offer("g", "go to", f"village go {MORE}"),
        Offer("v", "charm-wise", f"show village {MORE}"),
        Offer("r", "rename", f"map rename {MORE}"),
        Offer("a", "add a village", f"village add {MORE}"),
        Offer("w", "add a way", f"way add {MORE}"),
        *[Offer("W", "remove a way", f"way remove {MORE}")] * bool(campaign.ways),
    ]
    return Card("The Old Country", body, offers, page=True, again="country")


def _wise(move: Move, village: Village) -> StyledLine:
    teaches = ", ".join(move.content.charms[id_].name for id_ in village.teaches)
    parts = [village.wise, village.price and f"asks {village.price}", teaches and f"teaches {teaches}"]
    return joined([[part] for part in parts if part], dim(" · ")) or [Span("no charm-wise yet", "faint")]


@COUNTRY.command("show village", "Read a village and its charm-wise", _VILLAGE, query=True)
def village_page(move: Move, village: str) -> Card:
    campaign, found = move.campaign, country.villages(move.campaign)[village]
    here, pc = village == campaign.village, move.selected.get("pc")
    terms = "".join(f"{key}={quoted(text)} " for key, text in (("from", found.wise), ("price", found.price)) if text)
    charms = [(id_, move.content.charms[id_]) for id_ in found.teaches]
    taught = [[Span(c.name, c.type, f"learn {pc} {id_} {terms}{MORE}" if pc else "")] for id_, c in charms]
    body = [
        labelled("Charm-wise", found.wise or dim("Nobody yet. w names them."), width=12),
        labelled("Price", found.price or dim("None yet. p writes it."), width=12),
        labelled("Teaches", *(joined(taught, ", ") or [dim("Nothing yet. t picks the charms.")]), width=12),
        *(
            labelled("Countdown", f"{countdown.name}, {countdown.left} of {countdown.start} left", width=12)
            for countdown in campaign.countdowns.values()
            if countdown.village == village
        ),
    ]
    offers = [
        Offer("w", "charm-wise", f"village wise {village} {MORE}"),
        Offer("p", "price", f"village price {village} {MORE}"),
        Offer("t", "teaches", f"village teaches {village} {MORE}"),
        *[Offer("l", "learn here", f"learn {pc} {terms}{MORE}")] * bool(pc and terms),
        Offer("r", "rename", f"map rename {village} {MORE}"),
        *[Offer("g", "go there", f"village go {village}"), Offer("X", "remove", f"village remove {village} {MORE}")]
        * (not here),
        Offer("m", "map", "country"),
    ]
    return Card(found.name + " · the party is here" * here, body, offers, page=True, again=f"show village {village}")


def _changes(name: str, help: str, rule: Callable[..., object], *params: Param, of_village: bool = False) -> None:
    """A line that ends on the page it changed, so that the GM sees the result and can go on."""

    @COUNTRY.command(name, help, *params)
    def change(move: Move, **args: Any) -> Card | None:
        rule(move, *(args[param.keyword] for param in params))
        if move.previewing:
            return None
        return village_page(move, args["village"]) if of_village else country_page(move)


_NAME = arg("name", kinds.name())
_changes("map draw", "Draw the map, or draw it again", country.draw_map)
_changes(
    "map rename", "Rename a village or any other place", country.rename, arg("place", Pick("place", _places)), _NAME
)
_changes("village add", "Add a village", country.add_village, _NAME)
_changes("village remove", "Take a village out of the book", country.remove_village, _ELSEWHERE)
_changes("village go", "The party comes to another village", country.go_to, _ELSEWHERE)
_changes("village wise", "Name a village's charm-wise", country.name_wise, _VILLAGE, _NAME, of_village=True)
_PRICE, _CHARMS = arg("price", kinds.text("price")), arg("charms", Pick("charm", _charms, many=True))
_changes("village price", "What its charm-wise asks", country.name_price, _VILLAGE, _PRICE, of_village=True)
_changes("village teaches", "What its charm-wise teaches", country.toggle_teaching, _VILLAGE, _CHARMS, of_village=True)
_changes("way add", "Add a way through the Hedge", country.add_way, arg("way", kinds.text("way through")))
_OWN_WAY = Pick("way", _own_ways, "You have added no way of your own.")
_changes("way remove", "Remove one of your ways through the Hedge", country.remove_way, arg("way", _OWN_WAY))
