"""The forest: every hex on the table, and who stands on it."""

from collections.abc import Iterator, Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.games.hawthorn.commands import marks, queries, sight
from gmscreen.games.hawthorn.commands.sight import Context
from gmscreen.games.hawthorn.rules.cards import Content, Land
from gmscreen.games.hawthorn.rules.hexes import NEXUS, TAVERN, around, axial
from gmscreen.games.hawthorn.rules.state import Campaign
from gmscreen.widgets.fitting import centre, first_that_fits, flow, width_of
from gmscreen.widgets.hawthorn import hexes
from gmscreen.widgets.hawthorn.hexes import Hex, Shape
from gmscreen.widgets.pane import Pane

_NEIGHBOURHOOD, _TALL = 13, 17
"""The rows that a hex and its six neighbours take, with shallow points and with steep ones."""
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class BoardPane(Pane[Campaign, Content]):
    heading = "The forest"
    pad = 0

    def slice(self, view: Context) -> object:
        return view.campaign, id(view.content), view.selected.get("pan")

    def hints(self, view: Context) -> Sequence[StyledLine]:
        arrows = "".join(_ARROWS.get(key := self.key_for(f"pan-{way}"), key) for way in _ARROWS)
        back = [self.hint("pan-back", "back")] * ("pan" in view.selected)
        return [[Span(arrows, "key"), dim(" pan")], *back, self.hint("legend", "legend")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        legend = [centre(row, width) for row in flow(marks.legend(), width - 2)]
        legend = legend if height - len(legend) >= _NEIGHBOURHOOD else []
        height -= len(legend)
        shape = Shape(12 if width > 60 else 10, 2 if width > 60 and height >= _TALL else 1)
        (q, r), (s, t) = axial(sight.followed(view.campaign)), axial(queries.middle(view.campaign, view.selected))
        tiles = list(self._hexes(view, shape.across - 1))
        return [*hexes.draw(tiles, shape, (q, r), (s - q, t - r), width, height), *legend]

    def _hexes(self, view: Context, room: int) -> Iterator[Hex]:
        campaign = view.campaign
        here = sight.followed(campaign)
        ways = {around(here)[action.args[0]]: action.args[0] for action in sight.actions(view, "move")}
        hedges = {hero.hedge: who for who, hero in campaign.heroes.items()}
        for at in dict.fromkeys((NEXUS, TAVERN, *hedges, *campaign.lands)):
            tile = _ground(view, at, hedges.get(at, ""), room)
            key = [Span(self.key_for(f"move-{ways[at]}"), "key underline")] if at in ways else []
            standing = _standing(campaign, at, key, room)
            tile = tile._replace(
                rows=[*tile.rows[:2], standing] if standing else tile.rows,
                click=f"move {ways[at]}" if at in ways else f"look {at}",
            )
            if at == here and campaign.turn:
                tile = tile._replace(edge=f"bold {marks.colour(campaign, campaign.turn)}", rank=9, fill="row")
            yield tile


def _ground(view: Context, at: str, owner: str, room: int) -> Hex:
    campaign = view.campaign
    if at == NEXUS:
        held = any(hero.locking for hero in campaign.heroes.values())
        rays = Span("LOCKED", "bold ill") if held else Span("─ ◉ ─", "accent")
        return Hex(axial(at), [[Span("NEXUS", "bold accent")], [rays]], "accent", 4)
    if at == TAVERN:
        return Hex(axial(at), [[Span("Tavern", "bold")], [Span("⌂", "accent")]], "dim", 2)
    if owner:
        colour = marks.colour(campaign, owner)
        rows = [[Span(f"Hedge {marks.seat(campaign, owner)}", f"bold {colour}")], [Span("♣ ♣ ♣", colour)]]
        return Hex(axial(at), rows, colour, 3)
    if land := sight.face_up(view, at):
        goods = joined([[marks.named(land.dweomer)], *([[marks.sign(land.resource)]] if land.resource else [])], " ")
        return Hex(axial(at), [_title(land, room), goods], "faint", 1)
    wisp = [Span(marks.MIST * (room - 4), "frame")]
    return Hex(axial(at), [wisp, [Span(marks.MIST * (room - 2), "frame")], wisp])


def _title(land: Land, room: int) -> StyledLine:
    """As much of its name as fits, in whole words."""
    # A hex is drawn a character to a cell.
    words = "".join(char if width_of([char]) == 1 else "?" for char in land.name).removeprefix("The ").split() or [""]
    mark = [marks.SACRED] * (land.kind == "sacred")
    names = [" ".join(words), *(word for word in reversed(words) if len(word) > 2), words[0]]
    return first_that_fits([[*mark, name] for name in names], room)


def _standing(campaign: Campaign, at: str, key: StyledLine, room: int) -> StyledLine:
    heroes = [who for who, hero in campaign.heroes.items() if hero.at == at]
    humans = [marks.HUMAN for human in campaign.humans.values() if human.at == at]
    rows = (
        joined(filter(None, (key, [marks.token(campaign, who, pad) for who in heroes], humans)), gap)
        for pad, gap in ((" ", " "), ("", " "), ("", ""))
    )
    return first_that_fits(list(rows), room)
