"""Anybody's votes from CSV, a row for each."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

from pytest_phonebench.arena.poll import PHONE, Poll, Vote
from pytest_phonebench.arena.records import Sight, Winner
from pytest_phonebench.errors import UserError
from pytest_phonebench.results.outcomes import ALIASES, NOT_SCORED
from pytest_phonebench.results.records import TaskInfo
from pytest_phonebench.results.sheets import Row, Sheet, Spellings, heading, read_sheet

_ALIASES = {
    "modela": "a model1 agenta agent1 systema left leftmodel first",
    "modelb": "b model2 agentb agent2 systemb right rightmodel second",
    "winner": "result outcome vote verdict preference preferred choice",
    "judge": "judgeid judgename rater raterid annotator annotatorid voter voterid worker workerid user userid",
    "task": f"{ALIASES['task']} prompt promptid",
    "board": "",
    "sight": "",
    "instruction": "",
    "starturl": "url",
}
_NEEDED = ("modela", "modelb", "winner")
_WORDS: dict[Winner, str] = {
    "a": "a model_a modela awins left first",
    "b": "b model_b modelb bwins right second",
    "tie": "tie tied draw equal same both neither bothgood bothbad tiebothbad",
}
_WINNERS = {word: winner for winner, words in _WORDS.items() for word in words.split()}
_SIGHTS: dict[str, Sight | None] = {"": None, **{sight: sight for sight in get_args(Sight)}}
_NAMES = {"modela": "model", "modelb": "model", "judge": "judge", "task": "task"}


def read_votes(path: Path) -> Poll:
    sheet = read_sheet(path, _is_header, "the columns model_a, model_b, winner, judge and task")
    columns, spellings = _columns(sheet), Spellings()
    votes: list[Vote] = []
    tasks: dict[str, TaskInfo] = {}
    left_out: Counter[str] = Counter()
    for row in sheet.rows:
        fields = {name: row.values[at] for name, at in columns.items()}
        if not (winner := _winner(sheet, row, fields)):
            left_out["with no winner given"] += 1
        elif (vote := _vote(sheet, row, fields, winner, spellings)).judge in (vote.model_a, vote.model_b):
            left_out["by a judge on its own battle"] += 1
        else:
            votes.append(vote)
            if vote.task not in tasks:
                tasks[vote.task] = _task(fields)
    if not votes:
        raise UserError(f"{path} has a header but no vote that counts; add a row with a winner for each battle")
    return Poll(path.name, votes, tasks, left_out)


def _is_header(headings: list[str]) -> bool:
    return all({name, *_ALIASES[name].split()}.intersection(headings) for name in _NEEDED)


def _columns(sheet: Sheet) -> dict[str, int]:
    """One that is empty throughout is as good as absent."""
    found = sheet.columns(_ALIASES)
    columns = {name: at for name, at in found.items() if name in _NEEDED or any(row.values[at] for row in sheet.rows)}
    if sheet.rows and "task" not in columns and "judge" not in columns:
        raise sheet.error(sheet.header, "errors are clustered on the task or the judge; add a column for either")
    return columns


def _vote(sheet: Sheet, row: Row, fields: dict[str, str], winner: Winner, spellings: Spellings) -> Vote:
    for column, what in _NAMES.items():
        if column in fields:
            spellings.check(sheet, row, what, fields[column])
    if fields["modela"] == fields["modelb"]:
        raise sheet.error(row, f"{fields['modela']!r} battles itself; mend or remove the row")
    if (sight := fields.get("sight", "").lower()) not in _SIGHTS:
        raise sheet.error(row, f"{sight!r} is no sight; write blind, keyed or rule, or leave it empty")
    if not (board := fields.get("board", PHONE).lower()):
        raise sheet.error(row, "the board is empty; fill it in or remove the row")
    judge, task = fields.get("judge", ""), fields.get("task", "")
    return Vote(fields["modela"], fields["modelb"], winner, judge, task, board, _SIGHTS[sight])


def _winner(sheet: Sheet, row: Row, fields: dict[str, str]) -> Winner | None:
    """By side or by name. A number is refused: 1 is the first side in some files and the second in others."""
    written = fields["winner"]
    sides: dict[str, Winner] = {fields["modela"]: "a", fields["modelb"]: "b"}
    by_name, by_word = sides.get(written), _by_word(written)
    if by_name and by_name != by_word and written.casefold() in _WINNERS:
        raise sheet.error(row, f"{written!r} is one model's name and the word for another result; write left or right")
    loosely = (side for model, side in sides.items() if model.casefold() == written.casefold())
    if not (winner := by_name or by_word or next(loosely, None)) and not NOT_SCORED.fullmatch(written):
        raise sheet.error(row, f"{written!r} is not clearly one side; write a, b, tie or the winner's name")
    return winner


@cache
def _by_word(written: str) -> Winner | None:
    return _WINNERS.get(heading(written))


def _task(fields: dict[str, str]) -> TaskInfo:
    instruction = fields.get("instruction") or fields.get("task", "")
    return TaskInfo(version="", instruction=instruction, start_url=fields.get("starturl", ""))
