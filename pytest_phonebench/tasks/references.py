"""Checking what a task says of the simulator's data and of the library, so that a slip is an error and not a pass."""

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pytest_phonebench.library import Library
from pytest_phonebench.tasks import paths, state
from pytest_phonebench.tasks.arrivals import Arrival
from pytest_phonebench.tasks.changes import Change, alternatives, check_value, holds_records
from pytest_phonebench.tasks.checks import CustomCheck, StateCheck
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.steps import Step, flattened
from pytest_phonebench.world.shape import Misfit, Place, Shape
from pytest_phonebench.yamlfile import YamlFile

GIVEN_TO_CHECKS = ("phone", "answer", "world")
Test = tuple[Place, Callable[[], object]]


def check_references(file: YamlFile, task: Task, library: Library) -> None:
    for place, test in _tests(task, library):
        try:
            test()
        except Misfit as misfit:
            raise file.error((*place, *misfit.place), str(misfit)) from None


def _tests(task: Task, library: Library) -> Iterator[Test]:
    world = library.shape
    yield ("world",), partial(world.converted, task.world)
    for section in "setup", "start", "teardown":
        for index, step in enumerate(getattr(task, section)):
            yield from _writes(world, step, (section, index))
    for index, check in enumerate(task.checks):
        if isinstance(check, StateCheck):
            yield ("checks", index, "state"), partial(paths.shape_at, world, check.state)
            yield ("checks", index, "is" if check.has is None else "has"), partial(_state_check, world, check)
        elif isinstance(check, CustomCheck) and check.custom in library.checks:
            yield ("checks", index, "args"), partial(_arguments, library.checks[check.custom], check)
    for index, arrival in enumerate(task.arrivals):
        yield ("arrivals", index), partial(_arrival, world, arrival)
    yield ("changes",), partial(alternatives, task.changes or [])
    yield from _changes(world, task.changes or [], ("changes",))
    for index, path in enumerate(task.may_change or []):
        yield ("may_change", index), partial(_allowance, world, path)


def _writes(world: Shape, written: Step, place: Place) -> Iterator[Test]:
    for step in flattened([written]):
        for path, value in (step.set or step.add or {}).items():
            yield (*place, step.verb, path), partial(_write, world, path, value, adding=bool(step.add))


def _write(world: Shape, path: str, value: Any, adding: bool) -> None:
    shape = paths.shape_at(world, path)
    if adding and not (shape.item or shape.unknown):
        raise Misfit(f"{path} is no list; use `set`")
    if not adding and (len(parts := paths.parse(path)) < 2 or not isinstance(parts[-1], str)):
        raise Misfit(f"{path} names no field; set one, as in contacts.people[last=Vale].phone")
    if adding and not isinstance(value, list):
        shape = shape.item or shape
    (partial(paths.check_wanted, shape) if "<@" in str(value) else shape.converted)(value)


def _arrival(world: Shape, arrival: Arrival) -> None:
    watched = paths.shape_at(world, arrival.when.state)
    paths.check_wanted(watched.item or watched, arrival.when.has)
    world.part(arrival.banner.app)
    for path, added in arrival.add.items():
        if len(paths.parse(path)) != 2:
            raise Misfit(f"{path}: records arrive in one of an app's own lists, such as messages.messages")
        _write(world, path, added, adding=True)


def _changes(world: Shape, changes: list[Change], place: Place) -> Iterator[Test]:
    for index, change in enumerate(changes):
        for number, way in enumerate(change.either or []):
            yield from _changes(world, way, (*place, index, "either", number))
        if change.path:
            yield (*place, index), partial(paths.shape_at, world, change.path)
            yield (*place, index, "to" if change.change else "with"), partial(_change, world, change)


def _change(world: Shape, change: Change) -> None:
    shape, names_records = paths.shape_at(world, change.path), isinstance(paths.parse(change.path)[-1], paths.Filter)
    if change.change:
        if names_records and not holds_records(change.to, shape):
            raise Misfit("give the fields that change, as in {title: New}")
        check_value(shape, change.to)
    elif not (shape.item or shape.unknown or (names_records and not change.items)):
        raise Misfit(f"{change.path} is no list")
    elif change.given is not None:
        check_value(shape if isinstance(change.given, list) else shape.item or shape, change.given)


def _state_check(world: Shape, check: StateCheck) -> None:
    shape = paths.shape_at(world, check.state)
    paths.check_wanted(*((shape, check.equals) if check.has is None else (shape.item or shape, check.has)))


def _allowance(world: Shape, path: str) -> None:
    additions = state.ADDITIONS.fullmatch(path)
    paths.shape_at(world, f"{additions[1]}[*]" if additions else path)


def _arguments(function: Callable[..., Any], check: CustomCheck) -> None:
    signature = inspect.signature(function)
    try:
        signature.bind(**dict.fromkeys(signature.parameters.keys() & GIVEN_TO_CHECKS) | check.args)
    except TypeError as error:
        raise Misfit(f"the check {check.custom}{signature}: {error}") from None
