"""The screen. It holds the one reactive campaign, hands each key to the controller, and draws what comes of it."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Self

from textual import events
from textual.app import ComposeResult, SuspendNotSupported
from textual.geometry import Region, Size
from textual.reactive import reactive

from gmscreen.controller import Controller, Setup
from gmscreen.engine.move import Event
from gmscreen.engine.schema import Frozen
from gmscreen.games import folder_of
from gmscreen.table import Table
from gmscreen.widgets.bare_app import BareApp
from gmscreen.widgets.canvas import Canvas
from gmscreen.widgets.dock import dock
from gmscreen.widgets.header import header
from gmscreen.widgets.page import Page
from gmscreen.widgets.pane import Board, Pane, Spot
from gmscreen.widgets.prompt import has_reading, prompt_rows
from gmscreen.widgets.setup import setup_rows

if TYPE_CHECKING:
    from gmscreen.controller.coach import Coach
    from gmscreen.engine.lessons import Tutorial

POLL_SECONDS = 0.5
SMALLEST = (60, 18)


class GMScreen(BareApp):
    campaign: reactive[object] = reactive(None, repaint=False, always_update=True)
    """Every pane watches this. It is replaced whole, never changed in place."""

    def __init__(self, table: Table | None, setup: Setup | None = None) -> None:
        super().__init__()
        self.setup = setup or Setup()
        self.coach: Coach | None = None
        self.strips: list[Canvas] = []
        """The coach's, if there is one."""
        self.controller: Controller | None = None
        self.panes: dict[str, Pane[Frozen, object]] = {}
        self.head, self.foot = Canvas(self.palette, "head"), Canvas(self.palette, "foot")
        self.page = Page(self.palette, "page")
        self.lent = False
        """Whether the GM's editor has the terminal."""
        self._draw_asked = False
        self._button_down_on = ""
        if table:
            self._sit_down(table)

    def _sit_down(self, table: Table) -> None:
        self.controller = Controller(table, self.config)
        self.controller.next_tab = lambda: self._next_tab(table)
        table.phones_changed = self._phones_changed
        self.board: Board = import_module(f"gmscreen.widgets.{folder_of(table.game.id)}").BOARD
        self.panes = {id_: pane(self.palette, self.controller, id_) for id_, pane in self.board.panes.items()}

    def coached(self, tutorial: "Tutorial", in_setup: bool = False) -> Self:
        from gmscreen.controller.coach import Coach

        if self.controller:
            self.coach, self.strips = Coach(tutorial, self.controller, in_setup), [Canvas(self.palette, "coach")]
        return self

    def compose(self) -> ComposeResult:
        # Placed before they are mounted, so that the first frame is the full one.
        self.draw()
        for pane in self.panes.values():
            pane.redraw()
        yield from (self.head, *self.panes.values(), self.page, self.foot, *self.strips)

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)

    def on_resize(self) -> None:
        self._ask_to_draw()

    def _poll(self) -> None:
        if self.controller is None:
            return
        self.controller.table.read_prep()
        if self.controller.poll():
            self.draw()
        elif tonight := self.panes.get("tonight"):
            # It may have been waiting for the prep to be read.
            tonight.redraw()
        # What a save needs is slow to import, so it is loaded while the GM is idle.
        self.controller.table.store.warm_up()

    def _phones_changed(self) -> None:
        if self.controller and not self.controller.done:
            self.controller.poll()
            self.controller.trail.refresh(keep=True)
            self._ask_to_draw()

    def on_unmount(self) -> None:
        if self.controller:
            self.controller.table.stop_serving()

    async def on_event(self, event: events.Event) -> None:
        """Each key or click is finished here before the next is read. Left to Textual, a fast typist's are lost."""
        if isinstance(event, events.Key):
            self._press(event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, events.Paste):
            (self.controller or self.setup).paste(event.text)
        elif isinstance(event, events.MouseDown | events.MouseUp):
            self._click(event)
        else:
            await super().on_event(event)
            return
        await self._follow()

    def _click(self, event: events.MouseDown | events.MouseUp) -> None:
        if self._draw_asked:
            self.draw()
            for pane in self.panes.values():
                pane.redraw()
        canvases = (self.head, self.foot, self.page, *self.panes.values())
        line = next(filter(None, (canvas.line_at(event.x, event.y) for canvas in canvases)), "")
        began, self._button_down_on = self._button_down_on, line if isinstance(event, events.MouseDown) else ""
        if isinstance(event, events.MouseUp) and line and line == began and not (self.controller or self.setup).done:
            (self.controller or self.setup).send(line)

    def _press(self, key: str) -> None:
        controller = self.controller
        if controller is None:
            self.setup.press("ctrl+c" if key == "ctrl+q" else key)
        elif controller.done:
            return
        elif key == "ctrl+q" or (key == "ctrl+c" and not (controller.prompt or controller.form)):
            controller.send("quit")
        elif self.coach and key == self.coach.skip_key:
            self.coach.skip()
        elif controller.prompt or controller.form or not self._scrolls(controller, key):
            controller.press(key)

    def _scrolls(self, controller: Controller, key: str) -> bool:
        if controller.page:
            self.draw()
            return not controller.page.stops and self.page.scroll_by_key(key)
        if key not in ("pageup", "pagedown"):
            return False
        for pane in self.panes.values():
            if pane.spot and pane.framed:
                pane.roll((pane.inside[1] - 1) * (1 if key == "pagedown" else -1))
        return True

    async def _follow(self) -> None:
        if self.coach:
            self.coach.follow()
        if self.controller is None and self.setup.table:
            self._sit_down(self.setup.table)
            await self.screen_stack[0].mount(*self.panes.values(), before=self.page)
        if self.controller and self.controller.wants_editor:
            await self._edit(self.controller)
        if (self.controller or self.setup).done:
            self.exit()
        self._ask_to_draw()

    async def _edit(self, controller: Controller) -> None:
        """The editor is waited for on another thread, so that the phones go on being served."""
        from gmscreen.controller.own_editor import edit

        path, controller.wants_editor = controller.table.notebook.to_edit or controller.table.notebook.path, False
        controller.notice = ()
        try:
            said = await asyncio.to_thread(edit, path, self._stand_aside)
        except SuspendNotSupported:
            said = [Event(f"This terminal cannot be lent to an editor. Open {path} yourself.", "ill")]
        controller.notice = [*said, *controller.notice]
        controller.poll()
        self.refresh(layout=True)

    @contextmanager
    def _stand_aside(self) -> Iterator[None]:
        """For the editor's thread. Only the screen's own may hand the terminal over."""
        loan = ExitStack()
        try:
            self.call_from_thread(loan.enter_context, self._lend())
            yield
        finally:
            self.call_from_thread(loan.close)

    @contextmanager
    def _lend(self) -> Iterator[None]:
        # A suspended Textual still queues whatever is drawn, and hangs when the queue is full.
        with self.batch_update(), self.suspend():
            self.lent = True
            yield
            self.lent = False

    def _ask_to_draw(self) -> None:
        """Behind any keys that are already waiting, so that a burst is drawn once."""
        if not self._draw_asked:
            self._draw_asked = self.call_later(self.draw)

    def _next_tab(self, table: Table) -> str:
        spots = self.board.arrange(table.context, self._above_coach, self._above_coach.region)
        following = (s.tabs[(s.tabs.index(id_) + 1) % len(s.tabs)] for id_, s in spots.items() if s.tabs)
        return next(following, "")

    @property
    def _above_coach(self) -> Size:
        return Size(self.size.width, self.size.height - sum(strip.spot.height for strip in self.strips if strip.spot))

    def _draw_coach(self) -> None:
        for strip in self.strips:
            rows = import_module("gmscreen.widgets.coach").coach_rows(self.coach, self.size.width)
            strip.place(Region(0, self.size.height - len(rows), self.size.width, len(rows)))
            strip.paint(rows)

    def draw(self) -> None:
        self._draw_asked = False
        width, height = self.size
        controller = self.controller
        if controller and controller.table.phones:
            controller.table.phones.server.show_soon()
        if controller is None or width < SMALLEST[0] or height < SMALLEST[1]:
            for canvas in (self.foot, self.page, *self.panes.values(), *self.strips):
                canvas.place(None)
            self.head.place(self.size.region)
            small = [[f"gmscreen needs {SMALLEST[0]}×{SMALLEST[1]} or more."], ["Keys still work, and q quits."]]
            self.head.paint(setup_rows(self.setup, width, height) if controller is None else small)
            return
        self._draw_coach()
        height = self._above_coach.height
        self.head.place(Region(0, 0, width, 1))
        self.head.paint([header(controller, self.board.gauge(controller.table.campaign), width)])
        if controller.form:
            for canvas in (self.page, *self.panes.values()):
                canvas.place(None)
            self.foot.place(Region(0, 1, width, height - 1))
            self.foot.paint(import_module("gmscreen.widgets.form").form_rows(controller.form, width, height - 1))
            self.campaign = controller.table.campaign
            return
        room = self._draw_foot(controller, width, height)
        self.page.place(room if controller.page else None)
        if controller.page and controller.trail.front:
            self.page.show(controller.trail.front)
        self.campaign = controller.table.campaign

    def _draw_foot(self, controller: Controller, width: int, height: int) -> Region:
        """Places the panes too. Returns the room above it."""
        tall = 7 + (height >= 30) + (height >= 44)
        usual = 1 if controller.page else tall if self.board.led else 3 + (height >= 32) + (height >= 40)
        most = max(tall + 4, height // 2) if controller.prompt else tall + 4
        if stays := self.board.stays and not controller.page:
            spots = self._place_panes(controller, Region(0, 1, width, height - 1 - usual))
            kept = max((spot.region.y + spot.keep for spot in spots if spot.keep), default=0)
            # A sheet that the GM asked for, or a refusal, is worth more than the panes behind it.
            if not (self.board.led and (controller.passing or controller.notice)):
                most = max(tall, min(most, height - kept))
        if controller.prompt:
            wanted = most if controller.prompt.in_menu or has_reading(controller.prompt) else tall
        else:
            wanted = len(foot := dock(controller, width, usual, most))
        room = Region(0, 1, width, height - 1 - wanted)
        bottom = room.bottom
        if not stays:
            bottom = max((spot.region.bottom for spot in self._place_panes(controller, room)), default=bottom)
        if controller.prompt:
            foot = prompt_rows(controller.prompt, width, height - bottom)
        elif bottom < room.bottom:
            foot = dock(controller, width, height - bottom, height - bottom)
        for pane in self.panes.values():
            pane.cover_from(bottom)
        self.foot.place(Region(0, bottom, width, height - bottom))
        self.foot.paint(foot)
        return room

    def _place_panes(self, controller: Controller, room: Region) -> list[Spot]:
        spots = {} if controller.page else self.board.arrange(controller.table.context, self._above_coach, room)
        for id_, pane in self.panes.items():
            spot = spots.get(id_)
            pane.place(spot.region if spot and spot.region.height > 0 else None)
            pane.tabs = {tab: self.panes[tab].heading for tab in spot.tabs} if spot else {}
        return list(spots.values())
