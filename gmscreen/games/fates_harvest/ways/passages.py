"""Going on with time that a drain has stopped part-way, or stopping there."""

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Move, Passage
from gmscreen.games.fates_harvest.tables import duration
from gmscreen.games.fates_harvest.ways import clock, ground, search, travel
from gmscreen.games.hedge.state import answer, awaited

IF_STOPPED = {
    "wait": "",
    "search": "The roll counts for nothing.",
    "journey": "The journey is given up.",
    "path": "No path is found.",
    "rejoin": "The groups stay apart.",
}


def _take(move: Move, pc: str) -> Passage:
    """The latest or, when a move is played again, the one that it first answered."""
    theirs = [each for each in move.campaign.passages if not pc or pc in each.who]
    if not theirs:
        raise Refused("The clock has not stopped part-way" + f" for {move.campaign.called(pc) if pc else 'anyone'}.")
    passage = next((each for each in theirs if awaited(each.key) in move.answering), theirs[0])
    answer(move, passage.key)
    return passage


def go_on(move: Move, pc: str = "") -> None:
    passage, began = _take(move, pc), move.campaign
    if not clock.spend(move, passage):
        return
    match passage.kind:
        case "search":
            search.settle(move, passage)
        case "journey":
            travel.arrive(move, passage.who)
        case "path":
            ground.regain_path(move, passage.who)
        case "rejoin":
            ground.meet(move, passage.pc, passage.other, began)


def stop(move: Move, pc: str = "") -> None:
    passage, campaign = _take(move, pc), move.campaign
    move.update(passages=tuple(each for each in campaign.passages if each != passage))
    move.say(f"They stop there, {duration(passage.left)} early. {IF_STOPPED[passage.kind]}".strip())
    if passage.kind == "journey" and campaign.journey:
        move.update(journey=None)
        move.record(facts.StoppedShort(campaign.journey.to, who=campaign.named(passage.who)))


def has_a_purpose(campaign: Campaign, passage: Passage) -> bool:
    """Whether what the time was being spent on is still under way."""
    if not passage.who:
        return False
    match passage.kind:
        case "search":
            return any(each.leader == passage.pc and not each.found for each in campaign.searches)
        case "journey":
            return campaign.journey is not None
        case "path":
            return any(campaign.ground(pc).off_path for pc in passage.who)
        case "rejoin":
            return passage.pc in campaign.inside and passage.other in campaign.inside
    return True


def tidy(move: Move) -> None:
    """After every move, since anyone may have left and anything may have ended."""
    campaign, kept = move.campaign, []
    for old in campaign.passages:
        passage = replace(old, who=tuple(pc for pc in old.who if pc in campaign.inside))
        if has_a_purpose(campaign, passage):
            kept.append(passage)
        else:
            move.say(f"The rest of the time, {duration(passage.left)}, does not pass.", "aside")
    move.update(passages=tuple(kept))
