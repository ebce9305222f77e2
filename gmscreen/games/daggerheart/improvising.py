"""What a Daggerheart GM improvises from."""

from collections.abc import Iterator

from gmscreen.engine.cards import MORE
from gmscreen.engine.improvising import GMMove, Improviser
from gmscreen.engine.move import Move, Refused
from gmscreen.games.daggerheart.content import needs_target
from gmscreen.games.daggerheart.creatures import fighting, is_place, sheet
from gmscreen.games.daggerheart.effects import features
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.shipped import stock_of


def moves(context: Context) -> Iterator[GMMove]:
    """Actions that can be paid for, the dearest first, and once for each kind of adversary."""
    campaign, content = context.campaign, context.content
    places = [foe for foe in campaign.foes if is_place(campaign, content, foe)]
    found: dict[tuple[str, str], tuple[int, GMMove]] = {}
    for foe in (*fighting(campaign, content), *places):
        for id_, feature in sheet(campaign, content, foe).features.items():
            if feature.kind != "action" or features.is_spent(campaign, foe, id_, feature):
                continue
            if features.why_not(campaign, content, foe, id_):
                continue
            cost = features.cost_of(campaign, content, feature)
            try:
                features.afford(Move(campaign, content, None), foe, cost)
            except Refused:
                continue
            words = f"{campaign.foes[foe].name}: {feature.name} ({features.spell(cost) or 'free'}). {feature.text}"
            line = f"use {foe} {id_} spotlight" + f" {MORE}" * needs_target(feature.effects)
            found.setdefault((campaign.foes[foe].block, id_), (cost.fear, GMMove("Feature", words, line, "fear")))
    yield from (move for _, move in sorted(found.values(), key=lambda each: -each[0]))


def names(campaign: Campaign) -> list[str]:
    return [each.name for group in (campaign.party, campaign.departed, campaign.foes) for each in group.values()]


IMPROVISER = Improviser(
    lambda: stock_of("daggerheart"), lambda _: ("complications", "objectives", "finds"), moves, "complications", names
)
