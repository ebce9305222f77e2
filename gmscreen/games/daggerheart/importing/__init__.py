"""Other people's stat blocks, turned into ours.

Each format's module puts its entries into the SRD's shape, `blocks` makes an `Adversary` of that, and `shelf` files it.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.importing import shelf, sources
from gmscreen.games.daggerheart.importing.blocks import id_for, read_block
from gmscreen.games.daggerheart.importing.entries import MOST_BLOCKS
from gmscreen.games.daggerheart.importing.report import Imported, Report
from gmscreen.games.daggerheart.library.namesakes import BESIDE, differences, same_creature
from gmscreen.textfile import Unreadable


def import_paths(
    paths: Iterable[Path], folder: Path, replace: bool = False, ours: Mapping[str, Adversary] | None = None
) -> Report:
    """`ours` are the built-in blocks, which the report names when an import shares a name with one."""
    report = Report(folder)
    first: dict[str, tuple[Path, Adversary]] = {}
    for path in sources.files(paths, report):
        for place, entry in sources.entries(path):
            label = sources.label(place, entry)
            try:
                if isinstance(entry, Unreadable):
                    raise entry
                if len(first) == MOST_BLOCKS:
                    raise Unreadable(f"one import takes at most {MOST_BLOCKS:,} blocks")
                block, doubts = read_block(sources.in_srd_shape(entry), f"imported from {path.name}")
                id_ = id_for(block.name)
                if id_ in first:
                    earlier, other = first[id_]
                    which = "the same block" if shelf.alike(block, other) else "another block of that name"
                    raise Unreadable(f"{which} came first, in {earlier.name}")
                outcome = shelf.put(folder, id_, block, path, replace)
            except Unreadable as problem:
                report.skip(path, str(problem), label)
                continue
            first[id_] = (path, block)
            if (own := ours.get(id_) if ours is not None else None) and same_creature(own, block):
                outcome = "built-in" if outcome == "new" else outcome
                report.same.append(block.name)
                if outcome != "kept" and (changed := differences(own, block)):
                    report.changed.append(f"{block.name}: {'; '.join(changed)}.")
            elif own:
                id_ += BESIDE
                report.beside.append(f"{block.name} is not the tier {own.tier} {own.role} that is built in: add {id_}")
            report.blocks.append(Imported(id_, block, outcome, doubts))
    return report
