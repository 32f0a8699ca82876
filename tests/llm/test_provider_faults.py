"""Every way in which a provider can fail, on the wire."""

import json
import socket
from dataclasses import replace

import pytest
from llm_kit import PRICE, PROMPT, Books
from provider import DROP, FORMATS, Http, Say, call, error

from pytest_phonebench.errors import NotScored
from pytest_phonebench.llm import Call, Reply, ask
from pytest_phonebench.llm.replies import CUT_OFF, FILTERED, MALFORMED, RAMBLED, REFUSED
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter

GOOD = call("tap", id=3)
HOSTED = {"price": PRICE, "retries": 1}


def gemini_429(quota_id):
    details = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": quota_id}]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "17s"},
    ]
    return Http(429, {"error": {"code": 429, "message": "Quota", "status": "RESOURCE_EXHAUSTED", "details": details}})


def within_200(reply):
    return Http(200, reply.body)


def worded(status, words):
    """As xAI, LM Studio and Ollama write an error."""
    return Http(status, {"error": words})


def upstream(status, reply):
    """As OpenRouter passes on a host's error."""
    return error(status, "Provider returned error", metadata={"raw": json.dumps(reply.body)})


def chat(message, finish="stop"):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", **message}}
    return Http(
        200, {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "provider": "A", "choices": [choice]}
    )


def cases(*rows):
    """Each row once for each of its formats."""
    return [
        pytest.param(format, *rest, id=f"{name}-{format}")
        for name, formats, *rest in rows
        for format in (formats.split() if isinstance(formats, str) else formats)
    ]


def asked(provider, format, meter=None, **settings):
    return ask(ModelEntry(**provider.entry(format, **HOSTED | settings)), PROMPT, meter or Meter("model-a"))


def refused(provider, format, meter=None, **settings):
    with pytest.raises(NotScored) as stopped:
        asked(provider, format, meter, **settings)
    return stopped.value


IN_FLIGHT = error(402, headers={"Retry-After": "3"}, metadata={"limit_source": "openrouter_in_flight_budget"})
FAILED = {"id": "r", "object": "response", "created_at": 1, "model": "m", "status": "failed", "output": []}
PASSING = cases(
    ("429", FORMATS, error(429), "rate-limit"),
    *((str(status), FORMATS, error(status), "provider-error") for status in (408, 500, 502, 503, 529)),
    ("dropped", FORMATS, DROP, "provider-error"),
    ("html", FORMATS, Http(200, "<html>Bad gateway</html>"), "provider-error"),
    ("html-502", FORMATS, Http(502, "<html>Bad gateway</html>"), "provider-error"),
    ("no-output-at-all", FORMATS, Say(usage=(0, 0)), "provider-error"),
    ("empty-object", FORMATS, Http(200, {}), "provider-error"),
    ("null", FORMATS, Http(200, None), "provider-error"),
    ("500-in-200", FORMATS, within_200(error(500)), "provider-error"),
    ("429-in-200", "chat openrouter", within_200(error(429)), "rate-limit"),
    ("no-choices", "chat openrouter", Http(200, chat({}).body | {"choices": []}), "provider-error"),
    ("no-candidates", "gemini", Http(200, {"candidates": []}), "provider-error"),
    ("failed", "responses", Http(200, FAILED | {"error": {"code": "server_error", "message": "x"}}), "provider-error"),
    ("finish-error", "chat openrouter", Say("Half a", finish="error"), "provider-error"),
    ("deepseek-resource", "chat openrouter", Say("Half a", finish="insufficient_system_resource"), "provider-error"),
    ("deepseek-aborted", "chat openrouter", Say("Half a", finish="aborted"), "provider-error"),
    ("vllm-abort", "chat openrouter", Say("Half a", finish="abort"), "provider-error"),
    ("zai-network", "chat openrouter", Say("Half a", finish="network_error"), "provider-error"),
    ("zai-network-400", "chat", error(400, code="1234"), "provider-error"),
    ("zai-busy", "chat", error(429, code="1302"), "rate-limit"),
    ("unheard-of-finish", "chat", Say("Half a", finish="timeout"), "provider-error"),
    ("announced-call", "chat openrouter", chat({"content": "", "tool_calls": []}, "tool_calls"), "provider-error"),
    ("hosts-own-quota", "openrouter", upstream(429, error(429, code="insufficient_quota")), "rate-limit"),
    ("in-flight-budget", "openrouter chat", IN_FLIGHT, "rate-limit"),
    ("gemini-per-minute", "gemini", gemini_429("GenerateRequestsPerMinutePerProjectPerModel"), "rate-limit"),
)


@pytest.mark.parametrize(("format", "fault", "reason"), PASSING)
def test_a_passing_fault_is_tried_again_and_then_not_scored(provider, format, fault, reason):
    provider.play([fault, GOOD])
    assert asked(provider, format).calls == [Call("tap", {"id": 3})]
    provider.play([fault])
    assert refused(provider, format).reason == reason
    assert len(provider.requests) == 2  # the SDK added no tries of its own


LOW_CREDIT = error(400, "Your credit balance is too low to access the Anthropic API.", type="invalid_request_error")
BAD_KEY = error(
    400,
    "API key not valid. Please pass a valid API key.",
    status="INVALID_ARGUMENT",
    details=[{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}],
)
KEY_LIMIT = error(403, "Budget used up", metadata={"limit_source": "openrouter_key_limit"})
LLAMA_NO_IMAGES = "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj"
XAI_SPENT = "Your team has either used all available credits or reached its monthly spending limit."
LASTING = cases(
    ("zai-unpaid", "chat", error(429, "Please recharge.", code="1113"), "quota", "Please recharge"),
    ("zai-weekly", "chat", error(429, code="1310"), "quota", "add credit"),
    ("zai-locked", "chat", error(429, "Locked", code="1112"), "auth", "Locked"),
    ("zai-unknown-model", "chat", error(400, code="1211"), "auth", "check the id"),
    ("qwen-free-tier", "chat", error(403, code="AllocationQuota.FreeTierOnly"), "quota", "add credit"),
    *((f"xai-spent-{status}", "chat", worded(status, XAI_SPENT), "quota", XAI_SPENT) for status in (403, 429)),
    ("xai-bad-key", "chat", worded(400, "Incorrect API key provided: xa***"), "auth", "api_key_env"),
    ("studio-route", "chat", worded(200, "Unexpected endpoint or method. (POST /x)"), "auth", "and the base_url"),
    ("studio-image", "chat", worded(400, "Model does not support images."), "provider-error", "images: false"),
    ("vllm-image", "chat", error(400, "a is not a multimodal model"), "provider-error", "images: false"),
    ("deepseek-image", "chat", error(400, "unknown variant `image_url`"), "provider-error", "images: false"),
    ("ollama-tools", "chat", error(400, "a:1b does not support tools"), "provider-error", "must take tool calls"),
    ("402", FORMATS, error(402), "quota", "add credit"),
    ("402-in-200", "chat openrouter", within_200(error(402)), "quota", "add credit"),
    ("openai-quota", "chat responses", error(429, code="insufficient_quota"), "quota", "add credit"),
    ("kimi-quota", "chat", error(429, type="exceeded_current_quota_error"), "quota", "add credit"),
    ("low-credit", "anthropic", LOW_CREDIT, "quota", "too low"),
    ("gemini-daily", "gemini", gemini_429("GenerateRequestsPerDayPerProjectPerModel"), "quota", "add credit"),
    ("qwen-unpaid", "chat", error(400, code="Arrearage"), "quota", "add credit"),
    ("403-balance", "chat", error(403, "Your account balance is insufficient"), "quota", "balance"),
    ("403-key-limit", "openrouter", KEY_LIMIT, "quota", "raise the limit"),
    ("403-key-limit-in-words", "openrouter", error(403, "Key limit exceeded (total limit)"), "quota", "Key limit"),
    ("401", FORMATS, error(401), "auth", "api_key_env"),
    ("401-in-200", "chat openrouter", within_200(error(401)), "auth", "api_key_env"),
    ("403", FORMATS, error(403, "Forbidden"), "auth", "Forbidden"),
    ("gemini-bad-key", "gemini", BAD_KEY, "auth", "not valid"),
    ("404", FORMATS, error(404), "auth", "check the id"),
    ("unknown-id", "openrouter", error(400, "lab/model-a is not a valid model ID"), "auth", "check the id"),
    ("400", FORMATS, error(400, "tools[0] is odd"), "provider-error", "tools[0] is odd"),
    ("upstream-400", "openrouter", error(400, metadata={"raw": "no such field"}), "provider-error", "no such field"),
    (
        "llama-image",
        "chat",
        error(500, LLAMA_NO_IMAGES, type="server_error"),
        "provider-error",
        "images: false",
    ),
    (
        "no-image-host",
        "openrouter",
        error(404, "No endpoints found that support image input"),
        "provider-error",
        "images: false",
    ),
)


@pytest.mark.parametrize(("format", "fault", "reason", "told"), LASTING)
def test_a_lasting_fault_is_not_tried_again(provider, format, fault, reason, told):
    provider.play([fault, GOOD])
    stopped = refused(provider, format)
    assert (stopped.reason, len(provider.requests)) == (reason, 1)
    assert told in stopped.detail


FLAGGED = error(403, "Flagged", metadata={"reasons": ["violence"], "flagged_input": "Tap it."})
REFUSAL = {"type": "message", "id": "m", "role": "assistant", "content": [{"type": "refusal", "refusal": "No."}]}
THE_MODELS = cases(
    ("cut-off", FORMATS, Say("I will", [("tap", {"id": 3})], finish="length"), CUT_OFF),
    ("bad-json", "chat openrouter responses", Say(calls=[("tap", '{"id": ')]), MALFORMED),
    ("not-an-object", "chat openrouter responses anthropic", Say(calls=[("tap", "[3]")]), MALFORMED),
    ("deep-json", "chat", Say(calls=[("tap", "[" * 100_000)]), MALFORMED),
    ("gemini-malformed", "gemini openrouter", Say(finish="MALFORMED_FUNCTION_CALL"), MALFORMED),
    ("groq-malformed", "chat", error(400, code="tool_use_failed"), MALFORMED),
    ("llama-malformed", "chat", error(500, "Failed to parse tool call arguments as JSON"), MALFORMED),
    ("filter", "chat openrouter responses gemini", Say(calls=[("tap", {"id": 3})], finish="content_filter"), FILTERED),
    ("prompt-blocked", "gemini", Http(200, {"promptFeedback": {"blockReason": "SAFETY"}}), FILTERED),
    ("moderation", "openrouter", FLAGGED, FILTERED),
    ("qwen-inspection", "chat", error(400, code="data_inspection_failed"), FILTERED),
    ("refusal", "chat openrouter", chat({"refusal": "No."}), REFUSED),
    ("refusal", "responses", Say(raw=[REFUSAL]), REFUSED),
    ("refusal", "anthropic", Say("No.", finish="refusal"), REFUSED),
    ("ollama-malformed", "chat", error(500, "error parsing tool call: raw='maximum context length'"), MALFORMED),
    ("ollama-xml", "chat", worded(500, "XML syntax error on line 1: element <a> closed by </b>"), MALFORMED),
    ("llama-unparsed", "chat", error(500, "The model produced output that does not match the format"), MALFORMED),
    ("broken-call-in-text", "chat", Say('<tool_call>{"name": "tap", "arguments": {"id": }</tool_call>'), MALFORMED),
    ("vllm-repetition", "chat", Say("so so so", finish="repetition"), RAMBLED),
    ("zai-filter", "chat", error(400, code="1301"), FILTERED),
    ("zai-sensitive", "chat openrouter", Say("Half a", finish="sensitive"), FILTERED),
    ("deepseek-filter", "chat", error(400, "Content Exists Risk", code="invalid_request_error"), FILTERED),
    ("kimi-filter", "chat", error(400, type="content_filter"), FILTERED),
    ("xai-filter", "chat", worded(403, "Content violates usage guidelines. Failed check: SAFETY_CHECK"), FILTERED),
    ("hosts-filter", "openrouter", upstream(502, error(400, code="1301")), FILTERED),
    ("xai-end-turn", "chat", Say("Done.", finish="end_turn"), ""),
    ("words-only", FORMATS, Say("Error 429: rate limit exceeded, insufficient_quota"), ""),
    ("silence", FORMATS, Say(), ""),
)


@pytest.mark.parametrize(("format", "reply", "problem"), THE_MODELS)
def test_the_models_own_failure_is_no_way_out(provider, format, reply, problem):
    provider.play([reply, GOOD])
    answer = asked(provider, format)
    assert (answer.problem, list(answer.calls), len(provider.requests)) == (problem, [], 1)


# As llama-server 9222 sent it.
LLAMA_OVERFLOW = error(
    400,
    "request (5010 tokens) exceeds the available context size (4096 tokens), try increasing it",
    type="exceed_context_size_error",
    n_prompt_tokens=5010,
    n_ctx=4096,
)
GEMINI_OVERFLOW = "The input token count (9) exceeds the maximum number of tokens allowed (8)."
OVERFLOWS = cases(
    ("openai", "chat openrouter responses", error(400, code="context_length_exceeded")),
    ("claude", "anthropic", error(400, "prompt is too long: 9 tokens > 8 maximum", type="invalid_request_error")),
    ("in-reply", "anthropic chat openrouter", Say("Half", finish="model_context_window_exceeded")),
    ("gemini", "gemini", error(400, GEMINI_OVERFLOW, status="INVALID_ARGUMENT")),
    ("llama", "chat", LLAMA_OVERFLOW),
    ("llama-in-reply", FORMATS, Say("Half", finish="length", usage=(4074, 22))),
    ("ollama", "chat", error(400, "prompt too long; exceeded max context length by 9 tokens")),
    ("vllm", "chat", Http(400, {"object": "error", "message": "9 cannot be greater than max_model_len=8"})),
    ("studio", "chat", worded(400, "Trying to keep the first 6547 tokens when context overflows.")),
    ("studio-in-200", "chat", worded(200, "Context size has been exceeded.")),
    ("zai", "chat", error(400, code="1261")),
    ("kimi", "chat", error(400, "Invalid request: Your request exceeded model token limit: 8")),
    ("qwen", "chat", error(400, "Range of input length should be [1, 8]", code="InvalidParameter")),
    ("xai", "chat", worded(400, "This model's maximum prompt length is 8 but the request contains 9 tokens")),
    ("hosts", "openrouter", upstream(400, LLAMA_OVERFLOW)),
)


@pytest.mark.parametrize(("format", "reply"), OVERFLOWS)
def test_a_full_window_comes_back_as_a_reply_that_says_so(provider, format, reply):
    provider.play([reply, GOOD])
    answer = asked(provider, format)
    assert (answer.overflow, list(answer.calls), len(provider.requests)) == (True, [], 1)
    assert "context window" in answer.problem


def test_a_reply_that_uses_up_max_tokens_is_the_models_whatever_the_window(provider):
    provider.play([Say("So", finish="length", usage=(3596, 500))])
    assert asked(provider, "chat", max_tokens=500) == Reply("So", problem=CUT_OFF)


@pytest.mark.parametrize(
    ("first", "second", "overflow"),
    [(4096, 4096, True), (2050, 2050, True), (4095, 2050, True), (4096, 4176, False), (4096, None, False)],
)
def test_a_prompt_that_was_silently_cut_is_told_from_one_of_just_that_length(provider, first, second, overflow):
    provider.play([replace(GOOD, usage=(first, 9)), replace(GOOD, usage=(second, 9)) if second else LLAMA_OVERFLOW])
    answer = asked(provider, "chat")
    assert (answer.overflow, bool(answer.calls), len(provider.requests)) == (overflow, not overflow, 2)


IN_THE_CHOICE = {"choices": [{"finish_reason": "error", "error": {"code": 502, "message": "Out of quinces"}}]}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "reply",
    [
        worded(200, "Out of quinces"),
        worded(500, "Out of quinces"),
        Http(200, {"code": 7, "msg": "Out of quinces"}),
        Http(200, {"choices": "Out of quinces"}),
        Http(200, IN_THE_CHOICE),
        Http(200, "Out of quinces"),
        Http(422, {"detail": [{"msg": "Out of quinces"}]}),
    ],
)
def test_a_servers_own_words_reach_the_user(provider, format, reply):
    provider.play([reply])
    detail = refused(provider, format).detail
    assert "Out of quinces" in detail
    assert "validation" not in detail


@pytest.mark.parametrize("format", FORMATS)
def test_retry_after_is_kept_to_and_is_not_the_models_time(provider, format, waits):
    provider.play([error(429, headers={"Retry-After": "7"}), GOOD])
    asked(provider, format, meter := Meter("model-a"))
    assert waits == [7]
    assert meter.waited >= 7 + meter.requests[0].seconds


def test_geminis_retry_info_is_kept_to(provider, waits):
    provider.play([gemini_429("GenerateRequestsPerMinutePerProjectPerModel"), GOOD])
    asked(provider, "gemini")
    assert waits == [17]


def test_a_very_long_wait_is_left_for_the_resume(provider, waits):
    provider.play([error(429, headers={"Retry-After": "3600"}), GOOD])
    stopped = refused(provider, "chat")
    assert (stopped.reason, waits) == ("rate-limit", [])
    assert "3600 s" in stopped.detail


def test_back_off_grows_to_a_ceiling(provider, waits):
    provider.play([error(503)])
    assert "after 8 tries" in refused(provider, "chat", retries=7).detail
    assert waits[0] < 2 <= waits[2] < 7.5 <= waits[6] < 30


def test_qwens_insufficient_quota_clears_in_a_minute(provider, waits):
    provider.play([error(429, "Allocated quota exceeded", code="insufficient_quota"), GOOD])
    assert asked(provider, "chat", model="qwen-a").calls
    assert waits == [60]


@pytest.mark.parametrize("format", FORMATS)
def test_a_trickle_ends_at_the_deadline_and_stays_on_the_books(provider, format):
    provider.play([Say(trickle=True)])
    meter = Meter("model-a", books := Books())
    stopped = refused(provider, format, meter, timeout=0.15, retries=0)
    assert stopped.reason == "provider-error"
    assert "timed out" in stopped.detail
    assert meter.requests[0].cost_usd is None
    assert list(books.standing.values()) == books.reserved != []


@pytest.mark.parametrize("format", FORMATS)
def test_a_server_that_is_down_costs_nothing(format):
    with socket.socket() as deaf:  # ours, and never listening
        deaf.bind(("127.0.0.1", 0))
        model = {"chat": "model-a", "responses": "openai:a", "gemini": "google:a"}.get(format, f"{format}:lab/a")
        entry = ModelEntry(model=model, base_url=f"http://127.0.0.1:{deaf.getsockname()[1]}", **HOSTED)
        with pytest.raises(NotScored, match="provider-error"):
            ask(entry, PROMPT, meter := Meter("model-a"))
    assert [request.cost_usd for request in meter.requests] == [0, 0]
