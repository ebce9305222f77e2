"""Exact odds, against every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gmscreen.games.daggerheart.fights.attacks import chance_to_hit
from gmscreen.games.daggerheart.rolls.duality import odds

D6, D12, D20 = range(1, 7), range(1, 13), range(1, 21)


@pytest.mark.parametrize(("needed", "edge", "helpers"), list(product([-5, 2, 12, 17, 24, 40], [-1, 0, 1], [0, 1, 2])))
def test_duality(needed, edge, helpers):
    ways = Counter()
    for hope, fear, own, *helps in product(D12, D12, D6, *[D6] * helpers):
        total = hope + fear + max([own if edge > 0 else 0, *helps]) - (own if edge < 0 else 0)
        ways[hope == fear or total >= needed, fear > hope, hope == fear] += 1
    assert odds(needed, edge, helpers) == {result: Fraction(count, ways.total()) for result, count in ways.items()}


@pytest.mark.parametrize(("needed", "edge"), list(product([-3, 1, 2, 11, 20, 25], [-1, 0, 1])))
def test_an_adversarys_attack(needed, edge):
    kept = [{-1: min(pair), 0: pair[0], 1: max(pair)}[edge] for pair in product(D20, D20)]
    assert chance_to_hit(needed, edge) == Fraction(sum(die == 20 or die >= needed for die in kept), 400)
