"""Keeps other sites' pages out, and has the browser hold our own pages to their own files."""

import re
from ipaddress import ip_address
from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from dragonrules._model.checks import quote
from dragonrules.web._server import LOG
from dragonrules.web._server.limits import LOG_LINES, Rate

_HEADERS: Final = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    # After an upgrade, a browser must not mix old scripts with new ones.
    "cache-control": "no-cache",
}
_LOCAL_NAME: Final = re.compile(r"[^.]+|.+\.(localhost|local|lan|home\.arpa|internal)")
_ORIGIN: Final = re.compile(r"(https?)://(\[?([^/]+?)\]?(?::\d+)?)")


class Guard:
    """With `local`, a plain HTTP page must have come by an address or by a local name.

    Any site can point a public name of its own at this machine, and would then pass as ours.
    """

    def __init__(self, app: ASGIApp, *, local: bool) -> None:
        self.app, self.local, self._log_rate = app, local, Rate(LOG_LINES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and not self._is_ours(headers := Headers(scope=scope)):
            origin, host = (quote(headers.get(each, "")) for each in ("origin", "host"))
            text = (
                f"A page from {origin} asked the web table at {host}, and was refused. A proxy "
                "must pass the Host header on, and a public name needs TLS or --host."
            )
            if self._log_rate.allows():
                LOG.warning("%s", text)
            app = PlainTextResponse(text, 403) if scope["type"] == "http" else WebSocketClose(1008)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _is_ours(self, headers: Headers) -> bool:
        """A link from anywhere may lead here. A client that is no browser names no origin."""
        if "origin" not in headers:
            from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
            return not from_elsewhere or headers.get("sec-fetch-mode") == "navigate"
        if not (origin := _ORIGIN.fullmatch(headers["origin"].lower())):
            return False
        scheme, place, name = origin.groups()
        if self.local and scheme == "http" and not _is_local(name):
            return False
        # A page cannot set either header on a request to another site.
        hosts = f"{headers.get('host')},{headers.get('x-forwarded-host', '')}".lower().split(",")
        usual_port = ":443" if scheme == "https" else ":80"
        return place in [host.strip().removesuffix(usual_port) for host in hosts]


def _is_local(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(name))
    return True
