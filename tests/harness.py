"""Playing one cell without pytest's machinery."""

import contextlib
from pathlib import Path

from pytest_phonebench import episode
from pytest_phonebench.agents.protocol import Decision
from pytest_phonebench.episode import PhoneEnv, Solver
from pytest_phonebench.errors import NotScored
from pytest_phonebench.rig.lease import Lease
from pytest_phonebench.settings.devices import DeviceEntry
from pytest_phonebench.simulator import Simulator
from pytest_phonebench.spend import Meter
from pytest_phonebench.tasks.files import TaskFile

ENVIRONMENTS = Path(__file__).parents[1] / "environments"


def shipped(name, seed=0):
    return TaskFile(ENVIRONMENTS / f"{name}.yaml").draw(seed)


def written(folder, text, seed=0):
    path = folder / "task.yaml"
    path.write_text(text, encoding="utf-8")
    return TaskFile(path).draw(seed)


@contextlib.contextmanager
def leased(physical=False, lived_in=False, **entry):
    """A simulator of one's own, and a lease on it."""
    with (
        Simulator(physical=physical or lived_in, lived_in=lived_in) as simulator,
        Lease("desk", DeviceEntry(wda=simulator.url, **entry)) as lease,
    ):
        yield simulator, lease


def begin(lease, task, meter=None, screenshots="none"):
    """An environment at the start of the task, or at its end if the setup failed."""
    env = PhoneEnv(lease, screenshots=screenshots)
    env.prepare(task)
    with contextlib.suppress(NotScored):
        env.start(meter=meter or Meter("model-a"))
    return env


def play(lease, task, agent=None, meter=None, screenshots="none", on_step=lambda: None, tear_down=True):
    """Play a cell, by default with the task's solution, and give the attempt."""
    env = begin(lease, task, meter, screenshots)
    try:
        episode.play(env, agent or Solver(env), on_step)
        return env.episode.attempt()
    finally:
        if tear_down:
            env.tear_down()


class Scripted:
    """An agent that plays the given actions; a function among them is given the screen and gives the action."""

    def __init__(self, *actions):
        self.actions = iter(actions)

    def act(self, observation):
        action = next(self.actions)
        return Decision(action(observation.screen) if callable(action) else action)
