"""Listening on a port."""

import errno
import os
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from pebblelab.core.errors import BadInput

USUAL_PORT = 8642
PORTS_TO_TRY = 20
MAX_MESSAGE_BYTES = 16_384


def listen(port: int | None, lan: bool) -> socket.socket:
    """A listening socket on that port or, if it is taken, on one nearby. Port 0 means any."""
    first = USUAL_PORT if port is None else port
    for candidate in (*range(first, min(first + PORTS_TO_TRY, 65536)), 0):
        try:
            listener = socket.create_server(("" if lan else "127.0.0.1", candidate), backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = os.strerror(error.errno or 0)
                raise BadInput(f"Cannot listen on port {candidate}: {reason}.") from None
        else:
            # Accepted sockets inherit this. Without it a small answer can wait 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInput("Every port is taken.")


def run(app: FastAPI, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                on_ready()

    app.state.port = listener.getsockname()[1]
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Compression would cost memory for every socket, and time for every move.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    Server(config).run([listener])
