"""Switching the plugin on."""

import os
import signal
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, cast

import pytest
from filelock import FileLock, Timeout

from pytest_phonebench import __version__
from pytest_phonebench.agents.protocol import AGENT_VERSION
from pytest_phonebench.errors import UserError
from pytest_phonebench.plugin.collect import Collector
from pytest_phonebench.plugin.controller import Controller
from pytest_phonebench.plugin.desk import Desk
from pytest_phonebench.plugin.fixtures import Fixtures
from pytest_phonebench.plugin.scheduler import Distribution
from pytest_phonebench.plugin.signals import Interrupts
from pytest_phonebench.plugin.summary import WORKERS
from pytest_phonebench.plugin.sweep import Sweep, only_looking, plan_sweep, reports_folder, run_name, usage_errors
from pytest_phonebench.plugin.wire import RemoteDesk
from pytest_phonebench.plugin.worker import Worker
from pytest_phonebench.results.records import Manifest
from pytest_phonebench.results.run import Run


def start(config: pytest.Config) -> None:
    given = getattr(config, "workerinput", None)
    interrupts = Interrupts(insisting_works=not given)
    interrupts.install()
    config.add_cleanup(interrupts.restore)
    if given:
        _start_worker(config, given["workerid"], given["phonebench"], interrupts)
        return
    if only_looking(config):
        config.stash[WORKERS] = len(config.getoption("tx", None) or [None])
        config.option.dist, config.option.tx = "no", []
    with usage_errors():
        desk = _open_desk(config)
    config.pluginmanager.register(controller := Controller(config, desk, interrupts))
    if config.getoption("tx", None):
        config.option.dist = "load"  # --tx alone would be ignored; the scheduler is ours whatever this says
        config.pluginmanager.register(Distribution(controller))
    else:
        _register(config, Worker("main", desk.sweep, desk.sweep.devices, desk, interrupts))


def _start_worker(config: pytest.Config, name: str, given: dict[str, Any], interrupts: Interrupts) -> None:
    sweep = Sweep.model_validate_json(given["sweep"])
    devices = {device: sweep.devices[device] for device in given["devices"]}
    worker = Worker(name, sweep, devices, cast(Desk, RemoteDesk(given["calls"])), interrupts, given["remote"])
    given["bell"].setcallback(lambda _: os.kill(os.getpid(), signal.SIGINT))
    _register(config, worker)


def _register(config: pytest.Config, worker: Worker) -> None:
    for plugin in worker, Collector(config, worker.sweep), Fixtures(config, worker):
        config.pluginmanager.register(plugin)


def _open_desk(config: pytest.Config) -> Desk:
    folder = _lock_run(config)
    if (folder / "run.json").exists():
        run = Run.open(folder)
        if run.manifest.agent_version != AGENT_VERSION:
            raise UserError(
                f"{folder.name} was run with another version of the agent's prompt and verbs; start a new run"
            )
        sweep = plan_sweep(
            config, run.manifest.settings, next((phone.kind for phone in run.manifest.phones.values()), None)
        )
    else:
        run = Run(folder, Manifest(package_version=__version__, agent_version=AGENT_VERSION))
        sweep = plan_sweep(config, None, None)
    trials = max(sweep.settings.trials, run.manifest.settings.trials)
    run.manifest.settings = sweep.settings.model_copy(update={"trials": trials})
    # With -x, a stored failure would stop a resumed run before it had played anything.
    return Desk(run, sweep, config.rootpath, replay_failures=not config.option.maxfail)


def _lock_run(config: pytest.Config) -> Path:
    """The run's folder, held for this process. The folder itself is made only when there is something to store."""
    reports, named = reports_folder(config), run_name(config)
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    if only_looking(config):
        return reports / (named or stamp)
    for attempt in count(1):
        folder = reports / (named or (stamp if attempt == 1 else f"{stamp}-{attempt}"))
        if named or not folder.exists():
            lock = FileLock(reports / ".locks" / folder.name, thread_local=False)
            try:
                lock.acquire(timeout=0)
            except Timeout:
                if named:
                    raise UserError(f"another process is running {named}; wait for it, or name another run") from None
            else:
                config.add_cleanup(lock.release)
                break
    return folder
