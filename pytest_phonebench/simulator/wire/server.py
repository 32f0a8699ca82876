"""The HTTP server."""

import contextlib
import json
import re
import socket
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import parse_qsl

from pytest_phonebench.simulator.view import Data
from pytest_phonebench.simulator.wire import control, elements, gestures, system  # noqa: F401  (they register routes)
from pytest_phonebench.simulator.wire.session import ROUTES, Arguments, Route, Session, WdaError

_IN_SESSION = re.compile(r"/session/([^/]+)(.*)")
_LARGEST_BODY = 8 * 1024 * 1024


class Simulator(ThreadingHTTPServer):
    """One phone on loopback. As a context manager it serves from a thread."""

    def __init__(self, port: int = 0, physical: bool = False) -> None:
        self.connections: set[socket.socket] = set()
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.session = Session(physical, self.url)
        self.requests: Counter[str] = Counter()  # by handler
        self._one_at_a_time = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def answer(self, method: str, target: str, body: bytes) -> Any:
        path, _, query = target.partition("?")
        if delay := 0 if path.startswith("/sim/") else self.session.faults.delay:
            time.sleep(delay)
        with self._one_at_a_time:
            route, named = self._find(method, path.rstrip("/"))
            self.requests[route.handler.__name__] += 1
            try:
                args = Arguments(json.loads(body or "{}") | dict(parse_qsl(query)) | named)
            except (ValueError, TypeError):
                raise WdaError("invalid argument", "The body must be a JSON object") from None
            return self._input(route, args) if route.is_input else route.handler(self.session, args)

    def _find(self, method: str, path: str) -> tuple[Route, Data]:
        session = self.session
        if prefixed := _IN_SESSION.fullmatch(path):
            if session.faults.evict_session:
                session.faults.evict_session, session.id = False, None
            if prefixed[1] != session.id:
                raise WdaError("invalid session id", "Session does not exist")
            path = prefixed[2]
        for route in [] if session.physical and path.startswith("/sim/") else ROUTES:
            allowed = route.in_session if prefixed else route.sessionless
            if route.method == method and allowed and (match := route.pattern.fullmatch(path)):
                return route, match.groupdict()
        raise WdaError("unknown command", f"Unhandled endpoint: {path}")

    def _input(self, route: Route, args: Data) -> Any:
        session, faults = self.session, self.session.faults
        session.planned.after = max(0, session.planned.after - 1)
        value = None if faults.locked or faults.drop_input else route.handler(session, args)
        if faults.drop_connection:
            faults.drop_connection = False
            raise ConnectionAbortedError
        return value


class _Handler(BaseHTTPRequestHandler):
    server: Simulator
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # else each reply waits 40 ms

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        with contextlib.suppress(ConnectionError):
            super().handle()
        self.server.connections.discard(self.connection)

    def reply(self) -> None:
        try:
            status, value = 200, self.server.answer(self.command, self.path, self._body())
        except WdaError as error:
            status, value = error.status, {"error": error.code, "message": str(error), "traceback": ""}
        except ConnectionError:
            raise
        except Exception as error:
            status, value = 500, {"error": "unknown error", "message": repr(error), "traceback": ""}
        body = json.dumps({"value": value, "sessionId": self.server.session.id}).encode()
        head = f"HTTP/1.1 {status} \r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        self.wfile.write(head.encode() + body)

    do_GET = do_POST = do_DELETE = reply

    def _body(self) -> bytes:
        if not 0 <= (length := int(self.headers.get("Content-Length", 0))) <= _LARGEST_BODY:
            self.close_connection = True
            raise WdaError("invalid argument", f"The body is over the limit of {_LARGEST_BODY} bytes")
        return self.rfile.read(length)
