"""The TV, whose browser is often WebKit too."""

import pytest

from full_table import eight
from serving import PARTY_IN_VIEW


@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart"])
def test_a_party_of_eight_is_in_view(serve, game):
    served = serve(game)
    tv = served.tv().screenshot(f"tv-{game}")
    served.gm(*eight(game))
    party = [pc.name for pc in served.campaign.party.values()]
    tv.shows("Hope die 12", "Success with Hope", "Adversaries", "Countdowns")
    for size in ((1280, 720), (1920, 1080)):
        tv.resize(size).screenshot(f"tv-{game}-{size[1]}").fits()
        assert (len(party), tv.run(PARTY_IN_VIEW)) == (8, party)
