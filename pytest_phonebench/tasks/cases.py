"""`cases`: the same request in several situations, of which the seed draws one."""

from typing import Any

from pytest_phonebench.tasks.params import chance_for
from pytest_phonebench.text import did_you_mean
from pytest_phonebench.yamlfile import YamlFile

_ADDED_TO = ("params", "setup")
_OWN = ("start", "world", "arrivals", "replies", "impossible", "reason", "answer", "changes", "checks", "teardown")
_KEYS = (*_ADDED_TO, *_OWN, "solution", "near_misses", "other_ways")


def count_cases(file: YamlFile) -> int:
    if "cases" not in file.data:
        return 1
    cases = file.data["cases"]
    if not isinstance(cases, list) or len(cases) < 2 or not all(isinstance(case, dict) for case in cases):
        raise file.error(["cases"], "cases: list two or more, each with the keys in which it differs")
    for index, case in enumerate(cases):
        if wrong := [key for key in case if key not in _KEYS]:
            fix = f"it would tell the agent which case it is in; {did_you_mean(wrong[0], _KEYS)}"
            raise file.error(["cases", index, wrong[0]], f"a case cannot have {wrong[0]!r}, or {fix}")
    if "max_steps" not in file.data:
        raise file.error(["cases"], "give the task its max_steps; a limit drawn from each solution would tell the case")
    return len(cases)


def draw_case(file: YamlFile, seed: int, trial: int) -> int:
    return int(chance_for(file, seed, trial, "(case)").random() * count_cases(file))


def with_case(file: YamlFile, index: int) -> YamlFile:
    """The file as if that case were written into it. Its params and setup add to the task's; other keys replace."""
    if "cases" not in file.data:
        return file
    data, lines = {key: value for key, value in file.data.items() if key != "cases"}, dict(file.lines)
    shift = len(data.get("setup", []))
    for key, value in file.data["cases"][index].items():
        data[key] = _joined(data.get(key), value) if key in _ADDED_TO else value
    for place, line in file.lines.items():
        if place[:2] == ("cases", index) and len(place) > 2:
            key, *rest = place[2:]
            if key == "setup" and rest and isinstance(rest[0], int):
                rest[0] += shift
            lines[key, *rest] = line
    return YamlFile(file.path, data, lines)


def _joined(shared: Any, own: Any) -> Any:
    if isinstance(shared, dict) and isinstance(own, dict):
        return shared | own
    return shared + own if isinstance(shared, list) and isinstance(own, list) else own
