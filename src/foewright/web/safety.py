"""Who may talk to the workshop. Every request passes through here before any route."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
#: These need no workshop's token, as their routes check the players' own.
_FOR_PLAYERS = re.compile(r"/players/[\w-]+(/(state|style\.css|script\.js))?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


@dataclass(frozen=True)
class Sharing:
    """Lets in other devices that send the `token`. `name` is the host name in their link."""

    name: str
    token: str


class AccessCheck:
    """Refuses what a page of another site, or a stranger on the network, could send."""

    def __init__(self, app: ASGIApp, sharing: Sharing | None = None) -> None:
        self.app = app
        self.sharing = sharing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        answer = self._intercept(Request(scope)) if scope["type"] == "http" else None
        await (answer or self.app)(scope, receive, send_with_headers)

    def _intercept(self, request: Request) -> Response | None:
        if not self._is_our_name(_host_name(request)):
            return PlainTextResponse("The workshop does not answer to this host name.", 400)
        if request.method not in ("GET", "HEAD") and _is_cross_site(request):
            return PlainTextResponse("The workshop takes no changes from other sites.", 403)
        if request.method == "GET" and _FOR_PLAYERS.fullmatch(request.scope["path"]):
            return None
        return _check_token(request, self.sharing.token) if self.sharing else None

    def _is_our_name(self, name: str) -> bool:
        """Stops DNS rebinding, in which another site points its own host name at this machine.

        An IP address cannot be used that way, so a shared workshop accepts any.
        """
        if name in _LOOPBACK:
            return True
        return bool(self.sharing and (name == self.sharing.name.lower() or _is_address(name)))


def _host_name(request: Request) -> str:
    host = request.headers.get("host", "").lower()
    name, _, port = host.rpartition(":")
    return (name if port.isdecimal() else host).removeprefix("[").removesuffix("]")


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_cross_site(request: Request) -> bool:
    """Browsers send `Origin` or `Sec-Fetch-Site`. Programs like curl send neither, and pass."""
    ours = f"http://{request.headers['host']}"
    site = request.headers.get("sec-fetch-site", "none")
    return request.headers.get("origin", ours) != ours or site not in ("same-origin", "none")


def _check_token(request: Request, token: str) -> Response | None:
    def is_token(given: str) -> bool:
        return compare_digest(given.encode(errors="replace"), token.encode())

    # Cookies ignore ports, so each workshop on a machine needs its own cookie name.
    cookie = f"foewright-{request.scope['server'][1]}"
    if is_token(request.query_params.get("token", "")):
        # The link's token moves to a cookie, which takes it out of the address bar.
        welcome = RedirectResponse("/", 303)
        welcome.set_cookie(cookie, token, httponly=True, samesite="lax")
        return welcome
    bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
    if is_token(request.cookies.get(cookie, "")) or is_token(bearer):
        return None
    advice = "This workshop is private. Open the link or the QR code that foewright serve printed."
    return PlainTextResponse(advice, 401, {"WWW-Authenticate": "Bearer"})
