"""Each vendor's computer-use replies, built from its SDK's own types."""

from anthropic.types.beta import BetaComputerToolUseBlock, BetaToolUseBlock
from google.genai import types as gemini_types
from openai.types.responses import ResponseComputerToolCall
from provider import Say
from pydantic import TypeAdapter

# The library sends a native tool only to the models that it knows to have one, and it knows them by name.
CLAUDE = "anthropic:claude-opus-5-scripted"
OLDER_CLAUDE = "anthropic:claude-sonnet-4-6-scripted"
OPENAI = "openai:gpt-5.5-scripted"
GEMINI = "google:gemini-4-scripted"
_TOOLSET_BLOCK = TypeAdapter(BetaComputerToolUseBlock)


def _wire(model):
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


def claude(*actions):
    blocks = [
        {"type": "tool_use", "id": f"t{index}", "toolset_name": "computer", "name": name, "input": args}
        for index, (name, args) in enumerate(actions)
    ]
    return Say(raw=[_wire(_TOOLSET_BLOCK.validate_python(block)) for block in blocks])


def older_claude(*actions):
    blocks = [
        BetaToolUseBlock(type="tool_use", id=f"t{index}", name="computer", input={"action": name, **args})
        for index, (name, args) in enumerate(actions)
    ]
    return Say(raw=list(map(_wire, blocks)))


def openai(*actions, checks=()):
    item = ResponseComputerToolCall(
        type="computer_call",
        id="cu_1",
        call_id="call_1",
        status="completed",
        pending_safety_checks=list(checks),
        actions=[{"type": name, **args} for name, args in actions],
    )
    return Say(raw=[_wire(item)])


def gemini(*actions):
    return Say(raw=[_wire(gemini_types.Part.from_function_call(name=name, args=args)) for name, args in actions])


def qwen(*actions):
    return Say(calls=[("mobile_use", {"action": name, **args}) for name, args in actions])


def functions(*actions):
    return Say(calls=list(actions))


# A way to reach a vocabulary: the wire format, the entry's settings, and the form of its replies.
ROUTES = {
    "claude": ("anthropic", {"vocabulary": "claude", "model": CLAUDE}, claude),
    "claude-older": ("anthropic", {"vocabulary": "claude", "model": OLDER_CLAUDE}, older_claude),
    "claude-routed": ("openrouter", {"vocabulary": "claude"}, functions),
    "openai": ("responses", {"vocabulary": "openai", "model": OPENAI}, openai),
    "openai-routed": ("openrouter", {"vocabulary": "openai"}, functions),
    "gemini": ("gemini", {"vocabulary": "gemini", "model": GEMINI}, gemini),
    "gemini-routed": ("openrouter", {"vocabulary": "gemini"}, functions),
    "qwen": ("chat", {"vocabulary": "qwen"}, qwen),
}
