"""Lines for walking a trod, and the card that leads it."""

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg, flag, option, optional
from gmscreen.engine.text import StyledLine
from gmscreen.engine.words import listed, sentence
from gmscreen.games.changeling import picks
from gmscreen.games.changeling.chases import trods
from gmscreen.games.changeling.chases.chase_lines import DANGER, DEADLINE
from gmscreen.games.changeling.state import MOST_DOTS, Campaign
from gmscreen.games.changeling.walks import route, walking
from gmscreen.games.hedge.picks import PC

WALKS = Topic("Walking a trod")


def _stops(context: picks.Context) -> list[Choice]:
    trod = context.campaign.trods.get(context.args.get("trod", ""))
    return [Choice(str(n), str(n), route.label(trod, n)) for n in range(route.last_stop(trod) + 1)] if trod else []


def _off_the_path(context: picks.Context) -> list[Choice]:
    walkers = route.on_the_path(context.campaign) if context.campaign.walk else []
    return [each for each in PC.choices(context) if each.id not in walkers]


_OFF_THE_PATH = Pick("traveller off the path", _off_the_path, "Everybody is on the path.")

WALKS.command(
    "walk start",
    "Set out along a trod, milestone by milestone",
    arg("trod", picks.TROD),
    option("who", PC.several(), "who goes, if not everyone"),
    option("from", kinds.number("stop", 0, MOST_DOTS + 1).suggesting(_stops), "the stop that they start at"),
    flag("back", "towards the trod's start"),
)(walking.start)
WALKS.command(
    "walk on", "Walk to the next stop, and name it if it has no name", optional("place", kinds.name("place"))
)(walking.go_on)
WALKS.command("walk back", "Turn back along the trod")(walking.turn_back)
WALKS.command("walk stop", "End the walk where they stand")(walking.stop)
WALKS.command(
    "walk stray",
    "Stray from the path, which starts a chase",
    option("who", PC.several(), "who strays, if not everyone"),
    option(
        "in", kinds.one_of("ground", {"hedge": "off the path", "thorns": "Speed 15, +3 dice"}), "how far they stray"
    ),
    DEADLINE,
    DANGER,
    optional("goal", kinds.text("goal")),
)(walking.stray)
WALKS.command("walk race", "Race an opponent or a deadline to the next stop", DEADLINE, DANGER)(walking.race)
WALKS.command("walk join", "Somebody joins the walk, or finds the path again", arg("who", _OFF_THE_PATH.several()))(
    walking.join
)

_STOP = Offer("X", "stop", "walk stop")


def card(campaign: Campaign) -> Card | None:
    if campaign.walk is None:
        return None
    trod, astray, ahead = route.trod_of(campaign), campaign.walk.astray, route.ahead(campaign)
    astray = tuple(pc for pc in astray if pc in campaign.at_large)
    if not (astray or route.on_the_path(campaign)):
        return Card("Nobody is on the path", [["The Thorns have taken everyone who walked it."]], [_STOP], "ill")
    fit = ",".join(pc for pc in astray if not campaign.track(pc).down)
    ways_back = [Offer("f", "they seek the path", f"walk stray who={fit}")] * bool(fit)
    ways_back += [Offer("j", "somebody rejoins", f"walk join {MORE}")] * bool(astray)
    if not route.on_the_path(campaign):
        body: list[StyledLine] = [[f"Finding {trod.name} again is a chase, and then the walk can go on."]]
        first, *rest = [*ways_back, _STOP]
        return Card("Nobody is on the path", body, [first._replace(key="enter"), *rest], "ill")
    arriving = ahead == route.destination(campaign)
    offers = [
        Offer("enter", "arrive" if arriving else "walk on", "walk on", "walk-on"),
        *[Offer("m", "name it", f"walk on {MORE}")] * (not trods.stops(trod)[ahead]),
        *ways_back,
        Offer("l", "all stray", "walk stray"),
        *[Offer("o", "some stray", f"walk stray who={MORE}")] * (len(route.on_the_path(campaign)) > 1),
        Offer("v", "race", f"walk race {MORE}"),
        Offer("z", "turn back", "walk back"),
        _STOP,
    ]
    body = [[sentence(f"Off the path: {listed(map(campaign.called, astray))}")]] * bool(astray)
    return Card(f"Next: {route.label(trod, ahead)}", body, offers, "good")
