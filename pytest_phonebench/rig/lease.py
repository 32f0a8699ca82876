"""One process's hold on one phone."""

import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from pytest_phonebench.errors import NotScored, UserError
from pytest_phonebench.phone.device import Phone
from pytest_phonebench.results.records import PhoneInfo
from pytest_phonebench.rig.embedded import embedded_phone
from pytest_phonebench.rig.health import check_apps, check_input
from pytest_phonebench.rig.survey import survey
from pytest_phonebench.settings import Settings
from pytest_phonebench.settings.devices import DeviceEntry
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.stagehand import finish_owed_teardown
from pytest_phonebench.text import did_you_mean

SIMULATOR = "simulator"
PATIENCE = 10  # seconds; the workers of a killed run hold their phones for a moment
Devices = dict[str, DeviceEntry | None]  # None is the embedded simulator


def choose_devices(settings: Settings, names: Sequence[str] = ()) -> Devices:
    """Where devices are configured, the simulator runs only if it is named."""
    for name in names:
        if name not in settings.devices and name != SIMULATOR:
            raise UserError(f"there is no device {name!r}; {did_you_mean(name, [*settings.devices, SIMULATOR])}")
    chosen = {name: settings.devices.get(name) for name in names or settings.devices or [SIMULATOR]}
    if len(chosen) > 1 and None in chosen.values():
        raise UserError("simulator scores are not device scores, so one run cannot hold both; name one or the other")
    return chosen


class Lease:
    """A phone that is locked for this process, connected and found healthy."""

    def __init__(self, name: str, entry: DeviceEntry | None) -> None:
        self.name, self.embedded = name, entry is None
        with ExitStack() as stack:
            if entry:
                _lock(stack, name, entry)
            self.phone = _connect(name, entry) if entry else embedded_phone(name)
            stack.callback(self.phone.close)
            if entry:
                check_input(self.phone)
            self.survey = survey(self.phone)
            self._stack = stack.pop_all()
        self._present: set[str] = set()
        self._settings_were_open = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        self._stack.close()

    def ready_for(self, task: Task) -> Phone:
        """The phone, reset as far as its kind allows, with all that the task needs."""
        phone = self.phone
        if task.needs_simulator and not phone.sim:
            raise NotScored("invalid-task", "this task needs the simulator")
        phone.refresh()
        if phone.sim:
            phone.sim.reset()
        else:
            self._tidy(task)
        if problem := self.survey.unmet(task):
            raise NotScored("setup-failed", problem)
        check_apps(phone, [name for name in task.needed_apps if phone.sim or name not in self._present])
        self._present.update(task.needed_apps)
        return phone

    def _tidy(self, task: Task) -> None:
        """A physical phone has no reset, so see to what the last cell may have left or changed."""
        finish_owed_teardown(self.phone)
        if self._settings_were_open:
            self.survey = survey(self.phone)
        self._settings_were_open = not task.apps or self.phone.apps["Settings"] in map(self.phone.bundle_id, task.apps)


def describe(phone: Phone) -> PhoneInfo:
    return PhoneInfo(kind=phone.kind, model=phone.model, ios=phone.ios)


def _connect(name: str, entry: DeviceEntry) -> Phone:
    try:
        return Phone(name, entry)
    except NotScored as fault:
        server = "WebDriverAgent" if entry.wda else "Appium and WebDriverAgent"
        raise NotScored(fault.reason, f"{fault.detail}; start {server}, and check the address of {name!r}") from None


def _lock(stack: ExitStack, name: str, entry: DeviceEntry) -> None:
    for identity in sorted(entry.identities):
        path = Path(tempfile.gettempdir(), f"phonebench-{identity}.lock")
        try:
            stack.enter_context(FileLock(path, mode=0o666, thread_local=False).acquire(timeout=PATIENCE))
        except Timeout:
            raise NotScored("device-lost", f"another process holds {name!r} ({path}); wait for it or end it") from None
