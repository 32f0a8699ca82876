"""A small project in pytester's folder, and ways to run it and read what it stored."""

import csv
import json
import subprocess
import sys
import time

from forked import run_pytest

TASK = """\
id: calc.{name}
name: Type a number
apps: [Calculator]
tags: [{tags}]
params:
  n: {{from: 2, to: 9}}
instruction: Enter the number <n> on the Calculator.
setup: [open_app: Calculator, tap: {{text: All Clear, optional: true}}]
checks:
  - see: {{name: Result, value: <n>}}
solution: [open_app: Calculator, tap: {{type: Key, label: <n>}}]
"""


class Project:
    def __init__(self, pytester):
        self.pytester, self.path = pytester, pytester.path
        pytester.makeini("[pytest]\naddopts = -p no:randomly -p no:hypothesispytest --strict-markers\n")

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def tasks(self, *names, tags="quick", folder="environments"):
        for name in names:
            self.write(f"{folder}/{name}.yaml", TASK.format(name=name, tags=tags))

    def configure(self, **settings):
        self.write("phonebench.yaml", json.dumps(settings))

    def phones(self, *simulators, **settings):
        devices = {f"phone{n}": {"wda": sim.url, "recovery_seconds": 0} for n, sim in enumerate(simulators, 1)}
        self.configure(devices=devices, **settings)

    def sweep(self, models, *args, run="r"):
        return run_pytest(f"--models={models}", f"--bench-run={run}", *args)

    def start(self, models, *args):
        """A sweep in the background, in a process group of its own."""
        command = [sys.executable, "-m", "pytest", f"--models={models}", "--bench-run=r", *args]
        return subprocess.Popen(
            command, cwd=self.path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True
        )

    def attempts(self, run="r"):
        return [json.loads(line) for line in (self.path / "reports" / run / "cells.jsonl").read_text().splitlines()]

    def outcomes(self, run="r"):
        return {(cell["task"], cell["model"]): cell["reason"] or cell["outcome"] for cell in self.attempts(run)}

    def table(self, name, run="r"):
        with (self.path / "reports" / run / name).open(encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
