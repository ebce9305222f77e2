"""Phones and TVs in WebKit, driven by their words. Each step waits for what it needs, and fails on a script error."""

import os
import shutil
import time
from contextlib import ExitStack
from pathlib import Path

from selenium.common import exceptions
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from serving import PHONE, STICKING_OUT, TV, UNHURRIED, Server

PATIENCE = 15
_IN_FLUX = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
_TAPPABLE = "button, summary, a[href], [role=button], label"
_FIELDS = "input, textarea, select"
# An element's words are its label, or else its text. A dialog takes precedence over what lies under it.
_READING = """
    const shown = node => node.checkVisibility({visibilityProperty: true});
    const said = node => node.nodeType === Node.TEXT_NODE ? node.data
        : node.nodeType !== Node.ELEMENT_NODE || node.ariaHidden === "true" || !shown(node) ? ""
        : node.matches("[role=img], button") && node.ariaLabel || [...node.childNodes].map(said).join(" ");
    const tidy = text => text.replace(/\\s+/g, " ").trim();
    const words = node => tidy(node.ariaLabel || said(node.labels && node.labels[0] || node));
    const named = (selector, name, root) => {
        const all = [...root.querySelectorAll(selector)].filter(shown);
        const exact = all.filter(node => words(node) === name);
        const found = exact.length ? exact : all.filter(node => words(node).startsWith(name + " "));
        const foremost = found.filter(node => node.closest("[role=dialog], [role=alertdialog], dialog"));
        return foremost.length ? foremost : found;
    };
"""
_FIND = """const [selector, name, within] = arguments;
    const roots = within ? named("[aria-label]", within, document) : [document];
    return roots.flatMap(root => named(selector, name, root)).filter(node => !node.disabled);
"""


def _start():
    """Both programs are named outright, so Selenium never goes looking for one to download."""
    driver = shutil.which("WebKitWebDriver")
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    assert driver and program, "WebKit is not installed. On Debian, it is in webkit2gtk-driver."
    assert os.environ.get("DISPLAY"), "WebKit needs a display. Run these tests under xvfb-run."
    options = WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    return WebKitGTK(options, WebKitGTKService(driver))


class Page:
    """A browser of its own, with its own cookie."""

    def __init__(self):
        self.browser = _start()

    def run(self, function):
        """What a JavaScript function returns."""
        return self.browser.execute_script(f"return ({function})()")

    @property
    def text(self):
        """All that can be read, with each drawing as its label: "Stress 3 of 6"."""
        return self.browser.execute_script(_READING + "return tidy(said(document.body))")

    def check(self):
        errors = self.run("() => location.protocol === 'http:' && sessionStorage.errors")
        assert not errors, f"A script failed: {errors}"

    def until(self, done, wanted):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                result = done()
            except _IN_FLUX:
                result = None
            self.check()
            if result:
                return self
            assert time.monotonic() < deadline, f"Waited in vain for {wanted}. The page says: {self.text}"
            time.sleep(0.03)

    def shows(self, *texts):
        return self.until(lambda: all(map(self.text.__contains__, texts)), texts)

    def lacks(self, text):
        return self.until(lambda: text not in self.text, f"{text!r} to go")

    def _with(self, selector, name, within, act):
        def attempt():
            found = self.browser.execute_script(UNHURRIED + _READING + _FIND, selector, name, within)
            if found:
                # Clear of the bars at the top and the foot.
                self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", found[-1])
                act(found[-1])
            return found

        return self.until(attempt, repr(name))

    def tap(self, *names, within=None):
        """Each in turn, by its words or the first few of them; the last on the page, if several are alike."""
        for name in names:
            self._with(_TAPPABLE, name, within, lambda button: button.click())
        return self

    def type(self, label, text, within=None):
        """In place of what the field holds."""

        def retype(field):
            field.send_keys(Keys.CONTROL, "a")
            field.send_keys(text or Keys.BACKSPACE)

        return self._with(_FIELDS, label, within, retype)

    def choose(self, label, option, within=None):
        """From a drop-down list."""

        def pick(menu):
            (chosen,) = (each for each in menu.find_elements("tag name", "option") if each.text == option)
            chosen.click()

        return self._with("select", label, within, pick)

    def holds(self, label, text):
        values = _READING + f"return named('{_FIELDS}', arguments[0], document).map(field => field.value)"
        return self.until(lambda: text in self.browser.execute_script(values, label), f"{text!r} in {label}")

    def reload(self):
        self.browser.refresh()
        return self

    def resize(self, size):
        """The size is the page's, without the window's toolbar."""
        wider, taller = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(size[0] + wider, size[1] + taller)
        self.until(lambda: self.run("() => [innerWidth, innerHeight]") == list(size), f"a page of {size}")
        self._painted()
        return self

    def _painted(self):
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def fits(self):
        """Nothing is wider than its box or the screen."""
        assert self.run(STICKING_OUT) == []
        return self

    def screenshot(self, name):
        """Kept as NAME.png, if the environment variable SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            finite = "document.getAnimations().filter(each => each.effect.getComputedTiming().endTime < Infinity)"
            self.run(f"() => {finite}.forEach(each => each.finish())")
            self._painted()
            self.browser.save_screenshot(Path(folder) / f"{name}.png")
        return self


class Served(Server):
    program = (str(Path(__file__).with_name("watched_server.py")),)

    def __init__(self, folder, game):
        super().__init__(folder, game)
        self.pages = []

    def open(self, link, size):
        self.pages.append(page := Page())
        page.resize(size).browser.get(link)
        assert page.run("() => document.scripts[0].src").endswith("/watch.js")
        return page.until(lambda: page.run("() => !!document.querySelector('h1')"), "the table")

    def phone(self, name=None, size=PHONE):
        """Seated, if it is given the name of a PC."""
        page = self.open(self.link, size)
        if name:
            page.tap(name).until(lambda: page.run("() => !!document.querySelector('nav')"), f"{name}'s seat")
        return page

    def tv(self, size=TV):
        return self.open(self.tv_link, size)

    def close(self):
        with ExitStack() as ending:
            ending.callback(super().close)
            for page in self.pages:
                ending.callback(page.browser.quit)
                ending.callback(page.check)
