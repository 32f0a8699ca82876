"""One try at a request, through the model library, on an event loop that all threads share."""

import asyncio
import threading
from collections.abc import Callable
from functools import cache, partial

from pydantic_ai import BinaryContent, ModelRequest, ModelSettings, ToolDefinition, UserPromptPart
from pydantic_ai.computer_use import COMPUTER_KIND
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.native_tools import ComputerTool

from pytest_phonebench.llm.catalog import key_of
from pytest_phonebench.llm.faults import read_error
from pytest_phonebench.llm.messages import Attempt, Picture, Prompt, Tool
from pytest_phonebench.llm.replies import encodable, read_response
from pytest_phonebench.llm.routes import model_for
from pytest_phonebench.settings.models import ModelEntry

_setting_up = threading.Lock()


def connect(entry: ModelEntry, prompt: Prompt) -> Callable[[], Attempt]:
    """Do the slow loading, and give the function that sends the request."""
    with _setting_up:
        return partial(_send, _loop(), model_for(entry, key_of(entry)), entry, prompt)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Connections belong to the loop that opened them, so there is one for the life of the process."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="phonebench-llm", daemon=True).start()
    return loop


def _send(loop: asyncio.AbstractEventLoop, model: Model, entry: ModelEntry, prompt: Prompt) -> Attempt:
    message = ModelRequest([UserPromptPart(list(map(_content, prompt.parts)))], instructions=encodable(prompt.system))
    request = model_request(
        model, [message], model_settings=_settings(entry), model_request_parameters=_tools(model, entry, prompt)
    )
    pending = asyncio.run_coroutine_threadsafe(request, loop)
    try:
        error = pending.exception()  # of any class: an SDK that is handed an odd body can raise anything
    finally:
        pending.cancel()  # after Ctrl-C
    return read_error(error, entry) if error else read_response(pending.result())


def _content(part: str | Picture) -> str | BinaryContent:
    return encodable(part) if isinstance(part, str) else BinaryContent(part.png, media_type="image/png")


def _settings(entry: ModelEntry) -> ModelSettings:
    settings = ModelSettings(
        max_tokens=entry.max_tokens,
        max_retries=0,  # the SDKs' own retries would go unmetered
        timeout=entry.timeout,
        request_timeout=entry.timeout,
        framing_announcement="never",  # else some models get a longer prompt than others
    )
    if entry.thinking:
        settings["thinking"] = entry.thinking
    if entry.temperature is not None:
        settings["temperature"] = entry.temperature
    return settings


def _tools(model: Model, entry: ModelEntry, prompt: Prompt) -> ModelRequestParameters:
    tools, computer = list(map(_definition, prompt.tools)), prompt.computer
    if not computer:
        return ModelRequestParameters(function_tools=tools)
    if computer.provider != entry.provider or ComputerTool not in model.profile.get("supported_native_tools", ()):
        return ModelRequestParameters(function_tools=[*map(_definition, computer.stand_ins), *tools])
    return ModelRequestParameters(
        function_tools=[ToolDefinition(name="computer", tool_kind=COMPUTER_KIND.id), *tools],
        native_tools=[ComputerTool(display_size=prompt.pictures[-1].size)],
    )


def _definition(tool: Tool) -> ToolDefinition:
    return ToolDefinition(
        name=tool.name, description=tool.description, parameters_json_schema=tool.parameters, strict=False
    )
