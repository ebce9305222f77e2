"""The forest: every hex on the table, and who stands on it."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined, spans
from gmscreen.engine.words import percent
from gmscreen.games.hawthorn import look_lines, sight
from gmscreen.games.hawthorn.designs import Content, Land
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, TAVERN_NAME, around, axial, key
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import Campaign
from gmscreen.widgets.fitting import first_that_fits, width_of
from gmscreen.widgets.hawthorn import hexes, paths
from gmscreen.widgets.hawthorn.hexes import Hex, Shape, Window
from gmscreen.widgets.pane import Pane

_ROOM = 13
"""Columns inside a hex: enough for `water crystal`."""
_NEIGHBOURHOOD, _TALL = 17, 33
"""The rows that a hex and its six neighbours take in full, and from which there is room for steep points."""
_FROM_ABOVE = (Shape(10, 1, 3), Shape(8, 1, 2), Shape(6, 1, 1), Shape(4, 1, 1))
"""Smaller hexes, for a bot's path that lies beyond the board's edge."""
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class BoardPane(Pane[Campaign, Content]):
    heading = "The forest"
    pad = 0
    _away: Sequence[tuple[str, str]] = ()
    """Arrows to each hero whom the last drawing left out."""
    _from_above = False

    def title(self, view: Context) -> StyledLine:
        if self._from_above:
            return [Span("From above", "heading"), "  ", *self.hint("pan-back", "close up")]
        campaign, heading = view.campaign, super().title(view)
        short = [[Span(f"{arrows} ", "bold"), sheets.token(campaign, who)] for who, arrows in self._away]
        named = [
            [*pointer, Span(f" {campaign.heroes[who].name}", sheets.colour(campaign, who))]
            for pointer, (who, _) in zip(short, self._away, strict=True)
        ]
        titles = ([heading, *named], named, [heading, *short], short)
        return first_that_fits([joined(parts, "  ") for parts in titles], self.inside[0] - 4)

    def slice(self, view: Context) -> object:
        looking = view.selected.get("pan"), view.selected.get("close")
        return view.campaign, id(view.content), looking, self._marks(view), self.covered

    def _marks(self, view: Context) -> paths.Marks:
        return paths.marks(view.campaign, paths.latest(self.controller.table.recent))

    def cover_from(self, y: int) -> None:
        """The turn's own card and words are made room for. A prompt or a passing card only covers."""
        if not (self.controller.prompt or self.controller.passing or self.controller.notice):
            super().cover_from(y)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        arrows = "".join(_ARROWS.get(key := self.key_for(f"pan-{way}"), key) for way in _ARROWS)
        back = [self.hint("pan-back", "back")] * ("pan" in view.selected)
        find = [self.hint("pan-hero", "next hero")] * bool(self._away)
        return [[Span(arrows, "key"), dim(" pan")], *(back or find), self.hint("legend", "legend")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        shape = Shape(_ROOM + 1, 2 if height >= _TALL else 1, 5 if height >= _NEIGHBOURHOOD else 4)
        (q, r), (s, t) = axial(sight.followed(view.campaign)), axial(look_lines.middle(view.campaign, view.selected))
        marks, clear = self._marks(view), max(1, height - self.covered)
        tiles = list(self._hexes(view, shape.rows, marks))
        if any(axial(hero.at) == (s, t) for hero in view.campaign.heroes.values()):
            q, r = s, t
        window = hexes.window(tiles, shape, (q, r), (s - q, t - r), width, height)._replace(height=clear)
        out_of_view = any(window.beyond(axial(at)) for at in marks)
        self._from_above = out_of_view and not view.selected.keys() & {"pan", "close"}
        if self._from_above:
            window = _taking_in([axial(at) for at in (*marks, sight.followed(view.campaign))], width, clear)
            tiles = [_small(view, tile, window.shape, self._keys(view), marks) for tile in tiles]
        heroes = view.campaign.heroes.items()
        self._away = [(who, arrows) for who, hero in heroes if (arrows := window.beyond(axial(hero.at)))]
        return hexes.draw(tiles, window)

    def _keys(self, view: Context) -> Mapping[str, StyledLine]:
        return {at: [Span(self.key_for(f"move-{way}"), "key underline")] for at, way in _ways(view).items()}

    def _hexes(self, view: Context, height: int, marks: paths.Marks) -> Iterator[Hex]:
        campaign, ways, keys = view.campaign, _ways(view), self._keys(view)
        here = sight.followed(campaign)
        hedges = {hero.hedge: who for who, hero in campaign.heroes.items()}
        for at in dict.fromkeys((NEXUS, TAVERN, *hedges, *campaign.lands, *marks)):
            tile = _ground(view, at, hedges.get(at, ""), height - 1)
            standing = _standing(view, at, keys.get(at, []), _signs(marks, at))
            tile = tile._replace(
                briefer=_briefer(tile.rows, standing, bool(sight.face_up(view, at))),
                rows=[*tile.rows, *[list[Span]()] * (height - 1 - len(tile.rows)), standing],
                click=f"move {ways[at]}" if at in ways else f"look {at}",
            )
            if at in marks:
                tile = tile._replace(edge=marks[at][-1].style, rank=5)
            if at == here and campaign.turn:
                tile = tile._replace(edge=f"bold {sheets.colour(campaign, campaign.turn)}", rank=9, fill="row")
            yield tile


def _ways(view: Context) -> dict[str, str]:
    """The way to each hex that can be stepped to."""
    here = around(sight.followed(view.campaign))
    return {here[action.args[0]]: action.args[0] for action in sight.actions(view, "move")}


def _signs(marks: paths.Marks, at: str) -> StyledLine:
    return [mark for mark in marks.get(at, ()) if mark.text][-3:]


def _taking_in(places: Sequence[hexes.Axial], width: int, height: int) -> Window:
    """With the largest hexes that show them all."""
    windows = [hexes.centred(places, shape, width, height) for shape in _FROM_ABOVE]
    return next((each for each in windows if not any(map(each.beyond, places))), windows[-1])


def _small(view: Context, tile: Hex, shape: Shape, keys: Mapping[str, StyledLine], marks: paths.Marks) -> Hex:
    """Who is there and the way to go come first, and then what the ground is."""
    campaign, at, room = view.campaign, key(*tile.at), shape.across - 1
    owner = next((who for who, hero in campaign.heroes.items() if hero.hedge == at), "")
    ground: list[StyledLine]
    if land := sight.face_up(view, at):
        ground = [_danger(view, land)[:1], [sheets.named(land.resource or land.dweomer)]]
    elif at in (NEXUS, TAVERN):
        ground = [[Span("NEXUS" if at == NEXUS else "⌂", "bold accent")]]
    elif owner:
        ground = [[Span("♣", sheets.colour(campaign, owner))]]
    else:
        ground = [[Span(sheets.MIST * (room - 2), "frame")] for _ in range(2 * (at in campaign.lands))]
    tokens = [sheets.token(campaign, who) for who, hero in campaign.heroes.items() if hero.at == at]
    parts = [part for part in (keys.get(at), *([token] for token in tokens), _signs(marks, at)) if part]
    standing = first_that_fits([joined(parts, " "), joined(parts, ""), tokens[:room]], room)
    above = [row if width_of(row) <= room else [] for row in (*ground, [], [])]
    if shape.rows == 1:
        return tile._replace(rows=[standing or ([] if land else above[0])], briefer=())
    return tile._replace(rows=[*above[: shape.rows - 1], standing], briefer=())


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
    if at not in campaign.lands:
        return Hex(axial(at), [[], [Span("gone", "faint")]])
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


def _standing(view: Context, at: str, way_in: StyledLine, signs: StyledLine) -> StyledLine:
    """Its key, who is there, which way a bot went, and what it costs to fade, unless a crowd leaves no room."""
    campaign, land = view.campaign, sight.face_up(view, at)
    heroes = [who for who, hero in campaign.heroes.items() if hero.at == at]
    humans = [sheets.HUMAN for human in campaign.humans.values() if human.at == at]
    fade = [dim(f"fade {land.fade}")] if land else []
    go = [*way_in, dim(" go ")] if way_in and fade and not (heroes or humans or signs) else way_in
    rows = (
        joined(filter(None, (way, *([sheets.token(campaign, who, pad)] for who in heroes), humans, signs, cost)), " ")
        for cost in (fade, [])
        for way, pad in ((go, " "), (way_in, ""))
    )
    return first_that_fits(list(rows), _ROOM)
