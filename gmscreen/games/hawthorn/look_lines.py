"""Looking about: the board, the heroes, the hand, the odds, and every design as reference."""

import re
from collections.abc import Iterator, Mapping

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import Choice, Kind, Pick, plain_choices
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import counted, fresh_id, listed
from gmscreen.games.hawthorn import designs, sight
from gmscreen.games.hawthorn.decks import wording
from gmscreen.games.hawthorn.designs import Content, Design
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.forest import hexes
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import Campaign, Move

QUERIES = Topic("Looking about")
_PANS = {"left": (-1, 0), "right": (1, 0), "up": (1, -2), "down": (-1, 2), "back": (0, 0)}
_HEX = re.compile(r"-?[0-9]{1,6},-?[0-9]{1,6}")


def middle(campaign: Campaign, selected: Mapping[str, str]) -> str:
    """The hex that the board has been panned to."""
    return selected["pan"] if _HEX.fullmatch(selected.get("pan", "")) else sight.followed(campaign)


@QUERIES.command(
    "pan",
    "Slide the board, find the next hero, or bring it back",
    arg("way", kinds.one_of("way", [*_PANS, "hero"])),
    query=True,
)
def pan(move: Move, way: str) -> None:
    move.selected["close"] = "yes"
    if way == "back":
        move.selected.pop("pan", None)
        return
    if way == "hero":
        _pan_to_a_hero(move)
        return
    q, r = hexes.axial(middle(move.campaign, move.selected))
    q, r = q + _PANS[way][0], r + _PANS[way][1]
    laid = [hexes.axial(at) for at in (hexes.NEXUS, hexes.TAVERN, *hexes.HEDGES, *move.campaign.lands)]
    columns, rows = [2 * across + down for across, down in laid], [down for _, down in laid]
    if min(columns) - 1 <= 2 * q + r <= max(columns) + 1 and min(rows) - 1 <= r <= max(rows) + 1:
        move.selected["pan"] = hexes.key(q, r)


def _pan_to_a_hero(move: Move) -> None:
    home, now = sight.followed(move.campaign), middle(move.campaign, move.selected)
    stops = list(dict.fromkeys((home, *(hero.at for hero in move.campaign.heroes.values()))))
    move.selected.pop("pan", None)
    if further := stops[stops.index(now) + 1 if now in stops else 1 :]:
        move.selected["pan"] = further[0]


def _read_hex(text: str) -> str:
    if not _HEX.fullmatch(text):
        raise Refused("A hex is two numbers with a comma between. The nexus is 0,0.")
    return hexes.key(*hexes.axial(text))


def _face_up_lands(context: Context) -> list[Choice]:
    return [Choice(at, land.name) for at in context.campaign.lands if (land := sight.face_up(context, at))]


def place(context: Context, at: str) -> tuple[str, str]:
    """Its name, and what there is to know of it."""
    if land := sight.face_up(context, at):
        return land.name, wording.text(land)
    if at == hexes.NEXUS:
        return "The nexus", "Lock it, and hold it until your next turn, to win."
    if at == hexes.TAVERN:
        return hexes.TAVERN_NAME, "The tavern. Humans set out from here."
    for hero in context.campaign.heroes.values():
        if hero.hedge == at:
            return f"{hero.name}'s hedge", "Its hero heals here. A rival who enters invades."
    return "Mist", "A land lies face down here." if at in context.campaign.lands else "Nothing lies here."


@QUERIES.command("look", "See what is on a hex", arg("hex", Kind("hex", _read_hex, _face_up_lands)), query=True)
def look(move: Move, hex: str) -> Card:
    campaign, content = move.campaign, move.content
    name, text = place(sight.context_of(move), hex)
    body: list[StyledLine] = [[text]]
    body += [[sheets.token(campaign, who), f" {hero.name}"] for who, hero in campaign.heroes.items() if hero.at == hex]
    for id_, human in campaign.humans.items():
        if human.at == hex:
            errand = "Going home." if human.homeward else wording.text(content.task(human.task))
            body.append([sheets.HUMAN, f" {content.human(id_).name}. ", dim(errand)])
    return Card(name, body)


@QUERIES.command("heroes", "Read every hero's sheet and realm", query=True)
def heroes(move: Move) -> Card:
    body = [line for who in move.campaign.heroes for line in (*sheets.sheet(sight.context_of(move), who), [])]
    return Card("Heroes", body or [[dim("No hero is seated yet.")]], page=True)


@QUERIES.command("hand", "Read your hand in full", query=True)
def hand(move: Move) -> Card:
    context = sight.context_of(move)
    if not sight.showing(context):
        raise Refused("Every hand is face down until its player is ready.")
    rows = sheets.hand_names(context)
    body: list[StyledLine] = [[*name, "  ", sheets.kind(card), dim(f"  {wording.text(card)}")] for name, card in rows]
    return Card(f"Your hand: {counted(len(sight.hand(context)), 'card')}", body, page=True)


@QUERIES.command("uncover", "Show your hand again, after undo has gone back into your turn", query=True)
def uncover(move: Move) -> None:
    if not move.selected.pop("covered", ""):
        raise Refused("Undo has covered no hand.")
    move.say("Your hand is face up again.")


@QUERIES.command("legend", "Read what the board's signs mean, and how to win", query=True)
def legend(move: Move) -> Card:
    values, signs = move.content.values, sheets.legend()
    faces = zip(dice.SIGNS, ("fail", "success", "exceptional success"), strict=True)
    lock = f"level {values.lock_level} and {counted(values.lock_lands, 'faded land')}"
    body: list[StyledLine] = [
        [dim("Dweomer    "), *joined(signs[:4], "   ")],
        [dim("Resources  "), *joined(signs[4:7], "   ")],
        [dim("Also       "), *joined(signs[7:], "   ")],
        [
            dim("Dice       "),
            *joined(([Span(f" {sign} ", "boon chip"), dim(f" {means}")] for sign, means in faces), "   "),
        ],
        [],
        [Span("level 2 50%", "bold"), " is a land's level of creature, and the chance of an encounter as you enter."],
        ["A level above your own is marked in red."],
        [Span("fade 6", "bold"), " is how many resources it costs to fade that land."],
        [],
        ["A hero is its seat's number. A hex next to you shows the key that goes there."],
        ["Arrows in a bot's colour show the way that it just went, and × where it vanished."],
        ["Arrows on the forest's top border point to the heroes who are out of view."],
        [],
        ["Extract resources, and spend them to fade lands. Win fights to gain levels."],
    ]
    if values.depths:
        gains = listed(f"{more} more from {hexes} hexes out" for more, hexes in enumerate(sorted(values.depths), 1))
        body.append([f"Far from your hedge, creatures give more experience and extracting more resources: {gains}."])
    body.append([f"With {lock}, stand on the nexus and lock it. Hold it until your next turn, and you win."])
    if values.lock_frees:
        body.append([f"If your hold is broken, you lose your last {counted(values.lock_frees, 'faded land')}."])
    if shield := move.content.values.lock_shield[max(2, len(move.campaign.heroes)) - 2]:
        body.append([f"At a table of this size, a hero who is locking ignores {shield} damage in each fight."])
    return Card("Legend", body, page=True)


def _designs(content: Content) -> dict[str, tuple[str, Design]]:
    """By an id that no other sort of design shares."""
    sorts: dict[str, Mapping[str, Design]] = {
        "card": content.cards,
        "land": content.lands,
        "hero": content.heroes,
        "creature": content.creatures,
        "human": content.humans,
        "task": content.tasks,
    }
    found: dict[str, tuple[str, Design]] = {}
    for sort, table in sorts.items():
        for id_, design in table.items():
            found[fresh_id(id_, found)] = (_sort(design) or sort, design)
    return found


def _sort(design: Design) -> str:
    if isinstance(design, designs.Creature):
        return f"{design.alignment} {design.dweomer} creature"
    return f"{design.deck} {designs.kind_of(design)}" if isinstance(design, designs.Card) else ""


def findable(context: Context) -> Iterator[Choice]:
    """Every design, and nothing of where its copies are."""
    for id_, (sort, design) in _designs(context.content).items():
        yield Choice(id_, design.name, sort, about=[wording.text(design)], line=f"show {id_}")


_DESIGN = Pick("card", lambda context: [choice._replace(line="") for choice in findable(context)])


@QUERIES.command("show", "Read any card's design", arg("card", _DESIGN), query=True)
def show(move: Move, card: str) -> Card:
    sort, design = _designs(move.content)[card]
    flavour: list[StyledLine] = [[Span(design.flavour, "italic dim")]] if design.flavour else []
    return Card(f"{design.name}: {sort}", [[wording.text(design)], *flavour])


ODDS = Topic("Odds")
_BAR = 20
_USUAL = plain_choices(f"{count}{colour}" for count in (1, 2, 3) for colour in dice.FACES)


def _read(text: str) -> str:
    return dice.written(dice.pool(text))


@ODDS.command(
    "odds",
    "The chance of each damage, as in odds 3g 2y, or odds 2g1r 1y",
    arg("attack", Kind("attack dice", _read, _USUAL)),
    arg("defence", Kind("defence dice", _read, _USUAL)),
    query=True,
)
def odds(move: Move, attack: str, defence: str) -> Card:
    chances = dice.odds(attack, defence, move.content.values.leftover_balanced)
    mean, widest = dice.mean(chances), max(len(str(chance)) for chance in chances)
    body: list[StyledLine] = [
        [
            f"{damage} damage ".rjust(9 + (len(chances) > 10)),
            Span(f"{float(chance):>7.2%}  ", "bold"),
            dim(f"{chance!s:<{widest}}  "),
            Span("■" * round(chance * _BAR), "accent"),
        ]
        for damage, chance in enumerate(chances)
    ]
    body.append(["Average damage ", Span(f"{float(mean):.3f}", "bold"), dim(f" ({mean})")])
    return Card(f"{dice.spoken(attack).capitalize()} against {dice.spoken(defence)}", body, page=len(body) > 7)
