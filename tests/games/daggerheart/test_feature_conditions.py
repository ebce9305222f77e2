"""The built-in features that apply only sometimes: refused, recalled or applied, as the screen knows."""

import pytest

from gmscreen.engine.kinds import Context
from gmscreen.games.daggerheart.improvising import moves

from helpers import Evening, new_table, waiting

PARTY = [f"pc add {name} evasion=10 thresholds=20/40 armor=2 hp=9" for name in ("Ann", "Bob")]


def scene(*lines, game="daggerheart"):
    return Evening(*PARTY, "fear 8", *lines, game=game)


def context(evening):
    return Context(evening.campaign, evening.game.content(evening.campaign), {})


def on_keys(evening):
    """The features that the card offers."""
    card = evening.game.card(context(evening))
    return [offer.line.split()[2] for offer in (card.offers if card else ()) if offer.line.startswith("use ")]


def blows(evening):
    return [(ask.pc, ask.damage) for ask in waiting(evening.campaign)]


def conditions(evening, who):
    return (evening.status["party"] | evening.status["foes"])[who]["conditions"]


def marked(evening, foe):
    return evening.campaign.foes[foe].hp_marked


HELD = "use brawny-zombie rip-and-tear ann"
HIT = "dice=19"


@pytest.mark.parametrize(
    ("kind", "use", "not_yet", "then"),
    [
        ("green-ooze", "split", ["hp green-ooze 2"], ["hp green-ooze 3"]),
        ("red-ooze", "split", [], ["hp red-ooze 3"]),
        ("huge-green-ooze", "split", ["hp huge-green-ooze 3"], ["hp huge-green-ooze 4"]),
        ("green-ooze", "split", ["hp green-ooze 5"], ["hp green-ooze 4"]),
        ("hydra", "regeneration", [], ["hp hydra 1"]),
        ("hydra", "regeneration", ["damage hydra 1m"], ["lift hydra dazed"]),
        ("arch-necromancer", "not-today", ["hp arch-necromancer 6"], ["hp arch-necromancer 7"]),
        ("minor-demon", "reaper", [], ["hp minor-demon 1"]),
        ("kraken", "many-tentacles", ["hp kraken 8"], ["hp kraken 7"]),
        ("acid-burrower", "acid-bath ann", ["damage acid-burrower 8"], ["damage acid-burrower 15"]),
        ("construct", "death-quake ann", ["hp construct 8"], ["hp construct 9"]),
        ("skeleton-knight", "dig-two-graves ann", [], ["hp skeleton-knight 5"]),
        ("skeleton-warrior", "wont-stay-dead", ["add bear"], ["hp skeleton-warrior 3"]),
        ("jagged-knife-lieutenant", "coup ann", ["condition bob vulnerable"], ["stress ann 6"]),
        ("skeleton-archer", "deadly-shot ann", [], ["condition ann vulnerable"]),
        ("skeleton-archer", "deadly-shot", [], ["condition bob vulnerable"]),
        ("brawny-zombie", "rend-asunder ann", ["condition ann restrained"], [HELD]),
        ("giant-eagle", "deadly-drop ann", [], [f"use giant-eagle take-off ann {HIT}", "take", "react failed"]),
        ("stonewraith", "rocky-ambush ann", [], ["condition stonewraith hidden"]),
        ("jagged-knife-sniper", "unseen-strike ann", [], ["condition sniper hidden"]),
        ("jagged-knife-shadow", "backstab ann", [], ["use jagged-knife-shadow cloaked"]),
        ("siren", "captive-audience ann", [], ["use siren enchanting-song ann", "react failed"]),
        ("dire-wolf", "pack-tactics ann", ["add bear"], ["add dire-wolf", "foe rescale dire-wolf-2 2"]),
        ("sylvan-soldier", "pack-tactics ann", ["add sylvan-soldier", "hp sylvan-soldier-2 4"], ["add sylvan-soldier"]),
        ("tangle-bramble", "drain", ["add tangle-bramble"], ["add tangle-bramble"]),
        ("spectral-captain", "unending", ["add spectral-archer"], ["damage spectral-archer 99m"]),
        ("spectral-archer", "pick-your-target ann", [], ["pc add Cat"]),
        ("head-vampire", "feed ann", [], ["add vampire"]),
        ("dryad", "we-are-all-one", ["add bear"], ["hp bear 7"]),
        ("dire-bat", "guardian ann", ["add bear"], ["add vampire"]),
        ("glass-snake", "spitter-die", [], ["use glass-snake spitter"]),
        ("archer-squadron", "caught-in-the-fire ann", [], ["use archer-squadron suppressing-fire"]),
        ("war-wizard", "refresh", [], ["damage war-wizard 1", "use war-wizard warding-sphere ann"]),
        ("divine-usurpation", "beginning", ["spotlight divine"], ["countdown set final-preparations 0"]),
        ("divine-usurpation", "godslayer", ["use divine beginning anyway"], ["countdown set divine-siege 0"]),
    ],
)
def test_it_is_refused_until_its_condition_is_met(kind, use, not_yet, then):
    evening, line = scene(f"add {kind}", *not_yet), f"use {kind} {use}"
    before = evening.campaign
    assert evening.refuses(line).endswith(".")
    assert " uses " in evening(f"{line} anyway")
    evening.campaign = before
    assert " uses " in evening(*then, line)


def roll(rest):
    return [f"roll ann {rest}", "settle"]


@pytest.mark.parametrize(
    ("kinds", "feature", "quiet", "loud"),
    [
        ("green-ooze", "split", ["damage green-ooze 5"], ["damage green-ooze 10"]),
        ("green-ooze", "split", ["hp green-ooze 2", "damage green-ooze 10"], ["hp green-ooze +3"]),
        ("skeleton-warrior,bear", "wont-stay-dead", ["hp bear 6", "damage all 99"], ["damage skeleton-warrior 99"]),
        ("skeleton-warrior,bear", "wont-stay-dead", ["hp skeleton-warrior 2"], ["hp skeleton-warrior 3"]),
        ("skeleton-warrior,bear", "wont-stay-dead", ["hp skeleton-warrior 3", "hp bear 7"], ["hp skeleton-warrior 3"]),
        ("skeleton-knight", "dig-two-graves", ["damage skeleton-knight 1"], ["hp skeleton-knight 5"]),
        ("sylvan-soldier", "blend-in", ["attack sylvan ann dice=2"], [f"attack sylvan ann {HIT}"]),
        ("dire-wolf", "pack-tactics", [f"attack wolf ann {HIT}"], ["add dire-wolf", f"attack dire-wolf ann {HIT}"]),
        ("jagged-knife-bandit", "from-above", ["attack bandit ann dice=2"], [f"attack bandit ann {HIT}"]),
        ("pirate-tough", "swashbuckler", ["damage pirate 15"], ["damage pirate 14"]),
        ("zombie-legion", "overwhelm", ["damage legion 25m"], ["damage legion 24m"]),
        ("vampire", "mistform", ["damage vampire 5m"], ["damage vampire 5"]),
        ("outer-realms-abomination", "unreal-form", ["damage abomination 60"], ["damage abomination 1"]),
        ("dire-bat,vampire,bear", "guardian", ["damage bear 1"], ["damage vampire 1m"]),
        ("merchant", "runaround", roll("trait=presence on=merchant dice=9/6"), roll("on=merchant dice=9/5")),
        ("merchant", "runaround", roll("trait=agility on=merchant dice=3/2"), roll("on=merchant dice=3/2")),
        ("royal-advisor", "devastating-retort", roll("on=royal dice=9/8"), roll("on=royal dice=9/7")),
        ("courtesan", "searing-glance", roll("trait=agility dice=9/3"), roll("trait=presence dice=9/3")),
        ("divine-usurpation", "divine-blessing", roll("dice=9/3"), roll("dice=3/3")),
        ("kraken", "many-tentacles", ["hp kraken 8", f"attack kraken ann {HIT}"], [f"attack kraken ann {HIT}"]),
        (
            "shark,bear",
            "blood-in-the-water",
            [f"attack bear ann {HIT}", "take armor"],
            [f"attack bear ann {HIT}", "take"],
        ),
        ("demon-of-jealousy", "whats-yours-is-mine", ["damage ann 39"], ["damage ann 40"]),
        (
            "master-assassin",
            "subtle-blade",
            [f"attack master ann {HIT}"],
            ["set sheets players", f"attack master ann {HIT}"],
        ),
    ],
)
def test_it_is_recalled_only_when_its_moment_has_truly_come(kinds, feature, quiet, loud):
    added = [f"add {kind}" for kind in kinds.split(",")]
    assert feature not in on_keys(scene(*added, *quiet))
    assert feature in on_keys(scene(*added, *loud))


@pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])
def test_each_fallen_skeleton_gets_its_own_roll(game):
    evening = scene("add skeleton-warrior 3", "damage skeleton-warrior,skeleton-warrior-2 99", game=game)
    evening("use skeleton-warrior wont-stay-dead dice=5")
    assert on_keys(evening) == ["wont-stay-dead"]
    evening("use skeleton-warrior-2 wont-stay-dead dice=6")
    assert (marked(evening, "skeleton-warrior"), marked(evening, "skeleton-warrior-2"), on_keys(evening)) == (3, 0, [])


def test_magic_dazes_the_hydra_and_then_does_nothing_until_a_roll_with_fear():
    evening = scene("add hydra", "damage hydra 5")
    assert conditions(evening, "hydra") == []
    evening("damage hydra 5m", "damage hydra 50m", *roll("dice=9/3"), "damage hydra 50m")
    assert (marked(evening, "hydra"), conditions(evening, "hydra")) == (2, ["dazed"])
    assert evening.refuses("use hydra regeneration") == "Regeneration cannot be used while Hydra is Dazed."
    evening("damage hydra 5", *roll("dice=3/9"), "use hydra regeneration")
    assert (marked(evening, "hydra"), conditions(evening, "hydra")) == (2, [])
    evening("condition hydra dazed", "damage hydra 5m")
    assert marked(evening, "hydra") == 2


def test_the_hydra_has_a_spotlight_for_each_head():
    evening = scene("add hydra", *["spotlight hydra"] * 3)
    assert "all 3 spotlights" in evening.refuses("spotlight hydra")
    assert "has 2 heads" in evening("damage hydra 19")
    assert "has 4 heads" in evening("use hydra regeneration")
    assert "(4 of 4)" in evening("spotlight hydra")
    assert "has 5 heads" in evening("use hydra regeneration")


def test_a_hydra_with_no_heads_is_saved(path):
    table = new_table(path, "add hydra", *["damage hydra 19"] * 4, game="daggerheart")
    assert table.campaign.foes["hydra"].changes.relentless == 0
    table.close()


def test_a_condition_gives_a_defence():
    evening = scene("add oak-treant", "use oak-treant take-root")
    assert "resisted to 10" in evening("damage oak-treant 20")
    assert "resisted" not in evening("damage oak-treant 20m") + evening("lift oak rooted", "damage oak-treant 2")


def test_only_physical_damage_cracks_the_construct():
    assert [marked(scene("add construct", f"damage construct {n}"), "construct") for n in ("1", "1m")] == [2, 1]


@pytest.mark.parametrize(
    ("kind", "first", "dice", "plain", "changed"),
    [
        ("jagged-knife-sniper", "condition sniper hidden", "19/1", 3, 5),
        ("jagged-knife-shadow", "condition ann vulnerable", "19/4/4", 8, 10),
        ("siren", "condition ann entranced", "19/1/1", 5, 3),
        ("demon-of-despair", "hope ann 0", "19/1/1/1", 4, 8),
        ("hallowed-archer", "condition ann guilty", "19/1/1/1/1", 12, 24),
    ],
)
def test_an_attack_changes_by_itself_when_the_screen_knows_enough(kind, first, dice, plain, changed):
    attack = f"attack {kind} ann dice={dice}"
    for lines, damage in (([attack], plain), ([first, attack], changed)):
        evening = scene(f"add {kind}", *lines)
        assert (blows(evening), on_keys(evening)) == ([("ann", damage)], [])


def test_hidden_assassins():
    assert waiting(scene("add master-assassin", "condition master hidden", f"attack master ann {HIT}").campaign)[
        0
    ].direct
    assert blows(scene("add poisoner", "condition poisoner hidden", "attack poisoner ann dice=1/19/1/1")) == [
        ("ann", 3)
    ]


def test_only_the_target_who_meets_the_condition_suffers():
    evening = scene("add demon-of-despair", "hope bob 0", "attack despair ann,bob dice=19/1/1/1")
    assert blows(evening) == [("ann", 4), ("bob", 8)]


def test_what_only_a_players_sheet_shows_is_left_to_the_gm():
    evening = scene("hope ann 0", "set sheets players", "add demon-of-despair", "attack despair ann dice=19/1/1/1")
    assert (blows(evening), on_keys(evening)) == ([("ann", 4)], ["depths-of-despair"])
    evening("use despair depths ann")
    assert blows(evening) == [("ann", 8)]
    assert "uses Deadly Shot" in evening("add skeleton-archer", "use skeleton-archer deadly-shot ann")


def test_the_kneebreaker_doubles_what_others_deal_to_whoever_it_holds():
    evening = scene("add kneebreaker", "add bear", f"use kneebreaker hold ann {HIT}", "take")
    evening("attack bear ann dice=19/19/1", "attack bear bob dice=19/1", "attack kneebreaker ann dice=19/19/1")
    assert blows(evening) == [("ann", 8), ("bob", 4), ("ann", 7)]


def test_the_subtle_blade_is_severe():
    evening = scene("add master", "condition ann vulnerable", f"attack master ann {HIT}", "use master subtle ann")
    evening("take")
    assert evening.campaign.party["ann"].hp_marked == 3


def test_armor_spares_the_stress_of_rend_and_crush():
    hit = ("add young-ice-dragon", "attack ice-dragon ann dice=19/1/1/1/1")
    assert [scene(*hit, take).campaign.party["ann"].stress_marked for take in ("take", "take armor")] == [1, 0]


def test_bramble_tokens_are_counted():
    evening, hit = scene("add tangle-bramble-swarm"), ("attack swarm ann dice=19/1", "take")
    evening(*hit, *hit)
    assert "at least 3 tokens" in evening.refuses("use swarm crush ann")
    assert conditions(evening, "ann") == ["restrained"]
    evening(*hit, "use swarm crush ann dice=1/1")
    assert (conditions(evening, "ann"), blows(evening)) == (["restrained", "vulnerable"], [("ann", 10)])
    evening("damage swarm 6")
    assert not evening.campaign.standing


@pytest.mark.parametrize(("face", "hp"), [(5, 0), (6, 1)])
def test_a_feature_that_hangs_on_a_die_rolls_it(face, hp):
    evening = scene("add head-vampire", "spotlight head-vampire", f"use head-vampire lifesuck ann dice={face}")
    assert evening.campaign.party["ann"].hp_marked == hp


def test_the_necromancers_countdown_starts_at_its_sixth_hp():
    evening = scene("add arch-necromancer", "hp necromancer 5")
    assert not evening.campaign.countdowns
    evening("hp necromancer 6", "hp necromancer 7")
    assert list(evening.campaign.countdowns) == ["your-life-is-mine"]


def test_the_tyrants_countdown_runs_out_as_it_falls():
    assert not waiting(scene("add ashen-tyrant", "hp tyrant 8").campaign, "unaimed")
    evening = scene("add ashen-tyrant", "use tyrant apocalyptic", "hp tyrant 8", "befall ann")
    assert [(ask.pc, ask.traits) for ask in waiting(evening.campaign)] == [("ann", ("strength",))]


def test_a_long_term_countdown_does_not_start_again_in_the_next_scene():
    evening = scene("add divine-usurpation", "spotlight divine", "scene", "spotlight divine")
    assert list(evening.campaign.countdowns) == ["final-preparations"]


def test_a_new_judgment_ends_the_last():
    evening = scene("add high-seraph", "use seraph judgment ann", "use seraph judgment bob")
    assert (conditions(evening, "ann"), conditions(evening, "bob")) == ([], ["guilty"])


def test_conditions_that_cannot_be_laid():
    evening = scene("add chaos-skull", "add gorgon", "add young-dryad", "use young-dryad thorny-cage on=chaos-skull")
    assert conditions(evening, "chaos-skull") == []
    assert evening.refuses("condition chaos-skull restrained") == "Chaos Skull cannot be Restrained."
    evening("condition chaos-skull restrained anyway", "attack gorgon ann dice=19/1/1", "take")
    assert conditions(evening, "chaos-skull") == ["restrained"]
    assert evening.refuses("condition ann hidden") == "Ann cannot be Hidden while Glowing."
    assert all("advantage: Ann is Glowing" in evening("attack young-dryad ann") for _ in range(2))


def test_dizzied_spoils_one_action_roll_and_no_reaction():
    evening, edges = scene("add poisoner", "use poisoner fumigation ann"), []
    for rest in ("reaction", "", ""):
        evening(f"roll ann {rest} dice=9/3")
        edges.append(evening.campaign.roll.throw.edge)
        evening("settle")
    assert edges == [0, -1, 0]


@pytest.mark.parametrize(("kind", "d6", "hits"), [("adult", 1, True), ("juvenile", 4, True), ("juvenile", 3, False)])
def test_a_flickerfly_attacks_half_evasion(kind, d6, hits):
    evening = scene(f"add {kind}-flickerfly")
    evening.dice = lambda sides: d6
    evening("attack flickerfly ann dice=2")
    assert bool(blows(evening)) == hits


def test_the_hag_is_overlooked_until_she_is_proven():
    evening = scene("add hag", *roll("on=hag dice=9/3"), game="salt-and-thorn")
    assert on_keys(evening) == ["overlooked"]
    assert "Overlooked:" not in evening("condition hag proven", "roll ann on=hag dice=9/3")
    assert "Overlooked:" not in evening("settle")


def test_no_gm_move_suggests_what_would_be_refused():
    evening = scene("add hydra")
    assert "Regeneration" not in str(list(moves(context(evening))))
    evening("hp hydra 1")
    assert "Regeneration" in str(list(moves(context(evening))))


def test_a_feature_that_another_needs_can_be_dropped(path):
    table = new_table(path, "add war-wizard", "foe forget war-wizard warding-sphere", game="daggerheart")
    assert "warding-sphere" not in table.campaign.blocks["war-wizard"].features
    table.close()


@pytest.mark.parametrize(
    ("kind", "lines", "trait", "difficulty"),
    [
        ("vault-guardian-gaoler", [f"use gaoler lock-up ann {HIT}", "take"], "strength", 18),
        ("masked-thief", ["use thief escape-plan ann", "react failed"], "finesse", 13),
        ("fallen-sorcerer", ["use sorcerer nightmare ann"], "instinct", 19),
        ("kraken", [f"use kraken grapple ann {HIT}", "take"], "strength", 20),
        ("tangle-bramble-swarm", ["attack swarm ann dice=19/1", "take"] * 3, "finesse", 15),
    ],
)
def test_a_hold_has_its_own_way_out_and_all_of_it_ends(kind, lines, trait, difficulty):
    evening = scene(f"add {kind}", *lines, "free ann dice=12/11")
    assert (evening.campaign.roll.trait, evening.campaign.roll.difficulty) == (trait, difficulty)
    evening("settle")
    assert not evening.campaign.standing


def test_no_roll_breaks_the_defenders_grip():
    assert "No roll" in scene("add deeproot", f"use deeproot grab ann {HIT}", "take").refuses("free ann")
