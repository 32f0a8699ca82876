"""One scripted play of a task, with what a proof needs to know about it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from pytest_phonebench.agents.baselines import Reference
from pytest_phonebench.agents.protocol import Decision, Observation
from pytest_phonebench.episode import Attempt, Episode, Stage
from pytest_phonebench.phone import actions
from pytest_phonebench.rig.lease import Lease
from pytest_phonebench.spend import Meter
from pytest_phonebench.tasks.grader import Custom
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.steps import Step

Shield = Callable[[], AbstractContextManager[object]]


@dataclass
class Play:
    """Plays `steps`, or only the first `cut` actions of them. With `ending`, it ends so even when stuck."""

    lease: Lease
    task: Task
    steps: Sequence[Step]
    cut: int | None = None
    ending: actions.Action | None = None
    watched: bool = False  # also note the simulator's data and drawn text before each action
    custom: Custom | None = None
    shield: Shield = nullcontext  # keeps an interrupt from cutting the teardown short
    data: list[Any] = field(default_factory=list)
    drawn: list[list[str]] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)

    def run(self) -> Attempt:
        phone = self.lease.ready_for(self.task)
        self.data_before = phone.sim.state() if phone.sim and self.watched else None
        self.stage = Stage(phone, self.task, self.custom)
        self.reference = Reference(self.steps, self.stage.stagehand.script)
        try:
            return Episode(self.stage, Meter("reference")).play(self)
        finally:
            with self.shield():
                self.teardown_problems = self.stage.tear_down() if self.watched or not phone.sim else []

    def act(self, observation: Observation) -> Decision:
        if self.watched and (sim := self.stage.phone.sim):
            self.data.append(sim.state())
            self.drawn.append(sim.drawn_text())
        self.shown.append(" ".join(f"{e.caption} {e.value} {' '.join(e.texts)}" for e in observation.screen.elements))
        if len(observation.history) == self.cut:
            return Decision(self.ending)
        decision = self.reference.act(observation)
        out_of_steps = observation.steps_left == 1 and not isinstance(decision.action, actions.Done)
        return Decision(self.ending) if self.ending and (self.reference.stuck or out_of_steps) else decision
