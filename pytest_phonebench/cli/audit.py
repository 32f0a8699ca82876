"""`phonebench audit`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench.errors import UserError
from pytest_phonebench.report import write_run_report
from pytest_phonebench.results.pooling import pool
from pytest_phonebench.results.rulings import Verdict, rule
from pytest_phonebench.results.run import Run
from pytest_phonebench.text import one_line


def audit(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="The run's folder.")],
    invalid: Annotated[str | None, typer.Option(metavar="TASK", help="Rule that the task counts for no model.")] = None,
    valid: Annotated[str | None, typer.Option(metavar="TASK", help="Rule that the task's outcomes stand.")] = None,
    reason: Annotated[str, typer.Option(help="Why. The report shows it.", show_default=False)] = "",
) -> None:
    """List a run's failures, the suspicious first, or record a ruling on a task."""
    run = Run.open(folder)
    if invalid is not None and valid is None:
        _record(run, invalid, "invalid", reason)
    elif valid is not None and invalid is None:
        _record(run, valid, "valid", reason)
    elif reason or valid is not None:
        raise UserError("a ruling is on one task; give either --invalid TASK or --valid TASK, with its --reason")
    else:
        _list_failures(run)


def _record(run: Run, task: str, verdict: Verdict, reason: str) -> None:
    rule(run, task, verdict, reason)
    report = write_run_report(run)
    counts = "counts for no model" if task in report.evidence.invalid else "counts"
    print(f"{one_line(task)} is ruled {verdict} and {counts}. The report is rebuilt.\n{report.ranking.verdict}")


def _list_failures(run: Run) -> None:
    from pytest_phonebench.report.suspects import audit_lines, suspects

    evidence = pool([run])
    found = suspects(evidence)
    for suspect in found:
        print(*audit_lines(evidence, suspect), "", sep="\n")
    command = f'phonebench audit {one_line(shlex.quote(str(run.folder)))} --invalid TASK --reason "..."'
    print(f"Where the task is at fault: {command}" if found else "There is no failure to audit.")
