"""Every paid request of a run, written before it is sent, so that a killed attempt still counts."""

import threading
from pathlib import Path

from pydantic import BaseModel

from pytest_phonebench.errors import NotScored
from pytest_phonebench.results.journal import Journal


class Entry(BaseModel):
    ticket: str
    model: str
    usd: float
    settled: bool = False


class Ledger:
    def __init__(self, path: Path, budget_usd: float | None = None) -> None:
        self.budget_usd = budget_usd
        self._journal = Journal(path, Entry)
        self._entries = {entry.ticket: entry for entry in self._journal.read()}
        self._lock = threading.Lock()
        self.spent = sum(entry.usd for entry in self._entries.values())

    def spent_by(self, model: str) -> float:
        return sum(entry.usd for entry in list(self._entries.values()) if entry.model == model)

    def reserve(self, ticket: str, model: str, usd: float) -> None:
        with self._lock:
            if self.budget_usd is None or self.spent >= self.budget_usd:
                raise NotScored("budget", f"${self.spent:.2f} of the ${self.budget_usd or 0:.2f} budget is spent")
            self._enter(Entry(ticket=ticket, model=model, usd=usd))

    def settle(self, ticket: str, usd: float) -> None:
        with self._lock:
            if reserved := self._entries.get(ticket):
                self._enter(Entry(ticket=ticket, model=reserved.model, usd=usd, settled=True))

    def _enter(self, entry: Entry) -> None:
        self._journal.append(entry)
        earlier = self._entries.get(entry.ticket)
        self.spent += entry.usd - (earlier.usd if earlier else 0)
        self._entries[entry.ticket] = entry
