"""A real `gmscreen serve`, and the phones and TVs that a browser points at it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from gmscreen.table import Table

EXAMPLES = Path(__file__).parent.parent / "saves" / "examples"
PHONE, TV = (375, 667), (1280, 720)
expect.set_options(timeout=20_000)

_STICKING_OUT = """() => [...document.querySelectorAll("#page, #page *")].filter(node => {
    if (node.closest("svg") || !node.checkVisibility({visibilityProperty: true})) return false;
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

    def start(self, port):
        words = ["serve", str(self.path), "--host", "127.0.0.1", "--port", str(port)]
        self.process = subprocess.Popen([sys.executable, "-m", "gmscreen", *words], stdout=subprocess.PIPE, text=True)
        self.link, self.tv_link = (self.process.stdout.readline().split()[-1] for _ in range(2))
        self.port = urlsplit(self.link).port

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def close(self):
        for page in self.pages:
            page.context.close()
        self.stop()
        self.table.close()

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
        assert self.errors == []
        assert {urlsplit(url).netloc for url in self.requests} == {f"127.0.0.1:{self.port}"}


class Wire:
    """Stands between a page and the server, to note what is sent and to lose what is answered."""

    def __init__(self):
        self.sent, self.deaf = [], False

    def tap_into(self, page):
        page.route_web_socket("**/ws", self._connect)

    def _connect(self, near):
        far = near.connect_to_server()
        self.near = near

        def up(message):
            self.sent.append(json.loads(message))
            far.send(message)

        near.on_message(up)
        far.on_message(lambda message: self.deaf or near.send(message))

    @property
    def actions(self):
        return [message["action"] for message in self.sent if message["say"] == "act"]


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


def sticking_out(page):
    """Whatever is wider than its box or the screen."""
    return page.evaluate(_STICKING_OUT)
