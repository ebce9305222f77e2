"""Lines and cards for wounds."""

from collections.abc import Callable

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Pick
from gmscreen.engine.registry import DICE, Topic, arg, option, optional
from gmscreen.engine.text import StyledLine, dim
from gmscreen.games.hedge import picks, wounds
from gmscreen.games.hedge.health import DAMAGES
from gmscreen.games.hedge.state import Campaign

HEALTH = (
    option("health", kinds.number("Health", 1, 30), "their Health boxes"),
    *(option(damage, kinds.number(f"{damage} wounds", 0, 30), f"{damage} damage taken") for damage in DAMAGES),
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
    return lines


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


def bleeding_card(campaign: Campaign, a_minute: Callable[[str], str] = "hurt {} 1 lethal".format) -> Card | None:
    for pc in filter(campaign.travels, campaign.party):
        if (track := campaign.track(pc)).plight == "bleeding out":
            body: list[StyledLine] = [["Each minute is another wound. ", dim(f"Minutes left: {track.lethal}.")]]
            offers = [
                Offer("enter", "somebody tends them", f"tend {pc}"),
                Offer("m", "a minute passes", a_minute(pc)),
            ]
            return Card(f"{campaign.called(pc)} is bleeding out", body, offers, "ill")
    return None
