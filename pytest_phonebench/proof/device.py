"""Proving a task on a configured phone, so that a label which Apple changed never counts against a model."""

from pathlib import Path

from pytest_phonebench.errors import NotScored, Reason
from pytest_phonebench.proof.plays import Play
from pytest_phonebench.results.journal import write_whole
from pytest_phonebench.rig.lease import Lease
from pytest_phonebench.tasks.grader import Custom
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.text import digest

TRIES = 2


def prove_on_device(lease: Lease, task: Task, custom: Custom | None = None) -> None:
    """Raises `invalid-task` if the solution fails twice on a healthy phone, and a fault of the phone as it is."""
    for _ in range(TRIES):
        play = Play(lease, task, task.solution, custom=custom)
        cell = play.run().cell
        if cell.outcome == "pass" and not play.reference.stuck:
            return
        if cell.reason and cell.reason != "setup-failed":
            raise NotScored(cell.reason, cell.detail)
    # Leftovers are no fault of the task: a resume gets past them once they are removed.
    reason: Reason = "setup-failed" if play.stage.met_leftovers else "invalid-task"
    raise NotScored(reason, f"its solution fails here: {cell.detail}")


class Proofs:
    """Which tasks are proved on which phone and iOS version. Only a success is kept."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._failed: dict[Path, NotScored] = {}

    def require(self, lease: Lease, task: Task, version: str, custom: Custom | None = None) -> None:
        mark = self._folder / digest([lease.name, lease.info.model_dump(), lease.phone.entry.aliases, task.id, version])
        if mark in self._failed:
            raise self._failed[mark]
        if not mark.exists():
            try:
                prove_on_device(lease, task, custom)
            except NotScored as fault:
                if fault.reason == "invalid-task":
                    self._failed[mark] = fault
                raise
            write_whole(mark, f"{task.id} on {lease.name}, iOS {lease.info.ios}\n".encode())
