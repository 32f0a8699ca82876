"""Tables, plots and pages: a pure function of stored results. NumPy, SciPy and Jinja load only when one is made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pytest_phonebench.report.links import trace_page

if TYPE_CHECKING:
    from pytest_phonebench.report.figures import Report
    from pytest_phonebench.results.run import Run

__all__ = ["terminal_lines", "trace_page", "write_run_report"]


def write_run_report(run: Run) -> Report:
    """Write every file of the report into the run's folder."""
    from pytest_phonebench.report.files import write_report
    from pytest_phonebench.results.pooling import pool

    return write_report(pool([run]), run.folder)


def terminal_lines(report: Report) -> list[str]:
    """The report in plain lines of at most 100 columns. The last is the verdict."""
    from pytest_phonebench.report.outline import terminal_blocks
    from pytest_phonebench.report.plain import as_lines

    return as_lines(terminal_blocks(report))
