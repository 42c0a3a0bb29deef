"""Finding a port, and running the app on it."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from foewright.core.errors import InputError

DEFAULT_PORT = 8420
_PORTS_TRIED = 20
_EVERY_INTERFACE = ("0.0.0.0", "::")


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on `port` or, if that is `None`, on the first free port from `DEFAULT_PORT` up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else (port,)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in ports:
        try:
            listener = socket.create_server((host, each), family=family)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise InputError(f"cannot listen on {host}, port {each}: {error}") from None
        else:
            # Without this, each reply's body waits 40 ms for its header to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(f"port {ports[0]} is in use; choose another with --port")


def name_for_others(host: str) -> str:
    """The name or address by which other devices reach a server that listens on `host`."""
    if host not in _EVERY_INTERFACE:
        return host
    machine = socket.gethostname()
    try:
        addresses = socket.gethostbyname_ex(machine)[2]
    except OSError:
        addresses = []
    outward = (each for each in addresses if not each.startswith("127."))
    return next(outward, f"{machine.removesuffix('.local')}.local")


def address(name: str, listener: socket.socket) -> str:
    host = f"[{name}]" if ":" in name else name  # a URL has an IPv6 address in brackets
    return f"http://{host}:{listener.getsockname()[1]}/"


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        # No access log: it would print the token of a shared link.
        super().__init__(uvicorn.Config(app, log_level="warning", access_log=False, ws="none"))
        self._workshop = app.state.workshop

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Cancel any simulation, so that Ctrl+C does not have to wait for it."""
        self._workshop.runs.closing = True
        await super().shutdown(sockets)
        self._workshop.rater.close()
