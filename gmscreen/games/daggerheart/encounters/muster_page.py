"""Creatures of several kinds, priced and brought in together with no encounter prepared."""

from collections.abc import Mapping

from gmscreen.engine.game import Muster
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.creatures import block_of
from gmscreen.games.daggerheart.encounters import encounters
from gmscreen.games.daggerheart.encounters.battle_points import cost
from gmscreen.games.daggerheart.encounters.encounter_page import price_words
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import Encounter


def muster(campaign: Campaign, content: Content, numbers: Mapping[str, int]) -> Muster:
    encounter, pcs = Encounter("", foes=numbers), len(campaign.here)
    points, groups = encounters.budget(campaign, content, encounter), encounters.groups(campaign, content, encounter)
    names = {kind: block_of(campaign, content, kind).name + f" ×{n}" * (n > 1) for kind, n in numbers.items()}
    rows: list[StyledLine] = []
    for kind, group in groups.items():
        here = sum(foe.block == kind for foe in campaign.foes.values())
        price = f"  {counted(cost(group, pcs), 'point')} ({price_words(group.role, pcs)})"
        rows.append([Span(names[kind], "bold"), dim(price), Span(f"  {here} in the scene already" * bool(here), "ill")])
    rows.append([Span(encounters.total_words(points), "bold ill" if points.spent > points.total else "bold good")])
    summary = f"{listed(names.values(), most=3)} ({points.spent} of {points.total} Battle Points)"
    return Muster(summary, rows, "add-together " + ", ".join(f"{n} {kind}" for kind, n in numbers.items()))
