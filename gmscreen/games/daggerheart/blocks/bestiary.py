"""Many stat blocks, of which a list needs only a glance at each."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from gmscreen.games.daggerheart.blocks.copies import Layers
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.state import Campaign


class Glance(NamedTuple):
    name: str
    tier: int | None = None
    role: str = ""
    environment: bool = False
    description: str = ""
    words: tuple[str, ...] = ()
    """What else it can be found by, such as the names of its features."""
    srd: bool = False
    """Whether it is just as the SRD has it. The GM's blocks and the frame's come before these."""


def glance_at(block: Adversary) -> Glance:
    words = (block.nature, block.tell, block.found_by, *(f.name for f in block.features.values()))
    return Glance(block.name, block.tier, block.role, block.environment, block.description, tuple(filter(None, words)))


class Entry(NamedTuple):
    """Each always gives the same object."""

    block: Callable[[], Adversary]
    glance: Callable[[], Glance]


class Bestiary(Mapping[str, Adversary]):
    """Built-in blocks. Each is parsed when it is first asked for, so `values` and `items` are slow."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries

    def __getitem__(self, id_: str) -> Adversary:
        return self.entries[id_].block()

    def __contains__(self, id_: object) -> bool:
        return id_ in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


def glance(blocks: Mapping[str, Adversary], id_: str) -> Glance:
    home = blocks.home(id_) if isinstance(blocks, Layers) else blocks
    return home.entries[id_].glance() if isinstance(home, Bestiary) else glance_at(home[id_])


def glances(campaign: Campaign, content: Content) -> dict[str, Glance]:
    """Every block that the campaign can use."""
    library = {id_: glance(content.adversaries, id_) for id_ in content.adversaries}
    return library | {id_: glance_at(block) for id_, block in campaign.blocks.items()}
