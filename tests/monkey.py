"""Seeded lines and keys for any game, made from its own commands, keys and pick lists."""

import os
import random
from contextlib import suppress

from gmscreen.engine.kinds import Pick
from gmscreen.engine.move import Refused

SEEDS = range(int(os.environ.get("SEEDS", "1")))
# Whoever asks for seeds gets longer games too.
LONGER = 3 if "SEEDS" in os.environ else 1
NAMES = [
    *["Wren", "Odo", "Old Mab", "the The Mill", "A. A. Milne", "O’Hara", "İz Straße", "李小龍", "e\u0301\u200d🐈‍⬛x"],
    *[
        "[/]x",
        "[b]old",
        "[@click=app.quit]go",
        "{pc}",
        "a\x1b[2Jb",
        "b\x00\x07\u202ec",
        "a.b = #c\\",
        "x" * 60,
        "ﷺ" * 60,
    ],
]
NUMBERS = ["0", "1", "1", "2", "3", "6", "12", "99", "999", "9999", "+1", "+1", "-1", "+99", "+999", "+9999"]
OTHERS = ["7/14", "9/4", "5/5", "2d8+3", "0d6", "100d1000", "1d4-9", "17h", "crit", '"', "=", "long " * 700]
KEYS = [
    *["enter"] * 8,
    *["down"] * 4,
    *["escape", "escape", "tab", "tab", "up", "left", "right", "backspace", "delete", "home", "end", "shift+tab"],
    *["pageup", "pagedown", "ctrl+w", "ctrl+u", "f5", " "],
    *["ctrl+p"] * 4,
    *[f"ctrl+{letter}" for letter in "abcdefkqz"],
    *[
        f"{held}+{key}"
        for held in ("ctrl", "alt", "super", "escape")
        for key in ("left", "right", "backspace", "delete")
    ],
    *["escape+f", "escape+b", "escape+d"],
]
IDLE = [
    # The kitty protocol's lock, media and modifier keys.
    *[f"\x1b[{code};{held}u" for code in (*range(57358, 57364), *range(57428, 57455)) for held in (1, 2, 65)],
    # The releases of f, Enter, Escape, Backspace, Down and Delete.
    *["\x1b[102;1:3u", "\x1b[13;1:3u", "\x1b[27;1:3u", "\x1b[127;1:3u", "\x1b[1;1:3B", "\x1b[3;1:3~"],
    # Insert, F5, the keypad's middle, alt+Tab, alt+m, super+f and ctrl+g.
    *["\x1b[2~", "\x1b[15~", "\x1b[E", "\x1b[9;3u", "\x1b[109;3u", "\x1b[102;9u", "\x07"],
]


class Monkey(random.Random):
    def word(self):
        return self.choice(self.choice([NAMES, NUMBERS, OTHERS]))

    def line(self, table):
        """Most often one that reads, though the rules may yet refuse it."""
        card = table.card()
        if card and card.offers and self.random() < 0.5:
            return self.choice(card.offers).line.rstrip("…")
        offered = [command for command in table.offered() if command.name in table.game.commands]
        makers = [command for command in offered if "add" in command.name.split()]
        command = self.choice(makers if makers and self.random() < 0.1 else offered)
        words, args = [command.name], {}
        for param in command.params:
            if not param.required and self.random() > (0.7 if param.form == "arg" else 0.15):
                continue
            if param.form == "flag":
                words.append(param.name)
                continue
            word = self._value(param, table.context._replace(args=args), args)
            words.append(f'{param.name}="{word}"' if param.form == "option" else word)
        return " ".join(words + ["anyway"] * (self.random() < 0.2))

    def _value(self, param, context, args):
        if any(earlier is None for earlier in args.values()):
            return self.word()
        listed = []
        with suppress(KeyError):
            listed = [choice.id for choice in param.kind.choices(context) if not choice.line]
        for _ in range(8):
            picks = listed and (isinstance(param.kind, Pick) or self.random() < 0.5)
            word = self.choice(listed) if picks else self.word()
            with suppress(Refused, KeyError):
                args[param.keyword] = param.kind.read(word, context)
                return word
        args[param.keyword] = None
        return word

    def keys(self, controller):
        """A short burst."""
        roll = self.random()
        if roll < 0.3:
            return ["escape"] * bool(controller.prompt) + [":", *self.line(controller.table)[:90], "enter"]
        if roll < 0.35:
            command = self.choice(controller.table.offered())
            return ["ctrl+p", *self.choice([command.name, command.help[:12], ""]), *self.choices(KEYS, k=3)]
        if roll < 0.42:
            return list(self.word()[: self.randint(1, 20)])
        if controller.prompt or roll < 0.55:
            return self.choices(KEYS, k=self.randint(1, 3))
        return [self.choice(controller.offers if controller.offers and roll < 0.7 else controller.table.keys).key]
