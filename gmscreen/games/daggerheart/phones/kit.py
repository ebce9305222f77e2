"""What a player may do with their own cards, gear, items, gold and Beastform."""

from collections.abc import Iterable

from gmscreen.engine.kinds import LONGEST_NAME
from gmscreen.engine.phones import FLAG, TEXT, Args, Permit, Told, need
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.characters.kit.inventory import (
    GOLD_ON_A_SHEET,
    MOST_OF_A_THING,
    MOST_THINGS,
    gold_words,
    why_not_item,
)
from gmscreen.games.daggerheart.library.built_in import built_in
from gmscreen.games.daggerheart.phones.rolls import need_able, ready
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.games.daggerheart.players.kit import Row
from gmscreen.games.daggerheart.players.own import Own
from gmscreen.games.daggerheart.state.pc import PC

_STEP = "[+-][1-9][0-9]{0,2}"
"""A step and not a number, so that it adds to whatever the GM has just done."""


def _row(rows: Iterable[Row], id_: str | None, gone: str) -> Row:
    if row := next((row for row in rows if row.id == id_), None):
        return row
    raise Told(gone)


def _in_loadout(me: Own, id_: str | None) -> None:
    row = _row(me.kit.loadout, id_, "That card is no longer in your loadout.")
    need(not row.fixed, f"{row.name} never leaves the loadout.")


def _may_vault(me: Own, table: object, args: Args) -> None:
    _in_loadout(me, args.get("card"))


def _may_recall(me: Own, table: object, args: Args) -> None:
    row = _row(me.kit.vault, args.get("card"), "That card is no longer in your vault.")
    need(not row.fixed, f"{row.name} stays in the vault for good.")
    need(not row.why, row.why)
    need("instead" in args or not me.kit.full, "Your loadout is full. Choose a card to send to the vault.")
    if "instead" in args:
        _in_loadout(me, args["instead"])


def _may_use(me: Own, table: object, args: Args) -> None:
    need_able(me)
    use = ready(me, args.get("thing"))
    need("rolled" in args or not use.cast or use.cast.optional, f"{use.name} takes a roll.")
    need("on" not in args or (use.shared and args["on"] in me.kit.allies), "They cannot be given that just now.")
    need(int(args.get("dice", 0)) <= use.die)


def _need_free_hands(me: Own) -> None:
    need(not me.kit.rolling, "Wait until the GM has settled your roll.")


def _may_equip(me: Own, table: object, args: Args) -> None:
    _need_free_hands(me)
    row = _row((row for row in me.kit.items if row.gear), args.get("gear"), "You no longer carry that.")
    need(not row.why, row.why)


def _may_unequip(me: Own, table: object, args: Args) -> None:
    _need_free_hands(me)
    _row(me.kit.gear, args.get("gear"), "You no longer have that equipped.")


def _may_count_item(me: Own, table: object, args: Args) -> None:
    need({"item", "count"} <= args.keys())
    id_, step = slug(args["item"]), int(args["count"])
    need(id_.strip("0123456789-"), "A name needs at least one letter.")
    row = next((row for row in me.kit.items if slug(row.id) == id_), None)
    if row is None:
        need(step > 0, "You no longer carry that.")
        need(len(args["item"]) <= LONGEST_NAME, f"A name is at most {LONGEST_NAME} characters.")
        need(len(me.kit.items) < MOST_THINGS, f"A sheet holds at most {MOST_THINGS} different things.")
        carrier = PC(me.hero.name, items={each.id: each.count for each in me.kit.items})
        need(not (why := why_not_item(carrier, built_in(), id_, step)), why)
    else:
        most = row.most or MOST_OF_A_THING
        need(row.count + step >= 0, f"You carry only {row.count}.")
        need(row.count + step <= most, f"You can carry at most {most} of those.")


def _may_count_gold(me: Own, table: object, args: Args) -> None:
    need("count" in args)
    gold = me.kit.gold + int(args["count"])
    need(gold >= 0, f"You have {'only ' * bool(me.kit.gold)}{gold_words(me.kit.gold)}.")
    need(gold <= max(GOLD_ON_A_SHEET, me.kit.gold), f"A sheet holds at most {gold_words(GOLD_ON_A_SHEET)}.")


def _may_change(me: Own, table: object, args: Args) -> None:
    _need_free_hands(me)
    if not args:
        need(me.kit.beastform, "You are in your own shape already.")
        return
    need_able(me)
    form = _row(me.kit.forms, args.get("form"), "You cannot take that form just now.")
    way = me.kit.evolving if "evolve" in args else form
    if way is None:
        raise Told("You have no feature that raises a trait.")
    need(not way.why, way.why)


def _gold_step(args: Args) -> str:
    return "Spend gold" if args.get("count", "").startswith("-") else "Gain gold"


PERMITS = {
    "pc vault": Permit(lambda args: "Vault a card", {"card": TEXT}, _may_vault, "pc"),
    "pc recall": Permit(lambda args: "Recall a card", {"card": TEXT, "instead": TEXT}, _may_recall, "pc"),
    "pc use": Permit(
        lambda args: "Use it", {"thing": TEXT, "rolled": FLAG, "on": TEXT, "dice": "[1-9][0-9]?"}, _may_use, "pc"
    ),
    "pc equip": Permit(lambda args: "Equip", {"gear": TEXT}, _may_equip, "pc"),
    "pc unequip": Permit(lambda args: "Put away", {"gear": TEXT}, _may_unequip, "pc"),
    "pc item": Permit(lambda args: "Count an item", {"item": TEXT, "count": _STEP}, _may_count_item, "pc"),
    "pc gold": Permit(_gold_step, {"count": _STEP}, _may_count_gold, "pc"),
    "pc beastform": Permit(
        lambda args: "Take a form" if args.get("form") else "Change back",
        {"form": TEXT, "evolve": "|".join(TRAITS)},
        _may_change,
        "pc",
    ),
}
