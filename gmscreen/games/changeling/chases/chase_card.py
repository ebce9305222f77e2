"""The card that leads the GM through a chase, one step at a time."""

from gmscreen.engine.cards import MORE, Card, Offer, offer_id
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import titled
from gmscreen.games.changeling import fate_cards, tilts
from gmscreen.games.changeling.chases import endings, numbers, runners, trods
from gmscreen.games.changeling.chases.runners import having, name_of
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import HEDGE, Campaign, Chase
from gmscreen.games.changeling.walks import walk_lines
from gmscreen.games.hedge import wound_lines
from gmscreen.games.hedge.dice import extended_lines, rolls

_OPPONENT = Offer("o", "add opponent", f"opponent add {MORE}")
_TERMS = Offer("a", "adjust", f"adjust {MORE}")


def card(context: Context) -> Card | None:
    if owed := fate_cards.owed(context.campaign):
        return owed
    campaign, shown = context.campaign, _step(context)
    if shown is None or campaign.extended or campaign.chase is None:
        return shown
    due = [pc for pc in runners.travellers(campaign) if campaign.carried(pc).breaking_point_due]
    due.sort(key=lambda pc: pc != context.selected.get("pc"))
    more = [Offer("K", "breaking point", f"breaking {pc} {MORE}") for pc in due[:1]]
    more += fate_cards.way_back(campaign)
    if campaign.other_chases:
        more.append(Offer("x", "other chase", "switch"))
    # A new goal is for those on the board, and leaves the rest of a split party be.
    if campaign.chase and (campaign.other_chases or campaign.chase.over):
        rescued = [pc for pc in campaign.chase.rescuing if pc in campaign.at_large]
        company = ",".join(dict.fromkeys(runners.travellers(campaign) + rescued)) * bool(campaign.other_chases)
        more.append(Offer("c", "new goal" * campaign.chase.over, f"chase {f'who={company} ' * bool(company)}{MORE}"))
    return wound_lines.with_bleeding(campaign, shown._replace(offers=[*shown.offers, *more]), "bleed")


def _step(context: Context) -> Card | None:
    campaign, chase = context.campaign, context.campaign.chase
    if chase is None or campaign.extended:
        return (
            _extended(campaign)
            or wound_lines.bleeding_card(campaign, lambda pc: "bleed")
            or _walk(campaign)
            or fate_cards.captives(campaign)
        )
    if chase.over:
        return _ending(campaign, chase)
    if not runners.travellers(campaign):
        return Card("Who sets out?", [["The chase has no traveller."]], [Offer("enter", "add one", f"pc add {MORE}")])
    if not runners.rivals(campaign):
        offers = [_OPPONENT._replace(key="enter", label="add one"), _TERMS]
        return Card("Against whom?", [["Outside the Hedge, a chase needs an opponent."]], offers)
    if not trods.chase_needed(campaign):
        offers = [Offer("enter", "they arrive", "finish"), _OPPONENT, Offer("D", "deadline", f"terms deadline={MORE}")]
        offers.append(Offer("l", "they leave the path", f"terms in={MORE}"))
        if chase.trod and not campaign.walk:
            walk = f"walk start {chase.trod} who={','.join(runners.travellers(campaign))}"
            offers[:1] = [Offer("enter", "walk it", walk), Offer("f", "skip to the end", "finish", "they-arrive")]
        return Card(
            "No chase needed",
            [["An opponent, a deadline or straying from the path would start a chase."]],
            offers,
            "good",
        )
    if not chase.begun:
        body = [["It goes to whoever has used the surroundings better. If that is unclear, roll."]]
        offers = [
            Offer("enter", "give the Edge", f"edge {MORE}"),
            Offer("V", "roll for it", f"vie {MORE}"),
            _OPPONENT,
            _TERMS,
        ]
        return Card("Who has the Edge?", body, offers)
    who = runners.next_up(campaign)
    if (track := campaign.track(who)).down:
        offers = [Offer("enter", "they drop out", f"run {who} got=0"), _TERMS]
        return Card(f"{name_of(campaign, who)} is {track.plight}", [[f"They have {track}."]], offers, "ill")
    skip = Offer("+", "run without it", f"run {who} {MORE}")
    return wound_lines.stamina_card(campaign, who, skip) or _turn(campaign, chase, who)


def _walk(campaign: Campaign) -> Card | None:
    shown = walk_lines.card(campaign)
    return shown and shown._replace(offers=[*shown.offers, *fate_cards.way_back(campaign)])


def _extended(campaign: Campaign) -> Card | None:
    shown, action = extended_lines.card(campaign), campaign.extended
    if shown and action and action.waiting == "failure" and campaign.party and action.by not in campaign.worsened:
        shown = shown._replace(offers=[*shown.offers, Offer("D", "worsen, for a Beat", f"worsen {action.by or MORE}")])
    return shown and wound_lines.with_bleeding(campaign, shown, "bleed")


def _turn(campaign: Campaign, chase: Chase, who: str) -> Card:
    title = f"Turn {chase.turn}: {name_of(campaign, who)}"
    if lost := fate_cards.lost_turn(campaign, who, title):
        return lost
    working, traveller = numbers.pool(campaign, who), who in campaign.party
    need = numbers.target(campaign, who).value - chase.runners[who].banked
    body: list[StyledLine] = [[f"{chase.approach}. Successes still needed: {need}."]]
    if working:
        pool = rolls.pool_of(campaign, working.value)
        body = [[f"{str(pool).capitalize()}: ", dim(f"{rolls.odds(pool, need)}.")]]
    if (track := campaign.track(who)).penalty:
        taken = "are counted" if working else "come off the number that you give"
        body.append([Span(f"Their wounds ({track.cost}) {taken}.", "ill")])
    body += [[Span(f"{titled(id_)}: {each.effect}.", "ill")] for id_, each in campaign.hindered_by(who).items()]
    offers = [Offer("enter", "roll", f"run {who}" if working else f"run {who} {MORE}")]
    if traveller and campaign.dice == "players":
        offers += [Offer(str(n), "", f"run {who} got={n}") for n in range(10)]
        body.append(["Press the number of successes that they call."])
    offers += [Offer("=", "type successes", f"run {who} got={MORE}"), Offer("+", "modify", f"run {who} {MORE}")]
    if tilts.maddened_by(campaign, who):
        offers.append(Offer("m", "master the panic", f"steady {who}"))
    elif traveller and working and campaign.party[who].willpower:
        offers.append(Offer("w", "Willpower", f"run {who} willpower"))
    if who not in (HEDGE, chase.edge):
        offers.append(Offer("O", "own pool", f"run {who} own {MORE}"))
    last = campaign.last_roll
    failed = last.by if last and last.result == "failure" else ""
    if failed and failed == chase.stumbled and chase.stumbled not in campaign.worsened:
        offers.append(Offer("D", "worsen the last roll", f"worsen {failed}", offer_id("worsen, for a Beat")))
    return Card(title, body, [*offers, *_rescue(campaign)], "accent" if traveller else "ill")


def _rescue(campaign: Campaign) -> list[Offer]:
    party = runners.travellers(campaign) + runners.captives(campaign)
    return [Offer("g", "give up a win", f"rescue {MORE}")] * (0 < len(having(campaign, "won", party)) < len(party))


def _ending(campaign: Campaign, chase: Chase) -> Card:
    beaten = having(campaign, "beaten", runners.travellers(campaign)) + runners.captives(campaign)
    offers = [Offer("enter", "clear the chase", "finish"), *_rescue(campaign)]
    if chase.opponents.keys() - campaign.opponents.keys():
        offers.append(Offer("k", "keep opponent", f"opponent keep {MORE}"))
    if endings.herded(campaign) and not chase.herded:
        offers[0] = Offer("X", "clear the chase", "finish")
        offers.insert(0, Offer("enter", "say where they land", f"herd {MORE}"))
    return Card("The chase is over", [], offers, "ill" if beaten else "good")
