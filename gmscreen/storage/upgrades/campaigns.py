"""A campaign's tables, from format 1 to 2. They are unchecked, so whatever is amiss is left for reading to name."""

from typing import Any

from gmscreen.engine.words import fresh_id, slug

Tables = dict[str, Any]
_OF_THE_TURN = ("spotlights", "halved", "readied", "boosts", "attack", "partner", "acted", "players_turn")


def to_format_2(tables: Tables) -> None:
    if slug(str(tables.get("game"))) in ("daggerheart", "salt-and-thorn"):
        _one_queue(tables)
        _turn_apart(tables)
        _last_roll(tables)


def _table(tables: Tables, key: str) -> Tables:
    found = tables.get(key)
    return found if isinstance(found, dict) else {}


def _take_list(tables: Tables, key: str) -> list[Tables]:
    found = tables.get(key)
    return tables.pop(key) if isinstance(found, list) and all(isinstance(each, dict) for each in found) else []


def _one_queue(tables: Tables) -> None:
    used, waiting = _table(tables, "used"), _take_list(tables, "asks")
    waiting += [{"ask": "sent-roll", **each} for each in _take_list(tables, "sent_rolls")]
    waiting += [{"ask": "reminder", **each} for each in _take_list(used, "recalled")]
    for owed in _take_list(used, "owed"):
        menu = next((each for each in _take_list(dict(owed), "effects") if each.get("do") == "menu"), None)
        kept: Tables = {
            key: owed[key] for key in (("origin", "targets") if menu else ("origin", "effects")) if key in owed
        }
        waiting.append({"ask": "unchosen", **kept, "moves": menu.get("moves")} if menu else {"ask": "unaimed", **kept})
    asks: Tables = {}
    for ask in waiting:
        whose = ask.get("pc") or ask.get("feature") or _table(ask, "origin").get("source")
        asks[fresh_id(slug(f"{ask.get('ask')} {whose}"), asks)] = ask
    if isinstance(tables.get("roll"), dict):
        asks["roll"] = {"ask": "roll", **tables.pop("roll")}
        _name_the_weapon(asks["roll"], _table(_table(tables, "party"), str(asks["roll"].get("pc"))))
    if asks:
        tables["asks"] = asks


def _name_the_weapon(roll: Tables, hero: Tables) -> None:
    reasons = list(map(str, roll["reasons"])) if isinstance(roll.get("reasons"), list) else []
    if any(reason.startswith("an attack") for reason in reasons):
        roll["declared"] = True
    for id_ in (weapons := _table(hero, "weapons")):
        if f"an attack with {_table(weapons, id_).get('name')}" in reasons:
            roll["weapon"] = id_


def _turn_apart(tables: Tables) -> None:
    used = _table(tables, "used")
    turn = {key: used.pop(key) for key in _OF_THE_TURN if key in used}
    if isinstance(used.get("rallies"), list):
        spelt = (str(each).split(" ") for each in used.pop("rallies"))
        turn["free"] = [{"by": by, **dict.fromkeys(terms, True)} for by, *terms in spelt]
    if turn:
        tables["turn"] = turn


def _last_roll(tables: Tables) -> None:
    """The first saves have only the sentence."""
    who, _, outcome = str(tables.pop("last_roll", "")).removesuffix(".").rpartition(": ")
    if not outcome:
        tables.pop("settled_roll", None)
    elif "settled_roll" not in tables:
        tables["settled_roll"] = {"who": who, "outcome": outcome}
