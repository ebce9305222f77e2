"""Whatever is played with the starter set, no card is lost or doubled."""

import random
from collections import Counter

import pytest

from gmscreen.engine.move import Move
from gmscreen.engine.schema import build, tables
from gmscreen.games.hawthorn.checks import check
from gmscreen.games.hawthorn.decks.piles import cards_by_place
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.library import content_for
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.playtest.game import dealt, seating
from gmscreen.games.hawthorn.state import PILES, Campaign
from gmscreen.games.hawthorn.turns import moves

from helpers import seeded
from monkey import LONGER


def every_card(campaign):
    found = [*campaign.lands.values()]
    for pile in PILES:
        found += [*campaign.decks.get(pile, ()), *campaign.discards.get(pile, ())]
    for hero in campaign.heroes.values():
        found += [*hero.hand, *hero.spells, hero.quest]
        found += [id_ for faded in hero.realm for id_ in (faded.land, faded.construct)]
    return Counter(filter(None, found))


@pytest.mark.parametrize("seed", range(6 * LONGER))
def test_w15_no_card_is_lost_or_doubled(seed):
    content, chance, dice = content_for(Campaign("Test")), random.Random(seed), seeded(seed)
    whole = Counter(id_ for pile in PILES for id_ in content.deck(pile))
    campaign = dealt(content, seating(seed, 2 + seed % 3), dice)
    for step in range(800):
        legal = moves.legal(campaign, content)
        if not legal:
            assert campaign.winner
            break
        # The bots reach the late game, and chance tries what they never would.
        action = chance.choice(legal) if chance.random() < 0.4 else decide(campaign, content)
        move = Move(campaign, content, dice)
        moves.perform(move, action.verb, action.args)
        campaign = move.campaign
        assert every_card(campaign) == whole, action
        assert [sum(places.values()) for places in cards_by_place(campaign).values()] == [90] * 4
        if step % 20 == 0:
            check(campaign, content)
            for other in moves.legal(campaign, content):
                moves.perform(move := Move(campaign, content, dice), other.verb, other.args)
                assert every_card(move.campaign) == whole, other
            assert build(tables(campaign), Campaign) == campaign


def test_a_game_goes_on_when_every_design_has_gone():
    dice, chance, bare = seeded(), random.Random(0), Content()
    campaign = dealt(content_for(Campaign("Test")), seating(0, 3), dice)
    whole = every_card(campaign)
    check(campaign, bare)
    for _ in range(300):
        action = chance.choice(moves.legal(campaign, bare))
        moves.perform(move := Move(campaign, bare, dice), action.verb, action.args)
        campaign = move.campaign
    assert (campaign.round > 3, every_card(campaign)) == (True, whole)
