"""Whole sweeps, each in a process of its own: beside Inspect AI, at ten times the size, and with slow models."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pytest_phonebench.results.run import Run

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from provider import Provider, call

MODELS, STEPS = 6, 8
THINKING_SECONDS = 2
TASK = """\
id: speed.{number}
name: Key in a number
apps: [Calculator]
instruction: Key in 777777.
checks: [see: {{name: Result, value: "777,777"}}]
"""
CONFTEST = f"""\
import time
from pytest_phonebench.agents.protocol import Decision
from pytest_phonebench.phone.actions import Done, OpenApp, Tap

class Keying:
    def act(self, observation):
        if not observation.history:
            return Decision(OpenApp(name="Calculator"))
        if len(observation.history) == {STEPS - 1}:
            return Decision(Done())
        return Decision(Tap(id=next(e.id for e in observation.screen.elements if (e.type, e.label) == ("Key", "7"))))

def pytest_phonebench_agents():
    return {{f"agent-{{number}}": Keying for number in range({MODELS})}}

def pytest_phonebench_cell():
    with open("times", "a") as times:
        print(time.time(), file=times)
"""
_DEVELOPMENT_PLUGINS = [f"-pno:{name}" for name in ("randomly", "hypothesispytest", "rerunfailures", "timeout")]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command: list[str], folder: Path) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


def pytest(*args: str) -> list[str]:
    return [sys.executable, "-m", "pytest", *_DEVELOPMENT_PLUGINS, *args]


@contextmanager
def project(tasks: int) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "environments").mkdir()
        for number in range(tasks):
            Path(name, "environments", f"{number}.yaml").write_text(TASK.format(number=number))
        Path(name, "conftest.py").write_text(CONFTEST)
        yield Path(name)


def ours(tasks: int) -> Cost:
    with project(tasks) as folder:
        cost = measure(pytest("--models=all", "--bench-run=r", "--bench-screenshots=none", "environments"), folder)
        cells = Run.open(folder / "reports/r").cells().values()
        assert [(cell.outcome, cell.steps) for cell in cells] == [("pass", STEPS)] * MODELS * tasks
    return cost


def inspect_ai(python: str, tasks: int) -> Cost:
    script = Path(__file__).with_name("inspect_sweep.py").absolute()
    with project(0) as folder:
        return measure([python, str(script), str(MODELS), str(tasks), str(STEPS)], folder)


def cells_per_minute(workers: int, rounds: int = 5) -> float:
    """With a model on the wire that sees tree and screenshot. Each worker's first cell is start-up, and left out."""

    def slow(seen: Any) -> Any:
        time.sleep(THINKING_SECONDS)
        return call("done") if "3. " in seen.text else call("open_app", name="Calculator")

    with Provider(slow) as provider, project(workers * rounds) as folder:
        (folder / "phonebench.yaml").write_text(json.dumps({"models": {"slow": provider.entry()}}))
        measure(pytest("--models=slow", f"-n{workers}", "environments"), folder)
        times = sorted(map(float, (folder / "times").read_text().split()))
    return 60 * (len(times) - workers) / (times[-1] - times[workers - 1])
