"""One question to a model: put on the books, tried again after a passing fault, and else not scored."""

import json
import random
from time import monotonic, sleep

from pytest_phonebench.errors import NotScored
from pytest_phonebench.llm.catalog import FREE, price_of
from pytest_phonebench.llm.messages import Attempt, Fault, Prompt, Reply
from pytest_phonebench.settings.models import ModelEntry, Price
from pytest_phonebench.spend import Meter, Request
from pytest_phonebench.text import one_line

LONGEST_WAIT = 120  # seconds; a provider that asks for more is left for the next resume
LONGEST_BACK_OFF = 30
_BYTES_PER_TOKEN = 3
_PICTURE_TOKENS = 1600
_COMPUTER_TOKENS = 4000
_RESERVED_OUTPUT_TOKENS = 2048
_jitter = random.SystemRandom()  # pytest-randomly gives every worker's `random` the same seed


def ask(entry: ModelEntry, prompt: Prompt, meter: Meter) -> Reply:
    """Raises NotScored for a fault that is not the model's. Several threads may ask at once, each with its meter."""
    tries = 1
    while isinstance(outcome := _try(entry, prompt, meter), Fault):
        wait = _back_off(tries) if outcome.wait is None else max(outcome.wait, 0)
        if not outcome.retry or tries > entry.retries or wait > LONGEST_WAIT:
            raise NotScored(outcome.reason, _told(outcome, tries))
        sleep(wait)
        meter.waited += wait
        tries += 1
    return outcome


def _try(entry: ModelEntry, prompt: Prompt, meter: Meter) -> Reply | Fault:
    loading = monotonic()
    from pytest_phonebench.llm.wire import connect

    send, price = connect(entry, prompt), price_of(entry)
    meter.waited += monotonic() - loading
    ticket = meter.reserve(price.of(_input_tokens(prompt), min(entry.max_tokens, _RESERVED_OUTPUT_TOKENS)))
    start = monotonic()
    attempt = send()
    request = _record(attempt, prompt, price, monotonic() - start)
    meter.settle(ticket, request)
    if isinstance(attempt.outcome, Fault):
        meter.waited += request.seconds
    return attempt.outcome


def _input_tokens(prompt: Prompt) -> float:
    """A guess on the high side."""
    texts = [prompt.system, *(part for part in prompt.parts if isinstance(part, str))]
    texts += [tool.description + json.dumps(tool.parameters) for tool in prompt.tools]
    written = sum(len(text.encode(errors="replace")) for text in texts) / _BYTES_PER_TOKEN
    return written + len(prompt.pictures) * _PICTURE_TOKENS + (_COMPUTER_TOKENS if prompt.computer else 0)


def _record(attempt: Attempt, prompt: Prompt, price: Price, seconds: float) -> Request:
    request = Request(seconds=round(seconds, 3), host=one_line(attempt.host, 100))
    if attempt.tokens:
        request.input_tokens, request.output_tokens = attempt.tokens
        request.cost_usd = price.of(*attempt.tokens)
    elif price == FREE:
        request.cost_usd = 0
    if prompt.pictures:
        request.image_size = prompt.pictures[-1].size
    return request


def _back_off(tries: int) -> float:
    return min(1 << tries, LONGEST_BACK_OFF) * _jitter.uniform(0.25, 0.75)


def _told(fault: Fault, tries: int) -> str:
    notes = [f"after {tries} tries"] if tries > 1 else []
    if fault.retry and fault.wait and fault.wait > LONGEST_WAIT:
        notes.append(f"it asks for a wait of {fault.wait:.0f} s")
    return f"{fault.detail} ({'; '.join(notes)})" if notes else fault.detail
