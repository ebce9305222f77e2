"""The text of `foe feature` is read as an import's is."""

from helpers import Evening


def test_a_typed_feature_is_played_and_what_was_given_wins():
    text = "Spend a Fear to attack a PC. On a success, deal 2d6+1 magic damage."
    evening = Evening("pc add Ann evasion=2", "fear 6", "add bear", f"foe feature bear Roar fear=2 text={text}")
    assert "It hits Ann: 6 magic" in evening("use bear roar ann dice=15/2/3")
    assert evening.campaign.fear == 4
    evening("skip", "foe feature bear Roar text=It only yawns.")
    assert evening.campaign.blocks["bear"].features["roar"].effects == ()
