"""The phones and TVs that Chromium points at a real server."""

import json
import re
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from serving import PHONE, STICKING_OUT, TV, UNHURRIED, Server

expect = pytest.importorskip("playwright.sync_api").expect

expect.set_options(timeout=20_000)


class Served(Server):
    def __init__(self, browser, folder, game):
        super().__init__(folder, game)
        self.browser, self.pages, self.errors, self.requests = browser, [], [], []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for page in self.pages:
            page.context.close()
        self.close()
        if not failure:
            self.assert_clean()

    def open(self, link, size, before=None, **options):
        """Each page is a browser of its own, with its own cookie. `before` is given the page before it loads."""
        options = {"reduced_motion": "reduce", **options}
        page = self.browser.new_context(viewport={"width": size[0], "height": size[1]}, **options).new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type in ("error", "warning") and self.errors.append(said.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        self.pages.append(page)
        page.add_init_script(UNHURRIED)
        if before:
            before(page)
        page.goto(link)
        expect(page.locator("h1")).to_be_visible()
        return page

    def phone(self, name=None, size=PHONE, before=None, **options):
        page = self.open(self.link, size, before, has_touch=True, is_mobile=True, **options)
        if name:
            page.locator(".seat", has_text=name).tap()
            # A PC with only a name is offered the builder first.
            expect(page.locator("nav, .welcome")).to_be_visible()
            if page.locator(".welcome").count():
                button(page, "Not now").dispatch_event("click")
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


def double_tap(page, name):
    """The second falls on whatever is then at that spot."""
    button(page, name).tap(trial=True)
    box = button(page, name).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    page.evaluate("window.betweenTaps = 150")
    page.touchscreen.tap(*spot)
    page.evaluate("window.betweenTaps = 1000")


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
    return page.evaluate(STICKING_OUT)
