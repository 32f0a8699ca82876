"""`phonebench regrade`."""

from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench.cli.options import ConfigFile, library_of
from pytest_phonebench.library import Library
from pytest_phonebench.proof.regrade import Regrader, summary
from pytest_phonebench.report import terminal_lines, write_run_report
from pytest_phonebench.results.run import Run
from pytest_phonebench.results.writer import RunWriter, hold_run
from pytest_phonebench.tasks.checks import CustomCheck
from pytest_phonebench.tasks.files import FOLDER, TaskFile, task_paths
from pytest_phonebench.text import one_line


def regrade(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="The run's folder.")],
    tasks: Annotated[list[Path] | None, typer.Argument(help="Task files or folders. By default, the run's.")] = None,
    config: ConfigFile = None,
) -> None:
    """Grade a run's stored cells by today's checks. No model is asked, so it costs nothing."""
    library, manifest = library_of(config), Run.open(folder).manifest
    stored = [Path(info.path) for info in manifest.tasks.values() if Path(info.path).is_file()]
    with hold_run(folder.resolve().parent, folder.resolve().name):
        writer = RunWriter(folder)
        paths, left = _updated(writer, task_paths(tasks or [*stored, *Path().glob(FOLDER)]), library)
        if not tasks:
            left |= dict.fromkeys(manifest.tasks.keys() - paths.keys() - left.keys(), "its file was not found; name it")
        writer.run.save_manifest()
        regrader = Regrader(writer, paths, library)
        regraded = list(regrader.regrade(regrader.all(), void_unlike=False))
        lines = terminal_lines(write_run_report(writer.run))
    told = [*summary(regraded), *(f"NOT GRADED {task}, left as it was: {why}" for task, why in sorted(left.items()))]
    print(*lines, "", *(one_line(line, 700) for line in told), sep="\n")
    if any(not each.after.scored for each in regraded):
        print(f"To score the rest, resume the run with --bench-run={folder.resolve().name}.")
    raise typer.Exit(1 if left or any(each.problem for each in regraded) else 0)


def _updated(writer: RunWriter, paths: list[Path], library: Library) -> tuple[dict[str, Path], dict[str, str]]:
    """Take today's checks into the run. Gives the files of the tasks that can be regraded, and why others cannot."""
    manifest, found, left = writer.run.manifest, dict[str, Path](), dict[str, str]()
    for file in (TaskFile(path, library) for path in paths):
        if not (was := manifest.tasks.get(file.id)) or file.id in found:
            continue
        info = file.info(manifest.settings.seed).after(was)
        was.private |= info.private
        named = {check.custom for check in file.draw().checks if isinstance(check, CustomCheck)}
        if info.version != was.version:
            left[file.id] = "more than its checks was edited, so a resume has to play it again"
        elif hooked := named - library.checks.keys():
            left[file.id] = f"the check {min(hooked)} is no extension's; if it is a pytest hook's, resume the run"
        else:
            found[file.id], manifest.tasks[file.id] = file.path, was.model_copy(update={"grading": info.grading})
    return found, left
