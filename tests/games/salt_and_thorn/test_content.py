"""The charms, taboos and adversaries match the frame, and every one of them runs."""

import pytest

from gmscreen.engine import schema
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.checks import check_block, check_effects
from gmscreen.games.salt_and_thorn.library import built_in
from gmscreen.games.salt_and_thorn.players.handout import handout
from gmscreen.games.salt_and_thorn.players.public import project

from helpers import Evening

CONTENT = built_in()
CHARMS = {
    "fend": "salt-at-the-back iron-over-the-door rowan-and-red-thread witch-bottle",
    "blight": "evil-eye silver-pin sour-the-milk bone-point wane-with-the-moon",
    "boon": "penny-found first-foot bowl-of-cream third-time-lucky",
    "bind": "knot-the-name bridle poppet witchs-ladder unpick-the-knot",
    "ken": "hag-stone magpie-count read-the-leaves sieve-and-shears dumb-supper",
    "guise": "turn-the-coat running-water fairy-gold by-name lose-the-count",
}
RARE = {"bone-point", "bridle", "poppet", "witchs-ladder"}
KNOWN_FOUL = RARE | {"iron-over-the-door", "evil-eye", "sour-the-milk", "knot-the-name", "fairy-gold"}
STAT_LINES = {
    "wisp": "1 Minion 10 None/None 1 1 -2 Cold Flame, Melee, 2 phy, False Paths 2",
    "redcap": "1 Bruiser 13 8/15 6 3 +2 Pike, Very Close, 1d10+3 phy, Pursuit 2",
    "water-horse": "1 Skulk 12 5/10 4 3 +1 Hooves, Melee, 1d8+2 phy, Fair Seeming 3",
    "familiar": "1 Skulk 12 4/8 3 2 +1 Tooth and Claw, Melee, 1d4+2 phy, Beneath Notice 3",
    "trooping-gentry": "2 Horde 14 10/20 6 3 +0 Ride Down, Very Close, 2d8+3 phy, Revelry 2",
    "fair-one": "2 Leader 16 13/26 6 4 +4 Cutting Word, Close, 2d10+3 mag, Bargains 3",
    "overlooked-hag": "2 Leader 15 12/24 6 5 +2 Black Look, Far, 2d8+4 mag, Good Standing 3",
    "old-thing-of-the-wood": "2 Solo 15 13/25 9 5 +3 Root and Bough, Very Close, 2d10+4 phy, The Old Bounds 3",
}
TARGETS = ["", "on=odo", "on=redcap", 'npc="Old Tom"', "on=wren,odo,redcap"]
LATER = ["report wren failure-hope"] * 3 + ["night"] * 3 + ["hinge begin midsummer", "session"]


def test_the_twenty_eight_charms():
    expected = {
        id_: (type_, "foul" if id_ in KNOWN_FOUL else "fair", id_ in RARE)
        for type_, ids in CHARMS.items()
        for id_ in ids.split()
    }
    assert len(expected) == 28
    assert {id_: (charm.type, charm.folk_known, charm.rare) for id_, charm in CONTENT.charms.items()} == expected


def test_nothing_lacks_its_story():
    wards = [block.ward.text for block in CONTENT.adversaries.values() if block.nature and block.ward]
    beliefs = [charm.belief for charm in CONTENT.charms.values()]
    stories = [taboo.story for taboo in CONTENT.taboos.values()]
    assert (len(set(beliefs)), len(set(stories))) == (28, 14)
    for text in (*beliefs, *stories, *wards):
        assert text[0].isupper() and text.endswith(".") and "·" not in text, text


def test_a_taboos_curse_carries_its_story_and_a_fair_face_still_lifts_it():
    evening = Evening("pc add Wren", "pc add Odo", "taboo break-a-mirror odo")
    [curse] = evening.campaign.standing.values()
    assert "seven years" in curse.until
    evening("charm wren evil-eye face=fair anyway on=odo said=20h", "settle")
    assert evening.status["party"]["odo"]["conditions"] == []


def test_the_handout_tells_only_the_stories_that_the_party_knows():
    evening = Evening("pc add Wren", "learn wren hag-stone", "know cry-witch learned")
    text = str(handout(project(evening.campaign, CONTENT)))
    assert CONTENT.charms["hag-stone"].belief in text and CONTENT.taboos["cry-witch"].story in text
    assert CONTENT.taboos["break-a-mirror"].story not in text


@pytest.mark.parametrize("id_", STAT_LINES)
def test_stat_line(id_):
    b = CONTENT.adversaries[id_]
    [(experience, bonus)] = b.experiences.items()
    numbers = f"{b.tier} {b.role} {b.difficulty} {b.major}/{b.severe} {b.hp} {b.stress} {b.atk}"
    attack = f"{b.weapon}, {b.range}, {b.damage} {'/'.join(b.damage_types)}"
    assert f"{numbers} {attack}, {experience} {bonus}" == STAT_LINES[id_]
    assert b.tell and b.motives and b.ward.text
    assert [feature.fear for feature in b.features.values() if feature.type] == [1]


def test_ids_are_slugs():
    for table in (
        CONTENT.charms,
        CONTENT.taboos,
        CONTENT.adversaries,
        *(block.features for block in CONTENT.adversaries.values()),
    ):
        assert list(table) == [slug(thing.name) for thing in table.values()]


def test_what_the_content_refers_to_exists():
    materials = {material for charm in CONTENT.charms.values() for material in charm.materials}
    for id_, block in CONTENT.adversaries.items():
        check_block(id_, block)
        assert not block.ward or block.ward.remedies
        for remedy in block.ward.remedies if block.ward else ():
            assert set(remedy.charms) <= set(CONTENT.charms)
            assert set(remedy.materials) <= materials
    for id_, charm in CONTENT.charms.items():
        check_effects(id_, (*charm.fair.effects, *charm.foul.effects, *charm.great.effects))
        assert set(charm.consumes) <= set(charm.materials)


def scene(*lines):
    hurt = ["hp odo 3", "stress odo 2", "condition odo cursed", "hope wren 6", "fear 6"]
    return Evening("pc add Wren", "pc add Odo evasion=10 thresholds=7/14", "add redcap", *hurt, *lines)


def stays_sound(evening):
    """Now, and after its countdowns and effects have run out."""
    for lines in ([], LATER):
        evening(*lines)
        evening.game.check(evening.campaign, CONTENT)
        if schema.build(schema.tables(evening.campaign), evening.game.state) != evening.campaign:
            return False
    return True


def ways(working):
    return [f"way={way}" for way in working.ways] or [""]


@pytest.mark.parametrize("id_", CONTENT.charms)
def test_both_faces_run_on_anybody(id_):
    charm = CONTENT.charms[id_]
    for face in ("fair", "foul"):
        for words in (f"{way} {target}" for way in ways(charm.face(face)) for target in TARGETS):
            evening = scene(f"learn wren {id_} face={face}", f"charm wren {id_} said=20h anyway {words}", "settle")
            assert evening.status["reckoning"]["marks"] == [charm.type]
            assert stays_sound(evening), (face, words)


@pytest.mark.parametrize("id_", CONTENT.charms)
def test_the_great_working_runs_on_anybody(id_):
    charm = CONTENT.charms[id_]
    for words in (f"{way} {target}" for way in ways(charm.great) for target in TARGETS):
        evening = scene(f"learn wren {id_}", f"mark {charm.type} 6", f"unleash wren {id_} anyway {words}")
        assert evening.status["reckoning"]["marks"] == [charm.type] * 2
        assert stays_sound(evening), words


@pytest.mark.parametrize(
    ("foe", "id_"), [(foe, id_) for foe in STAT_LINES for id_ in CONTENT.adversaries[foe].features]
)
def test_every_feature_runs_on_anybody(foe, id_):
    feature = CONTENT.adversaries[foe].features[id_]
    for target in TARGETS:
        evening = scene(f"add {foe}", f"use {foe} {id_} anyway {target}")
        assert evening.status["fear"] == 6 - feature.fear
        assert stays_sound(evening), target


@pytest.mark.parametrize(
    ("words", "hp", "stress", "conditions"),
    [
        ("bone-point face=fair", 0, 2, ["cursed"]),
        ("poppet face=fair", 0, 2, ["cursed"]),
        ("knot-the-name face=fair", 1, 2, ["cursed"]),
        ("poppet face=foul", 5, 2, ["cursed"]),
        ("poppet face=foul way=bind", 3, 2, ["cursed", "restrained"]),
        ("hag-stone face=foul", 3, 5, ["cursed"]),
        ("bridle face=foul", 3, 6, ["cursed", "vulnerable"]),
        ("witch-bottle face=foul", 3, 2, ["cursed", "vulnerable"]),
        ("evil-eye face=fair", 3, 2, []),
    ],
)
def test_the_frames_numbers(words, hp, stress, conditions):
    odo = scene(f"charm wren {words} anyway on=odo said=20h", "settle").status["party"]["odo"]
    assert (odo["hp_marked"], odo["stress_marked"], odo["conditions"]) == (hp, stress, conditions)
