"""Lines and cards for wounds."""

from collections.abc import Callable

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Pick
from gmscreen.engine.registry import DICE, Topic, arg, option, optional
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted
from gmscreen.games.hedge import picks, wounds
from gmscreen.games.hedge.health import DAMAGES
from gmscreen.games.hedge.state import C, Campaign, Play

HEALTH = (
    option("health", kinds.number("Health", 1, 30), "their Health boxes"),
    *(option(damage, kinds.number(f"{damage} wounds", 0, 30), f"{damage} wounds in all") for damage in DAMAGES),
)
BODY = (
    arg("pc", picks.PC),
    option("armor", kinds.number("armour", 0, 20), "their armour"),
    option("defense", kinds.number("Defense", 0, 20), "their Defense"),
    *HEALTH,
)
_HOW_MANY = arg("wounds", kinds.number("number of wounds", 1, 99, range(1, 11)))
_DAMAGE = kinds.one_of(
    "kind of damage", {"bashing": "fists and falls", "lethal": "blades and bullets", "aggravated": "the very worst"}
)


def topic(anyone: Pick) -> Topic:
    """`anyone` lists those who have a Health track in this game."""
    lines, who = Topic("Wounds"), arg("who", anyone)
    lines.command("hurt", "Deal damage", who, _HOW_MANY, arg("damage", _DAMAGE))(wounds.hurt)
    lines.command("heal", "Heal wounds, the least first", who, _HOW_MANY, optional("damage", _DAMAGE))(wounds.heal)
    lines.command("conscious", "Roll Stamina to stay conscious", who, DICE, picks.GOT)(wounds.stay_conscious)
    lines.command("tend", "Stop somebody from bleeding out", who)(wounds.tend)
    lines.command("wounds", "Read a traveller's wounds, and deal or heal some", arg("pc", picks.PC), query=True)(_card)
    return lines


def _card(move: Play[C], pc: str) -> Card:
    campaign, track = move.campaign, move.campaign.track(pc)
    offers = [
        Offer("enter", "deal damage", f"hurt {pc} {MORE}"),
        *[Offer("h", "heal", f"heal {pc} {MORE}")] * bool(track.marked),
        *[Offer("t", "tend them", f"tend {pc}")] * (track.plight == "bleeding out"),
        Offer("e", "set the numbers", f"body {pc} {MORE}"),
    ]
    return Card(f"{campaign.called(pc)}'s wounds", [[f"They have {track}."], [wounds.guard(campaign, pc)]], offers)


def stamina_card(campaign: Campaign, who: str, skip: Offer) -> Card | None:
    """It comes before the turn of one who is reeling."""
    if not campaign.track(who).owes_a_roll:
        return None
    line = f"conscious {who}"
    called = campaign.dice == "players" and who in campaign.party and campaign.travels(who)
    offers = [
        Offer("enter", "their result", f"{line} got={MORE}") if called else Offer("enter", "roll Stamina", line),
        Offer("=", "type successes", f"{line} got={MORE}"),
        skip,
    ]
    body = [["Every Health box is marked. They roll Stamina, with no wound penalty, and a failure knocks them out."]]
    return Card(f"Does {campaign.called(who)} stay conscious?", body, offers, "ill")


def _first_aid(pc: str, a_minute: str, tend: str = "enter", wait: str = "m") -> list[Offer]:
    return [Offer(tend, "somebody tends them", f"tend {pc}"), Offer(wait, "a minute passes", a_minute)]


def bleeding_card(campaign: Campaign, a_minute: Callable[[str], str]) -> Card | None:
    """`a_minute` gives the game's line that lets one pass for a traveller."""
    for pc in wounds.bleeding(campaign):
        left = campaign.track(pc).lethal
        body: list[StyledLine] = [["Each minute is another wound. ", dim(f"Minutes left: {left}.")]]
        return Card(f"{campaign.called(pc)} is bleeding out", body, _first_aid(pc, a_minute(pc)), "ill")
    return None


def with_bleeding(campaign: Campaign, card: Card, a_minute: str) -> Card:
    """For a card that must go on leading, such as a chase's."""
    for pc in wounds.bleeding(campaign):
        told = f"{campaign.called(pc)} is bleeding out, with {counted(campaign.track(pc).lethal, 'minute')} left."
        offers = [*card.offers, *_first_aid(pc, a_minute, "h", "M")]
        return card._replace(body=[*card.body, [Span(told, "bold ill")]], offers=offers)
    return card
