"""Plays the first-party tasks on the simulator posing as a physical phone, one cell after another on the same phone.

Each solution has to pass. With --near-misses, each near miss has to fail and the solution after it has to pass again.
After every cell the phone's own data has to be as it was at first.
"""

import argparse
import copy
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pytest_phonebench.episode import PhoneEnv
from pytest_phonebench.proof.plays import Play
from pytest_phonebench.rig.lease import Lease
from pytest_phonebench.settings.devices import DeviceEntry
from pytest_phonebench.simulator import Simulator
from pytest_phonebench.tasks.end_state import differences
from pytest_phonebench.tasks.files import TaskFile
from pytest_phonebench.tasks.schema import READ_ON_A_DEVICE, Task
from pytest_phonebench.tasks.steps import Step

ENVIRONMENTS = Path(__file__).parents[1] / "environments"


def plays(task: Task, options: argparse.Namespace) -> Iterator[tuple[str, list[Step], str]]:
    """What each play is called, its steps, and its right outcome."""
    for miss in task.near_misses if options.near_misses else []:
        yield miss.why, miss.steps, "fail"
        yield f"the solution after: {miss.why}", task.solution, "pass"
    if not (options.near_misses and task.near_misses):
        yield "the solution", task.solution, "pass"
    yield from ((way.why, way.steps, "pass") for way in task.other_ways if options.other_ways)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", type=Path, help="by default, all in environments/")
    parser.add_argument("--near-misses", action="store_true")
    parser.add_argument("--other-ways", action="store_true", help="these have to pass too")
    parser.add_argument("--lived-in", action="store_true", help="with an owner's data, on a phone marked spare")
    parser.add_argument("--rough", type=int, metavar="SEED", help="with a real phone's lapses")
    parser.add_argument("--appium", metavar="URL", help="through this Appium server")
    parser.add_argument("--seed", type=int, default=0, help="draws the tasks")
    options = parser.parse_args()
    drawn = (TaskFile(path).draw(options.seed) for path in options.tasks or sorted(ENVIRONMENTS.glob("*.yaml")))
    tasks = [task for task in drawn if "stratum:first-party" in task.tags and not task.needs_simulator]
    counts: Counter[str] = Counter()
    began = time.monotonic()
    with (
        tempfile.TemporaryDirectory() as os.environ["XDG_CACHE_HOME"],
        Simulator(physical=True, lived_in=options.lived_in, rough=options.rough) as simulator,
        Lease("desk", entry_for(simulator, options)) as lease,
    ):
        phone = simulator.session.phone
        first = copy.deepcopy({app: phone.data[app] for app in READ_ON_A_DEVICE})
        for task in tasks:
            for name, steps, right in plays(task, options):
                verdict = (play := Play(PhoneEnv(lease), task, steps)).run()
                now = copy.deepcopy({app: phone.data[app] for app in first})
                left = [f"{each.where}: {each.seen}" for each in differences(lease.library.shape, first, now, "")]
                kind = "not scored" if verdict.fault else "wrong" if verdict.outcome != right else "right"
                kind = "left something" if kind == "right" and left else kind
                counts[kind] += 1
                if kind != "right":
                    notes = [verdict.outcome, verdict.detail, play.stuck, *play.teardown_problems, *left]
                    print(f"{kind}: {task.id}, {name}:", *filter(None, notes), sep="\n  ", flush=True)
                first = now
    print(f"{len(tasks)} tasks in {time.monotonic() - began:.0f} s:", ", ".join(f"{n} {k}" for k, n in counts.items()))
    allowed = 0 if options.rough is None else 0.02 * counts.total()
    return int(bool(counts["wrong"] or counts["left something"]) or counts["not scored"] > allowed)


def entry_for(simulator: Simulator, options: argparse.Namespace) -> DeviceEntry:
    if not options.appium:
        return DeviceEntry(wda=simulator.url, spare=options.lived_in)
    capabilities = {"webDriverAgentUrl": simulator.url, "udid": "simulated-0001", "platformVersion": "26.0"}
    return DeviceEntry(appium=options.appium, capabilities=capabilities, spare=options.lived_in)


if __name__ == "__main__":
    sys.exit(main())
