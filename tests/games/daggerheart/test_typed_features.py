"""The text of `foe feature` is read as an import's is."""

from helpers import Evening


def test_a_typed_feature_is_played_and_what_was_given_wins():
    text = "Spend a Fear to attack a PC. On a success, deal 2d6+1 magic damage."
    evening = Evening("pc add Ann evasion=2", "fear 6", "add bear", f"foe feature bear Roar fear=2 text={text}")
    assert "Bear hits Ann: 6 magic" in evening("use bear roar ann dice=15/2/3")
    assert evening.campaign.fear == 4
    evening("skip", "foe feature bear Roar text=It only yawns.")
    assert evening.campaign.blocks["bear"].features["roar"].effects == ()


def test_a_feature_may_be_pasted_as_it_is_printed():
    text = "When the Bear takes Severe damage, mark a Stress to attack a PC. On a success, deal 2d6+1 magic damage."
    evening = Evening("pc add Ann evasion=2", "add bear", f"foe feature bear Rear Up - Reaction: {text}")
    feature = evening.campaign.blocks["bear"].features["rear-up"]
    assert (feature.name, feature.text, feature.kind, feature.when) == ("Rear Up", text, "reaction", "severe")
    assert "Bear hits Ann: 6 magic" in evening("damage bear 20", "use bear rear ann dice=15/2/3")
    assert "has Phase Two: Rage: action" in evening("skip", "foe feature bear Phase Two: Rage")
    assert "after a colon" in evening.refuses(f"foe feature bear Rear Up {text}")
