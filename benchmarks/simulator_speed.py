"""The simulator, in a process of its own and over HTTP."""

import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from pytest_phonebench.phone.device import Phone
from pytest_phonebench.settings.devices import DeviceEntry

REPEATS = 20


def milliseconds(work: Callable[[], object]) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - started)

    return statistics.median(once() for _ in range(REPEATS))


def reset_screenshot_and_memory() -> tuple[float, float, float]:
    """The screenshot is that of the app whose first screen is slowest to draw."""
    command = [str(Path(sys.executable).with_name("phonebench")), "sim", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            phone = Phone("simulator", DeviceEntry(wda=re.findall(r"http://[\d.:]+", server.stdout.readline())[0]))
            shots = []
            for bundle_id in phone.sim.apps().values():
                phone.activate(bundle_id)
                shots.append(milliseconds(phone.screenshot))
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
            return milliseconds(phone.sim.reset), max(shots), int(peak) / 1024
        finally:
            server.terminate()
