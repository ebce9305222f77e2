"""Fate's Harvest, put together for the shell."""

from gmscreen.commands.fates_harvest import cards, clock, duels, gates, keys, reference, status, traces, ways
from gmscreen.commands.hedge import keys as shared_keys
from gmscreen.commands.hedge import party, time, topics
from gmscreen.commands.registry import registry
from gmscreen.games import Game, Place, Question
from gmscreen.rules.fates_harvest import upkeep
from gmscreen.rules.fates_harvest.state import Campaign


def _opening(campaign: Campaign) -> str:
    if campaign.inside:
        return f"{campaign.name}, in mid-play. The hours are passing."
    return f"{campaign.name} begins, on this side of the Hedge."


GAME: Game[Campaign, None] = Game(
    id="fates-harvest",
    state=Campaign,
    lore=lambda campaign: None,
    check=upkeep.check,
    commands=registry(
        gates.GATES,
        clock.CLOCK,
        ways.SEARCH,
        ways.TRAVEL,
        gates.MORTALS,
        clock.SINS,
        traces.TRACES,
        duels.DUELS,
        *topics.TOPICS,
        reference.REFERENCE,
    ),
    keys=[*keys.KEYS, *shared_keys.KEYS],
    place=lambda campaign: Place(campaign.session, f"session {campaign.session}, scene {campaign.scene}"),
    status=status.status,
    status_lines=status.status_lines,
    questions=(
        Question("Who goes into the Hedge?", "pc add", hint="A name is enough. Or: Ash wyrd=3, or Bram kind=mortal"),
        Question("Who rolls the travellers' dice?", "set dice", time.DICE_CHOICES),
        Question("Which rows for time inside help shaping?", "set shaping", traces.STAY_CHOICES),
    ),
    select=party.mend_selection,
    aftermath=upkeep.follow,
    card=cards.card,
    opening=_opening,
    findable=lambda asking: reference.findable(),
)
