"""Proving a task on a configured phone, so that a label which Apple changed never counts against a model."""

import contextlib
from pathlib import Path

from pytest_phonebench.episode import Stage
from pytest_phonebench.errors import NotScored, Reason
from pytest_phonebench.phone.device import Phone
from pytest_phonebench.proof.plays import Play, Shield
from pytest_phonebench.results.journal import write_whole
from pytest_phonebench.rig.lease import Lease
from pytest_phonebench.tasks.grader import Custom
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.script import Stuck
from pytest_phonebench.text import digest

TRIES = 2


def prove_on_device(
    lease: Lease, task: Task, custom: Custom | None = None, shield: Shield = contextlib.nullcontext
) -> None:
    """Raises `invalid-task` if the solution fails twice on a healthy phone, and a fault of the phone as it is."""
    for _ in range(TRIES):
        play = Play(lease, task, task.solution, custom=custom, shield=shield)
        cell = play.run().cell
        if cell.outcome == "pass" and not play.reference.stuck:
            return
        if cell.reason and cell.reason != "setup-failed":
            raise NotScored(cell.reason, cell.detail)
    # Leftovers are no fault of the task: a resume gets past them once they are removed.
    reason: Reason = "setup-failed" if play.stage.met_leftovers else "invalid-task"
    raise NotScored(reason, f"its solution fails here: {cell.detail}")


class Proofs:
    """What is known of each task on each phone and iOS version, kept as one small file for each fact."""

    def __init__(self, folder: Path, shield: Shield = contextlib.nullcontext) -> None:
        self._folder, self._shield = folder, shield
        self._passed: set[Path] = set()
        self._failed: dict[Path, NotScored] = {}  # not kept, so that a mended phone is tried again

    def require(self, lease: Lease, task: Task, version: str, custom: Custom | None = None) -> None:
        mark = self._mark("proved", lease.phone, task, version)
        if mark in self._failed:
            raise self._failed[mark]
        if mark not in self._passed and not mark.exists():
            try:
                prove_on_device(lease, task, custom, self._shield)
            except NotScored as fault:
                if fault.reason == "invalid-task":
                    self._failed[mark] = fault
                raise
            self._passed.add(mark)
            if not lease.embedded:
                write_whole(mark, task.id.encode())

    def refuse_leftovers(self, phone: Phone, task: Task, version: str) -> None:
        """A task that once needed more than opening its app, and now does not, was left done by an earlier cell."""
        mark = self._mark("clean", phone, task, version)
        with contextlib.suppress(Stuck):  # the cell's own setup will say what is wrong
            passes = Stage(phone, task).passes_on_opening()
            if passes and mark.exists():
                raise NotScored("setup-failed", "opening the app now passes the task; remove what an earlier cell left")
            if passes is False:
                write_whole(mark, task.id.encode())

    def _mark(self, fact: str, phone: Phone, task: Task, version: str) -> Path:
        about = [phone.name, phone.entry.identities, phone.model, phone.ios, phone.entry.aliases, task.id, version]
        return self._folder / f"{fact}-{digest(about)}"
