"""A response that arrived: the model's reply, usable or not, or an outage dressed as one."""

import json
from typing import Any

from pydantic_ai import ModelResponse, ToolCallPart

from pytest_phonebench.llm.messages import Attempt, Call, Fault, Reply
from pytest_phonebench.text import LONGEST, one_line

FILTERED = "content filter: the provider blocked the request or its reply"
REFUSED = "refusal: the model declined to go on"
CUT_OFF = "the reply was cut off at the token limit; be briefer"
MALFORMED = f"the tool call was malformed; its arguments must be one JSON object of at most {LONGEST:,} characters"
UNCONFIRMED = "safety check: the provider wants a person to confirm this action, and nobody is here to do so"

_BAD_CALLS = frozenset({"MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS", "MALFORMED_RESPONSE"})
_OUTAGES = frozenset({"error", "insufficient_system_resource", "aborted", "failed", "cancelled"})


def encodable(text: str) -> str:
    """Without lone surrogates, which no request can carry."""
    return text.encode(errors="replace").decode()


def read_response(response: ModelResponse) -> Attempt:
    details, usage = response.provider_details or {}, response.usage
    counted = usage.input_tokens > 0 and usage.output_tokens >= 0  # a reply without usage reads as 0
    tokens = (usage.input_tokens, usage.output_tokens) if counted else None
    return Attempt(_outcome(response, details), tokens, details.get("downstream_provider") or "")


def _outcome(response: ModelResponse, details: dict[str, Any]) -> Reply | Fault:
    finish, native = response.finish_reason, str(details.get("finish_reason") or "")
    text = encodable((response.text or str(details.get("refusal") or ""))[:LONGEST])
    if native in _BAD_CALLS:
        return Reply(text, problem=MALFORMED)
    if native == "model_context_window_exceeded":
        return Fault("provider-error", "the request filled the model's context window")
    nothing = not (text or response.tool_calls or response.usage.output_tokens) and finish in (None, "stop")
    if finish == "error" or native in _OUTAGES or (not finish and not response.parts) or nothing:
        return Fault("provider-error", f"the reply broke off ({one_line(native or finish or 'empty')})", retry=True)
    if finish == "content_filter":
        return Reply(text, problem=REFUSED if "refusal" in details or native == "refusal" else FILTERED)
    if finish == "length":
        return Reply(text, problem=CUT_OFF)
    try:
        calls = [_call(part) for part in response.tool_calls]
    except (ValueError, RecursionError):
        return Reply(text, problem=MALFORMED)
    return Reply(text, problem=UNCONFIRMED) if any(map(_needs_a_person, calls)) else Reply(text, calls)


def _call(part: ToolCallPart) -> Call:
    """The call as the model made it, also where the library has translated a computer-use call."""
    details, name, args = part.provider_details or {}, part.tool_name, part.args
    if "computer_block" in details:
        name, args = details["computer_block"]["name"], details["computer_block"]["input"]
    elif "computer_call" in details:
        args = details["computer_call"]
    parsed = json.loads(args or "{}") if isinstance(args, str) else args or {}
    written = json.dumps(parsed, ensure_ascii=False)
    if not isinstance(parsed, dict) or len(written) > LONGEST:  # shortening could turn a wrong answer into a right one
        raise ValueError(MALFORMED)
    return Call(encodable(str(name)), json.loads(encodable(written)))


def _needs_a_person(call: Call) -> bool:
    decision = call.args.get("safety_decision")
    asked = isinstance(decision, dict) and decision.get("decision") in ("require_confirmation", "blocked")
    return asked or bool(call.args.get("pending_safety_checks"))
