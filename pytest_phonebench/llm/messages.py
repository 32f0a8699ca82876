"""What goes to a model and what comes back, whatever the provider."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_phonebench.errors import Reason

SMALLEST_WINDOW = 2047  # tokens; some servers keep one of their 2,048 back
LOOKS = ("screenshot", "take_screenshot")  # the vendors' actions that only ask to see the screen


@dataclass(frozen=True)
class Picture:
    png: bytes = field(repr=False)
    size: tuple[int, int]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]  # JSON Schema


@dataclass(frozen=True)
class Computer:
    """A provider's own computer-use tool, and the function tools sent instead wherever it cannot be had."""

    provider: str
    stand_ins: Sequence[Tool]
    withheld: Sequence[str] = ()  # its actions that are switched off, where the provider allows that


@dataclass(frozen=True)
class Prompt:
    system: str
    parts: Sequence[str | Picture]  # one user message
    tools: Sequence[Tool] = ()
    computer: Computer | None = None

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]

    @property
    def tool_names(self) -> set[str]:
        return {tool.name for tool in (*self.tools, *(self.computer.stand_ins if self.computer else ()))}


@dataclass(frozen=True)
class Call:
    name: str
    args: dict[str, Any]


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: Sequence[Call] = ()
    problem: str = ""  # why the model's reply cannot be used; there are then no calls
    overflow: bool = False  # the problem is not the model's: its window needs a shorter prompt

    @classmethod
    def overflowed(cls, evidence: str) -> "Reply":
        return cls(problem=f"the request does not fit the model's context window: {evidence}", overflow=True)


@dataclass(frozen=True)
class Fault:
    """A failure that is not the model's."""

    reason: Reason
    detail: str
    retry: bool = False
    wait: float | None = None  # seconds, where the provider says


@dataclass(frozen=True)
class Usage:
    """The tokens that a request is billed for. None where the server did not say."""

    input: int | None = None
    output: int | None = None  # reasoning included
    total: int = 0  # as the server gave it
    charged: float = 0  # the server's own figure for the cost


NOTHING = Usage(0, 0)


@dataclass(frozen=True)
class Attempt:
    """How one try ended."""

    outcome: Reply | Fault
    usage: Usage
    host: str = ""
    look: Any = None  # the library's response, if all it does is ask a provider's own tool for a screenshot
