import gc
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from textual import _wait

from gmscreen.storage import history

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# By default the collector takes a tenth of the run.
gc.set_threshold(100_000, 50)
# Without bytecode, every run compiles every test again.
sys.dont_write_bytecode = False
MEMORY = Path("/dev/shm")
# Every move replaces a file and commits to SQLite. A container's is too small, and runs no program.
if sys.platform == "linux" and "TMPDIR" not in os.environ and os.access(MEMORY, os.W_OK):
    room = os.statvfs(MEMORY)
    if room.f_bavail * room.f_frsize > 2 << 30 and not room.f_flag & os.ST_NOEXEC:
        os.environ["TMPDIR"] = tempfile.tempdir = str(MEMORY)

# Chromium obeys only the last such list, so the first rows repeat what matters of Playwright's.
UNWANTED = (
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch,ThirdPartyStoragePartitioning,"
    # Each window would load its unseen toolbar as web pages, which costs more than loading ours.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton,"
    "SpareRendererForSitePerProcess"
)
BARE_CHROMIUM = [f"--disable-features={UNWANTED}", "--disable-gpu", "--disable-software-rasterizer"]
BROWSING = ExitStack()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("chromium")


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def no_waiting():
    """Scratch files need not reach the drive, and a pilot need not rest 40 ms on each key. Subprocesses still sync."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)
        patch.setattr(history, "SETTINGS", f"{history.SETTINGS} PRAGMA synchronous = OFF;")
        patch.setattr(_wait, "SLEEP_GRANULARITY", 0.002)
        yield


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own lists the folder of every earlier test in order to number the next."""
    return Path(tempfile.mkdtemp(prefix="test-", dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real user folder, or inherits the look of the terminal that runs it."""
    folder = tmp_path / "home"
    for name in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder))
    # Random keys must never open a real editor.
    monkeypatch.setenv("VISUAL", "true")
    # Nor serve anything beyond loopback.
    monkeypatch.setenv("GMSCREEN_HOST", "127.0.0.1")
    # What a killed demo leaves goes with pytest's own folder.
    monkeypatch.setenv("TMPDIR", str(tmp_path.parent))
    monkeypatch.setenv("XDG_DATA_HOME", str(folder / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder / "config"))
    for name in ("NO_COLOR", "TEXTUAL_THEME", "COLUMNS", "LINES", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bramblewick.toml"


@pytest.fixture
def terminal():
    """Starts the real program in a real pty, and ends whatever is left of it."""
    if os.name != "posix":
        pytest.skip("A pty needs a POSIX system.")
    from terminal import Terminal

    started = []

    def start(*words, **options):
        started.append(Terminal(*words, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()


@pytest.fixture
def frozen(request, tmp_path):
    """A copy of a frozen save with its history and notes: Salt and Thorn's, unless another is named."""
    name = getattr(request, "param", "salt-and-thorn")
    return shutil.copytree(Path(__file__).parent / "frozen", tmp_path / "frozen") / f"{name}.toml"


@cache
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.fail("These tests need chromium on the PATH.")
    from playwright.sync_api import sync_playwright

    # No name resolves, so nothing can leave loopback.
    only_loopback = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]
    playwright = BROWSING.enter_context(sync_playwright())
    launched = playwright.chromium.launch(executable_path=program, args=[*only_loopback, *BARE_CHROMIUM])
    BROWSING.callback(chromium.cache_clear)
    return BROWSING.enter_context(launched)


@pytest.fixture(scope="module")
def browser():
    return chromium()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Files in a row share a browser. Then it closes, since Playwright's event loop is in other tests' way."""
    try:
        return (yield)
    finally:
        if not (nextitem and (nextitem.path == item.path or "browser" in nextitem.fixturenames)):
            BROWSING.close()
