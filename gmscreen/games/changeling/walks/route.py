"""Where a walk has got to, and who is still on the path."""

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.changeling.chases import trods
from gmscreen.games.changeling.state import Campaign, Trod, Walk

NO_WALK = "Nobody is walking a trod. Start a walk first."
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def in_hand(campaign: Campaign) -> Walk:
    if campaign.walk is None:
        raise Refused(NO_WALK)
    return campaign.walk


def trod_of(campaign: Campaign) -> Trod:
    return campaign.trods[in_hand(campaign).trod]


def last_stop(trod: Trod) -> int:
    return trods.rating(trod).value + 1


def here(campaign: Campaign) -> int:
    """The trod may have been shortened under their feet."""
    return min(in_hand(campaign).at, last_stop(trod_of(campaign)))


def destination(campaign: Campaign) -> int:
    return 0 if in_hand(campaign).backward else last_stop(trod_of(campaign))


def ahead(campaign: Campaign) -> int:
    return max(0, here(campaign) - 1) if in_hand(campaign).backward else min(here(campaign) + 1, destination(campaign))


def is_milestone(trod: Trod, stop: int) -> bool:
    return 0 < stop < last_stop(trod)


def label(trod: Trod, stop: int) -> str:
    """Its name, or what stands for one where the trod is known."""
    if is_milestone(trod, stop):
        return trods.stops(trod)[stop] or f"the {_ORDINALS[stop - 1]} milestone"
    return trods.stops(trod)[stop] or ("the far end" if stop else "the near end")


def place(trod: Trod, stop: int) -> str:
    return trods.stops(trod)[stop] or f"{label(trod, stop)} of {trod.name}"


def on_the_path(campaign: Campaign) -> list[str]:
    walk = in_hand(campaign)
    return [pc for pc in campaign.party if pc in walk.who and pc not in walk.astray]


def told(campaign: Campaign) -> str:
    """Such as `Lantern Walk: at Moth Market, bound for Winter Court`."""
    trod, astray = trod_of(campaign), listed(map(campaign.called, in_hand(campaign).astray))
    where = f"at {label(trod, here(campaign))}, bound for {label(trod, destination(campaign))}"
    return f"{trod.name}: {where}" + f", with {astray} off the path" * bool(astray)


def status(campaign: Campaign) -> dict[str, object]:
    walk, trod = in_hand(campaign), trod_of(campaign)
    return {
        "trod": walk.trod,
        "stop": here(campaign),
        "at": place(trod, here(campaign)),
        "next": place(trod, ahead(campaign)),
        "to": place(trod, destination(campaign)),
        "who": on_the_path(campaign),
        "astray": list(walk.astray),
    }
