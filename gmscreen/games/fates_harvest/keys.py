"""The keys and rows of the menu in Fate's Harvest, and which of them each moment calls for."""

from gmscreen.engine.cards import Key
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.games.hedge import keys as shared
from gmscreen.games.hedge.keys import LAST_OF_THE_FIRST_KEYS, NOBODY_YET, SHARED_KEYS, Moment

KEYS = [
    Key("e", "enter", "enter", "threshold …", words="Go into the Hedge"),
    Key("c", "wait", "time", "wait …", words="Let time pass"),
    Key("w", "where", "ground", "where …", words="Change the ground: path, depth, pursuit"),
    Key("f", "seek", "find a gate", "seek start …", words="Search for a way out"),
    Key("", "seek-helper", "helpers", "seek helper …", words="Someone helps the search, or stops helping"),
    Key("", "seek-ground", "familiar ground", "seek ground …", words="Say how well the searcher knows this ground"),
    Key("", "seek-known", "well-known gate", "seek known", words="A well-known gate is near the search, or no longer"),
    Key("t", "travel", "travel", "travel start …", words="Set out on a journey"),
    Key("x", "leave", "leave", "leave …", words="Come out of the Hedge"),
    Key("d", "duel", "duel", "duel start …", words="Begin a duel"),
    Key("g", "gates", "gates", "gates …", words="Make, open, note or change a gate"),
    Key("m", "mortals", "mortals' ways", "mortals …", words="A mortal finds a way in"),
    Key("", "split", "split the party", "split …", words="Split the party: some go their own way"),
    Key("", "rejoin", "rejoin", "rejoin …", words="One group rejoins another"),
    Key("", "gate-behind", "walk on", "gate behind …", words="Walk on, and leave the gate behind"),
    Key("O", "others", "NPCs, ensorcelled", "others …", words="Add an NPC, or ensorcel a mortal"),
    Key("H", "body", "wounds", "wounds {pc}", words="Change {pc}'s wounds, Health or armour"),
    Key("C", "sin", "sin", "sin {pc} …", words="{pc} commits a sin"),
    Key("h", "shape", "shape", "shape …", words="Someone shapes the Hedge"),
    Key("k", "track", "track", "track …", words="Follow someone's trace"),
    Key("M", "marks", "rulers' marks", "marks …", words="Add, read or end a ruler's mark"),
    Key("b", "reference", "reference", "show card …", words="Look up a rule"),
    *SHARED_KEYS,
]
FIRST_KEYS = {
    "enter": "Go into the Hedge",
    "wait": "Let time pass",
    "where": "On or off the path, Near or Deep",
    "travel": "Set out on a journey",
    "seek": "Search for a way out",
    "leave": "Come out of the Hedge",
    "reference": "Look up a rule",
    **LAST_OF_THE_FIRST_KEYS,
}


def moment(campaign: Campaign) -> Moment:
    if not campaign.party:
        return NOBODY_YET
    if campaign.duel and not campaign.duel.loser:
        return Moment(("body", "willpower", "pool"), ("body", "willpower", "glamour"))
    if not campaign.travelling:
        return Moment(("enter", "gates", "roll", "pool", "reference"), ("enter", "mortals", "gates"))
    rejoin = ("rejoin",) * (len(campaign.groups) > 1)
    if campaign.search or campaign.journey:
        searching = ("seek-helper", "seek-ground", "seek-known")
        return Moment(("wait", "where", "roll", "pool", "reference"), (*searching, *rejoin, "wait", "where"))
    return Moment(
        ("wait", "where", "travel", "seek", "leave", "pool"), (*rejoin, "wait", "where", "travel", "seek", "leave")
    )


def apt(campaign: Campaign, pc: str) -> dict[str, object]:
    return (
        shared.apt(campaign, pc)
        | dict.fromkeys(("seek-helper", "seek-ground"), campaign.search)
        | dict.fromkeys(("where", "seek", "travel", "leave", "split", "gate-behind"), campaign.inside)
        | {"rejoin": len(campaign.groups) > 1, "enter": len(campaign.inside) < len(campaign.party)}
    )
