"""What goes to a model and what comes back, whatever the provider."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_phonebench.errors import Reason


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


@dataclass(frozen=True)
class Prompt:
    system: str
    parts: Sequence[str | Picture]  # one user message
    tools: Sequence[Tool] = ()
    computer: Computer | None = None

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]


@dataclass(frozen=True)
class Call:
    name: str
    args: dict[str, Any]


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: Sequence[Call] = ()
    problem: str = ""  # why the model's reply cannot be used; there are then no calls


@dataclass(frozen=True)
class Fault:
    """A failure that is not the model's."""

    reason: Reason
    detail: str
    retry: bool = False
    wait: float | None = None  # seconds, where the provider says


@dataclass(frozen=True)
class Attempt:
    """How one try ended."""

    outcome: Reply | Fault
    tokens: tuple[int, int] | None = None  # billed for input and output; None where nobody said
    host: str = ""
