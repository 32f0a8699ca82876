"""A model's replies, stored as they are paid for and given again, so that a cell that was cut short goes on."""

import dataclasses
import hashlib
import json
from collections.abc import Callable, Sequence

from pydantic import TypeAdapter

from pytest_phonebench.llm import Prompt, Reply, ask
from pytest_phonebench.results.records import Exchange
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter
from pytest_phonebench.text import without_secrets

_REPLY = TypeAdapter(Reply)


class Recall:
    """Stands in for `ask`. The simulator leads to the same prompts again, and each that was answered costs nothing."""

    def __init__(self, earlier: Sequence[Exchange], remember: Callable[[Exchange], object]) -> None:
        self.unused = {exchange.prompt: exchange for exchange in earlier}
        self.recalled, self.seconds = 0, 0.0  # how many replies were given again, and how long they once took
        self._remember = remember

    def __call__(self, entry: ModelEntry, prompt: Prompt, meter: Meter) -> Reply:
        if exchange := self.unused.pop(asked := prompt_digest(prompt), None):
            seconds = sum(request.seconds for request in exchange.requests[-1:])
            self.recalled, self.seconds = self.recalled + 1, self.seconds + seconds
            meter.requests += exchange.requests
            meter.waited -= seconds  # it still counts against the task's time limit
            return _REPLY.validate_python(json.loads(exchange.reply))
        paid = len(meter.requests)
        reply = ask(entry, prompt, meter)
        written = without_secrets(json.dumps(dataclasses.asdict(reply)))
        self._remember(Exchange(prompt=asked, reply=written, requests=meter.requests[paid:]))
        return reply


def prompt_digest(prompt: Prompt) -> str:
    written = json.dumps(dataclasses.asdict(prompt), default=lambda png: hashlib.sha256(png).hexdigest())
    return hashlib.sha256(written.encode()).hexdigest()[:16]
