"""Anybody's per-task outcomes from CSV: a row for each cell, or a row for each task and a column for each model."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from pytest_phonebench.errors import Reason, UserError
from pytest_phonebench.results.evidence import Evidence
from pytest_phonebench.results.records import Cell, ModelInfo, Outcome, PhoneInfo, PhoneKind, TaskInfo
from pytest_phonebench.results.sheets import Row, Sheet, Spellings, heading, read_sheet

ALIASES = {
    "model": "modelname modelid agent agentname system",
    "task": "taskid taskname instance instanceid item itemid problem problemid question questionid test testid "
    "testcase case sample sampleid scenario",
    "outcome": "result status pass passed passfail success resolved solved correct score reward",
    "trial": "repeat repetition epoch",
    "variant": "",
    "level": "",
    "reason": "",
    "baseline": "",
    "phonekind": "",
    "tags": "tag",
    "stratum": "category",
    "capability": "",
}
_TASK_HEADINGS = {"task", "id", *ALIASES["task"].split()}
_NO_MODEL = re.compile("id|name|app|difficulty|(note|comment|remark|description|instruction)s?")
_SPELLINGS: dict[Outcome, str] = {
    "pass": r"pass(ed)?|true|y(es)?|success|ok|(re)?solved|correct|1([.,]0+)?(e\+0+)?|100 ?%|[✓✔✅]\ufe0f?",
    "fail": r"fail(ed|ure)?|false|no?|un(re)?solved|incorrect|0([.,]0+)?(e\+0+| ?%)?|[✗✘❌]",
    "not-scored": r"|not[-_ ]?(scored|run)|unscored|skip(ped)?|#?n/?a|nan|null|none|[-–—]",
}
_OUTCOME = {outcome: re.compile(spelling, re.IGNORECASE) for outcome, spelling in _SPELLINGS.items()}
NOT_SCORED = _OUTCOME["not-scored"]
_REASONS: dict[str, Reason] = {reason: reason for reason in get_args(Reason)}
_KINDS: dict[str, PhoneKind] = {kind: kind for kind in get_args(PhoneKind)}
_WHOLE = re.compile(r"(\d{1,20})([.,]0{1,2})?(e\+0+)?", re.IGNORECASE)


class _Entry(NamedTuple):
    """One outcome, and where it was read."""

    sheet: Sheet
    row: Row
    model: str
    outcome: Outcome
    fields: dict[str, str]

    @property
    def task(self) -> str:
        return self.fields["task"]

    @property
    def repeat(self) -> tuple[str, str]:
        return self.fields.get("variant", ""), self.fields.get("trial", "")

    @property
    def level(self) -> int:
        """A column of that name may also hold words, such as easy and hard, which are no family's levels."""
        number = _WHOLE.fullmatch(self.fields.get("level", ""))
        return int(number[1]) if number and 0 < int(number[1]) < 100 else 1


def read_outcomes(paths: Sequence[Path]) -> Evidence:
    entries = [entry for path in paths for entry in _read(path)]
    _check_names(entries)
    _refuse_double_scores(entries)
    trials = _number_trials(entries)
    cells, repeats = [_cell(entry, trials[entry.task][entry.repeat]) for entry in entries], defaultdict(set)
    for cell in cells:
        repeats[cell.task].add((cell.trial, cell.level))
    baselines = {entry.model for entry in entries if _OUTCOME["pass"].fullmatch(entry.fields.get("baseline", ""))}
    return Evidence(
        name=" + ".join(path.name for path in paths),
        models={model: ModelInfo(version="", baseline=model in baselines) for model in {e.model: 0 for e in entries}},
        tasks=_tasks(entries),
        repeats={task: sorted(each) for task, each in repeats.items()},
        attempts=cells,
        phones=_phones(entries),
    )


def _read(path: Path) -> list[_Entry]:
    sheet = read_sheet(path, _is_header, "the columns model, task and outcome, or task and then one for each model")
    columns = sheet.columns(ALIASES)
    if "task" not in columns:
        columns["task"] = sheet.column("id") or 0
    if ("model" in columns) != ("outcome" in columns):
        has, lacks = ("model", "outcome") if "model" in columns else ("outcome", "model")
        raise sheet.error(sheet.header, f"a column holds the {has} but none the {lacks}; call one {lacks!r}")
    entries = list(_long(sheet, columns) if "model" in columns else _wide(sheet, columns))
    if not entries:
        raise UserError(f"{path} has a header but no outcomes; add a row for each task")
    return entries


def _is_header(headings: list[str]) -> bool:
    return sum(map(bool, headings)) > 1 and not _TASK_HEADINGS.isdisjoint(headings)


def _long(sheet: Sheet, columns: dict[str, int]) -> Iterator[_Entry]:
    for row in sheet.rows:
        fields = _fields(sheet, row, columns)
        yield _Entry(sheet, row, fields["model"], _outcome(sheet, row, columns["outcome"]), fields)


def _wide(sheet: Sheet, columns: dict[str, int]) -> Iterator[_Entry]:
    names = sheet.header.values
    others = [
        at for at, name in enumerate(names) if at not in columns.values() and not _NO_MODEL.fullmatch(heading(name))
    ]
    if baseline := columns.pop("baseline", None):  # here it is a model's name
        others.append(baseline)
    for row in sheet.rows:
        fields = _fields(sheet, row, columns)
        for at in others:
            if names[at]:
                yield _Entry(sheet, row, names[at], _outcome(sheet, row, at), fields)
            elif row.values[at] and at > columns["task"]:  # to its left are row numbers
                raise sheet.error(row, f"column {at + 1} holds {row.values[at]!r} but has no heading; name its model")


def _fields(sheet: Sheet, row: Row, columns: dict[str, int]) -> dict[str, str]:
    fields = {name: row.values[at] for name, at in columns.items()}
    if "trial" in fields:
        fields["trial"] = _whole_number(sheet, row, fields["trial"])
    return fields


def _whole_number(sheet: Sheet, row: Row, trial: str) -> str:
    """So that 1, 01 and 1.0 are one trial."""
    if not (number := _WHOLE.fullmatch(trial)):
        raise sheet.error(row, f"the trial {trial!r} is no whole number; number it, or call the column 'variant'")
    return str(int(number[1]))


def _outcome(sheet: Sheet, row: Row, at: int) -> Outcome:
    for outcome, spelling in _OUTCOME.items():
        if spelling.fullmatch(row.values[at]):
            return outcome
    raise sheet.error(
        row,
        f"{row.values[at]!r} under {sheet.header.values[at]!r} is not clearly an outcome; write pass or fail (or 1/0, "
        "true/false), or not-scored where the cause lay outside the agent; remove a row or column that holds none",
    )


def _check_names(entries: list[_Entry]) -> None:
    spellings = Spellings()
    for entry in entries:
        spellings.check(entry.sheet, entry.row, "model", entry.model)
        spellings.check(entry.sheet, entry.row, "task", entry.task)


def _refuse_double_scores(entries: list[_Entry]) -> None:
    first: dict[tuple[object, ...], _Entry] = {}
    for entry in entries:
        if entry.outcome == "not-scored":
            continue
        if (earlier := first.setdefault((entry.model, entry.task, entry.repeat, entry.level), entry)) is not entry:
            raise entry.sheet.error(
                entry.row,
                f"{entry.model} was already scored on {entry.task} in row {earlier.row.number} of "
                f"{earlier.sheet.path}; remove one, or tell repeats apart in a column called 'trial'",
            )


def _number_trials(entries: list[_Entry]) -> dict[str, dict[tuple[str, str], int]]:
    """Each task's variants and trials, however they are labelled, as 1, 2, 3..."""
    labels = defaultdict(set)
    for entry in entries:
        labels[entry.task].add(entry.repeat)
    in_order = {
        task: sorted(each, key=lambda label: (label[0], len(label[1]), label[1])) for task, each in labels.items()
    }
    return {task: {label: number for number, label in enumerate(each, 1)} for task, each in in_order.items()}


def _tasks(entries: list[_Entry]) -> dict[str, TaskInfo]:
    tags: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        tags[entry.task].update(entry.fields.get("tags", "").replace(",", " ").replace(";", " ").split())
        tags[entry.task].update(
            f"{kind}:{entry.fields[kind]}" for kind in ("stratum", "capability") if entry.fields.get(kind)
        )
    return {task: TaskInfo(version="", tags=sorted(each)) for task, each in tags.items()}


def _phones(entries: list[_Entry]) -> list[PhoneInfo]:
    kinds = {kind: entry for entry in entries if (kind := _KINDS.get(entry.fields.get("phonekind", "").lower()))}
    if len(kinds) > 1:
        (first, _), (second, entry), *_ = sorted(kinds.items(), key=lambda item: item[0] != "simulator")
        other = "the simulator" if first == "simulator" else f"a {first} one"
        raise entry.sheet.error(entry.row, f"a {second} phone cannot be pooled with {other}; report each by itself")
    return [PhoneInfo(kind=kind, model="", ios="") for kind in kinds]


def _cell(entry: _Entry, trial: int) -> Cell:
    reason = _REASONS.get(entry.fields.get("reason", "").lower()) if entry.outcome == "not-scored" else None
    return Cell(
        task=entry.task,
        model=entry.model,
        trial=trial,
        level=entry.level,
        outcome=entry.outcome,
        reason=reason,
        finished="",
        instance=f"{trial}/{entry.level}",
    )
