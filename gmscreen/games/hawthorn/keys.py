"""Hawthorn's keys and its menu. The six that move lie around `s`, as the hexes lie around the hero."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE, Key
from gmscreen.engine.words import listed
from gmscreen.games.hawthorn import sight
from gmscreen.games.hawthorn.forest import hexes, mist
from gmscreen.games.hawthorn.sight import WAYS, Context
from gmscreen.games.hawthorn.state import Action, hand_open

_MOVES = [
    # The likeliest first. The menu lists only those that can be made.
    Key("", "start", "start", "start"),
    Key("", "onward", "onward", "onward", words="Have the computer play a round"),
    Key("A", "add-hero", "add a hero", "hero add …", words="Add a hero"),
    Key("", "add-bot", "add a bot", "hero bot …"),
    Key("", "hero-card", "change a hero's card", "hero card …"),
    Key("", "ready", "ready", "ready"),
    Key("", "strike", "strike", "strike"),
    Key("", "defend", "defend", "defend"),
    Key("", "fight-on", "fight on", "fight", words="Fight on until someone is hurt"),
    Key("", "stand-back", "stand back", "done"),
    Key("l", "lock", "lock the nexus", "lock"),
    Key("f", "fade", "fade", "fade …", hint=True, words="Fade a land or a creature"),
    Key("", "befriend", "befriend", "befriend"),
    Key("k", "attack-here", "attack", "attack …", words="Attack someone on your hex"),
    Key("", "prank", "prank", "prank …"),
    Key("", "delve", "delve", "delve"),
    Key("g", "extract", "extract", "extract …", hint=True, words="Extract from this land"),
    *(Key(key, f"move-{way}", f"move {WAYS[way]}", f"move {way}") for key, way in zip("weadzx", WAYS, strict=True)),
    Key("p", "play", "play", "play …", hint=True, words="Play a card"),
    Key("c", "cast", "cast", "cast …", words="Cast a spell"),
    Key("", "flee", "flee", "flee"),
    Key("t", "end-turn", "end turn", "end", hint=True, words="End your turn"),
    Key("r", "draw", "draw", "draw …", words="Draw a card"),
    Key("", "meddle", "meddle", "meddle …", words="Let an onlooker meddle in the fight"),
]
KEYS = [
    *(key._replace(leads=place) for place, key in enumerate(_MOVES, 1)),
    # The same ring on the number pad, which no keyboard layout moves.
    *(Key(key, f"pad-{way}", f"move {WAYS[way]}", f"move {way}") for key, way in zip("794613", WAYS, strict=True)),
    Key("m", "moves", "all moves", "moves …", hint=True, words="List every legal move"),
    Key("h", "hand", "your hand", "hand", words="Read your hand"),
    Key("i", "heroes", "the heroes", "heroes", words="Read the heroes' sheets"),
    Key("L", "legend", "legend", "legend", words="Read the legend, and how to win"),
    Key("D", "discard-card", "discard", "discard …", words="Discard a card"),
    Key("b", "designs", "look up a card", "show …", words="Look up a card"),
    Key("o", "odds", "odds", "odds …", words="Work out the odds of a blow"),
    Key("W", "watch", "meddle in bots' fights", "watch", words="Have bots' fights wait for you, or not"),
    Key("R", "rematch", "rematch", "rematch", words="Play a rematch"),
    Key("n", "pan-hero", "pan to the next hero", "pan hero", words="Slide the board to the next hero"),
    Key("s", "pan-back", "pan back", "pan back", words="Bring the board back, close up"),
    *(
        Key(way, f"pan-{way}", f"pan {way}", f"pan {way}", words=f"Slide the board {way}")
        for way in ("left", "right", "up", "down")
    ),
]
FIRST_KEYS = {
    **{f"move-{way}": f"Move {words}" for way, words in WAYS.items()},
    "extract": "Extract from this land",
    "fade": "Fade it into your realm",
    "play": "Play a card",
    "end-turn": "End your turn",
    "undo": "Undo your last move",
    "journal": "Journal: put an old move right",
}


def keys_now(context: Context, keys: Sequence[Key]) -> list[Key]:
    """Each move's row says what it would do here, and what it costs."""
    campaign, legal = context.campaign, sight.actions(context)

    def now(key: Key) -> Key:
        words = key.line.removesuffix(MORE).split()
        ways = [action for action in legal if [action.verb, *action.args][: len(words)] == words] if words else []
        if key.id == "rematch":
            return key._replace(leads=1 if campaign.winner else 0)
        if key.id == "ready":
            return key._replace(leads=0 if hand_open(campaign) else key.leads, words=ways[0].label if ways else "")
        if not ways or not key.leads or ways[0].verb in ("play", "cast", "draw"):
            return key
        if ways[0].verb == "extract":
            return key._replace(words=_priced(f"Try to extract {listed((way.args[0] for way in ways), 'or')}", ways[0]))
        if ways[1:]:
            return key
        return key._replace(
            words=_priced(_step(context, ways[0]) if ways[0].verb == "move" else ways[0].label, ways[0])
        )

    return list(map(now, keys))


def _step(context: Context, action: Action) -> str:
    campaign, way = context.campaign, action.args[0]
    to = hexes.around(sight.followed(campaign))[way]
    if mist.hedges(campaign).get(to, campaign.turn) != campaign.turn:
        return f"{action.label}, to the {WAYS[way]}"
    land = sight.face_up(context, to)
    return f"Move {WAYS[way]} to {mist.named(campaign, context.content, to)}" + (
        f", level {land.level}" if land else ""
    )


def _priced(words: str, action: Action) -> str:
    # Braces in a name would be read as a slot.
    return (f"{words} ({action.cost})" if action.cost else words).replace("{", "(").replace("}", ")")
