"""What has changed on the cards since the first release, so that a `[cards]` table written then keeps working."""

from gmscreen.engine.cards import Offer

_EARLIER_LABELS = {
    ("downtime", "tend wounds"): "wounds",
    ("downtime", "clear stress"): "stress",
    ("downtime", "repair armor"): "armor",
    ("recover", "tend wounds"): "wounds",
    ("recover", "clear stress"): "stress",
    ("recover", "repair armor"): "armor",
    ("show", "another page"): "another card",
    ("show", "another topic"): "another card",
    ("extended", "modify the roll"): "roll with…",
    ("extended", "type their successes"): "called result",
    ("run", "modify"): "with…",
    ("run", "type successes"): "called",
    ("edge", "give the edge"): "give it",
    ("finish", "clear the chase"): "put it away",
    ("opponent", "add opponent"): "opponent",
    ("check", "modify"): "roll with…",
    ("check", "type successes"): "called",
    ("travel", "modify"): "roll with…",
    ("travel", "type successes"): "called",
    ("seek", "modify"): "roll with…",
    ("seek", "type successes"): "called",
    ("seek", "well-known gate"): "known",
    ("seek", "end the search"): "end",
    ("seek", "helpers"): "helper",
    ("seek", "familiar ground"): "ground",
    ("path", "leave the path"): "path",
    ("path", "find a path"): "path",
    ("chased", "be chased"): "chased",
    ("chased", "shake off pursuit"): "chased",
    ("leave", "some leave"): "some leave…",
    ("duel", "modify"): "with…",
    ("duel", "weapon"): "weapon…",
    ("hero", "opening hand"): "choose an opening hand's mix",
}
"""By the first word of the offer's line, and its label now."""
_LATER_KEYS = {
    "encounter": "b t",
    "take": "0 1 2 3 4",
    "react": "- 0 1 2 3 4 5 6 7 8 9",
    "opponent": "k",
    "switch": "x",
    "breaking": "K",
    "hero": "B C",
    "meddle": "M",
    "fight": "space",
}
"""Keys added to cards that the first release had, by the first word of their lines."""


def earlier_label(offer: Offer) -> str | None:
    return _EARLIER_LABELS.get((_verb(offer), offer.label.lower()))


def offered_later(offer: Offer) -> bool:
    return offer.key in _LATER_KEYS.get(_verb(offer), "").split()


def _verb(offer: Offer) -> str:
    return offer.line.partition(" ")[0]
