"""The process that plays cells: each xdist worker, or the only process."""

import os
from collections.abc import Generator
from typing import Any

import pytest
from _pytest.runner import runtestprotocol  # no public function runs an item without reporting it

from pytest_phonebench.agents.protocol import Agent
from pytest_phonebench.episode import Attempt, Episode
from pytest_phonebench.errors import STOPS_PHONE, NotScored
from pytest_phonebench.phone.device import Phone
from pytest_phonebench.plugin import outcomes, selection
from pytest_phonebench.plugin.collect import CELL
from pytest_phonebench.plugin.desk import Desk, unplayed
from pytest_phonebench.plugin.plan import Plan, code_digest, file_digest
from pytest_phonebench.plugin.signals import Interrupts, watchdog
from pytest_phonebench.plugin.sweep import Sweep, only_looking
from pytest_phonebench.results.records import Cell
from pytest_phonebench.rig.lease import Devices, describe
from pytest_phonebench.rig.pool import Pool

_STORED = pytest.StashKey[Cell]()
_FAULT = pytest.StashKey[NotScored]()


class Worker:
    def __init__(
        self, name: str, sweep: Sweep, devices: Devices, desk: Desk, interrupts: Interrupts, remote: bool = False
    ) -> None:
        self.name, self.sweep, self.desk, self.pool = name, sweep, desk, Pool(devices)
        self.interrupts, self._remote = interrupts, remote
        self._notes: list[str] = []
        self._announced: set[str] = set()
        self._filler_next = self._has_phone = False
        self._teardown_problems: list[str] = []

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> Generator[None]:
        yield
        looking = only_looking(config)
        lease = self.pool.healthy() if not looking and any(CELL in item.stash for item in items) else None
        if lease:
            self.announce(lease.phone)
        kind = lease.phone.kind if lease else self.sweep.known_kind
        self._notes = selection.deselect(config, items, self.sweep, kind == "simulator")
        items[:] = selection.in_order(items, self.sweep)
        self._has_phone = lease is not None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        cells = {item.nodeid: item.stash[CELL] for item in session.items if CELL in item.stash}
        files = {slot.task: file for file, slot in cells.values()}
        root = session.config.rootpath
        plan = Plan(
            slots={nodeid: slot for nodeid, (_, slot) in cells.items()},
            tasks={task: file.info(self.sweep.settings.seed) for task, file in files.items()},
            files={os.path.relpath(file.path, root): file_digest(file.path) for file in files.values()},
            code=code_digest() if self._remote else "",
            notes=self._notes,
            has_phone=self._has_phone,
            retired=[fault.detail for fault in self.pool.retired.values()],
        )
        self.desk.enrol(self.name, plan.model_dump(mode="json"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        """The scheduler sends the last item of a batch twice, since a worker runs nothing until it has a next."""
        is_filler, self._filler_next = self._filler_next, nextitem is item and not self._filler_next
        if is_filler:
            return True
        # The next item may be skipped or moved to another worker, so only the session's fixtures are kept.
        session: Any = item.session
        if CELL in item.stash:
            self._run_cell(item, session)
        elif nextitem is item or (nextitem and CELL in nextitem.stash):
            item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
            runtestprotocol(item, nextitem=session)
            item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        else:
            return None
        return True

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if CELL in item.stash and call.excinfo:
            error = call.excinfo.value
            skipped = isinstance(error, pytest.skip.Exception)
            item.stash[_FAULT] = NotScored("invalid-task", f"skipped: {error}") if skipped else NotScored.of(error)

    def pytest_unconfigure(self) -> None:
        self.pool.release()

    def announce(self, phone: Phone) -> None:
        if phone.name not in self._announced:
            self._announced.add(phone.name)
            self.desk.add_phone(phone.name, describe(phone).model_dump())

    def play(self, item: pytest.Item, episode: Episode, agent: Agent) -> None:
        """The attempt is stored before the teardown, so that nothing which happens there can lose it."""
        self.announce(episode.stage.phone)
        interruption = None
        try:
            with watchdog(self.sweep.watchdog_seconds) as still_moving:
                attempt = episode.play(agent, still_moving)
        except BaseException as error:  # the watchdog, an interrupt, or pytest.fail() in a hook
            attempt, interruption = episode.cut_short(error), error
        with self.interrupts.shield():
            try:
                self._store(item, attempt)
            finally:
                self._teardown_problems = episode.stage.tear_down()
        if isinstance(interruption, KeyboardInterrupt):
            raise interruption

    def _run_cell(self, item: pytest.Item, keep: Any) -> None:
        started, reports, again = False, list[pytest.TestReport](), True
        while again:
            had_phone = self.pool.healthy() is not None
            order = self.desk.admit(self.name, item.nodeid, had_phone)
            if order == "skip":
                return
            if not started:
                item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
            started, again, self._teardown_problems = True, False, []
            if isinstance(order, dict):
                cell = Cell.model_validate(order)
            else:
                cell, reports = self._attempt(item, keep)
                troubled = cell.reason in STOPS_PHONE or self._teardown_problems
                # A phone that has died costs this cell one attempt, and another phone takes it over.
                again = bool(had_phone and troubled and not self.pool.recheck() and not cell.scored)
        for report in outcomes.reports_for(item, cell, reports, self._teardown_problems):
            item.ihook.pytest_runtest_logreport(report=report)
        item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)

    def _attempt(self, item: pytest.Item, keep: Any) -> tuple[Cell, list[pytest.TestReport]]:
        reports = runtestprotocol(item, log=False, nextitem=keep)
        fault = item.stash.get(_FAULT, None)
        if _STORED not in item.stash:
            self._store(
                item, Attempt(unplayed(item.stash[CELL][1], fault or NotScored("harness-error", "it was not played")))
            )
        elif fault:
            self._teardown_problems.append(fault.detail)
        cell = item.stash[_STORED]
        del item.stash[_STORED]
        if fault:
            del item.stash[_FAULT]
        return cell, reports

    def _store(self, item: pytest.Item, attempt: Attempt) -> None:
        trace = attempt.trace.model_dump(mode="json", exclude_defaults=True) if attempt.trace else None
        stored = self.desk.record(self.name, attempt.cell.model_dump(), trace, list(attempt.images.values()))
        item.stash[_STORED] = Cell.model_validate(stored)
