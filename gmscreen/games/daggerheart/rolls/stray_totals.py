"""`p` takes one digit, so a total typed after it would run on into other keys. These cards catch that."""

from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart.fights import pending
from gmscreen.games.daggerheart.frame import Move

_ENDINGS = {"h": "Hope", "f": "Fear"}


def watch(move: Move, pc: str, digits: str) -> Card | None:
    """Unseen, and only for the next key. A card that is waiting keeps its own keys."""
    if move.campaign.roll or pending.questions(move.campaign):
        return None
    keys = [*_ENDINGS, *"0123456789" * (digits in ("1", "2", "3"))]
    return Card("", offers=[Offer(key, "", f"stray {pc} {digits}{key}") for key in keys])


def stray(move: Move, pc: str, keys: str) -> Card | None:
    digits, ending = keys.rstrip("hf"), keys[-1]
    if not (digits.isascii() and digits.isdigit()):
        raise Refused("That is no total. One looks like 13f.")
    if ending not in _ENDINGS:
        # So far it may as well be a report and then a seat.
        seats = dict(zip("12345678", move.campaign.party, strict=False))
        move.selected["pc"] = seats.get(ending, pc)
        return watch(move, pc, digits)
    chosen, move.selected["pc"] = move.selected.get("pc", pc), pc
    usual = (
        Offer("f", "no, gain a Fear", "fear +1") if ending == "f" else Offer("h", "no, set Hope", f"hope {chosen} …")
    )
    words = f"The {digits[0]} chose an outcome from the list. For a total, undo that and type {keys} as a roll."
    offers = [Offer("u", "yes, undo the outcome", "undo"), usual]
    return Card(f"Did you mean a total of {digits} with {_ENDINGS[ending]}?", [[words]], offers, "ill", follows=True)
