"""What a worker tells the desk that it has collected."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

import pytest_phonebench
from pytest_phonebench.results.records import TaskInfo
from pytest_phonebench.text import digest


class Slot(NamedTuple):
    """A cell that is yet to be played."""

    task: str
    model: str
    trial: int


class Plan(BaseModel):
    slots: dict[str, Slot] = {}  # by node id, in running order
    tasks: dict[str, TaskInfo] = {}
    files: dict[str, str] = {}  # digests of the task files, by path from the root directory
    code: str = ""  # digest of this package; only workers on other hosts give one
    notes: list[str] = []  # for the header
    has_phone: bool = False
    retired: list[str] = []


def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest() if path.is_file() else ""


@cache
def code_digest() -> str:
    package = Path(pytest_phonebench.__file__).parent
    files = [*package.rglob("*.py"), *package.glob("tasks/routines/*.yaml")]
    return digest({str(path.relative_to(package)): file_digest(path) for path in files})


def differences(plan: Plan, root: Path) -> list[str]:
    """How a worker's checkout differs from this one."""
    changed = [path for path, content in plan.files.items() if file_digest(root / path) != content]
    return changed + (["pytest-phonebench itself"] if plan.code and plan.code != code_digest() else [])
