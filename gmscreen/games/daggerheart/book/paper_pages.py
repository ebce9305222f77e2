"""The GM's sheets for an evening with no laptop. The words are the reference's own, picked by their labels."""

import re
from collections.abc import Iterable, Mapping

from gmscreen.engine.paper import Band, Boxes, Grid, Passage, Rules, Sheet, empty_rows
from gmscreen.games.daggerheart.blocks.blocks import BENCHMARKS
from gmscreen.games.daggerheart.library.built_in import Passage as Entry
from gmscreen.games.daggerheart.library.built_in import Reference
from gmscreen.games.daggerheart.state import MOST_FEAR, Campaign
from gmscreen.games.daggerheart.state.pc import MOST_HOPE, MOST_SLOTS

Cards = Mapping[str, Reference]
REFERENCE = "The GM's reference"
_SLOTS = Boxes(MOST_SLOTS)


def _pairs(passages: Iterable[Entry]) -> dict[str, str]:
    return dict(passage for passage in passages if not isinstance(passage, str))


def picked(card: Reference, *labels: str) -> list[Passage]:
    texts = _pairs(_whole(card))
    return [(label, texts[label]) for label in labels]


def _whole(card: Reference) -> list[Entry]:
    return [passage for part in card.parts.values() for passage in part]


def _run_on(card: Reference, heading: str) -> str:
    """A list of short pairs, as one sentence."""
    pairs = _pairs(card.parts[heading]).items()
    return ", ".join(f"{label}\N{NO-BREAK SPACE}{text.replace('-', ' to ')}" for label, text in pairs) + "."


def outcomes(cards: Cards) -> list[Passage]:
    results = (f"{result} with {side}" for result in ("Success", "Failure") for side in ("Hope", "Fear"))
    return [
        "The Hope d12, the Fear d12 and a trait must meet the Difficulty. The higher die makes it with Hope or Fear.",
        *picked(cards["difficulty"], "Any pair", *results),
    ]


def difficulties(cards: Cards) -> Passage:
    return "Difficulty", f"{_run_on(cards['difficulty'], 'The ladder')} Against an adversary, use its own."


def damage(campaign: Campaign, cards: Cards, *more: str) -> Rules:
    massive = ["Massive damage"] * campaign.settings.massive_damage
    return Rules("Damage", picked(cards["damage"], "Critical damage", "Thresholds", *massive, "Armor Slot", *more))


def fear_gained(cards: Cards) -> Passage:
    (sources,) = cards["fear"].parts[f"Gaining it, up to {MOST_FEAR}"]
    return f"Gain {sources} Hold up to {MOST_FEAR}."


def fear_track() -> Grid:
    return Grid("Fear", {"": 1}, [[Boxes(MOST_FEAR, "round")]])


def party(rows: int) -> Grid:
    columns = {"Name": 26, "Evasion": 14, "Thresholds": 19, "Hope": 21, "HP": 39, "Stress": 39, "Armor": 39}
    blank = empty_rows(rows, "", "", "", Boxes(MOST_HOPE, "round"), _SLOTS, _SLOTS, _SLOTS)
    return Grid("The party", columns, blank, "Ink over the slots that a PC does not have.")


def countdowns(rows: int) -> Grid:
    return Grid("Countdowns", {"What is coming": 5, "Ticks": 4}, empty_rows(rows, "", Boxes(8, "round")))


def sheets(campaign: Campaign, cards: Cards) -> list[Sheet]:
    return [_reference(campaign, cards), _blank()]


def _reference(campaign: Campaign, cards: Cards) -> Sheet:
    fear, ranges = cards["fear"], cards["ranges"]
    rules = [
        Rules("Action rolls", [*outcomes(cards), difficulties(cards)]),
        Rules("Other rolls", picked(cards["rolls"], "Reaction roll", "Group action", "Tag team")),
        Rules("Better odds", picked(cards["rolls"], "Advantage", "Disadvantage", "Help an Ally", "Experience")),
        Rules("GM moves", cards["gm-moves"].parts["When"]),
        Rules(
            "Fear",
            [
                fear_gained(cards),
                ("For 1 Fear", " ".join(map(str, fear.parts["One Fear"]))),
                ("For a scene", _run_on(fear, "Fear for a scene")),
            ],
        ),
        Rules("Adversaries", picked(cards["spotlight"], "Spotlight", "ATK", "Minion", "Group Attack", "Horde")),
        Rules("Moving", [ranges.parts["Moving"][0], *picked(ranges, "Cover")]),
        damage(campaign, cards, "Direct damage", "Resistance", "Hit Points", "Stress"),
        Rules("Death moves", picked(cards["death"], "Blaze of Glory", "Avoid Death", "Risk It All", "Scar")),
        Rules("Conditions", _whole(cards["conditions"])[:-1]),
        Rules("Countdowns", picked(cards["countdowns"], "Standard", "Progress", "Consequence")),
        Rules("Rests", _whole(cards["downtime"])[:-1]),
    ]
    return Sheet(REFERENCE, [Band(3, rules), Band(2, [_benchmarks(), _ranges(ranges)])], "roomy")


def _benchmarks() -> Grid:
    rows = [
        (str(tier), str(b.difficulty), b.atk, f"{b.least_damage} to {b.most_damage}", f"{b.major} / {b.severe}")
        for tier, b in BENCHMARKS.items()
    ]
    return Grid("An adversary on the spot", {"Tier": 2, "Difficulty": 4, "ATK": 2, "Damage": 7, "Thresholds": 4}, rows)


def _ranges(card: Reference) -> Grid:
    # The card lines its two measures up with spaces.
    rows = [(name, *re.split(" {2,}", text)) for name, text in _pairs(card.parts["How far"]).items()]
    return Grid("Ranges", {"Range": 1, "Distance": 1, "On a grid": 1}, rows[:-1])


def _blank() -> Sheet:
    columns = {"Name": 40, "Difficulty": 16, "Thresholds": 18, "ATK": 10, "Damage": 20, "HP": 39, "Stress": 21}
    foes = Grid("Adversaries", columns, empty_rows(14, "", "", "", "", "", _SLOTS, Boxes(6)))
    lasting = Grid("Conditions and effects", {"On whom": 2, "What": 3, "Until": 2}, empty_rows(7, "", "", ""))
    bands = [Band(2, [fear_track(), countdowns(5), lasting]), Band(1, [party(7), foes])]
    return Sheet("The evening's tally", bands, "blank")
