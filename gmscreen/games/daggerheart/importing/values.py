"""Numbers and dice as people write them. What cannot be read is unknown, and is never guessed."""

import re

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.importing.entries import given, keyed, listing, prose
from gmscreen.games.daggerheart.rolls.dice import expression

_NOTHING = ("", "none", "null", "n/a", "na", "-", "?")
_DASHES = str.maketrans("−–—", "---")
_TYPES: tuple[DamageType, ...] = ("phy", "mag")
_DAMAGE_WORDS = re.compile(r"\b(?:phy(?:s|sical)?|mag(?:ic|ical)?|direct|damage|and|or)\b|[/(),.&]")


def dice(text: str) -> str:
    """As we write dice, or empty if these are none."""
    compact = re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower().translate(_DASHES))
    try:
        expression(compact)
    except Refused:
        return ""
    return compact


def damage_types(text: str) -> tuple[DamageType, ...]:
    return tuple(type_ for type_ in _TYPES if re.search(rf"\b{type_}", text, re.IGNORECASE))


def _figure(value: object) -> str:
    """A spreadsheet puts an apostrophe before `+3` to keep it text, and may write 14 as 14.0."""
    text = str(value)[:40] if isinstance(value, dict | bool) else prose(value)
    return re.sub(r"^([+-]?[0-9]+)\.0{1,2}$", r"\1", text.translate(_DASHES).removeprefix("'"))


class Values:
    """Reads one block's values, and keeps a word on each that it could not."""

    def __init__(self) -> None:
        self.doubts: list[str] = []

    def doubt(self, what: str, text: str) -> None:
        if text.lower() not in _NOTHING:
            self.doubts.append(f"{what} “{text[:40]}” is left unknown")

    def number(self, what: str, value: object, least: int = 0) -> int | None:
        text = _figure(value)
        found = re.fullmatch(rf"(?:{what} ?)?\+?([0-9]{{1,3}})", text, re.IGNORECASE)
        if found and int(found[1]) >= least:
            return int(found[1])
        self.doubt(what, text)
        return None

    def thresholds(self, value: object) -> tuple[int | None, int | None]:
        if isinstance(value, dict):
            value = [keyed(value).get("major"), keyed(value).get("severe")]
        parts = value if isinstance(value, list) else re.split("[/,|]", re.sub("(?i)n/a", "", _figure(value)))
        if len(parts) > 2:
            self.doubt("thresholds", prose(value))
            return None, None
        major, severe = (self.number("threshold", part) or None for part in [*parts, None, None][:2])
        if major and severe and major > severe:
            self.doubt("thresholds", f"{major}/{severe}")
            return None, None
        return major, severe

    def modifier(self, value: object) -> str:
        text = _figure(value)
        if not (read := dice(text)):
            self.doubt("attack modifier", text)
        return f"+{read}" if read and read[0] not in "+-" else read

    def damage(self, value: object) -> str:
        text = _figure(value)
        # A comma or point between digits is part of a number that we cannot read.
        read = "" if re.search(r"\d[.,]\d", text) else dice(_DAMAGE_WORDS.sub(" ", text.lower()))
        if not read:
            self.doubt("damage", text)
        return read

    def experiences(self, value: object) -> dict[str, int]:
        if isinstance(value, dict):
            value = [each if isinstance(each, dict) else {"name": name, "value": each} for name, each in value.items()]
        found = {}
        for each in listing(value):
            if table := keyed(each):
                each = f"{prose(table.get('name'))} {self.modifier(given(table, 'value', 'modifier', 'bonus'))}"
            # Split only after a bonus, since a name may hold a comma.
            for part in re.split(r"(?<=[0-9)])\s*[,;]\s*", _figure(each)):
                if read := re.fullmatch(r"(.*?\w.*?)[ :(]*([+-]) ?([0-9]{1,3})\)?\.?", part[:200]):
                    found[read[1]] = int(read[2] + read[3])
                else:
                    self.doubt("Experience", part)
        return found
