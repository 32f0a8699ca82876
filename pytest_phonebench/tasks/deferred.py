"""Steps put aside for the teardown. For a physical phone they are also kept on disk, to outlive a killed process."""

import os
import time
from pathlib import Path

from pydantic import TypeAdapter

from pytest_phonebench.phone.device import Phone
from pytest_phonebench.results.journal import write_whole
from pytest_phonebench.tasks.steps import Step
from pytest_phonebench.text import digest

STALE_AFTER = 3600  # seconds; any later, the owner may have made something of the same name
_PARTS = TypeAdapter(list[list[Step]])


class Deferred:
    def __init__(self, phone: Phone) -> None:
        self.parts: list[list[Step]] = []
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self._path = (
            None
            if phone.sim
            else cache / "phonebench" / f"teardown-{digest([phone.entry.identities, phone.serial])}.json"
        )

    def add(self, steps: list[Step]) -> None:
        self.parts.append(steps)
        if self._path:
            write_whole(self._path, _PARTS.dump_json(self.parts, by_alias=True, exclude_unset=True))

    def owed(self) -> list[list[Step]]:
        if not self._path or not self._path.exists() or time.time() - self._path.stat().st_mtime > STALE_AFTER:
            return []
        return _PARTS.validate_json(self._path.read_bytes())

    def forget(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)
