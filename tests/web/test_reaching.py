"""How phones find the laptop. Names are only Host headers sent to loopback, and addresses are only mocks."""

import asyncio
import re
import socket
import subprocess
import sys
from contextlib import closing

import ifaddr
import pytest
import segno

from gmscreen.cli import serve
from gmscreen.config import config_path, read_config
from gmscreen.engine.text import plain
from gmscreen.table.phones_page import code_for, phones_page
from gmscreen.web import addresses

from helpers import new_table

LINK = "http://192.168.100.200:65535/0123456789ABC"


def configure(text):
    config_path().parent.mkdir(parents=True, exist_ok=True)
    config_path().write_text(text, "utf-8")


def statuses(path, *requests):
    """Each request is a Host, or a Host and an Origin. PORT stands for the server's."""

    async def ask(phones, host, origin=""):
        reader, writer = await asyncio.open_connection("127.0.0.1", phones.server.port)
        headers = f"Host: {host}\r\n" + f"Origin: {origin}\r\n" * bool(origin)
        request = f"GET /{phones.access.kept.key} HTTP/1.1\r\n{headers.replace('PORT', str(phones.server.port))}\r\n"
        writer.write(request.encode())
        status = int((await reader.read()).split()[1])
        writer.close()
        return status

    async def play(table):
        phones = table.serve("127.0.0.1", 0)
        found = {each: await ask(phones, *each.split()) for each in requests}
        table.stop_serving()
        return found

    with closing(new_table(path)) as table:
        return asyncio.run(play(table))


def test_it_answers_to_its_own_name_and_those_that_the_gm_gives(path, monkeypatch):
    monkeypatch.setattr(addresses, "local_name", lambda: "Wrens-Laptop.local")
    configure('hosts = ["Table.test", "localhost:8080", "http://door.test:80/KEY", "[::1]:8080"]')
    good = ["wrens-laptop.local:PORT", "Wrens-Laptop.LOCAL.:PORT", "table.test", "table.test:9", "door.test"]
    good += ["localhost:8080 http://localhost:8080", "[::1]:8080", "[::1]:PORT"]
    bad = ["other.local:PORT", "wrens-laptop.local.test:PORT", "wrens-laptop.local:9", "localhost:8081", "door.test:9"]
    bad += ["a.table.test", "table.test:9;x", "table.test http://other.test", "127.0.0.1"]
    assert statuses(path, *good, *bad) == dict.fromkeys(good, 200) | dict.fromkeys(bad, 403)


@pytest.mark.parametrize("wrong", ["*", "https://table.test", "two words", "table.test:port", ""])
def test_a_host_that_cannot_be_read_is_named_and_spoils_no_other(wrong):
    configure(f'hosts = ["{wrong}", "table.test"]')
    settings, (problem,) = read_config()
    assert settings.hosts == ("table.test",) and f"“{wrong}”" in problem


@pytest.mark.parametrize(
    ("system", "host", "name"),
    [("linux", "mill", "mill"), ("win32", "MILL", "MILL"), ("linux", "mill.lan", "mill"), ("darwin", "a.lan", "Mac-2")],
)
def test_the_laptops_own_name(monkeypatch, system, host, name):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(socket, "gethostname", lambda: host)
        patch.setattr(subprocess, "check_output", lambda *_, **__: "Mac-2\n")
        assert addresses.local_name() == f"{name}.local"


def test_an_iphones_hotspot_is_explained_and_is_not_kept_for_next_week(path, monkeypatch, capsys):
    async def play(table):
        page = phones_page(table.serve(port=0), True, False)
        assert "No phone can reach 192.0.0.2" in " ".join(map(plain, page.body))
        found.append(("en1", "10.0.0.7"))
        assert table.serve(port=0).link.startswith("http://10.0.0.7:")
        found.pop()
        monkeypatch.setattr(serve, "signal", None)
        monkeypatch.setattr(serve, "_catch_up", lambda table: table.phones.server.close() or "")
        await serve._serve(table, "", 0)

    found, create_server = [("utun3", "10.8.0.2"), ("en0", "192.0.0.2")], socket.create_server
    monkeypatch.delenv("GMSCREEN_HOST")
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(
        ifaddr, "get_adapters", lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 32, n)]) for n, ip in found]
    )
    with closing(new_table(path)) as table:
        asyncio.run(play(table))
    assert "No phone can reach 192.0.0.2" in capsys.readouterr().err


def test_the_code_keeps_the_scheme_in_lower_case(monkeypatch):
    held, make = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda parts, **more: held.append("".join(parts)) or make(parts, **more))
    assert (len(code_for.__wrapped__(LINK)), held) == (33, [LINK])


def test_with_no_colour_the_code_is_whole_in_its_characters_and_on_any_ground(terminal):
    screen = terminal("demo", size=(80, 24), env={"NO_COLOR": "1"}).shows("Wren").type("I").shows("x stop serving")
    code = code_for(re.search(r"http://127\S+", screen.text)[0])
    top, left = next((y, row.index("█")) for y, row in enumerate(screen.screen.display) if "█" in row)
    for y, row in enumerate(code):
        cells = [screen.screen.buffer[top + y // 2][left + x] for x in range(len(row))]
        lit = [cell.data in ("█▀", "█▄")[y % 2] for cell in cells]
        assert lit == [not dark for dark in row]
        assert [(cell.fg if on else cell.bg) == "black" for cell, on in zip(cells, lit, strict=True)] == list(row)
