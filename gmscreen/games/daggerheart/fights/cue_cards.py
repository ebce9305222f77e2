"""Features that wait for the GM: recalled at their moment, or lacking a target or a choice."""

from collections.abc import Iterator
from textwrap import shorten

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Feature, needs_target
from gmscreen.games.daggerheart.creatures import is_creature
from gmscreen.games.daggerheart.effects import features
from gmscreen.games.daggerheart.fights import pending
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.state.asks import Reminder, Unaimed, Unchosen

# No other card has these, so a recalled feature can sit on any of them.
KEYS = "JKL"
_ROW = 74


def with_cues(context: Context, card: Card | None) -> Card | None:
    """What the table must answer keeps its card and its keys, and recalled features join it, by name alone."""
    if not card and (decisions := pending.decisions(context.campaign)):
        card = _decision_card(context, next(iter(decisions.values())))
    recalled = list(_one_of_each(context))
    if not recalled:
        return card
    offers = [_offer(context, key, *each) for key, each in zip(KEYS, recalled, strict=False)]
    more = f", and {len(recalled) - len(KEYS)} more," * (len(recalled) > len(KEYS))
    offers[-1] = offers[-1]._replace(label=f"{offers[-1].label}{more} may apply")
    if card:
        return card._replace(offers=[*card.offers, *offers])
    return Card("", offers=[*offers, Offer("escape", "", "pass")], follows=True)


def _one_of_each(context: Context) -> Iterator[tuple[Reminder, Feature]]:
    """The latest first. Of several with the same feature, the next comes up once one has used it."""
    campaign = context.campaign
    found: dict[tuple[str, str], tuple[Reminder, Feature]] = {}
    for each in asks.waiting(campaign, Reminder).values():
        feature = features.feature_of(campaign, context.content, each.foe, each.feature)
        if not feature or features.is_spent(campaign, each.foe, each.feature, feature):
            continue
        if not features.why_not(campaign, context.content, each.foe, each.feature, each.targets):
            found.setdefault((feature.name, feature.text), (each, feature))
    return reversed(found.values())


def _offer(context: Context, key: str, recall: Reminder, feature: Feature) -> Offer:
    campaign, line = context.campaign, f"use {recall.foe} {recall.feature}"
    targets = [who for who in recall.targets if is_creature(campaign, who)]
    label = feature.name
    if cost := features.spell(features.cost_of(campaign, context.content, feature)):
        label += f" ({cost})"
    if targets:
        return Offer(key, label, f"{line} on={','.join(targets)}")
    return Offer(key, label, f"{line} {MORE}" if needs_target(feature.effects) else line)


def _decision_card(context: Context, ask: Unaimed | Unchosen) -> Card:
    if isinstance(ask, Unchosen):
        numbered = list(enumerate(ask.moves, 1))
        room = _ROW * (2 if len(numbered) < 4 else 1)
        body: list[StyledLine] = [
            [
                Span(f"{each.name}: ", "bold"),
                dim(shorten(each.text, max(12, room - len(each.name) - 2), placeholder="…")),
            ]
            for each in ask.moves[:9]
        ]
        offers = [Offer(str(n), each.name, f"choose {n}") for n, each in numbered[:9]]
        offers += [Offer("0", "a later one", f"choose {MORE}")] * (len(numbered) > 9)
        return Card(
            f"{ask.origin.source}: which is it?", body, [*offers, Offer("escape", "none", "pass")], follows=True
        )
    party, here = context.campaign.party, context.campaign.here
    offers = [Offer(str(n), party[pc].name, f"befall {pc}") for n, pc in enumerate(list(party)[:9], 1) if pc in here]
    offers += [Offer("0", "the whole party", f"befall {','.join(here)}")] * (len(here) > 1)
    offers += [Offer("enter", "several", f"befall {MORE}"), Offer("escape", "nobody", "pass")]
    return Card(f"Whom does {ask.origin.source} fall on?", offers=offers, style="ill", follows=True)
