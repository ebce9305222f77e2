"""What each key does, given what is open: the prompt, a page, a card, or nothing."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gmscreen.config import Config, read_config
from gmscreen.controller import held
from gmscreen.controller.editor import AFTER_ESCAPE
from gmscreen.controller.keymap import CLOSE, MENU_KEY, Keymap
from gmscreen.controller.prompt import Prompt
from gmscreen.controller.trail import Trail
from gmscreen.engine.cards import MENU, MORE, Card, Offer, RefusedWith, key_name, overridable
from gmscreen.engine.game import News
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Event, Refused
from gmscreen.engine.text import event_line
from gmscreen.notebook.host import OWN_EDITOR
from gmscreen.storage.files import Broken, Unusable
from gmscreen.storage.upgrades.configs import upgraded
from gmscreen.table import Table, menu
from gmscreen.table.common import KEEP_THE_PAGE, NEXT_PANE, ON_A_PAGE, QUIT
from gmscreen.table.playing import Played

if TYPE_CHECKING:
    from gmscreen.controller.form import Form

TAKE_ROW = "\0row "
"""Followed by a number, what a click on a row of the pick list sends. No typed line can hold it."""
_QUIT_ANYWAY = f"{QUIT} anyway"
_RESTORE = Offer("R", "set it aside and bring back the last good version", "restore")
_STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}
_NOT_SAVED = "NOT SAVED"
_SAVED_AFTER_ALL = Card(
    "Saved",
    [["Saving works again, and every move is on disk."]],
    [Offer("enter", "quit", QUIT), Offer("Q", "", QUIT)],
    "good",
)


class Controller:
    def __init__(self, table: Table, config: Config | None = None) -> None:
        self.table = table
        table.on_screen = True
        self.prompt: Prompt | None = None
        self.form: Form | None = None
        """While one is open, it takes every key."""
        self.passing: Card | None = None
        """A card that a line brought up. It goes at the next key that is not its own."""
        self.trail = Trail(table)
        self._typed: list[str] = []
        self.notice: Sequence[Event] = ()
        """Shown in place of the last move."""
        self.broken = ""
        """What is wrong with the file on disk."""
        self.next_tab: Callable[[], str] = str
        """Names the pane behind the one in front. Only the screen knows which are tabs."""
        self.wants_editor = False
        """Only the screen can lend the terminal to the GM's own editor."""
        self._prep_seen: object = None
        self._version = table.store.version
        """The last that was taken in."""
        self._held: Card | None = None
        table.gm_is_answering = self._is_answering
        self.done = False
        self._gap_offered = False
        self._offered_back: Card | None = None
        config = config or read_config()
        self._keymap = Keymap(table.keys, upgraded(config.settings))
        self._keymap.problems += config.problems
        self._problems_heard = self._remarks_heard = 0
        self._heard: list[Event] = []
        table.keys = self._keymap.keys
        greeting = table.game.greeting(table.campaign)
        self._greeting = greeting if greeting and (greeting.title or not self.card) else None
        self._greeted: object = None
        """The campaign as it stood when one of the greeting's own pages was opened."""
        if self._greeting:
            taken = {key.key for key in table.keys if key.line != MENU}
            offers = [offer for offer in self._greeting.offers if offer.key not in taken]
            self.passing = self._greeting = self._greeting._replace(offers=offers)
        self.poll()

    @property
    def page(self) -> Card | None:
        front = self.trail.front
        return front.card if front and not (self.passing and self.passing.title) else None

    @property
    def card(self) -> Card | None:
        """The card at the foot of the screen."""
        return self.passing if self.passing and self.passing.title else self.page or self._tables_card()

    def _tables_card(self) -> Card | None:
        card = self.table.card()
        if card and self._held and held.takes_keys(None, card) and not held.takes_keys(self._held, card):
            return held.waiting(card)
        return card

    def _is_answering(self) -> bool:
        card, typed = self.table.card(), self.prompt.editor.text.split()[:1] if self.prompt else None
        return any(offer.line.split()[:1] == typed for offer in card.offers) if card else False

    @property
    def offers(self) -> list[Offer]:
        own = self.passing.offers if self.passing and not self.passing.title else ()
        card = self.card
        stop = self.trail.front.stop if self.page and self.trail.front else None
        offers = [*[_RESTORE] * bool(self.broken), *own, *(stop.offers if stop else ()), *(card.offers if card else ())]
        return self._keymap.on_card(
            [o for n, o in enumerate(offers) if all(o.key != other.key for other in offers[:n])]
        )

    def press(self, key: str) -> None:
        """`key` is a character, or a name such as `enter`."""
        if key == " " and not (self.form or self.prompt):
            key = "space"
        if key in ("enter", "escape") and self.passing and self.passing.follows and not self.passing.title:
            # An afterthought leaves these to the card behind it.
            self.passing = None
        if self.form:
            if (line := self.form.press(key)) == CLOSE:
                self.form = None
            elif line is not None:
                self._run(line)
        elif self.prompt:
            if key in ("escape", "ctrl+c"):
                self.prompt = self.prompt if key == "escape" and self.prompt.back() else None
            elif (line := self.prompt.press(key)) is not None:
                self._run(line)
        elif key == MENU_KEY:
            self.send(MENU)
        elif key.startswith(AFTER_ESCAPE):
            self.press("escape")
            self.press(key.removeprefix(AFTER_ESCAPE))
        elif key == "escape" and (self.passing or self.page or self.notice):
            self._back()
        elif offer := next((offer for offer in self.offers if offer.key == key), None):
            (self.send if key == "enter" else self._send_or_ask)(offer.line)
        elif key == "enter" and self.passing and self.passing.title and self.passing is not self._greeting:
            self.passing = None
        elif self.page:
            self._press_on_a_page(key)
        elif bound := next((each for each in self.table.keys_now() if each.key == key), None):
            self._send_or_ask(self.filled(bound.line))

    def _send_or_ask(self, line: str) -> None:
        """A word typed with no prompt open must not change the scene, so some keys wait for Enter."""
        waiting = next((key for key in self.table.keys_now() if key.waits and self.filled(key.line) == line), None)
        if waiting and not line.endswith(MORE) and not (preview := self.table.preview(line)).refusal:
            self._put_away()
            title = next((item.words for item in menu.of_keys(self.table) if item.line == line), waiting.label)
            others = preview.card.offers if preview.card and not preview.card.title else ()
            self.passing = Card(f"{title}?", [event_line(preview.events)], [Offer("enter", "go ahead", line), *others])
        else:
            self.send(line)

    def _press_on_a_page(self, key: str) -> None:
        """What the other keys would change is out of sight."""
        bound = next((each for each in self.table.keys if each.key == key), None)
        if key in _STEPS and (front := self.trail.front) and front.stop:
            front.step(_STEPS[key])
        elif bound and bound.id in ON_A_PAGE:
            self.send(bound.line)
        elif key == "q":
            self._back()
        elif bound or len(key) == 1 or key == "enter":
            text = f"“{key_name(key)}” does nothing on this page. Its own keys are below, and Esc goes back."
            self.passing, self.notice = None, [Event(text, "ill")]

    def _back(self) -> None:
        if self.passing:
            self.trail.refresh()
        else:
            self.trail.back()
        self.passing, self.notice = None, ()
        if not self.trail.front:
            # Its other pages are still on offer.
            self.passing = self._greeting if self._greeted is self.table.campaign else None
            self._greeted = None

    def _put_away(self) -> None:
        """Before something new. A page stays, but not one that a card had already taken the place of."""
        if not self.page:
            self.trail.close()
        self.form, self.prompt, self.passing, self.notice = None, None, None, ()

    def paste(self, text: str) -> None:
        if typing := self.form or self.prompt:
            typing.paste(text)
        else:
            self.notice = [Event("Nothing was pasted. Open the prompt first, for a line or a note.", "ill")]

    def send(self, line: str) -> None:
        """What a key, an offer or a click asks for."""
        if self.form and line != QUIT:
            self.press(line)
            return
        if line.startswith(TAKE_ROW):
            if self.prompt and (taken := self.prompt.click(int(line.removeprefix(TAKE_ROW)))) is not None:
                self._run(taken)
            return
        if line == CLOSE:
            self._back()
            return
        if line == MENU:
            self._put_away()
            self.prompt = Prompt(self.table, "", in_menu=True)
            return
        if line == held.TAKE_UP:
            self._held = None
            return
        if self.passing is self._greeting is not None:
            self._greeted = self.table.campaign if line in (o.line for o in self.offers) else None
        if line.endswith(MORE) and self.passing and self.passing.title and line in (o.line for o in self.offers):
            # The card waits behind its own prompt, for Escape to come back to.
            self.notice = ()
        else:
            self._put_away()
        if line.endswith(MORE):
            self.prompt = Prompt(self.table, line.removesuffix(MORE), typed=self._typed)
        else:
            self._run(line)

    def filled(self, line: str) -> str:
        """Put in what is selected. With nothing to put, the prompt opens there and says what is missing."""
        selected = self.table.selected
        for slot in re.finditer(r"\{(\w+)\}", line):
            if slot[1] not in selected:
                return line[: slot.start()].format_map(selected) + MORE
        return line.format_map(selected)

    def _run(self, line: str) -> None:
        words = " ".join(line.lower().split())
        if words == NEXT_PANE and (tab := self.next_tab()):
            line = f"pane {tab}"
        if not words or words in (QUIT, _QUIT_ANYWAY):
            self.prompt = None
            return self._quit(words == _QUIT_ANYWAY) if words else None
        revision = self.table.store.version.header.revision
        # What one player typed could give their hand away to the next.
        if self.prompt and self.prompt.opened_empty and not self.table.game.hidden_cards:
            self._typed.append(line.strip())
        try:
            played = self.table.run(line)
        except Refused as refusal:
            self._refuse(line, refusal)
        except Unusable as problem:
            self.prompt = None
            if self.form:
                self.form.refusal = str(problem)
            self._trouble(problem)
        else:
            self._show(line, played)
            journalled = self.table.store.version.header.revision != revision and words.split()[0] != "restore"
            self.notice = () if journalled else played.events
            self.broken = "" if played.moved else self.broken
        self._version = self.table.store.version
        if self._held and (not (card := self.table.card()) or held.takes_keys(self._held, card)):
            self._held = None
        self._hear_notices()
        return None

    def _show(self, line: str, played: Played) -> None:
        card = played.card
        self.form, self.prompt, self.passing = None, None, None
        if card and card.form is not None:
            from gmscreen.controller.form import open_form

            self.form = open_form(self.table, card.form)
        elif line.lower().split()[0] == OWN_EDITOR:
            self.wants_editor = True
        elif card and card.page:
            self.trail.open(card, card.again or ("" if played.moved else line))
        elif line.lower().split()[0] in (*KEEP_THE_PAGE, "entry") or (not card and self._outlasted(line)):
            self.trail.refresh()
        else:
            self.passing = card
            if played.moved or not card:
                self.trail.close()

    def _outlasted(self, line: str) -> bool:
        """A question that the move raised must not be hidden behind the page."""
        return bool(self.page and line.startswith(self.page.outlasts) and not self.table.card())

    def _refuse(self, line: str, refusal: Refused) -> None:
        if self.form:
            self.form.refusal = str(refusal)
            return
        offers = list(refusal.offers) if isinstance(refusal, RefusedWith) else []
        if overridable(refusal):
            offers.append(Offer("!", "do it anyway", f"{line.strip()} anyway"))
        if self.prompt and not offers:
            self.prompt.refusal = str(refusal)
            return
        self.prompt, self.notice = None, [Event(str(refusal), "ill")]
        self.passing = Card("", offers=offers) if offers else None

    def _trouble(self, problem: Unusable) -> None:
        if isinstance(problem, Broken):
            self.broken = str(problem)
        else:
            self.notice = [Event(str(problem), "ill")]

    def _quit(self, anyway: bool) -> None:
        if self.table.store.unsaved and not anyway:
            self.poll()
        if anyway or not self.table.store.unsaved:
            self.done = True
        else:
            self.passing = self._quit_card()

    def _quit_card(self) -> Card:
        if not self.table.store.unsaved:
            return _SAVED_AFTER_ALL
        body = [[f"The latest moves are not on disk: {self.table.store.unsaved}. Quitting now would lose them."]]
        offers = [
            Offer("enter", "save somewhere else", f"save-as {MORE}"),
            Offer("Q", "quit and lose them", _QUIT_ANYWAY),
        ]
        return Card(_NOT_SAVED, body, offers, "ill")

    def poll(self) -> bool:
        """Take in what happened outside. Returns whether there is anything new to draw."""
        store = self.table.store
        before = (self._version, store.unsaved, self.broken, self.passing, self.notice)
        try:
            self.table.catch_up()
            self.broken = ""
        except Unusable as problem:
            self._trouble(problem)
        except Refused as refusal:
            self.notice = [Event(str(refusal), "ill")]
        if store.version is not self._version:
            self._take_in()
        seen, self._prep_seen = self._prep_seen, self.table.notebook.stamp if self.table.game.has_a_gm else None
        if prep_changed := seen != self._prep_seen:
            self.trail.refresh()
        self._hear_notices()
        if self.passing and self.passing.title == _NOT_SAVED:
            self.passing = self._quit_card()
        self._offer_back()
        gap = self.table.idle_too_long()
        if gap and not (self._gap_offered or self.form or self.prompt or self.card):
            self.passing = self.table.game.after_a_gap(self.table.campaign)
        self._gap_offered = gap
        return prep_changed or before != (store.version, store.unsaved, self.broken, self.passing, self.notice)

    def _offer_back(self) -> None:
        """Once, when the foot of the screen is free. The notebook keeps the offer until it is answered."""
        card, up = self.table.offer_back(), self.passing is self._offered_back is not None
        if card == self._offered_back:
            return
        if up or (card and not (self.form or self.prompt or self.passing or self.card)):
            self.passing = self._offered_back = card
        elif card is None:
            self._offered_back = None

    def _take_in(self) -> None:
        """A move that was made elsewhere. A phone's leaves the GM all that they had open."""
        was, self._version = self._version, self.table.store.version
        by_phone = any(entry.receipt for entry in self.table.recent[-1:])
        self.trail.refresh(keep=by_phone)
        if not by_phone:
            self.notice = ()
        elif card := self.table.card():
            game, selected = self.table.game, self.table.selected
            earlier = Context(was.campaign, game.content(was.campaign), selected)
            if held.takes_keys(game.card(earlier._replace(selected=game.select(earlier))), card):
                self._held = card
        else:
            self._held = None

    def _hear_notices(self) -> None:
        problems, self._problems_heard = self._keymap.problems[self._problems_heard :], len(self._keymap.problems)
        remarks, self._remarks_heard = self._keymap.remarks[self._remarks_heard :], len(self._keymap.remarks)
        if notices := [*self.table.take_notices(), *problems, *self.table.not_yet_said(remarks)]:
            if any(isinstance(text, News) for text in notices):
                # What was said of the files before is out of date.
                self.notice = [event for event in self.notice if event not in self._heard]
                self.trail.refresh()
            heard = [Event(str(text), "good" if isinstance(text, News) else "ill") for text in notices]
            self.notice, self._heard = [*self.notice, *heard], heard
