"""What the foot shows of a move: the result first, and no working."""

import pytest

from helpers import Evening, waiting


def foot(*lines):
    evening = Evening("pc add Wren evasion=10 thresholds=5/10", "fear 5", *lines)
    return evening, " ".join(event.text for event in evening.played.events if not event.folded)


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (["add redcap", "attack redcap wren spotlight dice=2"], "Redcap misses Wren."),
        (["add dire-wolf 2", "attack dire-wolf wren dice=2"], "Dire Wolf misses Wren."),
        (
            ["add redcap", "attack redcap wren interrupt adv dice=15/3/4"],
            "Redcap hits Wren: 7 physical. You interrupt. The GM spends 1 Fear (4).",
        ),
        (["add redcap", "hp redcap 5", "damage redcap 9"], "Redcap is defeated."),
        (["add redcap", "hp redcap 6", "scene"], "Scene 2."),
        (["add fair-one", "add dire-bat", "strike wren on=dire-bat dice=3/2", "settle"], None),
    ],
)
def test_it_leads_with_the_result_and_recalls_nothing_out_of_its_moment(lines, shown):
    evening, said = foot(*lines)
    assert not waiting(evening.campaign, "reminder")
    assert shown in (said, None)


def test_a_recalled_features_text_waits_until_it_is_used():
    evening, said = foot("add skeleton-warrior 2", "damage skeleton-warrior-2 30")
    assert said == "Skeleton Warrior 2 is defeated."
    assert "Once defeated" in evening.played.events[-1].text
    evening("use skeleton-warrior-2 wont-stay-dead dice=3")
    assert [event.text[:13] for event in evening.played.events if not event.folded][1:] == [
        "The d6 shows ",
        "Once defeated",
    ]
