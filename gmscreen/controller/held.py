"""A card that a phone brings up takes no key from the GM. It waits behind Enter."""

from gmscreen.engine.cards import MORE, Card, Offer

TAKE_UP = "\0take up"


def takes_keys(was: Card | None, now: Card) -> bool:
    """Whether a key that the GM is about to press would now do something else. Enter may open a prompt."""
    known = {(offer.key, offer.line) for offer in was.offers} if was and was.ask == now.ask else set()
    new = (offer for offer in now.offers if (offer.key, offer.line) not in known)
    return any(offer.key != "enter" or not offer.line.endswith(MORE) for offer in new)


def waiting(card: Card) -> Card:
    return card._replace(offers=[Offer("enter", "see your choices", TAKE_UP)])
