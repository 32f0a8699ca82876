"""A page for each attempt's steps."""

import shutil
from pathlib import Path

from pytest_phonebench.report import sentences
from pytest_phonebench.report.html import render
from pytest_phonebench.report.links import image_file, trace_page
from pytest_phonebench.results.evidence import Evidence
from pytest_phonebench.results.records import Cell, CellKey, Trace


def write_trace_pages(evidence: Evidence, folder: Path) -> set[str]:
    """Gives the names of the traces that have a page. Pages can be made again, so they are not synced to disk."""
    siblings: dict[CellKey, list[Cell]] = {}
    for cell in evidence.attempts:
        if cell.trace:
            siblings.setdefault(cell.key, []).append(cell)
    written = set()
    for attempts in siblings.values():
        traced = [(cell, trace) for cell in attempts if (trace := evidence.trace(cell))]
        for cell, trace in traced:
            path = folder / trace_page(cell)
            path.parent.mkdir(parents=True, exist_ok=True)
            others = [(other, trace_page(other)) for other, _ in traced if other is not cell]
            path.write_text(
                _page(evidence, cell, trace, copy_images(evidence, trace, folder), others), encoding="utf-8"
            )
            written.add(str(cell.trace))
    return written


def copy_images(evidence: Evidence, trace: Trace, folder: Path) -> set[str]:
    """See that the folder holds the trace's screenshots, each once. Gives the names of those that still exist."""
    present = set()
    for name in filter(None, {trace.final_screenshot, *(step.screenshot for step in trace.steps)}):
        target = folder / image_file(name)
        if not target.exists():
            if not (source := evidence.image(name)):
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        present.add(name)
    return present


def _page(evidence: Evidence, cell: Cell, trace: Trace, images: set[str], others: list[tuple[Cell, str]]) -> str:
    return render(
        "trace.html",
        cell=cell,
        trace=trace,
        images=images,
        others=others,
        model=evidence.models[cell.model],
        task=evidence.tasks[cell.task],
        invalid=evidence.invalid.get(cell.task, "") if evidence.is_void(cell) else None,
        phone=sentences.phone(evidence),
        withheld=evidence.withheld,
    )
