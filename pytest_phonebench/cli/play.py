"""`phonebench play`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench.agents.console import Console
from pytest_phonebench.cli.options import ConfigFile, Device, lease_device
from pytest_phonebench.episode import Episode, Stage
from pytest_phonebench.errors import NotScored, UserError
from pytest_phonebench.proof.draft import as_yaml, draft_task
from pytest_phonebench.rig.lease import Lease
from pytest_phonebench.spend import Meter
from pytest_phonebench.tasks.files import TaskFile
from pytest_phonebench.tasks.schema import Task


def play(
    task: Annotated[Path | None, typer.Argument(help="The task file to play.")] = None,
    new: Annotated[Path | None, typer.Option(help="Play freely, and draft a task in this file.")] = None,
    seed: Annotated[int, typer.Option(help="Draws the task's parameters.")] = 0,
    screenshot: Annotated[Path | None, typer.Option(help="Where to keep the current screenshot.")] = None,
    device: Device = None,
    config: ConfigFile = None,
) -> None:
    """Be the agent: see what it sees, give verbs on standard input, and be graded."""
    if bool(task) == bool(new):
        raise UserError("name a task file to play, or give --new FILE to draft one")
    if new and new.exists():
        raise UserError(f"{new} exists already; name a new file")
    drawn = TaskFile(task).draw(seed) if task else None
    console = Console(screenshot or Path(tempfile.mkdtemp(prefix="phonebench-"), "screen.png"))
    with lease_device(device, config) as lease:
        try:
            if drawn:
                raise typer.Exit(0 if _graded(lease, drawn, console) else 1)
            assert new
            new.parent.mkdir(parents=True, exist_ok=True)
            new.write_text(draft_task(lease.phone, console, new.stem), encoding="utf-8")
        except NotScored as fault:
            raise UserError(str(fault)) from None
    print(f"Wrote {new}. Fill in its instruction, keep the checks that prove it, then: phonebench validate {new}")


def _graded(lease: Lease, task: Task, console: Console) -> bool:
    stage = Stage(lease.ready_for(task), task)
    try:
        attempt = Episode(stage, Meter("player")).play(console)
    finally:
        for problem in stage.tear_down():
            print(f"teardown: {problem}")
    cell = attempt.cell
    for check in attempt.trace.checks if attempt.trace else []:
        print(f"{'ok ' if check.ok else 'NO '} {check.name}: expected {check.expected}; seen {check.seen}")
    print(f"{cell.outcome.upper()} in {cell.steps} steps", *filter(None, (cell.reason, cell.detail)), sep=": ")
    print(as_yaml({"solution": console.steps}))
    return cell.outcome == "pass"
