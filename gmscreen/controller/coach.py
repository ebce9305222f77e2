"""The tutorial's coach. It follows the campaign, and works out the next key from whatever is open."""

from typing import NamedTuple

from gmscreen.controller.controller import Controller
from gmscreen.controller.keymap import MENU_KEY
from gmscreen.controller.prompt import Prompt
from gmscreen.engine.cards import MORE
from gmscreen.engine.lessons import Do, Lesson, Tutorial


class Advice(NamedTuple):
    key: str
    why: str
    typed: str = ""
    """What to type before the key."""


class Coach:
    def __init__(self, tutorial: Tutorial, controller: Controller, in_setup: bool = False) -> None:
        self.tutorial, self.controller, self.in_setup = tutorial, controller, in_setup
        self.step = 0
        self._past = [controller.table.campaign]
        taken = {key.key for key in controller.table.keys}
        self.skip_key = next((key for key in ("ctrl+n", "ctrl+o", "ctrl+g") if key not in taken), "f12")

    @property
    def lesson(self) -> Lesson | None:
        lessons = self.tutorial.lessons
        return lessons[self.step] if self.step < len(lessons) else None

    def skip(self) -> None:
        self.step += bool(self.lesson)

    def follow(self) -> None:
        """Called after anything that may have changed the campaign."""
        before, now = self._past[-1], self.controller.table.campaign
        if now == before:
            return
        taken_back = self._past[-2:-1] == [now]
        self._past = self._past[:-1] if taken_back else [*self._past, now]
        if lesson := self.lesson:
            self.step += ((lesson.mends or not taken_back) and lesson.done(before, now)) if lesson.done else taken_back

    def key_for(self, id_: str) -> str:
        return next((key.key for key in self.controller.table.keys if key.id == id_), "")

    def advice(self) -> Advice:
        controller = self.controller
        leave = Do("quit", "quit", "go back to set-up" if self.in_setup else "leave")
        do = self.lesson.way(controller.table.context) if self.lesson else leave
        if do.takes_out:
            moves = (each for each in controller.table.recent if each.stands and each.action)
            numbers = [each.number for each in moves if each.action and each.action.command == do.takes_out]
            do = do._replace(line=f"retract {max(numbers, default=1)}")
        if controller.form:
            return Advice("escape", "close this form")
        if controller.prompt:
            return _in_prompt(controller.prompt, do)
        if controller.page:
            return self._on_a_page(do)
        offers = controller.offers
        if offer := next((each for each in offers if do.then and _starts(each.line, do.then)), None):
            return Advice(offer.key, f"choose “{offer.label}”")
        if controller.notice and controller.passing and not controller.passing.title:
            # A refusal's way out, such as interrupting the players' turn.
            command = do.line.split()[0]
            if offer := next((each for each in offers if _starts(each.line, command)), None):
                return Advice(offer.key, f"choose “{offer.label}”")
        bound = next((key for key in controller.table.keys_now() if key.id == do.key and key.key), None)
        card = controller.card
        if controller.passing and (controller.passing.title or any(bound and o.key == bound.key for o in offers)):
            return Advice("escape", "put this away once you have read it")
        if card and card.title and card.offers and self.lesson:
            usual = min(card.offers, key=lambda each: (each.key != "enter", each.key != "escape"))
            if offer := next((each for each in offers if each.line == usual.line), None):
                return Advice(offer.key, f"choose “{offer.label}”")
        if bound and (do.takes_out or _starts(do.line, controller.filled(bound.line).removesuffix(MORE))):
            return Advice(bound.key, do.why)
        return Advice(MENU_KEY if card and card.title else self.key_for("menu") or MENU_KEY, do.why)

    def _on_a_page(self, do: Do) -> Advice:
        front = self.controller.trail.front
        for place, stop in enumerate(front.card.stops if front else ()):
            for offer in (each for each in stop.offers if each.line == do.line + MORE):
                if front and place != front.cursor:
                    return Advice("down" if place > front.cursor else "up", "come to that move")
                return Advice(offer.key, f"choose “{offer.label}”")
        return Advice("escape", "close this page")


def _starts(line: str, start: str) -> bool:
    words = start.lower().split()
    return line.lower().split()[: len(words)] == words


def _in_prompt(prompt: Prompt, do: Do) -> Advice:
    text = prompt.editor.text.lower()
    if not (prompt.refusal or prompt.editor.after):
        if _starts(prompt.line, do.line):
            return Advice("enter", "go ahead")
        if prompt.in_menu and do.key == "menu":
            word = do.line.split()[0]
            if text == word:
                return Advice("enter", "take that row")
            if word.startswith(text):
                return Advice("enter", "", word[len(text) :])
        elif do.line.lower().startswith(text):
            return Advice("enter", "", do.line[len(text) :])
    return Advice("escape", "back out of this list")
