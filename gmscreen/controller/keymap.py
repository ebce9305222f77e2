"""The GM's own choice of keys, over a game's."""

import re
from collections.abc import Mapping, Sequence

from gmscreen.config import Settings
from gmscreen.engine.cards import MORE, Key, Offer, key_name, offer_id
from gmscreen.engine.words import listed

MENU_KEY = "ctrl+p"
CLOSE = "\0close"
"""What Escape sends."""
_NAMED = re.compile(r"f([1-9]|1[0-2])|ctrl\+[a-z]|up|down|left|right|tab|home|end|insert|delete|backspace|space|enter")
# The first four cannot be told from Backspace, Tab and Enter; the others quit and open the menu.
_RESERVED = ("ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m", "ctrl+c", "ctrl+q", MENU_KEY)


class Keymap:
    def __init__(self, defaults: Sequence[Key], settings: Settings) -> None:
        self.problems: list[str] = []
        self.remarks: list[str] = []
        """What may well be as the GM meant it, and so is said only once."""
        self._defaults = defaults
        wanted = self._usable("keys", settings.keys)
        if strange := [f"keys.{id_}" for id_ in sorted(wanted.keys() - {key.id for key in defaults})]:
            self.remarks.append(
                f"config.toml: this game has no {listed(strange, 'or')}. If that is no other game's either,"
                " help lists the right spellings under “change keys”."
            )
        self.keys = self._without_clashes(wanted)
        """One that has given way to the GM's choice has an empty `key`."""
        for usual, now in zip(defaults, self.keys, strict=True):
            if usual.key and not now.key:
                self._displaced(usual, "keys")
        # Where a game has its own use for a key, help and the menu must not promise the usual one.
        first = {key.key: key for key in reversed(self.keys)}
        self.keys = [key if first[key.key] is key else key._replace(key="") for key in self.keys]
        self._cards = {offer_id(name): key for name, key in self._usable("cards", settings.cards).items()}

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
        """Two of the GM's own choices for one key are both set aside."""
        choosers: dict[str, list[str]] = {}
        for key in self._defaults:
            if key.id in wanted:
                choosers.setdefault(wanted[key.id], []).append(key.id)
        for shared, ids in choosers.items():
            if len(ids) > 1:
                self.problems.append(f"config.toml: {listed(ids)} clash on “{shared}”, so they keep their usual keys.")
        chosen = {ids[0]: key for key, ids in choosers.items() if len(ids) == 1}
        return [
            key._replace(key=chosen.get(key.id, "" if key.key in chosen.values() else key.key))
            for key in self._defaults
        ]

    def on_card(self, offers: Sequence[Offer]) -> list[Offer]:
        """Two of the GM's own choices for one key leave that card's keys as they were."""
        pairs = [(offer, self._chosen_for(offer)) for offer in offers]
        lines = {key: offer.line for offer, key in pairs if key}
        if clash := next((key for offer, key in pairs if key and lines[key] != offer.line), ""):
            problem = f"config.toml: “{key_name(clash)}” clashes on this card, so it keeps its usual keys."
            if problem not in self.problems:
                self.problems.append(problem)
            return list(offers)
        kept = []
        for offer, key in pairs:
            if key or lines.get(offer.key, offer.line) == offer.line:
                kept.append(offer._replace(key=key or offer.key))
            elif offer.label:
                self._displaced(offer, "cards")
        return kept

    def _displaced(self, usual: Key | Offer, table: str) -> None:
        remark = (
            f"Your config has its own use for “{key_name(usual.key)}”, so “{usual.label}” has no key."
            f" To give it one, set {usual.id} under [{table}]."
        )
        if remark not in self.remarks:
            self.remarks.append(remark)

    def _chosen_for(self, offer: Offer) -> str:
        line = offer.line.removesuffix(MORE).strip()
        verb = line.partition(" ")[0]
        for name in (f"{verb}:{offer.id}", offer.id, offer_id(line)):
            if name in self._cards:
                return self._cards[name]
        # An offer that repeats one of the usual keys goes where that key went.
        for usual, now in zip(self._defaults, self.keys, strict=True):
            if offer.key == usual.key != now.key and usual.line.partition(" ")[0] == verb:
                return now.key
        return ""
