import pytest
from msgspec.structs import replace

from gmscreen.engine.kinds import Context
from gmscreen.engine.phones import Told
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.library.library import homebrew_folder
from gmscreen.games.salt_and_thorn import phones
from gmscreen.games.salt_and_thorn.last_night.refusal_lines import STOPPED
from gmscreen.games.salt_and_thorn.library import LIBRARY
from gmscreen.games.salt_and_thorn.players import own, public
from gmscreen.games.salt_and_thorn.year.day_page import teind_for
from gmscreen.notebook import recap

from helpers import Evening, new_table

WAYS = ["pay", "break", "out-bargain", "call-in"]


def night(*lines):
    return Evening("pc add Wren", "pc add Odo", "learn wren salt-at-the-back", "year 0", *lines)


def offered(evening):
    card = evening.game.card(Context(evening.campaign, evening.game.content(evening.campaign), {}))
    return [offer.line.removesuffix(" …") for offer in card.offers]


def page(evening, line):
    evening(line)
    return "\n".join(map(plain, evening.played.card.body))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("outcome", ["success-hope", "failure-fear"])
def test_the_countdowns_decide_an_ending_and_nothing_closes_unasked(way, outcome):
    evening = night(f"ending run {way}")
    while evening.campaign.countdowns:
        evening(f"report wren {outcome}")
    ending = way if outcome == "success-hope" else "enclosure"
    assert (evening.status["ending"], offered(evening)[0]) == (None, f"ending {ending}")
    evening(offered(evening)[0])
    assert evening.status["ending"] == ending


def test_one_roll_that_runs_out_both_offers_both():
    evening = night("ending run pay", "countdown set the-asking 1", "countdown set the-lantern-oil 1")
    evening("report wren success-fear")
    assert offered(evening) == ["ending pay", "ending enclosure"]


def test_a_scene_draws_on_this_campaign():
    evening = night("village wise bramblewick Mother Sloe", "debt add by=wren a lock of hair")
    text = page(evening, "show ending pay")
    assert all(words in text for words in ("Mother Sloe", "a lock of hair", "Salt at the Back", "ours"))


@pytest.mark.parametrize(("ending", "fact"), [("out-bargain", "StakeWonBack"), ("enclosure", "BargainPaid")])
def test_the_ledger_weighs_on_his_table_and_each_bargain_is_a_stake(ending, fact):
    evening = night("debt add by=wren a lock of hair", "mark ken 6", "mark ken 3", "ending run out-bargain")
    assert evening.campaign.countdowns["his-patience"].left == 6 + 1 + 1 + 2
    evening("roll odo dc=12 dice=3/2", "bargain his shadow", "settle")
    assert [each.left for each in evening.campaign.countdowns.values()] == [8, 7]
    assert evening.status["reckoning"]["marks"] == ["ken"] * 3 + ["bind"]
    evening(f"ending {ending}")
    assert [e.fact["fact"] for e in evening.played.events if e.fact.get("price") == "his shadow"] == [fact]


@pytest.mark.parametrize("older_save", [False, True])
def test_a_broken_covenant_ends_charms_taboos_and_the_reckoning(older_save):
    evening = night("learn wren first-foot", "charm wren first-foot dice=9/4", "settle", "condition odo hidden")
    evening("taboo break-a-mirror wren", "taboo lone-magpie odo held", "project start wren first-foot a book")
    if older_save:
        evening.campaign = replace(evening.campaign, year=replace(evening.campaign.year, ending="break"))
    else:
        evening("ending break")
    for line in ("charm", "learn", "unleash", "effect", "taboo", "spring", "mark", "send wren charm=first-foot"):
        assert "covenant is broken" in evening.refuses(line)
    evening("crit valor wren")
    campaign = evening.campaign
    assert [each.condition for each in campaign.standing.values()] == ["hidden"]
    assert not (campaign.reckoning.marks or campaign.held or campaign.party["wren"].charms["first-foot"].project)
    content = evening.game.content(campaign)
    seen = own.project(campaign, content, "wren"), public.project(campaign, content)
    with pytest.raises(Told, match="covenant is broken"):
        phones.SIDE.permits["send"].guard(*seen, {"charm": "first-foot"})


def test_a_closed_book_refuses_play_until_a_new_year():
    evening = night("debt add by=wren a lock of hair", "mark ken 2", "ending pay", "epilogue wren She stays.")
    assert evening.game.commands.keys() >= STOPPED
    for line in ("roll wren", "add-together 2 wisp, redcap"):
        assert "book is closed" in evening.refuses(line)
    assert "1 unpaid debt" in evening("year new")
    assert (evening.status["ending"], evening.status["year"]["left"], evening.campaign.epilogues) == (None, 12, {})
    evening("charm wren salt-at-the-back dice=9/4", "settle")
    assert evening.status["reckoning"]["marks"] == ["fend"]


def test_epilogues_are_offered_in_turn_to_the_absent_and_the_departed_too():
    evening = night("pc add Pip", "pc retire odo", "pc away pip", "ending call-in")
    for pc in ("wren", "pip", "odo"):
        assert evening.played.card.offers[0].line == f"epilogue {pc} …"
        evening(f"epilogue {pc} Keeps bees.")
        assert "Keeps bees." in evening.played.events[0].tale
    assert list(evening.campaign.epilogues) == ["wren", "pip", "odo"]


@pytest.mark.parametrize("lines", [[], ["map draw"]])
def test_the_map_shows_each_parish_taken_in(lines):
    evening = night(*lines, "ending enclosure parish=Homeby", "year new", "year 0", "ending enclosure")
    evening("map rename taken-in-2 Far Homeby")
    text = page(evening, "country")
    assert text.index("⌂ Far Homeby") < text.index("┄┄┄") < text.index("⌂ Homeby")
    evening("ending reopen")
    assert evening.campaign.taken_in == ("Homeby",)


def test_homebrew_rewrites_part_of_a_scene():
    homebrew_folder().mkdir(parents=True, exist_ok=True)
    own_scene = '[endings.pay]\nname = "Mine"\nprogress = { name = "Ours", start = 3 }\n[endings.flee]\nname = "No"\n'
    (homebrew_folder() / "endings.toml").write_text(own_scene)
    LIBRARY.refresh()
    assert "is no ending" in " ".join(LIBRARY.problems())
    assert [each.left for each in night("ending run pay").campaign.countdowns.values()] == [3, 8]


def test_the_party_can_go_home_once_the_book_is_closed():
    evening = night("mark ken 6", "mark ken", "ending pay", "hinge begin midwinter", "cross odo")
    assert "Odo  (went home)" in page(evening, "endings")


def test_a_new_year_has_a_pace_of_its_own():
    evening = night(*["session"] * 5, "ending pay", "year new", "session", "year -2", "session")
    assert evening.status["year"]["sessions_left"] == 5


def test_the_recap_tells_a_rewritten_epilogue_once(path):
    table = new_table(
        path, "pc add Wren", "year 0", "ending pay", "epilogue wren Keeps bees", "epilogue wren Keeps geese"
    )
    told = " ".join(recap.scenes(table.game, table.campaign, table.recent)[-1].sentences)
    assert "geese" in told and "bees" not in told


def test_a_new_year_wants_a_teind_of_its_own():
    evening = night("teind a lamb", "ending pay", "year new")
    assert teind_for(evening.campaign, "midsummer")
    evening("teind a calf")
    assert not teind_for(evening.campaign, "midsummer")
