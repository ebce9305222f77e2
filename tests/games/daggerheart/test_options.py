"""The built-in classes, cards and gear are all there and hang together. scripts/srd_numbers.py checks the numbers."""

import tomllib
from collections import Counter

import msgspec
import pytest

from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.characters.entries.options import KINDS
from gmscreen.games.daggerheart.library.built_in import options
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.reading import no_stray_keys
from gmscreen.games.shipped import CONTENT

DOMAINS = ("arcana", "blade", "bone", "codex", "grace", "midnight", "sage", "splendor", "valor")


def abilities():
    """Every entry and feature, with the id that its uses go by."""
    for entries in options().values():
        for id_, entry in entries.items():
            yield id_, entry
            later = (*getattr(entry, "specialization", ()), *getattr(entry, "mastery", ()))
            for feature in filter(None, (*entry.features, *later, getattr(entry, "hope_feature", None))):
                yield slug(feature.name), feature


def test_every_entry_of_the_srd_is_there():
    assert {kind: len(entries) for kind, entries in options().items()} == {
        "classes": 9 + 4,  # Four from later books have only their numbers.
        "subclasses": 18,
        "ancestries": 18,
        "communities": 9,
        "cards": 189,
        "weapons": 204,
        "armors": 34,
        "items": 60,
        "consumables": 60,
        "beastforms": 22,
    }


def test_each_domain_has_three_cards_of_level_1_and_two_of_each_other():
    spread = Counter((card.domain, card.level) for card in options()["cards"].values())
    assert spread == {(domain, level): 3 if level == 1 else 2 for domain in DOMAINS for level in range(1, 11)}


@pytest.mark.parametrize("kind", KINDS)
def test_every_entry_builds_with_no_stray_key_and_loads_the_same_alone(kind):
    built = {}
    for file in (CONTENT / "daggerheart" / "characters").glob(f"{kind}*.toml"):
        tables = tomllib.loads(file.read_text(encoding="utf-8"))
        assert list(tables) == [kind]
        for id_, given in tables[kind].items():
            assert id_ not in built
            built[id_] = msgspec.convert(given, KINDS[kind])
            no_stray_keys(given, built[id_], id_)
    assert built == dict(options()[kind])


def test_all_dice_can_be_rolled():
    for id_, ability in abilities():
        for dice in filter(None, (ability.damage, *getattr(ability, "clears", {}).values())):
            assert expression(dice).span[0] >= 1, id_
    assert all(entry.damage for kind in ("weapons", "beastforms") for entry in options()[kind].values())


def test_each_class_with_features_has_two_subclasses():
    classes = {id_: 2 for id_, class_ in options()["classes"].items() if class_.features}
    assert Counter(subclass.class_ for subclass in options()["subclasses"].values()) == classes


def test_more_uses_go_to_an_ability_that_has_a_limit():
    targets = {target for _, ability in abilities() for target in ability.more_uses}
    assert targets
    assert targets <= {id_ for id_, ability in abilities() if ability.per}
