"""What a browser is answered before any socket opens: our own few files, or a refusal."""

import re
import secrets
from functools import cache
from http import HTTPStatus
from importlib.resources import files

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_FIRST_PAGES = {"player": "phone.html", "tv": "tv.html"}
_DEVICE = re.compile(r"(?:^|;)\s*gmscreen=([0-9a-f]{32})\s*(?:;|$)")
_A_YEAR = 365 * 24 * 60 * 60


@cache
def _static() -> dict[str, bytes]:
    folder = files(__package__) / "static"
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name.rpartition(".")[2] in _TYPES}


def key_and_name(request: Request) -> tuple[str, str]:
    key, _, name = request.path.partition("?")[0].removeprefix("/").partition("/")
    return key, name


def device_of(request: Request) -> str:
    found = _DEVICE.search(";".join(request.headers.get_all("Cookie")))
    return found[1] if found else ""


def _response(status: HTTPStatus, body: bytes, kind: str, *more: tuple[str, str]) -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers([*headers.items(), *more]), body)


def refusal(status: HTTPStatus, words: str, *more: tuple[str, str]) -> Response:
    return _response(status, f"{words}\n".encode(), "text/plain", *more)


def file(request: Request, role: str) -> Response:
    key, name = key_and_name(request)
    name, host = name or _FIRST_PAGES[role], request.headers["Host"]
    if name not in _static():
        return refusal(HTTPStatus.NOT_FOUND, "There is nothing here.")
    body, more = _static()[name], []
    if name.endswith(".html"):
        # The link has no last slash, to keep its QR code small.
        body = body.replace(b"{base}", f"/{key.upper()}/".encode())
        policy = f"default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' data:; frame-ancestors 'none'"
        # Safari forgets within a week whatever a script stores, and a seat has to last until next week.
        cookie = f"gmscreen={device_of(request) or secrets.token_hex(16)}; Max-Age={_A_YEAR}; Path=/"
        more = [("Content-Security-Policy", policy), ("Set-Cookie", f"{cookie}; HttpOnly; SameSite=Lax")]
    return _response(HTTPStatus.OK, body, _TYPES[name.rpartition(".")[2]], *more)
