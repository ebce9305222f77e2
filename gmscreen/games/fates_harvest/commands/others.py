"""Lines for NPCs and the ensorcelled."""

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Choice
from gmscreen.engine.registry import Topic, arg
from gmscreen.games.fates_harvest.commands import arguments
from gmscreen.games.fates_harvest.rules import others
from gmscreen.games.hedge.commands.arguments import PC
from gmscreen.games.hedge.commands.party import SHEET

OTHERS = Topic("NPCs and the ensorcelled")


def _patrons(context: arguments.Context) -> list[Choice]:
    campaign = context.campaign
    return [*(Choice(pc, campaign.called(pc)) for pc in campaign.party if campaign.is_fae(pc)), Choice("none")]


OTHERS.command(
    "opponent add", "Add someone who is not of the party, such as a rival", arg("name", kinds.name()), *SHEET
)(others.add_npc)
OTHERS.command("opponent switch", "Make a traveller an NPC, or an NPC a traveller", arg("pc", PC))(others.change_sides)
OTHERS.command("opponent remove", "Take an NPC off the screen", arg("pc", arguments.NPC))(others.remove_npc)
OTHERS.command(
    "ensorcel",
    "Bind a mortal to a changeling, or to none",
    arg("pc", arguments.MORTAL),
    arg("patron", kinds.name("patron").suggesting(_patrons)),
)(others.ensorcel)
arguments.menu(
    OTHERS,
    "others",
    "What can be done with NPCs and the ensorcelled",
    lambda _: [
        ("Add an NPC", "such as a rival", f"opponent add {MORE}"),
        ("Switch sides", "traveller or NPC", f"opponent switch {MORE}"),
        ("Remove an NPC", "", f"opponent remove {MORE}"),
        ("Ensorcel a mortal", "or release", f"ensorcel {MORE}"),
    ],
)
