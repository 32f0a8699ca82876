"""A task as it is drawn for one seed, trial and level: an instance."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from pytest_phonebench.phone.guard import Risk
from pytest_phonebench.tasks.checks import Check, ScreenCheck, StateCheck
from pytest_phonebench.tasks.memory import LATE
from pytest_phonebench.tasks.selector import Pattern
from pytest_phonebench.tasks.steps import RIG_ONLY, Step, flattened, length
from pytest_phonebench.text import did_you_mean, digest
from pytest_phonebench.yamlfile import Several, Strict

FEWEST_STEPS_ALLOWED = 25
DESCRIPTIVE = frozenset({"name", "notes", "difficulty", "tags", "start_url", "near_misses", "other_ways"})
_GRADING = {"checks", "may_change", "impossible"}
_PLAY = {"instruction", "app", "apps", "allow", "language", "clock", "world", "setup", "start", "replies"}
_AGENT_ONLY = frozenset({"done", "give_up", "ask_user"})


class Reply(Strict):
    say: str
    when: Pattern = ""
    """A regular expression that the question must hold, in any letter case."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        return {"say": data} if isinstance(data, str) else data


class Variation(Strict):
    """Another play of the task: its own `steps`, or the solution as edited by the other keys."""

    why: str
    steps: list[Step] = Field(min_length=1)
    replace: dict[str, Any] = {}
    """Whole values in the solution, each with what stands in its place."""
    without: Several[Any] = []
    """Steps of the solution to leave out, as they are written there."""
    extra: list[Any] = []
    """Steps to add before the solution's ending."""


class Task(Strict):
    id: str = Field(pattern=r"^\w[\w.-]*$", max_length=100)
    name: str
    instruction: str = Field(min_length=1)
    """All that the agent is told."""
    app: str = ""
    apps: Several[str] = []
    """The apps that it needs and that the agent may use, by name or bundle id."""
    allow: Several[Risk] = []
    """The risky controls that the agent may tap."""
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    tags: Several[str] = []
    notes: str = ""
    start_url: str = ""
    language: Literal["en", "any"] = "en"
    clock: Literal["any", "12-hour", "24-hour"] = "any"
    simulator_only: bool = False
    params: dict[str, Any] = {}
    paired_with: str = ""
    """Another task's id: parameters of the same name draw as they do there."""
    generator: str = ""
    """A family's function, which gives the rest of the keys."""
    world: dict[str, Any] = {}
    """Simulator only: parts of the apps' data, by app, in place of those that a new phone has."""
    setup: list[Step] = []
    start: list[Step] = []
    """Steps to the screen that the agent starts on. Checks that navigate are tried before these."""
    replies: Several[Reply] = []
    impossible: bool = False
    """The pass is `give_up`, with every check holding."""
    checks: list[Check] = []
    may_change: Several[str] | None = None
    """Simulator only: the paths that the agent may change. Any other change fails."""
    teardown: list[Step] = []
    max_steps: PositiveInt | None = None
    timeout_seconds: PositiveFloat | None = None
    solution: list[Step] = []
    near_misses: list[Variation] = []
    """Plays that must fail."""
    other_ways: list[Variation] = []
    """Plays that must pass."""

    @field_validator("solution")
    @classmethod
    def _agent_verbs(cls, steps: list[Step]) -> list[Step]:
        if wrong := RIG_ONLY & {step.verb for step in flattened(steps)}:
            raise ValueError(f"an agent cannot {min(wrong)}; move that step to `setup`")
        return steps

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        if not self.checks and not (self.impossible and self.may_change is not None):
            raise ValueError("a task needs `checks`; without one any agent would pass")
        if wrong := _AGENT_ONLY & {step.verb for step in self.rig_steps()}:
            raise ValueError(f"{min(wrong)} is the agent's verb; use it only in a solution")
        return self

    @model_validator(mode="after")
    def _remembers_what_it_uses(self) -> Self:
        """An unknown name would stay as it is written, and `not_see` of that can never fail."""
        steps = [*self.rig_steps(), *flattened(self.solution)]
        known = {"today", "pages", *(step.remember.name if step.remember else step.tally or "" for step in steps)} - {
            ""
        }
        for name, *_ in LATE.findall(
            self.model_dump_json(exclude_defaults=True, exclude={"near_misses", "other_ways"})
        ):
            if name not in known:
                raise ValueError(f"no step remembers <@{name}>; {did_you_mean(name, known)}")
        return self

    def rig_steps(self) -> Iterator[Step]:
        navigation = [step for check in self.checks if isinstance(check, ScreenCheck) for step in check.after]
        return flattened([*self.setup, *self.start, *navigation, *self.teardown])

    @property
    def needs_simulator(self) -> bool:
        reads_data = (self.impossible and not self.checks) or any(isinstance(one, StateCheck) for one in self.checks)
        writes_data = bool(self.world) or any(step.set or step.add for step in self.rig_steps())
        return self.simulator_only or reads_data or writes_data

    @property
    def uses_the_web(self) -> bool:
        steps = [*self.rig_steps(), *flattened(self.solution)]
        named = [*self.needed_apps, *(step.open_app or "" for step in steps)]
        return any(step.open_url for step in steps) or any("safari" in name.lower() for name in named)

    @property
    def needed_apps(self) -> list[str]:
        opened = [step.open_app for step in flattened(self.setup) if step.open_app]
        return list(dict.fromkeys(filter(None, self.apps or [self.app, *opened])))

    @property
    def solution_steps(self) -> int | None:
        """Its ending counts, written or not."""
        if not self.solution:
            return None
        return length(self.solution) + (self.solution[-1].verb not in ("done", "give_up"))

    @property
    def step_limit(self) -> int:
        return self.max_steps or max(FEWEST_STEPS_ALLOWED, 2 * (self.solution_steps or 0))

    @property
    def play_version(self) -> str:
        """A digest of all that an agent can meet. While it stands, a stored play is a play of this instance."""
        return digest([self.written(_PLAY), self.step_limit, self.timeout_seconds])

    @property
    def grading_version(self) -> str:
        return digest(self.written(_GRADING))

    @property
    def solution_version(self) -> str:
        return digest(self.written({"solution"}))

    def written(self, keys: set[str] | None = None) -> dict[str, Any]:
        """As a file would hold it, with its parameters and routines written out."""
        return self.model_dump(mode="json", include=keys, by_alias=True, exclude_defaults=True)
