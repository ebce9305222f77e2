"""The built-in blocks in both games: loading, finding, filling an encounter, rescaling, and changed homebrew."""

import pytest

from gmscreen.controller.controller import Controller
from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart.blocks.bestiary import glance_at
from gmscreen.games.daggerheart.blocks.rescaling import Scale
from gmscreen.games.daggerheart.checks import check_adversary
from gmscreen.games.daggerheart.content import Adversary, Attack, Feature, ReactionRoll
from gmscreen.games.daggerheart.creatures import block_of, sheet
from gmscreen.games.daggerheart.encounters import encounters
from gmscreen.games.daggerheart.library import built_in
from gmscreen.games.daggerheart.library.library import homebrew_folder
from gmscreen.games.daggerheart.library.reading import ADVERSARIES, entries
from gmscreen.games.reading import tables_in
from gmscreen.games.shipped import CONTENT

from helpers import Evening, new_table, press, waiting

PARTY = tuple(f"pc add {name} evasion=10 thresholds=7/14" for name in ("Ann", "Bob", "Cy", "Di"))
SPY = '[adversaries.harbour-spy]\nname = "Harbour Spy"\ntier = 1\nhp = 4\ndifficulty = 12\n'


@pytest.fixture(params=["daggerheart", "salt-and-thorn"])
def game(request):
    return request.param


@pytest.fixture
def at(path, game):
    return lambda *lines: Controller(new_table(path, *PARTY, *lines, game=game))


def content_of(evening):
    return evening.game.content(evening.campaign)


def brew(text):
    homebrew_folder().mkdir(parents=True, exist_ok=True)
    (homebrew_folder() / "mine.toml").write_text(text, "utf-8")


def heard(screen):
    screen.poll()
    screen.poll()
    return " ".join(event.text for event in screen.notice)


def test_the_built_in_blocks_are_sound_homebrew_and_read_the_same_one_at_a_time():
    mistakes, files = [], (CONTENT / "daggerheart" / "srd").glob("*.toml")
    whole = [entry for file in files for entry in entries(tables_in(file), "adversaries", ADVERSARIES, mistakes.append)]
    assert mistakes == []
    assert len(whole) == len(dict(whole))
    assert dict(whole) == dict(built_in.bestiary())
    for id_, block in whole:
        assert built_in.bestiary().entries[id_].glance()[:5] == glance_at(block)[:5]


def test_the_whole_srd_is_built_in():
    places = [block.environment for block in built_in.bestiary().values()]
    assert (places.count(False), places.count(True)) == (129, 19)


def test_listing_parses_no_block():
    entry = built_in.block_texts.entry('[adversaries.odd]\nname = "Odd"\ntier = 2\nhp = not even TOML\n')
    assert entry.glance()[:2] == ("Odd", 2)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("skel war", "skeleton-warrior"),
        ("hexer", "jagged-knife-hexer"),
        ("wolf", "dire-wolf"),
        ("skel kni", "skeleton-knight"),
        ("fang", "cult-fang"),
        ("bandit", "jagged-knife-bandit"),
        ("sylvan", "sylvan-soldier"),
    ],
)
def test_a_short_name_finds_its_block(at, name, kind):
    screen = at(f"add {name}")
    press(screen, f"a{name} 2")
    screen.press("enter")
    assert [foe.block for foe in screen.table.campaign.foes.values()] == [kind] * 3


def test_a_short_name_goes_to_the_gms_block_and_a_whole_one_to_its_own(game):
    brew(SPY)
    evening = Evening("add sp", "add spy", game=game)
    assert [foe.block for foe in evening.campaign.foes.values()] == ["harbour-spy", "spy"]


def test_a_built_in_name_can_be_improvised_unless_it_is_in_use(game):
    evening = Evening("improvise Hydra hp=3", "add hydra", "add dryad", game=game)
    assert sheet(evening.campaign, content_of(evening), "hydra-2").hp == 3
    with pytest.raises(Refused, match="has a stat block already"):
        evening("improvise Dryad")


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("tier 2 solo", lambda block: (block.tier, block.role) == (2, "Solo")),
        ("t1 minions", lambda block: (block.tier, block.role) == (1, "Minion")),
        ("tier 3 ", lambda block: block.tier == 3),
        ("environment", lambda block: block.environment),
    ],
)
@pytest.mark.parametrize("line", ["add", "encounter add ford"])
def test_the_list_finds_by_tier_and_role(at, line, typed, wanted):
    table = at("encounter prepare Ford").table
    kinds = {id_ for id_, block in table.context.content.adversaries.items() if wanted(block)}
    rows = table.complete(f"{line} {typed}").rows
    assert kinds
    assert {row.choice.id for row in rows[: len(kinds)]} == kinds


def test_the_list_finds_by_description_and_shows_the_block(at, game):
    table = at().table
    assert table.complete("add ").rows[0].choice.id == ("acid-burrower" if game == "daggerheart" else "wisp")
    assert {"skeleton-archer", "head-vampire"} <= {row.choice.id for row in table.complete("add undead").rows}
    row = next(row for row in table.complete("add only bones").rows if row.choice.id == "skeleton-warrior")
    assert list(row.choice.about)[:2] == [
        "Difficulty 10 · Thresholds 4/8 · HP 3 · Stress 2",
        "Sword +0 Melee 1d6+2 physical",
    ]


@pytest.mark.parametrize("tier", [1, 2, 3, 4])
def test_a_fill_spends_the_points_keeps_what_is_there_and_differs_each_time(game, tier):
    evening, last = Evening(*PARTY, "encounter prepare Ford", "encounter add ford wolf", game=game), None
    for _ in range(4):
        evening(f"encounter fill ford {tier}")
        campaign, content = evening.campaign, content_of(evening)
        ford = campaign.encounters["ford"]
        points = encounters.budget(campaign, content, ford)
        assert points.spent == points.total
        assert ford.foes["dire-wolf"] >= 1
        added = [block_of(campaign, content, kind) for kind in ford.foes if kind != "dire-wolf"]
        assert {block.tier for block in added} == {tier}
        assert {block.role for block in added} & {"Leader", "Solo", "Bruiser"}
        assert ford.foes != last
        last = ford.foes


def test_a_fill_never_replaces_what_the_gm_has_changed(at):
    screen = at("encounter prepare Ford")
    screen.send("encounters ford")
    screen.press("b")
    screen.table.run("encounter add ford bear")
    with pytest.raises(Refused, match="no Battle Points left"):
        screen.table.run("encounter fill ford")


def test_a_new_tier_offers_to_rescale_that_one_adversary(at):
    screen = at("add bear 2")
    screen.send("foe edit bear tier=3")
    screen.press("r")
    campaign, content, *_ = screen.table.context
    bear, other = (sheet(campaign, content, foe) for foe in ("bear", "bear-2"))
    assert (bear.tier, bear.difficulty, bear.major, bear.severe, bear.atk, bear.damage) == (
        3,
        20,
        26,
        45,
        "+3",
        "3d8+7",
    )
    assert (other.tier, other.hp) == (1, bear.hp)


def test_rescaling_changes_a_features_damage_and_no_other_dice():
    text = "Roll a d6, and 1d4 allies act. A reaction roll against 13, or take 1d8+3 magic damage and mark 2 Stress."
    save = ReactionRoll(traits=("agility",), difficulty=13, failure=(Attack(damage="1d8+3"),))
    feature = Scale(1, 2).block(Adversary("It", 1, features={"f": Feature("F", text, effects=(save,))})).features["f"]
    assert feature.text == text.replace("13", "16").replace("1d8+3", "2d8+4")
    assert feature.effects == (ReactionRoll(traits=("agility",), difficulty=16, failure=(Attack(damage="2d8+4"),)),)


@pytest.mark.parametrize("tier", [1, 4])
def test_every_built_in_block_is_sound_at_another_tier(tier):
    for id_, block in built_in.bestiary().items():
        scaled = Scale(block.tier, tier).block(block)
        check_adversary(id_, scaled)
        assert (scaled.tier, scaled.hp) == (tier, block.hp)


def test_an_environment_is_improvised_by_tier(game):
    evening = Evening(*PARTY, "improvise environment=traversal Rotten Bridge tier=2", game=game)
    block = evening.campaign.blocks["rotten-bridge"]
    assert (block.environment, block.role, block.difficulty, block.hp) == (True, "Traversal", 14, None)
    evening("use rotten-bridge hazard ann")
    assert [ask.pc for ask in waiting(evening.campaign)] == ["ann"]
    with pytest.raises(Refused, match="no creature"):
        evening("improvise Fog environment=event hp=3")


def test_changed_homebrew_is_read_while_the_screen_is_open(at):
    screen = at()
    brew(SPY)
    assert heard(screen) == "Your homebrew was read again. New: Harbour Spy."
    screen.send("add harbour")
    brew(SPY.replace("hp = 4", "hp = 11"))
    assert heard(screen) == "Your homebrew was read again. Changed: Harbour Spy."
    assert sheet(*screen.table.context[:2], "harbour-spy").hp == 11


@pytest.mark.parametrize("half", ["", SPY[:35], SPY.replace("hp =", "hpp =")])
def test_a_half_saved_file_takes_nothing_away_and_is_named_once(at, half):
    brew(SPY)
    screen = at()
    brew(half)
    assert "until the file is mended: Harbour Spy" in heard(screen)
    screen.send("add harbour")
    assert heard(screen) == ""
    homebrew_folder().joinpath("mine.toml").unlink()
    assert "Gone: Harbour Spy" in heard(screen)
    assert sheet(*screen.table.context[:2], "harbour-spy").hp == 4
