"""The loop in which an agent plays an episode."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pytest_phonebench.agents.baselines import Reference
from pytest_phonebench.agents.protocol import Agent, Decision, Observation
from pytest_phonebench.episode.env import PhoneEnv
from pytest_phonebench.episode.verdict import Verdict
from pytest_phonebench.tasks.steps import Step


def play(env: PhoneEnv, agent: Agent, on_step: Callable[[], object] = lambda: None) -> Verdict:
    """Let the agent play to the end, and grade it. A fault, or an exception in the agent, gives not-scored."""
    try:
        while not env.ended:
            env.step(agent.act(env.observation))
            on_step()
    except Exception as error:
        env.abort(error)
    return env.grade()


class Solver:
    """An agent that plays written steps: by default, the solution of the task that the environment is on."""

    def __init__(self, env: PhoneEnv, steps: Sequence[Step] | None = None) -> None:
        self._env, self._steps = env, steps

    @cached_property
    def reference(self) -> Reference:
        """Made at the first turn, by when the setup has remembered its values."""
        stage = self._env.stage
        return Reference(stage.task.solution if self._steps is None else self._steps, stage.stagehand.script)

    def act(self, observation: Observation) -> Decision:
        return self.reference.act(observation)
