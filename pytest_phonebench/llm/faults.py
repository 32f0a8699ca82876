"""What an error from a provider means: try again, stop the model, or count it against the model after all."""

from dataclasses import dataclass
from typing import Any

from pydantic_ai import exceptions as kinds

from pytest_phonebench.llm.catalog import key_names
from pytest_phonebench.llm.messages import Attempt, Fault, Reply
from pytest_phonebench.llm.replies import FILTERED, MALFORMED
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.text import one_line

_UNPAID = frozenset({"Arrearage", "insufficient_quota", "exceeded_current_quota_error"})
_SPENT = ("limit exceeded", "balance", "credit", "quota")  # in a 403
_FILTERS = frozenset({"content_filter", "content_policy_violation", "data_inspection_failed", "DataInspectionFailed"})
_NO_IMAGES = ("image input is not supported", "support image input")
_MINUTE = 60


@dataclass(frozen=True)
class _Error:
    """The parts of an error body on which the formats agree."""

    cause: BaseException
    status: int | None
    codes: frozenset[str]
    message: str
    metadata: dict[str, Any]

    def says(self, *phrases: str) -> bool:
        """For the few cases to which a provider gives no code."""
        return any(phrase in self.message.lower() for phrase in phrases)

    def __str__(self) -> str:
        return f"HTTP {self.status}: {self.message}" if self.status else self.message


def read_error(cause: BaseException, entry: ModelEntry) -> Attempt:
    error = _parsed(cause)
    if error.codes & _FILTERS or (error.status == 403 and {"flagged_input", "reasons"} & error.metadata.keys()):
        return Attempt(Reply(problem=FILTERED), (0, 0))
    # Groq and llama-server parse the model's tool call themselves, and report its mistake as their own.
    if "tool_use_failed" in error.codes or error.says("failed to parse tool call"):
        return Attempt(Reply(problem=MALFORMED))
    fault = _rate_limit(error, entry) or _stop(error, entry) or _failure(error)
    return Attempt(fault, (0, 0) if _turned_away(error) else None)


def _rate_limit(error: _Error, entry: ModelEntry) -> Fault | None:
    wait = getattr(error.cause, "retry_after", None)
    if error.metadata.get("limit_source") == "openrouter_in_flight_budget":
        return Fault("rate-limit", str(error), retry=True, wait=wait)
    alibaba = not entry.provider and ("aliyuncs.com" in entry.address or "qwen" in entry.name.lower())
    if alibaba and error.status == 429 and "insufficient_quota" in error.codes:  # its tokens per minute
        return Fault("rate-limit", str(error), retry=True, wait=wait or _MINUTE)
    if (error.status == 429 or isinstance(error.cause, kinds.ModelRateLimitError)) and not _unpaid(error):
        return Fault("rate-limit", str(error), retry=True, wait=wait)
    return None


def _unpaid(error: _Error) -> bool:
    if error.status == 402 or error.codes & _UNPAID or isinstance(error.cause, kinds.ModelQuotaExceededError):
        return True
    return error.status == 403 and ("limit_source" in error.metadata or error.says(*_SPENT))


def _stop(error: _Error, entry: ModelEntry) -> Fault | None:
    if _unpaid(error):
        return Fault("quota", f"{error}; add credit or raise the limit at the provider")
    if error.status == 401 or isinstance(error.cause, kinds.ModelAuthenticationError):
        names = key_names(entry)
        fix = f"check the key in {' or '.join(names)}" if names else "name the key's variable in api_key_env"
        return Fault("auth", f"{error}; {fix}")
    if error.says(*_NO_IMAGES):
        return Fault("provider-error", f"{error}; set `images: false` for this model")
    if isinstance(error.cause, kinds.ModelNotFoundError) or error.says("is not a valid model id"):
        return Fault("auth", f"{error}; check the id {entry.model}{' and the base_url' if entry.base_url else ''}")
    return None


def _failure(error: _Error) -> Fault:
    if isinstance(error.cause, kinds.ModelContextWindowExceededError) or "exceed_context_size_error" in error.codes:
        return Fault("provider-error", f"the request does not fit the model's context window: {error}")
    if isinstance(error.cause, kinds.ModelRequestRejectedError):
        return Fault("provider-error", f"the request was rejected: {error}")
    return Fault("provider-error", str(error), retry=True, wait=getattr(error.cause, "retry_after", None))


def _turned_away(error: _Error) -> bool:
    """Whether the request surely cost nothing. After a timeout, the model may have worked on."""
    if isinstance(error.cause, kinds.ModelConnectionError):
        return error.cause.phase in ("pool", "connect")
    return error.status is not None and error.status >= 400 and error.status not in (504, 524)


def _parsed(cause: BaseException) -> _Error:
    body = getattr(cause, "body", None)
    fields = _mapping(_mapping(body).get("error")) or _mapping(body)
    status = getattr(cause, "status_code", None)
    if status is None and fields.get("code") in range(400, 600):  # an error inside HTTP 200
        status = fields["code"]
    codes = [fields.get("code"), fields.get("type"), getattr(cause, "provider_error_code", None)]
    metadata = _mapping(fields.get("metadata"))
    message = fields.get("message") or (status and body) or str(cause) or type(cause).__name__
    if upstream := metadata.get("raw"):  # all that OpenRouter itself says is "Provider returned error"
        message = f"{message}: {upstream}"
    return _Error(cause, status, frozenset(map(str, codes)), one_line(str(message)), metadata)


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
