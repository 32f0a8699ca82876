"""The simulator that runs when no device is configured."""

from collections.abc import Sequence

from pytest_phonebench.phone.device import Phone
from pytest_phonebench.settings.devices import DeviceEntry
from pytest_phonebench.simulator import Service
from pytest_phonebench.simulator.app import App

_NOWHERE = DeviceEntry(wda="http://127.0.0.1:0")  # its requests cross no socket


def embedded_phone(name: str, apps: Sequence[App] = ()) -> Phone:
    return Phone(name, _NOWHERE, Service(apps).respond)
