"""What a cell is made from. A conftest.py can override `task`, `phone` or `agent`."""

from collections.abc import Callable
from functools import partial

import pytest

from pytest_phonebench.agents.baselines import Clumsy, Keyword, Noop, Reference
from pytest_phonebench.agents.model import ModelAgent
from pytest_phonebench.agents.protocol import Agent
from pytest_phonebench.episode import Episode, Stage
from pytest_phonebench.phone.device import Phone
from pytest_phonebench.plugin.collect import CELL
from pytest_phonebench.plugin.sweep import own_agents, reports_folder
from pytest_phonebench.plugin.worker import Worker
from pytest_phonebench.proof.device import Proofs
from pytest_phonebench.spend import Meter
from pytest_phonebench.tasks.schema import Task

_PROVED = pytest.StashKey[bool]()


class Fixtures:
    def __init__(self, config: pytest.Config, worker: Worker) -> None:
        self._worker, self._sweep = worker, worker.sweep
        self._factories: dict[str, Callable[[], Agent]] = {"noop": Noop, "keyword": Keyword, **own_agents(config)}
        self._custom_check = config.hook.pytest_phonebench_check
        self._proofs = Proofs(reports_folder(config) / ".proofs", worker.interrupts.shield)

    @pytest.fixture
    def task(self, request: pytest.FixtureRequest, trial: int) -> Task:
        """The task, with its parameters drawn."""
        file, _ = request.node.stash[CELL]
        task: Task = file.draw(self._sweep.settings.seed, trial)
        return task

    @pytest.fixture
    def phone(self, request: pytest.FixtureRequest, task: Task) -> Phone:
        """A healthy phone, leased to this process and reset."""
        lease, version = self._worker.pool.lease(), request.node.stash[CELL][0].version
        # Among baselines alone, on the embedded simulator, a failure of `reference` is the proof's verdict.
        at_stake = not lease.embedded or not all(player.info.baseline for player in self._sweep.players.values())
        if task.solution and at_stake and not request.config.option.bench_no_proof:
            self._proofs.require(lease, task, version, self._custom_check)
            request.node.stash[_PROVED] = True
        phone = lease.ready_for(task)
        if not phone.sim:
            self._proofs.refuse_leftovers(phone, task, version)
        return phone

    @pytest.fixture
    def phonebench_meter(self, model: str) -> Meter:
        """The cell's requests. An agent of your own can put its spending on the run's books here."""
        return Meter(model, self._worker.desk)

    @pytest.fixture
    def phonebench_stage(self, phone: Phone, task: Task) -> Stage:
        return Stage(phone, task, self._custom_check)

    @pytest.fixture
    def agent(self, model: str, trial: int, phonebench_stage: Stage, phonebench_meter: Meter) -> Agent:
        """A fresh agent. Only `reference` and `clumsy` are given anything of the task."""
        task = phonebench_stage.task
        if entry := self._sweep.players[model].entry:
            return ModelAgent(entry, phonebench_meter)
        if model in self._factories:
            return self._factories[model]()
        reference = Reference(task.solution, phonebench_stage.stagehand.script)
        return (
            reference if model == "reference" else Clumsy(reference, f"{self._sweep.settings.seed}/{task.id}/{trial}")
        )

    @pytest.fixture
    def phonebench_play(
        self,
        request: pytest.FixtureRequest,
        model: str,
        trial: int,
        agent: Agent,
        phonebench_stage: Stage,
        phonebench_meter: Meter,
    ) -> Callable[[], None]:
        player = self._sweep.players[model]
        screenshots = self._sweep.settings.screenshots or ("last" if player.info.baseline else "all")
        episode = Episode(
            phonebench_stage, phonebench_meter, screenshots, metered=player.info.baseline or bool(player.entry)
        )
        episode.cell.trial, episode.cell.proved = trial, request.node.stash.get(_PROVED, False)
        return partial(self._worker.play, request.node, episode, agent)
