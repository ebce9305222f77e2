"""`gmscreen import` and `gmscreen bestiary`."""

import argparse
import json
import sys
from pathlib import Path

from gmscreen.cli.pipes import reader_has_gone, stop_printing
from gmscreen.engine.schema import tables
from gmscreen.folders import paths_meant
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.library.library import bestiary_folder
from gmscreen.games.salt_and_thorn.library import LIBRARY, built_in


def import_(args: argparse.Namespace) -> int:
    from gmscreen.games.daggerheart.importing import import_paths

    paths = [path for typed in args.paths for path in paths_meant(typed) or [Path(typed)]]
    report = import_paths(paths, bestiary_folder(), args.replace, built_in().adversaries)
    for title, rows in report.sections():
        _show("\n  ".join([f"{title}:", *rows]))
    _show(report.summary())
    # Reading the new files now spares the next launch.
    _blocks()
    return 0 if report.blocks else 1


def listing(args: argparse.Namespace) -> int:
    blocks = _blocks()
    if args.json:
        _show(json.dumps([_described(id_, block) for id_, block in blocks], indent=2))
        return 0
    rows = [["Name", "Tier", "Role", "Difficulty", "Thresholds", "HP", "Stress", "ATK", "Damage"]]
    rows += [_row(block) for _, block in blocks]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    _show("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
    return 0


def _show(text: str) -> None:
    """A reader that stops early, as `head` does, is no failure."""
    try:
        print(text, flush=True)
    except OSError as error:
        if not reader_has_gone(error):
            raise
        stop_printing()


def _blocks() -> list[tuple[str, Adversary]]:
    blocks = sorted(LIBRARY.everything().adversaries.items(), key=lambda entry: (entry[1].environment, entry[0]))
    for problem in LIBRARY.problems():
        print(f"gmscreen: {problem}", file=sys.stderr)
    return blocks


def _row(block: Adversary) -> list[str]:
    def shown(*values: object) -> list[str]:
        return ["-" if value in (None, "") else str(value) for value in values]

    if block.environment:
        return [*shown(block.name, block.tier, f"{block.role} environment".strip(), block.difficulty), *[""] * 5]
    thresholds = "/".join(shown(block.major, block.severe)) if block.major or block.severe else ""
    numbers = (block.difficulty, thresholds, block.hp, block.stress, block.atk, block.damage)
    return shown(block.name, block.tier, block.role, *numbers)


def _described(id_: str, block: Adversary) -> dict[str, object]:
    fields = ("name", "tier", "role", "difficulty", "major", "severe", "hp", "stress", "atk", "damage")
    return {
        "id": id_,
        "kind": "environment" if block.environment else "adversary",
        **{field: getattr(block, field) for field in fields},
        "damage_types": block.damage_types if block.damage else [],
        "weapon": block.weapon,
        "range": block.range,
        "experiences": dict(block.experiences),
        "ward": block.ward and block.ward.text,
        "features": [
            {"id": key, "kind": feature.kind, "fear": feature.fear, "stress": feature.stress, **tables(feature)}
            for key, feature in block.features.items()
        ],
    }
