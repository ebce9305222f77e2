"""The keys and clicks that a terminal's control sequences stand for, in xterm's forms and in the kitty protocol's."""

import re
import sys

_SEQUENCE = re.compile(r"\x1b\[([\d:]*)(?:;(\d*)(?::(\d*))?)?(?:;([\d:]*))?([u~ABCDFHPQRS])")
_OLD_MOUSE = re.compile(r"\x1b\[(?:M(...)|(\d{1,4};\d{1,4};\d{1,4})M)", re.DOTALL)
_SHIFT, _ALT, _CTRL, _SUPER, _HYPER, _META, _CAPS_LOCK = (1 << bit for bit in range(7))
_RELEASE = "3"
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_BY_LETTER = _ARROWS | {"H": "home", "F": "end", "P": "f1", "Q": "f2", "R": "f3", "S": "f4"}
_BY_NUMBER = {
    **dict(enumerate(("home", "insert", "delete", "end", "pageup", "pagedown", "home", "end"), 1)),
    **{code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)},
}
_KEYPAD = (*"0123456789./*-+", "enter", *"=,", "left", "right", "up", "down", "pageup", "pagedown", "home", "end")
_BY_CODE = {8: "backspace", 9: "tab", 13: "enter", 27: "escape", 127: "backspace"} | dict(
    enumerate((*_KEYPAD, "insert", "delete"), 57399)
)
# What these are in a terminal without the protocol.
_SAME_AS = {"ctrl+m": "enter", "ctrl+i": "tab", "ctrl+h": "backspace", "ctrl+[": "escape"} | {
    f"ctrl+{name}": name for name in ("enter", "up", "down", "home", "end", "pageup", "pagedown")
}


def keys_of(sequence: str) -> list[str] | None:
    """Each is a character or a name. A bare modifier, a lock key or a release is no key; None is another sequence."""
    found = _SEQUENCE.fullmatch(sequence)
    if found is None:
        return None
    codes, held, event, text, final = found.groups("")
    if event == _RELEASE:
        return []
    if (codes, final) == ("27", "~"):
        # xterm's modifyOtherKeys puts the key last.
        codes, text, final = text, "", "u"
    code, shifted, latin = [*_numbers(codes), 0, 0][:3]
    modifiers = max(0, int(held or 1) - 1)
    typed = [character for number in _numbers(text) if (character := _character(number))]
    if typed and not modifiers & (_CTRL | _SUPER):
        return typed
    if final != "u":
        key = _BY_NUMBER.get(code, "") if final == "~" else _BY_LETTER[final]
    elif code in _BY_CODE:
        key = _BY_CODE[code]
    elif modifiers & (_CTRL | _ALT | _META | _SUPER | _HYPER):
        key = _character(latin or code).lower()
    else:
        key = _cased(_character(code), _character(shifted), modifiers)
    return [_chord(key, modifiers)] if key else []


def mouse_report(sequence: str) -> str | None:
    """The report that Textual reads, for one in xterm's first form or in rxvt's. Those add 32 to their numbers."""
    if (found := _OLD_MOUSE.fullmatch(sequence)) is None:
        return None
    if found[1]:
        # A byte that is not UTF-8 arrives as a surrogate.
        button, x, y = (ord(each) % 0xDC00 - 32 for each in found[1])
    else:
        button, x, y = map(int, found[2].split(";"))
        button -= 32
    # The low bits are 3 for a release, which names no button. With 32 or 64 it is a movement or the wheel.
    released = button & 0b1100011 == 3
    return f"\x1b[<{button - 3 * released};{x};{y}{'m' if released else 'M'}"


def _numbers(field: str) -> list[int]:
    return [int(number or 0) for number in field.split(":")]


def _character(code: int) -> str:
    """The protocol numbers its modifier, lock and media keys from Unicode's private use area."""
    return chr(code) if 32 <= code <= sys.maxunicode and not (127 <= code < 160 or 0xD800 <= code <= 0xF8FF) else ""


def _cased(key: str, shifted: str, modifiers: int) -> str:
    if key.isalpha():
        return key.upper() if modifiers & (_SHIFT | _CAPS_LOCK) else key
    # What Shift makes of a digit depends on the keyboard, so it is not guessed.
    return shifted if modifiers & _SHIFT and key != " " else key


def _chord(key: str, modifiers: int) -> str:
    """Shift changes no key but Tab: it is often still held from a capital."""
    prefixes = (
        ("alt+", _ALT | _META),
        ("ctrl+", _CTRL),
        ("shift+", _SHIFT * (key == "tab")),
        ("super+", _SUPER | _HYPER),
    )
    name = "".join(prefix for prefix, bits in prefixes if modifiers & bits) + key
    return _SAME_AS.get(name, name)
