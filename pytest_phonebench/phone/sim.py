"""The routes that only the simulator has."""

from datetime import datetime
from typing import Any

import urllib3

from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone.driver import faults


class SimControl:
    def __init__(self, url: str, timeout: float) -> None:
        self.url = url.rstrip("/")
        self._http = urllib3.PoolManager(retries=False, timeout=timeout)

    def reset(self) -> None:
        self._ask("reset", {})

    def state(self) -> Any:
        return self._ask("state")

    def load(self, state: Any) -> None:
        self._ask("state", state)

    def advance(self, seconds: float) -> datetime:
        return datetime.fromisoformat(self._ask("clock", {"seconds": seconds}))

    def apps(self) -> dict[str, str]:
        """Bundle ids by name."""
        return dict(self._ask("apps"))

    def taps(self) -> list[dict[str, Any]]:
        return list(self._ask("taps"))

    def drawn_text(self) -> list[str]:
        return list(self._ask("drawn"))

    def close(self) -> None:
        self._http.clear()

    def _ask(self, route: str, body: Any = None) -> Any:
        with faults():
            reply = self._http.request("GET" if body is None else "POST", f"{self.url}/sim/{route}", json=body)
        if reply.status != 200:
            raise NotScored("device-lost", f"the simulator answered {reply.status} to /sim/{route}")
        return reply.json()["value"]
