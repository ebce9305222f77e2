"""Pick lists of runners and trods."""

from collections.abc import Callable, Sequence

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import counted
from gmscreen.games.changeling.chases import runners, terms, trods
from gmscreen.games.changeling.state import MOST_DOTS, Campaign
from gmscreen.games.hedge.picks import PC

Context = kinds.Context[Campaign, None]


def among(noun: str, ids: Callable[[Campaign], list[str]], none: str = "Nobody in the chase fits.") -> Pick:
    def choices(context: Context) -> list[Choice]:
        campaign = context.campaign
        return [
            Choice(who, runners.name_of(campaign, who), home="party" if who in campaign.party else "running_against")
            for who in (ids(campaign) if campaign.chase else ())
        ]

    return Pick(noun, choices, none)


def _any_runner(context: Context) -> list[Choice]:
    """The travellers of a split party's other chases come last."""
    campaign = context.campaign
    elsewhere = [
        Choice(pc, campaign.party[pc].name, "in another chase", rank=1, home="party")
        for chase in campaign.other_chases
        for pc in runners.company(campaign, chase)
    ]
    taken = [
        Choice(pc, campaign.party[pc].name, "a captive", rank=2, home="party")
        for pc in (runners.captives(campaign) if campaign.chase else ())
    ]
    return [*RUNNER.choices(context), *elsewhere, *taken]


def _kept(context: Context) -> list[Choice]:
    return [
        Choice(who, each.opponent.name, terms.kept_summary(each), home="opponents")
        for who, each in context.campaign.opponents.items()
    ]


def _trods(context: Context) -> list[Choice]:
    return [
        Choice(id_, trod.name, counted(trods.rating(trod).value, "dot"), about=[f"{trods.rating(trod)}."], home="trods")
        for id_, trod in context.campaign.trods.items()
    ]


class _TrodOrRating(Pick):
    def values(self, context: kinds.Context[Frozen, object]) -> list[Choice]:
        return [*super().values(context), Choice("0", "No trod", value=0)]

    def best(self, text: str, choices: Sequence[Choice]) -> tuple[int, Choice]:
        if not kinds.BARE_NUMBER.fullmatch(text):
            return TROD.best(text, [choice for choice in choices if choice.home])
        if text not in map(str, range(MOST_DOTS + 1)):
            raise Refused(f"A trod's rating runs from 1 to {MOST_DOTS}, or 0 for no trod.")
        return 0, Choice(text, value=int(text))


def _bodies(context: Context) -> list[Choice]:
    running, kept = context.campaign.running_against, KEPT.choices(context)
    return [
        *PC.choices(context),
        *(Choice(who, each.name, "opponent", home="running_against") for who, each in running.items()),
        *(each for each in kept if each.id not in running and each.id not in context.campaign.party),
    ]


ANYBODY = Pick("traveller or opponent", _bodies, PC.none)
RUNNER = among("runner", runners.everyone)
ANY_RUNNER = Pick("runner", _any_runner, RUNNER.none)
KEPT = Pick("kept opponent", _kept, "No opponent is kept yet.")
TRAVELLER = among("traveller", runners.travellers)
RIVAL = among("rival", runners.rivals)
OPPONENT = among("opponent", lambda campaign: list(runners.in_hand(campaign).opponents), "There is no opponent.")
TROD = Pick("trod", _trods, "No trod is kept yet. Add one, or give a rating from 1 to 5.")
_RATINGS = [Choice(str(dots), f"A {dots}-dot trod", value=dots) for dots in range(1, MOST_DOTS + 1)]
TROD_OR_RATING = _TrodOrRating("trod or rating", choices=lambda context: [*_trods(context), *_RATINGS])


def suggested(noun: str, *examples: str) -> Kind:
    """Free text, with examples that give way as soon as anything is typed."""
    return kinds.text(noun).suggesting(lambda context: [] if context.query else [Choice(each) for each in examples])
