"""What a run stores. These are file formats: a stored run must open in every later release."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from pytest_phonebench.errors import Reason
from pytest_phonebench.spend import Request
from pytest_phonebench.text import clean

FORMAT_VERSION = 1

Outcome = Literal["pass", "fail", "not-scored"]
Ending = Literal["done", "give_up", "step-limit", "time-limit", "no-action"]
WayOut = Literal["named_back", "back_button", "edge_swipe", "home"]
PhoneKind = Literal["simulator", "physical"]
Screenshots = Literal["all", "last", "none"]
Text = Annotated[str, BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value)]
CellKey = tuple[str, str, int]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Step(BaseModel):
    """One turn: the screen before it, what the agent said and did, and what the verb reported."""

    verb: Text  # "invalid" where the agent gave no usable action
    args: dict[str, bool | int | float | Text] = {}
    said: Text = ""
    result: Text = ""
    refused: bool = False  # nothing was sent to the phone
    app: Text = ""
    seen: Text = ""  # the list of elements, whether or not this model was shown it
    screenshot: str | None = None  # a file name under images/
    by: Literal["id", "xy"] | None = None  # how the agent named the place
    points: list[tuple[float, float]] = []  # where the finger went, in points: one for a tap, two for a drag
    target: Text = ""  # the element under the finger
    hit: bool | None = None  # whether a tap reached a control; only the simulator knows
    way_out: WayOut | None = None  # how this step left a screen, if it did
    requests: list[Request] = []


class CheckResult(BaseModel):
    name: Text
    ok: bool
    expected: Text
    seen: Text


class Trace(BaseModel):
    instruction: Text = ""
    instruction_quotes_phone: bool = False  # it holds a value that the setup read there, or the phone's pages_url
    screen_size: tuple[int, int] = (0, 0)  # points
    scale: float = 1  # the phone's own pixels per point
    steps: list[Step] = []
    answer: Text = ""  # given with `done`, or the reason given with `give_up`
    final_seen: Text = ""
    final_screenshot: str | None = None
    checks: list[CheckResult] = []


class Cell(BaseModel):
    """One attempt at one cell: a line of cells.jsonl."""

    task: str
    model: str
    trial: int = 1
    outcome: Outcome
    reason: Reason | None = None
    detail: Text = ""
    steps: int = 0
    seconds: float = 0
    cost_usd: float | None = None
    device: str = ""
    ending: Ending | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    proved: bool = False  # its solution passed on this phone first
    task_version: str = ""
    model_version: str = ""
    finished: str = Field(default_factory=now)
    trace: str | None = None  # a file name under traces/; None where the agent never started

    @property
    def key(self) -> CellKey:
        return self.task, self.model, self.trial

    @property
    def scored(self) -> bool:
        return self.outcome != "not-scored"


class TaskInfo(BaseModel):
    version: str
    name: Text = ""
    instruction: Text = ""  # as in the file, its parameters not filled in
    tags: list[Text] = []
    start_url: Text = ""
    private: bool = False  # held out
    solution_steps: int | None = None  # None: it has no solution, so it is unproved


class ModelInfo(BaseModel):
    version: str
    baseline: bool = False
    model: str = ""  # provider:name; empty for a baseline or a user's own agent
    observe: str = "tree"
    vocabulary: str = "verbs"
    settings: dict[str, Any] = {}  # whatever else shapes its behaviour; no address or key
    price: tuple[float, float] | None = None  # uncached list price in USD per million input and output tokens
    priced_on: str | None = None


class PhoneInfo(BaseModel):
    kind: PhoneKind
    model: Text
    ios: Text


class RunSettings(BaseModel):
    seed: int = 0
    trials: int = 1
    budget_usd: float | None = None
    configured_budget_usd: float | None = None  # what the config said, so that a resume can tell when it changes
    screenshots: Screenshots | None = None
    probes: bool = False
    devices: list[str] = []


class Manifest(BaseModel):
    """run.json. `tasks` and `models` hold the newest version of each."""

    format_version: int = FORMAT_VERSION
    package_version: str
    agent_version: int  # of the prompt and the verbs
    created: str = Field(default_factory=now)
    settings: RunSettings = RunSettings()
    phones: dict[str, PhoneInfo] = {}
    models: dict[str, ModelInfo] = {}
    tasks: dict[str, TaskInfo] = {}
