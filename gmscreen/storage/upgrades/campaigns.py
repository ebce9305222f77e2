"""A campaign's tables, from format 1 to 2. They are unchecked, so whatever is amiss is left for reading to name."""

import re
from typing import Any

from gmscreen.engine.schema import as_word
from gmscreen.engine.story import less_asides
from gmscreen.engine.words import fresh_id, slug

Tables = dict[str, Any]
_OF_THE_TURN = ("spotlights", "halved", "readied", "boosts", "attack", "partner", "acted", "players_turn")
RENAMED = {
    "giant-mosquitoes": {"Bloodseeker": "Bloodsucker"},
    "green-ooze": {"Envelope": "Envelop"},
    "spellblade": {"Move as Unit": "Move as a Unit"},
    "patchwork-zombie-hulk": {"Destructive": "Destructible"},
    "assassin-poisoner": {"Grindeloth Venom": "Grindletooth Venom"},
    "gorgon": {"Suneater Arrows": "Sunsear Arrows", "Death Glare": "Momentum"},
    "dryad": {"Group Saplings": "Grow Saplings"},
    "monarch": {"Crossguard": "Crownsguard", "Census Bell": "Casus Belli"},
    "bustling-marketplace": {"Crowd Control": "Crowd Closes In"},
    "outpost-town": {"It'd Be a Shame…": "It'd Be a Shame If Something Happened to Your Store"},
    "hallowed-temple": {"Restless Hope": "Relentless Hope"},
    "chaos-realm": {"Unmake": "Unmaking"},
    "divine-usurpation": {"Defiers Abound": "Defilers Abound"},
}
"""By block. Each id is that of the name."""


def to_format_2(tables: Tables) -> None:
    if revealed := secrets_in(tables):
        put(at(tables, "story"), "revealed", list(dict.fromkeys(filter(None, map(less_asides, revealed)))))
    if game_of(tables) in ("daggerheart", "salt-and-thorn"):
        _one_queue(tables)
        _turn_apart(tables)
        _last_roll(tables)
        _rename_features(tables)
    if game_of(tables) == "salt-and-thorn":
        _tie_debts(tables)
        _holds_that_no_roll_breaks(tables)


def _spelt(table: Tables, key: str) -> str:
    """As the GM has it, in whatever letter case."""
    return key if key in table else next((each for each in table if as_word(each) == key), key)


def get(table: Tables, key: str, otherwise: object = None) -> Any:
    return table.get(_spelt(table, key), otherwise)


def put(table: Tables, key: str, value: object) -> None:
    table[_spelt(table, key)] = value


def take(table: Tables, key: str, otherwise: object = None) -> Any:
    return table.pop(_spelt(table, key), otherwise)


def at(value: object, *keys: str) -> Tables:
    """The table that these keys lead to, or an empty one."""
    for key in keys:
        value = get(value, key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def each_in(tables: Tables, *keys: str) -> dict[str, Tables]:
    """The entries of a table, by id."""
    return {slug(id_): at(each) for id_, each in at(tables, *keys).items()}


def game_of(tables: Tables) -> str:
    return slug(str(get(tables, "game")))


def secrets_in(tables: Tables) -> list[str]:
    found = get(at(tables, "story"), "revealed")
    found = [found] if isinstance(found, str) else found
    return found if isinstance(found, list) and all(isinstance(each, str) for each in found) else []


def _take_list(tables: Tables, key: str) -> list[Tables]:
    found = get(tables, key)
    return take(tables, key) if isinstance(found, list) and all(isinstance(each, dict) for each in found) else []


def _one_queue(tables: Tables) -> None:
    used, waiting = at(tables, "used"), _take_list(tables, "asks")
    waiting += [{"ask": "sent-roll", **each} for each in _take_list(tables, "sent_rolls")]
    waiting += [{"ask": "reminder", **each} for each in _take_list(used, "recalled")]
    for owed in _take_list(used, "owed"):
        if menu := next(
            (each for each in _take_list(dict(owed), "effects") if as_word(get(each, "do")) == "menu"), None
        ):
            take(owed, "effects")
            waiting.append({"ask": "unchosen", **owed, "moves": get(menu, "moves", [])})
        else:
            take(owed, "targets")
            waiting.append({"ask": "unaimed", **owed})
    asks: Tables = {}
    for ask in waiting:
        whose = get(ask, "pc") or get(ask, "feature") or get(at(ask, "origin"), "source")
        asks[fresh_id(slug(f"{get(ask, 'ask')} {whose}"), asks)] = ask
    if at(tables, "roll"):
        asks["roll"] = {"ask": "roll", **take(tables, "roll")}
        _name_the_weapon(asks["roll"], at(tables, "party", slug(str(get(asks["roll"], "pc")))))
    if asks:
        tables["asks"] = asks


def _name_the_weapon(roll: Tables, hero: Tables) -> None:
    reasons = list(map(str, get(roll, "reasons"))) if isinstance(get(roll, "reasons"), list) else []
    if any(reason.startswith("an attack") for reason in reasons):
        roll["declared"] = True
    for id_, weapon in each_in(hero, "weapons").items():
        if f"an attack with {get(weapon, 'name')}" in reasons:
            roll["weapon"] = id_


def _turn_apart(tables: Tables) -> None:
    used = at(tables, "used")
    turn = {key: take(used, key) for key in _OF_THE_TURN if get(used, key) is not None}
    if isinstance(get(used, "rallies"), list):
        spelt = (str(each).split(" ") for each in take(used, "rallies"))
        turn["free"] = [{"by": by, **dict.fromkeys(terms, True)} for by, *terms in spelt]
    if turn:
        tables["turn"] = turn


def _last_roll(tables: Tables) -> None:
    """The first saves have only the sentence."""
    who, _, outcome = str(take(tables, "last_roll", "")).removesuffix(".").rpartition(": ")
    if not outcome:
        take(tables, "settled_roll")
    elif get(tables, "settled_roll") is None:
        tables["settled_roll"] = {"who": who, "outcome": outcome}


def _rename_features(tables: Tables) -> None:
    own, copies = each_in(tables, "blocks"), each_in(tables, "copies", "adversaries")
    # An import is laid over our block, and takes our names. Homebrew has the GM's.
    homebrew = {kind for kind, copy in copies.items() if not str(get(copy, "credit")).startswith("imported")}

    def names(kind: str) -> dict[str, str]:
        return {} if kind in homebrew else RENAMED.get(re.sub(r"(-tier)?(-\d+)+$", "", kind), {})

    def kind_of(foe: object) -> str:
        """One that has left the scene had its block's id, and perhaps a number."""
        return slug(str(get(at(tables, "foes", slug(str(foe))), "block", foe)))

    def new_id(foe: object, id_: object) -> object:
        """The campaign's own blocks keep their ids, which the file's layout and comments hang on."""
        pairs = () if kind_of(foe) in own else names(kind_of(foe)).items()
        return next((slug(new) for old, new in pairs if slug(old) == as_word(id_)), id_)

    for blocks in (own, copies):
        for kind, block in blocks.items():
            features = at(block, "features")
            for old, new in names(kind).items():
                if get(at(features, slug(old)), "name") == old and not (blocks is own and at(features, slug(new))):
                    put(at(features, slug(old)), "name", new)
                    if blocks is copies:
                        features.setdefault(slug(new), take(features, slug(old)))
    for foe, ids in at(tables, "used", "features").items():
        if isinstance(ids, list):
            ids[:] = [new_id(foe, id_) for id_ in ids]
    for each in (each for group in ("asks", "standing", "countdowns") for each in each_in(tables, group).values()):
        if get(each, "ask") == "reminder" and get(each, "feature"):
            put(each, "feature", new_id(get(each, "foe"), get(each, "feature")))
        origin = at(each, "origin")
        if new_name := names(kind_of(get(origin, "by"))).get(str(get(origin, "source"))):
            put(origin, "source", new_name)


def _tie_debts(tables: Tables) -> None:
    """A debt had only names. One that could be either of two PCs' is kept from the phones."""
    heroes = each_in(tables, "party") | each_in(tables, "departed")
    for debt in each_in(tables, "debts").values():
        for role, key in (("debtor", "pc"), ("creditor", "to_pc")):
            if (who := slug(str(get(debt, role, "")))) and not get(debt, "teind") and not get(debt, key):
                named = [id_ for id_, hero in heroes.items() if slug(str(get(hero, "name"))) == who]
                if pcs := list(dict.fromkeys([who, *named] if who in heroes else named)):
                    put(debt, key, pcs[0])
                if pcs[1:]:
                    put(debt, "hidden", True)


def _holds_that_no_roll_breaks(tables: Tables) -> None:
    for held in each_in(tables, "standing").values():
        charm, face = (as_word(get(at(held, "origin"), key)) for key in ("charm", "face"))
        unbreakable = (charm, face) in (("poppet", "foul"), ("knot-the-name", "great"))
        if unbreakable and as_word(get(held, "condition")) == "restrained" and not at(held, "escape"):
            put(held, "escape", {"roll": False})
