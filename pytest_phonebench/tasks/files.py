"""Task files on disk."""

import copy
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_phonebench.errors import UserError
from pytest_phonebench.results.records import TaskInfo
from pytest_phonebench.settings import FILE_NAME
from pytest_phonebench.tasks.expand import with_routines, with_variations
from pytest_phonebench.tasks.params import draw_params, fill
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.text import digest
from pytest_phonebench.yamlfile import read_yaml

SUFFIXES = (".yaml", ".yml")
FOLDER = "environments"
PRIVATE = "-private"
_UNSCORED = {"name", "notes", "difficulty", "tags", "near_misses", "other_ways"}  # editing these reruns nothing


class TaskFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = read_yaml(path)
        if not self._file.data:
            raise self._file.error([], "the file is empty; a task needs id, name, instruction and checks")
        if ("may_change",) in self._file.lines and "may_change" not in self._file.data:
            raise self._file.error(["may_change"], "may_change is empty; write [] to allow no change, or remove it")
        self._drawn: dict[tuple[int, int], Task] = {}

    def draw(self, seed: int = 0, trial: int = 1) -> Task:
        if (seed, trial) not in self._drawn:
            self._drawn[seed, trial] = self._file.validate(Task, self._written_out(seed, trial))
        return self._drawn[seed, trial]

    @cached_property
    def version(self) -> str:
        """Of what the file means, routines included, and not of how it is laid out."""
        parts = self._file.data, self._written_out(0, 1)
        return digest([{key: value for key, value in part.items() if key not in _UNSCORED} for part in parts])

    def info(self, seed: int) -> TaskInfo:
        task = self.draw(seed)
        return TaskInfo(
            version=self.version,
            name=task.name,
            instruction=self._file.data["instruction"],
            tags=task.tags,
            start_url=task.start_url,
            private=is_private(self.path),
            solution_steps=task.solution_steps,
        )

    def _written_out(self, seed: int, trial: int) -> dict[str, Any]:
        file = self._file
        values = draw_params(file, seed, trial)
        data = {key: value for key, value in file.data.items() if key != "params"}
        if "<" in str(data.get("id")):
            raise file.error(["id"], "id: an id is the same for every seed; take the parameter out")
        # In a file without parameters, <word> is plain text.
        data = fill(file, data, values) if values else copy.deepcopy(data)
        return dict(with_routines(file, with_variations(file, data)))


def claim_id(paths_by_id: dict[str, Path], task: Task, path: Path) -> None:
    if (other := paths_by_id.setdefault(task.id, path)) != path:
        raise UserError(f"{path}:1: the id {task.id!r} is also that of {other}; give one of them another")


def is_private(path: Path) -> bool:
    """Held out: at any depth in environments-private/, or in the twin of another folder of tasks."""
    return any(
        folder.name == f"{FOLDER}{PRIVATE}"
        or (folder.name.endswith(PRIVATE) and Path(str(folder).removesuffix(PRIVATE)).is_dir())
        for folder in path.absolute().parents
    )


def private_twin(folder: Path) -> Path:
    folder = folder.resolve()
    return folder.parent / f"{folder.name}{PRIVATE}"


def task_paths(given: Iterable[Path], private: bool = True) -> list[Path]:
    """The files named, and those in the folders named and in their held-out twins."""
    paths = []
    for path in given:
        if not path.exists():
            raise UserError(f"{path} does not exist; name a task file or a folder of them")
        folders = [path, private_twin(path)] if private else [path]
        found = [file for folder in folders for file in sorted(folder.rglob("*")) if is_task_file(file)]
        paths += found if path.is_dir() else [path]
    return list(dict.fromkeys(paths))


def is_task_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.name != FILE_NAME
