"""Where Salt and Thorn takes hold of the core's rules."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart.content import Effect, Feature
from gmscreen.games.daggerheart.creatures import use_up
from gmscreen.games.daggerheart.frame import Frame
from gmscreen.games.daggerheart.rolls.duality import Attempt, Outcome
from gmscreen.games.daggerheart.state.scene import Origin
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.charms import bargains, charms, curses, own_effects, projects, workings
from gmscreen.games.salt_and_thorn.content import Content, type_of
from gmscreen.games.salt_and_thorn.frame_pages import FramePages
from gmscreen.games.salt_and_thorn.last_night.endings import BROKEN, broken
from gmscreen.games.salt_and_thorn.state import PC, Campaign, Copies, Move, Roll, SentRoll, Unleashing
from gmscreen.games.salt_and_thorn.wards import remedies, returns, wards
from gmscreen.games.salt_and_thorn.year import year


class SaltAndThorn(Frame[Campaign, Content, Roll]):
    pc, roll, copies, pages = PC, Roll, Copies, FramePages()
    condition_facts = MappingProxyType({curses.CURSED: facts.Cursed})

    pay_for_roll = staticmethod(workings.pay)
    follow_roll = staticmethod(workings.follow)
    reaction_advantages = staticmethod(wards.steadied_by)
    work_on_project = staticmethod(projects.practise)
    projects_in_hand = staticmethod(projects.in_hand)
    projects = staticmethod(projects.begun)
    own_effect = staticmethod(own_effects.apply_own)
    intercept = staticmethod(curses.intercept)
    foes_changed = staticmethod(returns.keep_count)
    ended_outright = staticmethod(returns.was_laid)

    def spares(self, move: Move, effects: Sequence[Effect], origin: Origin, who: str) -> bool:
        return remedies.stopped(move, origin) or curses.spares(move, effects, origin, who)

    def day_ends(self, move: Move) -> None:
        year.nightfall(move)
        returns.name_those_due(move, "night")

    def name_roll(self, content: Content, roll: Roll) -> str:
        return content.charms[roll.charm].name if roll.charm in content.charms else ""

    def name_sent(self, content: Content, sent: SentRoll) -> str:
        if sent.charm not in content.charms:
            return ""
        how = ", on a Wish" if sent.waive else ", forced" * sent.forced
        return f"{content.charms[sent.charm].name} ({sent.face.title()}{how})"

    def open_sent(self, move: Move, sent: SentRoll, attempt: Attempt) -> bool:
        if sent.charm and broken(move.campaign):
            raise Refused(BROKEN)
        if sent.charm:
            charms.open_charm(move, sent.pc, sent.charm, attempt, sent.face, sent.forced, sent.waive, "")
        return bool(sent.charm)

    def adjust_outcome(self, roll: Roll, result: Outcome) -> Outcome:
        # Whichever of Bargain, Sweeten, souring and a hex came last decides whose roll it is.
        return result._replace(with_fear=roll.turns[-1] != "sweetened") if roll.turns else result

    def call_outcome(self, roll: Roll, result: Outcome) -> str:
        return f"boxcars, a {result}" if result.critical and "bargained" in roll.turns else ""

    def holds_open(self, campaign: Campaign, content: Content, roll: Roll) -> bool:
        choices = (bargains.why_no_bargain(campaign, roll), bargains.why_no_sour(campaign, content, roll))
        return bool(roll.charm) or not all(choices)

    def long_rest(self, move: Move) -> None:
        year.nightfall(move)
        year.tick(move)

    def end_scene(self, move: Move) -> None:
        use_up(move, soured=())

    def end_session(self, move: Move) -> None:
        use_up(move, workings=(), claimed_woe=False, worse=False)

    def fear_discount(self, campaign: Campaign, feature: Feature) -> str:
        """A standing Woe of its type takes off 1, however many stand."""
        type_ = type_of(feature.type)
        return f"{type_.title()} Woe" if type_ and campaign.woes.get(type_) else ""

    def terms(self, affliction: str) -> str:
        return {curses.CURSED: curses.CURSE_TERMS, "festering": "a Fair face, amends, or the cause undone"}.get(
            affliction, ""
        )

    def in_use(self, campaign: Campaign) -> Mapping[str, Iterable[str]]:
        return {
            "charms": [
                *(id_ for hero in (*campaign.party.values(), *campaign.departed.values()) for id_ in hero.charms),
                *(id_ for village in campaign.villages.values() for id_ in village.teaches),
                *([campaign.roll.charm] if campaign.roll else []),
                *(each.charm for each in campaign.asks.values() if isinstance(each, SentRoll | Unleashing)),
            ],
            "adversaries": [each.block for each in campaign.unlaid.values()],
            "taboos": [*campaign.taboos, *(breach.taboo for breach in campaign.held.values())],
        }
