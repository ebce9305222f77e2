"""The server over real sockets, on loopback: in the shell, and inside the GM's screen."""

import asyncio
import http.client
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import urlsplit

import pytest
from websockets.asyncio.client import connect as connect_async
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gmscreen.app import GMScreen
from gmscreen.table import Table
from gmscreen.table.door import Door
from gmscreen.web import server

from helpers import GMSCREEN, command, needs_posix, new_table, shell, status_on_disk

COOKIE = {"Cookie": f"other=1; gmscreen={'a' * 32}"}
TAP = {"say": "act", "id": "tap", "pc": "wren", "action": [{"do": "hope", "count": "+1"}]}


@pytest.fixture
def campaign(path):
    new_table(path, "pc add Wren", "pc add Odo", "session").close()
    return path


def serving(campaign):
    words = [*GMSCREEN, "serve", str(campaign), "--host", "127.0.0.1", "--port", "0"]
    return subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")


@pytest.fixture
def links(campaign):
    with serving(campaign) as process:
        try:
            yield [process.stdout.readline().split()[-1] for _ in range(2)]
        finally:
            process.terminate()
            _, errors = process.communicate(timeout=10)
    assert "Traceback" not in errors and "bug" not in errors
    assert process.returncode == 0 or os.name != "posix"


def get(link, path=None, **headers):
    url = urlsplit(link)
    with closing(http.client.HTTPConnection(url.hostname, url.port, timeout=10)) as connection:
        connection.request("GET", url.path if path is None else path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def socket_at(link):
    return f"{link.replace('http', 'ws', 1)}/ws"


@contextmanager
def phone(link, **options):
    with connect(socket_at(link), additional_headers=COOKIE, proxy=None, close_timeout=0.1, **options) as opened:
        yield opened


def hears(opened, say):
    while (said := json.loads(opened.recv(20)))["say"] != say:
        pass
    return said


def asks(opened, **message):
    opened.send(json.dumps({"id": "x"} | message))
    return hears(opened, "done")


def test_without_the_key_or_from_elsewhere_there_is_nothing_to_see(links):
    link, tv = links
    key, port = urlsplit(link).path, urlsplit(link).port
    status, body, headers = get(link)
    assert (status, get(link.lower())[0], body != get(tv)[1]) == (200, 200, True)
    assert "HttpOnly" in headers["Set-Cookie"] and "default-src 'self'" in headers["Content-Security-Policy"]
    assert "a" * 32 in get(link, **COOKIE)[2]["Set-Cookie"]
    for path in ("/", "/ws", "/phone.html", "/AAAAAAAAAAAAA", f"{key}X/ws", f"{key}/../server.py", "/%ff"):
        assert get(link, path)[0] == 404
    for foreign in ({"Host": f"example.test:{port}"}, {"Origin": "http://example.test"}, {"Origin": "null"}):
        assert get(link, **foreign)[0] == 403
    with pytest.raises(InvalidStatus, match="403"), phone(link, origin="http://127.0.0.1:1"):
        pass


def test_a_phone_plays_and_hears_of_moves_made_elsewhere(links, campaign):
    with phone(links[0], origin=links[0].rpartition("/")[0]) as wren, phone(links[1]) as tv:
        asks(wren, say="sit", pc="wren"), asks(wren, **TAP), asks(wren, **TAP)
        assert status_on_disk(campaign)["party"]["wren"]["hope"] == 3
        command("do", campaign, "fear 9")
        while (seen := hears(tv, "view"))["table"]["fear"]["filled"] != 9:
            assert seen["me"] is None
        command("do", campaign, "phones renew")
        assert hears(wren, "gone") and get(links[0])[0] == 404


def test_past_a_limit_it_refuses_and_serves_the_rest(links):
    link = links[0]
    with phone(link) as large, pytest.raises(ConnectionClosed, match="1009"):
        large.send("x" * (server.LARGEST_MESSAGE + 1))
        hears(large, "never")
    with ExitStack() as stack:
        first, *_ = (stack.enter_context(phone(link)) for _ in range(server.MOST_GUESTS))
        with pytest.raises(InvalidStatus, match="503"), phone(link):
            pass
        address = ("127.0.0.1", urlsplit(link).port)
        idle = [stack.enter_context(socket.create_connection(address, 2)) for _ in range(server.MOST_FROM_ONE_ADDRESS)]
        with suppress(ConnectionError):
            assert idle[-1].recv(1) == b""
        assert asks(first, say="sit", pc="wren")


def test_what_no_browser_would_send_is_refused(links):
    url = urlsplit(links[0])

    def answer_to(data):
        with socket.create_connection((url.hostname, url.port), 10) as opened, suppress(ConnectionError):
            opened.sendall(data.encode())
            return opened.recv(12)
        return b""

    rest = f" {url.path} HTTP/1.1\r\nHost: {url.netloc}\r\n"
    assert answer_to(f"GET{rest}\r\n") == b"HTTP/1.1 200"
    assert {answer_to(f"{method}{rest}\r\n") for method in ("POST", "HEAD")} == {b"HTTP/1.1 405"}
    assert answer_to(f"GET{rest}" + f"Long: {'x' * 8000}\r\n" * 100 + "\r\n") == b""
    with phone(links[0]) as flood, pytest.raises((ConnectionClosed, ConnectionError)):
        flood.socket.sendall(b"\x8a\x80\0\0\0\0" * server.MOST_IN_A_SECOND)
        asks(flood, say="recap")


@needs_posix("hang-up signal")
def test_the_shell_says_that_it_cannot_save_and_rescues_the_campaign_when_its_window_closes(tmp_path):
    new_table(campaign := tmp_path / "stick" / "c.toml", "pc add Wren").close()
    with serving(campaign) as process:
        try:
            process.stdout.readline()
            shutil.rmtree(campaign.parent)
            assert "c.toml cannot be saved" in process.stderr.readline()
        finally:
            process.send_signal(signal.SIGHUP)
        assert "The whole campaign is in" in process.communicate(timeout=10)[1]
    assert process.returncode == 0


@pytest.mark.parametrize("turns", range(3))
def test_stopping_as_it_starts_spoils_no_later_server(path, turns):
    async def play(table):
        table.serve("127.0.0.1", 0)
        for _ in range(turns):
            await asyncio.sleep(0)
        async with connect_async(socket_at(table.serve("127.0.0.1", 0).link), proxy=None) as tv:
            assert json.loads(await tv.recv())["say"] == "view"
        table.stop_serving()

    with closing(new_table(path)) as table:
        asyncio.run(play(table))


@pytest.mark.parametrize(("host", "both_kinds"), [("0.0.0.0", False), ("::", True)])
def test_listening_at_every_address_gives_a_link_that_reaches_it(path, monkeypatch, host, both_kinds):
    def on_loopback(address, family, dualstack_ipv6):
        assert (address[0], dualstack_ipv6) == (host, both_kinds)
        return create_server(("127.0.0.1", 0))

    async def play(table):
        assert table.serve(host, 0).link.startswith("http://192.168.1.5:")
        table.stop_serving()

    create_server = socket.create_server
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setenv("GMSCREEN_HOST", "192.168.1.5")
    with closing(new_table(path)) as table:
        asyncio.run(play(table))


def test_the_shell_says_why_it_cannot_serve(campaign, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = shell("serve", campaign, "--host", "127.0.0.1", "--port", busy.getsockname()[1])
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("gmscreen: Nothing can be served at 127.0.0.1, port")
    assert command("serve", campaign, "--port", "70000").returncode == 2
    command("new", tmp_path / "cards.toml", "--game", "hawthorn")
    assert "has no pages for phones" in command("serve", tmp_path / "cards.toml").stderr
    assert "gmscreen serve" in command("do", campaign, "phones").stderr


def test_with_the_server_off_a_launch_imports_none_of_it(campaign):
    program = """
import asyncio, sys
from pathlib import Path
from gmscreen.cli import launch

async def play():
    async with launch.GMScreen(launch.Table.open(Path(sys.argv[1]))).run_test() as pilot:
        await pilot.press("f", "?")
asyncio.run(play())
ours = ("gmscreen.web", "gmscreen.table.door", "gmscreen.table.hosting", "websockets", "segno", "ifaddr")
print([name for name in sys.modules if name.startswith(ours)])
"""
    done = subprocess.run([sys.executable, "-c", program, campaign], input="", capture_output=True, encoding="utf-8")
    assert (done.stdout.strip(), done.returncode) == ("[]", 0)


def test_one_key_serves_and_a_stalled_phone_delays_no_quitting(campaign, terminal):
    screen = terminal(campaign, size=(80, 24)).shows("Wren").type("I").shows("Free", "Wren, Odo", "▀▀▀▀▀")
    link = re.search(r"http://127\S+", screen.text)[0]
    with phone(link) as wren, socket.create_connection(("127.0.0.1", urlsplit(link).port)) as silent:
        silent.send(b"GET /")
        asks(wren, say="sit", pc="wren")
        screen.shows("1 phone", "Connected Wren").type("⎋").shows("The Reckoning").type("nhalf").shows("note half")
        asks(wren, **TAP | {"action": [{"do": "send", "trait": "agility", "dice": "9/4"}]})
        screen.type(" a note⏎⏎13⏎").shows("Wren: 13, success with Hope.")
        while not hears(wren, "view")["table"]["roll"]:
            pass
        screen.type("If⏎").shows("Wren's seat is free")
        while hears(wren, "view")["me"]:
            pass
        assert screen.type("⎋").shows("The Reckoning").type("q").exit_status() == 0
    assert b"Traceback" not in screen.output
    assert "half a note" in campaign.with_suffix(".notes.md").read_text("utf-8")


def test_phones_are_served_while_an_editor_has_the_terminal(campaign, terminal):
    editor = """sh -c 'trap "echo Interrupted" INT; echo Editing; until read words; do :; done'"""
    screen = terminal(campaign, size=(80, 24), env={"VISUAL": editor}).shows("Wren").type("I").shows("Wren, Odo")
    link = re.search(r"http://127\S+", screen.text)[0]
    screen.type("⎋").shows("The Reckoning").type(":editor⏎").shows("Editing")
    drawn = len(screen.output)
    with phone(link) as wren:
        asks(wren, say="sit", pc="wren")
        for number in range(20):
            asks(wren, **TAP | {"id": f"tap{number}", "action": [{"do": "hope", "count": ("+1", "-1")[number % 2]}]})
        screen.type("\x03").shows("Interrupted")
        asks(wren, **TAP | {"action": [{"do": "send", "trait": "agility", "dice": "9/4"}]})
        assert b"\x1b" not in screen.output[drawn:].replace(b"\x1b[?1004l", b"")
        screen.type("⏎").shows("The Reckoning", "1 phone", "Agility roll")
        assert screen.type("\x11").exit_status() == 0


def on_the_screen(path, play):
    async def run(table):
        async with GMScreen(table).run_test(size=(80, 24)) as pilot:
            await play(pilot, table)
        assert table.phones is None

    with closing(new_table(path, "pc add Wren", "session")) as table:
        asyncio.run(asyncio.wait_for(run(table), 30))


def told(pilot):
    return " ".join(event.text for event in pilot.app.controller.notice)


def test_a_busy_port_gives_another_and_stopping_closes_it(path, monkeypatch):
    async def play(pilot, table):
        assert table.phones is None
        await pilot.press("I")
        port = table.phones.server.port
        assert f"is busy, so the link has port {port}" in told(pilot)
        await pilot.press("a")
        assert "no other address" in told(pilot)
        await pilot.press("x")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port), 10)

    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr("gmscreen.table.hosting.USUAL_PORT", busy.getsockname()[1])
        on_the_screen(path, play)


def test_a_second_server_on_the_campaign_does_not_spoil_next_weeks_link(path, monkeypatch):
    async def play(pilot, table):
        await pilot.press("I")
        link = table.phones.link
        with closing(Table.open(path)) as beside:
            assert beside.serve().link != link
            beside.stop_serving()
        await pilot.press("x", "I")
        assert table.phones.link == link

    monkeypatch.setattr("gmscreen.table.hosting.USUAL_PORT", 0)
    on_the_screen(path, play)


def test_a_fault_in_the_server_costs_a_phone_its_connection_and_the_gm_nothing(path, monkeypatch):
    async def play(pilot, table):
        await pilot.press("I", "escape")
        async with connect_async(socket_at(table.phones.link), proxy=None) as wren:
            await wren.recv()
            monkeypatch.setattr(Door, "view", lambda *_: {}["ZZsecret"])
            await pilot.press("f")
            await wren.wait_closed()
        while "which is a bug (KeyError)" not in told(pilot):
            await pilot.pause(0.02)
        await pilot.press("f")
        assert table.campaign.fear == 3

    monkeypatch.setattr("gmscreen.table.hosting.USUAL_PORT", 0)
    on_the_screen(path, play)


def test_a_phone_that_reads_nothing_is_cut_off(path, monkeypatch):
    async def play(pilot, table):
        await pilot.press("I")
        async with connect_async(socket_at(table.phones.link), proxy=None, close_timeout=0) as wren:
            await wren.recv()
            wren.transport.pause_reading()
            (guest,) = guests = table.phones.server.room.guests
            for _ in range(500):
                guest.send(b" " * 100_000)
                await asyncio.sleep(0)
            assert guests == []

    monkeypatch.setattr("gmscreen.table.hosting.USUAL_PORT", 0)
    on_the_screen(path, play)
