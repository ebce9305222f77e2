"""The keys and rows of the menu that both Hedge games have, and how a moment of play orders them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmscreen.engine.cards import MENU, Key
from gmscreen.engine.kinds import Context
from gmscreen.games.hedge.state import MOST_TRAVELLERS, C, Campaign

SHARED_KEYS = [
    *(Key(str(seat), f"seat-{seat}", "select a traveller", f"seat {seat}") for seat in range(1, MOST_TRAVELLERS + 1)),
    Key("r", "roll", "roll traits", "roll {pc} …", words="{pc} rolls an Attribute and a Skill"),
    Key("", "hurt", "damage", "hurt {pc} …", words="{pc} takes damage"),
    Key("", "heal", "heal", "heal {pc} …", words="Heal {pc}'s wounds"),
    Key("", "tend", "tend", "tend {pc}", words="Stop {pc} from bleeding out"),
    Key("", "conscious", "stay conscious", "conscious {pc}", words="{pc} rolls Stamina to stay conscious"),
    Key("W", "willpower", "Willpower", "willpower {pc} …", words="Change {pc}'s Willpower"),
    Key("G", "glamour", "Glamour", "glamour {pc} …", words="Change {pc}'s Glamour"),
    Key("L", "clarity", "Clarity", "clarity {pc} …", words="Change {pc}'s Clarity"),
    Key("I", "integrity", "Integrity", "integrity {pc} …", words="Change {pc}'s Integrity"),
    Key("i", "pc-sheet", "their sheet", "sheet {pc}", words="Read {pc}'s sheet"),
    Key("", "edit-pc", "change the sheet", "pc edit {pc} …", words="Change {pc}'s sheet"),
    Key("p", "pool", "roll dice", "pool …", words="Roll a number of dice"),
    Key("R", "other-roll", "other rolls", "rolls …", words="Other rolls: teamwork, contested, extended"),
    Key("P", "add-pc", "add a traveller", "pc add …", words="Add a traveller"),
    Key("s", "scene", "next scene", "scene", words="Begin the next scene", waits=True),
    Key("S", "session", "next session", "session", waits=True),
    # A card leads most of an evening here, and Enter is the card's.
    Key("space", "menu-too", "menu", MENU, words="Open the menu"),
]
LAST_OF_THE_FIRST_KEYS = {
    "seat-1": "Select a traveller",
    "roll": "They roll Attribute + Skill",
    "pool": "Roll a number of dice",
    "undo": "Undo your last move",
    "journal": "Journal: put an old move right",
}


class Moment(NamedTuple):
    """What play calls for now, as the ids of keys."""

    bar: Sequence[str]
    """A narrow screen leaves out the last."""
    likely: Sequence[str] = ()
    """The rows that lead the menu. Any that would be refused is left out of it."""


NOBODY_YET = Moment(("add-pc", "pool"), ("add-pc",))


def in_hand(context: Context[C, None]) -> dict[str, str]:
    party, pc = context.campaign.party, context.selected.get("pc", "")
    return {"pc": party[pc].name} if pc in party else {}


def apt(campaign: Campaign, pc: str) -> dict[str, object]:
    """For the rows that are only sometimes of use, whether they are now. `pc` is the selected traveller."""
    traveller = campaign.party[pc]
    return {"heal": campaign.track(pc).marked, "clarity": traveller.max_clarity, "integrity": traveller.has_integrity}


def keys_at(moment: Moment, of_use: Mapping[str, object], keys: Sequence[Key]) -> Sequence[Key]:
    opener = next((key for key in keys if key.line == MENU and key.key), None)

    def now(key: Key) -> Key:
        if key.line == MENU:
            return key._replace(label="menu", hint=key is opener)
        place = moment.likely.index(key.id) + 1 if key.id in moment.likely else 0
        return key._replace(hint=key.hint or key.id in moment.bar, leads=place, idle=not of_use.get(key.id, True))

    bar = moment.bar
    return sorted(map(now, keys), key=lambda key: bar.index(key.id) if key.id in bar else len(bar))
