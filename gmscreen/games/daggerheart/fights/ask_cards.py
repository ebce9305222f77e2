"""Cards for what waits on the table: a blow, a forced reaction, a death move, downtime."""

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted, listed, titled
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import fighting, locked_hp, name_of, sheet
from gmscreen.games.daggerheart.fights import harm, hits, pending
from gmscreen.games.daggerheart.fights.damage import SEVERITY_NAMES, type_names
from gmscreen.games.daggerheart.party.death import DEATH_MOVES
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.rests.rests import long_moves
from gmscreen.games.daggerheart.rolls.roll_card import typing
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Blow, DeathMove, Downtime, Hit, LastAction, Reaction, SentRoll, Split


def ask_card(context: Context) -> Card | None:
    campaign = context.campaign
    match ask := next(iter(pending.questions(campaign).values()), None):
        case Blow():
            return _blow(campaign, ask)
        case Reaction():
            return _reaction(context, ask)
        case DeathMove():
            return _death(campaign, ask)
        case Split():
            return _split(campaign, ask)
        case Hit():
            return _hit(context, ask)
        # What they have sent is their last action, and has a card of its own.
        case LastAction() if not asks.waiting(campaign, SentRoll, ask.pc):
            return _last_action(context, ask)
        case Downtime():
            return _downtime(context, ask)
    return None


def _blow(campaign: Campaign, blow: Blow) -> Card:
    hero, hp = campaign.party[blow.pc], harm.hp_from(campaign, blow)
    to_hit = "" if blow.to_hit is None else f"{blow.to_hit} to hit, "
    title = f"{hero.name}: {to_hit}{blow.damage} {'direct ' * blow.direct}{type_names(blow.types)} damage"
    miss = Offer("escape", "it misses" if to_hit else "skip", "skip")
    if blow.harmless:
        title = f"{hero.name}: {to_hit}{blow.origin.source}, which deals no damage"
        return Card(title, offers=[Offer("enter", "it hits", "take"), miss], style="ill")
    if hp is None:
        offers = [Offer(str(n), "HP marked" if n == 3 else " ", f"take {n}") for n in range(4)]
        offers += typing("", "", "take ", "456789")[1:]
        if campaign.settings.sheets == "screen":
            offers.append(Offer("t", "give thresholds", f"pc edit {blow.pc} thresholds={MORE}"))
        return Card(title, [[dim(f"How many HP does {hero.name} mark?")]], [*offers, miss], "ill")
    major, severe = hero.thresholds or (0, 0)
    offers = [Offer("enter", f"{SEVERITY_NAMES[hp]}: mark {hp} HP", "take")]
    if hp and not blow.direct and (slots := hero.armor - hero.armor_marked):
        offers.append(Offer("a", f"Armor Slot ({slots} left): {hp - 1} HP", "take armor"))
    offers += typing("0-4", "other HP", "take ")
    return Card(f"{title} (Major {major}, Severe {severe})", offers=[*offers, miss], style="ill")


def _reaction(context: Context, ask: Reaction) -> Card:
    campaign = context.campaign
    traits = listed(map(titled, ask.traits), "or")
    title = f"{name_of(campaign, ask.pc)} reacts to {ask.origin.source}: {traits} against {ask.difficulty}"
    offers = [
        *typing("0-9", "type their total", "react "),
        Offer("-", "", f"react said=-{MORE}"),
        Offer("enter", "roll for them", "react"),
        Offer("p", "passed", "react passed"),
        Offer("f", "failed", "react failed"),
        Offer("c", "critical", "react critical"),
        Offer("escape", "skip", "skip"),
    ]
    steadied = context.content.frame.reaction_advantages(campaign, context.content, ask)
    return Card(title, [[Span(f"They have advantage, from {source}.", "good")] for source in steadied], offers)


def _death(campaign: Campaign, ask: DeathMove) -> Card:
    body: list[StyledLine] = [[Span(f"{name:<16}", "bold hang"), dim(text)] for name, text in DEATH_MOVES.values()]
    offers = [Offer(id_[0], name, f"death {ask.pc} {id_} {MORE}") for id_, (name, _) in DEATH_MOVES.items()]
    offers += typing("", "", f"death {ask.pc} dice=")[1:]
    return Card(f"{name_of(campaign, ask.pc)}'s death move", body, [*offers, Offer("escape", "skip", "skip")], "ill")


def _split(campaign: Campaign, ask: Split) -> Card:
    hero = campaign.party[ask.pc]
    words = f"They are sharing {ask.points} between HP and Stress, on their phone."
    offers = [Offer("s", "share it out for them", f"split {MORE}"), Offer("escape", "HP first, then Stress", "split 0")]
    return Card(f"{hero.name} risked it all, and stays up", [[dim(words)]], offers, "hope")


def _hit(context: Context, hit: Hit) -> Card:
    """Until the damage is rolled, Enter is left for the next player's roll."""
    campaign = context.campaign
    hero, names = campaign.party[hit.pc], listed(name_of(campaign, who) for who in hit.on)
    rolls = hits.dice_of(campaign, context.content, hit)
    dice = f"{rolls.name}, {rolls}" if rolls else "damage"
    dice += f", halved for {listed(name_of(campaign, who) for who in hit.half)}" * bool(hit.half)
    dice += ", as a critical" * hit.critical
    others = [*typing("0-9", "type the damage", "judge damage "), Offer("escape", "no damage", "skip")]
    if hit.damage is None:
        body: list[StyledLine] = [[dim(f"They are rolling {dice}, on their phone.")]]
        return Card(
            f"{hero.name} hits {names}", body, [Offer("o", "roll it for them", "judge damage"), *others], "good"
        )
    offers = [Offer("enter", "deal it", "judge damage"), Offer("o", "on another", f"judge damage on={MORE}"), *others]
    if any(sheet(campaign, context.content, who).minion for who in hit.on if who in campaign.foes):
        offers.insert(1, Offer("a", "alone, with no overkill", "judge damage alone"))
    body = [[Span(f"{hit.damage} {type_names(hit.types)} damage", "bold good"), dim(f" ({dice})")]]
    return Card(f"{hero.name} hits {names} · from their phone", body, offers, "good")


def _last_action(context: Context, ask: LastAction) -> Card:
    campaign, pc = context.campaign, ask.pc
    if ask.struck:
        words = "The blow is a critical. They die once its damage is dealt."
        offers = [Offer("enter", "roll its damage", f"hit {pc} {MORE}")] * bool(campaign.party[pc].weapons)
    else:
        words = "Whatever they do next is a critical success, and then they die."
        offers = [Offer("enter", "they attack", f"strike {pc} on={MORE}")] * bool(fighting(campaign, context.content))
        offers.append(Offer("r", "another action", f"roll {pc}"))
    title = f"{name_of(campaign, pc)}'s Blaze of Glory"
    return Card(title, [[dim(words)]], [*offers, Offer("escape", "it is done, and they die", "skip")], "hope")


def _downtime(context: Context, ask: Downtime) -> Card:
    campaign, pc = context.campaign, ask.pc
    hero, line = campaign.party[pc], f"downtime {pc}"
    facts = [f"{hero.hp_marked} of {hero.hp} HP", f"{hero.stress_marked} of {hero.stress} Stress"]
    facts += [f"{hero.armor_marked} of {hero.armor} Armor"] * bool(hero.armor)
    row: list[Span] = (
        [dim(f"Marked: {', '.join(facts)}. Hope {hero.hope}.  ")] if campaign.settings.sheets == "screen" else []
    )
    if locked := locked_hp(campaign, pc):
        row.append(Span(f"{locked} HP must stay marked.  ", "ill"))
    asks_die = ask.rest == "short" and campaign.settings.dice == "players"

    def mending(pastime: str, ally: bool = False) -> str:
        if asks_die:
            return f"recover {pc} {pastime} {'' if ally else f'{pc} '}{MORE}"
        return f"{line} {pastime}" + f" on={MORE}" * ally

    offers = [
        Offer("1", "tend wounds", mending("tend")),
        Offer("2", "clear Stress", mending("unwind")),
        Offer("3", "repair armor", mending("repair")),
        Offer("4", "prepare", f"{line} prepare"),
        Offer("5", "ally's wounds", mending("tend", ally=True)),
        Offer("6", "ally's armor", mending("repair", ally=True)),
    ]
    begun = [id_ for id_ in context.content.frame.projects(campaign, pc) if id_ not in ask.all_worked]
    if ask.rest == "long" and (begun or any(c.ticks in ("manual", "long-term") for c in campaign.countdowns.values())):
        offers.append(Offer("7", "project", f"{line} project" + f" {begun[0] if len(begun) == 1 else MORE}"))
    if long_moves(campaign, context.content, ask):
        offers.append(Offer("9", "a long rest's move", f"{line} long {MORE}"))
    more_words, more_offers = context.content.frame.pages.downtime(campaign, context.content, ask)
    row, offers = row + more_words, offers + more_offers
    offers += [Offer("enter", "next PC", "skip"), Offer("escape", "skip all", "skip all")]
    return Card(f"{hero.name}'s downtime: {counted(ask.moves, 'move')} left", [row] if row else [], offers, "good")
