"""A player's own Hope, Stress, HP and Armor."""

from gmscreen.engine.phones import Args, Permit, need
from gmscreen.games.daggerheart.players.own import Own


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


PERMITS = {
    "hope": _count("hope", "pc", "Spend a Hope", "Gain a Hope"),
    "stress": _count("stress", "who", "Clear a Stress", "Mark a Stress"),
    "hp": _count("hp", "who", "Clear an HP", "Mark an HP"),
    "armor": _count("armor", "pc", "Clear an Armor Slot", "Mark an Armor Slot"),
}
