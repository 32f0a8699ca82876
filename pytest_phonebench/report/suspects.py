"""A run's failures beside the agents' own accounts, those most likely to be the benchmark's fault first."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pytest_phonebench.report.formats import counted
from pytest_phonebench.report.links import trace_page
from pytest_phonebench.report.plain import wrapped
from pytest_phonebench.results.evidence import Evidence
from pytest_phonebench.results.records import Cell
from pytest_phonebench.text import one_line


@dataclass(frozen=True)
class Suspect:
    task: str
    failures: list[Cell]
    scored: int

    @property
    def failed_by_all(self) -> bool:
        return len(self.failures) == self.scored

    @property
    def claimed_done(self) -> int:
        return sum(cell.ending == "done" for cell in self.failures)


def suspects(evidence: Evidence) -> list[Suspect]:
    """Beside real models, the baselines' failures are expected and their passes prove little, so they are left out."""
    audited = {model for model, info in evidence.models.items() if not info.baseline} or set(evidence.models)
    scored = defaultdict(list)
    for cell in evidence.recorded.values():
        if cell.scored and cell.model in audited:
            scored[cell.task].append(cell)
    found = [
        Suspect(task, [cell for cell in cells if cell.outcome == "fail"], len(cells)) for task, cells in scored.items()
    ]
    ruled = {ruling.task for ruling in evidence.rulings}
    return sorted(
        (each for each in found if each.failures),
        key=lambda each: (
            each.task in ruled,
            not each.failed_by_all,
            -each.claimed_done,
            -len(each.failures),
            each.task,
        ),
    )


def audit_lines(evidence: Evidence, suspect: Suspect) -> Iterator[str]:
    info = evidence.tasks[suspect.task]
    signs = {
        "failed by all"
        if suspect.failed_by_all
        else f"failed in {len(suspect.failures)} of {suspect.scored} cells": True,
        f"claimed done {counted(suspect.claimed_done, 'time')}": suspect.claimed_done,
        "unproved": info.solution_steps is None,
    }
    yield from wrapped(f"{suspect.task}: {', '.join(sign for sign, shown in signs.items() if shown)}")
    yield from wrapped(one_line(info.instruction), "  ")
    for ruling in evidence.rulings:
        if ruling.task == suspect.task:
            yield from wrapped(f"ruled {ruling.verdict} on {ruling.made[:10]}: {ruling.reason}", "  ")
    for cell in sorted(suspect.failures, key=lambda cell: (cell.ending != "done", cell.model, cell.trial)):
        yield from _failure_lines(evidence, cell)


def _failure_lines(evidence: Evidence, cell: Cell) -> Iterator[str]:
    trial = f", trial {cell.trial}" if evidence.trials[cell.task] > 1 else ""
    yield from wrapped(f"{cell.model}{trial}: {cell.ending or 'failed'} after {counted(cell.steps, 'step')}", "  ")
    yield from wrapped(f"phone: {one_line(cell.detail) or 'no detail was recorded'}", "    ")
    if trace := evidence.trace(cell):
        last_words = next((step.said for step in reversed(trace.steps) if step.said), "")
        account = " / ".join(one_line(words) for words in (last_words, trace.answer) if words)
        yield from wrapped(f"agent: {account or 'said nothing'}", "    ")
        yield f"    steps: {one_line(str(evidence.runs[0].folder / trace_page(cell)))}"
