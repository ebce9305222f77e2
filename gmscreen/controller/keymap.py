"""The GM's own choice of keys, over a game's."""

import re
from collections.abc import Mapping, Sequence

from gmscreen.config import Settings
from gmscreen.controller.card_ids import earlier_label, offered_later
from gmscreen.controller.key_ids import came_later, is_a_key
from gmscreen.engine.cards import MORE, Key, Offer, key_name
from gmscreen.engine.words import listed

PALETTE = "ctrl+p"
_NAMED = re.compile(r"f([1-9]|1[0-2])|ctrl\+[a-z]|up|down|left|right|tab|home|end|insert|delete|backspace|space|enter")
# The first four cannot be told from Backspace, Tab and Enter; the others quit and open the palette.
_RESERVED = ("ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m", "ctrl+c", "ctrl+q", PALETTE)


class Keymap:
    def __init__(self, game: str, defaults: Sequence[Key], settings: Settings) -> None:
        self.problems: list[str] = []
        self._game, self._defaults = game, defaults
        wanted = self._usable("keys", settings.keys)
        self.problems += [
            f"config.toml: keys.{id_} is no key. Help lists them under “change keys”."
            for id_ in sorted(wanted.keys() - {key.id for key in defaults})
            if not is_a_key(id_)
        ]
        self.keys = self._without_clashes(wanted)
        """One that has given way to the GM's choice has an empty `key`."""
        self.unbound = [
            f"Your config has its own use for “{key_name(usual.key)}”, so the new key for “{usual.label}” is unbound."
            f" To give it one, set {usual.id} under [keys]."
            for usual, now in zip(defaults, self.keys, strict=True)
            if not now.key
        ]
        self._cards = {
            " ".join(line.lower().split()): key for line, key in self._usable("cards", settings.cards).items()
        }

    def _usable(self, table: str, wanted: Mapping[str, str]) -> dict[str, str]:
        usable = {}
        for id_, typed in wanted.items():
            key = typed if len(typed) == 1 else typed.lower().replace(" ", "").replace("ctrl-", "ctrl+")
            if len(key) == 1 or (_NAMED.fullmatch(key) and key not in _RESERVED):
                usable[id_] = "space" if key == " " else key
            else:
                letter = "ctrl+ a letter other than c, h, i, j, m, p and q"
                allowed = f"one character, space, enter, f1 to f12, an arrow, or {letter}"
                self.problems.append(f"config.toml: {table}.{id_} is “{typed}”, but must be {allowed}.")
        return usable

    def _without_clashes(self, wanted: dict[str, str]) -> list[Key]:
        """Those in a clash keep their usual keys, which may in turn undo another choice."""
        while True:
            taken = {wanted[key.id] for key in self._defaults if key.id in wanted}
            keys = [key._replace(key=wanted.get(key.id) or self._usual(key, taken)) for key in self._defaults]
            sharing = ([other.id for other in keys if other.key == key.key] for key in keys if key.id in wanted)
            clash = next((ids for ids in sharing if len(ids) > 1), None)
            if clash is None:
                return keys
            shared = next(wanted[id_] for id_ in clash if id_ in wanted)
            self.problems.append(f"config.toml: {listed(clash)} clash on “{shared}”, so they keep their usual keys.")
            wanted = {id_: key for id_, key in wanted.items() if id_ not in clash}

    def _usual(self, key: Key, taken: set[str]) -> str:
        """A key that is newer than the GM's config must not spoil it."""
        return "" if key.key in taken and came_later(self._game, key.id) else key.key

    def on_card(self, offers: Sequence[Offer]) -> list[Offer]:
        """A clash on a card is reported once, and leaves that card's keys as they were."""
        pairs = [(offer._replace(key=self._key_for(offer)), offer) for offer in offers]
        chosen = [new for new, old in pairs if new.key != old.key]
        taken = {offer.key for offer in chosen}
        # An offer that is newer than the GM's config must not spoil it.
        ousted = [old for new, old in pairs if new == old and old.key in taken and offered_later(old)]
        moved = [new for new, old in pairs if old not in ousted]
        for new in chosen:
            if any(other.key == new.key and other.line != new.line for other in moved):
                self._tell(
                    f"config.toml: “{new.key}” for {new.label} clashes on this card, so it keeps its usual keys."
                )
                return list(offers)
        for old in ousted:
            if old.label:
                self._tell(
                    f"Your config has its own use for “{key_name(old.key)}” on this card, so “{old.label}” has no key."
                    " To give it one, set it under [cards]."
                )
        return moved

    def _tell(self, problem: str) -> None:
        self.problems += [problem] * (problem not in self.problems)

    def _key_for(self, offer: Offer) -> str:
        line = offer.line.removesuffix(MORE).strip()
        for name in (offer.label.lower(), line, earlier_label(offer)):
            if name in self._cards:
                return self._cards[name]
        # An offer that repeats one of the usual keys goes where that key went.
        for usual, now in zip(self._defaults, self.keys, strict=True):
            if offer.key == usual.key and usual.line.split()[:1] == line.split()[:1]:
                return now.key or offer.key
        return offer.key
