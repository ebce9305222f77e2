"""Saves from when some of the SRD's features went by other names."""

import re
from contextlib import closing

import pytest

from gmscreen.engine.move import Refused
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.library.built_in import built_in
from gmscreen.storage.upgrades.campaigns import RENAMED
from gmscreen.table import Table

from helpers import Evening, new_table

PAIRS = [(kind, old, new) for kind, names in RENAMED.items() for old, new in names.items()]
PLAYED = (
    *("pc add Ann evasion=1 thresholds=90/99", "fear 12", "add monarch 2", "use monarch-2 crownsguard"),
    *("use monarch casus-belli", "add green-ooze", "use ooze envelop ann dice=19", "take", "add chaos-realm"),
    *("add poisoner", "attack poisoner ann dice=19", "take", "dismiss poisoner", "use chaos-realm unmaking ann"),
    "add monarch",
)


def as_it_was(text):
    for _, old, new in PAIRS:
        text = text.replace(f'"{new}"', f'"{old}"')
        text = re.sub(rf"(?<![\w-]){slug(new)}(?![\w-])", slug(old), text)
    return text.replace("format = 2", "format = 1")


def older(path, *lines):
    """Today's campaign, with the file as it would have been written."""
    with closing(new_table(path, *lines, game="daggerheart")) as table:
        campaign = table.campaign
    path.with_suffix(".history").unlink()
    path.write_text(as_it_was(path.read_text("utf-8")), "utf-8")
    return campaign


@pytest.mark.parametrize(("kind", "old", "new"), PAIRS)
def test_the_blocks_have_the_new_names(kind, old, new):
    features = built_in().adversaries[kind].features
    assert (features[slug(new)].name, slug(old) in features) == (new, False)


def test_what_else_an_early_copy_had_wrong():
    assert built_in().adversaries["zombie-legion"].weapon == "Undead Hands"
    assert built_in().adversaries["adult-flickerfly"].features["hallucinatory-breath"].kind == "reaction"
    evening = Evening(*(f"pc add {name} evasion=10" for name in "ABCD"), "add hexer", game="daggerheart")
    assert "at most 3 targets" in evening.refuses("use hexer chaotic-flux party")
    evening("use hexer chaotic-flux b dice=2")
    assert evening.campaign.foes["jagged-knife-hexer"].stress_marked == 0


def test_an_older_save_means_the_same_and_so_does_its_undo(path):
    campaign = older(path, *PLAYED)
    for old in ("crossguard", "census-bell", "Census Bell", "Envelope", "Unmake", "Grindeloth Venom"):
        assert f'"{old}"' in path.read_text("utf-8")
    with closing(Table.open(path)) as table:
        assert table.campaign == campaign
        with pytest.raises(Refused, match="as often as it can"):
            table.run("use monarch-2 crownsguard")
        table.run("use monarch crownsguard")
        played = table.campaign
    with closing(Table.open(path)) as table:
        assert table.campaign == played
        table.run("undo")
        assert table.campaign == campaign


def test_a_block_that_the_gm_wrote_on_takes_the_new_names(path):
    older(path, "fear 3", "add monarch", "use monarch crownsguard", "foe rescale monarch 4")
    with closing(Table.open(path)) as table:
        with pytest.raises(Refused, match="as often as it can"):
            table.run("use monarch crownsguard")
        table.run("foe feature monarch Casus Belli fear=2")
        table.run("use monarch casus-belli")
        played = table.campaign
    assert (played.fear, len(played.blocks["monarch-tier-4"].features)) == (1, 3)
    with closing(Table.open(path)) as table:
        assert table.campaign == played
    assert not list(path.parent.glob("*layout*"))


@pytest.mark.parametrize(("credit", "id_"), [("imported from a.json", "crownsguard"), ("SRD 1.0", "crossguard")])
def test_the_copy_of_an_import_is_renamed_and_homebrew_is_not(path, credit, id_):
    older(path, "add monarch", "use monarch crownsguard")
    copy = f'[copies.adversaries.monarch]\nname = "Monarch"\ncredit = "{credit}"\n'
    copy += 'features.crossguard = { name = "Crossguard", text = "Guards!", uses = 1 }\n'
    path.write_text(f"{path.read_text('utf-8')}\n{copy}", "utf-8")
    with closing(Table.open(path)) as table, pytest.raises(Refused, match="as often as it can"):
        table.run(f"use monarch {id_}")
