"""These tests are run only when named, so they fail, and are never skipped, if WebKit cannot start."""

import os
from contextlib import ExitStack, closing

import pytest

from webkit.driver import Served

# The browser's own bars would keep its window wider than a phone.
NARROW_WINDOW = "* { min-width: 0; margin: 0; padding: 0; border-width: 0; font-size: 1px; }"


@pytest.fixture
def serve(tmp_path, home, monkeypatch):
    """Serves a game's demo campaign."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    # With no graphics card, compositing takes most of the time. But a screenshot hangs without it.
    if not os.environ.get("SCREENSHOTS"):
        monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    theme = home / "config" / "gtk-3.0"
    theme.mkdir(parents=True)
    (theme / "gtk.css").write_text(NARROW_WINDOW)
    with ExitStack() as ending:
        yield lambda game="salt-and-thorn": ending.enter_context(closing(Served(tmp_path, game)))
