"""What is sent, what it costs, and where keys may go."""

import base64
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from llm_kit import PRICE, PROMPT, TAP, Books, png
from provider import DROP, FORMATS, Http, Provider, Say, call, error

from pytest_phonebench.errors import NotScored
from pytest_phonebench.llm import Call, Prompt, ask, picture, routes
from pytest_phonebench.settings import models
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter

KEY = "sk-never-shown-0123"
VENDOR_KEYS = ["OPENROUTER_API_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "GEMINI_API_KEY"]
every_format = pytest.mark.parametrize("format", FORMATS)


def metered(entry, prompt=PROMPT, books=None):
    ask(ModelEntry(**entry), prompt, meter := Meter("model-a", books))
    return meter


@every_format
def test_text_images_and_a_tool_arrive(provider, format):
    provider.play([Say("Here.", [("tap", {"id": 3})])])
    first, second = picture(png((30, 20))), picture(png((1179, 2556)))
    meter = Meter("model-a")
    entry = ModelEntry(**provider.entry(format, price=PRICE))
    reply = ask(entry, Prompt("Be fair.", ["One:", first, "Two:", second], [TAP]), meter)
    (seen,), (request,) = provider.requests, meter.requests
    assert (seen.system, seen.text, seen.images) == ("Be fair.", "One:\nTwo:", [first.png, second.png])
    assert seen.tools["tap"]["properties"] == TAP.parameters["properties"]
    assert (reply.text, reply.calls) == ("Here.", [Call("tap", {"id": 3})])
    assert (request.input_tokens, request.output_tokens, request.image_size) == (100, 20, (590, 1280))
    assert request.cost_usd == pytest.approx(0.0004)
    assert request.host == ("Host A" if format == "openrouter" else "")


@every_format
def test_every_try_is_booked(provider, format):
    provider.play([error(429), DROP, error(504), Say("Hello", usage=None), Say("Hello")])
    entry, books = provider.entry(format, price=PRICE), Books()
    requests = metered(entry, books=books).requests + metered(entry, books=books).requests
    assert [request.cost_usd for request in requests] == [0, None, None, None, pytest.approx(0.0004)]
    assert requests[3].input_tokens is None
    estimate = books.reserved[0]
    assert estimate > 0.0004
    assert list(books.standing.values()) == [0, estimate, estimate, estimate, pytest.approx(0.0004)]


def test_a_free_model_costs_nothing_even_without_usage(provider):
    provider.play([Say("Hello", usage=None)])
    (request,) = metered(provider.entry(), books=(books := Books())).requests
    assert (request.cost_usd, request.input_tokens, books.reserved) == (0, None, [])


def test_cached_tokens_are_charged_at_the_list_price(provider):
    usage = {"input_tokens": 100, "cache_read_input_tokens": 900, "output_tokens": 20}
    provider.play([Http(200, {"id": "m", "model": "m", "content": [], "stop_reason": "end_turn", "usage": usage})])
    (request,) = metered(provider.entry("anthropic", price=PRICE)).requests
    assert (request.input_tokens, request.cost_usd) == (1000, pytest.approx(0.0022))


@every_format
def test_threads_get_their_own_replies(provider, format):
    provider.play(lambda seen: call("tap", id=int(seen.text)))
    entry = ModelEntry(**provider.entry(format))
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda number: ask(entry, Prompt("", [str(number)], [TAP]), Meter("judge")), range(12))
    assert [reply.calls[0].args["id"] for reply in replies] == list(range(12))


def test_the_settings_reach_the_provider(provider):
    provider.play([Say("Hello")])
    metered(provider.entry("openrouter", host="host-a", max_tokens=99, temperature=0.5, thinking="low"))
    metered(provider.entry("responses"))
    routed, direct = (seen.body for seen in provider.requests)
    assert routed["provider"] == {"only": ["host-a"], "allow_fallbacks": False}
    assert (routed["max_tokens"], routed["temperature"], routed["reasoning"]["effort"]) == (99, 0.5, "low")
    assert (routed["tool_choice"], direct["store"]) == ("auto", False)
    assert "temperature" not in direct


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("effort", ["minimal", "low", "xhigh"])
def test_the_stated_effort_is_the_one_that_is_sent(provider, effort):
    provider.play([Say("Hello")])
    for format in "openrouter", "chat":
        metered(provider.entry(format, thinking=effort))
    routed, compatible = (seen.body for seen in provider.requests)
    assert (routed["reasoning"], compatible["reasoning_effort"]) == ({"effort": effort, "enabled": True}, effort)


@pytest.mark.parametrize(
    ("model", "field"),
    [
        *((model, "max_tokens") for model in ("deepseek-chat", "glm-5", "openai/gpt-oss-20b", "olmo-3")),
        *((model, "max_completion_tokens") for model in ("gpt-5.1", "openai/o3")),
    ],
)
def test_a_compatible_server_gets_the_limit_in_the_field_that_it_reads(provider, model, field):
    provider.play([Say("Hello")])
    metered(provider.entry(model=model, max_tokens=500))
    assert {name: value for name, value in provider.requests[0].body.items() if "tokens" in name} == {field: 500}


@pytest.mark.filterwarnings("ignore:Sampling parameters")
def test_a_temperature_is_left_out_for_a_model_that_refuses_it_while_reasoning(provider):
    provider.play([Say("Hello")])
    metered(provider.entry("openrouter", model="openrouter:openai/gpt-5.1", thinking="low", temperature=0.5))
    assert "temperature" not in provider.requests[0].body


def test_openais_tools_are_not_made_strict_behind_openrouter(provider):
    provider.play([Say("Hello")])
    metered(provider.entry("openrouter", model="openrouter:openai/gpt-5.1"))
    assert provider.requests[0].body["tools"][0]["function"]["strict"] is False


@every_format
def test_a_long_limit_changes_nothing_else(provider, format):
    provider.play([Say("Hello")])
    (request,) = metered(provider.entry(format, max_tokens=100_000)).requests
    assert (request.input_tokens, request.output_tokens) == (100, 20)


@every_format
def test_a_vendors_key_stays_away_from_another_address(provider, format, monkeypatch):
    for name in [*VENDOR_KEYS, "ANTHROPIC_AUTH_TOKEN", "OPENAI_ADMIN_KEY"]:
        monkeypatch.setenv(name, KEY)
    for name in ("ANTHROPIC_CUSTOM_HEADERS", "OPENAI_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, f"X-Gateway-Key: {KEY}")
    routes.model_for.cache_clear()
    provider.play([Say("Hello")])
    metered(provider.entry(format))
    assert KEY not in str(provider.requests)


@every_format
def test_the_named_key_is_sent_and_never_shown(provider, format, monkeypatch, caplog):
    monkeypatch.setenv("LOCAL_KEY", f"{KEY}\n")
    provider.play([error(401, f"Incorrect key: {KEY}")])
    with caplog.at_level(logging.DEBUG), pytest.raises(NotScored) as stopped:
        metered(provider.entry(format, api_key_env="LOCAL_KEY"))
    assert {KEY, f"Bearer {KEY}"} & set(provider.requests[0].headers.values())
    assert stopped.value.detail == "HTTP 401: Incorrect key: ***; check the key in LOCAL_KEY"
    assert KEY not in caplog.text
    assert stopped.value.__context__ is None


@pytest.mark.parametrize(
    ("format", "variable"),
    [
        ("openrouter", "OPENROUTER_API_KEY"),
        ("responses", "OPENAI_API_KEY"),
        ("anthropic", "ANTHROPIC_API_KEY"),
        ("gemini", "GOOGLE_API_KEY"),
        ("gemini", "GEMINI_API_KEY"),
    ],
)
def test_a_vendors_key_goes_to_the_vendor_whatever_the_environment_says(provider, format, variable, monkeypatch):
    provider.play([Say("Hello")])
    entry = provider.entry(format)
    monkeypatch.setitem(models.PROVIDERS, entry["model"].partition(":")[0], entry["base_url"])
    monkeypatch.setenv(variable, KEY)
    for name in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"):
        monkeypatch.setenv(name, f"{provider.url}/elsewhere")
    metered({"model": entry["model"]})
    (seen,) = provider.requests
    assert seen.format == format
    assert KEY in str(seen.headers)


@every_format
def test_credentials_in_the_address_are_sent_and_never_shown(provider, format, caplog):
    provider.play([error(400, "no: pass word and query-secret")])
    url = provider.entry(format)["base_url"].replace("//", "//me:pass%20word@") + "?key=query-secret"
    entry = ModelEntry(**provider.entry(format, base_url=url))
    with caplog.at_level(logging.DEBUG), pytest.raises(NotScored) as stopped:
        ask(entry, PROMPT, Meter("model-a"))
    (seen,) = provider.requests
    assert seen.headers["authorization"] == "Basic " + base64.b64encode(b"me:pass word").decode()
    assert seen.path.endswith("?key=query-secret")
    assert stopped.value.detail.endswith("no: *** and ***")
    assert "query-secret" not in caplog.text + repr(entry)


def test_loopback_goes_past_the_proxy(provider, monkeypatch):
    with Provider([error(502)]) as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        provider.play([Say("Hello")])
        for format in FORMATS:
            metered(provider.entry(format, base_url=f"{provider.url}/{format}/unproxied"))
    assert (len(provider.requests), proxy.requests) == (len(FORMATS), [])


def test_libraries_load_only_when_they_are_needed(provider):
    provider.play([Say("Hello")])
    script = f"""
import sys
from pytest_phonebench.agents import estimate, model, roster
from pytest_phonebench.llm import Prompt, ask
from pytest_phonebench.settings import Settings
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter

def loaded():
    print(*sys.modules.keys() & "PIL genai_prices pydantic_ai openai anthropic google.genai".split())

roster.choose("all", Settings(models={{"a": {{"model": "openai:model-a"}}}}), None, True)
loaded()
ask(ModelEntry(**{provider.entry()!r}), Prompt("", ["Hello"]), Meter("a"))
loaded()
"""
    before, after = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert before == ""
    assert set(after.split()) - {"genai_prices"} == {"pydantic_ai", "openai"}
