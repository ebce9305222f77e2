"""The two Hedge games' tables, from format 1 to 2. Whatever is amiss is left for reading to name."""

import re
from typing import Any

from gmscreen.engine.words import slug

Tables = dict[str, Any]
_SIZE, _AVERAGE_STAMINA = 5, 2


def to_format_2(tables: Tables) -> None:
    game = slug(str(tables.get("game")))
    if game in ("changeling", "fates-harvest"):
        _whose_last_roll(tables)
        _working_in_words(_table(tables, "last_roll"))
        _number(tables)
    if game == "changeling":
        _wounds_onto_health(tables)


def _table(tables: Tables, *path: str) -> Tables:
    for key in path:
        tables = found if isinstance(found := tables.get(key), dict) else {}
    return tables


def _number(tables: Tables) -> None:
    """So that a later move can say which of several it answered. The one in hand keeps 0."""
    for key in ("checks", "other_searches", "other_chases"):
        for number, each in enumerate(found if isinstance(found := tables.get(key), list) else (), 1):
            if isinstance(each, dict):
                each["number"] = number


def _whose_last_roll(tables: Tables) -> None:
    """Format 1 has only the roller's name, or the extended action's."""
    last, action = _table(tables, "last_roll"), _table(tables, "extended")
    if "label" not in last:
        return
    if action.get("name") == last["label"]:
        last.update({"of_extended": True} | ({"by": action["by"]} if action.get("by") else {}))
        return
    sheets = _table(tables, "party") | _table(tables, "chase", "opponents") | {"hedge": {"name": "The Hedge"}}
    if by := next((who for who in sheets if _table(sheets, who).get("name") == last["label"]), ""):
        last["by"] = by


def _working_in_words(last: Tables) -> None:
    total, _, parts = str(last.get("working", "")).partition(" = ")
    parts = re.sub(r", ([+-])(?=[0-9])", r" \1 ", re.sub(r"^(-?[0-9]+),", r"base \1,", parts))
    if total:
        last["working_in_words"] = f"{total} ({parts})" if parts else total


def _wounds_onto_health(tables: Tables) -> None:
    """The first saves have a traveller's damage in the chase alone."""
    marked = set(map(slug, _table(tables, "bodies")))
    for pc in _table(tables, "party"):
        runner = _table(tables, "chase", "runners", pc)
        bashing, lethal = runner.get("bashing", 0), runner.get("lethal", 0)
        stamina = _table(tables, "party", pc, "traits").get("stamina", _AVERAGE_STAMINA)
        readable = all(isinstance(each, int) and each >= 0 for each in (bashing, lethal, stamina))
        if (
            readable
            and (bashing or lethal)
            and slug(pc) not in marked
            and isinstance(tables.setdefault("bodies", {}), dict)
        ):
            boxes = stamina + _SIZE
            # With no box left for it, a wound turns a bruise lethal.
            lethal = min(boxes, lethal + max(0, lethal + bashing - boxes))
            tables["bodies"][pc] = {"bashing": min(bashing, boxes - lethal), "lethal": lethal}
