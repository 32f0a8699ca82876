"""The phones that one worker may use, one at a time."""

import time

from pytest_phonebench.errors import NotScored
from pytest_phonebench.library import Library
from pytest_phonebench.rig.lease import Devices, Lease

_BETWEEN_TRIES = 2  # seconds


class Pool:
    def __init__(self, devices: Devices, library: Library | None = None) -> None:
        self._devices, self._library = dict(devices), library
        self._lease: Lease | None = None
        self.retired: dict[str, NotScored] = {}

    def lease(self) -> Lease:
        """The phone in use, or the next that is healthy. Raises the last phone's fault when none is left."""
        while not self._lease and self._devices:
            self._connect(next(iter(self._devices)), patience=0)
        if self._lease:
            return self._lease
        raise next(reversed(self.retired.values()), NotScored("device-lost", "this worker has no phone"))

    def healthy(self) -> Lease | None:
        try:
            return self.lease()
        except NotScored:
            return None

    def recheck(self) -> bool:
        """After a fault: connect to the same phone afresh, and retire it if it is not well. Says whether it is."""
        if not self._lease:
            return False
        name, patience = self._lease.name, self._lease.phone.entry.recovery_seconds
        self.release()
        self._connect(name, patience)
        return self._lease is not None

    def release(self) -> None:
        if lease := self._lease:
            self._lease = None
            lease.release()

    def _connect(self, name: str, patience: float) -> None:
        deadline = time.monotonic() + patience
        while not self._lease:
            try:
                self._lease = Lease(name, self._devices[name], self._library)
            except NotScored as fault:
                if time.monotonic() >= deadline:
                    del self._devices[name]
                    self.retired[name] = NotScored(fault.reason, f"{name}: {fault.detail}")
                    return
                time.sleep(_BETWEEN_TRIES)
