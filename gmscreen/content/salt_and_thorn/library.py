"""The GM's homebrew charms and taboos, beside the adversaries that any Daggerheart game reads."""

from collections.abc import Iterable

from gmscreen.content.daggerheart.library import Library
from gmscreen.content.daggerheart.reading import Kind
from gmscreen.content.salt_and_thorn import built_in
from gmscreen.games.daggerheart.rules.content import Adversary
from gmscreen.games.salt_and_thorn.rules.checks import check_entry
from gmscreen.games.salt_and_thorn.rules.content import Charm, Content, Taboo


def _unknown_charms(id_: str, block: Adversary, content: Content) -> Iterable[str]:
    named = block.ward.charms if block.ward else ()
    return [
        f"adversaries.{id_}.ward.charms names {charm!r}, which is no charm."
        for charm in named
        if charm not in content.charms
    ]


_KINDS = {"charms": Charm, "taboos": Taboo, "adversaries": Adversary}
LIBRARY = Library(built_in, {name: Kind(model, check_entry) for name, model in _KINDS.items()}, _unknown_charms)
