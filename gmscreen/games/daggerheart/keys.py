"""The core's keys, and what a fight does to the keymap."""

from collections.abc import Sequence

from gmscreen.engine.cards import Key
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.creatures import adversaries, fighting

KEYS = [
    *(Key(str(seat), f"seat-{seat}", "select a PC", f"seat {seat}") for seat in range(1, 9)),
    Key("r", "roll", "roll", "roll {pc} …", hint=True),
    Key("p", "report", "they rolled", "report {pc} …", hint=True),
    Key("V", "strike", "PC attacks", "strike {pc} …"),
    Key("R", "other-roll", "other rolls", "rolls …"),
    Key("h", "hope", "Hope", "hope {pc} …"),
    Key("H", "hp", "HP", "hp {pc} …"),
    Key("T", "stress", "Stress", "stress {pc} …"),
    Key("C", "condition", "condition", "condition …"),
    Key("E", "end", "end an effect", "end …"),
    Key("i", "pc-sheet", "PC's sheet", "sheet {pc}"),
    Key("P", "add-pc", "add a PC", "pc form"),
    Key("f", "gain-fear", "Fear", "fear +1", hint=True),
    Key("F", "spend-fear", "spend a Fear", "fear -1"),
    Key("b", "book", "GM's book", "book …", hint=True),
    Key("z", "rest", "rest", "rest …", hint=True),
    Key("k", "countdown", "countdowns", "countdowns …", hint=True),
    Key("s", "scene", "next scene", "scene", hint=True),
    Key("S", "session", "next session", "session"),
    Key("a", "add", "adversary", "add …", hint=True),
    Key("A", "encounter", "encounters", "encounters …"),
    Key("[", "previous-foe", "select a foe", "step foe -1"),
    Key("]", "next-foe", "select a foe", "step foe +1"),
    Key("space", "tick", "tick", "tick {foe}"),
    Key("*", "tick-all", "tick all", "tick all"),
    Key("d", "damage", "damage", "damage {foe} …", hint=True),
    Key("x", "attack", "it attacks", "attack {foe} spotlight {pc}", hint=True),
    Key("X", "attack-with", "attack with…", "attack {foe} spotlight …"),
    Key("e", "use", "its features", "use {foe} spotlight …", hint=True),
    Key("g", "spotlight", "spotlight it", "spotlight {foe} ask"),
    Key("v", "foe-sheet", "its whole sheet", "sheet {foe}"),
    Key("D", "dismiss", "dismiss it", "dismiss {foe}"),
]
ARROWS = [
    Key("up", "foe-above", "select a foe", "step foe -1"),
    Key("down", "foe-below", "select a foe", "step foe +1"),
]
"""For a game that has no other use for them."""

_BAR = {
    "tick": "tick",
    "damage": "damage",
    "attack": "attack",
    "use": "feature",
    "strike": "PC attacks",
    "roll": "roll",
    "condition": "condition",
    "dismiss": "dismiss",
    "tick-all": "tick all",
    "report": "player's roll",
    "add": "adversary",
    "undo": "undo",
    "help": "help",
}
_BAR_WHEN_TICKED = {"tick": "tick", "damage": "damage {}", "condition": "condition {}", "dismiss": "dismiss {}"}
_BAR_WHEN_WON = {"tick-all": "tick all", "dismiss": "dismiss", "scene": "next scene"}
_ON_TICKED = {"damage": "damage {ticked} …", "condition": "condition {ticked} …", "dismiss": "dismiss {ticked}"}


def has_the_screen(context: picks.Context) -> bool:
    """From the GM's first move with an adversary until the last falls, or another tab is brought to the front."""
    front = context.selected.get("pane", context.content.frame.pages.first_pane)
    return front == "adversaries" and bool(fighting(context.campaign, context.content))


def keys_now(context: picks.Context, keys: Sequence[Key]) -> Sequence[Key]:
    """The bar has room for few keys, so those that the moment calls for come first."""
    campaign, ticked = context.campaign, picks.ticked(context)
    bar: dict[str, str] = {}
    if ticked:
        bar = {id_: label.format(len(ticked)) for id_, label in _BAR_WHEN_TICKED.items()}
        keys = [key._replace(line=_ON_TICKED.get(key.id, key.line)) for key in keys]
    if has_the_screen(context):
        bar |= {id_: label for id_, label in _BAR.items() if id_ not in bar}
        keys = [key._replace(hint=False) for key in keys]
    elif not (ticked or fighting(campaign, context.content)) and adversaries(campaign, context.content):
        bar = _BAR_WHEN_WON
    if campaign.settings.dice == "players" and not ticked:
        bar = {"roll": "roll"} | bar
    by_id = {key.id: key for key in keys}
    first = [by_id[id_]._replace(label=label, hint=True) for id_, label in bar.items() if id_ in by_id]
    return [*first, *(key for key in keys if key.id not in bar)]
