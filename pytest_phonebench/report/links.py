"""Where things are, relative to the report's folder. No task id or model name is ever part of a path."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytest_phonebench.results.records import Cell

REPORT_PAGE = "report.html"


def trace_page(cell: Cell) -> str:
    """The page of that attempt's steps. An attempt that never started has only the report."""
    return f"traces/{_stem(cell.trace)}.html" if cell.trace else REPORT_PAGE


def image_file(name: str) -> str:
    return f"images/{_stem(name)}.png"


def _stem(file_name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", file_name.rpartition(".")[0] or file_name)
