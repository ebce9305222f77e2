"""First-time set-up: a few questions, and then a campaign."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gmscreen.controller.editor import Editor
from gmscreen.engine.game import Question
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.schema import Frozen
from gmscreen.games import DEFAULT_GAME, GAMES, game_named
from gmscreen.notebook.folder import Missing, located, survey
from gmscreen.notebook.folder_lines import path_meant
from gmscreen.storage import places
from gmscreen.storage.files import Unusable
from gmscreen.table import Table, play

_NAME = Question("What is the campaign called?", "", hint="It is saved under this name, after every move.")
_GAME = Question("Which game?", "", [Choice(id_, name) for id_, name in GAMES.items()])
NOTES = Question(
    "Do you keep notes in a folder?",
    "set prep",
    hint="Type its path, or drop it here. An Obsidian vault will do. Your notes are read, and never changed.",
)
_STEPS = {"up": -1, "down": 1, "tab": 1, "shift+tab": -1}
FIRST_NAME = "My campaign"
TUTORIAL_KEY = "ctrl+t"


class Setup:
    """Nothing is written until the last answer. Escape goes back a question."""

    def __init__(self) -> None:
        self.answers: list[list[str]] = [[]]
        """The answers to each question so far; the last is the one being asked."""
        self.editor = Editor()
        self.highlight = 0
        self.refusal = ""
        self.table: Table | None = None
        self.done = False
        self.wants_tutorial = False
        self._typed = ""

    @property
    def _opening(self) -> list[Question]:
        return [_NAME, _GAME] if len(GAMES) > 1 else [_NAME]

    @property
    def _game_id(self) -> str:
        return self.answers[1][0] if len(GAMES) > 1 and len(self.answers) > 1 and self.answers[1] else DEFAULT_GAME

    @property
    def questions(self) -> list[Question]:
        game = game_named(self._game_id)
        return [*self._opening, *game.questions, *[NOTES] * game.has_a_gm]

    @property
    def question(self) -> Question:
        return self.questions[len(self.answers) - 1]

    def paste(self, text: str) -> None:
        self.editor.insert(text)

    def send(self, key: str) -> None:
        self.press(key)

    def press(self, key: str) -> None:
        if self.done:
            return
        if key == TUTORIAL_KEY:
            self.done = self.wants_tutorial = True
            return
        choices = self.question.choices
        if key not in ("ctrl+c", "escape", "enter") and not choices:
            self.refusal = "" if self.editor.press(key) else self.refusal
            return
        if len(key) > 1 and key not in ("ctrl+c", "escape", "enter", "backspace", *_STEPS):
            return
        self.refusal, typed, self._typed = "", self._typed, ""
        if key == "ctrl+c":
            self.done = True
        elif key == "escape":
            self._back()
        elif not choices:
            self._answer(self.editor.text.strip())
        elif key in _STEPS:
            self.highlight = (self.highlight + _STEPS[key]) % len(choices)
        elif key == "enter":
            self._answer(choices[self.highlight].id)
        elif picked := next((c for n, c in enumerate(choices, 1) if key in (str(n), c.id)), None):
            self._answer(picked.id)
        else:
            self._point(typed[:-1] if key == "backspace" else typed + key)

    def _point(self, typed: str) -> None:
        """Typing the start of a choice moves to it, so that Enter does not take the first instead."""
        self._typed = typed
        starts = (n for n, choice in enumerate(self.question.choices) if choice.id.startswith(typed.lower()))
        self.highlight = next(starts, self.highlight)

    def _back(self) -> None:
        if self.editor.text:
            self.editor = Editor()
        elif self.answers[-1]:
            self.editor = Editor(self.answers[-1].pop())
        elif len(self.answers) == 1:
            self.done = True
        else:
            self.answers.pop()
            if self.question.choices:
                self.answers[-1] = []
            elif self.question is _NAME:
                self.editor = Editor(self.answers[-1].pop())
            self.highlight = 0

    def _answer(self, text: str) -> None:
        question, kept = self.question, list(self.answers[-1])
        text = text or (FIRST_NAME if question is _NAME else "")
        self.answers[-1] += [text] * bool(text)
        try:
            path, campaign = self._campaign()
            if text and not question.choices and question not in (_NAME, NOTES):
                pass
            elif len(self.answers) < len(self.questions):
                self.answers.append([])
            else:
                self.table = Table.create(path, game_named(self._game_id), campaign)
                places.remember(path)
        except (Refused, Unusable) as refusal:
            self.answers[-1], self.refusal = kept, str(refusal)
        else:
            self.editor, self.highlight = Editor(), 0

    def _campaign(self) -> tuple[Path, Frozen]:
        name, game = self.answers[0][0], game_named(self._game_id)
        path = places.campaign_path(name)
        if path.exists():
            raise Refused(f"{path.name} is already there. Pick another name.")
        campaign = game.state(path.stem if places.is_path(name) else name)
        for question, answers in zip(self.questions, self.answers, strict=False):
            for answer in answers if question.line else ():
                if question is NOTES:
                    campaign = _with_notes(campaign, path, answer)
                else:
                    campaign = play(game, campaign, f"{question.line} {answer}").campaign
        return path, campaign


def _with_notes(campaign: Any, path: Path, typed: str) -> Any:
    if typed.lower() in ("no", "n", "none"):
        return campaign
    root = located(notes := path_meant(typed, path), path)
    try:
        survey(root, path)
    except Missing as missing:
        raise Refused(f"Nothing can be read at {root}. Correct the path, or leave it empty.") from missing
    return replace(campaign, story=replace(campaign.story, prep=notes))
