"""The commands that a player may make from a phone, for their own PC alone."""

from collections.abc import Callable, Collection

from gmscreen.engine.kinds import read_name
from gmscreen.engine.move import Refused
from gmscreen.engine.phones import FLAG, TEXT, Args, Permit, PhoneSide, Told, need
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.party.classes import CLASSES
from gmscreen.games.daggerheart.party.party import read_damage
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.games.daggerheart.players import own
from gmscreen.games.daggerheart.players.own import Own

MOST_ENTRIES = 20
"""Of Experiences, and of weapons."""
_NUMBER, _TRAIT, _TYPES = "-?[0-9]{1,3}", "|".join(TRAITS), "physical|magic|physical,magic|magic,physical"
_DICE = {"dice": "([1-9]|1[0-2])/([1-9]|1[0-2])(/[0-9])?"}
_DECLARED = {"trait": _TRAIT, "bonus": r"-[1-9]|\+(1?[0-9]|20)", "adv": FLAG, "dis": FLAG, "exp": ".+", **_DICE}
_SHEET = {
    **dict.fromkeys(("player", "class", "blank", "was", "weapon", "damage"), TEXT),
    **dict.fromkeys(("level", "evasion", "major", "severe", "hp", "stress", "armor", "proficiency", *TRAITS), _NUMBER),
    "weapon-trait": _TRAIT,
    "damage-type": _TYPES,
}


def _count(track: str, pc: str, less: str, more: str) -> Permit:
    """A step and not a number, so that it adds to whatever the GM has just done."""

    def guard(me: Own, table: object, args: Args) -> None:
        need(me.hero.sheet, "At this table you keep those counts on your own sheet.")
        need("count" in args)
        count, name = getattr(me.hero.sheet, track), "HP" if track == "hp" else track.title()
        wanted = count.filled + int(args["count"])
        need(wanted >= 0, "You have no Hope to spend." if track == "hope" else f"You have no {name} marked.")
        # Stress that does not fit marks an HP.
        fits = wanted <= count.slots or track == "stress"
        need(fits, "Your Hope is full." if track == "hope" else f"All your {name} is marked.")

    return Permit(lambda args: less if args.get("count", "").startswith("-") else more, {"count": "[+-]1"}, guard, pc)


def _need_dice(args: Args, edge: int) -> None:
    """With none, the table rolls."""
    if "dice" in args:
        faces = [int(face) for face in args["dice"].split("/")]
        fit = len(faces) == (3 if edge else 2) and all(1 <= face <= 6 for face in faces[2:])
        need(fit, "Give your Hope die and your Fear die" + (", and the d6." if edge else "."))


def _need_terms(me: Own, args: Args, more_hope: int = 0, more_edge: int = 0) -> None:
    used = args["exp"].split(",") if "exp" in args else []
    need(len({*map(slug, me.numbers.experiences)} & {*used}) == len(used), "That Experience is not on your sheet.")
    if me.hero.sheet:
        hope, cost = me.hero.sheet.hope.filled, len(used) + more_hope
        need(hope >= cost, f"That costs {cost} Hope, and you have {hope}.")
    _need_dice(args, ("adv" in args) - ("dis" in args) + more_edge)


def may_send(me: Own, table: object, args: Args, more_hope: int = 0, more_edge: int = 0) -> None:
    need(not me.away, "The GM has you down as away. Ask them to bring you back.")
    need(not me.sent, "Your last roll is still waiting for the GM.")
    need(me.awake, "You are unconscious until an ally clears an HP, or a long rest.")
    _need_terms(me, args, more_hope, more_edge)


def _may_say(me: Own, table: object, args: Args) -> None:
    if not isinstance(me.waiting, own.AskedRoll):
        raise Told("No roll is waiting for your dice.")
    _need_dice(args, me.waiting.edge)


def _may_react(me: Own, table: object, args: Args) -> None:
    if not isinstance(me.waiting, own.SeenReaction):
        raise Told("No reaction roll is waiting for you.")
    need(args.get("trait") in (None, *(me.waiting.traits or TRAITS)), "This reaction calls for another trait.")
    _need_terms(me, args)


def _blow(me: Own) -> own.SeenBlow:
    if not isinstance(me.waiting, own.SeenBlow):
        raise Told("No blow is waiting for you.")
    return me.waiting


def _may_take(me: Own, table: object, args: Args) -> None:
    need(_blow(me).armor or "armor" not in args, "No Armor Slot can lessen this one.")
    need(_blow(me).hp is not None or "hp" in args, "Say how many HP you mark.")


def _may_skip(me: Own, table: object, args: Args) -> None:
    need(_blow(me).to_hit is not None, "That blow has hit. If something turns it aside, tell the GM.")


def _read(read: Callable[[str], str], text: str) -> str:
    """These readers see nothing but the player's own text."""
    try:
        return read(text)
    except Refused as refusal:
        raise Told(str(refusal)) from refusal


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
    if "class" in args and (class_ := slug(_read(read_name, args["class"]))) not in CLASSES:
        need(not any(each.startswith(class_) for each in CLASSES), "Give the whole name of your class.")
    if args.keys() & {"major", "severe"}:
        major, severe = me.numbers.thresholds or (0, 0)
        major, severe = int(args.get("major", major)), int(args.get("severe", severe))
        need(major and severe, "Give both thresholds, or neither.")
        need(major <= severe, "The Severe threshold cannot be lower than the Major one.")
    _may_carry(me, table, {**args, "name": args["weapon"]} if "weapon" in args else args)


def _saved(gives: Args, guard: Callable[[Own, object, Args], None]) -> Permit:
    return Permit(lambda args: "Save your sheet", gives, guard, "pc", in_a_save=True)


PERMITS = {
    "hope": _count("hope", "pc", "Spend a Hope", "Gain a Hope"),
    "stress": _count("stress", "who", "Clear a Stress", "Mark a Stress"),
    "hp": _count("hp", "who", "Clear an HP", "Mark an HP"),
    "armor": _count("armor", "pc", "Clear an Armor Slot", "Mark an Armor Slot"),
    "send": Permit(lambda args: "Roll", {**_DECLARED, "reaction": FLAG}, may_send, "pc"),
    "said": Permit(lambda args: "Roll", _DICE, _may_say, answers=True),
    "react": Permit(lambda args: "React", _DECLARED, _may_react, answers=True),
    "take": Permit(lambda args: "Take the blow", {"hp": "[0-4]", "armor": FLAG}, _may_take, answers=True),
    "skip": Permit(lambda args: "It misses", {}, _may_skip, answers=True),
    "pc edit": _saved(_SHEET, _may_edit),
    "pc arm": _saved({"name": TEXT, "damage": TEXT, "trait": _TRAIT, "type": _TYPES}, _may_carry),
    "pc disarm": _saved({"weapon": TEXT}, _may_disarm),
    "experience": _saved({"name": TEXT, "bonus": _NUMBER, "was": TEXT}, _may_experience),
}
SIDE = PhoneSide(
    seats=lambda campaign: {id_: hero.name for id_, hero in campaign.party.items()},
    own=own.project,
    asked=lambda me: me.waiting.id if me.waiting else "",
    permits=PERMITS,
)
