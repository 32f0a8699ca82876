"""`phonebench list`."""

import inspect
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench.cli.options import ConfigFile, library_of
from pytest_phonebench.errors import UserError
from pytest_phonebench.library import Library
from pytest_phonebench.simulator.installed import shape_of
from pytest_phonebench.tasks.files import FOLDER, TaskFile, task_paths
from pytest_phonebench.text import clean
from pytest_phonebench.world.shape import Shape


class Part(StrEnum):
    APPS = "apps"
    ROUTINES = "routines"
    CHECKS = "checks"
    FAMILIES = "families"
    TASKS = "tasks"


def list(
    part: Annotated[Part | None, typer.Argument(help="By default, all.")] = None, config: ConfigFile = None
) -> None:
    """Show what tasks can name: apps with their data paths, routines, checks and families. Then the tasks."""
    library = library_of(config)
    listings = {
        Part.APPS: _apps(library),
        Part.ROUTINES: _routines(library),
        Part.CHECKS: (f"{name}{inspect.signature(function)}" for name, function in library.checks.items()),
        Part.FAMILIES: iter(library.families),
        Part.TASKS: _tasks(library),
    }
    for name in [part] if part else Part:
        lines = [f"  {clean(line)}" for line in listings[name]]
        print(name.title(), *lines or ["  none"], "", sep="\n")


def _apps(library: Library) -> Iterator[str]:
    for key, app in sorted(library.apps.items()):
        yield f"{app.name.strip() or 'Home Screen'} ({app.bundle_id})"
        yield from (f"  {line}" for line in _paths(key, shape_of(app)))


def _paths(path: str, shape: Shape) -> Iterator[str]:
    """A line for each record, with its plain fields, and then the lines of the records inside it."""
    while inner := shape.item or shape.entry:
        path, shape = path + ("[*]" if shape.item else ".*"), inner
    fields = shape.fields or {}
    nested = {key: part for key, part in fields.items() if _holds_records(part)}
    plain = [f"{key}{'[]' * bool(part.item)}" for key, part in fields.items() if key not in nested]
    if plain or not nested:
        yield f"{path}: {', '.join(plain)}".removesuffix(": ")
    for key, part in nested.items():
        yield from _paths(f"{path}.{key}", part)


def _holds_records(shape: Shape) -> bool:
    return shape.fields is not None or bool(shape.entry) or bool(shape.item and _holds_records(shape.item))


def _routines(library: Library) -> Iterator[str]:
    for name, (_, routine) in sorted(library.routines.items()):
        arguments = [*routine.takes, *(f"{key}={value!r}" for key, value in routine.defaults.items())]
        yield f"{name}({', '.join(arguments)})"


def _tasks(library: Library) -> Iterator[str]:
    for path in task_paths(Path().glob(FOLDER)):
        try:
            task = TaskFile(path, library).draw()
            yield f"{task.id}: {task.name} ({path})"
        except UserError as error:
            yield f"BROKEN {error}"
