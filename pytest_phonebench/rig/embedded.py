"""The simulator that runs when no device is configured."""

from contextlib import ExitStack

from pytest_phonebench.settings.devices import DeviceEntry


def start_simulator(stack: ExitStack) -> DeviceEntry:
    from pytest_phonebench.simulator import Simulator

    return DeviceEntry(wda=stack.enter_context(Simulator()).url)
