"""The forest: every hex on the table, and who stands on it."""

import textwrap
from collections.abc import Iterator, Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined, spans
from gmscreen.engine.words import percent
from gmscreen.games.hawthorn import look_lines, sight
from gmscreen.games.hawthorn.designs import Content, Land
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, TAVERN_NAME, around, axial
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import Campaign
from gmscreen.widgets.fitting import first_that_fits, width_of
from gmscreen.widgets.hawthorn import hexes
from gmscreen.widgets.hawthorn.hexes import Hex, Shape
from gmscreen.widgets.pane import Pane

_ROOM = 13
"""Columns inside a hex: enough for `water crystal`."""
_NEIGHBOURHOOD, _TALL = 17, 33
"""The rows that a hex and its six neighbours take in full, and from which there is room for steep points."""
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class BoardPane(Pane[Campaign, Content]):
    heading = "The forest"
    pad = 0
    _away: Sequence[tuple[str, str]] = ()
    """Arrows to each hero whom the last drawing left out."""

    def title(self, view: Context) -> StyledLine:
        campaign, heading = view.campaign, super().title(view)
        short = [[Span(f"{arrows} ", "bold"), sheets.token(campaign, who)] for who, arrows in self._away]
        named = [
            [*pointer, Span(f" {campaign.heroes[who].name}", sheets.colour(campaign, who))]
            for pointer, (who, _) in zip(short, self._away, strict=True)
        ]
        titles = ([heading, *named], named, [heading, *short], short)
        return first_that_fits([joined(parts, "  ") for parts in titles], self.inside[0] - 4)

    def slice(self, view: Context) -> object:
        return view.campaign, id(view.content), view.selected.get("pan")

    def hints(self, view: Context) -> Sequence[StyledLine]:
        arrows = "".join(_ARROWS.get(key := self.key_for(f"pan-{way}"), key) for way in _ARROWS)
        back = [self.hint("pan-back", "back")] * ("pan" in view.selected)
        find = [self.hint("pan-hero", "next hero")] * bool(self._away)
        return [[Span(arrows, "key"), dim(" pan")], *(back or find), self.hint("legend", "legend")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        shape = Shape(_ROOM + 1, 2 if height >= _TALL else 1, 5 if height >= _NEIGHBOURHOOD else 4)
        (q, r), (s, t) = axial(sight.followed(view.campaign)), axial(look_lines.middle(view.campaign, view.selected))
        tiles = list(self._hexes(view, shape.rows))
        if any(axial(hero.at) == (s, t) for hero in view.campaign.heroes.values()):
            q, r = s, t
        window = hexes.window(tiles, shape, (q, r), (s - q, t - r), width, height)
        heroes = view.campaign.heroes.items()
        self._away = [(who, arrows) for who, hero in heroes if (arrows := window.beyond(axial(hero.at)))]
        return hexes.draw(tiles, window)

    def _hexes(self, view: Context, height: int) -> Iterator[Hex]:
        campaign = view.campaign
        here = sight.followed(campaign)
        ways = {around(here)[action.args[0]]: action.args[0] for action in sight.actions(view, "move")}
        hedges = {hero.hedge: who for who, hero in campaign.heroes.items()}
        for at in dict.fromkeys((NEXUS, TAVERN, *hedges, *campaign.lands)):
            tile = _ground(view, at, hedges.get(at, ""), height - 1)
            key = [Span(self.key_for(f"move-{ways[at]}"), "key underline")] if at in ways else []
            standing = _standing(view, at, key)
            tile = tile._replace(
                briefer=_briefer(tile.rows, standing, bool(sight.face_up(view, at))),
                rows=[*tile.rows, *[list[Span]()] * (height - 1 - len(tile.rows)), standing],
                click=f"move {ways[at]}" if at in ways else f"look {at}",
            )
            if at == here and campaign.turn:
                tile = tile._replace(edge=f"bold {sheets.colour(campaign, campaign.turn)}", rank=9, fill="row")
            yield tile


def _briefer(ground: Sequence[StyledLine], standing: StyledLine, land: bool) -> list[list[StyledLine]]:
    """A name is whole or left out, and a land's key is never shown without its danger."""
    rows = [row for row in ground if width_of(row)]
    name = [row for row in rows if any("bold" in span.style for span in spans(row)) and row is not rows[-1]]
    last = [standing] * bool(width_of(standing))
    if not land:
        return [[*rows, *last], [*name, *last], name]
    return [[*rows, *last], [*name, rows[-1], *last], [rows[-1], *last], name]


def _ground(view: Context, at: str, owner: str, height: int) -> Hex:
    """All but its last row."""
    campaign = view.campaign
    if at == NEXUS:
        held = any(hero.locking for hero in campaign.heroes.values())
        rays = Span("LOCKED", "bold ill") if held else Span("── ◉ ──", "accent")
        return Hex(axial(at), [[], [Span("NEXUS", "bold accent")], [rays]], "accent", 4)
    if at == TAVERN:
        return Hex(axial(at), [*_name(TAVERN_NAME, "bold"), [Span("⌂", "accent"), dim(" tavern")]], "dim", 2)
    if owner:
        colour = sheets.colour(campaign, owner)
        name = _name(f"{campaign.heroes[owner].name}'s hedge", f"bold {colour}")
        return Hex(axial(at), [*name, [Span("♣ ♣ ♣ ♣", colour)]], colour, 3)
    if land := sight.face_up(view, at):
        name = _name(sheets.SACRED.text + land.name, "bold hope") if land.kind == "sacred" else _name(land.name, "bold")
        goods = joined(([sheets.named(good)] for good in (land.dweomer, land.resource) if good), " ")
        # In a short hex the goods give way to a long name.
        rows = [*name, goods] if height > 3 else name if width_of(name[0]) else [name[1], goods]
        return Hex(axial(at), [*rows, _danger(view, land)], "faint", 1)
    wisps = [[Span(sheets.MIST * (_ROOM - less), "frame")] for less in (6, 2, 2, 6)]
    return Hex(axial(at), wisps[:height], texture=True)


def _name(name: str, style: str) -> list[StyledLine]:
    """Two rows. A name too long for them ends in an ellipsis."""
    # A hex is drawn a character to a cell.
    rows = textwrap.wrap("".join(char if width_of([char]) == 1 else "?" for char in name), _ROOM)
    if len(rows) > 2:
        rows = [rows[0], rows[1][: _ROOM - 1] + "…"]
    return [[Span(row, style)] for row in ["", "", *rows][-2:]]


def _danger(view: Context, land: Land) -> StyledLine:
    """The level of its creatures, marked if it is above the hero's, and the chance of any encounter."""
    hero = view.campaign.heroes.get(view.campaign.turn)
    above = land.level - hero.level if hero else 0
    level = Span(f"level {land.level}", "ill chip" if above > 1 else "bold ill" if above > 0 else "dim")
    return [level, dim(f" {percent(float(1 - dice.results(land.rate)[dice.Result()]))}")]


def _standing(view: Context, at: str, key: StyledLine) -> StyledLine:
    """Its key, who is there, and what it costs to fade, unless a crowd leaves no room."""
    campaign, land = view.campaign, sight.face_up(view, at)
    heroes = [who for who, hero in campaign.heroes.items() if hero.at == at]
    humans = [sheets.HUMAN for human in campaign.humans.values() if human.at == at]
    fade = [dim(f"fade {land.fade}")] if land else []
    go = [*key, dim(" go ")] if key and fade and not heroes and not humans else key
    rows = (
        joined(filter(None, (way, *([sheets.token(campaign, who, pad)] for who in heroes), humans, cost)), " ")
        for cost in (fade, [])
        for way, pad in ((go, " "), (key, ""))
    )
    return first_that_fits(list(rows), _ROOM)
