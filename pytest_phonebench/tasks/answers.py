"""Grading an answer, so that a fair wording passes and a list of guesses does not."""

import re
from decimal import Decimal

from pytest_phonebench.tasks.checks import AnswerCheck
from pytest_phonebench.text import plain

LONGEST = 300
_TOKEN = re.compile(r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)*|[^\W\d_]+")
_MINUS = re.compile(r"(-|minus )\W?\d")
_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def tokens(text: str) -> list[str]:
    """Words in one case and numbers in one form: `$1,250.50` and `1250.5` are the same."""
    return [_number(token) if token[0].isdecimal() else token for token in _TOKEN.findall(plain(text).casefold())]


def holds(answer: list[str], phrase: list[str]) -> bool:
    return bool(phrase) and any(answer[start : start + len(phrase)] == phrase for start in range(len(answer)))


def fault_in(answer: str, check: AnswerCheck, instruction: str) -> str:
    """Why the answer is wrong, or nothing if it is right."""
    if len(answer) > LONGEST:
        return f"over {LONGEST} characters"
    given = tokens(answer)
    if all(part.isdecimal() for part in check.answer):
        # Beside a figure, "one" is more likely a pronoun.
        spelled = set(_SPELLED) - ({"one"} if any(token[0].isdecimal() for token in given) else set())
        given = [str(_SPELLED.index(token)) if token in spelled else token for token in given]
    if check.answer[0].startswith("-") and not _MINUS.search(plain(answer)):
        return "not negative"
    right = [tokens(part) for part in [*check.answer, *check.also_accept]]
    whole, other_ways = right[: len(check.answer)], right[len(check.answer) :]
    if not (all(holds(given, part) for part in whole) or any(holds(given, way) for way in other_ways)):
        return "not the answer"
    for rival in check.rivals:
        if holds(given, tokens(rival)) and not any(holds(part, tokens(rival)) for part in right):
            return f"also names {rival}"
    expected = {token for part in right for token in part}
    if any(token[0].isdecimal() for token in expected):
        asked = tokens(instruction)
        known = {*expected, *asked, *(str(number) for number, word in enumerate(_SPELLED) if word in asked)}
        if stray := [token for token in given if token[0].isdecimal() and token not in known]:
            return f"also names {stray[0]}"
    return ""


def _number(token: str) -> str:
    return token if token.count(".") > 1 or len(token) > 25 else f"{Decimal(token.replace(',', '')).normalize():f}"
