"""Closing the book, what that ends, and what may come after."""

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.state.asks import Aid, Aimed
from gmscreen.games.daggerheart.state.scene import Countdown, Standing
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.charms.curses import CURSED
from gmscreen.games.salt_and_thorn.last_night import attempts
from gmscreen.games.salt_and_thorn.last_night.endings import ENDINGS, broken
from gmscreen.games.salt_and_thorn.state import PC, Campaign, Ending, Move, SentRoll, Unleashing, Year

# Outside the Hedge, parishes are named for what people built.
_OUTSIDE = ("Market Aldwick", "King's Newton", "Bridge Staunton", "Chipping Weston")


def close(move: Move, ending: Ending, parish: str = "") -> None:
    if parish and ending != "enclosure":
        raise Refused("A parish is taken in only when the Hedge grows.")
    attempts.need_the_night(move)
    move.update(year=replace(move.campaign.year, ending=ending))
    move.record(facts.BookClosed(ending, *ENDINGS[ending]), "banner")
    if ending == "enclosure":
        before = move.campaign.taken_in
        parish = parish or _OUTSIDE[len(before) % len(_OUTSIDE)]
        move.update(taken_in=(*before, parish))
        move.record(facts.HedgeGrew(parish), "ill")
    attempts.clear_the_table(move, won=ending == "out-bargain")
    _rule_off(move)
    if ending != "break":
        asks.drop_all(move, Aimed)
        asks.drop_all(move, Aid)


def _rule_off(move: Move) -> None:
    campaign = move.campaign
    if campaign.reckoning.marks or campaign.wishes or any(campaign.woes.values()):
        move.update(reckoning=replace(campaign.reckoning, marks=()), wishes=(), woes={})
        move.announce("The ledger is ruled off: no mark, Wish or Woe is left.")


def unpick(move: Move) -> None:
    """End all that the covenant held up. It follows every move, so that a save which broke it long ago catches up."""
    taboos = {taboo.name for taboo in move.content.taboos.values()}

    def of_the_covenant(each: Standing | Countdown) -> object:
        own = each.woe or each.condition == CURSED if isinstance(each, Standing) else each.village
        return own or each.origin.charm or each.origin.source in taboos

    _rule_off(move)
    standing.end_all(move, of_the_covenant)
    asks.drop_all(move, SentRoll, lambda sent: sent.charm)
    asks.drop_all(move, Unleashing)
    if held := move.campaign.held:
        move.update(held={})
        move.say(f"{counted(len(held), 'held breach', 'held breaches')} will never fire.", "good")
    for pc, hero in move.campaign.party.items():
        if any(known.project for known in hero.charms.values()):
            charms = {id_: replace(known, project=None) for id_, known in hero.charms.items()}
            move.update(party=put(move.campaign.party, pc, replace(hero, charms=charms)))
            move.say(f"{hero.name} has no face-project left to finish.")


def _need_an_ending(campaign: Campaign) -> None:
    if not campaign.year.ending:
        raise Refused("The book is still open. Close it with an ending first.")


def reopen(move: Move) -> None:
    campaign = move.campaign
    _need_an_ending(campaign)
    taken_in = campaign.taken_in[:-1] if campaign.year.ending == "enclosure" else campaign.taken_in
    move.update(year=replace(campaign.year, ending=None), last_night=None, taken_in=taken_in)
    move.record(facts.BookReopened())
    move.say("What the ending cleared stays cleared. Only undo brings that back.", "aside")


def heroes(campaign: Campaign) -> dict[str, PC]:
    return {**campaign.party, **campaign.departed}


def untold(campaign: Campaign) -> list[str]:
    return [pc for pc in heroes(campaign) if pc not in campaign.epilogues]


def tell_epilogue(move: Move, pc: str, text: str) -> None:
    campaign = move.campaign
    move.update(epilogues=put(campaign.epilogues, pc, text))
    old = (
        {"fact": facts.Epilogue.__name__, "pc": pc, "text": campaign.epilogues[pc]} if pc in campaign.epilogues else {}
    )
    move.record(facts.Epilogue(pc, heroes(campaign)[pc].name, text, old))
    if pc in campaign.epilogues:
        move.say(f"It takes the place of: {campaign.epilogues[pc]}", "aside")


def new_year(move: Move) -> None:
    campaign, was = move.campaign, move.campaign.year
    _need_an_ending(campaign)
    if broken(campaign):
        raise Refused("The covenant is broken, so no Year counts down to a Reckoning. Play on as you are.")
    charms = {id_ for hero in campaign.party.values() for id_ in hero.charms}
    numbers = [
        (len(campaign.party), "PC"),
        (len(charms), "charm"),
        (sum(state == "learned" for state in campaign.taboos.values()), "learned taboo"),
        (sum(not debt.paid for debt in campaign.debts.values()), "unpaid debt"),
        (len(campaign.standing), "lasting effect"),
        (len(campaign.countdowns), "countdown"),
    ]
    kept = [counted(number, noun) for number, noun in numbers if number] + ["the held breaches"] * bool(campaign.held)
    teinds = tuple(id_ for id_, debt in campaign.debts.items() if debt.teind)
    gone = {pc: text for pc, text in campaign.epilogues.items() if pc not in campaign.party}
    move.update(
        year=Year(was.length, was.length, moved=was.moved, earlier_teinds=teinds), last_night=None, epilogues=gone
    )
    move.update(last_year_ended=campaign.session, settings=replace(campaign.settings, sessions=None))
    move.record(facts.YearBegan(), "banner")
    move.say(f"It has {counted(was.length, 'tick')}. Carried over: {listed([*kept, 'the country'])}.")
    _rule_off(move)
    move.say("The ending and the party's epilogues pass into the recap.", "aside")
    if campaign.settings.sessions:
        move.say("The number of sessions that you wanted went with the old Year.", "aside")
