"""A real `gmscreen serve`, and the phones and TVs that a browser points at it."""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from gmscreen.table import Table

expect = pytest.importorskip("playwright.sync_api").expect

EXAMPLES = Path(__file__).parent.parent / "saves" / "examples"
PHONE, TV = (375, 667), (1280, 720)
expect.set_options(timeout=20_000)

_STICKING_OUT = """() => [...document.querySelectorAll("#page, #page *")].filter(node => {
    if (node.closest("svg, input") || !node.checkVisibility({visibilityProperty: true})) return false;
    const box = node.getBoundingClientRect(), style = getComputedStyle(node);
    const spills = node.clientWidth && node.scrollWidth > node.clientWidth + 1 && style.textOverflow != "ellipsis";
    return spills || box.left < -1 || box.right > innerWidth + 1;
}).map(node => `${node.tagName}.${node.className}: ${node.textContent.slice(0, 40)}`)"""


class Served:
    """The GM plays in this process, on the file that the server watches."""

    def __init__(self, browser, folder, game):
        self.browser, self.path = browser, Path(shutil.copy(EXAMPLES / f"{game}.toml", folder))
        self.table = Table.open(self.path)
        self.pages, self.errors, self.requests = [], [], []
        self.start(0)

    def __enter__(self):
        return self

    def start(self, port):
        words = ["serve", str(self.path), "--host", "127.0.0.1", "--port", str(port)]
        self.process = subprocess.Popen([sys.executable, "-m", "gmscreen", *words], stdout=subprocess.PIPE, text=True)
        self.link, self.tv_link = (self.process.stdout.readline().split()[-1] for _ in range(2))
        self.port = urlsplit(self.link).port

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def __exit__(self, failure, *_):
        for page in self.pages:
            page.context.close()
        self.stop()
        self.table.close()
        if not failure:
            self.assert_clean()

    def crowd(self):
        """The most and the longest of everything."""
        names = (f"Sir {letter}artholomew Fitzwilliam-Montmorency the Unwise" for letter in "BCDFGHJKLMNP")
        self.gm(*(f'pc add "{name}" class=guardian' for name in names), f"pc add {'W' * 60}")
        self.gm(*(f"countdown add standard 12 The slow tolling of the drowned bell of {name}" for name in "BCDFGH"))
        self.gm("pc edit wren hp=12 stress=12 armor=12", "stress wren 12", "hp wren 10", "armor wren 10")
        self.gm("condition wren hidden", "condition wren restrained", f"experience wren {'M' * 60}", "foe reveal wisp")
        self.gm(*(f"mark {type_} 6" for type_ in ("fend", "blight", "boon", "bind", "ken", "guise")))
        self.gm("learn wren evil-eye", "learn wren evil-eye face=fair", "learn wren hag-stone", f"set name {'W' * 60}")

    def gm(self, *lines):
        for line in lines:
            self.table.run(line)

    @property
    def campaign(self):
        self.table.catch_up()
        return self.table.campaign

    def open(self, link, size, before=None, **options):
        """Each page is a browser of its own, with its own cookie. `before` is given the page before it loads."""
        options = {"reduced_motion": "reduce", **options}
        page = self.browser.new_context(viewport={"width": size[0], "height": size[1]}, **options).new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type in ("error", "warning") and self.errors.append(said.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        self.pages.append(page)
        if before:
            before(page)
        page.goto(link)
        expect(page.locator("h1")).to_be_visible()
        return page

    def phone(self, name=None, size=PHONE, before=None, **options):
        page = self.open(self.link, size, before, has_touch=True, is_mobile=True, **options)
        if name:
            page.locator(".seat", has_text=name).tap()
            expect(page.locator("nav")).to_be_visible()
        return page

    def tv(self, size=TV, before=None, **options):
        return self.open(self.tv_link, size, before, **options)

    def assert_clean(self):
        """The browser itself logs each failed try to reconnect."""
        assert [error for error in self.errors if not re.search("^WebSocket connection to|ERR_CONNECTION", error)] == []
        assert {urlsplit(url).netloc for url in self.requests} == {f"127.0.0.1:{self.port}"}


class Wire:
    """Stands between a page and the server, to note what is sent and to lose what is answered."""

    def __init__(self):
        self.sent, self.answered, self.deaf = [], [], False

    def tap_into(self, page):
        stopped_clock(page)
        page.route_web_socket("**/ws", self._connect)

    def _connect(self, near):
        far = near.connect_to_server()

        def up(message):
            self.sent.append(json.loads(message))
            far.send(message)

        def down(message):
            self.answered.append(message)
            if not self.deaf:
                near.send(message)

        near.on_message(up)
        far.on_message(down)

    @contextmanager
    def answering(self, page, words):
        """Waits afterwards until the server has said these words. Messages pass only during a call to the page."""
        self.answered.clear()
        yield
        deadline = time.monotonic() + 20
        while not any(words in message for message in self.answered):
            assert time.monotonic() < deadline
            page.wait_for_timeout(10)

    @property
    def actions(self):
        return [message["action"] for message in self.sent if message["say"] == "act"]


def stopped_clock(page):
    """No timer fires until the test winds the clock on."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def pips(page, label):
    return page.get_by_role("img", name=label, exact=True)


def real_dice(page, *faces):
    for name, face in zip(("Hope die", "Fear die", "d6"), faces, strict=False):
        button(page.get_by_role("group", name=name), str(face)).tap()


def widen_letters(page):
    """Few faces are wider than this one."""
    page.evaluate("document.body.style.fontFamily = 'DejaVu Serif'; dispatchEvent(new Event('resize'))")


def sticking_out(page):
    """Whatever is wider than its box or the screen."""
    return page.evaluate(_STICKING_OUT)
