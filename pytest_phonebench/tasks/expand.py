"""Shorthand written out: routines, such as `- contacts.add: {first: Ada}`, and edits of the solution."""

from typing import Any

from pytest_phonebench.library import Library
from pytest_phonebench.tasks.params import fill
from pytest_phonebench.text import did_you_mean
from pytest_phonebench.yamlfile import MAX_DEPTH, Place, YamlFile

_STEP_LISTS = frozenset(
    {"setup", "start", "teardown", "solution", "steps", "after", "then", "otherwise", "do", "defer", "right", "wrong"}
)
_DATA = frozenset(
    {
        "params",
        "world",
        "arrivals",
        "changes",
        "answer",
        "set",
        "add",
        "args",
        "has",
        "is",
        "replace",
        "without",
        "extra",
    }
)


def with_routines(library: Library, file: YamlFile, data: Any, place: Place = ()) -> Any:
    if isinstance(data, list):
        expand = _step if place[-1] in _STEP_LISTS else with_routines
        return [expand(library, file, item, (*place, index)) for index, item in enumerate(data)]
    if not isinstance(data, dict):
        return data
    return {
        key: item if key in _DATA else with_routines(library, file, item, (*place, key)) for key, item in data.items()
    }


def _step(library: Library, file: YamlFile, step: Any, place: Place) -> Any:
    name, given = next(iter(step.items())) if isinstance(step, dict) and len(step) == 1 else (step, {})
    if isinstance(step, dict) and step.keys() == {"if_given", "then"}:
        return with_routines(library, file, {"do": step["then"] if step["if_given"] else []}, place)
    if not isinstance(name, str) or "." not in name:
        return with_routines(library, file, step, place)
    if name not in library.routines:
        raise file.error(place, f"there is no routine {name!r}; {did_you_mean(name, library.routines)}")
    if place.count("do") > MAX_DEPTH:
        raise file.error(place, f"the routine {name} calls itself without end; use `while_seen` to repeat steps")
    source, routine = library.routines[name]
    takes, defaults = routine.takes, routine.defaults
    args = defaults | (given if isinstance(given, dict) else dict(zip(takes or ["?"], [given], strict=False)))
    if args.keys() != {*takes, *defaults} or not all(isinstance(value, str) for value in args.values()):
        raise file.error(
            place, f"{name} needs texts for {takes or 'nothing'}, and may have {list(defaults) or 'no more'}"
        )
    steps = fill(source, routine.steps, args, (name.partition(".")[2], "steps"))
    return with_routines(library, file, {"do": steps}, place)


def with_variations(file: YamlFile, data: dict[str, Any]) -> dict[str, Any]:
    """Give `steps` to each near miss or other way that is written as an edit of the solution."""
    for key in ("near_misses", "other_ways"):
        for index, variation in enumerate(data[key] if isinstance(data.get(key), list) else []):
            if isinstance(variation, dict) and "steps" not in variation and isinstance(data.get("solution"), list):
                variation["steps"] = _edited(file, (key, index), data["solution"], variation)
    return data


def _edited(file: YamlFile, place: Place, solution: list[Any], edit: dict[str, Any]) -> list[Any]:
    without, swaps, extra = edit.get("without", []), edit.get("replace", {}), edit.get("extra", [])
    without = without if isinstance(without, list) else [without]
    if missing := [step for step in without if step not in solution]:
        raise file.error(place, f"`without` names {missing[0]}, which is no step of the solution; copy it exactly")
    if not (without or swaps or extra) or not isinstance(swaps, dict) or not isinstance(extra, list):
        raise file.error(place, "give `steps`, or edit the solution with `replace: {old: new}`, `without` or `extra`")
    steps = [_swapped(step, swaps) for step in solution if step not in without]
    ends = bool(steps) and ("done" in steps[-1] or "give_up" in steps[-1])
    return [*steps[: len(steps) - ends], *extra, *steps[len(steps) - ends :]]


def _swapped(data: Any, swaps: dict[str, Any]) -> Any:
    if isinstance(data, dict):
        return {key: item if key == "wheel" else _swapped(item, swaps) for key, item in data.items()}
    return [_swapped(item, swaps) for item in data] if isinstance(data, list) else swaps.get(data, data)
