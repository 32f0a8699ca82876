"""`phonebench play`."""

import contextlib
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench import episode
from pytest_phonebench.agents.console import Console
from pytest_phonebench.cli.options import ConfigFile, Device, lease_device, library_of
from pytest_phonebench.episode import PhoneEnv
from pytest_phonebench.errors import NotScored, UserError
from pytest_phonebench.proof.draft import as_yaml, draft_task
from pytest_phonebench.tasks.files import find_task
from pytest_phonebench.tasks.schema import Task


def play(
    task: Annotated[str | None, typer.Argument(help="The task to play: its file, or its id.")] = None,
    new: Annotated[Path | None, typer.Option(help="Play freely, and draft a task in this file.")] = None,
    seed: Annotated[int, typer.Option(help="Draws the task's parameters.")] = 0,
    trial: Annotated[int, typer.Option(min=1, help="Draws them as in that trial of a sweep.")] = 1,
    level: Annotated[int, typer.Option(min=1, help="For a family.")] = 1,
    screenshot: Annotated[Path | None, typer.Option(help="Where to keep the current screenshot.")] = None,
    device: Device = None,
    config: ConfigFile = None,
) -> None:
    """Be the agent: see what it sees, give verbs on standard input, and be graded."""
    if bool(task) == bool(new):
        raise UserError("name a task file to play, or give --new FILE to draft one")
    if new and new.exists():
        raise UserError(f"{new} exists already; name a new file")
    drawn = find_task(task, library_of(config)).draw(seed, trial, level) if task else None
    console = Console(screenshot or Path(tempfile.mkdtemp(prefix="phonebench-"), "screen.png"))
    with lease_device(device, config) as lease, PhoneEnv(lease) as env:
        try:
            if drawn:
                raise typer.Exit(0 if _graded(env, drawn, console) else 1)
            assert new
            new.parent.mkdir(parents=True, exist_ok=True)
            new.write_text(draft_task(env, console, new.stem), encoding="utf-8")
        except NotScored as fault:
            raise UserError(str(fault)) from None
    print(f"Wrote {new}. Fill in its instruction, keep the checks that prove it, then: phonebench validate {new}")


def _graded(env: PhoneEnv, task: Task, console: Console) -> bool:
    env.prepare(task)
    try:
        with contextlib.suppress(NotScored):  # the verdict has it
            env.start()
        verdict = episode.play(env, console)
    finally:
        for problem in env.tear_down():
            print(f"teardown: {problem}")
    for check in verdict.checks:
        print(f"{'ok ' if check.ok else 'NO '} {check.name}: expected {check.expected}; seen {check.seen}")
    print(env.episode.trace.traceback, end="")
    heading = f"{verdict.outcome.upper()} in {len(env.episode.trace.steps)} steps"
    print(heading, *filter(None, (verdict.reason, verdict.detail)), sep=": ")
    print(as_yaml({"solution": console.steps}))
    return verdict.outcome == "pass"
