"""The Hedge's Speed, Initiative and pool, and everyone's target, each with its working."""

from gmscreen.games.changeling.chases.runners import against, in_hand, travellers
from gmscreen.games.changeling.chases.trods import rating_underfoot
from gmscreen.games.changeling.state import HEDGE, HEDGE_TARGET, Campaign
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import FULL_INTEGRITY, SKILLS, Traveller
from gmscreen.games.hedge.travellers import trait_pool

ORDINARY_TARGET = 5
_MOST_DEBT = 3
_KNOWLEDGE = {"none": 0, "some": -1, "intimate": -3}
_BEDLAM = {"none": 0, "incited": 2, "exceptional": 3}


def hedge_speed(campaign: Campaign) -> Working:
    thorns = in_hand(campaign).ground == "thorns"
    return Working("Speed", 10).plus(5 * thorns, "Thorns").plus(-rating_underfoot(campaign), "trod")


def hedge_initiative(campaign: Campaign) -> Working:
    party = [campaign.party[pc] for pc in travellers(campaign)]
    clearest = max((each.clarity for each in party if each.kind == "changeling"), default=0)
    return Working("Initiative", 10).plus(-clearest, "best Clarity").at_least(0)


def _is_fraying(traveller: Traveller) -> bool:
    if traveller.max_clarity:
        return 2 * traveller.clarity < traveller.max_clarity
    return traveller.has_integrity and 2 * traveller.integrity < FULL_INTEGRITY


def hedge_pool(campaign: Campaign) -> Working:
    chase, party = in_hand(campaign), travellers(campaign)
    # Good and bad cancel within one character, however many there are of each.
    moods = [set(campaign.conditions.get(pc, {}).values()) for pc in party]
    turns, bad, good = chase.turn - 1, moods.count({"bad"}), moods.count({"good"})
    return (
        Working("pool", 5)
        .plus(-rating_underfoot(campaign), "trod")
        .plus(turns, "turn" if turns == 1 else "turns")
        .plus(3 * (chase.ground == "thorns"), "Thorns")
        .plus(2 * (chase.edge == HEDGE), "Edge")
        .plus(2 * bool(chase.deadline), "deadline")
        .plus(bad, "bad Condition" if bad == 1 else "bad Conditions")
        .plus(-good, "good Condition" if good == 1 else "good Conditions")
        .plus(int(any(_is_fraying(campaign.party[pc]) for pc in party)), "low Clarity")
        .plus(_BEDLAM[campaign.bedlam], "Bedlam")
        .plus(chase.hedge_dice, "GM's call")
    )


def _pace(campaign: Campaign, who: str) -> tuple[int, int]:
    """Speed and Initiative."""
    if who == HEDGE:
        return hedge_speed(campaign).value, hedge_initiative(campaign).value
    sheet = campaign.party.get(who) or in_hand(campaign).opponents[who]
    halved = any(each.halves_speed for each in campaign.hindered_by(who).values())
    # In this edition wounds slow Initiative, and leave Speed alone.
    return sheet.speed // (1 + halved), max(0, sheet.initiative + campaign.track(who).penalty)


def _step(greater: int, lesser: int, steps: dict[int, int]) -> int:
    """The biggest step earned, where each is keyed by the ratio that earns it."""
    return max(step for ratio, step in steps.items() if greater >= ratio * lesser) if greater > lesser else 0


def target(campaign: Campaign, who: str) -> Working:
    chase = in_hand(campaign)
    if who == HEDGE:
        return Working("target", chase.hedge_target)
    runner = chase.runners[who]
    others = [other for other in against(campaign, who) if not campaign.track(other).down]
    working = Working("target", ORDINARY_TARGET if chase.ground == "outside" else HEDGE_TARGET)
    if others:
        speed, initiative = _pace(campaign, who)
        fastest, quickest = map(max, zip(*(_pace(campaign, other) for other in others), strict=True))
        working = working.plus(_step(fastest, speed, {1: 1, 2: 3, 10: 5}), "slower")
        quicker = "Initiative" + " after wounds" * bool(campaign.track(who).penalty)
        working = working.plus(-_step(initiative, quickest, {1: 1, 2: 2, 3: 3}), quicker)
    behind = max((chase.runners[other].lead for other in others), default=0) - runner.lead
    working = (
        working.plus(_KNOWLEDGE[runner.knows], "knows the way")
        .plus(-(runner.smaller or (chase.hedge_larger and HEDGE in others)), "smaller")
        .plus(2 * any(chase.runners[other].tireless for other in others), "tireless foe")
        .plus(chase.danger, "danger")
        .plus(max(0, min(behind, 2)), "head start")
    )
    return (working if chase.ground == "outside" else _in_the_hedge(campaign, who, working)).at_least(1)


def _in_the_hedge(campaign: Campaign, who: str, working: Working) -> Working:
    chase, traveller = in_hand(campaign), campaign.party.get(who)
    huntsman = traveller.kind == "huntsman" if traveller else chase.opponents[who].huntsman
    working = (
        working.plus(-(traveller or chase.opponents[who]).wyrd, "Wyrd")
        .plus(-min(chase.runners[who].debt, _MOST_DEBT), "Goblin Debt")
        .plus(-huntsman * (1 + (chase.ground == "thorns")), "Huntsman")
    )
    if traveller is None:
        return working
    return (
        working.plus(max(0, min(4 - traveller.clarity, 3)) if traveller.max_clarity else 0, "Clarity")
        .plus(min(chase.milestones, rating_underfoot(campaign)), "milestones")
        .plus(chase.deadline, "deadline")
    )


def pool(campaign: Campaign, who: str) -> Working | None:
    """None for a traveller who has no Skills on their sheet, and has not said."""
    working = _own_pool(campaign, who)
    return working and hindered(campaign, who, working)


def hindered(campaign: Campaign, who: str, working: Working) -> Working:
    """A pool for the turn's Attribute, less wounds, Tilts and Conditions."""
    chase = in_hand(campaign)
    working = campaign.hampered(who, campaign.burdened(who, working), chase.attribute)
    return working.plus(-chase.runners[who].tilts * (who in chase.opponents), "for Tilts")


def _own_pool(campaign: Campaign, who: str) -> Working | None:
    chase = in_hand(campaign)
    if who == HEDGE:
        return hedge_pool(campaign)
    if (dice := chase.runners[who].dice) is not None:
        return Working("pool", dice)
    if who in chase.opponents:
        return Working("pool", chase.opponents[who].pool)
    traveller = campaign.party[who]
    return trait_pool(traveller, chase.attribute, chase.skill) if traveller.traits.keys() & SKILLS else None
