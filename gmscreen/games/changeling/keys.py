"""Changeling's keys and rows of the menu, and which of them each moment calls for."""

from gmscreen.engine.cards import Key
from gmscreen.games.changeling.chases import runners
from gmscreen.games.changeling.state import Campaign
from gmscreen.games.hedge import keys as shared
from gmscreen.games.hedge.keys import LAST_OF_THE_FIRST_KEYS, NOBODY_YET, SHARED_KEYS, Moment

KEYS = [
    Key("c", "chase", "chase", "chase …", words="Set out for a goal, which starts a chase"),
    Key("e", "edge", "the Edge", "edge …", words="Give someone the Edge"),
    Key("d", "approach", "the turn's pool", "approach …", words="Change the turn's Attribute and Skill"),
    Key("f", "price", "price of failure", "price …", words="Change what a failure costs"),
    Key("o", "opponent", "add an opponent", "opponent add …", words="Add a pursuer or a quarry"),
    Key("a", "adjust", "adjust the chase", "adjust …", words="Change the chase: ground, deadline, runners"),
    Key("v", "workings", "explain the numbers", "workings", words="Read where the chase's numbers come from"),
    Key("x", "switch", "the other chase", "switch", words="Turn to the other chase"),
    Key("", "split", "split the party", "chase who=…", words="Split the party: some set out for another goal"),
    Key("", "finish", "end the chase", "finish", words="End the chase"),
    Key("t", "trods", "trods", "trods …", words="Read, travel or add a trod"),
    Key("", "walk", "walk a trod", "walk start …", words="Walk a trod, milestone by milestone"),
    Key("", "walk-on", "walk on", "walk on", words="Walk on to the trod's next stop"),
    Key("", "walk-stray", "stray", "walk stray …", words="Stray from the path, which starts a chase"),
    Key("", "walk-race", "race", "walk race …", words="Race an opponent or a deadline to the next stop"),
    Key("", "walk-back", "turn back", "walk back", words="Turn back along the trod"),
    Key("", "walk-join", "join the walk", "walk join …", words="Somebody joins the walk"),
    Key("", "walk-stop", "stop walking", "walk stop", words="End the walk where they stand"),
    Key("C", "condition", "Condition", "condition {pc} …", words="{pc} gains a Condition"),
    Key("E", "lift", "end a Condition", "lift {pc} …", words="{pc} resolves a Condition"),
    Key("", "rescue", "rescue", "rescue …", words="Rescue a captive, or give up a win"),
    Key("", "free", "free a captive", "free …", words="A captive gets out, with no rescue"),
    Key("H", "health", "wounds", "wounds {pc}", words="Change {pc}'s wounds, Health or armour"),
    Key("D", "worsen", "worsen a failure", "worsen …", words="Make the last failure dramatic, for a Beat"),
    Key("A", "whereabouts", "say where they are", "whereabouts …", words="Say where the travellers are"),
    Key("B", "bedlam", "Bedlam", "bedlam …", words="Someone incites Bedlam"),
    Key("b", "book", "reference", "show card …", words="Look up a rule"),
    *SHARED_KEYS,
    Key("", "tilt", "Tilt", "tilt {pc} …", words="{pc} suffers a Tilt"),
    Key("", "recover", "end a Tilt", "recover {pc} …", words="{pc} recovers from a Tilt"),
    Key("", "steady", "master panic", "steady {pc}", words="{pc} tries to master their panic"),
    Key("", "fate", "a fate", "fate {pc} …", words="{pc} meets a fate in the Thorns"),
    Key("K", "breaking", "breaking point", "breaking {pc} …", words="{pc} faces a breaking point"),
    Key("T", "beats", "Beats", "beats {pc} …", words="Change {pc}'s Beats"),
]
FIRST_KEYS = {
    "chase": "Set out for a goal: a chase",
    "opponent": "Add a pursuer or a quarry",
    "adjust": "Change the chase",
    "trods": "Walk a trod, or add one",
    "condition": "Lay a Condition",
    "health": "Wounds and Health",
    "book": "Look up a rule",
    **LAST_OF_THE_FIRST_KEYS,
}


def moment(campaign: Campaign) -> Moment:
    if not campaign.party:
        return NOBODY_YET
    if campaign.chase and not campaign.chase.over:
        likely = ("switch", "adjust", "opponent", "edge", "approach", "price")
        return Moment(("adjust", "condition", "roll", "pool", "book"), likely)
    rescue = ("rescue",) * bool(campaign.captives)
    if campaign.walk and not campaign.chase:
        walking = ("walk-on", "walk-stray", "walk-race", "walk-back")
        return Moment(("roll", "condition", "pool", "book"), (*walking, *rescue))
    setting_out = ("switch", "finish", *rescue, "chase", "walk", "trods")
    return Moment(("chase", "trods", "roll", "condition", "pool", "book"), setting_out)


def apt(campaign: Campaign, pc: str) -> dict[str, object]:
    last = campaign.last_roll
    someone_won = campaign.chase and runners.having(campaign, "won", runners.travellers(campaign))
    return shared.apt(campaign, pc) | {
        "lift": campaign.conditions.get(pc),
        "recover": campaign.carried(pc).tilts,
        "rescue": campaign.captives or someone_won,
        "free": campaign.captives,
        "worsen": last and last.result == "failure",
        "walk": campaign.trods,
    }
