"""Every token is billed, and the cap holds whatever a server reports."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from llm_kit import PRICE, PROMPT, Books
from provider import DROP, Http, Say, error

from pytest_phonebench.errors import NotScored
from pytest_phonebench.llm import Prompt, ask
from pytest_phonebench.results.ledger import Ledger
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter


def using(**usage):
    choice = {"finish_reason": "stop", "message": {"content": "Hello"}}
    return Http(200, {"provider": "A", "choices": [choice], "usage": usage})


def counted(sent, written, total=None, reasoning=None, **more):
    details = {"reasoning_tokens": reasoning}
    return using(
        prompt_tokens=sent, completion_tokens=written, total_tokens=total, completion_tokens_details=details, **more
    )


def gemini(**usage):
    candidate = {"content": {"role": "model", "parts": [{"text": "Hello"}]}, "finishReason": "STOP"}
    return Http(200, {"candidates": [candidate], "modelVersion": "m", "usageMetadata": usage})


def paid(provider, books, format="chat", prompt=PROMPT, **settings):
    entry = ModelEntry(**provider.entry(format, price=PRICE, retries=0, **settings))
    meter = Meter("model-a", books)
    with contextlib.suppress(NotScored):
        ask(entry, prompt, meter)
    return meter.requests


@pytest.mark.parametrize(
    ("format", "reply", "tokens"),
    [
        ("chat", counted(300, 220, 520, reasoning=200), (300, 220)),
        ("chat", counted(300, 20, 520, reasoning=200), (300, 220)),
        ("chat", counted(300, 200, 520, reasoning=20), (300, 220)),
        ("chat", counted(300, 20, 520), (300, 220)),
        ("chat", counted(300, 20, 320, reasoning=200), (300, 220)),
        ("chat", counted(300, 200, reasoning=20), (300, 220)),
        ("chat", counted(300, None, 520), (300, 220)),
        ("chat", counted(None, 220, 520), (300, 220)),
        ("chat", counted("300", 220.0), (300, 220)),
        ("chat", using(input_tokens=300, output_tokens=20, reasoning_tokens=200), (300, 220)),
        ("chat", counted(300, 20, 320, prompt_tokens_details={"cached_tokens": 200}), (300, 20)),
        ("chat", counted(100, 20, 320, prompt_tokens_details={"cached_tokens": 200}), (300, 20)),
        ("chat", counted(300, 20, 320, cache_read_input_tokens=200), (300, 20)),
        ("chat", counted(200, 20, 320, cache_creation_input_tokens=100), (300, 20)),
        ("chat", counted(100, 20, 120, cache_read_input_tokens=200), (300, 20)),
        ("openrouter", counted(300, 20, 520, reasoning=200), (300, 220)),
        ("gemini", gemini(promptTokenCount=300, candidatesTokenCount=200, thoughtsTokenCount=20), (300, 220)),
        ("chat", Http(500, {"error": "Late", "usage": {"prompt_tokens": 300, "completion_tokens": 9}}), (300, 9)),
    ],
)
def test_every_token_that_any_field_shows_is_billed_once(provider, format, reply, tokens):
    provider.play([reply])
    (request,) = paid(provider, books := Books(), format)
    assert (request.input_tokens, request.output_tokens) == tokens
    assert [request.cost_usd] == list(books.standing.values()) == [(tokens[0] * 2 + tokens[1] * 10) / 1e6]


UNKNOWN = [
    using(),
    counted(0, 0, 0),
    counted(-300, -20, -320),
    counted("many", float("nan")),
    using(total_tokens=320),
    DROP,
    error(504),
    error(500, "error parsing tool call"),
    error(400, code="data_inspection_failed"),
    Http(200, error(502).body),
]


@pytest.mark.parametrize("reply", UNKNOWN)
def test_what_is_unknown_is_booked_at_its_most(provider, reply):
    provider.play([reply])
    (request,) = paid(provider, books := Books(), prompt=Prompt("", ["語" * 1000]))
    assert request.cost_usd is None
    assert list(books.standing.values()) == books.reserved
    assert books.reserved[0] >= (3000 * 2 + 8192 * 10) / 1e6  # a token for each byte, and all of max_tokens


@pytest.mark.parametrize("reply", [counted(300, 0, 300), counted(300, -20), counted(300, None)])
def test_a_missing_count_of_the_reply_is_booked_at_max_tokens(provider, reply):
    provider.play([reply])
    (request,) = paid(provider, books := Books())
    assert (request.input_tokens, request.output_tokens, request.cost_usd) == (300, None, None)
    assert list(books.standing.values()) == [(300 * 2 + 8192 * 10) / 1e6]


def test_openrouters_own_bill_counts_against_the_budget_where_it_is_higher(provider):
    provider.play([counted(300, 20, 320, cost=0.05), counted(300, 20, 320, cost=0.0001)])
    requests = paid(provider, books := Books(), "openrouter") + paid(provider, books, "openrouter")
    assert [request.cost_usd for request in requests] == [0.0008, 0.0008]
    assert list(books.standing.values()) == [0.05, 0.0008]


@pytest.mark.parametrize("reply", [*UNKNOWN, counted(300, 20, 8492, reasoning=8172), counted(300, 8192)])
def test_the_cap_holds_for_workers_whose_every_request_costs_the_most(provider, tmp_path, reply):
    provider.play([reply])
    ledger = Ledger(tmp_path / "spend.jsonl", 0.3)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: paid(provider, ledger), range(8)))
    assert len(provider.requests) == 3  # at $0.083 each
    assert ledger.spent <= 0.3


def test_nothing_is_sent_that_could_pass_the_budget(provider, tmp_path):
    provider.play([Say("Hello")])
    meter = Meter("model-a", Ledger(tmp_path / "spend.jsonl", 0.05))
    with pytest.raises(NotScored, match=r"budget: \$0.00 of the \$0.05 .* could cost \$0.08"):
        ask(ModelEntry(**provider.entry(price=PRICE)), PROMPT, meter)
    assert not provider.requests


def test_a_server_that_bills_past_max_tokens_is_expected_to_do_so_again(provider, tmp_path):
    provider.play([counted(300, 20, 40_300)])  # $0.40
    for _ in range(4):  # each as a resumed run
        paid(provider, ledger := Ledger(tmp_path / "spend.jsonl", 1))
    assert (len(provider.requests), ledger.spent) == (2, pytest.approx(0.8012))
