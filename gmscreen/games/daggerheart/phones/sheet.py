"""What a player may change on their own sheet."""

from collections.abc import Callable, Collection

from gmscreen.engine.kinds import read_name
from gmscreen.engine.move import Refused
from gmscreen.engine.phones import TEXT, Args, Permit, Told, need
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.characters.weapons import read_damage
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.games.daggerheart.players.own import Own

MOST_ENTRIES = 20
"""Of Experiences, and of weapons."""
_NUMBER, _TRAIT, _TYPES = "-?[0-9]{1,3}", "|".join(TRAITS), "physical|magic|physical,magic|magic,physical"
_SHEET = {
    **dict.fromkeys(("player", "class", "blank", "was", "weapon", "damage"), TEXT),
    **dict.fromkeys(("level", "evasion", "major", "severe", "hp", "stress", "armor", "proficiency", *TRAITS), _NUMBER),
    "weapon-trait": _TRAIT,
    "damage-type": _TYPES,
}


def _read(read: Callable[[str], str], text: str) -> str:
    """These readers see nothing but the player's own text."""
    try:
        return read(text)
    except Refused as refusal:
        raise Told(str(refusal)) from refusal


def need_a_name(text: str) -> None:
    _read(read_name, text)


def _need_room(what: str, ids: Collection[str], name: str | None, was: str | None) -> None:
    """A new entry never takes the place of one that the GM has entered meanwhile."""
    need(was in (None, *ids), f"One of the {what} that you changed is no longer on your sheet.")
    if name is not None:
        need(slug(_read(read_name, name)) not in {*ids} - {was}, f"Two of your {what} have the same name.")
        need(was or len(ids) < MOST_ENTRIES, f"A sheet holds at most {MOST_ENTRIES} {what}.")


def _may_carry(me: Own, table: object, args: Args) -> None:
    _need_room("weapons", [me.ids[each.name] for each in me.numbers.weapons], args.get("name"), args.get("was"))
    if "damage" in args:
        _read(read_damage, args["damage"])


def _may_disarm(me: Own, table: object, args: Args) -> None:
    _may_carry(me, table, {"was": args.get("weapon", "")})


def _may_experience(me: Own, table: object, args: Args) -> None:
    need(args.keys() & {"was", "bonus"})
    _need_room("Experiences", [*map(slug, me.numbers.experiences)], args.get("name"), args.get("was"))


def _may_edit(me: Own, table: object, args: Args) -> None:
    need(args, "Nothing on the sheet has changed.")
    if "player" in args:
        _read(read_name, args["player"])
    if "class" in args and (class_ := slug(_read(read_name, args["class"]))) not in me.classes:
        need(not any(each.startswith(class_) for each in me.classes), "Give the whole name of your class.")
    if args.keys() & {"major", "severe"}:
        major, severe = me.numbers.thresholds or (0, 0)
        major, severe = int(args.get("major", major)), int(args.get("severe", severe))
        need(major and severe, "Give both thresholds, or neither.")
        need(major <= severe, "The Severe threshold cannot be lower than the Major one.")
    _may_carry(me, table, {**args, "name": args["weapon"]} if "weapon" in args else args)


def _saved(gives: Args, guard: Callable[[Own, object, Args], None]) -> Permit:
    return Permit(lambda args: "Save your sheet", gives, guard, "pc", in_a_save=True)


PERMITS = {
    "pc edit": _saved(_SHEET, _may_edit),
    "pc arm": _saved({"name": TEXT, "damage": TEXT, "trait": _TRAIT, "type": _TYPES}, _may_carry),
    "pc disarm": _saved({"weapon": TEXT}, _may_disarm),
    "experience": _saved({"name": TEXT, "bonus": _NUMBER, "was": TEXT}, _may_experience),
}
