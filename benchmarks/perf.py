"""Every speed target, measured beside its peer in one run. Usage: perf.py PYTHON_WITH_THE_PEERS"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import arena_speed
import report_speed
import simulator_speed
import sweep_speed

ROOT = Path(__file__).parents[1]
Row = tuple[str, str, bool]  # the target, what was measured, and whether it holds


def sweeps(peers: str) -> Iterator[Row]:
    sweep_speed.ours(1), sweep_speed.inspect_ai(peers, 1)  # so that neither side compiles bytecode on the clock
    ours, peer, large = sweep_speed.ours(58), sweep_speed.inspect_ai(peers, 58), sweep_speed.ours(580)
    times = f"{ours.seconds:.1f} s against {peer.seconds:.1f} s"
    yield "6 x 58 x 8 sweep in half Inspect AI's time", times, ours.seconds <= peer.seconds / 2
    yield (
        "and in less memory",
        f"{ours.megabytes:.0f} MB against {peer.megabytes:.0f} MB",
        ours.megabytes < peer.megabytes,
    )
    yield (
        "10 times the tasks in 11 times the time",
        f"{large.seconds / ours.seconds:.1f} times",
        large.seconds <= 11 * ours.seconds,
    )
    one, many = sweep_speed.cells_per_minute(1), sweep_speed.cells_per_minute(16)
    yield (
        "-n 16 gives 12 times the cells",
        f"{many / one:.1f} times ({many:.0f} and {one:.1f} a minute)",
        many >= 12 * one,
    )


def simulator() -> Iterator[Row]:
    reset, screenshot, megabytes = simulator_speed.reset_screenshot_and_memory()
    yield "simulator resets in 10 ms", f"{reset:.1f} ms", reset < 10
    yield "draws a screenshot in 40 ms", f"{screenshot:.0f} ms", screenshot < 40
    yield "needs under 100 MB", f"{megabytes:.0f} MB", megabytes < 100
    with tempfile.TemporaryDirectory() as reports:
        command = [
            sys.executable,
            "-m",
            "pytest",
            "--models=reference,noop,keyword,clumsy",
            f"--bench-reports={reports}",
        ]
        seconds = sweep_speed.measure(command, ROOT).seconds
    yield "make bench in 2 minutes", f"{seconds:.0f} s", seconds < 120


def analysis(peers: str) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        report_speed.invent_run(Path(folder), 50, 2000, 0)
        seconds = report_speed.seconds_to_report(Path(folder))
    yield "report of 50 models x 2,000 tasks in 10 s", f"{seconds:.1f} s", seconds < 10
    ours, peer = arena_speed.seconds_to_rate(peers)
    yield "1,000,000 battles faster than evalica", f"{ours:.2f} s against {peer:.2f} s", ours < peer


def bystander() -> Iterator[Row]:
    """An unrelated test, run in turn with and without the plugins."""
    ours, brought = (
        ["-pno:pytest_phonebench.plugin"],
        ["-pno:html", "-pno:html_fixtures", "-pno:metadata", "-pno:xdist"],
    )
    brought += ["-pno:xdist.looponfail", "-pno:anyio"]

    def milliseconds(options: list[str]) -> float:
        started = time.perf_counter()
        subprocess.run(sweep_speed.pytest("-q", *options), cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return 1000 * (time.perf_counter() - started)

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_it.py").write_text("def test_it():\n    assert True\n")
        rounds = [(milliseconds([]), milliseconds(ours), milliseconds(ours + brought)) for _ in range(31)]
    alone, in_all = (statistics.median(times[0] - times[other] for times in rounds) for other in (1, 2))
    yield "our plugin slows an unrelated run by under 20 ms", f"{alone:.0f} ms", alone < 20
    yield "and with the plugins that it depends on", f"{in_all:.0f} ms", in_all < 20


def main(peers: str) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}")
    for part in sweeps(peers), simulator(), analysis(peers), bystander():
        for target, measured, holds in part:
            print(f"{'holds ' if holds else 'MISSED'}  {target}: {measured}", flush=True)


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).absolute()))
