"""The search for a way out, whose goal rises as the hours pass."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Move, Passage, Search
from gmscreen.games.fates_harvest.tables import PACES, Familiarity, band_at, duration
from gmscreen.games.fates_harvest.ways import clock
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import flipped

SPECIALTY = "hedge"


def in_hand(campaign: Campaign) -> Search:
    if campaign.search is None:
        raise Refused("No search is under way. Start one first.")
    return campaign.search


def pace(search: Search) -> int:
    return PACES[search.familiarity][0]


def searchers(campaign: Campaign, search: Search) -> list[str]:
    """Those whose time the search takes."""
    helpers = (pc for pc in search.helpers if campaign.inside[pc].behind == campaign.inside[search.leader].behind)
    return list(dict.fromkeys([*campaign.company(search.leader), *helpers]))


def goal(campaign: Campaign, later: int = 0) -> int:
    return band_at(clock.minutes_inside(campaign) + later).goal


def pool(campaign: Campaign, search: Search, pc: str) -> Working:
    traveller = campaign.party[pc]
    practised = SPECIALTY in traveller.specialties
    working = travellers.trait_pool(traveller, "intelligence", "investigation")
    working = working.plus(campaign.wyrd(pc), "Wyrd").plus(practised, "Specialty")
    # An untrained mortal has taken this -3 already.
    stranger = not (campaign.is_fae(pc) or practised) and traveller.dots("investigation") > 0
    working = working.plus(-3 * stranger, "mortal").plus(2 * search.known, "known gate")
    ground = campaign.ground(pc)
    working = working.plus(-3 * ground.chased, "chased").plus(-3 * ground.off_path, "off the path")
    return campaign.burdened(pc, working)


def start(
    move: Move, pc: str, familiarity: Familiarity, helpers: Sequence[str] = (), known: bool = False, limit: int = 0
) -> None:
    number = 1 + max((each.number for each in move.campaign.searches), default=0)
    if (old := move.campaign.search) and not old.found:
        move.update(other_searches=(*move.campaign.other_searches, old))
    for other in move.campaign.other_searches:
        if pc in searchers(move.campaign, other):
            raise Refused(f"{move.campaign.called(other.leader)} is searching already. Change that search, or end it.")
    for each in (pc, *helpers):
        clock.stay_of(move.campaign, each)
    search = Search(pc, familiarity, tuple(each for each in helpers if each != pc), known, limit, number=number)
    move.update(search=search)
    move.record(facts.SearchBegan(move.campaign.called(pc)))
    move.say(f"It takes {goal(move.campaign)} successes for now, at {duration(pace(search))} a roll.")
    move.foresee(f"{pool(move.campaign, search, pc)}.", "aside")


def roll(
    move: Move, bonus: int = 0, willpower: bool = False, got: Throw | None = None, helped: Sequence[Throw] = ()
) -> None:
    campaign, search = move.campaign, in_hand(move.campaign)
    if search.found:
        raise Refused("The gate is found already. Leave by it, or end the search.")
    who = tuple(searchers(campaign, search))
    clock.must_be_free(move, who)
    if elsewhen := [campaign.called(pc) for pc in search.helpers if pc not in who]:
        move.want(
            f"{facts.they_are(tuple(elsewhen))} on another clock, and cannot help. Have them rejoin, or stop helping."
        )
    working = rolls.modified(move, pool(campaign, search, search.leader), bonus)
    if willpower:
        working = travellers.spend_willpower(move, search.leader, working)
    # A called result has the helpers' dice in it already.
    rolling = () if got else [pc for pc in search.helpers[len(helped) :] if not campaign.track(pc).down]
    throws = [rolls.roll(move, f"{campaign.called(pc)} helps", pool(campaign, search, pc), by=pc) for pc in rolling]
    working = rolls.with_help(working, [*helped, *throws])
    needed = goal(campaign, pace(search))
    throw = rolls.roll(
        move,
        f"{campaign.called(search.leader)} searches",
        working,
        got=got,
        need=needed - search.total,
        by=search.leader,
    )
    if throw.dramatic:
        move.say("The trail was false.")
    passage = Passage(
        "search", who, pace(search), search.leader, total=0 if throw.dramatic else search.total + throw.successes
    )
    if clock.spend(move, passage):
        settle(move, passage)


def settle(move: Move, passage: Passage) -> None:
    """A roll counts once its time is spent."""
    while in_hand(move.campaign).leader != passage.pc:
        take_turns(move)
    search, needed = in_hand(move.campaign), goal(move.campaign)
    search = replace(search, total=passage.total, rolls=search.rolls + 1, found=passage.total >= needed)
    move.update(search=search)
    move.say(f"{search.total} of {needed} successes so far.")
    if search.found:
        finders = [pc for pc in searchers(move.campaign, search) if pc in passage.who]
        for pc in finders:
            clock.change_stay(move, pc, found_gate=True)
        move.record(facts.GateFound(who=move.campaign.named(finders)), "banner")
    elif search.limit and search.rolls >= search.limit:
        move.update(search=None)
        move.say("The search is out of rolls.", "ill")


def take_turns(move: Move) -> None:
    """Bring the next group's search to the screen."""
    if not move.campaign.other_searches:
        raise Refused("No other group is searching.")
    search, (following, *rest) = move.campaign.search, move.campaign.other_searches
    move.update(search=following, other_searches=(*rest, search) if search and not search.found else tuple(rest))
    move.say(f"Back to {move.campaign.called(following.leader)}'s search: {following.total} of {goal(move.campaign)}.")


def set_ground(move: Move, familiarity: Familiarity) -> None:
    move.update(search=replace(in_hand(move.campaign), familiarity=familiarity))
    move.say(f"Each roll now takes {duration(PACES[familiarity][0])}.")


def toggle_known(move: Move) -> None:
    known = flipped(move, in_hand(move.campaign).known)
    move.update(search=replace(in_hand(move.campaign), known=known))
    move.say("A well-known gate is nearby, which adds 2 dice." if known else "No well-known gate is nearby.")


def toggle_helper(move: Move, pc: str) -> None:
    search = in_hand(move.campaign)
    clock.stay_of(move.campaign, pc)
    if pc == search.leader:
        raise Refused(f"{move.campaign.called(pc)} leads the search.")
    helpers = tuple(each for each in search.helpers if each != pc)
    if flipped(move, pc in search.helpers):
        helpers += (pc,)
    move.update(search=replace(search, helpers=helpers))
    move.say(f"Helping: {listed(map(move.campaign.called, helpers)) or 'nobody'}.")


def end(move: Move) -> None:
    in_hand(move.campaign)
    move.update(search=None)
    move.say("The search is over.")
