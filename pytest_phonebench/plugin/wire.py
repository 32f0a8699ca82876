"""The desk as an xdist worker reaches it: calls over an execnet channel, which works across hosts too."""

from collections.abc import Callable
from typing import Any

from pytest_phonebench.errors import NotScored
from pytest_phonebench.plugin.desk import Desk


def serve(desk: Desk, channel: Any) -> None:
    def answer(call: tuple[int, str, tuple[Any, ...]]) -> None:
        number, method, args = call
        try:
            channel.send((number, None, getattr(desk, method)(*args)))
        except Exception as error:
            fault = NotScored.of(error)
            if not channel.isclosed():
                channel.send((number, fault.reason, fault.detail))

    channel.setcallback(answer)


class RemoteDesk:
    def __init__(self, channel: Any) -> None:
        self._channel = channel
        self._calls = 0

    def __getattr__(self, method: str) -> Callable[..., Any]:
        def call(*args: Any) -> Any:
            self._calls += 1
            try:
                self._channel.send((self._calls, method, args))
                number = 0
                while number != self._calls:  # the answer to an interrupted call may still be waiting
                    number, reason, value = self._channel.receive()
            except (OSError, EOFError):
                raise KeyboardInterrupt("the main process has gone") from None
            if reason:
                raise NotScored(reason, value)
            return value

        return call
