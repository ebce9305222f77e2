"""The core's keys and rows of the menu, and what a fight does to them."""

from collections.abc import Sequence

from gmscreen.engine.cards import Key
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.creatures import adversaries, fighting

KEYS = [
    *(Key(str(seat), f"seat-{seat}", "select a PC", f"seat {seat}") for seat in range(1, 9)),
    Key("r", "roll", "roll", "roll {pc} …", words="{pc} makes a roll, or calls a total"),
    Key("V", "strike", "PC attacks", "strike {pc} …", words="{pc} attacks"),
    Key("h", "hope", "Hope", "hope {pc} …", words="Change {pc}'s Hope"),
    Key("H", "hp", "HP", "hp {pc} …", words="Mark or clear {pc}'s HP"),
    Key("T", "stress", "Stress", "stress {pc} …", words="Mark or clear {pc}'s Stress"),
    Key("", "armor", "Armor", "armor {pc} …", words="Mark or clear {pc}'s Armor Slots"),
    Key("p", "report", "outcome in words", "report {pc} …", words="Pick the outcome of a roll that {pc} has judged"),
    Key("i", "pc-sheet", "PC's sheet", "sheet {pc}", words="Read {pc}'s sheet"),
    Key("", "edit-pc", "change the sheet", "pc form {pc}", words="Change {pc}'s sheet"),
    Key("", "kit", "cards and gear", "pc kit {pc} …", words="Change {pc}'s cards, gear, items or gold"),
    Key("", "pc-use", "use a card", "pc use {pc} …", words="{pc} uses a card, a feature or an item"),
    Key("", "level", "level up", "pc level {pc}", words="{pc} gains a level"),
    Key("", "advance", "advancements", "pc advance {pc} …", words="Choose an advancement for {pc}"),
    Key("", "away", "away tonight", "pc away {pc}", words="{pc} is away tonight"),
    Key("R", "other-roll", "other rolls", "rolls …", words="Other rolls: reaction, group, tag team, any dice"),
    Key("C", "condition", "condition", "condition …", words="Lay a condition"),
    Key("E", "end", "end an effect", "end …", words="End a condition or another standing effect"),
    Key("-", "refuse", "refuse a phone's move", "retract …", words="Take out a player's move, or one of yours"),
    Key("P", "add-pc", "add a PC", "pc form", words="Add a PC"),
    Key("f", "gain-fear", "Fear", "fear +1", words="Gain a Fear"),
    Key("F", "spend-fear", "spend a Fear", "fear -1", words="Spend a Fear"),
    Key("b", "book", "GM's book", "book …", words="Open the GM's book"),
    Key("z", "rest", "rest", "rest …", words="The party takes a short or long rest"),
    Key("k", "countdown", "countdowns", "countdowns …", words="Start or tick a countdown"),
    Key("s", "scene", "next scene", "scene", words="Begin the next scene", waits=True),
    Key("S", "session", "next session", "session", waits=True),
    Key("a", "add", "adversary", "add …", words="Add an adversary, or several of a kind"),
    Key("A", "encounter", "encounters", "encounters …", words="Prepare or start an encounter"),
    Key("[", "previous-foe", "step through foes", "step foe -1"),
    Key("]", "next-foe", "step through foes", "step foe +1"),
    Key("d", "damage", "damage", "damage {foe} …", words="Deal damage to {foe}"),
    Key("x", "attack", "attack", "attack {foe} spotlight {pc}", words="{foe} attacks {pc}"),
    Key("e", "use", "feature", "use {foe} spotlight …", words="{foe} uses one of its features"),
    Key("X", "attack-with", "attack with…", "attack {foe} spotlight …", words="{foe} attacks whom you choose"),
    Key("g", "spotlight", "spotlight it", "spotlight {foe} ask", words="Spotlight {foe}"),
    Key("v", "foe-sheet", "its whole sheet", "sheet {foe}", words="Read the whole sheet of {foe}"),
    Key("D", "dismiss", "dismiss", "dismiss {foe}", words="{foe} leaves the scene", waits=True),
    Key("space", "tick", "tick", "tick {foe}", words="Tick {foe}, to act on several together"),
    Key("*", "tick-all", "tick all", "tick all", words="Tick every adversary"),
]
ARROWS = [
    Key("up", "foe-above", "select a foe", "step foe -1"),
    Key("down", "foe-below", "select a foe", "step foe +1"),
]
"""For a game that has no other use for them."""
FIRST_KEYS = {
    "seat-1": "Select a PC",
    "roll": "Roll, or take a call: 14h 16",
    "gain-fear": "Gain a Fear",
    "countdown": "Start or tick a countdown",
    "rest": "Rest",
    "add": "Add an adversary",
    "foe-above": "Select an adversary",
    "damage": "Deal damage to it",
    "attack": "It attacks the selected PC",
    "use": "It uses a feature",
    "undo": "Undo your last move",
    "journal": "Journal: put an old move right",
}
BAR = ("roll", "damage", "attack", "use", "add", "gain-fear", "countdown", "rest")
"""In an order that never changes. A narrow screen leaves out the last."""

_IN_A_FIGHT = ("damage", "attack", "use")
_WHEN_WON = ("scene", "dismiss")
_ON_TICKED = {
    "damage": ("damage {ticked} …", "Deal damage to the ticked adversaries"),
    "condition": ("condition {ticked} …", "Lay a condition on the ticked adversaries"),
    "dismiss": ("dismiss {ticked}", "The ticked adversaries leave the scene"),
}


def has_the_screen(context: picks.Context) -> bool:
    """From the GM's first move with an adversary until the last falls, or another tab is brought to the front."""
    front = context.selected.get("pane", context.content.frame.pages.first_pane)
    return front == "adversaries" and bool(fighting(context.campaign, context.content))


def in_hand(context: picks.Context) -> dict[str, str]:
    campaign, selected = context.campaign, context.selected
    names = {"ticked": counted(ticked, "adversary", "adversaries")} if (ticked := len(picks.ticked(context))) else {}
    foe = {"foe": campaign.foes[selected["foe"]].name} if "foe" in selected else {}
    pc = {"pc": campaign.party[selected["pc"]].name} if "pc" in selected else {}
    return names | (foe | pc if has_the_screen(context) else pc | foe)


def keys_now(context: picks.Context, keys: Sequence[Key], bar: Sequence[str]) -> Sequence[Key]:
    campaign, ticked = context.campaign, len(picks.ticked(context))
    fight = bool(ticked or fighting(campaign, context.content))
    won = not fight and bool(adversaries(campaign, context.content))

    def now(key: Key) -> Key:
        if ticked and key.id in _ON_TICKED:
            line, words = _ON_TICKED[key.id]
            key = key._replace(label=f"{key.label} {ticked}", line=line, words=words, cue=key.id not in bar)
        if key.id in bar:
            return key._replace(hint=fight or key.id not in _IN_A_FIGHT)
        return key._replace(cue=True) if won and key.id in _WHEN_WON else key

    return sorted(map(now, keys), key=lambda key: bar.index(key.id) if key.id in bar else len(bar))
