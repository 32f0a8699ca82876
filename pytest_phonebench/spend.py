"""How a paid request is put on the books: reserved before it is sent, settled when its cost is known."""

import uuid
from dataclasses import dataclass, field
from typing import Protocol

from pydantic import BaseModel


class Request(BaseModel):
    """One request to a model. What the provider did not report is None, never 0."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: float | None = None
    seconds: float = 0
    image_size: tuple[int, int] | None = None
    host: str = ""  # who served it, where a router says


class Books(Protocol):
    def reserve(self, ticket: str, model: str, usd: float) -> None:
        """Count `usd` as spent until the ticket is settled. Raises NotScored("budget") when the money is gone."""

    def settle(self, ticket: str, usd: float) -> None: ...


@dataclass
class Meter:
    """The requests of one cell or one battle. Without books, it only keeps the list."""

    model: str
    books: Books | None = None
    requests: list[Request] = field(default_factory=list)
    waited: float = 0  # seconds lost to a provider's faults and back-off, which are not the model's time

    def reserve(self, estimate_usd: float) -> str:
        ticket = uuid.uuid4().hex
        if self.books and estimate_usd:
            self.books.reserve(ticket, self.model, estimate_usd)
        return ticket

    def settle(self, ticket: str, request: Request) -> None:
        """Record the request. One of unknown cost stays on the books at its estimate."""
        self.requests.append(request)
        if self.books and request.cost_usd is not None:
            self.books.settle(ticket, request.cost_usd)
