"""A run's folder."""

import hashlib
import json
import uuid
from collections.abc import Iterable
from pathlib import Path

from pytest_phonebench.errors import UserError
from pytest_phonebench.results.journal import Journal, write_whole
from pytest_phonebench.results.ledger import Ledger
from pytest_phonebench.results.records import FORMAT_VERSION, Cell, CellKey, Manifest, Trace


class Run:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest
        self._cells = Journal(folder / "cells.jsonl", Cell)

    @classmethod
    def open(cls, folder: Path) -> "Run":
        path = folder / "run.json"
        if not path.is_file():
            raise UserError(f"{folder} is not a run, since it holds no run.json; name a folder under reports/")
        try:
            data = json.loads(path.read_bytes())
            if data["format_version"] > FORMAT_VERSION:
                raise UserError(f"{path} was written by a newer release; upgrade pytest-phonebench")
            return cls(folder, Manifest.model_validate(data))
        except (ValueError, KeyError, TypeError):
            raise UserError(f"{path} is damaged; restore it from a copy") from None

    def save_manifest(self) -> None:
        write_whole(self.folder / "run.json", self.manifest.model_dump_json(indent=1).encode())

    def attempts(self) -> list[Cell]:
        """Every attempt ever made, oldest first."""
        return self._cells.read()

    def is_current(self, cell: Cell) -> bool:
        """Whether the attempt was made with the newest version of its task and of its model's entry."""
        task, model = self.manifest.tasks.get(cell.task), self.manifest.models.get(cell.model)
        return bool(task and model and (task.version, model.version) == (cell.task_version, cell.model_version))

    def cells(self) -> dict[CellKey, Cell]:
        return standing(filter(self.is_current, self.attempts()))

    def append(self, cell: Cell, trace: Trace | None = None, images: Iterable[bytes] = ()) -> Cell:
        """Store an attempt. Its line comes last, so a line never points at a file that is missing."""
        for png in images:
            if not (path := self.image_path(image_name(png))).exists():
                write_whole(path, png)
        if trace:
            name = f"{uuid.uuid4().hex[:16]}.json"
            write_whole(self.folder / "traces" / name, trace.model_dump_json(exclude_defaults=True).encode())
            cell = cell.model_copy(update={"trace": name})
        self._cells.append(cell)
        return cell

    def trace(self, cell: Cell) -> Trace | None:
        if not cell.trace or not (path := self.folder / "traces" / Path(cell.trace).name).is_file():
            return None
        try:
            return Trace.model_validate_json(path.read_bytes())
        except ValueError:
            raise UserError(f"{path} is damaged; restore it, or remove it to go on without that trace") from None

    def image_path(self, name: str) -> Path:
        return self.folder / "images" / Path(name).name

    def ledger(self) -> Ledger:
        return Ledger(self.folder / "spend.jsonl", self.manifest.settings.budget_usd)


def standing(attempts: Iterable[Cell]) -> dict[CellKey, Cell]:
    """The attempt that counts for each cell: its first scored one, which is final, or else its latest."""
    cells: dict[CellKey, Cell] = {}
    for cell in attempts:
        if cell.key not in cells or not cells[cell.key].scored:
            cells[cell.key] = cell
    return cells


def image_name(png: bytes) -> str:
    """Named by content, so that a screen that many cells saw is stored once."""
    return f"{hashlib.sha256(png).hexdigest()[:20]}.png"
