"""The list of every stat block, which finds by name, tier, role and description."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick, ranked
from gmscreen.games.daggerheart.blocks.bestiary import Glance, glances
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.creatures import block_of
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.state import Campaign

Context = kinds.Context[Campaign, Content]
_TIER = re.compile(r"\b(?:tier[ -]?|t)([0-9])\b|\btier\b", re.IGNORECASE)


_UNDEAD = re.compile(r" (?:skeleton|zombie|vampire|spectral|ghost|corpse|dead\b)|wraith")
"""The blocks seldom use the word that a GM would look for."""


def summary(block: Adversary) -> list[str]:
    thresholds = f"{block.major or '–'}/{block.severe or '–'}" if block.major or block.severe else ""
    numbers = {"Difficulty": block.difficulty, "Thresholds": thresholds, "HP": block.hp, "Stress": block.stress}
    attack = f"{block.weapon or 'Attack'} {block.atk} {block.range} {block.damage} {type_names(block.damage_types)}"
    lines = [
        " · ".join(f"{label} {value}" for label, value in numbers.items() if value),
        " ".join(attack.split()) if block.damage else "",
        block.description,
        ", ".join(feature.name for feature in block.features.values()),
    ]
    return [line for line in lines if line]


class Preview(kinds.Unread):
    """Only the highlighted row's block is read."""

    def __init__(self, glance: Glance, block: Callable[[], Adversary]) -> None:
        super().__init__(lambda: summary(block()))
        self.glance = glance

    @cached_property
    def kind(self) -> str:
        return f" {self.glance.role} {'environment' if self.glance.environment else 'adversary'}".lower()

    @cached_property
    def words(self) -> str:
        block = self.glance
        undead = _UNDEAD.search(f" {block.name}".lower()) or "Dead" in block.words
        return re.sub(r"\W+", " ", " ".join(["", block.description, *block.words, "undead" * bool(undead)])).lower()


class BlockPick(Pick):
    """A line names a block. The list also narrows by words such as `tier 2 solo` or `undead`."""

    def settled(self, matches: Sequence[Choice]) -> bool:
        return len([row for row in matches if not row.rank] or matches) == 1

    def describes(self, query: str) -> bool:
        return bool(_TIER.search(query)) and not re.search(r"(?:^|\s)[+-]?[0-9]+\b", _TIER.sub(" ", query))

    def found(self, choices: Iterable[Choice], query: str) -> list[Choice]:
        rows = list(choices)
        found = {choice.id: choice for choice in super().found(rows, query)}
        tiers = {int(tier) for tier in _TIER.findall(query) if tier}
        words = re.findall(r"\w+", _TIER.sub(" ", query).lower())
        if not (words or _TIER.search(query)):
            return list(found.values())
        blocks = [
            (row, row.about)
            for row in rows
            if isinstance(row.about, Preview) and (not tiers or row.about.glance.tier in tiers)
        ]
        if tiers and words:
            found |= {row.id: row for _, row in ranked((row for row, _ in blocks), " ".join(words))}
        # A role may be asked for in the plural, as in `minions`.
        starts = [f" {word.removesuffix('s') if len(word) > 4 else word}" for word in words]
        loose = []
        for row, about in blocks:
            text = f"{about.kind} {row.label.lower()}"
            if all(start in text for start in starts):
                found.setdefault(row.id, row)
            elif all(start in text or (len(start) > 3 and start in about.words) for start in starts):
                loose.append(row)
        return list((found | {row.id: row for row in loose}).values())


def _rows(campaign: Campaign, content: Content) -> Iterable[Choice]:
    blocks = glances(campaign, content)
    # The SRD's is a long list, so it goes by tier and name.
    order = sorted(blocks.items(), key=lambda e: (1, e[1].environment, e[1].tier or 0, e[0]) if e[1].srd else (0,))
    for id_, glance in order:
        role = glance.role
        if glance.environment and "environment" not in role.lower():
            role = "environment"
        detail = " ".join(filter(None, [f"tier {glance.tier}" if glance.tier else "", role]))
        about = Preview(glance, partial(block_of, campaign, content, id_))
        yield Choice(id_, glance.name, detail, about=about, rank=glance.srd, value=id_)


def kept(rows: Callable[[Context], Iterable[Choice]]) -> Callable[[Context], Sequence[Choice]]:
    """There may be thousands of blocks, so a list of them is kept until the blocks or the party's size change."""
    last: tuple[object, object, int, Sequence[Choice]] = (None, None, 0, ())

    def choices(context: Context) -> Sequence[Choice]:
        nonlocal last
        library, own, pcs = context.content.adversaries, context.campaign.blocks, len(context.campaign.here)
        if last[0] is not library or last[1] is not own or last[2] != pcs:
            last = (library, own, pcs, tuple(rows(context)))
        return last[3]

    return choices


@kept
def every_block(context: Context) -> Iterable[Choice]:
    return _rows(context.campaign, context.content)


def glanced(context: Context) -> Iterable[tuple[Choice, Glance]]:
    return ((row, row.about.glance) for row in every_block(context) if isinstance(row.about, Preview))
