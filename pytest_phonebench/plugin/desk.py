"""The one writer of a run. Workers ask it before each cell and each paid request, and hand it every result."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pytest_phonebench.errors import STOPS_MODEL, NotScored
from pytest_phonebench.plugin.budget import Budget
from pytest_phonebench.plugin.plan import Plan, Slot, differences
from pytest_phonebench.plugin.sweep import Sweep
from pytest_phonebench.results.records import Cell, CellKey, PhoneInfo, Trace
from pytest_phonebench.results.run import Run
from pytest_phonebench.text import one_line

Json = dict[str, Any]
Order = Json | Literal["play", "skip"]  # a stored cell stands in for playing


class Desk:
    """Its public methods take and give plain data, since workers call them over a channel, from several threads."""

    def __init__(self, run: Run, sweep: Sweep, root: Path, replay_failures: bool) -> None:
        self.run, self.sweep = run, sweep
        self.plan = Plan()
        self.plans: dict[str, Plan] = {}
        self.cells: dict[CellKey, Cell] = {}
        self.ledger = run.ledger()
        self.refusal = ""  # why the run cannot go on as asked
        self.stopped = ""  # why it has stopped early
        self.playing: dict[str, str] = {}  # node id by worker, until its attempt is stored
        self.handed_back: set[str] = set()
        self.with_phones: set[str] = set()
        self.played = 0
        self._root, self._replay_failures = root, replay_failures
        self._earlier_phones = list(run.manifest.phones.values()) if any(cell.scored for cell in run.attempts()) else []
        self._phones: dict[str, PhoneInfo] = {}
        self._stopped_models: dict[str, NotScored] = {}
        self._lock = threading.RLock()

    def enrol(self, worker: str, plan: Json) -> None:
        with self._lock:
            self.plans[worker] = given = Plan.model_validate(plan)
            if changed := differences(given, self._root):
                self.refusal = f"worker {worker} has another version of {changed[0]}; bring its checkout up to date"
            if given.has_phone:
                self.with_phones.add(worker)

    def add_phone(self, name: str, described: Json) -> None:
        info = PhoneInfo.model_validate(described)
        with self._lock, self._writing():
            others = self._earlier_phones or [other for other in self._phones.values() if other.kind != info.kind]
            if others and info not in others:
                was = f"{others[0].model} ({others[0].kind}, iOS {others[0].ios})"
                self.refusal = (
                    f"{name} is {info.model} ({info.kind}, iOS {info.ios}), but this run is on {was}; start a new run"
                )
            elif name not in self._phones:
                self._phones[name] = info
                if self.plan.slots:
                    self._save()

    def begin(self) -> None:
        """With every worker enrolled: settle on the plan and open the run."""
        plans = sorted(self.plans.values(), key=lambda plan: not plan.has_phone)
        if any(plan.has_phone and plan.slots != plans[0].slots for plan in plans):
            self.refusal = self.refusal or "the workers collected different tasks; bring their checkouts up to date"
        if self.refusal or not plans or not plans[0].slots:
            return
        self.plan, manifest = plans[0], self.run.manifest
        models = {slot.model for slot in self.plan.slots.values()}
        manifest.tasks |= self.plan.tasks
        manifest.models |= {name: player.info for name, player in self.sweep.players.items() if name in models}
        self.cells = self.run.cells()
        self._budget = Budget(self.ledger, self.sweep.players, manifest.tasks)
        self._together: dict[tuple[str, int], list[Slot]] = defaultdict(list)
        for slot in self.plan.slots.values():
            self._together[slot.task, slot.trial].append(slot)
        for cell in self.cells.values():
            self._budget.note(cell)
        with self._writing():
            self._save()

    def admit(self, worker: str, nodeid: str, has_phone: bool) -> Order:
        with self._lock:
            if not has_phone:
                self.with_phones.discard(worker)
            if self.refusal or self.stopped or not (slot := self.plan.slots.get(nodeid)):
                return "skip"
            if stored := self.scored(slot):
                return stored.model_dump() if self._replay_failures or stored.outcome == "pass" else "skip"
            if not has_phone and self.with_phones:
                self.handed_back.add(nodeid)
                return "skip"
            try:
                if slot.model in self._stopped_models:
                    raise self._stopped_models[slot.model]
                self._budget.admit(slot, filter(self._still_to_pay, self._together[slot.task, slot.trial]))
            except NotScored as fault:
                return self.record(worker, unplayed(slot, fault).model_dump(), None, [])
            self.playing[worker] = nodeid
            return "play"

    def record(self, worker: str, attempt: Json, trace: Json | None, images: list[bytes]) -> Json:
        cell, manifest = Cell.model_validate(attempt), self.run.manifest
        cell.task_version, cell.model_version = manifest.tasks[cell.task].version, manifest.models[cell.model].version
        with self._lock:
            self.playing.pop(worker, None)
            if self.refusal:
                return cell.model_dump()
            with self._writing():
                try:
                    self.cells[cell.key] = cell = self.run.append(
                        cell, Trace.model_validate(trace) if trace else None, images
                    )
                except OSError:
                    self.cells[cell.key] = self.run.append(cell)  # the line alone may still fit, and it was paid for
                    raise
            self.played += 1
            self._budget.note(cell)
            if cell.reason in STOPS_MODEL:
                self._stopped_models.setdefault(cell.model, NotScored(cell.reason, cell.detail))
        return cell.model_dump()

    def reserve(self, ticket: str, model: str, usd: float) -> None:
        with self._writing():
            if not self.stopped:
                self.ledger.reserve(ticket, model, usd)
        if self.stopped:
            raise NotScored("interrupted", self.stopped)

    def settle(self, ticket: str, usd: float) -> None:
        with self._writing():
            self.ledger.settle(ticket, usd)

    def scored(self, slot: Slot) -> Cell | None:
        cell = self.cells.get(slot)
        return cell if cell and cell.scored else None

    def _still_to_pay(self, slot: Slot) -> bool:
        return not self.scored(slot) and slot.model not in self._stopped_models

    def _save(self) -> None:
        phones = self.run.manifest.phones
        if not self._earlier_phones:
            phones.clear()
        for name, info in self._phones.items():
            if info not in phones.values() or name not in phones:
                phones[name] = info
        self.run.save_manifest()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """If a result cannot be stored, playing more would only spend money."""
        try:
            yield
        except OSError as error:
            self.stopped = f"the run's folder cannot be written ({error.strerror}); make room there"


def unplayed(slot: Slot, fault: NotScored) -> Cell:
    detail = one_line(fault.detail, 500)
    return Cell(**slot._asdict(), outcome="not-scored", reason=fault.reason, detail=detail, cost_usd=0)
