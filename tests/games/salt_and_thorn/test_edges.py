"""Worked cases at the edges of the frame's rules, where one wrong word in a rule would give another result."""

from platformdirs import user_data_path

from helpers import Evening


def party(*lines):
    return Evening("pc add Wren", "pc add Odo", *lines)


ODO_IS_CURSED = ("learn wren evil-eye", "effect wren evil-eye face=foul on=odo")


def test_only_a_wish_of_its_type_finishes_a_face_project():
    evening = party("set wish-projects on", "learn wren salt-at-the-back", "hope wren 3", "mark ken 6")
    evening("project start wren salt-at-the-back a book")
    evening.refuses("project complete wren salt-at-the-back")
    evening("mark fend 6", "project complete wren salt-at-the-back")
    assert (evening.status["wishes"], evening.status["party"]["wren"]["hope"]) == (["ken"], 0)


def test_unpicking_a_working_that_is_on_somebody_else_is_refused():
    evening = party(*ODO_IS_CURSED, "learn wren unpick-the-knot face=fair")
    evening.refuses("effect wren unpick-the-knot face=fair on=wren way=evil-eye")
    evening("effect wren unpick-the-knot face=fair on=odo way=evil-eye")
    assert evening.status["party"]["odo"]["conditions"] == []


WELL_WATER = """
[charms.well-water]
name = "Well Water"
type = "boon"
observance = "water drawn at dawn"
folk_known = "fair"
fair = { text = "A curse ends.", effects = [{ do = "lift", condition = "cursed", whatever_the_terms = true }] }
foul = { text = "The well sours." }
great = { text = "Every well runs sweet." }
"""


def test_a_lift_that_names_a_condition_leaves_other_foul_workings_whatever_the_terms():
    folder = user_data_path("gmscreen", appauthor=False) / "homebrew"
    folder.mkdir(parents=True)
    (folder / "well.toml").write_text(WELL_WATER)
    evening = party(*ODO_IS_CURSED, "learn wren salt-at-the-back face=foul", "learn wren well-water")
    evening("effect wren salt-at-the-back face=foul on=odo", "effect wren well-water on=odo")
    assert evening.status["party"]["odo"]["conditions"] == []
    assert [each["source"] for each in evening.status["standing"].values()] == ["Salt at the Back"]
